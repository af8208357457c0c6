#include "ui/genes/analysis_controls.h"

#include "core/base/text.h"
#include "core/stats/design.h"
#include "ui/common/wording.h"
#include "ui/document/document.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace spotcheck {
namespace {

/// The choices go by the names that the command line has for them.
template <NamedEnum Enum>
QComboBox* choicesOf() {
    auto* box = new QComboBox;
    for (const char* name : namesOf(Enum{}))
        box->addItem(name);
    return box;
}

} // namespace

AnalysisControls::AnalysisControls(Document& document)
    : m_document(document), m_contrast(new QComboBox), m_filter(choicesOf<Filter>()),
      m_groupBy(choicesOf<GroupBy>()), m_background(choicesOf<BackgroundCorrection>()),
      m_within(choicesOf<WithinSlides>()), m_between(choicesOf<BetweenSlides>()),
      m_on(choicesOf<NormaliseOn>()), m_outliers(choicesOf<Outliers>()),
      m_tipScale(new QCheckBox(tr("Give each print tip the same spread"))),
      m_f1(new QCheckBox(tr("Fs also drops spots under the cutoff rank"))), m_cutoff(new QSpinBox),
      m_change(new QDoubleSpinBox), m_samples(new QSpinBox) {
    m_filter->setObjectName("filter");
    m_within->setObjectName("normalise");
    m_filter->insertItem(0, {});
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    const std::array choices{
        std::pair{tr("Compare"), m_contrast}, std::pair{tr("Filter"), m_filter},
        std::pair{tr("Group by"), m_groupBy}, std::pair{tr("Background"), m_background},
        std::pair{tr("Normalise"), m_within}, std::pair{tr("Between slides"), m_between}};
    for (int i = 0; const auto& [title, box] : choices) {
        box->setAccessibleName(title);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        grid->addWidget(new QLabel(title), i / 3, i % 3 * 2, Qt::AlignRight);
        grid->addWidget(box, i / 3, i % 3 * 2 + 1);
        grid->setColumnStretch(i % 3 * 2 + 1, i % 3 == 2 ? 2 : 3);
        connect(box, &QComboBox::activated, this, &AnalysisControls::applySettings);
        ++i;
    }
    auto* more = new QToolButton;
    more->setObjectName("moreChoices");
    more->setText(tr("More"));
    more->setCheckable(true);
    more->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    QWidget* rarer = buildRarerChoices();
    grid->addWidget(more, 0, 6, 2, 1);
    grid->addWidget(rarer, 2, 0, 1, 7);
    rarer->hide();
    connect(more, &QToolButton::toggled, rarer, &QWidget::setVisible);
    connect(&document, &Document::analysisChanged, this, &AnalysisControls::showSettings);
    showSettings();
}

QWidget* AnalysisControls::buildRarerChoices() {
    m_cutoff->setRange(0, maxSpots);
    m_cutoff->setSingleStep(100);
    m_cutoff->setSpecialValueText(tr("automatic"));
    m_cutoff->setKeyboardTracking(false);
    auto* rarer = new QWidget;
    auto* form = new QFormLayout(rarer);
    form->setContentsMargins({});
    const auto addRow = [&](const QString& title, QWidget* choice, QWidget* beside) {
        auto* row = new QHBoxLayout;
        choice->setAccessibleName(title);
        row->addWidget(choice, 1);
        row->addWidget(beside, 2);
        form->addRow(title, row);
    };
    addRow(tr("Normalise on"), m_on, m_tipScale);
    addRow(tr("Cutoff rank"), m_cutoff, m_f1);
    addRow(tr("Drop outliers"), m_outliers, new QWidget);
    m_change->setRange(1, 99);
    m_change->setSingleStep(0.1);
    m_change->setPrefix(tr("Fold change over "));
    m_samples->setRange(SamplerOptions::leastSamples, SamplerOptions::mostSamples);
    m_samples->setSingleStep(500);
    m_samples->setPrefix(tr("Samples for each chain: "));
    addRow(tr("Integrated"), m_change, m_samples);
    m_samples->setAccessibleName(m_samples->prefix());
    m_change->setKeyboardTracking(false);
    m_samples->setKeyboardTracking(false);
    connect(m_change, &QDoubleSpinBox::valueChanged, this, &AnalysisControls::applySettings);
    connect(m_samples, &QSpinBox::valueChanged, this, &AnalysisControls::applySettings);
    for (const QComboBox* box : {m_on, m_outliers})
        connect(box, &QComboBox::activated, this, &AnalysisControls::applySettings);
    for (const QCheckBox* box : {m_tipScale, m_f1})
        connect(box, &QCheckBox::clicked, this, &AnalysisControls::applySettings);
    connect(m_cutoff, &QSpinBox::valueChanged, this, &AnalysisControls::applySettings);
    return rarer;
}

