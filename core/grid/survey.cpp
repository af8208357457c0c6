#include "core/grid/survey.h"

#include "core/base/parallel.h"
#include "core/base/vectorised.h"

#include <numeric>

namespace spotcheck {
namespace {

constexpr double maxSkew = 0.07; // Four degrees.

/// Two blobs in neighbouring lines of one lattice. None crosses from block to block, whether a gap parts
/// them or only a change of phase.
struct Link {
    double start;  // Along the axis.
    double across; // The other coordinate.
    double weight;
};

std::vector<Link> findLinks(const SpotMap& map, Axis axis, Axis other) {
    constexpr std::size_t enoughBlobs = 60'000;
    constexpr double strictness = 1.4;     // A change of phase of a quarter of a step breaks a link.
    constexpr double mostAsideSteps = 1.5; // The next spots of a staggered line are still within it.
    std::vector<Link> links;
    constexpr Point reach{1.8, 1.8};
    for (std::size_t i = 0; i < map.blobs().size(); i += 1 + map.blobs().size() / enoughBlobs) {
        const Blob& blob = map.blobs()[i];
        if (blob.weight == 0)
            continue;
        double weight = 0;
        map.forEachNear(blob.centre - reach, blob.centre + reach, [&](const Blob& neighbour) {
            const Point offset = neighbour.centre - blob.centre, place = map.stagger().nearestPlace(offset);
            if (place.*axis == 1 && std::abs(place.*other) <= mostAsideSteps)
                weight += neighbour.weight * closeness(strictness * (offset - place));
        });
        if (weight > 0)
            links.push_back(
                {blob.centre.*axis, blob.centre.*other - map.extent().*other / 2, weight * blob.weight});
    }
    return links;
}

/// The weight of the links that span each bin. `skew` follows blocks that are out of line.
std::vector<double> linkProfile(const std::vector<Link>& links, double length, double breadth, double skew) {
    const double lead = 6 + maxSkew * breadth / 2;
    std::vector<double> profile(static_cast<std::size_t>(length + 2 * lead) * binsPerStep + 1);
    for (const Link& link : links) {
        const auto first = static_cast<std::size_t>(
            std::clamp(link.start + skew * link.across + lead, 0.0, length + lead) * binsPerStep);
        profile[first] += link.weight;
        profile[first + binsPerStep] -= link.weight;
    }
    std::partial_sum(profile.begin(), profile.end(), profile.begin());
    return profile;
}

double sharpness(const std::vector<double>& profile) {
    return std::inner_product(profile.begin(), profile.end(), profile.begin(), 0.0);
}

AxisSurvey surveyAxis(const SpotMap& map, Axis axis) {
    constexpr double leastGain = 1.002;
    constexpr double chanceGainTimesLinks = 20;
    const Axis other = axis == &Point::x ? &Point::y : &Point::x;
    const std::vector<Link> links = vectorised<findLinks>(map, axis, other);
    const double length = map.extent().*axis, breadth = map.extent().*other;
    AxisSurvey best{0.0, linkProfile(links, length, breadth, 0.0)};
    // The gaps are sharpest when seen end on. With few links, some skew is sharper by chance.
    double needed = (leastGain + chanceGainTimesLinks / (links.size() + 1.0)) * sharpness(best.links);
    for (int halfSteps = 1; halfSteps < 2 * maxSkew * breadth; ++halfSteps)
        for (const int sign : {1, -1}) {
            const double skew = sign * halfSteps / (2 * breadth);
            if (auto profile = linkProfile(links, length, breadth, skew); sharpness(profile) > needed) {
                needed = sharpness(profile);
                best = {skew, std::move(profile)};
            }
        }
    return best;
}

} // namespace

Survey::Survey(const SpotMap& map) {
    parallelFor(2, [&](std::size_t i) {
        (i == 0 ? across : down) = surveyAxis(map, i == 0 ? &Point::x : &Point::y);
    });
    const Point middle = 0.5 * map.extent();
    fromLinedUp =
        Lattice{{-across.skew * middle.y, -down.skew * middle.x}, {1, down.skew}, {across.skew, 1}}.inverse();
}

} // namespace spotcheck
