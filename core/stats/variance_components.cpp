#include "core/stats/variance_components.h"

#include "core/stats/fair_noise.h"

#include <gsl/gsl_cdf.h>

namespace spotcheck {
namespace {

using Dense = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;

constexpr std::size_t enoughGenes = 400, mostGenes = 2500;
constexpr double negligibleVariance = 1e-9;

/// For each gene, the factor that gives its residuals a variance of about 1. It is drawn towards the median
/// gene's, which makes these the weights of a multivariate t.
Vector scalesOf(const Dense& values, const Dense& residuals, double presentShare, double degrees) {
    constexpr double priorDegrees = 4;
    const Eigen::ArrayXd squares = values.cwiseProduct(residuals).colwise().sum().cwiseMax(0);
    const double usual = median(std::vector(squares.begin(), squares.end())) / degrees;
    const Eigen::ArrayXd factors = 1 / (priorDegrees * usual + squares + square(negligibleVariance));
    const double overall = degrees * presentShare / std::max((factors * squares).mean(), negligibleVariance);
    return (overall * factors).sqrt();
}

} // namespace

Dense tellingGenesOf(const ModelData& data) {
    constexpr std::size_t fewestWithSignal = 20;
    constexpr double harmlessShare = 0.05;
    std::vector<std::uint32_t> genes = risingOrder(data.log2Intensities);
    // On many protein arrays most probes are blank, and their noise is of another kind.
    const auto isBlank = [&](std::uint32_t gene) { return data.isBlank(gene); };
    if (genes.size() - std::ranges::count_if(genes, isBlank) >= fewestWithSignal)
        std::erase_if(genes, isBlank);
    const auto gapsOf = [&](std::uint32_t gene) {
        return static_cast<double>(std::ranges::count_if(
            data.of(gene), [](const Datum& datum) { return !datum.isKnown() || datum.floored; }));
    };
    std::vector<double> gaps(genes.size());
    std::ranges::transform(genes, gaps.begin(), gapsOf);
    const double mostGaps = std::max(harmlessShare * static_cast<double>(data.rows),
                                     quantile(gaps, std::min(1.0, 1.0 * enoughGenes / gaps.size())));
    std::erase_if(genes, [&](std::uint32_t gene) { return gapsOf(gene) > mostGaps; });
    const std::size_t faint = std::min(genes.size() / 4, genes.size() - std::min(genes.size(), enoughGenes));
    const std::size_t left = genes.size() - faint;

    Dense values(data.rows, std::min(left, mostGenes));
    for (Eigen::Index column = 0; column < values.cols(); ++column)
        std::ranges::transform(data.of(genes[faint + column * left / values.cols()]),
                               values.col(column).begin(), &Datum::value);
    return values;
}

VarianceComponents::VarianceComponents(Dense values, std::vector<Effect> effects,
                                       std::span<const std::vector<double>> differences)
    : m_effects(std::move(effects)), m_rowNoise(Vector::Ones(values.rows())),
      m_genes(static_cast<double>(values.cols())) {
    constexpr int mostSteps = 40;
    constexpr double settledChange = 0.01;
    MixedSolver solver(m_effects, values.rows(), differences);
    m_degrees = solver.residualDegrees();
    if (m_degrees == 0 || m_genes == 0)
        return;

    // A missing value starts at its gene's mean, and then follows the fit.
    const Dense presence = values.array().isFinite().cast<double>();
    values = values.array().isFinite().select(values, 0.0);
    const Eigen::RowVectorXd means = values.colwise().sum().cwiseQuotient(presence.colwise().sum());
    const Dense absence = 1 - presence.array();
    values += absence * means.asDiagonal();
    const auto fillGaps = [&] {
        Dense residuals = solver.project(values);
        values -= m_rowNoise.asDiagonal() * absence.cwiseProduct(residuals);
        return residuals;
    };
    constexpr int firstFills = 8;
    for (int fill = 0; fill < firstFills && !absence.isZero(); ++fill)
        fillGaps();

    const double presentShare = presence.mean();
    for (int step = 0; step < mostSteps; ++step) {
        Dense residuals = fillGaps();
        residuals *= scalesOf(values, residuals, presentShare, m_degrees).asDiagonal();
        if (improve(solver, residuals, presence) < settledChange)
            break;
    }
    constexpr int fairPasses = 3; // Undoing one row's weight changes the case against the others.
    for (int pass = 0; pass < fairPasses; ++pass) {
        const Vector scales = scalesOf(values, fillGaps(), presentShare, m_degrees);
        m_rowNoise = fairNoiseOf(m_rowNoise, solver, values * scales.asDiagonal());
        solver.weigh(m_rowNoise.cwiseInverse());
    }
    const Dense residuals = fillGaps();
    keepSurplus(solver, residuals * scalesOf(values, residuals, 1, m_degrees).asDiagonal());
}

double VarianceComponents::improve(MixedSolver& solver, const Dense& residuals, const Dense& presence) {
    constexpr double priorDegrees = 30; // For each row, that its noise is the usual.
    constexpr double leastNoise = 0.25; // Two slides that err alike must not take over.
    constexpr double leastVariance = 1e-3, mostVariance = 1e3;
    // Each variance is multiplied by the squares that it gave over those that it should have.
    const MixedSolver::Traces traces = solver.traces();
    const Eigen::ArrayXd observed = residuals.rowwise().squaredNorm().array() * m_rowNoise.array();
    const Eigen::ArrayXd expected =
        presence.rowwise().sum().array() * traces.rows.array() * m_rowNoise.array();
    Eigen::ArrayXd noise = (observed * m_rowNoise.array() + priorDegrees) / (expected + priorDegrees);
    std::vector<double> measured;
    for (Eigen::Index row = 0; row < noise.size(); ++row)
        if (expected[row] > negligibleVariance * m_genes)
            measured.push_back(noise[row]);
    const double usual = measured.empty() ? 1.0 : median(measured);
    noise = (expected > negligibleVariance * m_genes).select((noise / usual).max(leastNoise), 1.0);

    double change = (noise / m_rowNoise.array()).log().abs().maxCoeff();
    m_rowNoise = noise;
    for (std::size_t index = 0; index < m_effects.size(); ++index) {
        Effect& effect = m_effects[index];
        if (effect.isFixed() || traces.effects[index] < negligibleVariance)
            continue;
        const double squares = (matrixOf(effect.term, noise.size()).transpose() * residuals).squaredNorm();
        const double factor = squares / (m_genes * presence.mean() * traces.effects[index]) / usual;
        const double variance = std::clamp(effect.variance * factor, leastVariance, mostVariance);
        change = std::max(change, std::abs(std::log(variance / effect.variance)));
        effect.variance = variance;
        solver.setVariance(index, variance);
    }
    solver.weigh(m_rowNoise.cwiseInverse());
    return change;
}

void VarianceComponents::keepSurplus(const MixedSolver& solver, const Dense& residuals) {
    m_projection = solver.projection();
    Dense covariance = Dense::Zero(residuals.rows(), residuals.rows());
    covariance.selfadjointView<Eigen::Lower>().rankUpdate(residuals, 1 / m_genes);
    m_surplus = Dense(covariance.selfadjointView<Eigen::Lower>()) - m_projection;
    const Eigen::ArrayXd squares = residuals.cwiseProduct(solver.timesCovariance(residuals)).colwise().sum();
    m_residuals = residuals * squares.max(negligibleVariance).rsqrt().matrix().asDiagonal();
    const Dense whitened = solver.timesCovariance(m_surplus);
    m_unexplained = whitened.cwiseProduct(whitened.transpose()).sum();
}

/// With few arrays there are few pairs to judge by, so a typical figure for real slides counts as one more.
double VarianceComponents::squaredResemblance(double explained, double termsFitted) const {
    constexpr double typicalCorrelation = 0.15;
    const double pairs = std::max(0.0, m_degrees * (m_degrees - 1) / 2 - termsFitted);
    const double squares = pairs > 0 ? std::max(0.0, m_unexplained - explained) / 2 : 0.0;
    return std::max((squares + square(typicalCorrelation)) / (pairs + 1), 1 / m_genes);
}

double VarianceComponents::resemblance() const {
    return m_surplus.size() == 0 ? 0.0 : std::sqrt(squaredResemblance(0, 0) - 1 / m_genes);
}

bool VarianceComponents::isWidespread(const Term& term) const {
    constexpr double leastRatio = 1.4; // One gene in ten cannot move the median F so far.
    const Eigen::SparseMatrix<double> levels = matrixOf(term, m_residuals.rows());
    const Dense expected = levels.transpose() * Dense(m_projection * levels);
    const double degrees = square(expected.trace()) / expected.squaredNorm();
    const Vector squares = Dense(levels.transpose() * m_residuals).colwise().squaredNorm();
    // The share of the median gene's residuals that lies in the term.
    const double share = median(std::vector(squares.begin(), squares.end())) * degrees / expected.trace();
    const double rest = std::max(m_degrees - degrees, 1.0);
    return share / degrees >= leastRatio * gsl_cdf_fdist_Pinv(0.5, degrees, rest) * (1 - share) / rest;
}

Support VarianceComponents::supportFor(const Term& term) const {
    if (m_surplus.size() == 0)
        return {};
    const Eigen::SparseMatrix<double> levels = matrixOf(term, m_surplus.rows());
    const Support plain = supportFor(levels);
    const Support scaled = supportFor(m_rowNoise.cwiseSqrt().asDiagonal() * levels);
    return scaled.gain > plain.gain ? scaled : plain;
}

Support VarianceComponents::supportFor(const Eigen::SparseMatrix<double>& levels) const {
    const Dense expected = levels.transpose() * Dense(m_projection * levels);
    const double score = levels.cwiseProduct(Dense(m_surplus * levels)).sum();
    // What it has in common with the noise says nothing for it.
    const double information = expected.squaredNorm() - square(expected.trace()) / m_degrees;
    if (information < negligibleVariance)
        return {};
    const double perRow = levels.squaredNorm() / static_cast<double>(levels.rows());
    const double share = std::max(score, 0.0) / information * perRow;
    const double error = std::sqrt(2 / (m_genes * information)) * perRow;
    const double gain = square(std::max(score, 0.0)) / information;
    return {share, share + 2 * error, gain, std::sqrt(gain / 2 / squaredResemblance(gain, 1))};
}

} // namespace spotcheck
