#pragma once

#include "core/stats/mixed_solver.h"
#include "core/stats/model_data.h"

namespace spotcheck {

/// Rows by genes: those that show the experiment's structure best, being the most complete and not faint.
[[nodiscard]] Eigen::MatrixXd tellingGenesOf(const ModelData& data);

/// What the residuals say for a term that is not in the model.
struct Support {
    double share = 0;     // The variance that it would have, over that of the noise.
    double mostShare = 0; // Two standard errors more.
    double gain = 0;      // The squared covariances of residuals that it would explain.
    double z = 0;         // The root of that, against how much any arrays happen to resemble each other.
};

/// The variances of each row's noise and of the random effects, by REML over many genes at once. Each gene
/// has a scale of its own, so none has much say.
class VarianceComponents {
public:
    /// The random effects' variances are where the search starts. The differences are those to be tested.
    VarianceComponents(Eigen::MatrixXd values, std::vector<Effect> effects,
                       std::span<const std::vector<double>> differences);

    /// Relative to the median row's.
    [[nodiscard]] const Eigen::VectorXd& rowNoise() const { return m_rowNoise; }
    [[nodiscard]] double varianceOf(std::size_t effect) const { return m_effects[effect].variance; }
    /// The rows' noise may have taken one batch that is unlike the rest for so many noisy arrays. So the term
    /// is also tried in proportion to each row's noise, and the better support is given.
    [[nodiscard]] Support supportFor(const Term& term) const;
    /// Whether the typical gene shows the term, as it shows an animal, and not only some genes.
    [[nodiscard]] bool isWidespread(const Term& term) const;
    /// The RMS correlation that is left between arrays which the model takes to be independent.
    [[nodiscard]] double resemblance() const;

private:
    /// Returns the largest change, as a logarithm.
    double improve(MixedSolver& solver, const Eigen::MatrixXd& residuals, const Eigen::MatrixXd& presence);
    [[nodiscard]] Support supportFor(const Eigen::SparseMatrix<double>& levels) const;
    void keepSurplus(const MixedSolver& solver, const Eigen::MatrixXd& residuals);
    [[nodiscard]] double squaredResemblance(double explained, double termsFitted) const;

    std::vector<Effect> m_effects;

    Eigen::VectorXd m_rowNoise;
    double m_genes = 0;
    double m_degrees = 0;
    Eigen::MatrixXd m_residuals;  // P y, scaled so that each gene has y' P y = 1.
    Eigen::MatrixXd m_projection; // P, which is what the covariance of P y should be.
    Eigen::MatrixXd m_surplus;    // What it is, less P.
    double m_unexplained = 0;     // The sum of its squares, once whitened.
};

} // namespace spotcheck
