#include "core/base/random.h"
#include "core/call/design.h"
#include "tests/support/files.h"
#include "tests/support/slides.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

using testing::HasSubstr;

GeneTable unnormalised(const std::vector<ProjectSlide>& slides, std::optional<Filter> filter = Filter::Fold) {
    return analysed({slides, {{.within = WithinSlides::None}, {.filter = filter}}}).calls->table;
}

std::string contrastOf(const std::vector<PerDye<std::string>>& slides, const char* text = "") {
    Experiment experiment;
    for (const auto& samples : slides)
        experiment.push_back({{}, {samples}});
    std::string result;
    const std::string error = errorOf([&] { result = resolveContrast(experiment, text).text(); });
    return result.empty() ? error : result;
}

/// Slides of 500 genes with dye bias of their own, of which the first 10 are four times as strong in B.
std::vector<ProjectSlide> biasedSlides(int forward, int swapped) {
    std::vector<ProjectSlide> slides;
    for (int slide = 0; slide < forward + swapped; ++slide) {
        Random genes(1), noise(2, slide);
        std::vector<Reading> readings;
        for (int gene = 0; gene < 500; ++gene) {
            const double level = std::exp2(genes.uniform(8, 13)),
                         change = gene < 10 ? (slide < forward ? 2 : -2) : 0;
            readings.push_back({"g" + std::to_string(gene), level,
                                level * std::exp2(change + genes.normal(0.25) + noise.normal(0.1))});
        }
        slides.push_back(tableSlide(
            slide < forward ? PerDye<std::string>{"A", "B"} : PerDye<std::string>{"B", "A"}, readings));
    }
    return slides;
}

TEST(Contrast, PutsTheControlOrElseTheFirstSampleBelowTheLine) {
    EXPECT_EQ(contrastOf({{"tumour", "Normal"}}), "tumour/Normal");
    EXPECT_EQ(contrastOf({{"a", "b"}, {"B", "A"}}), "b/a");
    EXPECT_EQ(contrastOf({{"pool", "ko"}, {"pool", "wt"}}), "ko/wt");
    EXPECT_EQ(contrastOf({{"+/+", "-/-"}}, "+/+/-/-"), "+/+/-/-");
    EXPECT_THAT(contrastOf({{"a", "b"}, {"b", "c"}, {"c", "a"}}), HasSubstr("give the contrast"));
    EXPECT_THAT(contrastOf({{"a", "b"}}, "a/x"), HasSubstr("two of the samples: a, b"));
}

TEST(CallGenes, TheRatioIsBySampleNotByDye) {
    const GeneTable table = unnormalised({tableSlide({"tumour", "normal"}, {{"g", 800, 200}})}, std::nullopt);
    EXPECT_EQ(table.filter, Filter::Fold);
    EXPECT_FLOAT_EQ(table.results[0].log2Ratio, 2);
    EXPECT_EQ(table.call(0, {}), Call::Up);
}

TEST(CallGenes, ASwapCancelsDyeBias) {
    const GeneTable table = unnormalised(
        {tableSlide({"a", "b"}, {{"bias", 100, 200}, {"g", 100, 200}, {"g", 100, 100 * std::exp2(1.2)}}),
         tableSlide({"b", "a"}, {{"bias", 300, 600}, {"g", 100 * std::exp2(0.8), 100}, {"g", 200, 100}})});
    EXPECT_NEAR(table.results[0].log2Ratio, 0, 1e-6);
    EXPECT_NEAR(table.results[1].log2Ratio, 1, 1e-6);
    EXPECT_EQ(table.results[1].replicates, 4);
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
    EXPECT_THAT(errorOf([&] { unnormalised(slides); }),
                HasSubstr("b-a.tsv: has the ID y at block 1, row 1, column 1, where a-b.tsv has x"));
    slides[1].table.addressing = Addressing::ById;
    EXPECT_FLOAT_EQ(unnormalised(slides).results[0].log2Ratio, 2);
}

TEST(CallGenes, OneSlideCannotBeItsOwnSwap) {
    const std::vector<Reading> readings{{"x", 100, 400}, {"y", 70, 90}};
    EXPECT_THAT(errorOf([&] {
                    unnormalised({tableSlide({"a", "b"}, readings), tableSlide({"b", "a"}, readings)});
                }),
                HasSubstr("b-a.tsv: holds the same data as a-b.tsv"));
}

TEST(CallGenes, TheDefaultFilterSuitsTheDesignAndIgnoresDyeBias) {
    for (const auto& [forward, swapped, filter] : {std::tuple{1, 1, Filter::FsMean},
                                                   {2, 2, Filter::FsMean},
                                                   {3, 3, Filter::ModeratedT},
                                                   {9, 1, Filter::ModeratedT},
                                                   {4, 0, Filter::ModeratedT}}) {
        const GeneTable table = analysed({biasedSlides(forward, swapped)}).calls->table;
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
    std::vector<ProjectSlide> slides = biasedSlides(3, 3);
    for (ProjectSlide& slide : slides)
        slide.hybridisation.replicate = "one mouse";
    EXPECT_THAT(errorOf([&] { unnormalised(slides, Filter::ModeratedT); }),
                HasSubstr("too few independent slides"));
}

TEST(ModeratedT, EqualsLimmaOnSwirl) {
    SKIP_WITHOUT_SHARED_DATA();
    Project project = sharedProject("experiments/swirl/targets.txt", "experiments/swirl/fish.gal");
    project.settings = {{.between = BetweenSlides::Scale},
                        {.filter = Filter::ModeratedT, .groupBy = GroupBy::Spot}};
    const GeneTable table = analysed(project).calls->table;
    const std::vector<Record> limma = recordsOf(shared("experiments/swirl/expected-genes.tsv.gz"));
    ASSERT_EQ(table.results.size(), limma.size());
    for (std::size_t i = 0; i < limma.size(); ++i) {
        ASSERT_NEAR(table.results[i].log2Ratio, std::stod(limma[i].at("log2_ratio")), 0.001);
        ASSERT_NEAR(table.results[i].score, std::stod(limma[i].at("t")), 0.01);
        ASSERT_NEAR(table.results[i].fdr, std::stod(limma[i].at("fdr")), 0.001);
    }
}

TEST(ModeratedT, FindsLimmasEightInApoai) {
    SKIP_WITHOUT_SHARED_DATA();
    Project project = sharedProject("experiments/apoai/targets.txt");
    project.settings.call = {.contrast = "knockout/control", .groupBy = GroupBy::Spot};
    const GeneTable table = analysed(project).calls->table;
    std::vector<Position> called;
    for (const std::size_t gene : table.list({}))
        called.push_back(table.genes[gene].probe.position);
    EXPECT_THAT(
        called,
        testing::UnorderedElementsAreArray(std::vector<Position>{
            {6, 8, 7}, {2, 7, 15}, {14, 9, 1}, {11, 8, 2}, {5, 7, 17}, {7, 7, 17}, {4, 15, 5}, {13, 8, 6}}));
}

} // namespace
} // namespace spotcheck::test
