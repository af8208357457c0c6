#include "ui/genes/analysis_controls.h"

#include "core/base/text.h"
#include "ui/common/method_names.h"
#include "ui/common/wording.h"
#include "ui/document/document.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>
#include <QStandardItemModel>
#include <QToolButton>

namespace spotcheck {
namespace {

constexpr double automaticTestFold = 0.9; // One step under the least.

template <NamedEnum Enum>
QComboBox* choicesOf() {
    constexpr int listPaddingPx = 24;
    auto* box = new QComboBox;
    for (const Enum value : valuesOf<Enum>()) {
        const MethodWords words = methodWords(value);
        box->addItem(words.title);
        box->setItemData(box->count() - 1, helpToolTip(words.help), Qt::ToolTipRole);
    }
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + listPaddingPx);
    return box;
}

/// `first` is the index of the item for the first value.
template <NamedEnum Enum, class Test>
void enableItems(QComboBox* box, const Test& applies, int first = 0) {
    for (const Enum value : valuesOf<Enum>())
        static_cast<QStandardItemModel*>(box->model())
            ->item(first + static_cast<int>(value))
            ->setEnabled(applies(value));
}

/// Has the item for the automatic choice name and explain the method that it came to, if it is in use.
template <NamedEnum Enum>
void showAutomatic(QComboBox* box, int index, bool inUse, Enum chosen) {
    const MethodWords automatic = methodWords(BetweenSlides::Automatic);
    const MethodWords used = methodWords(chosen);
    box->setItemText(index, inUse ? AnalysisControls::tr("%1 (automatic)").arg(used.title) : automatic.title);
    box->setItemData(index, helpToolTip(inUse ? used.help : automatic.help), Qt::ToolTipRole);
}

} // namespace

AnalysisControls::AnalysisControls(Document& document)
    : m_document(document), m_filter(choicesOf<Filter>()), m_groupBy(choicesOf<GroupBy>()),
      m_background(choicesOf<BackgroundCorrection>()), m_within(choicesOf<WithinSlides>()),
      m_between(choicesOf<BetweenSlides>()), m_on(choicesOf<NormaliseOn>()),
      m_outliers(choicesOf<Outliers>()), m_tipScale(new QCheckBox(tr("Give each print tip the same spread"))),
      m_useDoubtful(new QCheckBox(tr("Use the spots of doubtful blocks"))),
      m_f1(new QCheckBox(tr("Fs also drops spots under the cutoff rank"))), m_cutoff(new QSpinBox),
      m_change(new QDoubleSpinBox), m_samples(new QSpinBox), m_offset(new QDoubleSpinBox),
      m_testFold(new QDoubleSpinBox) {
    constexpr int choicesPerRow = 3;
    constexpr int choiceRows = 2;
    constexpr int choiceColumns = 2 * choicesPerRow; // A label and a widget each.
    m_between->setObjectName("between");
    m_filter->setObjectName("filter");
    m_within->setObjectName("normalise");
    m_filter->insertItem(0, {});
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    m_testFold->setObjectName("testFold");
    m_testFold->setRange(automaticTestFold, 99);
    m_testFold->setDecimals(2);
    m_testFold->setSingleStep(1 - automaticTestFold);
    m_testFold->setSpecialValueText(tr("automatic"));
    m_testFold->setSuffix(tr("-fold"));
    m_testFold->setToolTip(tr("Call only genes whose change is clearly larger than this. 1 is any change."));
    m_testFold->setKeyboardTracking(false);
    connect(m_testFold, &QDoubleSpinBox::valueChanged, this, &AnalysisControls::applySettings);
    const std::array<std::pair<QString, QWidget*>, 6> choices{{{tr("Filter"), m_filter},
                                                               {tr("Test against"), m_testFold},
                                                               {tr("Replicates by"), m_groupBy},
                                                               {tr("Background"), m_background},
                                                               {tr("Normalise"), m_within},
                                                               {tr("Between arrays"), m_between}}};
    for (int i = 0; const auto& [title, widget] : choices) {
        widget->setAccessibleName(title);
        const int gridRow = i / choicesPerRow;
        const int labelColumn = i % choicesPerRow * 2;
        grid->addWidget(new QLabel(title), gridRow, labelColumn, Qt::AlignRight);
        grid->addWidget(widget, gridRow, labelColumn + 1);
        grid->setColumnStretch(labelColumn + 1, labelColumn == 0 ? 4 : 3);
        ++i;
    }
    for (QComboBox* box : {m_filter, m_groupBy, m_background, m_within, m_between}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box, &QComboBox::activated, this, &AnalysisControls::applySettings);
    }
    auto* more = new QToolButton;
    more->setObjectName("moreChoices");
    more->setText(tr("More"));
    more->setCheckable(true);
    more->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    QWidget* rarer = buildRarerChoices();
    grid->addWidget(more, 0, choiceColumns, choiceRows, 1);
    grid->addWidget(rarer, choiceRows, 0, 1, choiceColumns + 1);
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
    m_offset->setRange(0, 1e6);
    m_offset->setDecimals(0);
    m_offset->setSingleStep(10);
    m_offset->setPrefix(tr("Offset before the logarithm: "));
    m_offset->setAccessibleName(m_offset->prefix());
    m_offset->setKeyboardTracking(false);
    connect(m_offset, &QDoubleSpinBox::valueChanged, this, &AnalysisControls::applySettings);
    addRow(tr("Drop outliers"), m_outliers, m_offset);
    m_useDoubtful->setObjectName("useDoubtful");
    addRow(tr("Grid"), m_useDoubtful, new QWidget);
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
    for (const QCheckBox* box : {m_tipScale, m_f1, m_useDoubtful})
        connect(box, &QCheckBox::clicked, this, &AnalysisControls::applySettings);
    connect(m_cutoff, &QSpinBox::valueChanged, this, &AnalysisControls::applySettings);
    return rarer;
}

