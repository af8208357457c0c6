#include "core/stats/noise_prior.h"

#include "core/base/lowess.h"
#include "core/base/minimise.h"
#include "core/base/parallel.h"

#include <Eigen/Core>
#include <gsl/gsl_sf_gamma.h>
#include <gsl/gsl_sf_psi.h>

#include <map>
#include <numeric>

namespace spotcheck {
namespace {

using Parameters = NoisePrior::Parameters;

constexpr std::size_t strayAccounts = NoisePrior::accounts - 2;

/// The variance that is usual at each gene's intensity, up to a factor.
std::vector<double> trendOf(std::span<const GeneFit> fits, std::span<const float> log2Intensities) {
    constexpr std::size_t leastGenes = 200, genesPerWindow = 150;
    constexpr double leastVariance = 1e-12, leastShare = 1e-3;
    std::vector<double> intensities, logs;
    for (std::size_t gene = 0; gene < fits.size(); ++gene)
        if (const double half = fits[gene].degreesOfFreedom / 2; half > 0) {
            intensities.push_back(log2Intensities[gene]);
            logs.push_back(std::log(std::max(fits[gene].variance, leastVariance)) - gsl_sf_psi(half) +
                           std::log(half));
        }
    if (logs.empty())
        return std::vector<double>(fits.size(), missing);
    const double usual = median(logs);
    for (double& value : logs)
        value = std::max(value, usual + std::log(leastShare));
    const double span = std::max(LowessOptions().span, 1.0 * genesPerWindow / logs.size());
    const Curve curve = logs.size() < leastGenes
                            ? Curve{{0.0}, {usual}}
                            : lowess(intensities, logs, {.span = span, .robustPasses = 1});
    std::vector<double> trend;
    for (const float intensity : log2Intensities)
        trend.push_back(std::isnan(intensity) ? missing : std::exp(curve.at(intensity)));
    return trend;
}

std::vector<double> standingOf(std::span<const float> log2Intensities) {
    constexpr double step = 0.5, most = 2.5;
    std::vector<float> known;
    std::ranges::copy_if(log2Intensities, std::back_inserter(known),
                         [](float value) { return !std::isnan(value); });
    const auto [centre, sd] = robustSpread(known);
    std::vector<double> standing;
    for (const float intensity : log2Intensities) {
        const double sds = (intensity - centre) / sd;
        standing.push_back(std::isfinite(sds) ? std::clamp(step * std::round(sds / step), -most, most) : 0.0);
    }
    return standing;
}

/// A scaled inverse chi-square distribution, in units of the trend.
struct Spread {
    double degrees;
    double scale;
};

Spread usualSpreadAt(double standing, const Parameters& prior) {
    const double half = prior.degrees * std::exp(prior.degreesSlope * standing) / 2;
    return {2 * half, prior.scale * std::exp(gsl_sf_psi(half)) / half};
}

Spread erraticSpreadOf(const Parameters& prior) {
    constexpr double degrees = 2, factor = 7; // Next to no knowledge, but that it is large.
    return {degrees, factor * prior.scale};
}

/// The density of residuals with d degrees of freedom and the sum of squares q, under a prior (d0, s), is
///     G((d0 + d)/2) / G(d0/2) (d0 s)^(-d/2) (1 + q / (d0 s))^(-(d0 + d)/2).
/// This is the logarithm of all but the last factor.
double logConstant(double degrees, Spread prior) {
    return gsl_sf_lngamma((prior.degrees + degrees) / 2) - gsl_sf_lngamma(prior.degrees / 2) -
           degrees / 2 * std::log(prior.degrees * prior.scale);
}

/// Genes' residuals, in units of the trend, laid out for vector instructions.
class Likelihood {
public:
    /// Genes by accounts: no stray, each stray, and last the erratic.
    using Table = Eigen::Array<float, Eigen::Dynamic, NoisePrior::accounts>;

