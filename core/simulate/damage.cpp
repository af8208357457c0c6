#include "core/simulate/damage.h"

#include "core/base/statistics.h"

#include <numbers>

namespace spotcheck {
namespace {

constexpr double visibleInNoiseSds = 10; // The peak of a spot that shows.

double distanceToSegment(Point pixel, Point from, Point to) {
    const Point offset = pixel - from, along = to - from;
    const double share =
        std::clamp((offset.x * along.x + offset.y * along.y) / square(along.length()), 0.0, 1.0);
    return (offset - share * along).length();
}

class Damager {
public:
    Damager(Canvas& canvas, std::vector<PlantedSpot>& spots, Shape block, const SlideStyle& style,
            Random& random)
        : m_canvas(canvas), m_spots(spots), m_block(block), m_pitchPx(style.pitchPx), m_random(random),
          m_noise(std::sqrt(square(style.readNoiseCounts) +
                            style.countsPerPhoton * style.backgroundCounts[Channel::First])) {}

    [[nodiscard]] std::size_t hitCount() const { return m_hitCount; }

    void damage(std::size_t index) {
        constexpr std::size_t kindsOfDirt = 3, allKinds = 5;
        if (m_spots[index].damage != Damage::None)
            return;
        // Only a spot that shows can lose a part, or run into its neighbour.
        const bool shows = peakOf(index) > visibleInNoiseSds * m_noise;
        const std::size_t kind = m_random.below(shows ? allKinds : kindsOfDirt);
        if (kind == 0)
            dust(index);
        else if (kind == 1)
            scratch(index);
        else if (kind == 2)
            smear(index);
        else if (kind == 3)
            removePart(index);
        else
            bleed(index);
    }

private:
    [[nodiscard]] double peakOf(std::size_t index) const {
        return std::ranges::max(m_spots[index].counts.values);
    }

    void mark(std::size_t index, Damage damage) {
        m_hitCount += m_spots[index].damage == Damage::None ? 1 : 0;
        m_spots[index].damage = damage;
    }

    Point direction() {
        const double angle = m_random.uniform(0, 2 * std::numbers::pi);
        return {std::cos(angle), std::sin(angle)};
    }

    Point pointIn(const PlantedSpot& spot, double fromRadii, double toRadii) {
        const Point heading = direction(); // Drawn first: compilers differ in the order of operands.
        return spot.centre + m_random.uniform(fromRadii, toRadii) * spot.radiusPx * heading;
    }

    /// Dirt glows most in one channel, and may in the others.
    PerChannel<double> dirt(double counts) {
        constexpr double chanceOfPureColour = 0.6;
        constexpr double mostPureShare = 0.15, leastMixedShare = 0.3; // Of the glow, in the other channels.
        const bool isPure = m_random.chance(chanceOfPureColour);
        const double otherShare =
            isPure ? m_random.uniform(0, mostPureShare) : m_random.uniform(leastMixedShare, 1);
        const double other = counts * otherShare;
        const Channels& channels = m_canvas.channels();
        PerChannel<double> glow;
        glow.values.fill(other);
        glow[channels[static_cast<std::size_t>(m_random.uniform() * channels.size())]] = counts;
        return glow;
    }

    /// The position so many rows and columns away in the same block, if there is one.
    [[nodiscard]] std::optional<std::size_t> neighbour(std::size_t index, int down, int across) const {
        const auto [row, column] = std::div(static_cast<int>(index % m_block.count()), m_block.columns);
        if (row + down < 0 || row + down >= m_block.rows || column + across < 0 ||
            column + across >= m_block.columns)
            return std::nullopt;
        return index + static_cast<std::size_t>(down * m_block.columns + across);
    }

    void dust(std::size_t index) {
        constexpr std::size_t mostSpecks = 3;
        constexpr double nearestRadii = 0.1, furthestRadii = 1.0;   // From the spot's centre.
        constexpr double smallestRadii = 0.12, largestRadii = 0.35; // A speck's radius, over the spot's.
        constexpr double leastRadiusPx = 0.8;
        constexpr double leastLogGlow = 0.7, mostLogGlow = 3.0; // log(the speck's counts / the spot's)
        constexpr double softnessPx = 0.4;
        const PlantedSpot& spot = m_spots[index];
        for (std::size_t specks = 1 + m_random.below(mostSpecks); specks > 0; --specks) {
            const Point centre = pointIn(spot, nearestRadii, furthestRadii);
            const double radius =
                std::max(leastRadiusPx, m_random.uniform(smallestRadii, largestRadii) * spot.radiusPx);
            const double peak = std::max(peakOf(index), visibleInNoiseSds * m_noise);
            const double counts = peak * std::exp(m_random.uniform(leastLogGlow, mostLogGlow));
            m_canvas.add({centre, radius + 1}, dirt(counts), [&](Point pixel) {
                return softEdge(radius - (pixel - centre).length(), softnessPx);
            });
        }
        mark(index, Damage::Dust);
    }

