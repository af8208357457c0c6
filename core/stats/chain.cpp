#include "core/stats/chain.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <numeric>

namespace spotcheck {
namespace {

// The priors.
constexpr int varianceDegrees = 4;
constexpr double unchangedPseudoGenes = 9;
constexpr double leastLogChangeVariance = 0, mostLogChangeVariance = 9;
constexpr double mostLogDyeVariance = 5;
constexpr double largestFactor = 1e100; // Two of them can be multiplied without overflow.

double dot(std::span<const double> a, std::span<const double> b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// x^(twice / 2).
double halfPower(double x, int twice) {
    double result = twice % 2 == 0 ? 1 : std::sqrt(x);
    for (int power = twice / 2; power > 0; power /= 2, x *= x)
        result *= power % 2 == 1 ? x : 1;
    return result;
}

/// A sum of logarithms that takes few of them.
class LogSum {
public:
    void add(double factor) {
        m_product *= factor;
        if (m_product > largestFactor || m_product < 1 / largestFactor) {
            m_sum += std::log(m_product);
            m_product = 1;
        }
    }
    [[nodiscard]] double total() const { return m_sum + std::log(m_product); }

private:
    double m_sum = 0, m_product = 1;
};

} // namespace

Chain::Shrinkage::Shrinkage(const Geometry& geometry, double dyeVariance, double changeVariance)
    : dye(dyeVariance / (1 + dyeVariance * geometry.dyeSquared)), dyeInChange(dye * geometry.dyeTimesChange),
      change(changeVariance /
             (1 + changeVariance * (geometry.changeSquared - dyeInChange * geometry.dyeTimesChange))),
      perWidening(std::sqrt(change / changeVariance)) {}

Chain::Chain(const IntegratedData& data, std::uint64_t seed, int number)
    : m_data(data), m_random(seed, number), m_genes(data.genes.size()), m_chances(data.genes.size()),
      m_arrayEffects(data.slides) {
    for (const ReadingPattern& own : data.patterns)
        m_geometry.push_back({dot(own.dye, own.dye), dot(own.dye, own.change), dot(own.change, own.change),
                              static_cast<int>(own.slides.size() - own.otherSamples.size())});
    std::vector<double> variances;
    for (const IntegratedData::Gene& gene : data.genes) {
        m_values.emplace_back();
        for (const RatioReading& reading : gene.readings)
            m_values.back().push_back(reading.value);
        m_hasHidden.push_back(std::ranges::any_of(gene.readings, [](const RatioReading& reading) {
            return reading.variance > 0 || reading.kind != RatioReading::Kind::Measured;
        }));
        measure(variances.size());
        variances.push_back(m_genes[variances.size()].residual / m_geometry[gene.pattern].degrees);
    }
    // The chains start apart, so that their agreement means something.
    constexpr double leastVariance = 1e-6; // For replicates that agree exactly.
    const double logOffUsual = m_random.uniform(-1, 0.5);
    m_usualVariance = std::max(median(variances), leastVariance) * std::exp(logOffUsual);
    m_slab.logOdds = m_random.uniform(-4, -1); // From 2% to 27% of genes changed.
    m_slab.logVariance = m_random.uniform(1, 4);
    m_logDyeVariance = m_random.uniform(-2, 1);
}

void Chain::measure(std::size_t gene) {
    const ReadingPattern& pattern = m_data.patterns[m_data.genes[gene].pattern];
    const auto residual = [&](std::size_t j) {
        return m_values[gene][j] - m_arrayEffects[pattern.slides[j]];
    };
    GeneState& state = m_genes[gene];
    state.residual = state.alongDye = state.alongChange = 0;
    for (std::size_t j = 0; j < pattern.slides.size(); ++j) {
        const double r = residual(j);
        state.residual += r * r;
        state.alongDye += r * pattern.dye[j];
        state.alongChange += r * pattern.change[j];
    }
    for (const std::vector<double>& other : pattern.otherSamples) {
        double along = 0;
        for (std::size_t j = 0; j < other.size(); ++j)
            along += residual(j) * other[j];
        state.residual -= along * along;
    }
}

std::vector<Chain::Shrinkage> Chain::shrinkages(double logDyeVariance, double logChangeVariance) const {
    const double dyeVariance = std::exp(logDyeVariance), changeVariance = std::exp(logChangeVariance);
    std::vector<Shrinkage> all;
    all.reserve(m_geometry.size());
    for (const Geometry& geometry : m_geometry)
        all.emplace_back(geometry, dyeVariance, changeVariance);
    return all;
}

/// With each gene's variance, and whether it has changed, integrated out.
double Chain::slabLogDensity(Slab slab, std::vector<float>& chances) const {
    const std::vector<Shrinkage> all = shrinkages(m_logDyeVariance, slab.logVariance);
    const double odds = std::exp(slab.logOdds), priorSquares = varianceDegrees * m_usualVariance;
    LogSum sum;
    for (std::size_t gene = 0; gene < m_genes.size(); ++gene) {
        const GeneState& state = m_genes[gene];
        const std::size_t pattern = m_data.genes[gene].pattern;
        const Shrinkage& own = all[pattern];
        const double unchanged = priorSquares + state.residual - own.dye * square(state.alongDye);
        const double ratio =
            unchanged /
            (unchanged - own.change * square(state.alongChange - own.dyeInChange * state.alongDye));
        const int degrees = varianceDegrees + m_geometry[pattern].degrees;
        const double posteriorOdds = odds * own.perWidening * halfPower(ratio, degrees);
        chances[gene] = static_cast<float>(1 - 1 / (1 + posteriorOdds));
        if (posteriorOdds < largestFactor) {
            sum.add(1 + posteriorOdds);
            continue;
        }
        sum.add(odds * own.perWidening);
        for (int i = 0; i < degrees; ++i)
            sum.add(std::sqrt(ratio));
    }
    return sum.total() + slab.logOdds - (std::ssize(m_genes) + 1 + unchangedPseudoGenes) * std::log1p(odds);
}

void Chain::drawSlab(bool tuning) {
    constexpr int proposals = 3;
    constexpr double stepIfTaken = 1.13; // These balance when a third of the proposals are taken.
    constexpr double stepIfRefused = 0.94;
    std::vector<float> chances(m_chances.size());
    double density = slabLogDensity(m_slab, m_chances);
    for (int proposal = 0; proposal < proposals; ++proposal) {
        const double first = m_random.normal(m_slabStep), second = m_random.normal(m_slabStep);
        const Slab next{m_slab.logOdds + m_slabShape[0] * first,
                        m_slab.logVariance + m_slabShape[1] * first + m_slabShape[2] * second};
        const bool possible =
            next.logVariance > leastLogChangeVariance && next.logVariance < mostLogChangeVariance;
        const double nextDensity =
            possible ? slabLogDensity(next, chances) : -std::numeric_limits<double>::infinity();
        const bool taken = m_random.chance(std::exp(nextDensity - density));
        if (taken) {
            m_slab = next;
            density = nextDensity;
            std::swap(m_chances, chances);
        }
        if (tuning)
            m_slabStep *= taken ? stepIfTaken : stepIfRefused;
    }
    if (tuning)
        tuneSlabShape();
}

void Chain::tuneSlabShape() {
    constexpr std::size_t sweepsBetweenTunings = 40;
    constexpr double keptCorrelation = 0.95; // So that the proposals never lie on one line.
    constexpr double leastSide = 1e-6;       // Less means that the chain has not moved.
    m_slabHistory.push_back(m_slab);
    if (m_slabHistory.size() % sweepsBetweenTunings != 0 || m_slabHistory.size() < 2 * sweepsBetweenTunings)
        return;
    Moments odds, variance, both;
    for (const Slab slab : std::span(m_slabHistory).subspan(m_slabHistory.size() / 2)) {
        odds.add(slab.logOdds);
        variance.add(slab.logVariance);
        both.add(slab.logOdds + slab.logVariance);
    }
    const double covariance = (square(both.sd()) - square(odds.sd()) - square(variance.sd())) / 2;
    const double along = keptCorrelation * covariance / (odds.sd() * variance.sd());
    const double across = std::sqrt(1 - square(along));
    const double side = std::sqrt(odds.sd() * variance.sd() * across);
    if (side > leastSide)
        m_slabShape = {odds.sd() / side, along * variance.sd() / side, across * variance.sd() / side};
}

void Chain::weigh(std::size_t gene, const Shrinkage& shrinkage, std::vector<double>& out) const {
    const ReadingPattern& pattern = m_data.patterns[m_data.genes[gene].pattern];
    const GeneState& state = m_genes[gene];
    const double change =
        state.changed ? shrinkage.change * (state.alongChange - shrinkage.dyeInChange * state.alongDye) : 0;
    const double dye = shrinkage.dye * state.alongDye - change * shrinkage.dyeInChange;
    out.resize(pattern.slides.size());
    for (std::size_t j = 0; j < out.size(); ++j)
        out[j] = m_values[gene][j] - m_arrayEffects[pattern.slides[j]] - dye * pattern.dye[j] -
                 change * pattern.change[j];
    for (const std::vector<double>& other : pattern.otherSamples) {
        const double along = dot(other, out);
        for (std::size_t j = 0; j < out.size(); ++j)
            out[j] -= along * other[j];
    }
}

void Chain::drawHiddenReadings(std::size_t gene, const Shrinkage& shrinkage) {
    constexpr double leastDiagonal = 1e-9; // Less means that the model says nothing of a reading.
    const ReadingPattern& pattern = m_data.patterns[m_data.genes[gene].pattern];
    const GeneState& state = m_genes[gene];
    thread_local std::vector<double> weighed;
    for (std::size_t j = 0; j < pattern.slides.size(); ++j) {
        const auto [value, variance, kind] = m_data.genes[gene].readings[j];
        double diagonal =
            1 - shrinkage.dye * square(pattern.dye[j]) -
            (state.changed
                 ? shrinkage.change * square(pattern.change[j] - shrinkage.dyeInChange * pattern.dye[j])
                 : 0);
        for (const std::vector<double>& other : pattern.otherSamples)
            diagonal -= square(other[j]);
        if ((variance == 0 && kind == RatioReading::Kind::Measured) || diagonal < leastDiagonal)
            continue;
        weigh(gene, shrinkage, weighed);
        double& hidden = m_values[gene][j];
        const double expected = hidden - weighed[j] / diagonal, precision = diagonal * state.precision;
        if (kind == RatioReading::Kind::Measured) {
            const double total = precision + 1 / variance;
            hidden =
                (precision * expected + value / variance) / total + m_random.normal(1 / std::sqrt(total));
        } else {
            const double low =
                kind == RatioReading::Kind::AtLeast ? value : value - RatioReading::mostBeyondBound;
            hidden = m_random.normalWithin(expected, 1 / std::sqrt(precision), low,
                                           low + RatioReading::mostBeyondBound);
        }
        measure(gene);
    }
}

void Chain::drawGenes() {
    const std::vector<Shrinkage> all = shrinkages(m_logDyeVariance, m_slab.logVariance);
    m_sums.assign(all.size(), {});
    double precisions = 0;
    for (std::size_t gene = 0; gene < m_genes.size(); ++gene) {
        GeneState& state = m_genes[gene];
        const std::size_t pattern = m_data.genes[gene].pattern;
        const Shrinkage& own = all[pattern];
        const double along = state.alongChange - own.dyeInChange * state.alongDye;
        state.changeChance = m_chances[gene];
        state.changed = m_random.chance(state.changeChance);
        const double squares = varianceDegrees * m_usualVariance + state.residual -
                               own.dye * square(state.alongDye) -
                               (state.changed ? own.change * square(along) : 0);
        state.precision = m_random.chiSquare(varianceDegrees + m_geometry[pattern].degrees) / squares;
        state.changeMean = own.change * along;
        state.changeSd = state.changed ? std::sqrt(own.change / state.precision) : 0;
        if (m_hasHidden[gene])
            drawHiddenReadings(gene, own);
        Sums& sums = m_sums[pattern][state.changed];
        sums = {sums.count + 1, sums.precision + state.precision,
                sums.dyeSquared + state.precision * square(state.alongDye),
                sums.dyeTimesChange + state.precision * state.alongDye * state.alongChange,
                sums.changeSquared + state.precision * square(state.alongChange)};
        precisions += state.precision;
    }
    m_usualVariance = m_random.chiSquare(1 + varianceDegrees * static_cast<int>(m_genes.size())) /
                      (1 + varianceDegrees * precisions);
}

void Chain::drawDyeVariance(bool tuning) {
    constexpr int proposals = 4;
    constexpr double stepIfTaken = 1.1; // These balance at 43% taken, the best for one dimension.
    constexpr double stepIfRefused = 0.93;
    const auto logDensity = [&](double logVariance) {
        const double variance = std::exp(logVariance);
        double total = 0;
        for (std::size_t i = 0; const Shrinkage& own : shrinkages(logVariance, m_slab.logVariance)) {
            const auto& [same, changed] = m_sums[i++];
            total += (same.count + changed.count) * std::log(own.dye / variance) +
                     own.dye * (same.dyeSquared + changed.dyeSquared);
            if (changed.count > 0)
                total += changed.count * 2 * std::log(own.perWidening) +
                         own.change * (changed.changeSquared - 2 * own.dyeInChange * changed.dyeTimesChange +
                                       square(own.dyeInChange) * changed.dyeSquared);
        }
        return total / 2;
    };
    double density = logDensity(m_logDyeVariance);
    for (int proposal = 0; proposal < proposals; ++proposal) {
        const double next = m_logDyeVariance + m_random.normal(m_dyeStep), nextDensity = logDensity(next);
        const bool taken =
            std::abs(next) < mostLogDyeVariance && m_random.chance(std::exp(nextDensity - density));
        if (taken) {
            m_logDyeVariance = next;
            density = nextDensity;
        }
        if (tuning)
            m_dyeStep *= taken ? stepIfTaken : stepIfRefused;
    }
}

void Chain::drawArrayEffects() {
    using Vector = Eigen::VectorXd;
    const std::vector<Shrinkage> all = shrinkages(m_logDyeVariance, m_slab.logVariance);
    Eigen::Map<Vector> effects(m_arrayEffects.data(), m_data.slides);
    Eigen::MatrixXd precision = Eigen::MatrixXd::Identity(m_data.slides, m_data.slides);
    for (std::size_t i = 0; i < all.size(); ++i) {
        const auto& [slides, others, change, dye] = m_data.patterns[i];
        const double changed = m_sums[i][1].precision, total = m_sums[i][0].precision + changed;
        for (std::size_t a = 0; a < slides.size(); ++a)
            for (std::size_t b = 0; b <= a; ++b) {
                double own = (a == b ? 1 : 0) - all[i].dye * dye[a] * dye[b];
                for (const std::vector<double>& other : others)
                    own -= other[a] * other[b];
                precision(slides[a], slides[b]) +=
                    total * own - changed * all[i].change * (change[a] - all[i].dyeInChange * dye[a]) *
                                      (change[b] - all[i].dyeInChange * dye[b]);
            }
    }
    Vector slope = -effects;
    std::vector<double> weighed;
    for (std::size_t gene = 0; gene < m_genes.size(); ++gene) {
        const std::size_t pattern = m_data.genes[gene].pattern;
        weigh(gene, all[pattern], weighed);
        for (std::size_t j = 0; j < weighed.size(); ++j)
            slope[m_data.patterns[pattern].slides[j]] += m_genes[gene].precision * weighed[j];
    }
    const Eigen::LLT<Eigen::MatrixXd> factor(precision);
    Vector noise(m_data.slides);
    for (double& value : noise)
        value = m_random.normal();
    effects += factor.solve(slope) + factor.matrixU().solve(noise);
    for (std::size_t gene = 0; gene < m_genes.size(); ++gene)
        measure(gene);
}

void Chain::sweep(bool tuning) {
    drawSlab(tuning);
    drawGenes();
    drawDyeVariance(tuning);
    // With many slides and many patterns this step would take all the time, and is taken less often.
    constexpr std::size_t affordableTermsPerGene = 10;
    const std::size_t terms = m_data.slides * m_data.patterns.size();
    const std::size_t sweepsApart = 1 + terms / (affordableTermsPerGene * m_genes.size());
    if (m_sweeps % sweepsApart == 0)
        drawArrayEffects();
    ++m_sweeps;
}

std::vector<double> Chain::shared() const {
    std::vector<double> values{1 / (1 + std::exp(-m_slab.logOdds)), m_slab.logVariance, m_logDyeVariance,
                               m_usualVariance};
    values.insert(values.end(), m_arrayEffects.begin(), m_arrayEffects.end());
    return values;
}

} // namespace spotcheck
