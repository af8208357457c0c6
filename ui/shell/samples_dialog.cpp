#include "ui/shell/samples_dialog.h"

#include "core/design/contrasts.h"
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

enum Column { File, Cy3, Cy5, Replicate, ScanSet, Swap, ColumnCount };

} // namespace

SamplesDialog::SamplesDialog(const std::vector<Target>& targets, const std::string& contrast,
                             SetupForm::Scope scope, QWidget* summary, QWidget* parent)
    : QDialog(parent), m_table(new QTableWidget(0, ColumnCount)),
      m_setup(new SetupForm(targets.front().source, scope)),
      m_notRatio(
          new QCheckBox(tr("The two channels are not a ratio: analyse each on its own, as for IgG and IgM"))),
      m_contrast(new QComboBox), m_problem(plainLabel()),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(tr("Add Slides"));
    m_table->setHorizontalHeaderLabels({tr("Slide"),
                                        tr("Sample in Cy3"),
                                        tr("Sample in Cy5"),
                                        tr("Technical replicate of"),
                                        tr("Scan set"),
                                        {}});
    m_table->horizontalHeaderItem(ScanSet)->setToolTip(
        tr("Optional. Rows with the same value are scans of one slide at different gains."));

    m_table->horizontalHeaderItem(Replicate)->setToolTip(
        tr("Optional. Slides with the same value are technical replicates."));
    m_table->horizontalHeader()->setSectionResizeMode(File, QHeaderView::Stretch);
    for (int column = Cy3; const int width : {130, 130, 160, 72, 64})
        m_table->setColumnWidth(column++, width);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setAccessibleName(tr("Slides"));
    Project titled;
    for (const Target& target : targets)
        titled.slides.push_back({.source = target.source});
    titled.nameSlidesApart();
    for (std::size_t i = 0; i < targets.size(); ++i)
        addRow(targets[i], titled.slides[i]);
    m_contrast->setObjectName("contrast");
    m_contrast->addItem({}, qt(contrast));

    auto* form = new QFormLayout(this);
    QLabel* advice = plainLabel();

    form->addRow(advice);
    form->addRow(m_table);
    summary->setMaximumHeight(130);
    form->addRow(summary);
    const bool anyRatio =
        std::ranges::any_of(targets, [](const Target& target) { return target.hybridisation.isRatio(); });
    const bool fromSheet =
        std::ranges::none_of(targets, [](const Target& target) { return target.origin.file.empty(); });
    m_notRatio->setObjectName("notRatio");
    form->addRow(m_notRatio);
    form->setRowVisible(m_notRatio, anyRatio && !fromSheet);
    form->setRowVisible(m_table, anyRatio || (!fromSheet && targets.size() > 1));
    if (targets.size() > 1 && (anyRatio || !fromSheet)) {
        auto* oneSlide = new QCheckBox(tr("These are all scans of one slide, at different gains"));
        oneSlide->setObjectName("oneSlide");
        form->addRow(oneSlide);
        connect(oneSlide, &QCheckBox::toggled, this, [this](bool one) {
            for (int row = 0; row < m_table->rowCount(); ++row)
                cell(row, ScanSet)->setText(one ? "1" : "");
        });
    }
    form->addRow(tr("Compare"), m_contrast);
    form->addRow(m_setup);
    connect(m_setup, &SetupForm::changed, this, &SamplesDialog::validate);
    const auto showReadout = [=, this] {
        const bool ratios = anyRatio && !m_notRatio->isChecked();
        for (const Column column : {Cy3, Cy5, Replicate, Swap})
            m_table->setColumnHidden(column, !ratios);
        form->setRowVisible(m_contrast, ratios);
        advice->setText(
            ratios ? tr("Say which sample is in which dye. In a dye swap, the two names change places.")
                   : tr("Samples are named afterwards, in the Experiment workspace."));
    };
    connect(m_notRatio, &QCheckBox::toggled, this, showReadout);
    connect(m_notRatio, &QCheckBox::toggled, this, &SamplesDialog::validate);
    showReadout();
    form->addRow(m_problem);
    form->addRow(m_buttons);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    validate();
    resize(920, m_table->isHidden() ? 0 : 640);
    cell(0, Cy3)->setFocus();
    cell(0, Cy3)->selectAll();
}

