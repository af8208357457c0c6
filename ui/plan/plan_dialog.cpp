#include "ui/plan/plan_dialog.h"

#include "ui/charts/figure_dialog.h"
#include "ui/common/wording.h"
#include "ui/controls/save_table.h"
#include "ui/plan/design_graph.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>
#include <QTreeWidget>

namespace spotcheck {

PlanDialog::PlanDialog(const Document& document, QWidget* parent)
    : QDialog(parent), m_ratio(new QDoubleSpinBox), m_criterion(new QComboBox), m_designs(new QTreeWidget),
      m_state(plainLabel()), m_graph(new DesignGraph),
      m_save(saveTableButton(document, "targets", [this](SheetFormat format) {
          return targetsText(chosen(), m_options, format);
      })) {
    setObjectName("plan");
    m_jobs.setParent(this); // So that the window knows when it is busy.
    setWindowTitle(tr("Plan an Experiment"));
    auto* form = new QFormLayout;
    const auto addCount = [&](const char* name, const QString& title, int least, int most, int value) {
        auto* box = new QSpinBox;
        box->setObjectName(name);
        box->setRange(least, most);
        box->setValue(value);
        form->addRow(title, box);
        connect(box, &QSpinBox::valueChanged, this, &PlanDialog::start);
        return box;
    };
    constexpr int initialConditions = 5;
    constexpr int initialArrays = 10;
    m_conditions =
        addCount("conditions", tr("Conditions"), 2, PlanOptions::mostConditions, initialConditions);
    m_arrays = addCount("arrays", tr("Arrays"), 1, PlanOptions::mostArrays, initialArrays);
    m_dyes = addCount("dyes", tr("Dyes"), 2, PlanOptions::mostDyes, 2);
    m_biological = addCount("biological", tr("Samples of each"), 0, PlanOptions::mostBiological, 0);
    m_biological->setSpecialValueText(tr("As many as needed"));
    m_biological->setToolTip(
        tr("Biological samples of each condition. One that is used again is a technical replicate."));
    m_ratio->setRange(0, 1000);
    m_ratio->setValue(PlanOptions().varianceRatio);
    m_ratio->setToolTip(tr("The variance between biological samples, over that between measurements of one"));
    form->addRow(tr("Variance ratio"), m_ratio);
    m_criterion->addItems(
        {tr("A: the mean variance"), tr("D: the joint variance"), tr("E: the largest variance")});
    form->addRow(tr("Make least"), m_criterion);
    m_designs->setRootIsDecorated(false);
    m_designs->setHeaderLabels({tr("Design"), tr("Variance"), tr("Efficiency")});
    m_designs->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_designs->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    form->addRow(m_designs);
    m_state->setObjectName("planState");
    form->addRow(m_state);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QToolButton* saveGraph = saveFigureButton(document, [this] { return m_graph; });
    saveGraph->setText(tr("Save Graph…"));
    m_save->setText(tr("Save Targets File…"));
    buttons->addButton(saveGraph, QDialogButtonBox::ActionRole);
    buttons->addButton(m_save, QDialogButtonBox::ActionRole);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    auto* grid = new QGridLayout(this);
    grid->addLayout(form, 0, 0);
    grid->addWidget(m_graph, 0, 1);
    grid->addWidget(buttons, 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    resize(880, 540);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::close);
    connect(m_ratio, &QDoubleSpinBox::valueChanged, this, &PlanDialog::start);
    connect(m_criterion, &QComboBox::currentIndexChanged, this, &PlanDialog::start);
    connect(m_designs, &QTreeWidget::currentItemChanged, this,
            [this] { m_graph->setDesign(chosen(), m_options); });
    connect(&m_jobs, &JobQueue::failed, this, [this](const QString& message) {
        showPlan(std::nullopt);
        m_state->setText(message);
    });
    start();
}

const PlannedDesign& PlanDialog::chosen() const {
    const int row = m_designs->currentIndex().row();
    return row == 1 ? m_plan.loop : row == 2 ? m_plan.reference : m_plan.best;
}

void PlanDialog::start() {
    const PlanOptions options{m_conditions->value(), m_arrays->value(),
                              m_dyes->value(),       m_biological->value(),
                              m_ratio->value(),      static_cast<Criterion>(m_criterion->currentIndex())};
    m_state->setText(tr("Searching…"));
    m_save->setEnabled(false);
    m_jobs.cancelAll();
    m_jobs.start([options](const Progress& progress) { return planExperiment(options, progress); },
                 [this, options](const Plan& plan) {
                     m_options = options;
                     showPlan(plan);
                 });
}

void PlanDialog::showPlan(const std::optional<Plan>& plan) {
    m_plan = plan.value_or(Plan());
    m_designs->clear();
    m_graph->setDesign(m_plan.best, m_options);
    if (!plan)
        return;
    for (const auto& [title, design] : {std::pair{tr("Best"), &m_plan.best},
                                        {tr("Loop"), &m_plan.loop},
                                        {tr("Reference"), &m_plan.reference}}) {
        const bool possible = std::isfinite(design->variance);
        auto* row =
            new QTreeWidgetItem(m_designs, {title, decimal(possible ? design->variance : missing, 3),
                                            tr("%1%").arg(decimal(100 * plan->efficiency(*design), 0))});
        row->setDisabled(!possible);
    }
    m_designs->setCurrentItem(m_designs->topLevelItem(0));
    m_state->setText(plan->exhaustive ? tr("Every design was tried.")
                                      : tr("The best that exchanges from several starts found."));
    m_save->setEnabled(true);
}

} // namespace spotcheck
