// The places are halved again and again, and each half keeps only the noise spots that can be in one of
// its columns. A few neighbouring places then search a few hundred candidates, in loops that vectorise.
#include "core/stats/noise_columns.h"

#include "core/base/parallel.h"
#include "core/base/vectorised.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>

namespace spotcheck {
namespace {

constexpr std::size_t leafPlaces = 24;
constexpr std::size_t leastPlacesForThreads = 2000;

// A vector would fill its room with zeros first.
// NOLINTBEGIN(modernize-avoid-c-arrays)
using Unfilled = std::unique_ptr<float[]>;
Unfilled unfilled(std::size_t count) {
    return std::make_unique_for_overwrite<float[]>(count);
}
// NOLINTEND(modernize-avoid-c-arrays)

/// Ranks are doubled, so that ties' half ranks are whole and distances exact.
struct Place {
    float x, y;
    std::uint32_t index;
};

/// Noise spots, by coordinate. Some that are in no column make them up to whole vectors, which spares each
/// loop its remainder.
class Candidates {
public:
    /// Each must then be set.
    explicit Candidates(std::size_t count)
        : m_vectors((count + lanes - 1) / lanes), m_values(unfilled(3 * size())) {
        constexpr float farAway = 1e30F;
        for (std::size_t i = count; i < size(); ++i)
            set(i, {farAway, farAway, 0});
    }

    [[nodiscard]] std::size_t size() const { return m_vectors * lanes; }
    [[nodiscard]] const float* x() const { return m_values.get(); }
    [[nodiscard]] const float* y() const { return x() + size(); }
    [[nodiscard]] const float* z() const { return y() + size(); }

    void set(std::size_t index, RankPoint point) {
        m_values[index] = point.x;
        m_values[size() + index] = point.y;
        m_values[2 * size() + index] = point.z;
    }

private:
    static constexpr std::size_t lanes = 16;

    std::size_t m_vectors;
    Unfilled m_values;
};

class Neighbourhood {
public:
    explicit Neighbourhood(const Candidates& candidates)
        : m_candidates(candidates), m_distances(unfilled(candidates.size())) {}

    /// The least whole radius about (x, y) that holds a column, known to be from `low` to `high`.
    int radiusAt(float x, float y, int low, int high) {
        const float* xs = m_candidates.x();
        const float* ys = m_candidates.y();
        float* distances = m_distances.get();
        const std::size_t size = m_candidates.size();
#pragma omp simd
        for (std::size_t i = 0; i < size; ++i)
            distances[i] = std::max(std::abs(xs[i] - x), std::abs(ys[i] - y));
        while (low < high) {
            const int middle = (low + high) / 2;
            const std::size_t count = countWithin(static_cast<float>(middle));
            if (count == columnSpots)
                return static_cast<int>(farthestWithin(static_cast<float>(middle)));
            high = count > columnSpots ? middle : high;
            low = count > columnSpots ? low : middle + 1;
        }
        return high;
    }

    /// Of the last place given to radiusAt().
    [[nodiscard]] NoiseColumn column(int radius) const {
        const auto limit = static_cast<float>(radius);
        const float* z = m_candidates.z();
        const float* distances = m_distances.get();
        const std::size_t size = m_candidates.size();
        int count = 0, positives = 0, negatives = 0;
        float positiveSum = 0, negativeSum = 0, squares = 0;
#pragma omp simd reduction(+ : count, positives, negatives, positiveSum, negativeSum)
        for (std::size_t i = 0; i < size; ++i) {
            const float own = z[i];
            const float value = distances[i] <= limit ? own : 0.0F;
            count += distances[i] <= limit ? 1 : 0;
            positives += value > 0 ? 1 : 0;
            negatives += value < 0 ? 1 : 0;
            positiveSum += value > 0 ? value : 0.0F;
            negativeSum += value < 0 ? value : 0.0F;
        }
        const float average = (positiveSum + negativeSum) / count;
#pragma omp simd reduction(+ : squares)
        for (std::size_t i = 0; i < size; ++i) {
            const float own = square(z[i] - average);
            squares += distances[i] <= limit ? own : 0.0F;
        }
        return {positiveSum / std::max(positives, 1), negativeSum / std::max(negatives, 1),
                std::max(std::sqrt(squares / (count - 1)), leastNoiseSd), limit / 2};
    }

