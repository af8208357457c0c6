#include "ui/plan/design_graph.h"

#include "ui/common/wording.h"

#include <QPainter>
#include <QPainterPath>

#include <map>

namespace spotcheck {
namespace {

/// `bow` is how far its middle stands off the straight line, in pixels.
void drawArrow(QPainter& painter, QPointF from, QPointF to, double bow, double nodeRadius,
               const QColor& colour) {
    constexpr double penPx = 1.6;
    constexpr double leastShareBeforeHead = 0.6;
    constexpr int headToNodePx = 22;
    const QPolygonF arrowhead({{5, 0}, {-6, 4.5}, {-6, -4.5}});
    QPainterPath path(from);
    if (from == to) {
        const double reach = 3 * nodeRadius + std::abs(bow);
        path.cubicTo(from + QPointF(-reach, -reach), from + QPointF(reach, -reach), to);
    } else {
        const QLineF normal = QLineF(from, to).normalVector().unitVector();
        path.quadTo((from + to) / 2 + 2 * bow * QPointF(normal.dx(), normal.dy()), to);
    }
    painter.strokePath(path, QPen(colour, penPx));
    const double lengthBeforeHead =
        std::max(leastShareBeforeHead * path.length(), path.length() - nodeRadius - headToNodePx);
    const double share = path.percentAtLength(lengthBeforeHead);
    painter.save();
    painter.translate(path.pointAtPercent(share));
    painter.rotate(-path.angleAtPercent(share));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(arrowhead);
    painter.restore();
}

} // namespace

DesignGraph::DesignGraph() {
    setObjectName("designGraph");
    setAccessibleName(tr("The design as a graph"));
    setMinimumSize(380, 340);
}

void DesignGraph::setDesign(const PlannedDesign& design, const PlanOptions& options) {
    m_design = design;
    m_options = options;
    update();
}

Drawing DesignGraph::drawing() {
    return fittedDrawing(size(), [this](QPainter& painter, double) { draw(painter, {}); });
}

void DesignGraph::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    draw(painter, colours::Ink::of(palette()));
}

void DesignGraph::draw(QPainter& painter, const colours::Ink& ink) const {
    constexpr int captionRoomPx = 24;
    constexpr int captionMarginPx = 6;
    constexpr int centreRisePx = 8;
    constexpr int ringMarginPx = 44;
    constexpr double mostNodeRadiusPx = 20.0;
    constexpr double nodeRadiusFactor = 2.6; // At pi, neighbours would about touch.
    constexpr double mostBowStepPx = 16.0;
    constexpr int nodeAlpha = 70;
    painter.fillRect(rect(), ink.ground);
    if (m_design.channels.empty())
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    const int count = m_options.conditions;
    const double ring = std::min(width(), height() - captionRoomPx) / 2.0 - ringMarginPx;
    const double radius = std::min(mostNodeRadiusPx, nodeRadiusFactor * ring / count);
    const auto placeOf = [&](int condition) {
        const QPointF centre(width() / 2.0, height() / 2.0 - centreRisePx);
        return condition == count
                   ? centre
                   : QLineF::fromPolar(ring, 180 - 360.0 * condition / count).translated(centre).p2();
    };
    struct Arrow {
        int from, to, array;
    };
    std::map<std::pair<int, int>, std::vector<Arrow>> between;
    for (int channel = 1; channel < std::ssize(m_design.channels); ++channel)
        if (const int from = m_design.channels[channel - 1].condition,
            to = m_design.channels[channel].condition;
            channel % m_options.dyes != 0)
            between[std::minmax(from, to)].push_back({from, to, channel / m_options.dyes});
    for (const auto& [ends, arrows] : between) {
        const double bowStep = std::min(mostBowStepPx, ring / std::ssize(arrows));
        for (double place = (1.0 - std::ssize(arrows)) / 2; const auto [from, to, array] : arrows) {
            const int direction = from < to ? 1 : -1;
            const QColor colour = m_options.dyes > 2 ? colours::ofSeries(array) : colours::unchanged;
            drawArrow(painter, placeOf(from), placeOf(to), direction * place * bowStep, radius, colour);
            ++place;
        }
    }
    painter.setPen(ink.text);
    for (int condition = 0; condition <= count; ++condition)
        if (std::ranges::count(m_design.channels, condition, &Aliquot::condition) > 0) {
            const QRectF node(placeOf(condition) - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
            painter.setBrush(ink.ground); // Hides the arrows' ends.
            painter.drawEllipse(node);
            painter.setBrush(condition == count ? ink.grid()
                                                : colours::withAlpha(colours::selected, nodeAlpha));
            painter.drawEllipse(node);
            painter.drawText(node, Qt::AlignCenter | Qt::TextDontClip,
                             condition == count ? tr("Ref.") : qt(conditionName(condition, m_options)));
        }
    painter.drawText(rect().adjusted(0, 0, 0, -captionMarginPx), Qt::AlignBottom | Qt::AlignHCenter,
                     m_options.dyes > 2 ? tr("Each colour is an array, running through its dyes in order")
                                        : tr("Each arrow is an array, from Cy3 to Cy5"));
}

} // namespace spotcheck