    Likelihood(const LinearFits& fits, std::span<const double> trend, std::span<const double> standing,
               std::span<const std::size_t> genes)
        : m_squares(std::ssize(genes), NoisePrior::accounts),
          m_logFactors(Table::Zero(std::ssize(genes), NoisePrior::accounts)), m_degrees(std::ssize(genes)) {
        constexpr double stepsPerDegree = 10; // Those of a mixed model differ from gene to gene.
        constexpr float impossible = 1e-30F;
        std::map<Kind, int> kinds;
        for (Eigen::Index row = 0; const std::size_t gene : genes) {
            const GeneFit& fit = fits.genes[gene];
            const Strays strays = fits.strays.empty() ? Strays() : fits.strays[gene];
            const double degrees = std::round(fit.degreesOfFreedom * stepsPerDegree) / stepsPerDegree;
            const double squares = fit.variance * degrees;
            m_degrees[row] = static_cast<float>(degrees);
            m_kindOf.push_back(
                kinds.try_emplace({degrees, strays.values, standing[gene]}, kinds.size()).first->second);
            m_squares.row(row) = static_cast<float>(squares / trend[gene]);
            for (Eigen::Index account = 1; const StrayFit& stray : strays.fits) {
                m_squares(row, account) =
                    static_cast<float>(std::max(0.0, squares - stray.squaresSaved) / trend[gene]);
                m_logFactors(row, account++) = std::log(std::max(stray.likelihood, impossible));
            }
            ++row;
        }
        m_kinds.resize(kinds.size());
        for (const auto& [kind, number] : kinds)
            m_kinds[number] = kind;
    }

    /// The logarithm of each account's prior probability times its likelihood.
    [[nodiscard]] Table logTerms(const Parameters& prior) const {
        constexpr double leastOdds = 1e-20;
        constexpr Eigen::Index erratic = NoisePrior::accounts - 1;
        enum Column { UsualConstant, UsualDegrees, UsualSquares, ErraticConstant, Columns };
        const Spread wide = erraticSpreadOf(prior);
        Eigen::Array<double, Eigen::Dynamic, Columns> byKind(m_kinds.size(), Columns);
        for (Eigen::Index kind = 0; const auto& [degrees, values, standing] : m_kinds) {
            const Spread usual = usualSpreadAt(standing, prior);
            const double logTotal = std::log1p(prior.erraticOdds);
            byKind.row(kind++) << logConstant(degrees, usual) - std::log1p(prior.strayOdds * values) -
                                      logTotal,
                usual.degrees, usual.degrees * usual.scale,
                logConstant(degrees, wide) + std::log(prior.erraticOdds + leastOdds) - logTotal;
        }
        const Eigen::Array<float, Eigen::Dynamic, Columns> byGene =
            byKind(m_kindOf, Eigen::all).cast<float>();
        Table terms = m_logFactors;
        const auto addDensity = [&](Eigen::Index account, const auto& priorDegrees,
                                    const auto& priorSquares) {
            terms.col(account) -=
                (m_degrees + priorDegrees) / 2 * (1 + m_squares.col(account) / priorSquares).log();
        };
        for (Eigen::Index account = 0; account < erratic; ++account) {
            addDensity(account, byGene.col(UsualDegrees), byGene.col(UsualSquares));
            terms.col(account) +=
                byGene.col(UsualConstant) +
                static_cast<float>(account == 0 ? 0.0 : std::log(prior.strayOdds + leastOdds));
        }
        addDensity(erratic, static_cast<float>(wide.degrees), static_cast<float>(wide.degrees * wide.scale));
        terms.col(erratic) += byGene.col(ErraticConstant);
        return terms;
    }

    /// Each account's term over the largest, whose logarithm goes to `logLargest`.
    static Table relative(const Table& logTerms, Eigen::ArrayXf& logLargest) {
        constexpr float leastLog = -60; // Lower ones would give denormal numbers, which are slow.
        logLargest = logTerms.col(0);
        for (const auto column : logTerms.colwise())
            logLargest = logLargest.max(column);
        Table terms(logTerms.rows(), logTerms.cols());
        for (Eigen::Index account = 0; account < terms.cols(); ++account)
            terms.col(account) = (logTerms.col(account) - logLargest).max(leastLog).exp();
        return terms;
    }

    [[nodiscard]] double logOf(const Parameters& prior) const {
        Eigen::ArrayXf logLargest;
        const Eigen::ArrayXf sums = relative(logTerms(prior), logLargest).rowwise().sum();
        const Eigen::ArrayXf logs = sums.log() + logLargest;
        return logs.cast<double>().sum();
    }

private:
    /// Genes of one kind share their constants.
    struct Kind {
        double degrees;
        int values; // That could be strays.
        double standing;

        auto operator<=>(const Kind&) const = default;
    };

