#include "core/base/random.h"
#include "core/stats/fs.h"
#include "tests/support/files.h"
#include "tests/support/slides.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

/// The definition, word for word: widen a square until it holds 100 noise spots.
NoiseColumn bruteForceColumn(const std::vector<RankPoint>& noise, RankPoint place) {
    std::vector<double> distances, z, positive, negative;
    distances.reserve(noise.size());
    for (const RankPoint& point : noise)
        distances.push_back(std::max(std::abs(point.x - place.x), std::abs(point.y - place.y)));
    std::vector<double> sorted = distances;
    std::ranges::sort(sorted);
    for (std::size_t i = 0; i < noise.size(); ++i)
        if (distances[i] <= sorted[99]) {
            z.push_back(noise[i].z);
            if (z.back() != 0)
                (z.back() > 0 ? positive : negative).push_back(z.back());
        }
    double squares = 0;
    for (const double value : z)
        squares += square(value - mean(z));
    return {static_cast<float>(positive.empty() ? 0 : mean(positive)),
            static_cast<float>(negative.empty() ? 0 : mean(negative)),
            static_cast<float>(std::max(std::sqrt(squares / (z.size() - 1.0)), 0.001))};
}

void expectBruteForce(const std::vector<RankPoint>& noise, const std::vector<RankPoint>& places,
                      const std::vector<NoiseColumn>& columns) {
    for (std::size_t i = 0; i < places.size(); ++i)
        if (!std::isnan(places[i].x)) {
            const NoiseColumn expected = bruteForceColumn(noise, places[i]);
            // Rounding only: one spot more or less would move a surface by a thousandth or more.
            ASSERT_NEAR(columns[i].upper(3), expected.upper(3), 1e-5) << i;
            ASSERT_NEAR(columns[i].lower(3), expected.lower(3), 1e-5) << i;
        }
}

