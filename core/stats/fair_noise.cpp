#include "core/stats/fair_noise.h"

#include <Eigen/Cholesky>

namespace spotcheck {
namespace {

/// For each row, the squared distance over all genes from its group to the farthest one, or to no change.
/// `loadings` times the estimates are what the differences add to each row's fitted value.
Eigen::VectorXd squaredGapsOf(const Eigen::MatrixXd& loadings, const Eigen::MatrixXd& estimateProducts) {
    const Eigen::MatrixXd products = loadings * estimateProducts * loadings.transpose();
    const Eigen::VectorXd squares = products.diagonal();
    Eigen::VectorXd gaps(squares.size());
    for (Eigen::Index row = 0; row < gaps.size(); ++row) // |a - b|^2 = a.a + b.b - 2 a.b
        gaps[row] = squares[row] + std::max(0.0, (squares - 2 * products.col(row)).maxCoeff());
    return gaps;
}

} // namespace

Eigen::VectorXd fairNoiseOf(const Eigen::VectorXd& rowNoise, const MixedSolver& solver,
                            const Eigen::MatrixXd& values) {
    // Under right weights, residuals and estimates are uncorrelated.
    constexpr double tellingCorrelation = 0.5;
    constexpr double mostGaps = 3; // An array that is so far beyond the other group has simply failed.

    // The differences are recombined to be independent and of variance 1, so their order does not matter.
    const Eigen::MatrixXd influence =
        solver.covariance().llt().matrixL().solve(solver.influence().transpose()).transpose();
    const Eigen::MatrixXd estimates = influence.transpose() * values;
    const Eigen::MatrixXd estimateProducts = estimates * estimates.transpose();
    const Eigen::MatrixXd residuals = solver.project(values);
    const Eigen::MatrixXd residualsByEstimates = residuals * estimates.transpose();
    const Eigen::VectorXd residualSquares = residuals.rowwise().squaredNorm();
    const Eigen::VectorXd precisions = solver.traces().rows;
    const Eigen::VectorXd squaredGaps = squaredGapsOf(solver.timesCovariance(influence), estimateProducts);

    Eigen::VectorXd fair = rowNoise;
    for (Eigen::Index row = 0; row < fair.size(); ++row) {
        // With the usual noise in this row, each gene's estimates would move by pull * its residual there.
        const double excess = rowNoise[row] - 1;
        const Eigen::RowVectorXd pull = influence.row(row) * excess / (1 - excess * precisions[row]);
        const double moveSquares = pull.squaredNorm() * residualSquares[row];
        const double moveTimesEstimates = pull.dot(residualsByEstimates.row(row));
        const bool wouldComeCloser = 2 * moveTimesEstimates + moveSquares < 0;
        const double departureSquares = residualSquares[row] / square(precisions[row]);
        const bool isFarBeyond = departureSquares > square(mostGaps) * squaredGaps[row];
        if (!wouldComeCloser || isFarBeyond)
            continue;
        const double squaresAlongPull = pull.dot(pull * estimateProducts);
        const double correlation = moveTimesEstimates / std::sqrt(residualSquares[row] * squaresAlongPull);
        const double shareUndone = std::min(1.0, square(correlation / tellingCorrelation));
        fair[row] = std::pow(rowNoise[row], 1 - shareUndone);
    }
    return fair;
}

} // namespace spotcheck
