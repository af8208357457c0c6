#include "core/base/random.h"
#include "core/stats/mixed_solver.h"

#include <Eigen/Dense>
#include <gtest/gtest.h>

namespace spotcheck::test {
namespace {

using Dense = Eigen::MatrixXd;

Term termOver(int rows, const std::function<int(int)>& levelOf) {
    Term term;
    for (int row = 0; row < rows; ++row) {
        term.entries.push_back({row, levelOf(row), 1});
        term.levels = std::max(term.levels, levelOf(row) + 1);
    }
    return term;
}

Dense noiseOf(int rows, std::uint64_t seed) {
    Random random(seed);
    return Dense::NullaryExpr(rows, 1, [&] { return random.normal(); });
}

const std::vector<std::vector<double>> secondOverFirst{{-1, 1}};

TEST(MixedSolver, EqualsDenseGeneralisedLeastSquares) {
    constexpr int rows = 14;
    const Term groups = termOver(rows, [](int row) { return row % 2; });
    const Term batches = termOver(rows, [](int row) { return row / 5; }); // One of its levels is redundant.
    const Term animals = termOver(rows, [](int row) { return row * 3 % 4; });
    Eigen::VectorXd weights = noiseOf(rows, 1).array().exp();
    weights.tail(4).setZero(); // The last batch is missing.
    MixedSolver solver(std::vector<Effect>{{groups}, {batches}, {animals, 0.7}}, rows, secondOverFirst);
    solver.weigh(weights);

    constexpr int present = 10;
    Dense x(present, 3);
    x << Dense(matrixOf(groups, rows)).topRows(present),
        Dense(matrixOf(batches, rows)).topLeftCorner(present, 1);
    const Dense z = Dense(matrixOf(animals, rows)).topRows(present);
    const Dense inverse =
        (Dense(weights.head(present).cwiseInverse().asDiagonal()) + 0.7 * z * z.transpose()).inverse();
    const Dense covariance = (x.transpose() * inverse * x).inverse();
    const Eigen::Vector3d difference(-1, 1, 0);
    const Dense projection = inverse - inverse * x * covariance * x.transpose() * inverse;
    ASSERT_TRUE(solver.isEstimable());
    EXPECT_EQ(solver.residualDegrees(), 7);
    EXPECT_NEAR(solver.covariance()(0, 0), difference.dot(covariance * difference), 1e-10);
    EXPECT_TRUE(solver.influence().topRows(present).isApprox(inverse * x * covariance * difference, 1e-10));
    EXPECT_TRUE(solver.projection().topLeftCorner(present, present).isApprox(projection, 1e-10));
    EXPECT_TRUE(solver.traces().rows.head(present).isApprox(projection.diagonal(), 1e-10));
    EXPECT_NEAR(solver.traces().effects[2], (z.transpose() * projection * z).trace(), 1e-10);
}

TEST(MixedSolver, TestsAnimalsByTheirMeansWhateverItsVarianceSays) {
    constexpr int rows = 18;
    const Dense values = noiseOf(rows, 2);
    const Dense means = values.reshaped(3, 6).colwise().mean().reshaped(3, 2);
    const double squaredError = (means.rowwise() - means.colwise().mean()).squaredNorm() / 4 * 2 / 3;
    for (const double variance : {0.05, 1.0, 50.0}) {
        const MixedSolver solver(
            std::vector<Effect>{{termOver(rows, [](int row) { return row / 9; })},
                                {termOver(rows, [](int row) { return row / 3; }), variance}},
            rows, secondOverFirst);
        const auto [variances, degrees] = solver.variances(values);
        EXPECT_NEAR(variances[0] * solver.covariance()(0, 0), squaredError, 1e-9);
        EXPECT_NEAR(degrees, 4, 1e-8);
    }
}

TEST(MixedSolver, KnowsWhenAGroupIsMissing) {
    MixedSolver solver(std::vector<Effect>{{termOver(4, [](int row) { return row / 2; })}}, 4,
                       secondOverFirst);
    solver.weigh(Eigen::Vector4d(1, 1, 0, 0));
    EXPECT_FALSE(solver.isEstimable());
    solver.weigh(Eigen::Vector4d(1, 1, 0, 1));
    EXPECT_TRUE(solver.isEstimable());
    EXPECT_EQ(solver.residualDegrees(), 1);
}

} // namespace
} // namespace spotcheck::test
