#include "core/simulate/damage.h"

#include "core/base/statistics.h"

#include <numbers>

namespace spotcheck {
namespace {

double distanceToSegment(Point pixel, Point from, Point to) {
    const Point d = pixel - from, along = to - from;
    const double share = std::clamp((d.x * along.x + d.y * along.y) / square(along.length()), 0.0, 1.0);
    return (d - share * along).length();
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
        if (m_spots[index].damage != Damage::None)
            return;
        // Only a spot that shows can lose a part, or run into its neighbour.
        const std::size_t kind = m_random.below(peakOf(index) > 10 * m_noise ? 5 : 3);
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
        const double other =
            counts * (m_random.chance(0.6) ? m_random.uniform(0, 0.15) : m_random.uniform(0.3, 1));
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
        const PlantedSpot& spot = m_spots[index];
        for (std::size_t specks = 1 + m_random.below(3); specks > 0; --specks) {
            const Point centre = pointIn(spot, 0.1, 1.0);
            const double radius = std::max(0.8, m_random.uniform(0.12, 0.35) * spot.radiusPx);
            const double counts =
                std::max(peakOf(index), 10 * m_noise) * std::exp(m_random.uniform(0.7, 3.0));
            m_canvas.add({centre, radius + 1}, dirt(counts),
                         [&](Point pixel) { return softEdge(radius - (pixel - centre).length(), 0.4); });
        }
        mark(index, Damage::Dust);
    }

    /// A bright line through this spot and any others in its way.
    void scratch(std::size_t index) {
        const Point middle = pointIn(m_spots[index], 0, 0.5);
        const double reach = m_random.uniform(0.5, 1.8) * m_pitchPx,
                     halfWidth = std::max(0.6, 0.05 * m_pitchPx);
        const Point along = reach * direction(), from = middle - along, to = middle + along;
        double brightest = 8 * m_noise;
        for (int down = -2; down <= 2; ++down)
            for (int across = -2; across <= 2; ++across)
                if (const auto other = neighbour(index, down, across);
                    other && distanceToSegment(m_spots[*other].centre, from, to) <
                                 m_spots[*other].radiusPx + halfWidth + 1) {
                    brightest = std::max(brightest, peakOf(*other));
                    mark(*other, Damage::Scratch);
                }
        m_canvas.add(
            {middle, reach + halfWidth + 1}, dirt(brightest * m_random.uniform(1.2, 4)),
            [&](Point pixel) { return softEdge(halfWidth - distanceToSegment(pixel, from, to), 0.35); });
    }

    /// A streak of dye that starts on the spot and reaches the edge of its cell.
    void smear(std::size_t index) {
        const PlantedSpot& spot = m_spots[index];
        const Point heading = direction();
        const Point from = spot.centre + 0.5 * spot.radiusPx * heading,
                    to = spot.centre + 0.45 * m_pitchPx * heading;
        const double halfWidth = m_random.uniform(0.1, 0.17) * m_pitchPx;
        const double strength = m_random.uniform(0.7, 2.0);
        const bool ownDye = peakOf(index) > 10 * m_noise && m_random.chance(0.4);
        PerChannel<double> counts = spot.counts;
        for (double& own : counts.values)
            own *= strength;
        if (!ownDye)
            counts = dirt(strength * std::max(peakOf(index), 10 * m_noise));
        m_canvas.add({spot.centre, m_pitchPx}, counts, [&](Point pixel) {
            return softEdge(halfWidth - distanceToSegment(pixel, from, to), 0.3 * halfWidth);
        });
        mark(index, Damage::Smear);
    }

    /// Wipes a band through the spot, or everything on one side of a line.
    void removePart(std::size_t index) {
        const PlantedSpot& spot = m_spots[index];
        const Point normal = direction();
        const bool band = m_random.chance(0.4);
        const double offset = m_random.uniform(-0.15, 0.25) * spot.radiusPx;
        m_canvas.wipe({spot.centre, 0.55 * m_pitchPx}, [&](Point pixel) {
            const double beyond =
                (pixel.x - spot.centre.x) * normal.x + (pixel.y - spot.centre.y) * normal.y - offset;
            return softEdge(band ? 0.3 * spot.radiusPx - std::abs(beyond) : beyond, 0.35);
        });
        mark(index, Damage::MissingPart);
    }

    /// Two spots fuse.
    void bleed(std::size_t index) {
        const int sign = m_random.chance(0.5) ? 1 : -1;
        const auto other = m_random.chance(0.5) ? neighbour(index, sign, 0) : neighbour(index, 0, sign);
        if (!other)
            return;
        const PlantedSpot &a = m_spots[index], &b = m_spots[*other];
        PerChannel<double> mixed;
        for (const Channel channel : m_canvas.channels())
            mixed[channel] = 0.45 * (a.counts[channel] + b.counts[channel]);
        const double halfWidth = m_random.uniform(0.8, 1.15) * a.radiusPx;
        const auto shape = [&](Point pixel) {
            return softEdge(halfWidth - distanceToSegment(pixel, a.centre, b.centre), 0.5);
        };
        const Disc both{0.5 * (a.centre + b.centre), 1.2 * m_pitchPx};
        m_canvas.wipe(both, [&](Point pixel) { return 0.7 * shape(pixel); });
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
    const Point size{1.0 * canvas.bounds().width, 1.0 * canvas.bounds().height};
    const auto streak = [&](Point from, Point to, double halfWidth, double roughness) {
        PerChannel<double> counts;
        for (const Channel channel : canvas.channels())
            counts[channel] = random.uniform(1000, 30000);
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
        streak(anywhere(), to, std::max(0.8, 0.08 * style.pitchPx), 0.1);
    }
    if (style.brightEdges) {
        streak({0, size.y}, size, 0.7 * style.pitchPx, 0.3 * style.pitchPx);
        streak({}, {0, size.y}, 0.4 * style.pitchPx, 0.3 * style.pitchPx);
    }
}

} // namespace spotcheck
