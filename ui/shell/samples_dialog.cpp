#include "ui/shell/samples_dialog.h"

#include "ui/common/wording.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>

namespace spotcheck {
namespace {

enum Column { File, Cy3, Cy5, Replicate, Swap, ColumnCount };

} // namespace

SamplesDialog::SamplesDialog(std::vector<Target> targets, std::optional<SetupForm::Scope> setup,
                             QWidget* parent)
    : QDialog(parent), m_targets(std::move(targets)),
      m_table(new QTableWidget(static_cast<int>(m_targets.size()), ColumnCount)), m_problem(plainLabel()),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(!setup ? tr("Samples") : tr("Add Slides"));
    m_table->setHorizontalHeaderLabels(
        {tr("Slide"), tr("Sample in Cy3"), tr("Sample in Cy5"), tr("Same RNA"), {}});
    m_table->horizontalHeaderItem(Replicate)->setToolTip(
        tr("Optional. Slides with the same value are technical replicates."));
    m_table->horizontalHeader()->setSectionResizeMode(File, QHeaderView::Stretch);
    m_table->setColumnWidth(Cy3, 140);
    m_table->setColumnWidth(Cy5, 140);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setTabKeyNavigation(false);
    for (int row = 0; const auto& [source, hybridisation] : m_targets) {
        auto* name = new QTableWidgetItem(titleOf(source));
        name->setFlags(Qt::ItemIsEnabled);
        m_table->setItem(row, File, name);
        for (int column = Cy3;
             const std::string& text :
             {hybridisation.samples.cy3, hybridisation.samples.cy5, hybridisation.replicate}) {
            auto* edit = new QLineEdit(qt(text));
            edit->setFrame(false);
            m_table->setCellWidget(row, column++, edit);
            connect(edit, &QLineEdit::textChanged, this, &SamplesDialog::validate);
        }
        auto* swap = new QPushButton(tr("Swap"));
        swap->setAutoDefault(false);
        swap->setFocusPolicy(Qt::ClickFocus);
        m_table->setCellWidget(row, Swap, swap);
        connect(swap, &QPushButton::clicked, this, [this, row] {
            const QString cy3 = cell(row, Cy3)->text();
            cell(row, Cy3)->setText(cell(row, Cy5)->text());
            cell(row, Cy5)->setText(cy3);
        });
        ++row;
    }

    auto* form = new QFormLayout(this);
    form->addRow(
        plainLabel(tr("Say which sample is in which dye. In a dye swap, the two names change places.")));
    form->addRow(m_table);
    if (setup) {
        m_setup = new SetupForm(m_targets.front().source, *setup);
        form->addRow(m_setup);
        connect(m_setup, &SetupForm::changed, this, &SamplesDialog::validate);
    }
    form->addRow(m_problem);
    form->addRow(m_buttons);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    validate();
    resize(720, 440);
    cell(0, Cy3)->setFocus();
    cell(0, Cy3)->selectAll();
}

QLineEdit* SamplesDialog::cell(int row, int column) const {
    return static_cast<QLineEdit*>(m_table->cellWidget(row, column));
}

std::vector<Target> SamplesDialog::targets() const {
    std::vector<Target> result = m_targets;
    for (int row = 0; auto& [source, hybridisation] : result) {
        const auto text = [&](int column) { return cell(row, column)->text().trimmed().toStdString(); };
        hybridisation = {{text(Cy3), text(Cy5)}, text(Replicate)};
        if (m_setup)
            source.setup = m_setup->appliedTo(source.setup);
        ++row;
    }
    return result;
}

void SamplesDialog::validate() {
    const std::vector<Target> given = targets();
    QString problem = m_setup ? m_setup->problem() : QString();
    if (std::ranges::any_of(given, [](const Target& t) {
            return t.hybridisation.samples.cy3.empty() || t.hybridisation.samples.cy5.empty();
        }))
        problem = tr("Each dye needs a sample.");
    m_problem->setText(problem);
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(problem.isEmpty());
}

} // namespace spotcheck
