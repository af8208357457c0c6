// Blobs are found at one scale after another. At the right one, the displacements between them pile up at
// the lattice's steps, however uneven their brightness and whatever else is on the glass.
#include "core/grid/steps.h"

#include "core/base/parallel.h"
#include "core/base/statistics.h"
#include "core/grid/blobs.h"

#include <opencv2/imgproc.hpp>

namespace spotcheck {
namespace {

constexpr double maxSlope = 0.16; // Nine degrees of rotation and shear.
constexpr int binsPerScale = 14;
constexpr int reachBins = 3 * binsPerScale;
constexpr double blurBins = 1.2;

std::vector<std::vector<Blob>> sampleBlobs(const Brightness& brightness, double scalePx) {
    constexpr double tileSideScales = 22; // Some hundreds of spots.
    constexpr std::size_t tilesSampled = 6;
    const int binning = blobBinning(scalePx);
    const std::vector<PixelRect> tiles =
        brightness.busiestTiles(binning, roundToInt(tileSideScales * scalePx / binning), tilesSampled);
    std::vector<std::vector<Blob>> blobs(tiles.size());
    parallelFor(tiles.size(), [&](std::size_t i) {
        const auto [left, top, width, height] = tiles[i];
        blobs[i] = findBlobs(brightness, scalePx,
                             {left * binning, top * binning, width * binning, height * binning});
    });
    return blobs;
}

/// By how many SDs the pairs of blobs at each displacement are more than twice as many as at others of the
/// same length.
class PairExcess {
public:
    PairExcess(const std::vector<std::vector<Blob>>& tiles, double scalePx)
        : m_binPx(scalePx / binsPerScale) {
        cv::Mat1f counts = cv::Mat1f::zeros(2 * reachBins + 1, 2 * reachBins + 1);
        for (const std::vector<Blob>& blobs : tiles)
            countPairs(blobs, counts);
        cv::GaussianBlur(counts, m_excess, {0, 0}, blurBins);
        m_excess *= 4 * CV_PI * square(blurBins); // Now its variance is its mean, as a count's is.

        const auto ringOf = [](int x, int y) { return roundToInt(std::hypot(x - reachBins, y - reachBins)); };
        std::vector<std::vector<float>> rings(2 * static_cast<std::size_t>(reachBins));
        for (int y = 0; y < counts.rows; ++y)
            for (int x = 0; x < counts.cols; ++x)
                rings[ringOf(x, y)].push_back(m_excess(y, x));
        std::vector<float> usual(rings.size());
        std::ranges::transform(rings, usual.begin(),
                               [](const std::vector<float>& ring) { return median(ring); });
        const auto noise = static_cast<float>(std::sqrt(cv::mean(m_excess)[0] + 1));
        for (int y = 0; y < counts.rows; ++y)
            for (int x = 0; x < counts.cols; ++x)
                m_excess(y, x) = (m_excess(y, x) - 2 * usual[ringOf(x, y)]) / noise;
    }

    /// Less any excess half a step further on, which a streak has but a lattice has not.
    [[nodiscard]] double at(Point lagPx) const {
        constexpr double weightOfStreak = 1.5; // Over 1, so that a streak comes out negative.
        constexpr double furtherSteps = 1.5;
        constexpr double nearerSteps = 0.75; // Serves where that is out of reach.
        const Point bin = (1 / m_binPx) * lagPx;
        const Point beyond = furtherSteps * bin;
        const bool inReach = std::max(std::abs(beyond.x), std::abs(beyond.y)) < reachBins;
        return atBin(bin) - weightOfStreak * std::max(0.0, atBin(inReach ? beyond : nearerSteps * bin));
    }

    /// A lattice repeats at two steps as well, unlike the two sides of a scratch.
    [[nodiscard]] double repetition(Point stepPx) const {
        constexpr double mostFading = 3; // Fewer pairs lie two steps apart, in small blocks.
        constexpr std::array nearlyOne{0.92, 0.96, 1.0, 1.04}; // The step is rough.
        const Point twice = (2 / m_binPx) * stepPx;
        if (std::max(std::abs(twice.x), std::abs(twice.y)) >= reachBins - 2)
            return at(stepPx);
        double second = 0;
        for (const double factor : nearlyOne)
            second = std::max(second, atBin(factor * twice));
        return std::min(at(stepPx), mostFading * second);
    }

