#include "ui/review/model_panel.h"

#include "ui/common/wording.h"
#include "ui/document/edits.h"
#include "ui/review/learning_curve_plot.h"
#include "ui/review/network_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QScrollArea>
#include <QSpinBox>

namespace spotcheck {

ModelPanel::ModelPanel(Document& document)
    : m_document(document), m_kind(new QComboBox), m_prior(new QComboBox), m_policy(new QComboBox),
      m_cut(new QDoubleSpinBox), m_pause(new QCheckBox(tr("Pause retraining"))), m_summary(plainLabel()),
      m_network(new NetworkView) {
    setFixedWidth(270);
    m_kind->setObjectName("classifier");
    m_policy->setObjectName("labelPolicy");
    m_cut->setObjectName("cut");
    m_pause->setObjectName("pauseTraining");
    m_summary->setObjectName("modelSummary");
    m_network->setObjectName("network");
    for (std::size_t kind = 0; kind < namesOf(ClassifierKind()).size(); ++kind)
        m_kind->addItem(inWords(static_cast<ClassifierKind>(kind)));
    m_prior->addItems({tr("The model's own"), tr("Uniform"), tr("Subjective"), tr("From the labels")});
    m_cut->setRange(0.01, 0.99);
    m_cut->setSingleStep(0.05);
    m_cut->setKeyboardTracking(false);
    m_cut->setPrefix(tr("P(good) < "));
    auto* scroll = new QScrollArea;
    scroll->setAccessibleName(tr("Classifier"));
    scroll->setWidget(m_network);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);

    auto* form = new QFormLayout;
    form->setVerticalSpacing(3);
    form->addRow(tr("Classifier"), m_kind);
    form->addRow(tr("Prior"), m_prior);
    form->addRow(tr("Bad if"), m_cut);
    form->addRow(tr("Labels"), m_policy);
    form->addRow(m_pause);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(form);
    layout->addWidget(m_summary);
    layout->addWidget(new LearningCurvePlot(document));
    layout->addWidget(scroll, 1);
    connectControls();
}

void ModelPanel::change(const QString& title, const std::function<void(Settings&)>& edit) {
    editProject(m_document, title, [&](Project& project) { edit(project.settings); });
    if (m_document.frozenModel()) // The user wants to see what it does.
        m_document.pauseTraining(false);
}

void ModelPanel::connectControls() {
    connect(m_kind, &QComboBox::activated, this, [this](int index) {
        change(tr("Choose Classifier"),
               [&](Settings& settings) { settings.training.kind = static_cast<ClassifierKind>(index); });
    });
    connect(m_prior, &QComboBox::activated, this, [this](int index) {
        change(tr("Set Prior"), [&](Settings& settings) {
            settings.training.prior =
                index == 0 ? std::nullopt : std::optional(static_cast<Prior>(index - 1));
        });
    });
    connect(m_cut, &QDoubleSpinBox::valueChanged, this, [this](double cut) {
        change(tr("Set Cut"), [&](Settings& settings) { settings.training.cut = cut; });
    });
    connect(m_policy, &QComboBox::activated, this, [this](int index) {
        const LabelPolicy policy{
            static_cast<Consensus>(std::min(index, static_cast<int>(Consensus::OneExpert))),
            m_policy->itemData(index).toString().toStdString()};
        change(tr("Choose Labels"), [&](Settings& settings) { settings.labels = policy; });
    });
    connect(m_network, &NetworkView::toggled, this, [this](Feature feature) {
        change(tr("Switch Feature"), [&](Settings& settings) {
            std::set<Feature> ignored =
                settings.training.ignored.value_or(m_document.project().model.ignored);
            if (!ignored.erase(feature))
                ignored.insert(feature);
            settings.training.ignored = ignored;
        });
    });
    connect(m_pause, &QCheckBox::clicked, &m_document, &Document::pauseTraining);
    for (const auto signal : {&Document::selectionChanged, &Document::verdictsChanged})
        connect(&m_document, signal, this, &Workspace::invalidate);
}

void ModelPanel::showPolicies() {
    const LabelPolicy& policy = m_document.project().settings.labels;
    std::set<std::string> experts;
    if (policy.consensus == Consensus::OneExpert)
        experts.insert(policy.expert);
    for (const Slide& slide : m_document.project().slides)
        for (const auto& [spot, label] : slide.opinions.all())
            experts.insert(label.expert);
    m_policy->clear();
    m_policy->addItems({tr("Of the majority"), tr("Unanimous")});
    for (const std::string& expert : experts)
        m_policy->addItem(expert.empty() ? tr("Without a name") : tr("By %1").arg(qt(expert)), qt(expert));
    m_policy->setCurrentIndex(policy.consensus == Consensus::OneExpert ? m_policy->findData(qt(policy.expert))
                                                                       : static_cast<int>(policy.consensus));
}

void ModelPanel::refresh() {
    const Judgement& judgement = m_document.judgement();
    const Model& start = m_document.project().model;
    const TrainOptions& options = m_document.project().settings.training;
    const QSignalBlocker quiet(m_cut);
    m_kind->setCurrentIndex(static_cast<int>(options.kind.value_or(start.kind)));
    m_prior->setCurrentIndex(options.prior ? static_cast<int>(*options.prior) + 1 : 0);
    m_prior->setEnabled(isBayesian(judgement.model.kind));
    m_prior->setToolTip(
        tr("The model expects %1% of spots to be good").arg(decimal(100 * judgement.model.priorGood, 0)));
    m_cut->setValue(options.cut.value_or(start.cut));
    m_pause->setChecked(m_document.frozenModel().has_value());
    showPolicies();

    QString summary = judgement.examples.empty()
                          ? tr("No labels yet. Each one retrains the model.")
                          : tr("Labels to learn from: %1").arg(judgement.examples.size());
    if (!m_document.blind())
        summary += '\n' + tr("Calls changed by the last step: %1").arg(m_document.changedCalls());
    m_summary->setText((summary + '\n' + inWords(judgement.notes)).trimmed());
    const std::vector<Observation>* observations = m_document.current().observations;
    const auto spot = m_document.selection().spot;
    m_network->setModel(judgement.model,
                        spot && observations && !m_document.blind() ? &(*observations)[*spot] : nullptr);
}

} // namespace spotcheck
