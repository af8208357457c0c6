#include "ui/slide/slide_painter.h"

#include "ui/charts/depth_canvas.h"
#include "ui/common/colours.h"
#include "ui/common/marks.h"
#include "ui/common/wording.h"

#include <QPainter>
#include <QPainterPath>

namespace spotcheck {

SlidePainter::SlidePainter(QPainter& painter, const Viewport& view, const ViewOptions& options,
                           double sharpness)
    : m_painter(painter), m_area({}, view.area), m_toArea(view.transform()), m_zoom(view.zoom),
      m_sharpness(sharpness), m_options(options) {}

void SlidePainter::paintScan(const std::shared_ptr<const Pyramid>& pyramid, TileCache& tiles) {
    constexpr double coarserLevelBias = 0.3;
    const double screenZoom = m_zoom * m_sharpness;
    const int wantedLevel = static_cast<int>(-std::log2(screenZoom) + coarserLevelBias);
    const int level = std::clamp(wantedLevel, 0, pyramid->levelCount() - 1);
    const QTransform fromLevel =
        QTransform::fromScale(1 << level, 1 << level) * QTransform::fromTranslate(-0.5, -0.5) * m_toArea;
    const QRect seen = fromLevel.inverted().mapRect(m_area).toAlignedRect();
    const PixelRect region = PixelRect{seen.x(), seen.y(), seen.width(), seen.height()}.grown(1).clippedTo(
        pyramid->level(level).bounds());
    if (region.area() == 0)
        return;
    tiles.use(pyramid, m_options.displayFor(*pyramid));
    m_painter.save();
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform, screenZoom < 2);
    m_painter.setTransform(fromLevel, true);
    m_painter.drawImage(region.left, region.top, tiles.picture(level, region));
    m_painter.restore();
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void SlidePainter::paintColours(const Chart& map) {
    constexpr int leastPitchForRingsPx = 36; // Close up, the pixels are to be seen too.
    constexpr int mostPitchWithoutGapsPx = 6;
    // Shares of the pitch.
    constexpr double ringPenShare = 0.1;
    constexpr double ringRadiusShare = 0.44;
    constexpr double gappedSideShare = 0.8;
    if (!map.tileSize)
        return;
    const double pitch = map.tileSize->x * m_zoom;
    const QRectF visible = m_area.adjusted(-pitch, -pitch, pitch, pitch);
    const bool rings = pitch >= leastPitchForRingsPx;
    DepthCanvas canvas(rings ? QSize() : (m_area.size() * m_sharpness).toSize());
    m_painter.setBrush(Qt::NoBrush);
    for (const Chart::Dot& dot : map.dots) {
        const QPointF centre = place({dot.x, dot.y});
        if (!visible.contains(centre))
            continue;
        if (rings) {
            m_painter.setPen(QPen(QColor(dot.colour), ringPenShare * pitch));
            m_painter.drawEllipse(centre, ringRadiusShare * pitch, ringRadiusShare * pitch);
        } else {
            const double sideShare = pitch > mostPitchWithoutGapsPx ? gappedSideShare : 1.0;
            const auto side = static_cast<float>(sideShare * pitch * m_sharpness);
            canvas.square(
                {static_cast<float>(centre.x() * m_sharpness), static_cast<float>(centre.y() * m_sharpness)},
                side, dot.colour);
        }
    }
    m_painter.drawImage(m_area, canvas.image());
}

QPolygonF SlidePainter::outlineOf(const BlockGrid& block, double margin) const {
    QPolygonF outline;
    for (const Point corner : block.corners(margin))
        outline << place(corner);
    return outline;
}

void SlidePainter::paintGrid(const Grid& shown, const Grid& measured) {
    constexpr int outlineAlpha = 200;
    constexpr int leastNumberedWidthPx = 60;
    constexpr double leastRadiusPx = 0.7;
    constexpr double radiusShare = 0.25; // Of the pitch.
    m_painter.setBrush(Qt::NoBrush);
    for (std::size_t i = 0; i < shown.blocks().size(); ++i) {
        const BlockGrid& block = shown.blocks()[i];
        const bool edited = block.lattice != measured.blocks()[i].lattice;
        const QPolygonF outline = outlineOf(block, outlineMargin);
        if ((!m_options.showGrid && !edited) || !outline.boundingRect().intersects(m_area))
            continue;
        m_painter.setPen(edited             ? QPen(colours::selected, 0)
                         : block.doubtful() ? QPen(colours::doubtful, 2, Qt::DashLine)
                                            : QPen(colours::withAlpha(colours::faint, outlineAlpha), 0));
        m_painter.drawPolygon(outline);
        if (block.doubtful() || outline.boundingRect().width() > leastNumberedWidthPx)
            m_painter.drawText(outline.front() - QPointF(0, 3),
                               block.doubtful() ? tr("%1: doubtful").arg(i + 1) : QString::number(i + 1));
        const double radius = std::max(leastRadiusPx, radiusShare * shown.pitchPx() * m_zoom);
        for (int spot = 0; edited && spot < block.spots.count(); ++spot)
            if (const QPointF centre =
                    place(block.centreOf({spot / block.spots.columns, spot % block.spots.columns}));
                m_area.contains(centre))
                paintMark(centre, radius, Status::Good, false);
    }
}

/// Small marks come in thousands, so each look is drawn once and then copied.
void SlidePainter::paintMark(QPointF centre, double radius, Status status, bool labelled) {
    constexpr int mostStampedRadiusPx = 14;
    constexpr int labelledMarginPx = 5;
    constexpr int usualMarginPx = 3;
    if (radius > mostStampedRadiusPx || m_painter.device()->devType() != QInternal::Widget)
        return drawMark(m_painter, centre, radius, status, labelled);
    const int diameter = roundToInt(2 * radius);
    const int reach = diameter / 2 + (labelled ? labelledMarginPx : usualMarginPx);
    QImage& stamp = m_stamps[{diameter, status, labelled}];
    if (stamp.isNull()) {
        stamp = QImage(QSize(2 * reach, 2 * reach) * m_sharpness, QImage::Format_ARGB32_Premultiplied);
        stamp.setDevicePixelRatio(m_sharpness);
        stamp.fill(Qt::transparent);
        QPainter painter(&stamp);
        painter.setRenderHint(QPainter::Antialiasing);
        drawMark(painter, QPointF(reach, reach), diameter / 2.0, status, labelled);
    }
    m_painter.drawImage(centre.toPoint() - QPoint(reach, reach), stamp);
}

void SlidePainter::paintSpots(const SlideResults& results, const Scan& scan, const Grid& shown) {
    constexpr int leastPitchForMasksPx = 24;
    constexpr int leastPitchForCirclesPx = 14; // Any smaller, and they would hide the spots.
    constexpr int leastPitchForCrossesPx = 3;
    constexpr double crossRadiusShare = 0.35; // Of the pitch.
    const SpotTable& table = *results.table;
    const Grid& measured = *results.slide->grid;
    const double pitch = measured.pitchPx() * m_zoom;
    const QRectF visible = m_area.adjusted(-pitch, -pitch, pitch, pitch);
    const bool masks =
        m_options.showMasks && pitch >= leastPitchForMasksPx && results.slide->isMeasuredHere();
    const bool circles = m_options.showGrid && pitch >= leastPitchForCirclesPx && !masks && !m_options.column;
    Segmenter segmenter(scan, results.slide->source.setup.measuring.segmentation, measured.pitchPx());
    QPolygonF specks; // Bad spots that are too close together for crosses.
    for (const auto [begin, end] : table.blocks()) {
        const BlockGrid& block = measured.blockOf(table[begin].probe.position);
        if (!outlineOf(block, 4).boundingRect().intersects(m_area) ||
            shown.blockOf(table[begin].probe.position).lattice != block.lattice)
            continue;
        auto label = table.labels.lower_bound(begin);
        for (std::size_t i = begin; i < end; ++i) {
            const Status status = table.verdicts[i].status;
            const bool hasLabel = label != table.labels.end() && label->first == i;
            std::advance(label, hasLabel ? 1 : 0);
            const bool labelled = m_options.showMarks && hasLabel;
            const bool crossed = m_options.showMarks && status == Status::Bad;
            if (!labelled && !crossed && !circles && !masks)
                continue;
            const Spot& spot = table[i];
            const QPointF centre = place(spot.centre());
            if (!visible.contains(centre))
                continue;
            if (masks && spot.features.known())
                drawMask(m_painter, segmenter.segment(spot), m_toArea, markColour(status));
            if (pitch < leastPitchForCrossesPx && !labelled) {
                specks << centre;
            } else if (crossed || labelled || circles) {
                const double radius =
                    crossed ? crossRadiusShare * pitch : std::fmax(spot.diameterPx * m_zoom / 2, 1.0);
                const Status drawnAs = status == Status::Bad && !crossed ? Status::Good : status;
                paintMark(centre, radius, drawnAs, labelled);
            }
        }
    }
    m_painter.setPen(QPen(markColour(Status::Bad), 0));
    m_painter.drawPoints(specks);
}

void SlidePainter::paintRegion(std::span<const Outline> outlines, const QString& title, const QColor& colour,
                               Qt::BrushStyle fill) {
    constexpr double leastTitledSize = 70;
    constexpr double outlinePenPx = 1.5;
    constexpr int fillAlpha = 110;
    constexpr QColor titleBackdrop(0, 0, 0, 170);
    QPainterPath path;
    for (const Outline& outline : outlines) {
        QPolygonF corners;
        for (const Point corner : outline)
            corners << place(corner);
        path.addPolygon(corners);
        path.closeSubpath();
    }
    const QRectF bounds = path.boundingRect();
    if (!bounds.intersects(m_area))
        return;
    m_painter.setPen(QPen(colour, outlinePenPx));
    m_painter.setBrush(QBrush(colours::withAlpha(colour, fillAlpha), fill));
    m_painter.drawPath(path);
    m_painter.setBrush(Qt::NoBrush);
    if (std::max(bounds.width(), bounds.height()) < leastTitledSize)
        return;
    const Point top = std::ranges::min(outlines.front(), {}, [&](Point corner) { return place(corner).y(); });
    QRectF label = QRectF(m_painter.fontMetrics().boundingRect(title)).adjusted(-3, 0, 3, 0);
    label.moveCenter(place(top) - QPointF(0, label.height() / 2 + 2));
    m_painter.fillRect(label, titleBackdrop);
    m_painter.drawText(label, Qt::AlignCenter, title);
}

void SlidePainter::paintRegions(const SlideResults& results) {
    if (results.regions && m_options.showMarks)
        for (const DamagedRegion& region : *results.regions)
            paintRegion(region.area.outlines, inWords(region.kind), colours::damaged, Qt::NoBrush);
    for (const ExcludedRegion& region : results.slide->excluded)
        paintRegion({&region.outline, 1}, qt(region.name), colours::excluded, Qt::BDiagPattern);
}

void SlidePainter::paintGroup(const SlideResults& results, std::span<const std::size_t> group) {
    constexpr int tintAlpha = 70;
    if (group.empty())
        return;
    const auto side = static_cast<float>(results.slide->grid->pitchPx() * m_zoom);
    DepthCanvas canvas(m_area.size().toSize());
    const QRgb tint = qPremultiply(colours::withAlpha(colours::selected, tintAlpha).rgba());
    for (const std::size_t spot : group)
        if (const QPointF centre = place((*results.table)[spot].centre()); m_area.contains(centre))
            canvas.square({static_cast<float>(centre.x()), static_cast<float>(centre.y())}, side, tint);
    m_painter.drawImage(m_area, canvas.image());
}

void SlidePainter::paintSelection(const Spot& spot, double pitchPx) {
    constexpr double leastRadiusPx = 7.0;
    constexpr double radiusShare = 0.72; // Of the pitch.
    constexpr int rimPenPx = 5;
    constexpr int ringPenPx = 2;
    const double radius = std::max(leastRadiusPx, radiusShare * pitchPx * m_zoom);
    if (std::isnan(spot.xPx + spot.yPx))
        return;
    m_painter.setBrush(Qt::NoBrush);
    // The dark rim keeps it visible on the rainbow, which has its colour.
    for (const QPen& pen : {QPen(Qt::black, rimPenPx), QPen(colours::selected, ringPenPx)}) {
        m_painter.setPen(pen);
        m_painter.drawEllipse(place(spot.centre()), radius, radius);
    }
}

} // namespace spotcheck