TEST(FsSurfaces, EqualBruteForceWithTiesAndGaps) {
    for (const int ranks : {2, 12, 400, 50'000}) {
        Random random(ranks);
        std::vector<RankPoint> noise(1500), places(2500);
        for (auto* points : {&noise, &places})
            for (RankPoint& point : *points) {
                const double x = random.uniform(1, ranks), y = points == &noise
                                                                   ? std::abs(x + random.normal(ranks / 20.0))
                                                                   : random.uniform(1, ranks);
                point = {static_cast<float>(std::round(2 * x) / 2), static_cast<float>(std::round(2 * y) / 2),
                         static_cast<float>(random.normal(0.5))};
            }
        expectBruteForce(noise, places, noiseColumns(noise, places));
    }
}

TEST(FsSurfaces, EqualBruteForceOnAMeasuredExperiment) {
    const Analysis analysis = analysed(measuredProject(simulateExperiment({.spots = 2500})));
    for (const RankSpace& space : analysis.calls.front().rankSpaces)
        expectBruteForce(space.noise, space.points, space.columns);
}

/// The result for a gene with these z in each orientation, where every column has means of +-0.1 and an SD of
/// 0.1.
GeneResult scored(Filter filter, const std::vector<float>& forward, const std::vector<float>& swapped) {
    std::array<RankSpace, 2> spaces{{{1}, {-1}}};
    Gene gene;
    for (std::size_t slide = 0; slide < 2; ++slide)
        for (const float z : slide == 0 ? forward : swapped) {
            gene.spots.emplace_back(slide, spaces[slide].points.size());
            spaces[slide].points.push_back({1, 1, z});
            spaces[slide].columns.push_back({0.1F, -0.1F, 0.1F});
        }
    return scoreByMargins(gene, spaces, filter);
}

TEST(Fs, ScoresTheLeastMarginOrTheMeanWithOrientationsEqual) {
    EXPECT_NEAR(scored(Filter::Fs, {0.3F, 0.5F}, {1.1F}).score, 2, 1e-5);
    EXPECT_NEAR(scored(Filter::FsMean, {0.3F, 0.5F}, {1.1F}).score, (3 + 10) / 2.0, 1e-5);
    EXPECT_NEAR(scored(Filter::FsMean, {-0.3F, -0.5F}, {-1.1F}).log2Ratio, -0.75, 1e-6);
}

TEST(Fs, OneWildReplicateMakesNoCall) {
    EXPECT_NE(scored(Filter::FsMean, {9, 0.05F}, {0.2F, 0.2F}).bar, Bar::None);
    EXPECT_NE(scored(Filter::FsMean, {2, 2}, {2, -0.01F}).bar, Bar::None);
}

TEST(Fs, OneInTenMayDissent) {
    std::vector<float> nine(8, 1.0F);
    nine.push_back(-1);
    std::vector<float> ten = nine;
    ten.push_back(1);
    EXPECT_NE(scored(Filter::Fs, nine, {1}).bar, Bar::None);
    EXPECT_EQ(scored(Filter::Fs, ten, {1}).bar, Bar::None);
}

TEST(Fs, AGeneSeenInOneOrientationIsInsufficient) {
    EXPECT_TRUE(std::isnan(scored(Filter::FsMean, {3, 3}, {}).score));
}

TEST(Fs, FindsGenesPresentInOneSampleOnDamagedScans) {
    for (const std::uint64_t seed : {101, 102, 103}) {
        const SimulatedExperiment experiment = simulateExperiment(
            {.seed = seed, .oneSampleGenes = 64, .changedGenes = 0, .style = {.damagedShare = 0.05}});
        const GeneTable table = analysed(measuredProject(experiment)).calls.front().table;
        int found = 0, wrong = 0;
        for (const std::size_t gene : table.list({})) {
            const PlantedGene& planted =
                *std::ranges::find(experiment.genes, table.genes[gene].probe.id, &PlantedGene::id);
            const Call truth = planted.spike == Spike::None ? Call::None
                               : planted.controlCounts == 0 ? Call::Up
                                                            : Call::Down;
            ++(table.call(gene, {}) == truth ? found : wrong);
        }
        EXPECT_EQ(table.filter, Filter::FsMean);
        EXPECT_GE(found, 61) << seed;
        EXPECT_EQ(wrong, 0) << seed;
        std::cout << "seed " << seed << ": " << found << " of 64 found, " << wrong << " false\n";
    }
}

TEST(Fs, CallsBmp2AndDlx3DownInSwirl) {
    SKIP_WITHOUT_SHARED_DATA();
    Project project = sharedProject("experiments/swirl/targets.txt", "experiments/swirl/fish.gal");
    project.settings.call.contrasts = {"swirl/wild type"};
    const GeneTable table = analysed(project).calls.front().table;
    std::vector<std::string> down;
    for (const std::size_t gene : table.list({}))
        if (table.call(gene, {}) == Call::Down)
            down.push_back(table.genes[gene].probe.name);
    EXPECT_THAT(down, testing::IsSupersetOf({"BMP2", "Dlx3"}));
    EXPECT_THAT(table.list({}).size(), testing::AllOf(testing::Ge(20U), testing::Le(200U)));
}

TEST(Fs, FindsExactlyTheHivGenes) {
    SKIP_WITHOUT_SHARED_DATA();
    const GeneTable table = analysed(sharedProject("experiments/hiv/targets.txt")).calls.front().table;
    std::vector<std::string> called, positives;
    for (const std::size_t gene : table.list({}))
        called.push_back(table.genes[gene].probe.id);
    for (const Record& row : recordsOf(shared("experiments/hiv/truth.tsv")))
        if (row.at("Truth") == "positive")
            positives.push_back(row.at("ID"));
    EXPECT_THAT(called, testing::UnorderedElementsAreArray(positives));
}

} // namespace
} // namespace spotcheck::test
