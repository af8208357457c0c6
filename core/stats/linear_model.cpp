#include "core/stats/linear_model.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/stats/mixed_solver.h"

#include <Eigen/Cholesky>

namespace spotcheck {
namespace {

using Dense = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;

/// Changing every sign changes no score's size, so the first unit keeps its own.
Dense signChanges(std::ptrdiff_t units) {
    constexpr std::ptrdiff_t mostExhaustiveUnits = 8;
    Dense signs = Dense::Ones(units, (1 << (std::min(units, mostExhaustiveUnits) - 1)) - 1);
    Random random(1);
    for (std::ptrdiff_t column = 0; column < signs.cols(); ++column)
        while (signs.col(column).minCoeff() > 0)
            for (std::ptrdiff_t unit = 1; unit < units; ++unit)
                if (units > mostExhaustiveUnits ? random.chance(0.5) : ((column + 1) >> (unit - 1) & 1) != 0)
                    signs(unit, column) = -1;
    return signs;
}

/// Rows by permutations. Free effects for columns of the sheet shrink the residuals, which these make up for.
Dense permutingFactors(const ChosenModel& model) {
    const std::vector<int> unitOf = model.units().value();
    const Dense signs = signChanges(std::ranges::max(unitOf) + 1)(unitOf, Eigen::all);
    ChosenModel bare = model;
    bare.terms.clear();
    const auto nullDegrees = [](const ChosenModel& own) {
        return MixedSolver(own.effects(), own.design.rows.size()).residualDegrees() + 1.0;
    };
    return signs * std::sqrt(nullDegrees(bare) / nullDegrees(model));
}

/// The estimates are of each value against the first.
double largestDifference(const Vector& estimates) {
    Vector levels(estimates.size() + 1);
    levels << 0, estimates;
    Eigen::Index highest = 0, lowest = 0;
    const double size = levels.maxCoeff(&highest) - levels.minCoeff(&lowest);
    return highest > lowest ? size : -size;
}

class GeneFitter {
public:
    explicit GeneFitter(const ChosenModel& model)
        : m_solver(model.effects(), model.design.rows.size(), model.design.differences),
          m_isCy5(Vector::Zero(std::ssize(model.design.rows))), m_weights(m_isCy5.size()),
          m_values(m_isCy5.size(), 1), m_hasUnits(model.hasRandomEffects()) {
        if (model.dyeBias == DyeBias::Cancels)
            for (const Term::Entry& entry : model.design.dyeTerm().entries)
                m_isCy5[entry.row] = 1;
    }

    /// Whether the gene has the values that the contrast needs.
    bool load(std::span<const Datum> data, std::span<const float> weights) {
        for (Eigen::Index row = 0; row < m_weights.size(); ++row) {
            m_weights[row] = weights[row];
            m_values(row) = weights[row] > 0 ? data[row].value : 0.0;
        }
        m_solver.weigh(m_weights);
        return m_solver.isEstimable();
    }

    [[nodiscard]] GeneFit fit() const {
        const Vector estimates = m_solver.influence().transpose() * m_values;
        const Dense& covariance = m_solver.covariance();
        const auto [variances, degrees] = m_solver.variances(m_values);
        GeneFit fit{estimates[0], std::sqrt(covariance(0, 0)), variances[0], degrees};
        if (estimates.size() > 1) {
            fit.estimate = largestDifference(estimates);
            fit.meanSquare =
                estimates.dot(covariance.ldlt().solve(estimates)) / static_cast<double>(estimates.size());
        }
        const auto present = static_cast<double>((m_weights.array() > 0).count());
        if (degrees > 0)
            fit.sd =
                static_cast<float>(std::sqrt(fit.variance * (m_hasUnits ? 1.0 : present / m_weights.sum())));
        // With one orientation gone, a balanced design lets in all of the bias.
        constexpr double mostBias = 0.999;
        fit.lostItsSwap = std::abs(m_solver.influence().col(0).dot(m_isCy5)) > mostBias;
        return fit;
    }

