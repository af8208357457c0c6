#include "core/grid/registration.h"

#include "core/base/parallel.h"
#include "core/grid/correlogram.h"
#include "core/grid/levels.h"

namespace spotcheck {
namespace {

constexpr int reach = 24;
constexpr double leastAlike = 0.6; // The correlation of two images that show one pattern of spots.

/// Channels with patterns of their own, as IgG and IgM have, match by chance at every whole pitch. They tell
/// the offset only within a pitch, so it is the nearest peak that is not much lower than the highest.
Point nearestPeak(const Correlogram& correlogram, Point highest) {
    constexpr double leastShare = 0.5;
    constexpr std::array sides{Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}};
    Point nearest = highest;
    for (int y = -reach; y <= reach; ++y)
        for (int x = -reach; x <= reach; ++x) {
            const Point lag{1.0 * x, 1.0 * y};
            const double height = correlogram.at(lag);
            if (lag.length() >= nearest.length() || height < leastShare * correlogram.at(highest))
                continue;
            if (std::ranges::all_of(sides, [&](Point side) { return correlogram.at(lag + side) <= height; }))
                nearest = lag;
        }
    return nearest;
}

} // namespace

Point findOffsetPx(const Brightness& reference, const Brightness& other) {
    const Correlogram correlogram(reference, other);
    // A whole pitch away the spots match nearly as well, and on a counterstain just as well, so a peak
    // that is further off must be clearly higher.
    const auto merit = [&](Point lag) { return correlogram.at(lag) * (1 - 0.01 * lag.length()); };
    Point best;
    for (int y = -reach; y <= reach; ++y)
        for (int x = -reach; x <= reach; ++x)
            if (const Point lag{1.0 * x, 1.0 * y}; merit(lag) > merit(best))
                best = lag;
    if (correlogram.at(best) < 0.15)
        return {};
    if (correlogram.at(best) < leastAlike)
        best = nearestPeak(correlogram, best);
    // The peak is symmetric, so its middle is where the values a pixel to either side are equal.
    for (int pass = 0; pass < 12; ++pass)
        for (const Point axis : {Point{1, 0}, Point{0, 1}}) {
            const double before = correlogram.at(best - axis), after = correlogram.at(best + axis);
            const double curvature = 2 * correlogram.at(best) - before - after;
            if (curvature > 0)
                best = best + std::clamp((after - before) / (2 * curvature), -0.5, 0.5) * axis;
        }
    return best;
}

void prepareScan(Scan& scan, std::optional<Polarity> polarity, std::string_view name, Notes& notes) {
    const bool dark = (polarity ? *polarity : polarityOf(scan)) == Polarity::Dark;
    if (dark && !polarity)
        notes.emplace_back("{0} has dark spots on a light ground, so its counts are measured down from white",
                           name);
    parallelFor(scan.channels.size(), [&](std::size_t index) {
        ChannelImage& plane = scan.images[scan.channels[index]];
        if (dark) {
            const float brightest =
                std::visit([](const auto& p) -> float { return std::ranges::max(p); }, plane.image.pixels());
            plane.image.invert(plane.fullScale <= 65535 ? plane.fullScale : brightest);
        }
        plane.saturation = findSaturation(plane);
    });

    const auto bringIntoRegister = [&](const Brightness& reference, Image& image) {
        const Point offset = findOffsetPx(reference, Brightness({&image}));
        image.shift(roundToInt(offset.x), roundToInt(offset.y));
        if (offset.length() >= 1)
            notes.emplace_back("{0}: channels {1} px apart were brought into register", name,
                               offset.length());
        return offset - Point{1.0 * roundToInt(offset.x), 1.0 * roundToInt(offset.y)};
    };
    constexpr double errorPx = 0.08; // Of the estimate.
    const Channel first = scan.channels.front();
    for (const Channel channel : scan.channels)
        if (channel != first) {
            const Point left =
                bringIntoRegister(Brightness({&scan.images[first].image}), scan.images[channel].image);
            scan.images[channel].remainderPx = left.length() < errorPx ? Point{} : left;
        }
    if (scan.hasCounterstain())
        bringIntoRegister(Brightness::ofChannels(scan), scan.counterstain.image);
}

} // namespace spotcheck