    /// A bright line through this spot and any others in its way.
    void scratch(std::size_t index) {
        constexpr double leastReachPitches = 0.5, mostReachPitches = 1.8;
        constexpr double leastHalfWidthPx = 0.6, halfWidthPitches = 0.05;
        constexpr double leastPeakInNoiseSds = 8;
        constexpr double leastGlow = 1.2, mostGlow = 4; // Times the brightest spot in its way.
        constexpr double softnessPx = 0.35;
        const Point middle = pointIn(m_spots[index], 0, 0.5);
        const double reach = m_random.uniform(leastReachPitches, mostReachPitches) * m_pitchPx;
        const double halfWidth = std::max(leastHalfWidthPx, halfWidthPitches * m_pitchPx);
        const Point along = reach * direction(), from = middle - along, to = middle + along;
        double brightest = leastPeakInNoiseSds * m_noise;
        for (int down = -2; down <= 2; ++down)
            for (int across = -2; across <= 2; ++across)
                if (const auto other = neighbour(index, down, across);
                    other && distanceToSegment(m_spots[*other].centre, from, to) <
                                 m_spots[*other].radiusPx + halfWidth + 1) {
                    brightest = std::max(brightest, peakOf(*other));
                    mark(*other, Damage::Scratch);
                }
        const double counts = brightest * m_random.uniform(leastGlow, mostGlow);
        m_canvas.add({middle, reach + halfWidth + 1}, dirt(counts), [&](Point pixel) {
            return softEdge(halfWidth - distanceToSegment(pixel, from, to), softnessPx);
        });
    }

    /// A streak of dye that starts on the spot and reaches the edge of its cell.
    void smear(std::size_t index) {
        constexpr double reachPitches = 0.45;
        constexpr double leastHalfWidthPitches = 0.1, mostHalfWidthPitches = 0.17;
        constexpr double leastStrength = 0.7, mostStrength = 2.0; // Times the spot's counts.
        constexpr double chanceOfOwnDye = 0.4;
        constexpr double softnessShare = 0.3; // Of the half width.
        const PlantedSpot& spot = m_spots[index];
        const Point heading = direction();
        const Point from = spot.centre + 0.5 * spot.radiusPx * heading;
        const Point to = spot.centre + reachPitches * m_pitchPx * heading;
        const double halfWidth = m_random.uniform(leastHalfWidthPitches, mostHalfWidthPitches) * m_pitchPx;
        const double strength = m_random.uniform(leastStrength, mostStrength);
        const bool ownDye = peakOf(index) > visibleInNoiseSds * m_noise && m_random.chance(chanceOfOwnDye);
        PerChannel<double> counts = spot.counts;
        for (double& own : counts.values)
            own *= strength;
        if (!ownDye)
            counts = dirt(strength * std::max(peakOf(index), visibleInNoiseSds * m_noise));
        m_canvas.add({spot.centre, m_pitchPx}, counts, [&](Point pixel) {
            return softEdge(halfWidth - distanceToSegment(pixel, from, to), softnessShare * halfWidth);
        });
        mark(index, Damage::Smear);
    }

    /// Wipes a band through the spot, or everything on one side of a line.
    void removePart(std::size_t index) {
        constexpr double chanceOfBand = 0.4;
        constexpr double leastOffsetRadii = -0.15,
                         mostOffsetRadii = 0.25; // From the spot's centre.
        constexpr double bandHalfWidthRadii = 0.3;
        constexpr double reachPitches = 0.55;
        constexpr double softnessPx = 0.35;
        const PlantedSpot& spot = m_spots[index];
        const Point normal = direction();
        const bool band = m_random.chance(chanceOfBand);
        const double offset = m_random.uniform(leastOffsetRadii, mostOffsetRadii) * spot.radiusPx;
        m_canvas.wipe({spot.centre, reachPitches * m_pitchPx}, [&](Point pixel) {
            const double beyond =
                (pixel.x - spot.centre.x) * normal.x + (pixel.y - spot.centre.y) * normal.y - offset;
            const double depthPx = band ? bandHalfWidthRadii * spot.radiusPx - std::abs(beyond) : beyond;
            return softEdge(depthPx, softnessPx);
        });
        mark(index, Damage::MissingPart);
    }

