#include "core/stats/linear_model.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/stats/design_matrix.h"

#include <Eigen/Eigenvalues>

namespace spotcheck {
namespace {

using Dense = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;
constexpr double negligible = 1e-8;
constexpr std::size_t mostKeptNumbers = 4'000'000;

/// Least squares for one set of slides.
struct Solution {
    Dense averaging; // From slides to units; a unit that is missing has a row of zeros.
    Vector weights;  // Of the units in the estimate. Empty if the contrast cannot be estimated.
    Dense basis;     // Orthonormal, of what the model can fit.
    int degreesOfFreedom = 0;
    DyeBias dyeBias = DyeBias::Cancels;

    [[nodiscard]] GeneFit fit(const Vector& units) const {
        const double residual = (units - basis * (basis.transpose() * units)).squaredNorm();
        return {weights.dot(units), weights.norm(), residual / std::max(degreesOfFreedom, 1),
                degreesOfFreedom};
    }

    /// `signs` has a column for each permutation.
    void permute(const Vector& units, const Dense& signs, std::span<NullFit> fits) const {
        const Vector unexplained = units - basis * (basis.transpose() * units) +
                                   weights * weights.dot(units) / weights.squaredNorm();
        const Dense permuted = unexplained.asDiagonal() * signs;
        const Vector estimates = permuted.transpose() * weights;
        const Vector explained = (basis.transpose() * permuted).colwise().squaredNorm();
        const double total = unexplained.squaredNorm(),
                     perResidual = weights.squaredNorm() / degreesOfFreedom;
        for (std::ptrdiff_t i = 0; i < signs.cols(); ++i)
            fits[i] = {static_cast<float>(estimates[i]),
                       static_cast<float>(std::sqrt(std::abs(total - explained[i]) * perResidual))};
    }
};

/// `design` has a row for each slide.
Solution leastSquares(const Dense& averaging, const Dense& design, const Vector& contrast) {
    const Dense x = averaging * design;
    const Eigen::SelfAdjointEigenSolver<Dense> eigen(x.transpose() * x);
    const std::ptrdiff_t rank = (eigen.eigenvalues().array() > negligible).count();
    const Dense directions = eigen.eigenvectors().rightCols(rank);
    if ((directions * (directions.transpose() * contrast) - contrast).norm() > negligible)
        return {};
    const Dense whitening =
        directions * eigen.eigenvalues().tail(rank).cwiseSqrt().cwiseInverse().asDiagonal();
    const Dense basis = x * whitening;
    return {averaging, basis * (whitening.transpose() * contrast), basis,
            static_cast<int>((averaging.rowwise().norm().array() > 0).count() - rank)};
}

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

/// With a dye term only where dye bias would otherwise leak into the estimate.
Solution solve(const DesignMatrix& design, const std::vector<bool>& present) {
    const Dense averaging = design.averaging(present);
    const std::ptrdiff_t samples = design.rows().cols() - 1;
    Solution plain =
        leastSquares(averaging, design.rows().leftCols(samples), design.contrast().head(samples));
    if (plain.weights.size() == 0 || std::abs((averaging.transpose() * plain.weights).sum()) < negligible)
        return plain;
    Solution withDye = leastSquares(averaging, design.rows(), design.contrast());
    withDye.dyeBias = DyeBias::Fitted;
    plain.dyeBias = DyeBias::Confounded;
    return withDye.weights.size() > 0 ? withDye : plain;
}

} // namespace

LinearFits fitLinearModels(const Experiment& experiment, const Matrix& matrix, const Contrast& contrast,
                           Permuting permuting) {
    const SharedList<Gene>& genes = matrix.genes;
    const DesignMatrix design(experiment, contrast);
    const Solution whole = solve(design, std::vector<bool>(experiment.size(), true));
    if (whole.weights.size() == 0)
        throw Error(Message("no slide, or chain of slides, compares {0} with {1}", contrast.numerator,
                            contrast.denominator));

    LinearFits fits{std::vector<GeneFit>(genes.size()), whole.dyeBias, whole.degreesOfFreedom};
    const Dense signs = permuting == Permuting::Yes ? signChanges(whole.weights.size()) : Dense();
    fits.permutations = signs.cols();
    fits.nullFits.resize(genes.size() * fits.permutations);
    parallelRuns(genes.size(), 1024, [&](std::size_t begin, std::size_t end) {
        std::map<std::vector<bool>, Solution> solutions;
        std::vector<bool> present(experiment.size());
        Vector means(experiment.size());
        for (std::size_t gene = begin; gene < end; ++gene) {
            for (std::ptrdiff_t array = 0; const auto& [value, weight] : matrix.row(gene)) {
                present[array] = weight > 0;
                means[array++] = weight > 0 ? value : 0.0;
            }
            // With many arrays, nearly every gene lacks other ones, and their solutions would fill the
            // memory.
            if (solutions.size() * square(experiment.size()) > mostKeptNumbers)
                solutions.clear();
            auto found = solutions.find(present);
            if (found == solutions.end())
                found = solutions.emplace(present, solve(design, present)).first;
            const Solution& solution = found->second;
            const bool lostItsSwap =
                solution.dyeBias == DyeBias::Confounded && whole.dyeBias != DyeBias::Confounded;
            if (solution.weights.size() == 0 || lostItsSwap)
                continue;
            const Vector units = solution.averaging * means;
            fits.genes[gene] = solution.fit(units);
            if (fits.permutations > 0 && solution.degreesOfFreedom > 0)
                solution.permute(units, signs, std::span(fits.nullFits).subspan(gene * fits.permutations));
        }
    });
    return fits;
}

} // namespace spotcheck
