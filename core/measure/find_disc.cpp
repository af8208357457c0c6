#include "core/measure/find_disc.h"

#include "core/base/statistics.h"
#include "core/base/vectorised.h"

namespace spotcheck {
namespace {

constexpr double minSignificance = 5.0; // The search finds up to 4 in pure noise.
constexpr double maxOffsetPitches = 0.4;
constexpr int binsPerPx = 4;

double ringWidthPxAt(double pitchPx) {
    constexpr double leastWidthPx = 1.5;
    constexpr double widthPitches = 0.15;
    return std::max(leastWidthPx, widthPitches * pitchPx);
}

} // namespace

DiscFinder::DiscFinder(Brightness guide, double pitchPx)
    : m_guide(std::move(guide)), m_pitchPx(pitchPx), m_ringWidthPx(ringWidthPxAt(pitchPx)) {}

/// Nothing counts as brighter than the brightest sixth of the cell's middle, or the disc would close in on
/// dust.
void DiscFinder::capBrightness(Point expected) {
    constexpr double middleRadiusPitches = 0.36;
    constexpr double brightQuantile = 0.83;
    constexpr double darkQuantile = 0.1;
    constexpr float leastRangeInSds = 8; // From the dark level up to the cap.
    m_middle.clear();
    Disc{expected, middleRadiusPitches * m_pitchPx}.forEachPixel(
        m_region, [&](int x, int y) { m_middle.push_back(m_brightness[m_region.indexOf(x, y)]); });
    sortValues(m_middle);
    const float bright = quantileOfSorted(m_middle, brightQuantile);
    const float dark = quantileOfSorted(m_middle, darkQuantile);
    const float cap = std::max(bright, dark + leastRangeInSds);
    for (float& value : m_brightness)
        value = std::min(value, cap);
}

DiscFinder::Candidate DiscFinder::bestRadius(Point centre) {
    constexpr double leastRadiusPx = 1.5;
    constexpr double leastRadiusPitches = 0.1;
    const int largest = static_cast<int>(m_pitchPx / 2 * binsPerPx),
              width = roundToInt(m_ringWidthPx * binsPerPx);

    m_rings.assign(largest + width + 1, {});
    m_ringOfPixel.resize(m_region.width);
    Disc{centre, 1.0 * (largest + width) / binsPerPx}.forEachRow(m_region, [&](int y, int left, int right) {
        const auto firstX = static_cast<float>(left - centre.x),
                   yy = square(static_cast<float>(y - centre.y));
        for (int i = 0; i < right - left; ++i)
            m_ringOfPixel[i] =
                static_cast<int>(binsPerPx * std::sqrt(square(firstX + static_cast<float>(i)) + yy));
        const float* row = &m_brightness[m_region.indexOf(left, y)];
        for (int i = 0; i < right - left; ++i) {
            Ring& ring = m_rings[m_ringOfPixel[i]];
            ring = {ring.sum + row[i], ring.count + 1};
        }
    });
    for (std::size_t i = 1; i < m_rings.size(); ++i)
        m_rings[i] = {m_rings[i].sum + m_rings[i - 1].sum, m_rings[i].count + m_rings[i - 1].count};

    Candidate best{{centre}};
    const int smallest = roundToInt(std::max(leastRadiusPx, leastRadiusPitches * m_pitchPx) * binsPerPx);
    for (int bins = smallest; bins <= largest; ++bins) {
        const Ring in = m_rings[bins - 1], all = m_rings[bins - 1 + width];
        const float inside = in.sum / in.count, outside = (all.sum - in.sum) / (all.count - in.count);
        const double significance =
            (inside - outside) * std::sqrt(in.count * (all.count - in.count) / all.count);
        if (significance > best.significance)
            best = {{centre, 1.0 * bins / binsPerPx}, inside, outside, significance};
    }
    return best;
}

/// Pixels count up to the disc's mean brightness and no further, so that neither dust nor a doughnut's
/// brighter side pulls the centre.
Point DiscFinder::centroid(const Candidate& candidate) const {
    constexpr double reachInRingWidths = 1 / 1.5;
    const Point origin{1.0 * m_region.left, 1.0 * m_region.top};
    const float outside = candidate.outside;
    const float range = candidate.inside - outside;
    Point sum;
    double total = 0;
    candidate.disc.grown(reachInRingWidths * m_ringWidthPx)
        .forEachRow(m_region, [&](int y, int left, int right) {
            const float* row = &m_brightness[m_region.indexOf(m_region.left, y)];
            float weights = 0;
            float moment = 0;
            for (int x = left - m_region.left; x < right - m_region.left; ++x) {
                const float weight = std::min(std::max(row[x] - outside, 0.0F), range);
                weights += weight;
                moment += weight * static_cast<float>(x);
            }
            sum = sum + Point{moment, weights * (y - origin.y)};
            total += weights;
        });
    return origin + (1 / total) * sum;
}

std::optional<Disc> DiscFinder::find(Point expected, Point fitted) {
    return vectorised<&DiscFinder::searchCell>(*this, expected, fitted);
}

std::optional<Disc> DiscFinder::searchCell(Point expected, Point fitted) {
    constexpr double reachPitches = 0.65;
    constexpr double lossAtMaxOffset = 0.6; // merit = significance (1 - loss (offset / greatest offset)^2)
    constexpr double leastMovePx = 0.1;
    constexpr double leastMeritShare = 0.97; // Of the best so far, for a new centre to be taken.
    constexpr int mostCentroidSteps = 3;
    constexpr double leastSignificanceToMove = 2;
    m_region = PixelRect::around(expected, roundToInt(reachPitches * m_pitchPx + m_ringWidthPx));
    m_brightness = m_guide.read(m_region);
    capBrightness(expected);

    const auto offsetOf = [&](Point centre) {
        return (centre - expected).length() / (maxOffsetPitches * m_pitchPx);
    };
    // The further from its place, the more a spot must stand out.
    const auto merit = [&](const Candidate& candidate) {
        return candidate.significance * (1 - lossAtMaxOffset * square(offsetOf(candidate.disc.centre)));
    };
    Candidate best = bestRadius(expected);
    const auto tryCentre = [&](Point centre) {
        if (!(offsetOf(centre) < 1) || (centre - best.disc.centre).length() < leastMovePx)
            return false;
        const Candidate candidate = bestRadius(centre);
        const bool better = merit(candidate) > leastMeritShare * merit(best);
        best = better ? candidate : best;
        return better;
    };
    tryCentre(fitted);
    for (int step = 0; step < mostCentroidSteps && best.significance > leastSignificanceToMove; ++step)
        if (!tryCentre(centroid(best)))
            break;
    return merit(best) >= minSignificance ? std::optional(best.disc) : std::nullopt;
}

} // namespace spotcheck
