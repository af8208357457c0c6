#include "ui/slide/slide_painter.h"

#include "ui/common/colours.h"

#include <QPainter>

namespace spotcheck {

SlidePainter::SlidePainter(QPainter& painter, const QRectF& area, const QTransform& toWidget,
                           const ViewOptions& options)
    : m_painter(painter), m_area(area), m_toWidget(toWidget),
      m_zoom(std::sqrt(std::abs(toWidget.determinant()))), m_options(options) {}

void SlidePainter::paintScan(const Pyramid& pyramid) {
    const double screenZoom = m_zoom * m_painter.device()->devicePixelRatioF();
    const int level = std::clamp(static_cast<int>(-std::log2(screenZoom) + 0.3), 0, pyramid.levelCount() - 1);
    const QTransform fromLevel =
        QTransform::fromScale(1 << level, 1 << level) * QTransform::fromTranslate(-0.5, -0.5) * m_toWidget;
    const QRect seen = fromLevel.inverted().mapRect(m_area).toAlignedRect();
    const PixelRect region = PixelRect{seen.x(), seen.y(), seen.width(), seen.height()}.grown(1).clippedTo(
        pyramid.level(level).bounds());
    if (region.area() == 0)
        return;
    Display display{pyramid.usualRange(), m_options.gamma, m_options.onlyDye};
    for (const Dye dye : dyes)
        display.range[dye].high = std::lerp(display.range[dye].low, display.range[dye].high,
                                            static_cast<float>(1 / m_options.gain));
    m_painter.save();
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform, screenZoom < 2);
    m_painter.setTransform(fromLevel);
    m_painter.drawImage(region.left, region.top, renderOverlay(pyramid.level(level), region, display));
    m_painter.restore();
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void SlidePainter::paintGrid(const Grid& shown, const Grid& measured) {
    m_painter.setBrush(Qt::NoBrush);
    for (std::size_t i = 0; i < shown.blocks().size(); ++i) {
        const BlockGrid& block = shown.blocks()[i];
        const bool edited = block.lattice != measured.blocks()[i].lattice;
        if (!m_options.showGrid && !edited)
            continue;
        QPolygonF outline;
        for (const Point corner : block.corners(outlineMargin))
            outline << place(corner);
        m_painter.setPen(edited             ? QPen(colours::selected, 0)
                         : block.doubtful() ? QPen(colours::doubtful, 2, Qt::DashLine)
                                            : QPen(colours::withAlpha(colours::faint, 200), 0));
        m_painter.drawPolygon(outline);
        if (block.doubtful() || outline.boundingRect().width() > 60)
            m_painter.drawText(outline.front() - QPointF(0, 3),
                               block.doubtful() ? tr("%1: doubtful").arg(i + 1) : QString::number(i + 1));
        const double radius = std::max(0.7, 0.25 * shown.pitchPx() * m_zoom);
        for (int spot = 0; edited && spot < block.spots.count(); ++spot)
            if (const QPointF centre =
                    place(block.centreOf({spot / block.spots.columns, spot % block.spots.columns}));
                m_area.contains(centre))
                m_painter.drawEllipse(centre, radius, radius);
    }
}

void SlidePainter::paintSpots(const SlideResults& results, const Scan& scan, const Grid& shown) {
    const SpotTable& table = *results.table;
    const Grid& measured = *results.slide->grid;
    const double pitch = measured.pitchPx() * m_zoom;
    const QRectF visible = m_area.adjusted(-pitch, -pitch, pitch, pitch);
    const bool masks = m_options.showMasks && pitch >= 24 && results.slide->isMeasuredHere();
    const bool circles =
        m_options.showGrid && pitch >= 14 && !masks; // Any smaller, and they would hide the spots.
    Segmenter segmenter(scan, results.slide->source.setup.measuring.segmentation, measured.pitchPx());
    for (std::size_t i = 0; i < table.size(); ++i) {
        const Status status = table.verdicts[i].status;
        const bool labelled = m_options.showMarks && table.labelOf(i),
                   crossed = m_options.showMarks && status == Status::Bad;
        if (!labelled && !crossed && !circles && !masks)
            continue;
        const Spot& spot = table[i];
        const QPointF centre = place(spot.centre());
        if (!visible.contains(centre) ||
            shown.blockOf(spot.probe.position).lattice != measured.blockOf(spot.probe.position).lattice)
            continue;
        if (masks && spot.features.known())
            drawMask(m_painter, segmenter.segment(spot), m_toWidget, colours::of(status));
        if (crossed || labelled || circles)
            drawMark(m_painter, centre, crossed ? 0.35 * pitch : std::fmax(spot.diameterPx * m_zoom / 2, 1.0),
                     status == Status::Bad && !crossed ? Status::Good : status, labelled);
    }
}

void SlidePainter::paintGroup(const SlideResults& results, std::span<const std::size_t> group) {
    const double side = results.slide->grid->pitchPx() * m_zoom;
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    for (const std::size_t spot : group)
        if (const QPointF centre = place((*results.table)[spot].centre()); m_area.contains(centre))
            m_painter.fillRect(QRectF(centre - QPointF(side, side) / 2, QSizeF(side, side)),
                               colours::withAlpha(colours::selected, 70));
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void SlidePainter::paintSelection(const Spot& spot, double pitchPx) {
    const double radius = std::max(7.0, 0.72 * pitchPx * m_zoom);
    m_painter.setPen(QPen(colours::selected, 2));
    m_painter.setBrush(Qt::NoBrush);
    if (!std::isnan(spot.xPx + spot.yPx))
        m_painter.drawEllipse(place(spot.centre()), radius, radius);
}

} // namespace spotcheck