void AnalysisControls::enableChoices(bool ratios) {
    enableItems<Filter>(
        m_filter,
        [&](Filter filter) { return ratios ? filter != Filter::AboveControls : !needsRatios(filter); }, 1);

    enableItems<BetweenSlides>(m_between, [&](auto method) { return suits(method, ratios); });
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_within, m_on, m_tipScale, m_f1, m_cutoff, m_change, m_samples})
        widget->setEnabled(ratios);
    m_testFold->setEnabled(!m_document.calls() || givesFdr(m_document.calls()->table.filter));
    m_within->setPlaceholderText(tr("for ratios only"));
    if (!ratios)
        m_within->setCurrentIndex(-1);
}

void AnalysisControls::showSettings() {
    const NormaliseOptions& normalise = m_document.project().settings.normalise;
    const CallOptions& call = m_document.project().settings.call;
    const Analysis& analysis = m_document.analysis();
    const Calls* calls = m_document.calls();

    const bool normalised = !analysis.values.empty();
    showAutomatic(m_background, static_cast<int>(BackgroundCorrection::Automatic),
                  normalised && normalise.background == BackgroundCorrection::Automatic,
                  analysis.normalisedBy.background);
    showAutomatic(m_between, static_cast<int>(BetweenSlides::Automatic),
                  normalised && normalise.between == BetweenSlides::Automatic, analysis.normalisedBy.between);
    showAutomatic(m_filter, 0, calls && !call.filter, calls ? calls->table.filter : Filter());
    m_filter->setCurrentIndex(call.filter ? static_cast<int>(*call.filter) + 1 : 0);
    m_groupBy->setCurrentIndex(static_cast<int>(call.groupBy));
    m_background->setCurrentIndex(static_cast<int>(normalise.background));
    m_within->setCurrentIndex(static_cast<int>(normalise.within));
    m_between->setCurrentIndex(static_cast<int>(normalise.between));
    m_on->setCurrentIndex(static_cast<int>(normalise.on));
    m_outliers->setCurrentIndex(static_cast<int>(call.outliers));
    m_tipScale->setChecked(normalise.tipScale);
    m_f1->setChecked(call.cutoffForFs);
    m_useDoubtful->setChecked(normalise.doubtful == DoubtPolicy::Use);
    const QSignalBlocker quietCutoff(m_cutoff), quietChange(m_change), quietSamples(m_samples),
        quietOffset(m_offset), quietTestFold(m_testFold);
    m_testFold->setValue(call.testFold.value_or(automaticTestFold));
    m_offset->setValue(normalise.offsetCounts);
    m_change->setValue(call.sampler.leastFoldChange);
    m_samples->setValue(call.sampler.samples);
    m_cutoff->setValue(roundToInt(call.cutoffRank.value_or(0)));
    enableChoices(analysis.channel.empty());
    for (QComboBox* box : {m_filter, m_groupBy, m_background, m_within, m_between, m_on, m_outliers})
        box->setToolTip(box->currentData(Qt::ToolTipRole).toString());
}

void AnalysisControls::applySettings() {
    Settings settings = m_document.project().settings;
    CallOptions& call = settings.call;
    call.filter = m_filter->currentIndex() > 0
                      ? std::optional(static_cast<Filter>(m_filter->currentIndex() - 1))
                      : std::nullopt;
    call.groupBy = static_cast<GroupBy>(m_groupBy->currentIndex());
    call.outliers = static_cast<Outliers>(m_outliers->currentIndex());
    call.cutoffForFs = m_f1->isChecked();
    call.cutoffRank = m_cutoff->value() > 0 ? std::optional<double>(m_cutoff->value()) : std::nullopt;
    call.sampler = {m_change->value(), m_samples->value(), call.sampler.seed};
    call.testFold = m_testFold->value() >= 1 ? std::optional(m_testFold->value()) : std::nullopt;
    settings.normalise = {static_cast<BackgroundCorrection>(m_background->currentIndex()),
                          m_within->isEnabled() ? static_cast<WithinSlides>(m_within->currentIndex())
                                                : settings.normalise.within,
                          static_cast<NormaliseOn>(m_on->currentIndex()),
                          m_tipScale->isChecked(),
                          static_cast<BetweenSlides>(m_between->currentIndex()),
                          m_offset->value(),
                          m_useDoubtful->isChecked() ? DoubtPolicy::Use : DoubtPolicy::Skip};
    m_document.setSettings(settings);
}

} // namespace spotcheck
