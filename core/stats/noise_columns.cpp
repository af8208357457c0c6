// The places are halved again and again, and each half keeps only the noise spots that can be in one of
// its columns. A few neighbouring places then search a few hundred candidates, in loops that vectorise.
#include "core/stats/noise_columns.h"

#include "core/base/parallel.h"
#include "core/base/vectorised.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace spotcheck {
namespace {

constexpr std::size_t leafPlaces = 24;

/// Ranks are doubled, so that ties' half ranks are whole and distances exact.
struct Place {
    float x, y;
    std::uint32_t index;
};

struct Candidates {
    std::vector<float> x, y, z;
};

class Neighbourhood {
public:
    explicit Neighbourhood(const Candidates& candidates)
        : m_candidates(candidates), m_distances(candidates.x.size()) {}

    /// The least whole radius about (x, y) that holds a column, known to be from `low` to `high`.
    int radiusAt(float x, float y, int low, int high) {
        for (std::size_t i = 0; i < m_distances.size(); ++i)
            m_distances[i] = std::max(std::abs(m_candidates.x[i] - x), std::abs(m_candidates.y[i] - y));
        while (low < high) {
            const int middle = (low + high) / 2;
            if (countWithin(static_cast<float>(middle)) >= static_cast<int>(columnSpots))
                high = middle;
            else
                low = middle + 1;
        }
        return high;
    }

    /// Of the last place given to radiusAt().
    [[nodiscard]] NoiseColumn column(int radius) const {
        const auto limit = static_cast<float>(radius);
        const float* z = m_candidates.z.data();
        float count = 0, positives = 0, negatives = 0, positiveSum = 0, negativeSum = 0, squares = 0;
#pragma omp simd reduction(+ : count, positives, negatives, positiveSum, negativeSum)
        for (std::size_t i = 0; i < m_distances.size(); ++i) {
            const float inside = m_distances[i] <= limit ? 1.0F : 0.0F, value = inside * z[i];
            count += inside;
            positives += value > 0 ? 1.0F : 0.0F;
            negatives += value < 0 ? 1.0F : 0.0F;
            positiveSum += value > 0 ? value : 0.0F;
            negativeSum += value < 0 ? value : 0.0F;
        }
        const float average = (positiveSum + negativeSum) / count;
#pragma omp simd reduction(+ : squares)
        for (std::size_t i = 0; i < m_distances.size(); ++i)
            squares += (m_distances[i] <= limit ? 1.0F : 0.0F) * square(z[i] - average);
        return {positiveSum / std::max(positives, 1.0F), negativeSum / std::max(negatives, 1.0F),
                std::max(std::sqrt(squares / (count - 1)), leastNoiseSd), limit / 2};
    }

    /// Those within the radius of the last place given to radiusAt().
    [[nodiscard]] Candidates within(int radius) const {
        const auto limit = static_cast<float>(radius);
        const std::size_t size = countWithin(limit);
        Candidates kept{std::vector<float>(size + 1), std::vector<float>(size + 1),
                        std::vector<float>(size + 1)};
        for (std::size_t i = 0, next = 0; i < m_distances.size(); next += m_distances[i++] <= limit) {
            kept.x[next] = m_candidates.x[i];
            kept.y[next] = m_candidates.y[i];
            kept.z[next] = m_candidates.z[i];
        }
        for (std::vector<float>* values : {&kept.x, &kept.y, &kept.z})
            values->pop_back();
        return kept;
    }

private:
    [[nodiscard]] int countWithin(float radius) const {
        int count = 0;
        for (const float distance : m_distances)
            count += distance <= radius;
        return count;
    }

    const Candidates& m_candidates;
    std::vector<float> m_distances;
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

    if (places.size() <= leafPlaces) {
        Neighbourhood around(near);
        for (const Place& place : places)
            columns[place.index] =
                vectorised<&Neighbourhood::column>(around, bound.movedTo(place.x, place.y, around).radius);
        return;
    }
    const std::size_t half = places.size() / 2;
    std::ranges::nth_element(places, places.begin() + static_cast<std::ptrdiff_t>(half), {},
                             width > height ? &Place::x : &Place::y);
    const auto solveHalf = [&](std::size_t which) {
        solve(which == 0 ? places.first(half) : places.subspan(half), near, bound, columns);
    };
    if (places.size() > 2000)
        return parallelFor(2, solveHalf);
    solveHalf(0);
    solveHalf(1);
}

} // namespace

std::vector<NoiseColumn> noiseColumns(std::span<const RankPoint> noise, std::span<const RankPoint> places) {
    Candidates candidates;
    for (const RankPoint& point : noise) {
        candidates.x.push_back(2 * point.x);
        candidates.y.push_back(2 * point.y);
        candidates.z.push_back(point.z);
    }
    std::vector<Place> wanted;
    for (std::uint32_t i = 0; i < places.size(); ++i)
        if (!std::isnan(places[i].x))
            wanted.push_back({std::round(2 * places[i].x), std::round(2 * places[i].y), i});

    std::vector<NoiseColumn> columns(places.size());
    if (!wanted.empty())
        solve(wanted, candidates,
              {0, 0, vectorised<&Neighbourhood::radiusAt>(Neighbourhood(candidates), 0, 0, 0, 1 << 29)},
              columns);
    return columns;
}

} // namespace spotcheck
