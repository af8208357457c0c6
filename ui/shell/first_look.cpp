#include "ui/shell/first_look.h"

#include "ui/common/overlay.h"
#include "ui/document/slide_queue.h"

#include <QPainter>

namespace spotcheck {

FirstLook::FirstLook(const SlideQueue& queue) {
    setObjectName("firstLook");
    setAccessibleName(tr("The scan that is being measured"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&queue, &SlideQueue::firstScanOpened, this, &FirstLook::showScan);
    connect(&queue, &SlideQueue::firstSpotsFound, this, &FirstLook::addSpots);
}

void FirstLook::showScan(const QString& title, const std::shared_ptr<const Pyramid>& scan, int binning) {
    const Scan& whole = scan->level(0);
    m_title = title;
    m_scan = renderOverlay(whole, whole.bounds(), {scan->range(), tintsOf(whole.channels)});
    m_binning = binning;
    m_spots.clear();
    m_shown = {};
    update();
}

void FirstLook::addSpots(const std::vector<Disc>& spots) {
    m_spots.append_range(spots);
    update();
}

void FirstLook::resizeEvent(QResizeEvent*) {
    m_shown = {};
}

bool FirstLook::drawMore(QSize area) {
    constexpr std::size_t spotsAtATime = 5000; // So that the window is never kept waiting.
    constexpr double leastRingPx = 2.0;        // A smaller spot is a dot.
    const QColor ink(255, 255, 255, 150);
    if (m_shown.isNull()) {
        m_shown = m_scan.scaled(area * devicePixelRatioF(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        m_drawn = 0;
    }
    const double zoom = 1.0 * m_shown.width() / m_scan.width() / m_binning;
    QPainter painter(&m_shown);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, 0));
    for (const std::size_t end = std::min(m_spots.size(), m_drawn + spotsAtATime); m_drawn < end; ++m_drawn) {
        const auto& [centre, radiusPx] = m_spots[m_drawn];
        const QPointF place = zoom * QPointF(centre.x + 0.5, centre.y + 0.5);
        if (zoom * radiusPx < leastRingPx)
            painter.drawPoint(place);
        else
            painter.drawEllipse(place, zoom * radiusPx, zoom * radiusPx);
    }
    return m_drawn == m_spots.size();
}

void FirstLook::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), slideBackdrop);
    const int captionHeight = 2 * fontMetrics().height();
    const QRect area = rect().adjusted(0, captionHeight, 0, 0);
    if (m_scan.isNull() || area.isEmpty())
        return;
    if (!drawMore(area.size()))
        update();
    QRectF picture({}, QSizeF(m_shown.size()) / devicePixelRatioF());
    picture.moveCenter(QRectF(area).center());
    painter.drawImage(picture, m_shown);
    painter.setPen(Qt::lightGray);
    painter.drawText(QRect(0, 0, width(), captionHeight), Qt::AlignCenter,
                     m_spots.empty()
                         ? tr("%1: finding the grid…").arg(m_title)
                         : tr("%1: measuring, with %2 spots found so far…")
                               .arg(m_title, locale().toString(static_cast<qulonglong>(m_spots.size()))));
}

} // namespace spotcheck