void AnalysisControls::showSettings() {
    const NormaliseOptions& normalise = m_document.project().settings.normalise;
    const CallOptions& call = m_document.project().settings.call;
    const Calls* calls = m_document.calls();
    const auto automatic = [&](bool inUse, std::string_view choice) {
        return inUse ? tr("%1 (automatic)").arg(qt(choice)) : tr("automatic");
    };
    m_contrast->clear();
    m_contrast->addItem(automatic(calls && call.contrast.empty(), calls ? calls->table.contrast.text() : ""),
                        QString());
    QStringList contrasts;
    for (const Contrast& contrast : contrastsOf(m_document.analysis().experiment))
        contrasts << qt(contrast.text());
    if (!call.contrast.empty() && !contrasts.contains(qt(call.contrast)))
        contrasts << qt(call.contrast);
    for (const QString& contrast : contrasts)
        m_contrast->addItem(contrast, contrast);
    m_contrast->setCurrentIndex(static_cast<int>(contrasts.indexOf(qt(call.contrast))) + 1);

    m_filter->setItemText(0, automatic(calls && !call.filter, calls ? nameOf(calls->table.filter) : ""));
    m_filter->setCurrentIndex(call.filter ? static_cast<int>(*call.filter) + 1 : 0);
    m_groupBy->setCurrentIndex(static_cast<int>(call.groupBy));
    m_background->setCurrentIndex(static_cast<int>(normalise.background));
    m_within->setCurrentIndex(static_cast<int>(normalise.within));
    m_between->setCurrentIndex(static_cast<int>(normalise.between));
    m_on->setCurrentIndex(static_cast<int>(normalise.on));
    m_outliers->setCurrentIndex(static_cast<int>(call.outliers));
    m_tipScale->setChecked(normalise.tipScale);
    m_f1->setChecked(call.cutoffForFs);
    const QSignalBlocker quietCutoff(m_cutoff), quietChange(m_change), quietSamples(m_samples);
    m_change->setValue(call.sampler.leastFoldChange);
    m_samples->setValue(call.sampler.samples);
    m_cutoff->setValue(roundToInt(call.cutoffRank.value_or(0)));
}

void AnalysisControls::applySettings() {
    Settings settings = m_document.project().settings;
    settings.call = {m_contrast->currentData().toString().toStdString(),
                     parseName<Filter>(m_filter->currentText().toStdString()),
                     static_cast<GroupBy>(m_groupBy->currentIndex()),
                     static_cast<Outliers>(m_outliers->currentIndex()),
                     m_f1->isChecked(),
                     m_cutoff->value() > 0 ? std::optional<double>(m_cutoff->value()) : std::nullopt,
                     {m_change->value(), m_samples->value(), settings.call.sampler.seed}};
    settings.normalise = {static_cast<BackgroundCorrection>(m_background->currentIndex()),
                          static_cast<WithinSlides>(m_within->currentIndex()),
                          static_cast<NormaliseOn>(m_on->currentIndex()), m_tipScale->isChecked(),
                          static_cast<BetweenSlides>(m_between->currentIndex())};
    m_document.setSettings(settings);
}

} // namespace spotcheck
