#include "core/explore/likeness.h"

#include "core/base/parallel.h"

#include <Eigen/Dense>

namespace spotcheck {

namespace {

using GeneRows = Eigen::Map<const Eigen::Array<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>>;

/// Calls add(values, known) on a few genes at a time, where `values` has 0 for a missing one and `known` is 1
/// or 0.
void inRunsOfGenes(const ValueTable& table, const Progress& progress,
                   const std::function<void(const Eigen::MatrixXd&, const Eigen::MatrixXd&)>& add) {
    for (std::size_t first = 0; first < table.rows; first += genesPerRun) {
        progress.report(1.0 * first / table.rows, Message("Comparing the arrays"));
        const GeneRows run(table.row(first).data(), std::min(genesPerRun, table.rows - first), table.columns);
        add(run.isNaN().select(0.0F, run).cast<double>(), (!run.isNaN()).cast<double>());
    }
}

/// sum += a' b.
void addProduct(Eigen::MatrixXd& sum, const Eigen::MatrixXd& a, const Eigen::MatrixXd& b) {
    constexpr std::size_t columnsPerRun = 64;
    parallelRuns(b.cols(), columnsPerRun, [&](std::size_t begin, std::size_t end) {
        sum.middleCols(begin, end - begin).noalias() += a.transpose() * b.middleCols(begin, end - begin);
    });
}

} // namespace

PrincipalComponents principalComponents(const ValueTable& table, std::size_t count,
                                        const Progress& progress) {
    const auto arrays = static_cast<Eigen::Index>(table.columns);
    PrincipalComponents result;
    // X'X has the same components as X, and is only arrays by arrays.
    Eigen::MatrixXd products = Eigen::MatrixXd::Zero(arrays, arrays);
    inRunsOfGenes(table, progress, [&](Eigen::MatrixXd values, const Eigen::MatrixXd& known) {
        for (Eigen::Index gene = 0; gene < values.rows(); ++gene) {
            const double present = known.row(gene).sum();
            if (2 * present < static_cast<double>(arrays)) {
                values.row(gene).setZero();
                continue;
            }
            const double centre = values.row(gene).sum() / present;
            values.row(gene) -= centre * known.row(gene);
            ++result.genes;
        }
        addProduct(products, values, values);
    });
    if (!(products.trace() > 0))
        return result;
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(products);
    count = std::min(count, table.columns - 1);
    result.scores = {table.columns, count, std::vector<float>(table.columns * count)};
    for (std::size_t component = 0; component < count; ++component) {
        const Eigen::Index place =
            arrays - 1 - static_cast<Eigen::Index>(component); // They come from the least.
        const double squares = std::max(solver.eigenvalues()[place], 0.0);
        const Eigen::VectorXd direction = solver.eigenvectors().col(place);
        const double sign = direction.maxCoeff() >= -direction.minCoeff() ? 1 : -1;
        for (Eigen::Index array = 0; array < arrays; ++array)
            result.scores.row(array)[component] =
                static_cast<float>(sign * std::sqrt(squares) * direction[array]);
        result.varianceShares.push_back(squares / products.trace());
    }
    return result;
}

ValueTable correlationsOfColumns(const ValueTable& table, const Progress& progress) {
    constexpr double leastGenes = 3;
    const auto arrays = static_cast<Eigen::Index>(table.columns);
    // At (a, b), each is a sum over the genes that both arrays have: of 1, a, a^2 and a b.
    Eigen::MatrixXd counts = Eigen::MatrixXd::Zero(arrays, arrays);
    Eigen::MatrixXd sums = counts;
    Eigen::MatrixXd squares = counts;
    Eigen::MatrixXd products = counts;
    inRunsOfGenes(table, progress, [&](const Eigen::MatrixXd& values, const Eigen::MatrixXd& known) {
        addProduct(counts, known, known);
        addProduct(sums, values, known);
        addProduct(squares, values.cwiseAbs2(), known);
        addProduct(products, values, values);
    });
    ValueTable correlations{table.columns, table.columns};
    for (Eigen::Index a = 0; a < arrays; ++a)
        for (Eigen::Index b = 0; b < arrays; ++b) {
            const double n = counts(a, b);
            const double covariance = n * products(a, b) - sums(a, b) * sums(b, a);
            const double variances =
                (n * squares(a, b) - square(sums(a, b))) * (n * squares(b, a) - square(sums(b, a)));
            const bool isDefined = n >= leastGenes && variances > 0;
            correlations.values.push_back(isDefined ? static_cast<float>(covariance / std::sqrt(variances))
                                                    : missing);
        }
    return correlations;
}

} // namespace spotcheck
