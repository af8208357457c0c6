
#include "core/base/random.h"
#include "core/design/contrasts.h"
#include "tests/support/files.h"
#include "tests/support/slides.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

using testing::HasSubstr;

GeneTable unnormalised(const std::vector<PlantedSlide>& slides, std::optional<Filter> filter = Filter::Fold) {
    return analysed({slides, {{.within = WithinSlides::None}, {.filter = filter}}}).calls.front().table;
}

std::string contrastOf(const std::vector<PerDye<std::string>>& slides, const char* text = "") {
    Experiment experiment;
    for (const auto& samples : slides)
        experiment.push_back({{}, {samples}});
    std::string result;
    const std::string error =
        errorOf([&] { result = resolveComparison(Factors(experiment), text).contrast.text(); });
    return result.empty() ? error : result;
}

/// Of 500 genes with dye bias of their own, the first 10 are four times as strong in B.
std::vector<PlantedSlide> biasedSlides(int forward, int swapped) {
    return plantedSlides(swapDesign(forward, swapped));
}

TEST(Contrast, PutsTheControlOrElseTheFirstSampleBelowTheLine) {
    EXPECT_EQ(contrastOf({{"tumour", "Normal"}}), "tumour/Normal");
    EXPECT_EQ(contrastOf({{"a", "b"}, {"B", "A"}}), "b/a");
    EXPECT_EQ(contrastOf({{"pool", "ko"}, {"pool", "wt"}}), "ko/wt");
    EXPECT_EQ(contrastOf({{"+/+", "-/-"}}, "+/+/-/-"), "+/+/-/-");
    EXPECT_THAT(contrastOf({{"a", "b"}, {"b", "c"}, {"c", "a"}}), HasSubstr("give the contrast"));
    EXPECT_THAT(contrastOf({{"a", "b"}}, "a/x"), HasSubstr("two of the samples: a, b"));
}

TEST(CallGenes, GroupsByIdUnlessItIdentifiesNothing) {
    const GeneTable table = unnormalised({tableSlide(
        {"a", "b"}, {{"A", 100, 400}, {"BLANK", 1, 1}, {"BLANK", 1, 1}, {"EMPTY", 1, 1}, {"A", 400, 100}})});
    ASSERT_EQ(table.genes.size(), 3U);
    EXPECT_EQ(table.genes[0].spots.size(), 2U);
    EXPECT_NEAR(table.results[0].log2Ratio, 0, 1e-6); // The mean of 4 and 1/4, in logs.
}

TEST(CallGenes, TablesWithoutPositionsAreJoinedById) {
    std::vector slides{tableSlide({"a", "b"}, {{"x", 100, 400}, {"y", 100, 100}}),
                       tableSlide({"b", "a"}, {{"y", 50, 50}, {"x", 200, 50}})};
    slides[1].table.addressing = Addressing::ById;
    EXPECT_FLOAT_EQ(unnormalised(slides).results[0].log2Ratio, 2);
}

TEST(CallGenes, SlidesWithOtherProbesAreRefused) {
    const std::vector slides{tableSlide({"a", "b"}, {{"x", 100, 400}, {"y", 100, 100}}),
                             tableSlide({"b", "a"}, {{"z", 50, 50}, {"y", 200, 50}})};
    EXPECT_THAT(errorOf([&] { unnormalised(slides); }),
                HasSubstr("b-a.tsv: has the ID z at block 1, row 1, column 1, where a-b.tsv has x"));
}

TEST(CallGenes, TheDefaultFilterSuitsTheDesignAndIgnoresDyeBias) {
    for (const auto& [forward, swapped, filter] : {std::tuple{1, 1, Filter::FsMean},
                                                   {2, 2, Filter::FsMean},
                                                   {3, 3, Filter::WeightedT},
                                                   {9, 1, Filter::WeightedT},
                                                   {4, 0, Filter::WeightedT}}) {
        const GeneTable table = analysed({biasedSlides(forward, swapped)}).calls.front().table;
        const std::vector<std::size_t> called = table.list({});
        EXPECT_EQ(table.filter, filter);
        EXPECT_EQ(std::ranges::count_if(called, [](std::size_t gene) { return gene < 10; }), 10)
            << forward << swapped;
        EXPECT_LE(called.size(), 12U) << forward << swapped; // An FDR of 0.05 allows one or two more.
    }
}

TEST(CallGenes, FsIsRefusedWithoutASwapOrEnoughNoise) {
    EXPECT_THAT(errorOf([] { unnormalised(biasedSlides(2, 0), Filter::Fs); }),
                HasSubstr("both dye orientations"));
    EXPECT_THAT(errorOf([] {
                    unnormalised(
                        {tableSlide({"a", "b"}, {{"x", 1, 2}}), tableSlide({"b", "a"}, {{"x", 3, 5}})},
                        Filter::Fs);
                }),
                HasSubstr("100 noise spots"));
}

TEST(CallGenes, TechnicalReplicatesCountOnce) {
    std::vector<PlantedSlide> slides = biasedSlides(3, 3);
    for (PlantedSlide& slide : slides)
        slide.hybridisation.replicate = "one mouse";
    EXPECT_THAT(errorOf([&] { unnormalised(slides, Filter::ModeratedT); }),
                HasSubstr("too few independent slides"));
}

TEST(CallGenes, TechnicalReplicatesOfASwapStillAllowFs) {
    std::vector<PlantedSlide> slides = biasedSlides(3, 3);
    for (PlantedSlide& slide : slides)
        slide.hybridisation.replicate = "one mouse";
    EXPECT_EQ(analysed({slides}).calls.front().table.filter, Filter::FsMean);
}

