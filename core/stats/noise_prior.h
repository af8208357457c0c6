#pragma once

#include "core/stats/linear_model.h"

namespace spotcheck {

/// One account of a gene's noise, and the t distribution of the contrast that follows from it.
struct NoiseAccount {
    double probability = 0;
    double estimate = 0;
    double unscaledSd = 1;
    double variance = 1;
    double degreesOfFreedom = 1;
};

/// What all genes say of any one gene's noise. Its variance is scaled inverse chi-square about a trend in
/// intensity. One of its values may be a stray, and a few genes are erratic, with far more noise throughout.
///
/// Without those two accounts, the odd speck and the odd gene would make every gene's variance seem
/// uncertain.
class NoisePrior {
public:
    static constexpr std::size_t accounts = std::tuple_size_v<decltype(Strays::fits)> + 2;

    /// By maximum likelihood, from the residuals alone. The fits must outlive it.
    NoisePrior(const LinearFits& fits, std::span<const float> log2Intensities);

    /// For a gene that has an estimate.
    [[nodiscard]] std::array<NoiseAccount, accounts> accountsOf(std::size_t gene) const;

    struct Parameters {
        double degrees = 0;      // At the median intensity.
        double degreesSlope = 0; // Of their logarithm, for each SD of intensity: faint genes share one noise.
        double scale = 1;        // Of the genes' geometric mean, over the trend.
        double strayOdds = 0;    // For each value.
        double erraticOdds = 0;
    };

private:
    std::vector<double> m_trend;    // By gene, as are the next two.
    std::vector<double> m_standing; // Its intensity in SDs from the median, in steps.
    std::vector<std::array<float, accounts>> m_probabilities; // Up to a factor.
    const LinearFits& m_fits;
    Parameters m_parameters;
};

} // namespace spotcheck
