#include "ui/charts/chart.h"

#include "ui/common/colours.h"

#include <array>

namespace spotcheck {

QColor Chart::ColourScale::colourAt(double share) const {
    // Both rise or fall steadily in lightness, and need no telling of red from green.
    static const std::array<QColor, 5> twoWays{colours::down.darker(150), colours::down.lighter(150),
                                               QColor(236, 236, 236), QColor(245, 150, 80),
                                               colours::up.darker(130)};
    static const std::array<QColor, 5> oneWay{QColor(40, 20, 90), QColor(50, 90, 145), QColor(35, 150, 140),
                                              QColor(110, 200, 95), QColor(250, 230, 50)};
    const auto& stops = diverging ? twoWays : oneWay;
    const double place = 4 * std::clamp(share, 0.0, 1.0);
    const int stop = std::min(3, static_cast<int>(place));
    const auto mix = [&](int (QColor::*part)() const noexcept) {
        return roundToInt(std::lerp((stops[stop].*part)(), (stops[stop + 1].*part)(), place - stop));
    };
    return {mix(&QColor::red), mix(&QColor::green), mix(&QColor::blue)};
}

void Chart::addCurve(const QString& name, const QPen& pen, const Curve& curve, int tag) {
    Line& line = lines.emplace_back(Line{name, pen, {}, tag});
    for (std::size_t i = 0; i < curve.x.size(); ++i)
        line.points.push_back({curve.x[i], curve.y[i]});
}

Chart::Range Chart::extent(double Point::* along) const {
    constexpr double usualMarginShare = 0.03;
    constexpr double labelledMarginShare = 0.07;
    const Axis& axis = along == &Point::x ? x : y;
    if (axis.range)
        return *axis.range;
    double low = std::numeric_limits<double>::max(), high = -low;
    const auto include = [&](Point point) {
        low = point.*along < low ? point.*along : low;
        high = point.*along > high ? point.*along : high;
    };
    for (const Dot& dot : dots)
        include({dot.x, dot.y});
    for (const Marker& marker : markers)
        include(marker.place);
    for (const Line& line : lines)
        std::ranges::for_each(line.points, include);
    for (const Box& box : boxes) {
        include({box.x - 0.5, box.summary.lowWhisker});
        include({box.x + 0.5, box.summary.highWhisker});
    }
    for (const Bar& bar : bars) {
        include({0, bar.end.y - 0.5});
        include({bar.end.x, bar.end.y + 0.5});
    }
    if (low > high)
        return {0, 1};
    if (axis.symmetric) {
        high = std::max({high, -low, 1.0});
        low = -high;
    }
    const double marginShare = markers.empty() && spotNames.empty() ? usualMarginShare : labelledMarginShare;
    const double halfTile = tileSize.value_or(Point()).*along / 2;
    const double margin = high > low ? marginShare * (high - low) + halfTile : 0.5;
    return {low - margin, high + margin};
}

} // namespace spotcheck
