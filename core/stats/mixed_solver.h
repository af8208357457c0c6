#pragma once

#include "core/design/group_design.h"

#include <Eigen/SparseCholesky>

namespace spotcheck {

[[nodiscard]] Eigen::SparseMatrix<double> matrixOf(const Term& term, std::ptrdiff_t rows);

/// Generalised least squares for y = X b + sum of Z u + noise, by Henderson's equations. The noise of a row
/// has the variance 1 / weight, and V is the covariance of noise and random effects together. The equations
/// are sparse, so a loop of hundreds of slides costs little more than a row each.
class MixedSolver {
public:
    using Dense = Eigen::MatrixXd;
    using Vector = Eigen::VectorXd;

    /// The differences are between the levels of the first effect. All weights start at 1.
    MixedSolver(std::span<const Effect> effects, std::size_t rows,
                std::span<const std::vector<double>> differences = {});

    /// A row with a weight of 0 is missing, and its values may be any finite numbers.
    void weigh(const Vector& weights);
    void setVariance(std::size_t effect, double variance);

    [[nodiscard]] bool isEstimable() const { return m_isEstimable; }
    [[nodiscard]] int residualDegrees() const { return m_residualDegrees; }
    /// The estimates of the differences are influence' y.
    [[nodiscard]] const Dense& influence() const { return m_influence; }
    /// Of those estimates.
    [[nodiscard]] const Dense& covariance() const { return m_covariance; }

    /// P y for each column y, where y' P y is the residual sum of squares.
    [[nodiscard]] Dense project(const Dense& values) const;
    [[nodiscard]] Dense projection() const;
    /// The diagonal of P, and for each random effect the trace of Z' P Z.
    struct Traces {
        Vector rows;
        std::vector<double> effects;
    };
    [[nodiscard]] Traces traces() const;
    /// V x for each column x.
    [[nodiscard]] Dense timesCovariance(const Dense& columns) const;

    struct Variances {
        Eigen::RowVectorXd values; // The factor by which each column's covariance exceeds V.
        double degreesOfFreedom = 0;
    };
    /// With random effects, this draws on the residuals that vary in the same way as the estimates: those
    /// between animals for a comparison of animals. So it holds even for a gene whose animals differ far more
    /// than V says. The weights are MINQUE's, and the degrees of freedom Satterthwaite's.
    [[nodiscard]] Variances variances(const Dense& values) const;

private:
    using Sparse = Eigen::SparseMatrix<double>;
    struct Block {
        std::ptrdiff_t first, size;
        double variance;
    };

    void prepareEquations();
    void solve();
    void factorise(double ridge);
    [[nodiscard]] std::vector<std::ptrdiff_t> dependentLevels() const;
    [[nodiscard]] double scaleOf(std::ptrdiff_t level) const;
    [[nodiscard]] Dense coefficients(const Dense& values) const;
    [[nodiscard]] Dense inverse() const;
    [[nodiscard]] std::vector<Block> randomBlocks() const;

    std::vector<Block> m_blocks; // By effect.
    Eigen::SparseMatrix<double, Eigen::RowMajor> m_design;
    Dense m_differences;
    Sparse m_equations; // The lower half of [X Z]' W [X Z], with 1 / variance added for random levels.
    Sparse m_products;  // Times the weights, these give its entries.
    Eigen::SimplicialLDLT<Sparse> m_factors;

    Vector m_weights;
    Vector m_diagonal;
    std::vector<std::ptrdiff_t> m_pinned; // Fixed levels that others determine, which are held at 0.
    std::size_t m_alwaysPinned = 0;       // Those of them that are so even with every row there.
    bool m_isEstimable = false;
    int m_residualDegrees = 0;
    Dense m_influence;
    Dense m_covariance;
};

} // namespace spotcheck
