#include "core/plan/design_variance.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

#include <limits>

namespace spotcheck {

// Henderson's equations with the arrays taken out, in the order samples, dyes, reference, conditions. The
// last corner of their Cholesky factor is then that of the conditions' information.
double designVariance(std::span<const Aliquot> channels, const PlanOptions& options) {
    using Matrix = Eigen::MatrixXd;
    constexpr double infinite = std::numeric_limits<double>::infinity(), ridge = 1e-9;
    constexpr double clearOfRidge = 300; // A contrast that cannot be estimated has a pivot near sqrt(ridge).
    const int k = options.conditions, dyes = options.dyes;
    const bool shared = options.biological > 0 && options.varianceRatio > 0;
    const int samples = shared ? k * options.biological : 0, size = samples + dyes + 1 + k;
    thread_local Matrix equations;
    equations.setZero(size, size);
    for (std::size_t first = 0; first < channels.size(); first += dyes) {
        const auto effectsOf = [&](int dye) {
            const auto [condition, sample] = channels[first + dye];
            return std::array{samples + dye, condition == k ? samples + dyes : size - k + condition,
                              shared && condition < k ? condition * options.biological + sample : -1};
        };
        // A sample that is used once only adds to its channel's own variance. The reference is one pool.
        const auto weightOf = [&](int dye) {
            return shared || channels[first + dye].condition == k ? 1 : 1 / (1 + options.varianceRatio);
        };
        double total = 0;
        for (int dye = 0; dye < dyes; ++dye)
            total += weightOf(dye);
        for (int a = 0; a < dyes; ++a)
            for (int b = 0; b < dyes; ++b)
                for (const double weight = weightOf(a) * ((a == b ? 1 : 0) - weightOf(b) / total);
                     const int row : effectsOf(a))
                    for (const int column : effectsOf(b))
                        if (row >= column && column >= 0)
                            equations(row, column) += weight;
    }
    if (shared)
        equations.diagonal().head(samples).array() += 1 / options.varianceRatio;
    equations.diagonal().array() += ridge;
    equations.bottomRightCorner(k, k).array() +=
        1.0 / k; // Gives the conditions' mean, which is no contrast, an eigenvalue of 1.
    const Eigen::LLT<Eigen::Ref<Matrix>> factor(equations);
    const auto corner = equations.bottomRightCorner(k, k);
    const double leastPivot = clearOfRidge * std::sqrt(ridge) / std::sqrt(1 + options.varianceRatio);
    if (factor.info() != Eigen::Success || corner.diagonal().minCoeff() < leastPivot)
        return infinite;
    if (options.criterion == Criterion::D)
        return 2 * std::exp(-2 * corner.diagonal().array().log().sum() / (k - 1));
    const Matrix inverse = corner.triangularView<Eigen::Lower>().solve(Matrix::Identity(k, k));
    if (options.criterion == Criterion::A)
        return 2 * (inverse.squaredNorm() - 1) / (k - 1);
    const Matrix covariance = (inverse.transpose() * inverse).array() - 1.0 / k;
    return 2 *
           Eigen::SelfAdjointEigenSolver<Matrix>(covariance, Eigen::EigenvaluesOnly).eigenvalues().maxCoeff();
}

} // namespace spotcheck
