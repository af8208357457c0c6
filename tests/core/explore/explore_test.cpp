#include "core/base/random.h"
#include "core/explore/clustering.h"
#include "core/explore/likeness.h"
#include "core/explore/profile.h"
#include "tests/support/designs.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

#include <format>
#include <ranges>
#include <sstream>

namespace spotcheck::test {

namespace {

using testing::ElementsAre;

/// Genes in three patterns over the arrays.
ValueTable patternedTable(std::size_t genes, std::size_t arrays, double missingShare) {
    Random random(7);
    ValueTable table{genes, arrays};
    for (std::size_t gene = 0; gene < genes; ++gene)
        for (std::size_t array = 0; array < arrays; ++array) {
            const double value =
                8 + std::sin(0.4 * static_cast<double>(array * (1 + gene % 3))) + random.normal(0.4);
            table.values.push_back(random.chance(missingShare) ? missing : static_cast<float>(value));
        }
    return table;
}

/// The numbers that an R expression gives for the table `x`.
std::vector<double> byR(const ValueTable& table, const std::string& expression) {
    const TempFolder folder;
    std::string text;
    for (const float value : table.values)
        text += std::isnan(value) ? "NA\n" : std::format("{:.9g}\n", value);
    const std::string script = std::format(
        "x <- matrix(scan('{}', quiet = TRUE), ncol = {}, byrow = TRUE); cat(format({}, digits = 12))",
        folder.write("x", text).string(), table.columns, expression);
    std::istringstream out(runProgram("Rscript", {"-e", script}).out);
    return std::views::istream<double>(out) | std::ranges::to<std::vector>();
}

TEST(Clustering, JoinsByTheFurthestPair) {
    const Dendrogram tree = clusterRows({4, 1, {10, 0, 4, 1}});
    EXPECT_THAT(tree.merges | std::views::transform(&Dendrogram::Merge::height) |
                    std::ranges::to<std::vector>(),
                ElementsAre(1, 4, 10));
    EXPECT_THAT(tree.order, ElementsAre(0, 2, 1, 3));
}

TEST(Clustering, CopesWithTiesAndRowsThatShareNoColumn) {
    const Dendrogram tree = clusterRows({5, 2, {1, missing, missing, 1, 1, missing, missing, missing, 1, 1}});
    EXPECT_THAT(tree.order, testing::UnorderedElementsAre(0, 1, 2, 3, 4));
}

TEST(Clustering, EqualsHclustInHeightsAndOrder) {
    if (!hasLimma())
        GTEST_SKIP() << "R is not installed";
    for (const double missingShare : {0.0, 0.1}) {
        const ValueTable table = patternedTable(300, 12, missingShare);
        const Dendrogram tree = clusterRows(table);
        const std::vector<double> theirs = byR(table, "with(hclust(dist(x)), c(height, order))");
        ASSERT_EQ(theirs.size(), 599U);
        for (const auto [merge, height] : std::views::zip(tree.merges, theirs))
            EXPECT_NEAR(merge.height, height, 1e-6);
        for (const auto [row, theirRow] : std::views::zip(tree.order, theirs | std::views::drop(299)))
            EXPECT_EQ(row + 1, theirRow);
    }
}

TEST(Likeness, EqualsPrcompAndCor) {
    if (!hasLimma())
        GTEST_SKIP() << "R is not installed";
    const ValueTable table = patternedTable(1500, 12, 0);
    const PrincipalComponents ours = principalComponents(table, 4);
    const std::vector<double> theirs =
        byR(table, "with(prcomp(t(x)), c(t(x[, 1:4]), (sdev^2 / sum(sdev^2))[1:4]))");
    ASSERT_EQ(theirs.size(), 52U);
    for (std::size_t i = 0; i < 48; ++i) {
        const double sign = ours.scores.values[i % 4] * theirs[i % 4] > 0 ? 1 : -1; // Either is right.
        EXPECT_NEAR(ours.scores.values[i], sign * theirs[i], 1e-4);
    }
    for (std::size_t component = 0; component < 4; ++component)
        EXPECT_NEAR(ours.varianceShares[component], theirs[48 + component], 1e-6);

    const ValueTable gappy = patternedTable(1500, 12, 0.2);
    EXPECT_THAT(correlationsOfColumns(gappy).values,
                testing::Pointwise(testing::FloatNear(1e-6F), byR(gappy, "cor(x, use = 'pairwise')")));
}

TEST(Likeness, TurnsADyeSwapToFaceAsTheContrast) {
    const Analysis analysis =
        analysed(PlantedProject{plantedSlides(swapDesign(2, 2), {.changed = 100, .dyeBiasSd = 0})});
    const ValueTable values = orientedValues(analysis.callInput(), analysis.firstCalls()->table.contrast);
    EXPECT_THAT(values.row(0) | std::ranges::to<std::vector>(), testing::Each(testing::Gt(1)));
    EXPECT_THAT(correlationsOfColumns(values).values, testing::Each(testing::Gt(0.8)));
}

TEST(Profile, HasAMeanForEachTimeAndGroup) {
    Factor time{"Time"};
    Factor group{"Group"};
    for (const auto& [minutes, name] :
         {std::pair{"30", "a"}, {"0", "a"}, {"30", "a"}, {"0", "b"}, {"", "b"}}) {
        time.add(minutes);
        group.add(name);
    }
    const GeneProfile profile = profileOf(std::array{4.0F, 1.0F, 6.0F, 2.0F, 9.0F}, time, &group);
    ASSERT_EQ(profile.series.size(), 2U);
    EXPECT_THAT(profile.series[0].means | std::views::transform(&Point::y) | std::ranges::to<std::vector>(),
                ElementsAre(1, 5));
    EXPECT_NEAR(profile.series[0].means[1].x, 30, 0.5);
    EXPECT_EQ(profile.series[1].replicates.size(), 1U);
}

TEST(Overlap, PutsEachGeneInOneSet) {
    const std::vector<ListOverlap> sets =
        overlapsOf(std::vector<std::vector<std::size_t>>{{1, 2, 3, 4}, {4, 3, 2, 7}});
    ASSERT_EQ(sets.size(), 3U);
    EXPECT_THAT(sets[0].genes, ElementsAre(2, 3, 4));
    EXPECT_THAT(sets[0].isOnList, ElementsAre(true, true));
}

} // namespace

} // namespace spotcheck::test