    /// Those within the radius of the last place given to radiusAt().
    [[nodiscard]] Candidates within(int radius) const {
        const auto limit = static_cast<float>(radius);
        const float* x = m_candidates.x();
        const float* y = m_candidates.y();
        const float* z = m_candidates.z();
        const std::size_t count = countWithin(limit);
        Candidates kept(count);
        for (std::size_t i = 0, next = 0; next < count; ++i) {
            kept.set(next, {x[i], y[i], z[i]}); // The next overwrites one that is outside, with no branch.
            next += m_distances[i] <= limit ? 1 : 0;
        }
        return kept;
    }

private:
    [[nodiscard]] std::size_t countWithin(float radius) const {
        const float* distances = m_distances.get();
        const std::size_t size = m_candidates.size();
        int count = 0;
#pragma omp simd reduction(+ : count)
        for (std::size_t i = 0; i < size; ++i)
            count += distances[i] <= radius ? 1 : 0;
        return count;
    }

    [[nodiscard]] float farthestWithin(float radius) const {
        const float* distances = m_distances.get();
        const std::size_t size = m_candidates.size();
        float farthest = 0;
#pragma omp simd reduction(max : farthest)
        for (std::size_t i = 0; i < size; ++i) {
            const float own = distances[i] <= radius ? distances[i] : 0.0F;
            farthest = own > farthest ? own : farthest;
        }
        return farthest;
    }

    const Candidates& m_candidates;
    Unfilled m_distances;
};

/// The radius changes no faster than the place does, so one known radius bounds all those near it.
struct Bound {
    float x, y;
    int radius;

    [[nodiscard]] Bound movedTo(float toX, float toY, Neighbourhood& around) const {
        const auto moved = static_cast<int>(std::max(std::abs(toX - x), std::abs(toY - y)));
        return {toX, toY,
                vectorised<&Neighbourhood::radiusAt>(around, toX, toY, std::max(0, radius - moved),
                                                     radius + moved)};
    }
};

void solve(std::span<Place> places, const Candidates& candidates, Bound bound,
           std::span<NoiseColumn> columns) {
    const auto [left, right] = std::ranges::minmax(places, {}, &Place::x);
    const auto [top, bottom] = std::ranges::minmax(places, {}, &Place::y);
    const float width = right.x - left.x, height = bottom.y - top.y;
    Neighbourhood all(candidates);
    bound = bound.movedTo(std::floor((left.x + right.x) / 2), std::floor((top.y + bottom.y) / 2), all);
    const Candidates near =
        vectorised<&Neighbourhood::within>(all, bound.radius + static_cast<int>(std::max(width, height)) + 2);

    if (places.size() <= leafPlaces || std::max(width, height) == 0) {
        Neighbourhood around(near);
        for (const Place& place : places)
            columns[place.index] =
                vectorised<&Neighbourhood::column>(around, bound.movedTo(place.x, place.y, around).radius);
        return;
    }
    const auto isBeforeMiddle = [&](const Place& place) {
        return width > height ? place.x <= bound.x : place.y <= bound.y;
    };
    const std::size_t half = std::ranges::partition(places, isBeforeMiddle).begin() - places.begin();
    const auto solveHalf = [&](std::size_t which) {
        solve(which == 0 ? places.first(half) : places.subspan(half), near, bound, columns);
    };
    if (places.size() > leastPlacesForThreads)
        return parallelFor(2, solveHalf);
    solveHalf(0);
    solveHalf(1);
}

} // namespace

std::vector<NoiseColumn> noiseColumns(std::span<const RankPoint> noise, std::span<const RankPoint> places) {
    constexpr int beyondAnyRank = 1 << 29;
    Candidates candidates(noise.size());
    for (std::size_t i = 0; i < noise.size(); ++i)
        candidates.set(i, {2 * noise[i].x, 2 * noise[i].y, noise[i].z});
    std::vector<Place> wanted;
    for (std::uint32_t i = 0; i < places.size(); ++i)
        if (!std::isnan(places[i].x))
            wanted.push_back({std::round(2 * places[i].x), std::round(2 * places[i].y), i});

    std::vector<NoiseColumn> columns(places.size());
    if (wanted.empty())
        return columns;
    const int radiusAtOrigin =
        vectorised<&Neighbourhood::radiusAt>(Neighbourhood(candidates), 0, 0, 0, beyondAnyRank);
    solve(wanted, candidates, {0, 0, radiusAtOrigin}, columns);
    return columns;
}

} // namespace spotcheck
