#include "ui/slide/histogram_view.h"

#include "ui/common/arrow_keys.h"
#include "ui/common/colours.h"
#include "ui/common/wording.h"

#include <QMouseEvent>
#include <QPainter>

namespace spotcheck {

HistogramView::HistogramView(Channel channel) : m_channel(channel) {
    setToolTip(tr("Drag the lines to set black and full brightness, or use the arrow keys"));
    setMinimumHeight(48);
    setMaximumHeight(76);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::SplitHCursor);
}

void HistogramView::present(const std::string& channelName, const Histogram& histogram, CountRange range) {
    m_title = channelInWords(channelName);
    setObjectName("histogram" + qt(channelTitle(channelName)));
    setAccessibleName(tr("Contrast of %1").arg(m_title));
    m_histogram = histogram;
    m_range = range;

    update();
}

double HistogramView::xOf(float counts) const {
    return width() * m_histogram->placeOf(counts);
}

void HistogramView::paintEvent(QPaintEvent*) {
    constexpr int leastCountsWithoutDecimals = 50;
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (!m_histogram)
        return;
    const int top = fontMetrics().height() + 2;
    const double barWidth = 1.0 * width() / m_histogram->heights.size();
    for (int i = 0; const float share : m_histogram->heights)
        painter.fillRect(QRectF(barWidth * i++, height(), barWidth + 0.5, 1.0 * (top - height()) * share),
                         colours::of(m_channel));
    painter.setPen(QPen(hasFocus() ? palette().highlight() : palette().text(), 2));
    for (const float end : {m_range.low, m_range.high}) {
        const double x = std::clamp(xOf(end), 1.0, width() - 1.0);
        painter.drawLine(QLineF(x, top, x, height()));
    }
    const int places = m_range.high < leastCountsWithoutDecimals ? 2 : 0;
    painter.drawText(rect().adjusted(4, 1, -4, 0), Qt::AlignLeft, m_title);
    painter.drawText(rect().adjusted(4, 1, -4, 0), Qt::AlignRight,
                     decimal(m_range.low, places) + " – " + decimal(m_range.high, places));
}

void HistogramView::mousePressEvent(QMouseEvent* event) {
    m_draggingLow = event->position().x() < (xOf(m_range.low) + xOf(m_range.high)) / 2;
    mouseMoveEvent(event);
}

void HistogramView::mouseMoveEvent(QMouseEvent* event) {
    constexpr int leastGapPx = 3;
    const double x = std::clamp(event->position().x(), 0.0, 1.0 * width());
    const double low = xOf(m_range.low);
    const double high = xOf(m_range.high);
    if (m_draggingLow)
        Q_EMIT shifted((std::min(x, high - leastGapPx) - low) / width(), 0);
    else
        Q_EMIT shifted(0, (std::max(x, low + leastGapPx) - high) / width());
}

void HistogramView::keyPressEvent(QKeyEvent* event) {
    constexpr double stepShare = 0.01; // Of the width.
    const Point step = stepShare * arrowStep(*event);
    if (step == Point{})
        return QWidget::keyPressEvent(event);
    Q_EMIT shifted(-step.y, step.x);
}

} // namespace spotcheck
