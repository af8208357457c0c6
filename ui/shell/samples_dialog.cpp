#include "ui/shell/samples_dialog.h"

#include "core/stats/design.h"
#include "ui/common/wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>

namespace spotcheck {
namespace {

enum Column { File, Cy3, Cy5, Replicate, Blocks, ScanSet, Swap, Split, ColumnCount };

} // namespace

SamplesDialog::SamplesDialog(const std::vector<Target>& targets, const std::string& contrast,
                             std::optional<SetupForm::Scope> setup, QWidget* parent)
    : QDialog(parent), m_table(new QTableWidget(0, ColumnCount)), m_contrast(new QComboBox),
      m_problem(plainLabel()),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(!setup ? tr("Samples") : tr("Add Slides"));
    m_table->setHorizontalHeaderLabels({tr("Slide"),
                                        tr("Sample in Cy3"),
                                        tr("Sample in Cy5"),
                                        tr("Same RNA"),
                                        tr("Blocks"),
                                        tr("Scan set"),
                                        {},
                                        {}});
    m_table->horizontalHeaderItem(ScanSet)->setToolTip(
        tr("Optional. Rows with the same value are scans of one slide at different gains."));
    m_table->setColumnHidden(ScanSet, !setup);
    m_table->horizontalHeaderItem(Blocks)->setToolTip(
        tr("Optional. On a slide with several arrays, those of this one, as in 1-12."));
    m_table->horizontalHeaderItem(Replicate)->setToolTip(
        tr("Optional. Slides with the same value are technical replicates."));
    m_table->horizontalHeader()->setSectionResizeMode(File, QHeaderView::Stretch);
    for (int column = Cy3; const int width : {130, 130, 84, 64, 72, 64, 90})
        m_table->setColumnWidth(column++, width);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setAccessibleName(tr("Slides"));
    for (const Target& target : targets)
        addRow(target);
    m_contrast->setObjectName("contrast");
    m_contrast->addItem({}, qt(contrast));

    auto* form = new QFormLayout(this);
    form->addRow(
        plainLabel(tr("Say which sample is in which dye. In a dye swap, the two names change places.")));
    form->addRow(m_table);
    if (setup && targets.size() > 1) {
        auto* oneSlide = new QCheckBox(tr("These are all scans of one slide, at different gains"));
        oneSlide->setObjectName("oneSlide");
        form->addRow(oneSlide);
        connect(oneSlide, &QCheckBox::toggled, this, [this](bool one) {
            for (int row = 0; row < m_table->rowCount(); ++row)
                cell(row, ScanSet)->setText(one ? "1" : "");
        });
    }
    form->addRow(tr("Compare"), m_contrast);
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
    resize(920, 500);
    cell(0, Cy3)->setFocus();
    cell(0, Cy3)->selectAll();
}

void SamplesDialog::addRow(const Target& target) {
    const int row = m_table->rowCount();
    m_targets.push_back(target);
    m_table->insertRow(row);
    auto* name = new QTableWidgetItem(titleOf(target.source));
    name->setFlags(Qt::ItemIsEnabled);
    m_table->setItem(row, File, name);
    const auto& [samples, replicate, blocks] = target.hybridisation;
    for (int column = Cy3;
         const std::string& text : {samples.cy3, samples.cy5, replicate, blocks.text(), target.scanSet}) {
        auto* edit = new QLineEdit(qt(text));
        edit->setFrame(false);
        edit->setAccessibleName(name->text() + ", " + m_table->horizontalHeaderItem(column)->text());
        edit->setPlaceholderText(column == Blocks ? tr("all") : QString());
        m_table->setCellWidget(row, column++, edit);
        connect(edit, &QLineEdit::textChanged, this, [this, row] {
            shareSamples(row);
            validate();
        });
    }
    const auto addButton = [&](Column column, const QString& title, const auto& slot) {
        auto* button = new QPushButton(title);
        button->setAutoDefault(false);
        button->setFocusPolicy(Qt::ClickFocus);
        m_table->setCellWidget(row, column, button);
        connect(button, &QPushButton::clicked, this, slot);
    };
    addButton(Swap, tr("Swap"), [this, row] {
        const QString cy3 = cell(row, Cy3)->text();
        cell(row, Cy3)->setText(cell(row, Cy5)->text());
        cell(row, Cy5)->setText(cy3);
    });
    addButton(Split, tr("Add Array"), [this, row] {
        addRow(targets()[row]);
        cell(m_table->rowCount() - 1, Blocks)->setFocus();
        validate();
    });
}

void SamplesDialog::shareSamples(int row) {
    for (int other = 0; other < m_table->rowCount(); ++other)
        if (const auto same =
                [&](int column) { return cell(row, column)->text() == cell(other, column)->text(); };
            other != row && !cell(row, ScanSet)->text().isEmpty() && same(ScanSet) && same(Blocks))
            for (const int column : {Cy3, Cy5}) {
                // A row that joins a set takes its samples; one that is edited in a set gives its own.
                const bool joins = sender() == cell(row, ScanSet);
                const QSignalBlocker quiet(cell(joins ? row : other, column));
                cell(joins ? row : other, column)->setText(cell(joins ? other : row, column)->text());
            }
}

std::string SamplesDialog::contrast() const {
    return m_contrast->currentData().toString().toStdString();
}

void SamplesDialog::offerContrasts(const std::vector<Target>& given) {
    Experiment experiment;
    for (const Target& target : given)
        experiment.push_back({{}, target.hybridisation});
    const QString chosen = qt(contrast());
    m_contrast->clear();
    try {
        m_contrast->addItem(directionText(resolveContrast(experiment, "")), QString());
    } catch (const Error&) {
        m_contrast->addItem(tr("Choose two samples, now or later"), QString());
    }
    for (const Contrast& each : contrastsOf(experiment))
        if (directionText(each) != m_contrast->itemText(0) || qt(each.text()) == chosen)
            m_contrast->addItem(directionText(each), qt(each.text()));
    m_contrast->setCurrentIndex(std::max(0, m_contrast->findData(chosen)));
}

QLineEdit* SamplesDialog::cell(int row, int column) const {
    return static_cast<QLineEdit*>(m_table->cellWidget(row, column));
}

std::vector<Target> SamplesDialog::targets() const {
    std::vector<Target> result = m_targets;
    for (int row = 0; auto& [source, hybridisation, scanSet, number] : result) {
        const auto text = [&](int column) { return cell(row, column)->text().trimmed().toStdString(); };
        hybridisation = {
            {text(Cy3), text(Cy5)}, text(Replicate), BlockSet::parse(text(Blocks)).value_or(BlockSet())};
        scanSet = text(ScanSet);
        if (const Path ownGal = source.setup.gal; m_setup) {
            source.setup = m_setup->appliedTo(source.setup);
            if (source.setup.gal == m_targets.front().source.setup.gal) // Untouched, so each keeps its own.
                source.setup.gal = ownGal;
        }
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
    for (int row = 0; row < m_table->rowCount(); ++row) {
        if (!BlockSet::parse(cell(row, Blocks)->text().trimmed().toStdString()))
            problem = tr("Blocks must be of the form 1-12.");
        for (int other = 0; other < row && problem.isEmpty(); ++other)
            if (given[other].source == given[row].source &&
                given[other].hybridisation.blocks.overlaps(given[row].hybridisation.blocks))
                problem = tr("Each array of %1 needs blocks of its own.").arg(titleOf(given[row].source));
    }
    offerContrasts(given);
    m_problem->setText(problem);
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(problem.isEmpty());
}

} // namespace spotcheck
