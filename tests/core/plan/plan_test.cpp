#include "core/plan/plan.h"
#include "tests/support/files.h"

#include <Eigen/Dense>
#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

using Matrix = Eigen::MatrixXd;

/// The criterion straight from C = K (X' V^-1 X)^- K', with K the differences of all pairs.
double byDefinition(const std::vector<Aliquot>& channels, const PlanOptions& options) {
    const int n = static_cast<int>(channels.size()), k = options.conditions;
    Matrix x = Matrix::Zero(n, k + 1 + options.dyes + options.arrays), v = Matrix::Identity(n, n);
    for (int i = 0; i < n; ++i) {
        x(i, channels[i].condition) = x(i, k + 1 + i % options.dyes) =
            x(i, k + 1 + options.dyes + i / options.dyes) = 1;
        for (int j = 0; j < n; ++j)
            v(i, j) +=
                (options.biological == 0 && channels[i].condition < k ? i == j : channels[i] == channels[j])
                    ? options.varianceRatio
                    : 0;
    }
    Matrix pairs = Matrix::Zero(k * (k - 1) / 2, x.cols());
    for (int a = 0, row = 0; a < k; ++a)
        for (int b = 0; b < a; ++b, ++row) {
            pairs(row, a) = 1;
            pairs(row, b) = -1;
        }
    const Matrix information = x.transpose() * v.llt().solve(x);
    const Eigen::SelfAdjointEigenSolver<Matrix> parts(information);
    const Matrix inverse =
        parts.eigenvectors() *
        parts.eigenvalues().unaryExpr([](double e) { return e > 1e-9 ? 1 / e : 0; }).asDiagonal() *
        parts.eigenvectors().transpose();
    if (!(pairs * inverse * information).isApprox(pairs, 1e-6))
        return std::numeric_limits<double>::infinity();
    const Eigen::ArrayXd values =
        Eigen::SelfAdjointEigenSolver<Matrix>(pairs * inverse * pairs.transpose()).eigenvalues().tail(k - 1) *
        2 / k;
    return options.criterion == Criterion::A   ? values.mean()
           : options.criterion == Criterion::D ? std::exp(values.log().mean())
                                               : values.maxCoeff();
}

/// Tries every design from an array on, with the arrays in rising order.
double bestByBruteForce(std::vector<Aliquot>& channels, const PlanOptions& options, int firstKind = 0) {
    if (std::ssize(channels) == options.arrays * options.dyes)
        return byDefinition(channels, options);
    const int samples = std::max(1, options.biological), aliquots = options.conditions * samples;
    double best = std::numeric_limits<double>::infinity();
    for (int kind = firstKind; kind < std::pow(aliquots, options.dyes); ++kind) {
        for (int dye = 0, rest = kind; dye < options.dyes; ++dye, rest /= aliquots)
            channels.push_back({rest % aliquots / samples, rest % samples});
        best = std::min(best, bestByBruteForce(channels, options, kind));
        channels.resize(channels.size() - options.dyes);
    }
    return best;
}

TEST(Plan, EqualsTheBestOfAllDesignsInSmallCases) {
    for (PlanOptions options : std::initializer_list<PlanOptions>{
             {2, 3}, {3, 5}, {4, 4}, {3, 2, 3}, {3, 3, 3}, {2, 4, 2, 2, 3}, {3, 3, 2, 2, 0.5}, {3, 4, 2, 1}})
        for (const Criterion criterion : valuesOf<Criterion>()) {
            options.criterion = criterion;
            const Plan plan = planExperiment(options);
            std::vector<Aliquot> none;
            EXPECT_NEAR(plan.best.variance, bestByBruteForce(none, options), 1e-6)
                << options.conditions << options.arrays << nameOf(criterion);
            for (const PlannedDesign& design : {plan.best, plan.loop, plan.reference})
                EXPECT_NEAR(1 / design.variance, 1 / byDefinition(design.channels, options), 1e-6);
        }
}

TEST(Plan, ExchangeFindsBalancedDesignsThatAreKnownToBeBest) {
    // Every pair of conditions meets equally often: the variance is 2 (1 + ratio) dyes / (meetings x
    // conditions).
    for (const auto& [options, meetings] : {std::pair{PlanOptions{5, 10}, 1},
                                            {{7, 21, 2, 0, 1, Criterion::D}, 1},
                                            {{7, 7, 3, 0, 1, Criterion::E}, 1},
                                            {{4, 12}, 2}}) {
        const Plan plan = planExperiment(options);
        EXPECT_FALSE(plan.exhaustive);
        EXPECT_NEAR(plan.best.variance, 4.0 * options.dyes / (meetings * options.conditions), 1e-6)
            << options.conditions;
        EXPECT_LT(plan.efficiency(plan.reference), 0.8);
    }
}

TEST(Plan, TooFewArraysAreRefusedWithTheNumberNeeded) {
    EXPECT_THAT(errorOf([] { return planExperiment({5, 4}); }), testing::HasSubstr("need at least 5 arrays"));
    EXPECT_THAT(errorOf([] { return planExperiment({6, 3, 3}); }),
                testing::HasSubstr("need at least 4 arrays"));
    for (int dyes = 2; dyes <= 5; ++dyes)
        for (PlanOptions options{2, 0, dyes}; options.conditions <= 7; ++options.conditions) {
            options.arrays = options.fewestArrays();
            EXPECT_LT(byDefinition(planExperiment(options).best.channels, options), 100);
        }
}

} // namespace
} // namespace spotcheck::test
