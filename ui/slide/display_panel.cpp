#include "ui/slide/display_panel.h"

#include "core/model/spot_columns.h"
#include "ui/common/choices.h"
#include "ui/common/wording.h"
#include "ui/slide/histogram_view.h"

#include <QColorDialog>
#include <QComboBox>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

namespace spotcheck {

DisplayPanel::DisplayPanel() : m_form(new QFormLayout(this)), m_column(new QComboBox) {
    setObjectName("displayPanel");
    setFixedWidth(210);

    m_form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    m_form->setVerticalSpacing(4);
    for (const Channel channel : allChannels)
        addChannel(channel);
    const auto addSlider = [&](const QString& title, const char* name) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setObjectName(name);
        slider->setRange(-100, 100);
        slider->setFocusPolicy(Qt::TabFocus);
        m_form->addRow(title, slider);
        connect(slider, &QSlider::valueChanged, this, &DisplayPanel::changed);
        return slider;
    };
    m_brightness = addSlider(tr("Brightness"), "brightness");
    m_gamma = addSlider(tr("Gamma"), "gamma");
    m_balance = addSlider(tr("Balance, from Cy3 to Cy5"), "balance");
    auto* automatic = new QPushButton(tr("Auto"));
    m_form->addRow(automatic);
    m_column->setObjectName("colourBy");

    m_form->addRow(tr("Colour the spots by"), m_column);
    m_form->addRow(plainLabel(tr("None of this changes a measurement.")));
    connect(automatic, &QPushButton::clicked, this, &DisplayPanel::resetContrast);
    connect(m_column, &QComboBox::currentIndexChanged, this, &DisplayPanel::changed);
}

void DisplayPanel::addChannel(Channel channel) {
    m_histograms[channel] = new HistogramView(channel);
    m_tints[channel] = new QToolButton;
    m_tints[channel]->setAutoRaise(true);
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(m_histograms[channel], 1);
    row->addWidget(m_tints[channel], 0, Qt::AlignTop);
    m_form->addRow(row);
    connect(m_histograms[channel], &HistogramView::shifted, this, [this, channel](double low, double high) {
        m_ends[channel].low += low;
        m_ends[channel].high += high;
        Q_EMIT changed();
    });
    connect(m_tints[channel], &QToolButton::clicked, this, [this, channel] { chooseTint(channel); });
}

void DisplayPanel::chooseTint(Channel channel) {
    const std::string name = m_channels.name(channel);
    const QColor chosen = QColorDialog::getColor(QColor(tintsOf(m_channels)[channel]), this,
                                                 tr("Colour of %1").arg(channelInWords(name)));
    if (!chosen.isValid())
        return;
    setTint(name, chosen);
    Q_EMIT changed();
}

void DisplayPanel::offerColumns(const std::vector<SpotColumn>& columns) {
    std::vector<Choice> choices{{tr("Nothing"), {}}};
    for (const SpotColumn& column : columns)
        choices.push_back({inWords(column.title), qt(column.name)});
    replaceChoices(*m_column, choices);
}

ViewOptions DisplayPanel::appliedTo(ViewOptions options) const {
    constexpr double brightnessStepsPerDoubling = 20.0;
    constexpr double balanceStepsPerDoubling = 40.0;
    constexpr double gammaStepsPerDoubling = 70.0;
    const double brightness = std::exp2(m_brightness->value() / brightnessStepsPerDoubling);
    const double balance = std::exp2(m_balance->value() / balanceStepsPerDoubling);
    options.stretch = {m_ends, brightness, balance};
    options.gamma = ViewOptions().gamma * std::exp2(m_gamma->value() / gammaStepsPerDoubling);
    options.column = m_column->currentIndex() > 0
                         ? std::optional(m_column->currentData().toString().toStdString())
                         : std::nullopt;
    return options;
}

void DisplayPanel::showHistogramsOf(const Pyramid* pyramid) {
    constexpr int swatchSidePx = 16;
    m_channels = pyramid ? pyramid->level(0).channels : Channels();
    const PerChannel<QRgb> tints = tintsOf(m_channels);
    for (const Channel channel : allChannels) {
        m_form->setRowVisible(static_cast<int>(indexOf(channel)), m_channels.has(channel));
        if (!m_channels.has(channel))
            continue;
        const std::string& name = m_channels.name(channel);
        m_histograms[channel]->present(name, pyramid->histogram(channel),
                                       pyramid->range(appliedTo({}).stretch)[channel]);
        QPixmap swatch(swatchSidePx, swatchSidePx);
        swatch.fill(QColor(tints[channel]));
        QPainter(&swatch).drawRect(0, 0, swatchSidePx - 1, swatchSidePx - 1);
        m_tints[channel]->setIcon(swatch);
        named(m_tints[channel], "tint", tr("Colour of %1").arg(channelInWords(name)));
    }
    m_form->setRowVisible(m_balance, m_channels.hasBothDyes());
}

void DisplayPanel::resetContrast() {
    m_ends = {};
    for (QSlider* slider : {m_brightness, m_gamma, m_balance})
        slider->setValue(0);
    Q_EMIT changed();
}

} // namespace spotcheck
