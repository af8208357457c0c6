#include "core/call/linear_model.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/call/design.h"

#include <Eigen/Eigenvalues>

namespace spotcheck {
namespace {

using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;
constexpr double negligible = 1e-8;

/// Least squares for one set of slides, as linear maps from the slides' mean M.
struct Solution {
    Vector estimate; // Empty if the contrast cannot be estimated.
    Matrix residuals;
    double unscaledSd = missing;
    int degreesOfFreedom = 0;
    DyeBias dyeBias = DyeBias::Cancels;
};

/// `averaging` takes slides to independent units; `design` has a row for each slide.
Solution leastSquares(const Matrix& averaging, const Matrix& design, const Vector& contrast) {
    const Matrix x = averaging * design, gram = x.transpose() * x;
    const Eigen::SelfAdjointEigenSolver<Matrix> eigen(gram);
    const Vector perValue =
        eigen.eigenvalues().unaryExpr([](double v) { return v > negligible ? 1 / v : 0.0; });
    const Matrix inverse = eigen.eigenvectors() * perValue.asDiagonal() * eigen.eigenvectors().transpose();
    if ((gram * inverse * contrast - contrast).norm() > negligible)
        return {};
    const Matrix coefficients = inverse * x.transpose() * averaging;
    return {coefficients.transpose() * contrast, averaging - x * coefficients,
            std::sqrt(contrast.dot(inverse * contrast)),
            static_cast<int>(x.rows() - (perValue.array() > 0).count())};
}

class Design {
public:
    Design(const Experiment& experiment, const Contrast& contrast) {
        const std::vector<std::string> samples = samplesOf(experiment);
        const auto indexOf = [&](const std::string& name) {
            return std::ranges::find_if(samples,
                                        [&](const std::string& s) { return equalIgnoringCase(s, name); }) -
                   samples.begin();
        };
        // The last column is the dye's.
        m_matrix = Matrix::Zero(std::ssize(experiment), std::ssize(samples) + 1);
        m_matrix.rightCols(1).setOnes();
        m_contrast = Vector::Zero(m_matrix.cols());
        m_contrast[indexOf(contrast.numerator)] = 1;
        m_contrast[indexOf(contrast.denominator)] = -1;

        std::map<std::tuple<std::string, std::ptrdiff_t, std::ptrdiff_t>, std::size_t> units;
        for (std::ptrdiff_t slide = 0; slide < m_matrix.rows(); ++slide) {
            const auto& [names, replicate] = experiment[slide].hybridisation;
            const std::ptrdiff_t cy3 = indexOf(names.cy3), cy5 = indexOf(names.cy5);
            m_matrix(slide, cy5) += 1;
            m_matrix(slide, cy3) -= 1;
            const std::tuple key{replicate, std::min(cy3, cy5), std::max(cy3, cy5)};
            const std::size_t unit =
                replicate.empty() ? m_units.size() : units.emplace(key, m_units.size()).first->second;
            m_units.resize(std::max(m_units.size(), unit + 1));
            m_units[unit].push_back({slide, cy5 >= cy3 ? 1.0 : -1.0});
        }
    }

    /// With a dye term only where dye bias would otherwise leak into the estimate.
    [[nodiscard]] Solution solve(const std::vector<bool>& present) const {
        const Matrix averaging = averagingOf(present);
        const std::ptrdiff_t samples = m_matrix.cols() - 1;
        Solution plain = leastSquares(averaging, m_matrix.leftCols(samples), m_contrast.head(samples));
        if (plain.estimate.size() == 0 || std::abs(plain.estimate.sum()) < negligible)
            return plain;
        Solution withDye = leastSquares(averaging, m_matrix, m_contrast);
        withDye.dyeBias = DyeBias::Fitted;
        plain.dyeBias = DyeBias::Confounded;
        return withDye.estimate.size() > 0 ? withDye : plain;
    }

private:
    struct Member {
        std::ptrdiff_t slide;
        double sign; // Turns a unit's slides the same way.
    };

    [[nodiscard]] Matrix averagingOf(const std::vector<bool>& present) const {
        Matrix averaging = Matrix::Zero(std::ssize(m_units), m_matrix.rows());
        std::ptrdiff_t rows = 0;
        for (const std::vector<Member>& unit : m_units) {
            // The two orientations weigh equally, so that a swapped unit is free of dye bias.
            const auto countOf = [&](double sign) {
                return std::ranges::count_if(
                    unit, [&](const Member& m) { return present[m.slide] && m.sign == sign; });
            };
            const int orientations = (countOf(1) > 0 ? 1 : 0) + (countOf(-1) > 0 ? 1 : 0);
            for (const Member& member : unit)
                if (present[member.slide])
                    averaging(rows, member.slide) = member.sign / (orientations * countOf(member.sign));
            rows += orientations > 0 ? 1 : 0;
        }
        return averaging.topRows(rows);
    }

    Matrix m_matrix;
    Vector m_contrast;
    std::vector<std::vector<Member>> m_units;
};

} // namespace

LinearFits fitLinearModels(const Experiment& experiment, std::span<const SlideRatios> ratios,
                           std::span<const Gene> genes, const Contrast& contrast) {
    const Design design(experiment, contrast);
    const Solution whole = design.solve(std::vector<bool>(experiment.size(), true));
    if (whole.estimate.size() == 0)
        throw Error(Message("no slide, or chain of slides, compares {0} with {1}", contrast.numerator,
                            contrast.denominator));

    LinearFits fits{std::vector<GeneFit>(genes.size()), whole.dyeBias, whole.degreesOfFreedom};
    parallelRuns(genes.size(), 1024, [&](std::size_t begin, std::size_t end) {
        std::map<std::vector<bool>, Solution> solutions;
        std::vector<bool> present(experiment.size());
        Vector means(experiment.size()), counts(experiment.size());
        for (std::size_t gene = begin; gene < end; ++gene) {
            means.setZero();
            counts.setZero();
            for (const SpotRef ref : genes[gene].spots)
                if (const float m = ratios[ref.slide][ref.spot].m;
                    isUsable(experiment[ref.slide].table.verdicts[ref.spot].status) && !std::isnan(m))
                    means[ref.slide] += (m - means[ref.slide]) / ++counts[ref.slide];
            for (std::ptrdiff_t slide = 0; slide < counts.size(); ++slide)
                present[slide] = counts[slide] > 0;
            auto found = solutions.find(present);
            if (found == solutions.end())
                found = solutions.emplace(present, design.solve(present)).first;
            const Solution& solution = found->second;
            const bool lostItsSwap =
                solution.dyeBias == DyeBias::Confounded && whole.dyeBias != DyeBias::Confounded;
            if (solution.estimate.size() > 0 && !lostItsSwap)
                fits.genes[gene] = {solution.estimate.dot(means), solution.unscaledSd,
                                    (solution.residuals * means).squaredNorm() /
                                        std::max(solution.degreesOfFreedom, 1),
                                    solution.degreesOfFreedom};
        }
    });
    return fits;
}

} // namespace spotcheck