TEST(CallGenes, DyeBiasAloneGivesNoCallWithNineSlidesOneWayAndOneSwapped) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed)
        EXPECT_THAT(analysed({plantedSlides(swapDesign(9, 1),
                                            {.genes = 3000, .changed = 0, .dyeBiasSd = 0.5, .seed = seed})})
                        .calls.front()
                        .table.list({}),
                    testing::IsEmpty());
}

TEST(CallGenes, AnArrayOf180SpotsGivesAList) {
    for (const int each : {1, 2}) {
        const GeneTable table =
            analysed({plantedSlides(swapDesign(each, each), {.genes = 180, .changed = 6, .dyeBiasSd = 0.05})})
                .calls.front()
                .table;
        EXPECT_THAT(table.list({}), testing::UnorderedElementsAre(0, 1, 2, 3, 4, 5)) << each;
    }
}

TEST(CallGenes, TwelveSlidesFindMoreThanFour) {
    const auto found = [](int each) {
        const GeneTable table =
            analysed(
                {plantedSlides(
                    swapDesign(each, each),
                    {.genes = 4000, .changed = 100, .log2Change = 0.7, .dyeBiasSd = 0.1, .noiseSd = 0.25})})
                .calls.front()
                .table;
        return std::ranges::count_if(table.list({}), [](std::size_t gene) { return gene < 100; });
    };
    std::cout << "Of 100: " << found(2) << " with four slides, " << found(6) << " with twelve\n";
    EXPECT_GT(found(6), found(2));
    EXPECT_GT(found(6), 90);
}

TEST(CallGenes, LoopAndReferenceDesignsGiveThePlantedRatio) {
    const Design loop{{"A", "B"}, {"B", "C"}, {"C", "A"}, {"A", "B"}, {"B", "C"}, {"C", "A"}};
    const Design reference{{"pool", "A"}, {"pool", "A"}, {"pool", "A"},
                           {"pool", "B"}, {"pool", "B"}, {"pool", "B"}};
    for (const Design& design : {loop, reference})
        for (const Filter filter : {Filter::T, Filter::RegularisedT, Filter::ModeratedT, Filter::WeightedT,
                                    Filter::B, Filter::Sam, Filter::Slice, Filter::Fold}) {
            const GeneTable table =
                analysed({plantedSlides(design, {.dyeBiasSd = 0.1}), {.call = {{"B/A"}, filter}}})
                    .calls.front()
                    .table;
            for (std::size_t gene = 0; gene < 10; ++gene) {
                EXPECT_NEAR(table.results[gene].log2Ratio, 2, 0.3) << nameOf(filter);
                EXPECT_EQ(table.call(gene, {}), Call::Up) << nameOf(filter);
            }
            EXPECT_LE(table.list({}).size(), 13U) << nameOf(filter);
        }
}

TEST(CallGenes, AWildReplicateIsLeftOutUnlessAllAreKept) {
    Random random(5);
    std::vector<Reading> readings(600);
    for (int spot = 0; spot < 600; ++spot)
        readings[spot] = {"g" + std::to_string(spot / 3), 1000,
                          1000 * std::exp2(random.normal(0.1) + (spot == 1 ? 3 : 0))};
    PlantedProject project{{tableSlide({"a", "b"}, readings)}, {{.within = WithinSlides::None}}};
    const Analysis analysis = analysed(project);
    EXPECT_EQ(std::ranges::count(analysis.values[0], Use::Outlier, &SpotValue::use), 1);
    EXPECT_EQ(analysis.calls.front().table.results[0].replicates, 2);
    EXPECT_NEAR(analysis.calls.front().table.results[0].log2Ratio, 0, 0.2);
    project.settings.call.outliers = Outliers::Keep;
    EXPECT_NEAR(analysed(project).calls.front().table.results[0].log2Ratio, 1, 0.2);
}

TEST(CallGenes, OutliersAreSoughtAcrossSlidesOnlyWhenAsked) {
    PlantedProject project{plantedSlides(swapDesign(3, 3))};
    auto spots = *project.slides[1].table.spots;
    spots[100].signal[Dye::Cy5].foreground *= 10;
    project.slides[1].table.spots = std::make_shared<std::vector<Spot>>(spots);
    EXPECT_EQ(analysed(project).values[1][100].use, Use::Counts);
    project.settings.call.outliers = Outliers::AcrossSlides;
    EXPECT_EQ(analysed(project).values[1][100].use, Use::Outlier);
}

TEST(GeneTable, TheListKeepsToItsLimitsAndEachCallHasItsReason) {
    const GeneTable table{
        .filter = Filter::ModeratedT,
        .genes = std::vector<Gene>(3, {.spots = std::vector<SpotRef>(4)}),
        .results = {{.log2Ratio = 0.5F, .log2Intensity = 12, .replicates = 4, .score = 6, .fdr = 0.01},
                    {.log2Ratio = -2, .log2Intensity = 7, .replicates = 2, .score = -9, .fdr = 0.001},
                    {.log2Ratio = 1, .log2Intensity = 9, .replicates = 4, .score = 2, .fdr = 0.2}}};
    using testing::ElementsAre;
    EXPECT_THAT(table.list({}), ElementsAre(1, 0));
    EXPECT_THAT(table.list({}, {.calledOnly = false, .leastFoldChange = 2}), ElementsAre(1, 2));
    EXPECT_THAT(table.list({}, {.mostFdr = 0.005}), ElementsAre(1));
    EXPECT_THAT(table.list({}, {.leastLog2Intensity = 8}), ElementsAre(0));
    EXPECT_THAT(table.list({}, {.leastUsableShare = 1}), ElementsAre(0));
    EXPECT_EQ(table.explain(2, {}).text(), "Not called: its score of 2 gives an FDR of 0.2, not under 0.05.");
}

} // namespace
} // namespace spotcheck::test