void SamplesDialog::addRow(const Target& target, const Slide& slide) {
    const int row = m_table->rowCount();
    m_targets.push_back(target);
    m_table->insertRow(row);
    auto* name = new QTableWidgetItem(titleOf(slide, Hybridisation{.blocks = target.hybridisation.blocks}));
    name->setFlags(Qt::ItemIsEnabled);
    m_table->setItem(row, File, name);
    const Hybridisation& own = target.hybridisation;
    for (int column = Cy3;
         const std::string& text : {own.samples.cy3, own.samples.cy5, own.replicate, target.scanSet}) {
        auto* edit = new QLineEdit(qt(text));
        edit->setFrame(false);
        edit->setAccessibleName(name->text() + ", " + m_table->horizontalHeaderItem(column)->text());
        edit->setEnabled(own.isRatio() || column == ScanSet);
        m_table->setCellWidget(row, column++, edit);
        connect(edit, &QLineEdit::textChanged, this, [this, row] {
            shareSamples(row);
            validate();
        });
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
}

void SamplesDialog::shareSamples(int row) {
    for (int other = 0; other < m_table->rowCount(); ++other)
        if (const auto same =
                [&](int column) { return cell(row, column)->text() == cell(other, column)->text(); };
            other != row && !cell(row, ScanSet)->text().isEmpty() && same(ScanSet) &&
            m_targets[row].hybridisation.blocks == m_targets[other].hybridisation.blocks)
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
        if (target.hybridisation.isRatio())
            experiment.push_back({{}, target.hybridisation});
    const QString chosen = qt(contrast());
    m_contrast->clear();
    if (experiment.empty())
        return m_contrast->addItem({}, chosen);
    const Factors factors(experiment);
    try {
        m_contrast->addItem(directionText(resolveComparison(factors, "").contrast), QString());
    } catch (const Error&) {
        m_contrast->addItem(tr("Choose what to compare later, under Genes"), QString());
    }
    constexpr std::size_t mostGroupsListed = 3; // Among more, a contrast is built under Genes.
    for (const std::string& numerator : factors.groups)
        for (const std::string& denominator : factors.groups) {
            const Contrast each{numerator, denominator};
            const bool isNew =
                factors.groups.size() <= mostGroupsListed && directionText(each) != m_contrast->itemText(0);
            if (numerator != denominator && (isNew || qt(each.text()) == chosen))
                m_contrast->addItem(directionText(each), qt(each.text()));
        }
    if (m_contrast->findData(chosen) < 0)
        m_contrast->addItem(chosen, chosen);
    m_contrast->setCurrentIndex(std::max(0, m_contrast->findData(chosen)));
}

QLineEdit* SamplesDialog::cell(int row, int column) const {
    return static_cast<QLineEdit*>(m_table->cellWidget(row, column));
}

std::vector<Target> SamplesDialog::targets() const {
    std::vector<Target> result = m_targets;
    for (int row = 0; auto& [source, hybridisation, scanSet, number] : result) {
        const auto text = [&](int column) { return cell(row, column)->text().trimmed().toStdString(); };
        hybridisation.samples =
            m_notRatio->isChecked() ? PerDye<std::string>() : PerDye<std::string>{text(Cy3), text(Cy5)};
        hybridisation.replicate = text(Replicate);
        scanSet = text(ScanSet);
        const Path ownGal = source.setup.gal;
        source.setup = m_setup->appliedTo(source.setup);
        if (source.setup.gal == m_targets.front().source.setup.gal) // Untouched, so each keeps its own.
            source.setup.gal = ownGal;
        ++row;
    }
    return result;
}

void SamplesDialog::validate() {
    const std::vector<Target> given = targets();
    QString problem = m_setup->problem();
    for (std::size_t row = 0; row < given.size(); ++row)
        if (const auto& [cy3, cy5] = given[row].hybridisation.samples;
            m_targets[row].hybridisation.isRatio() && !m_notRatio->isChecked() &&
            (cy3.empty() || cy5.empty()))
            problem = tr("Each dye needs a sample.");
    offerContrasts(given);
    m_problem->setText(problem);
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(problem.isEmpty());
}

} // namespace spotcheck
