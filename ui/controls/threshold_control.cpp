#include "ui/controls/threshold_control.h"

#include "ui/document/document.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QSlider>

namespace spotcheck {
namespace {

struct Scale {
    double Thresholds::* value;
    QString name, help;
    double least, most, step;
    int places;
};

Scale scaleOf(const Calls* calls) {
    if (!calls || cutOf(calls->table.filter) == Cut::N)
        return {.value = &Thresholds::n,
                .name = ThresholdControl::tr("Margin (SDs of noise)"),
                .help =
                    ThresholdControl::tr("How many SDs of the noise a gene must lie beyond the noise's mean"),
                .least = 0,
                .most = 10,
                .step = 0.1,
                .places = 1};
    if (calls->table.filter == Filter::B)
        return {.value = &Thresholds::logOdds,
                .name = ThresholdControl::tr("B statistic"),
                .help = ThresholdControl::tr("The least log odds that a gene has changed"),
                .least = -5,
                .most = 10,
                .step = 0.1,
                .places = 1};
    if (calls->table.filter == Filter::Fold)
        return {.value = &Thresholds::foldChange,
                .name = ThresholdControl::tr("Fold change"),
                .help = ThresholdControl::tr("The least fold change"),
                .least = 1,
                .most = 16,
                .step = 0.1,
                .places = 1};
    return {.value = &Thresholds::fdr,
            .name = ThresholdControl::tr("FDR"),
            .help = ThresholdControl::tr(
                "The false discovery rate: the share of the listed genes that may be false"),
            .least = 0.001,
            .most = 0.25,
            .step = 0.001,
            .places = 3};
}

} // namespace

ThresholdControl::ThresholdControl(Document& document)
    : m_document(document), m_name(new QLabel), m_slider(new QSlider(Qt::Horizontal)),
      m_number(new QDoubleSpinBox), m_count(new QLabel) {
    constexpr int wideCount = 999;
    m_slider->setObjectName("threshold");
    m_slider->setMinimumWidth(120);
    m_number->setKeyboardTracking(false);
    m_count->setObjectName("callCount");
    const QString wideText = tr("Genes: %1 (%2 up, %3 down)").arg(wideCount).arg(wideCount).arg(wideCount);
    m_count->setMinimumWidth(fontMetrics().horizontalAdvance(wideText));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_name);
    row->addWidget(m_slider, 1);
    row->addWidget(m_number);
    row->addWidget(m_count);

    connect(m_slider, &QSlider::valueChanged, this, [this](int steps) {
        const Scale scale = scaleOf(m_document.calls());
        setValue(steps / std::round(1 / scale.step));
    });
    connect(m_number, &QDoubleSpinBox::valueChanged, this, &ThresholdControl::setValue);
    connect(&document, &Document::callsChanged, this, &ThresholdControl::showValue);
    showValue();
}

void ThresholdControl::setValue(double value) {
    Settings settings = m_document.project().settings;
    settings.thresholds.*scaleOf(m_document.calls()).value = value;
    m_document.setSettings(settings);
}

void ThresholdControl::showValue() {
    const Calls* calls = m_document.calls();
    const Scale scale = scaleOf(calls);
    const Thresholds& thresholds = m_document.project().settings.thresholds;
    const QSignalBlocker quietSlider(m_slider), quietNumber(m_number);
    setEnabled(calls != nullptr);
    setToolTip(scale.help);
    m_name->setText(scale.name);
    m_slider->setAccessibleName(scale.help);
    m_number->setAccessibleName(scale.help);
    m_slider->setRange(roundToInt(scale.least / scale.step), roundToInt(scale.most / scale.step));
    m_slider->setValue(roundToInt(thresholds.*scale.value / scale.step));
    m_number->setDecimals(scale.places);
    m_number->setRange(scale.least, scale.most);
    m_number->setSingleStep(scale.step);
    m_number->setValue(thresholds.*scale.value);
    if (!calls)
        return m_count->clear();
    const std::size_t up = calls->table.count(Call::Up, thresholds),
                      down = calls->table.count(Call::Down, thresholds);
    if (calls->table.isByArray())
        return m_count->setText(tr("Positives on all arrays: %1").arg(up));
    m_count->setText(tr("Genes: %1 (%2 up, %3 down)").arg(up + down).arg(up).arg(down));
}

} // namespace spotcheck
