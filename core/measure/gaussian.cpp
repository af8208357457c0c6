#include "core/base/statistics.h"
#include "core/base/vectorised.h"
#include "core/measure/gaussian_fit.h"

#include <numbers>

namespace spotcheck {

double Gaussian::at(Point fromMiddle) const {
    const double dx = fromMiddle.x - xPx, dy = fromMiddle.y - yPx;
    return amplitude * std::exp(-square(l11 * dx + l21 * dy) - square(l22 * dy)) + background;
}

Gaussian::Axes Gaussian::axes() const {
    constexpr double leastSteepness = 1e-12; // Keeps the axes of a flat fit finite.
    const double xx = square<double>(l11), xy = 1.0 * l11 * l21,
                 yy = square<double>(l21) + square<double>(l22);
    const double steepest = (xx + yy) / 2 + std::sqrt(square((xx - yy) / 2) + xy * xy) + leastSteepness;
    const double flattest = square(1.0 * l11 * l22) / steepest + leastSteepness;
    return {1 / std::sqrt(steepest), 1 / std::sqrt(flattest),
            std::atan2(2 * xy, xx - yy) / 2 + std::numbers::pi / 2};
}

namespace {

Gaussian guessFromMoments(std::span<const float> cell, int size) {
    constexpr float leastSpread = 0.5F; // The spread is the mean squared distance from the centre, in px^2.
    constexpr float squaredAxisPerSpread = 1.6F;
    constexpr float peakPerMeanHeight = 1.25F;
    const int half = size / 2;
    const auto area = static_cast<float>(cell.size());
    float total = 0, low = 0, lowCount = 0;
#pragma omp simd reduction(+ : total)
    for (std::size_t i = 0; i < cell.size(); ++i) // NOLINT(modernize-loop-convert): OpenMP needs an index.
        total += cell[i];
    const float average = total / area;
#pragma omp simd reduction(+ : low, lowCount)
    for (std::size_t i = 0; i < cell.size(); ++i) { // NOLINT(modernize-loop-convert)
        const float below = cell[i] <= average ? 1.0F : 0.0F;
        low += below * cell[i];
        lowCount += below;
    }
    const float background = lowCount > 0 ? low / lowCount : average;

    // Moments of what stands above the average, fading towards the edges where neighbours reach in.
    const float perEdge = 1.0F / square(static_cast<float>(half) + 0.5F);
    float sum = 0, sumX = 0, sumY = 0, sumRR = 0, sumValue = 0;
    const float perRow = 1.0F / static_cast<float>(size);
#pragma omp simd reduction(+ : sum, sumX, sumY, sumRR, sumValue)
    for (int i = 0; i < size * size; ++i) {
        const int row = static_cast<int>((static_cast<float>(i) + 0.5F) * perRow);
        const auto x = static_cast<float>(i - row * size - half), y = static_cast<float>(row - half);
        const float above = cell[i] > average ? cell[i] - average : 0.0F;
        const float weight = above * (1 - x * x * perEdge) * (1 - y * y * perEdge);
        sum += weight;
        sumX += weight * x;
        sumY += weight * y;
        sumRR += weight * (x * x + y * y);
        sumValue += weight * cell[i];
    }
    if (!(sum > 0))
        return {.background = background};
    const float x = sumX / sum, y = sumY / sum;
    const float spread = std::max(sumRR / sum - x * x - y * y, leastSpread);
    const float steepness = 1 / std::sqrt(squaredAxisPerSpread * spread);
    const float amplitude = peakPerMeanHeight * (sumValue / sum - background);
    return {amplitude, background, x, y, steepness, 0, steepness};
}

} // namespace

Gaussian startingGuess(std::span<const float> cell, int size) {
    return vectorised<guessFromMoments>(cell, size);
}

} // namespace spotcheck
