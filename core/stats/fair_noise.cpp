#include "core/stats/fair_noise.h"

#include <Eigen/Cholesky>

namespace spotcheck {
namespace {

/// For each row, the sum over genes of the squared part of its fitted value that the differences supply. With
/// two equal groups, that part is half their difference.
Eigen::VectorXd suppliedSquaresOf(const MixedSolver& solver, const Eigen::MatrixXd& estimates) {
    const Eigen::MatrixXd spread = solver.timesCovariance(solver.influence());
    const Eigen::MatrixXd loadings = solver.covariance().ldlt().solve(spread.transpose());
    const Eigen::MatrixXd products = estimates * estimates.transpose();
    return loadings.cwiseProduct(products * loadings).colwise().sum();
}

} // namespace

Eigen::VectorXd fairNoiseOf(const Eigen::VectorXd& rowNoise, const MixedSolver& solver,
                            const Eigen::MatrixXd& values) {
    // Under right weights, residuals and estimates are uncorrelated.
    constexpr double tellingCorrelation = 0.5;
    // An array of the other group departs by twice what is supplied. One far beyond that has simply failed.
    constexpr double mostTimesSupplied = 6;
    const Eigen::MatrixXd residuals = solver.project(values);
    const Eigen::MatrixXd estimates = solver.influence().transpose() * values;
    const Eigen::MatrixXd products = residuals * estimates.transpose();
    const Eigen::VectorXd residualSquares = residuals.rowwise().squaredNorm();
    const double estimateSquares = estimates.squaredNorm();
    const Eigen::VectorXd precisions = solver.traces().rows;
    const Eigen::VectorXd suppliedSquares = suppliedSquaresOf(solver, estimates);

    Eigen::VectorXd fair = rowNoise;
    for (Eigen::Index row = 0; row < fair.size(); ++row) {
        // With the usual noise in this row, each gene's estimates would move by pull * its residual there.
        const double excess = rowNoise[row] - 1;
        const Eigen::RowVectorXd pull = solver.influence().row(row) * excess / (1 - excess * precisions[row]);
        const double moveSquares = pull.squaredNorm() * residualSquares[row];
        const double moveTimesEstimates = pull.dot(products.row(row));
        const bool wouldComeCloser = 2 * moveTimesEstimates + moveSquares < 0;
        const double departureSquares = residualSquares[row] / square(precisions[row]);
        const bool isFarBeyond = departureSquares > square(mostTimesSupplied) * suppliedSquares[row];
        if (!wouldComeCloser || isFarBeyond)
            continue;
        const double correlation = moveTimesEstimates / std::sqrt(moveSquares * estimateSquares);
        const double shareUndone = std::min(1.0, square(correlation / tellingCorrelation));
        fair[row] = std::pow(rowNoise[row], 1 - shareUndone);
    }
    return fair;
}

} // namespace spotcheck
