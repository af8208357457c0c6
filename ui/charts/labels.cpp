#include "ui/charts/labels.h"

#include <QPainter>

#include <numbers>
#include <ranges>

namespace spotcheck {

namespace {

constexpr int labelDirections = 16;
constexpr std::array labelDistancesInLines{0.5, 1.1, 1.8, 2.7, 3.8, 5.0, 7.0};
constexpr double mostLegendLetters = 18;

/// The box whose edge is `distance` from the point.
QRectF boxBeside(QPointF point, QSizeF size, double angleRad, double distance) {
    const QPointF direction(std::cos(angleRad), -std::sin(angleRad));
    const QPointF onSquare = direction / std::max(std::abs(direction.x()), std::abs(direction.y()));
    QRectF box({}, size);
    box.moveCenter(point + distance * direction +
                   QPointF(onSquare.x() * size.width(), onSquare.y() * size.height()) / 2);
    return box;
}

QLineF leaderTo(const QRectF& box, QPointF point) {
    return {point,
            {std::clamp(point.x(), box.left(), box.right()), std::clamp(point.y(), box.top(), box.bottom())}};
}

bool passesThrough(const QLineF& line, const QRectF& box) {
    const std::array diagonals{QLineF(box.topLeft(), box.bottomRight()),
                               QLineF(box.bottomLeft(), box.topRight())};
    return std::ranges::any_of(
        diagonals, [&](const QLineF& own) { return line.intersects(own) == QLineF::BoundedIntersection; });
}

} // namespace

std::vector<QRectF> placeLabels(std::span<const PointLabel> labels, const QFontMetricsF& metrics,
                                const QRectF& area, const QRectF& taken, std::span<const QPointF> crowd) {
    constexpr double costOfCoveredPoint = 0.7; // In lines of distance, as is the next.
    constexpr double costOfCrossing = 4;
    constexpr std::size_t mostOfCrowd = 300; // Among more, no place is clear.
    crowd = crowd.first(std::min(crowd.size(), mostOfCrowd));
    std::vector<QRectF> boxes;
    for (const auto& [text, point] : labels) {
        const QSizeF size(metrics.horizontalAdvance(text) + 3, metrics.height());
        QRectF best;
        double leastCost = std::numeric_limits<double>::infinity();
        for (const auto [lines, step] :
             std::views::cartesian_product(labelDistancesInLines, std::views::iota(0, labelDirections))) {
            const QRectF box = boxBeside(point, size, 2 * std::numbers::pi * step / labelDirections,
                                         lines * metrics.height());
            const auto isCovered = [&](const PointLabel& other) {
                return box.adjusted(-2, -2, 2, 2).contains(other.point);
            };
            if (lines >= leastCost || !area.contains(box) || box.intersects(taken) ||
                std::ranges::any_of(labels, isCovered) ||
                std::ranges::any_of(boxes, [&](const QRectF& other) { return box.intersects(other); }))
                continue;
            double cost = lines + costOfCoveredPoint * std::ranges::count_if(crowd, [&](QPointF other) {
                                      return box.contains(other);
                                  });
            for (const auto& [other, label] : std::views::zip(boxes, labels))
                if (!other.isEmpty() && (passesThrough(leaderTo(box, point), other) ||
                                         passesThrough(leaderTo(other, label.point), box)))
                    cost += costOfCrossing;
            if (cost < leastCost) {
                leastCost = cost;
                best = box;
            }
        }
        boxes.push_back(best);
    }
    return boxes;
}

QStringList paintLabels(QPainter& painter, std::span<const PointLabel> labels, const colours::Ink& ink,
                        const QRectF& area, const QRectF& taken, std::span<const QPointF> crowd) {
    constexpr int backdropAlpha = 170;
    constexpr double leaderPenPx = 0.6;
    const std::vector<QRectF> boxes = placeLabels(labels, QFontMetricsF(painter.font()), area, taken, crowd);
    QStringList unplaced;
    for (const auto& [label, box] : std::views::zip(labels, boxes)) {
        if (box.isEmpty()) {
            unplaced << label.text;
            continue;
        }
        painter.fillRect(box, colours::withAlpha(ink.ground, backdropAlpha));
        painter.setPen(QPen(ink.text, leaderPenPx));
        painter.drawLine(leaderTo(box, label.point));
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, label.text);
    }
    return unplaced;
}

double widthOf(const Legend& legend, const QFontMetricsF& metrics) {
    double widest = 0;
    for (const auto& [name, colour] : legend)
        widest = std::max(widest, metrics.horizontalAdvance(name));
    return std::min(widest, mostLegendLetters * metrics.averageCharWidth()) + metrics.height() + 2;
}

double paintLegend(QPainter& painter, const Legend& legend, const QRectF& area) {
    constexpr double swatchInLines = 0.7;
    constexpr double swatchDropInLines = 0.15;
    const QFontMetricsF metrics(painter.font());
    const double line = metrics.height();
    double top = area.top();
    for (const auto& entry : legend) {
        if (top + line > area.bottom())
            break;
        const bool isCutOff = top + 2 * line > area.bottom() && &entry != &legend.back();
        const QRectF words(area.left() + line, top, area.width() - line, line);
        const QRectF swatch(area.left(), top + swatchDropInLines * line, swatchInLines * line,
                            swatchInLines * line);
        if (!isCutOff)
            painter.fillRect(swatch, entry.second);
        painter.drawText(words, Qt::AlignVCenter | Qt::TextDontClip,
                         isCutOff ? "…" : metrics.elidedText(entry.first, Qt::ElideMiddle, words.width()));
        top += line;
    }
    return top;
}

} // namespace spotcheck
