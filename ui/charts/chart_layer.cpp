#include "ui/charts/chart_layer.h"

#include "ui/charts/depth_canvas.h"

namespace spotcheck {

void ChartLayer::draw(QCPPainter* painter) {
    constexpr int legendGapPx = 8;
    const Chart& chart = m_view.chart();
    painter->setFont(m_view.font());
    if (!chart.excuse.isEmpty()) {
        painter->setPen(Qt::gray);
        painter->drawText(clipRect(), Qt::AlignCenter | Qt::TextWordWrap, chart.excuse);
    }
    if (!chart.dots.empty())
        drawDots(*painter);
    drawSelection(*painter);
    drawMarkers(*painter);
    drawNames(*painter);
    if (chart.legendAt == Qt::AlignRight) {
        QRectF beside = clipRect();
        beside.moveLeft(beside.right() + legendGapPx);
        beside.setRight(mParentPlot->viewport().right());
        painter->setClipping(false);
        painter->setPen(m_ink.text);
        paintLegend(*painter, chart.legend, beside);
    }
}

double ChartLayer::markSize() const {
    constexpr double usualFontPt = 9;
    return figureScale ? m_view.font().pointSizeF() / usualFontPt : 1;
}

QImage ChartLayer::stamp(const QTransform& toImage, double scale) const {
    constexpr std::size_t manyDots = 1000;
    constexpr std::size_t veryManyDots = 50'000;
    constexpr double smallRadiusPx = 0.7;
    constexpr double mediumRadiusPx = 1.4;
    constexpr double largeRadiusPx = 2.2;
    constexpr double prominentExtraPx = 1.2;
    const Chart& chart = m_view.chart();
    DepthCanvas canvas(mParentPlot->size() * scale);
    const double radiusPx = chart.dots.size() > veryManyDots ? smallRadiusPx
                            : chart.dots.size() > manyDots   ? mediumRadiusPx
                                                             : largeRadiusPx;
    const auto radius = static_cast<float>(scale * markSize() * radiusPx);
    const auto prominentRadius = static_cast<float>(scale * markSize() * (radiusPx + prominentExtraPx));
    for (const Chart::Dot& dot : chart.dots) {
        const DepthCanvas::Vertex centre{static_cast<float>(toImage.m11() * dot.x + toImage.dx()),
                                         static_cast<float>(toImage.m22() * dot.y + toImage.dy()),
                                         dot.prominent ? 0.0F : 1.0F};
        if (chart.tileSize)
            canvas.square(centre, static_cast<float>(std::abs(toImage.m11()) * chart.tileSize->x),
                          dot.colour);
        else
            canvas.point(centre, dot.prominent ? prominentRadius : radius, dot.colour);
    }
    return canvas.image();
}

void ChartLayer::drawDots(QPainter& painter) {
    const double scale = figureScale.value_or(painter.device()->devicePixelRatioF());
    const QTransform toImage = m_view.toPixels() * QTransform::fromScale(scale, scale);
    if (dots.size() != mParentPlot->size() * scale || m_drawnAs != toImage)
        dots = stamp(toImage, scale);
    m_drawnAs = toImage;
    // SVG has no clipping, so only the part inside the axes is given.
    const QRectF area = clipRect();
    painter.drawImage(
        area, figureScale ? dots.copy(QRectF(area.topLeft() * scale, area.size() * scale).toRect()) : dots,
        QRectF(figureScale ? QPointF() : area.topLeft() * scale, area.size() * scale));
}

void ChartLayer::drawSelection(QPainter& painter) const {
    constexpr int ringRadiusPx = 7;
    constexpr int squareSidePx = 5;
    constexpr int squareAlpha = 150;
    const QTransform toPixels = m_view.toPixels();
    painter.setPen(QPen(m_ink.text, 2));
    for (const Chart::Dot& dot : m_view.chart().dots)
        if (dot.spot == spot) {
            painter.drawEllipse(toPixels.map(QPointF(dot.x, dot.y)), ringRadiusPx, ringRadiusPx);
        } else if (std::ranges::binary_search(group, dot.spot)) {
            const QPoint centre = toPixels.map(QPointF(dot.x, dot.y)).toPoint();
            const QPoint corner = centre - QPoint(squareSidePx / 2, squareSidePx / 2);
            painter.fillRect(QRect(corner, QSize(squareSidePx, squareSidePx)),
                             colours::withAlpha(colours::selected, squareAlpha));
        }
}

void ChartLayer::drawMarkers(QPainter& painter) const {
    constexpr double radiusPx = 4.5;
    constexpr double rimPenPx = 0.6;
    constexpr int rimAlpha = 150;
    const QTransform toPixels = m_view.toPixels();
    const double radius = radiusPx * markSize();
    for (const Chart::Marker& marker : m_view.chart().markers) {
        const QPointF centre = toPixels.map(QPointF(marker.place.x, marker.place.y));
        if (!clipRect().contains(centre.toPoint()))
            continue;
        painter.setPen(QPen(colours::withAlpha(m_ink.text, rimAlpha), rimPenPx));
        painter.setBrush(marker.colour);
        painter.drawEllipse(centre, radius, radius);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(m_ink.text, 2));
        if (marker.tag == markedTag)
            painter.drawEllipse(centre, 2 * radius, 2 * radius);
    }
}

void ChartLayer::drawNames(QPainter& painter) {
    const Chart& chart = m_view.chart();
    if (chart.spotNames.empty() && chart.markers.empty())
        return;
    const auto placeOf = [toPixels = m_view.toPixels()](const Chart::Dot& dot) {
        return toPixels.map(QPointF(dot.x, dot.y));
    };
    unplacedNames.clear();
    std::vector<PointLabel> labels;
    for (const auto& [own, name] : chart.spotNames) {
        const auto dot = std::ranges::find(chart.dots, own, &Chart::Dot::spot);
        if (dot != chart.dots.end() && clipRect().contains(placeOf(*dot).toPoint()))
            labels.push_back({name, placeOf(*dot)});
        else
            unplacedNames << name;
    }
    std::vector<QPointF> crowd;
    for (const Chart::Marker& marker : chart.markers) {
        crowd.push_back(m_view.toPixels().map(QPointF(marker.place.x, marker.place.y)));
        if (!marker.label.isEmpty() && clipRect().contains(crowd.back().toPoint()))
            labels.push_back({marker.label, crowd.back()});
    }
    for (const Chart::Dot& dot : chart.dots)
        if (dot.prominent)
            crowd.push_back(placeOf(dot));
    const QRect legend = mParentPlot->legend->visible() ? mParentPlot->legend->outerRect() : QRect();
    unplacedNames << paintLabels(painter, labels, m_ink, clipRect(), legend, crowd);
}

} // namespace spotcheck