    Table m_squares, m_logFactors;
    Eigen::ArrayXf m_degrees;
    std::vector<Kind> m_kinds;
    std::vector<int> m_kindOf;
};

/// Enough of the genes that have residuals, in parts for the threads. With more arrays, fewer genes say as
/// much.
std::vector<std::vector<std::size_t>> sampleInParts(std::span<const GeneFit> fits) {
    constexpr double enoughDegrees = 30'000, leastGenes = 2000, mostGenes = 8000;
    constexpr std::size_t genesPerPart = 1000;
    const double degrees = std::ranges::max(fits, {}, &GeneFit::degreesOfFreedom).degreesOfFreedom;
    const auto stride = 1 + static_cast<std::size_t>(
                                fits.size() / std::clamp(enoughDegrees / degrees, leastGenes, mostGenes));
    std::vector<std::vector<std::size_t>> parts;
    for (std::size_t gene = 0, counted = 0; gene < fits.size(); ++gene) {
        if (fits[gene].degreesOfFreedom == 0 || counted++ % stride != 0)
            continue;
        if (parts.empty() || parts.back().size() == genesPerPart)
            parts.emplace_back();
        parts.back().push_back(gene);
    }
    return parts;
}

Parameters fitParameters(std::span<const Likelihood> parts, double valuesPerGene) {
    // Weak priors, for few genes or few arrays: about 5 degrees of freedom, and no strays unless they show.
    constexpr double usualDegrees = 5, logDegreesSd = 1.2, slopeSd = 0.3, costOfStrays = 15;
    // The odds are squares, so that none is a place that the search can reach.
    const auto parametersAt = [&](std::span<const double> place) {
        constexpr double strayUnit = 0.3, erraticUnit = 0.01;
        return Parameters{usualDegrees * std::exp(place[0]), place[4] / 2, std::exp(place[1] / 2),
                          strayUnit * square(place[2]) / valuesPerGene, erraticUnit * square(place[3])};
    };
    const auto cost = [&](std::span<const double> place) {
        const Parameters prior = parametersAt(place);
        const double strayShare = 1 - 1 / (1 + prior.strayOdds * valuesPerGene);
        std::vector<double> logs(parts.size());
        parallelFor(parts.size(), [&](std::size_t part) { logs[part] = parts[part].logOf(prior); });
        return square(place[0] / logDegreesSd) / 2 + square(prior.degreesSlope / slopeSd) / 2 +
               costOfStrays * strayShare - std::accumulate(logs.begin(), logs.end(), 0.0);
    };
    return parametersAt(
        minimise(cost, {0, -0.3, 0.3, 0.3, -0.3}, {.step = 0.4, .tolerance = 0.02, .mostSteps = 300}));
}

} // namespace

NoisePrior::NoisePrior(const LinearFits& fits, std::span<const float> log2Intensities)
    : m_trend(trendOf(fits.genes, log2Intensities)), m_standing(standingOf(log2Intensities)), m_fits(fits) {
    std::vector<std::size_t> all(fits.genes.size());
    std::ranges::iota(all, 0);
    std::vector<Likelihood> parts;
    for (const std::vector<std::size_t>& genes : sampleInParts(fits.genes))
        parts.emplace_back(fits, m_trend, m_standing, genes);
    const int mostValues =
        fits.strays.empty() ? 1 : std::ranges::max(fits.strays, {}, &Strays::values).values;
    m_parameters = fitParameters(parts, mostValues);

    Eigen::ArrayXf logLargest;
    const Likelihood::Table terms =
        Likelihood::relative(Likelihood(fits, m_trend, m_standing, all).logTerms(m_parameters), logLargest);

    m_probabilities.resize(all.size());
    for (const std::size_t gene : all)
        std::ranges::copy(terms.row(static_cast<Eigen::Index>(gene)), m_probabilities[gene].begin());
}

std::array<NoiseAccount, NoisePrior::accounts> NoisePrior::accountsOf(std::size_t gene) const {
    const GeneFit& fit = m_fits.genes[gene];
    const double squares = fit.variance * fit.degreesOfFreedom;
    const Spread usual = usualSpreadAt(m_standing[gene], m_parameters);
    const double total = std::accumulate(m_probabilities[gene].begin(), m_probabilities[gene].end(), 0.0);
    std::array<NoiseAccount, accounts> all;
    const auto set = [&](std::size_t account, double estimate, double unscaledSd, double ownSquares) {
        const Spread prior = account == accounts - 1 ? erraticSpreadOf(m_parameters) : usual;
        const double priorSquares = prior.degrees * prior.scale * m_trend[gene];
        const double degrees = prior.degrees + fit.degreesOfFreedom;
        all[account] = {m_probabilities[gene][account] / total, estimate, unscaledSd,
                        (priorSquares + std::max(ownSquares, 0.0)) / degrees, degrees};
    };
    set(0, fit.estimate, fit.unscaledSd, squares);
    for (std::size_t stray = 0; !m_fits.strays.empty() && stray < strayAccounts; ++stray)
        if (const StrayFit& own = m_fits.strays[gene].fits[stray]; own.likelihood > 0)
            set(stray + 1, own.estimate, own.unscaledSd, squares - own.squaresSaved);
    set(accounts - 1, fit.estimate, fit.unscaledSd, squares);
    return all;
}

} // namespace spotcheck