    /// Adding d to the variance of row j takes P[j] P[j]' / (1/d + P[j][j]) from P.
    [[nodiscard]] Strays strays(const GeneFit& fit) {
        const Dense projected = m_solver.project(m_values);
        const Vector freedom = m_solver.traces().rows;
        m_each.clear();
        for (Eigen::Index row = 0; row < m_weights.size(); ++row) {
            if (m_weights[row] == 0)
                continue;
            const double added = (StrayFit::noiseFactor - 1) / m_weights[row];
            const double inverse = 1 / (1 / added + freedom[row]);
            const double influence = m_solver.influence()(row, 0);
            m_each.push_back(
                {static_cast<float>(fit.estimate - influence * projected(row) * inverse),
                 static_cast<float>(std::sqrt(square(fit.unscaledSd) + square(influence) * inverse)),
                 static_cast<float>(square(projected(row)) * inverse),
                 static_cast<float>(std::sqrt(inverse / added))});
        }
        return mostTelling(m_each, fit);
    }

    void permute(const Dense& factors, std::span<NullFit> fits) const {
        const Dense& influence = m_solver.influence();
        const double unscaled = m_solver.covariance()(0, 0);
        const double estimate = influence.col(0).dot(m_values.col(0));
        const Vector unexplained =
            m_solver.timesCovariance(m_solver.project(m_values) + influence * (estimate / unscaled));
        const Dense permuted = unexplained.asDiagonal() * factors;
        const Vector estimates = permuted.transpose() * influence;
        const Eigen::RowVectorXd variances = m_solver.variances(permuted).values;
        for (Eigen::Index i = 0; i < factors.cols(); ++i)
            fits[i] = {static_cast<float>(estimates[i]),
                       static_cast<float>(std::sqrt(variances[i] * unscaled))};
    }

private:
    /// The value that the estimate leans on most, those that lie furthest out, and the mean of the rest.
    static Strays mostTelling(std::vector<StrayFit>& each, const GeneFit& fit) {
        Strays strays{.values = static_cast<int>(each.size())};
        const auto rest = each.begin() + std::min(std::ssize(each), std::ssize(strays.fits) - 1);
        std::ranges::iter_swap(each.begin(), std::ranges::max_element(each, {}, &StrayFit::unscaledSd));
        std::ranges::partial_sort(each.begin() + 1, rest, each.end(), std::greater(),
                                  &StrayFit::squaresSaved);
        std::copy(each.begin(), rest, strays.fits.begin());
        if (rest == each.end())
            return strays;
        StrayFit& others = strays.fits.back() = {static_cast<float>(fit.estimate), 0};
        const auto count = static_cast<float>(each.end() - rest);
        for (const StrayFit& own : std::span(rest, each.end())) {
            others.unscaledSd += own.unscaledSd / count;
            others.squaresSaved += own.squaresSaved / count;
            others.likelihood += own.likelihood;
        }
        return strays;
    }

    MixedSolver m_solver;
    Vector m_isCy5; // Zero unless dye bias is left to cancel.
    Vector m_weights;
    Dense m_values;
    bool m_hasUnits;
    std::vector<StrayFit> m_each;
};

} // namespace

LinearFits fitLinearModels(const ModelData& data, const ChosenModel& model, std::span<const float> weights,
                           Permuting permuting) {
    LinearFits fits{std::vector<GeneFit>(data.genes()), static_cast<int>(model.design.differences.size())};
    if (model.weighting == Weighting::ByNoise && fits.differences == 1 && !model.hasRandomEffects())
        fits.strays.resize(data.genes());
    const Dense factors = permuting == Permuting::Yes ? permutingFactors(model) : Dense();
    fits.permutations = factors.cols();
    fits.nullFits.resize(data.genes() * fits.permutations);
    parallelRuns(data.genes(), genesPerRun, [&](std::size_t begin, std::size_t end) {
        GeneFitter fitter(model);
        for (std::size_t gene = begin; gene < end; ++gene) {
            if (!fitter.load(data.of(gene), weights.subspan(gene * data.rows, data.rows)))
                continue;
            const GeneFit& fit = fits.genes[gene] = fitter.fit();
            if (!fits.strays.empty())
                fits.strays[gene] = fitter.strays(fit);
            if (fits.permutations > 0 && fit.degreesOfFreedom > 0)
                fitter.permute(factors, std::span(fits.nullFits).subspan(gene * fits.permutations));
        }
    });
    return fits;
}

} // namespace spotcheck