    /// Two spots fuse.
    void bleed(std::size_t index) {
        constexpr double shareOfEach = 0.45; // Of the two spots' counts, in the bridge between them.
        constexpr double leastHalfWidthRadii = 0.8, mostHalfWidthRadii = 1.15;
        constexpr double softnessPx = 0.5;
        constexpr double reachPitches = 1.2;
        constexpr double wipedShare = 0.7; // Of what lay under the bridge.
        const int sign = m_random.chance(0.5) ? 1 : -1;
        const auto other = m_random.chance(0.5) ? neighbour(index, sign, 0) : neighbour(index, 0, sign);
        if (!other)
            return;
        const PlantedSpot &first = m_spots[index], &second = m_spots[*other];
        PerChannel<double> mixed;
        for (const Channel channel : m_canvas.channels())
            mixed[channel] = shareOfEach * (first.counts[channel] + second.counts[channel]);
        const double halfWidth = m_random.uniform(leastHalfWidthRadii, mostHalfWidthRadii) * first.radiusPx;
        const auto shape = [&](Point pixel) {
            return softEdge(halfWidth - distanceToSegment(pixel, first.centre, second.centre), softnessPx);
        };
        const Disc both{0.5 * (first.centre + second.centre), reachPitches * m_pitchPx};
        m_canvas.wipe(both, [&](Point pixel) { return wipedShare * shape(pixel); });
        m_canvas.add(both, mixed, shape);
        mark(index, Damage::Bleeding);
        mark(*other, Damage::Bleeding);
    }

    Canvas& m_canvas;
    std::vector<PlantedSpot>& m_spots;
    Shape m_block;
    double m_pitchPx;
    Random& m_random;
    double m_noise; // Of a background pixel, in counts.
    std::size_t m_hitCount = 0;
};

} // namespace

void damageSlide(Canvas& canvas, std::vector<PlantedSpot>& spots, Shape block, const SlideStyle& style,
                 Random& random) {
    Damager damager(canvas, spots, block, style, random);
    while (static_cast<double>(damager.hitCount()) < std::min(style.damagedShare, 1.0) * spots.size())
        damager.damage(random.below(spots.size()));
}

void soilSlide(Canvas& canvas, const SlideStyle& style, Random& random) {
    constexpr double leastCounts = 1000, mostCounts = 30000;
    constexpr double leastScratchHalfWidthPx = 0.8, scratchHalfWidthPitches = 0.08;
    constexpr double scratchRoughnessPx = 0.1;
    constexpr double bottomHalfWidthPitches = 0.7, leftHalfWidthPitches = 0.4; // Of the bright edges.
    constexpr double edgeRoughnessPitches = 0.3;
    const Point size{1.0 * canvas.bounds().width, 1.0 * canvas.bounds().height};
    const auto streak = [&](Point from, Point to, double halfWidth, double roughness) {
        PerChannel<double> counts;
        for (const Channel channel : canvas.channels())
            counts[channel] = random.uniform(leastCounts, mostCounts);
        const int dabs = roundToInt((to - from).length() / halfWidth);
        for (int i = 0; i < dabs; ++i) {
            const Point centre =
                from + (1.0 * i / dabs) * (to - from) + roughness * Point{random.normal(), random.normal()};
            canvas.add({centre, halfWidth + 1}, counts,
                       [&](Point pixel) { return softEdge(halfWidth - (pixel - centre).length(), 0.5); });
        }
    };
    const auto anywhere = [&] { return Point{random.uniform(0, size.x), random.uniform(0, size.y)}; };
    for (int i = 0; i < style.longScratches; ++i) {
        const Point to = anywhere();
        streak(anywhere(), to, std::max(leastScratchHalfWidthPx, scratchHalfWidthPitches * style.pitchPx),
               scratchRoughnessPx);
    }
    if (style.brightEdges) {
        streak({0, size.y}, size, bottomHalfWidthPitches * style.pitchPx,
               edgeRoughnessPitches * style.pitchPx);
        streak({}, {0, size.y}, leftHalfWidthPitches * style.pitchPx, edgeRoughnessPitches * style.pitchPx);
    }
}

} // namespace spotcheck
