#include "core/stats/mixed_solver.h"

#include <Eigen/QR>

namespace spotcheck {
namespace {

using Dense = MixedSolver::Dense;
using Vector = MixedSolver::Vector;

// As shares of a level's own diagonal entry.
constexpr double probingRidge = 1e-13; // Keeps a zero pivot from stopping the factorisation.
constexpr double leastPivot = 1e-8;
constexpr double rounding = 1e-6;

/// The solution of information * x = wanted in which no x is negative, by leaving out those that would be.
Vector nonNegativeSolution(Dense information, Vector wanted) {
    while (true) {
        Eigen::CompleteOrthogonalDecomposition<Dense> decomposition;
        decomposition.setThreshold(rounding).compute(information);
        Vector solution = decomposition.solve(wanted);
        Eigen::Index worst = 0;
        if (solution.minCoeff(&worst) >= 0 || information(worst, worst) == 0)
            return solution.cwiseMax(0);
        information.row(worst).setZero();
        information.col(worst).setZero();
        wanted[worst] = 0;
    }
}

} // namespace

Eigen::SparseMatrix<double> matrixOf(const Term& term, std::ptrdiff_t rows) {
    std::vector<Eigen::Triplet<double>> entries;
    entries.reserve(term.entries.size());
    for (const auto [row, level, value] : term.entries)
        entries.emplace_back(row, level, value);
    Eigen::SparseMatrix<double> matrix(rows, term.levels);
    matrix.setFromTriplets(entries.begin(), entries.end());
    return matrix;
}

MixedSolver::MixedSolver(std::span<const Effect> effects, std::size_t rows,
                         std::span<const std::vector<double>> differences)
    : m_weights(Vector::Ones(static_cast<Eigen::Index>(rows))) {
    Term all;
    for (const auto& [term, variance] : effects) {
        m_blocks.push_back({all.levels, term.levels, variance});
        for (const auto [row, level, value] : term.entries)
            all.entries.push_back({row, all.levels + level, value});
        all.levels += term.levels;
    }
    m_design = matrixOf(all, m_weights.size());
    m_differences = Dense::Zero(all.levels, std::ssize(differences));
    for (Eigen::Index column = 0; const std::vector<double>& difference : differences)
        std::ranges::copy(difference, m_differences.col(column++).begin());
    prepareEquations();
    solve();
    m_alwaysPinned = m_pinned.size();
}

void MixedSolver::prepareEquations() {
    const Eigen::Index levels = m_design.cols();
    Sparse identity(levels, levels);
    identity.setIdentity();
    m_equations = Sparse(Sparse(m_design.transpose() * m_design) + identity).triangularView<Eigen::Lower>();
    m_equations.makeCompressed();
    std::vector<Eigen::Triplet<double>> products;
    using Entry = decltype(m_design)::InnerIterator;
    for (Eigen::Index row = 0; row < m_design.rows(); ++row)
        for (Entry first(m_design, row); first; ++first)
            for (Entry second(m_design, row); second && second.col() <= first.col(); ++second) {
                const auto slot = &m_equations.coeffRef(first.col(), second.col()) - m_equations.valuePtr();
                products.emplace_back(slot, row, first.value() * second.value());
            }
    m_products.resize(m_equations.nonZeros(), m_design.rows());
    m_products.setFromTriplets(products.begin(), products.end());
    m_factors.analyzePattern(m_equations);
}

void MixedSolver::weigh(const Vector& weights) {
    if (weights == m_weights)
        return;
    m_weights = weights;
    solve();
}

void MixedSolver::setVariance(std::size_t effect, double variance) {
    m_blocks[effect].variance = variance;
    solve();
}

double MixedSolver::scaleOf(std::ptrdiff_t level) const {
    return m_diagonal[level] > 0 ? m_diagonal[level] : 1.0;
}

void MixedSolver::factorise(double ridge) {
    m_equations.coeffs().matrix().noalias() = m_products * m_weights;
    m_diagonal = m_equations.diagonal();
    for (const auto [first, size, variance] : m_blocks)
        for (Eigen::Index level = first; level < first + size; ++level)
            m_equations.coeffRef(level, level) += 1 / variance + ridge * scaleOf(level);
    for (const std::ptrdiff_t level : m_pinned)
        m_equations.coeffRef(level, level) += scaleOf(level);
    m_factors.factorize(m_equations);
}

std::vector<std::ptrdiff_t> MixedSolver::dependentLevels() const {
    const Vector pivots = m_factors.vectorD();
    std::vector<std::ptrdiff_t> levels;
    for (const auto [first, size, variance] : m_blocks)
        for (Eigen::Index level = first; variance == Effect::fixed && level < first + size; ++level)
            if (pivots[m_factors.permutationP().indices()[level]] < leastPivot * scaleOf(level))
                levels.push_back(level);
    return levels;
}

void MixedSolver::solve() {
    m_pinned.resize(m_alwaysPinned);
    factorise(0);
    if (m_factors.info() != Eigen::Success || !dependentLevels().empty()) {
        factorise(probingRidge);
        std::ranges::copy(dependentLevels(), std::back_inserter(m_pinned));
        factorise(0);
    }
    Eigen::Index rank = -std::ssize(m_pinned);
    for (const Block& block : m_blocks)
        rank += block.variance == Effect::fixed ? block.size : 0;
    m_residualDegrees = static_cast<int>((m_weights.array() > 0).count() - rank);

    if (m_differences.size() == 0) { // Eigen would step from a null pointer.
        m_isEstimable = true;
        m_influence.resize(m_weights.size(), 0);
        return;
    }
    const Dense solved = m_factors.solve(m_differences);
    // A difference that the data determine does not pull at a pinned level.
    m_isEstimable = std::ranges::all_of(m_pinned, [&](std::ptrdiff_t level) {
        return scaleOf(level) * solved.row(level).norm() <= rounding * m_differences.norm();
    });
    m_influence.noalias() = m_design * solved;
    m_influence.array().colwise() *= m_weights.array();
    m_covariance.noalias() = m_differences.transpose() * solved;
}

Dense MixedSolver::coefficients(const Dense& values) const {
    const Dense weighted = m_weights.asDiagonal() * values;
    return m_factors.solve(Dense(m_design.transpose() * weighted));
}

Dense MixedSolver::inverse() const {
    return m_factors.solve(Dense::Identity(m_design.cols(), m_design.cols()));
}

std::vector<MixedSolver::Block> MixedSolver::randomBlocks() const {
    std::vector<Block> blocks;
    std::ranges::copy_if(m_blocks, std::back_inserter(blocks),
                         [](const Block& block) { return block.variance != Effect::fixed; });
    return blocks;
}

Dense MixedSolver::project(const Dense& values) const {
    Dense residuals = values;
    residuals.noalias() -= m_design * coefficients(values);
    residuals.array().colwise() *= m_weights.array();
    return residuals;
}

Dense MixedSolver::projection() const {
    return project(Dense::Identity(m_design.rows(), m_design.rows()));
}

MixedSolver::Traces MixedSolver::traces() const {
    const Dense spread = inverse();
    Traces traces{m_weights};
    using Entry = decltype(m_design)::InnerIterator;
    for (Eigen::Index row = 0; row < m_design.rows(); ++row)
        for (Entry first(m_design, row); first; ++first)
            for (Entry second(m_design, row); second; ++second)
                traces.rows[row] -= square(m_weights[row]) * first.value() * second.value() *
                                    spread(first.col(), second.col());
    for (const auto [first, size, variance] : m_blocks)
        traces.effects.push_back(
            (static_cast<double>(size) - spread.diagonal().segment(first, size).sum() / variance) / variance);
    return traces;
}

Dense MixedSolver::timesCovariance(const Dense& columns) const {
    const Vector noise = (m_weights.array() > 0).select(m_weights.cwiseInverse(), 0.0);
    Dense result = noise.asDiagonal() * columns;
    for (const auto [first, size, variance] : randomBlocks()) {
        const Sparse levels = m_design.middleCols(first, size);
        result += variance * (levels * Dense(levels.transpose() * columns));
    }
    return result;
}

MixedSolver::Variances MixedSolver::variances(const Dense& values) const {
    if (m_residualDegrees == 0)
        return {Eigen::RowVectorXd::Zero(values.cols())};
    const Dense fitted = coefficients(values);
    Dense residuals = values;
    residuals.noalias() -= m_design * fitted;
    const Eigen::RowVectorXd noiseSquares = m_weights.transpose() * residuals.cwiseAbs2();
    const std::vector<Block> blocks = randomBlocks();
    if (blocks.empty())
        return {noiseSquares / m_residualDegrees, static_cast<double>(m_residualDegrees)};

    // V is the sum of a part for each random effect and, last, one for the noise.
    const Eigen::Index noise = std::ssize(blocks);
    Dense squares(noise + 1, values.cols()); // y' P V_k P y
    Dense information(noise + 1, noise + 1); // trace(P V_k P V_l)
    Vector degrees(noise + 1);               // trace(P V_k)
    Vector shares(noise + 1);                // Of V_k in the estimates' variance.
    const Dense spread = inverse();
    const Dense solved = spread * m_differences;
    for (Eigen::Index k = 0; k < noise; ++k) {
        const auto [first, size, variance] = blocks[k];
        squares.row(k) = fitted.middleRows(first, size).colwise().squaredNorm() / variance;
        shares[k] = solved.middleRows(first, size).squaredNorm() / variance / m_covariance.trace();
        degrees[k] = static_cast<double>(size) - spread.diagonal().segment(first, size).sum() / variance;
        for (Eigen::Index l = 0; l < noise; ++l) {
            Dense overlap = spread.block(first, blocks[l].first, size, blocks[l].size) /
                            std::sqrt(variance * blocks[l].variance);
            overlap.diagonal().array() -= k == l ? 1.0 : 0.0;
            information(k, l) = overlap.squaredNorm();
        }
        information(k, noise) = information(noise, k) = degrees[k] - information.row(k).head(noise).sum();
    }
    squares.row(noise) = noiseSquares;
    shares[noise] = 1 - shares.head(noise).sum();
    degrees[noise] = m_residualDegrees - degrees.head(noise).sum();
    information(noise, noise) = degrees[noise] - information.row(noise).head(noise).sum();

    constexpr double tellingShare = 0.01;
    if ((shares.array() > tellingShare && degrees.array() < rounding).any()) // No two animals are left.
        return {Eigen::RowVectorXd::Zero(values.cols())};
    const Vector mix = nonNegativeSolution(information, shares);
    const double total = mix.dot(degrees);
    return {mix.transpose() * squares / total, square(total) / mix.dot(information * mix)};
}

} // namespace spotcheck