    /// The shortest displacement near the axis at which pairs pile up nearly as much as at any.
    [[nodiscard]] Point stepAlong(Point axis) const {
        constexpr double leastShareOfHighest = 0.4; // Spots printed in pairs repeat better at two steps.
        const Point side{axis.y, axis.x};
        std::vector<Point> peaks;
        for (int along = binsPerScale / 2; along < reachBins - 1; ++along)
            for (int reach = roundToInt(along * maxSlope), across = -reach; across <= reach; ++across)
                if (const Point bin = along * axis + across * side; isPeak(bin))
                    peaks.push_back(bin);
        const auto height = [&](Point bin) { return atBin(bin); };
        if (peaks.empty())
            return {};
        const double highest = height(std::ranges::max(peaks, {}, height));
        Point bin = *std::ranges::find_if(
            peaks, [&](Point peak) { return height(peak) >= leastShareOfHighest * highest; });
        const auto vertex = [&](Point unit) {
            const double before = height(bin - unit), after = height(bin + unit);
            return (after - before) / (2 * (2 * height(bin) - before - after) + 1e-9) * unit;
        };
        return m_binPx * (bin + vertex(axis) + vertex(side));
    }

private:
    /// The blobs run from the top down, but for the fraction of a pixel by which each was moved to its peak.
    void countPairs(std::span<const Blob> blobs, cv::Mat1f& counts) const {
        constexpr int slackBins = binsPerScale / 2;
        for (std::size_t first = 0; first < blobs.size(); ++first)
            for (const Blob& other : blobs.subspan(first + 1)) {
                const Point lagBins = (1 / m_binPx) * (other.centre - blobs[first].centre);
                if (lagBins.y >= reachBins + slackBins)
                    break;
                if (std::max(std::abs(lagBins.x), std::abs(lagBins.y)) >= reachBins)
                    continue;
                const auto weight = static_cast<float>(blobs[first].weight * other.weight);
                for (const int sign : {1, -1})
                    counts(reachBins + sign * roundToInt(lagBins.y),
                           reachBins + sign * roundToInt(lagBins.x)) += weight;
            }
    }

    [[nodiscard]] double atBin(Point bin) const {
        return m_excess(reachBins + roundToInt(bin.y), reachBins + roundToInt(bin.x));
    }

    [[nodiscard]] bool isPeak(Point bin) const {
        for (const double y : {-1, 0, 1})
            for (const double x : {-1, 0, 1})
                if (atBin(bin + Point{x, y}) > atBin(bin))
                    return false;
        return atBin(bin) > 0;
    }

    double m_binPx;
    cv::Mat1f m_excess;
};

// Of a candidate's significance, in SDs.
constexpr double beyondChanceSds = 4;
constexpr double clearBothWaysSds = 6; // From here it beats any that repeats one way only.

struct Candidate {
    Repeats repeats;
    double significance = 0.0;
    bool bothWays = false;

    [[nodiscard]] auto rank() const {
        return std::pair(bothWays && significance > clearBothWaysSds, significance);
    }
};

Candidate tryScale(const Brightness& brightness, double scalePx) {
    constexpr double leastShareOfOtherWay = 0.15;
    constexpr double discountOfOneLine = 6;
    constexpr double leastShareIfCentred = 0.4; // At the middle of a cell, which a staggered array fills.
    const PairExcess pairs(sampleBlobs(brightness, scalePx), scalePx);
    const Point across = pairs.stepAlong({1, 0}), down = pairs.stepAlong({0, 1});
    const double acrossHeight = pairs.repetition(across), downHeight = pairs.repetition(down);
    // An array of one line repeats in one direction only, but so does a row of marks along an edge.
    if (std::max(acrossHeight, downHeight) <= 0)
        return {};
    if (downHeight < leastShareOfOtherWay * acrossHeight)
        return {{{{}, across, {-across.y, across.x}}}, acrossHeight / discountOfOneLine};
    if (acrossHeight < leastShareOfOtherWay * downHeight)
        return {{{{}, {down.y, -down.x}, down}}, downHeight / discountOfOneLine};
    const double height = std::sqrt(acrossHeight * downHeight);
    const double middle = std::min(pairs.at(0.5 * (across + down)), pairs.at(0.5 * (across - down)));
    return {{{{}, across, down}, middle > leastShareIfCentred * height}, height, true};
}

} // namespace

std::vector<Packing> packingsOf(const Repeats& repeats, Orientation orientation) {
    constexpr double clearlyLonger = 1.05; // Otherwise rows come first, as the commoner.
    const auto [origin, across, down] = orientation.applyTo(repeats.steps);
    if (!repeats.centred)
        return {{{origin, across, down}}};
    const Lattice rows{origin, across, 0.5 * down}, columns{origin, 0.5 * across, down};
    std::vector<Packing> packings{{rows, {0.5, 0}}, {columns, {0, 0.5}}};
    if (across.length() > clearlyLonger * down.length())
        std::ranges::reverse(packings);
    return packings;
}

std::optional<Repeats> findRepeats(const Brightness& brightness) {
    constexpr double convincing = 20.0, certain = 60.0;
    constexpr double lastPitchesIfCertain = 0.9;
    constexpr double lastPitches = 2;
    constexpr std::array scalesPx{6, 9, 13, 19, 28, 42, 62, 90}; // Each half as large again as the last.
    const PixelRect bounds = brightness.bounds();
    Candidate best;
    for (const double scalePx : scalesPx) {
        if (2 * scalePx > std::max(bounds.width, bounds.height))
            break;
        const Candidate candidate = tryScale(brightness, scalePx);
        // Past the pitch, blobs merge, and the blocks themselves may begin to repeat.
        const double pitchPx =
            std::min(best.repeats.steps.columnStep.length(), best.repeats.steps.rowStep.length());
        // The rims of wide, flat spots make a weak lattice of their own, at half the pitch or less.
        const double lastScalePitches = best.significance > certain ? lastPitchesIfCertain : lastPitches;
        if (candidate.rank() > best.rank())
            best = candidate;
        else if (best.bothWays && best.significance > convincing && scalePx > lastScalePitches * pitchPx)
            break;
    }
    return best.significance > beyondChanceSds ? std::optional(best.repeats) : std::nullopt;
}

} // namespace spotcheck
