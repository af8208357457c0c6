#include "tests/support/files.h"
#include "tests/support/slides.h"

#include <gmock/gmock.h>

#include <numbers>

namespace spotcheck::test {
namespace {

/// Four slides of B over A, two of them swapped, with the four ratios of each gene.
class FourSlides : public testing::Test {
protected:
    [[nodiscard]] Analysis by(Filter filter) const {
        return analysed({slides, {{.within = WithinSlides::None}, {.filter = filter}}});
    }
    [[nodiscard]] std::array<double, 4> ratios(std::size_t gene) const {
        std::array<double, 4> z{};
        for (std::size_t i = 0; i < z.size(); ++i) {
            const Signals& signal = slides[i].table[gene].signal;
            z[i] =
                (i < 2 ? 1 : -1) * std::log2(1.0 * signal[Dye::Cy5].foreground / signal[Dye::Cy3].foreground);
        }
        return z;
    }
    static Moments momentsOf(const std::array<double, 4>& z, unsigned signs = 0) {
        Moments moments;
        for (unsigned i = 0; i < z.size(); ++i)
            moments.add((signs >> i & 1U) != 0 ? -z[i] : z[i]);
        return moments;
    }

    static constexpr std::size_t genes = 300;
    std::vector<PlantedSlide> slides = plantedSlides(swapDesign(2, 2), {.genes = genes, .dyeBiasSd = 0.05});
};

TEST_F(FourSlides, TIsStudents) {
    const GeneTable table = by(Filter::T).calls.front().table;
    for (std::size_t gene = 0; gene < genes; ++gene) {
        const Moments z = momentsOf(ratios(gene));
        const double t = z.mean() / (z.sd() / 2), x = std::abs(t) / std::numbers::sqrt3;
        ASSERT_NEAR(table.results[gene].score, t, 1e-3 * (1 + std::abs(t)));
        // The closed form for three degrees of freedom.
        ASSERT_NEAR(table.results[gene].pValue, 1 - 2 / std::numbers::pi * (std::atan(x) + x / (1 + x * x)),
                    1e-4);
    }
}

TEST_F(FourSlides, SamEqualsExchangingSamplesByBruteForce) {
    std::vector<double> errors;
    errors.reserve(genes);
    for (std::size_t gene = 0; gene < genes; ++gene)
        errors.push_back(momentsOf(ratios(gene)).sd() / 2);
    const double added = quantile(errors, 0.9);
    std::array<std::vector<double>, 8> sizes;
    for (unsigned signs = 0; signs < sizes.size(); ++signs)
        for (std::size_t gene = 0; gene < genes; ++gene) {
            const Moments z = momentsOf(ratios(gene), signs);
            sizes[signs].push_back(std::abs(z.mean()) / (z.sd() / 2 + added));
        }
    const auto beyond = [&](unsigned signs, double cut) {
        return static_cast<double>(
            std::ranges::count_if(sizes[signs], [&](double size) { return size >= cut; }));
    };
    const GeneTable table = by(Filter::Sam).calls.front().table;
    for (std::size_t gene = 0; gene < 40; ++gene) {
        double least = 1;
        for (const double cut : sizes[0]) {
            double permuted = 1;
            for (unsigned signs = 1; signs < sizes.size(); ++signs)
                permuted += beyond(signs, cut);
            least = cut <= sizes[0][gene] ? std::min(least, permuted / 7 / beyond(0, cut)) : least;
        }
        ASSERT_NEAR(std::abs(table.results[gene].score), sizes[0][gene], 1e-3);
        ASSERT_NEAR(table.results[gene].fdr, least, 2e-3);
    }
}

TEST_F(FourSlides, TheRegularisedTBorrowsFromGenesOfLikeIntensity) {
    const GeneTable table = by(Filter::RegularisedT).calls.front().table;
    std::vector<std::size_t> order = table.all();
    std::ranges::sort(order, {}, [&](std::size_t gene) { return table.results[gene].log2Intensity; });
    Moments around;
    for (const std::size_t gene : std::span(order).subspan(100, 101))
        around.add(square(momentsOf(ratios(gene)).sd()));
    const Moments z = momentsOf(ratios(order[150]));
    EXPECT_NEAR(table.results[order[150]].score,
                z.mean() / std::sqrt((10 * around.mean() + 3 * square(z.sd())) / 13 / 4), 1e-3);
}

TEST_F(FourSlides, MashWantsEveryReplicateAboveTheCutoffAndBeyondTheLargestSd) {
    const Analysis analysis =
        analysed({slides, {{.within = WithinSlides::None}, {.filter = Filter::Mash, .cutoffRank = 100}}});
    const auto kept = [&](std::size_t slide, std::size_t gene) {
        return std::ranges::any_of(dyes, [&](Dye dye) {
            const auto level = [&](const Spot& spot) { return spot.signal[dye].foreground; };
            return std::ranges::count_if(*slides[slide].table.spots, [&](const Spot& other) {
                       return level(other) <= level(slides[slide].table[gene]);
                   }) >= 100;
        });
    };
    double sd = 0;
    for (std::size_t slide = 0; slide < 4; ++slide) {
        Moments own;
        for (std::size_t gene = 0; gene < genes; ++gene)
            if (kept(slide, gene))
                own.add(ratios(gene)[slide]);
        sd = std::max(sd, own.sd());
    }
    std::vector<std::size_t> expected;
    for (std::size_t gene = 0; gene < genes; ++gene)
        if (kept(0, gene) && kept(1, gene) && kept(2, gene) && kept(3, gene) &&
            std::ranges::min(ratios(gene)) > 3 * sd)
            expected.push_back(gene);
    EXPECT_THAT(analysis.calls.front().table.list({}), testing::UnorderedElementsAreArray(expected));
    EXPECT_THAT(expected.size(), testing::AllOf(testing::Gt(3U), testing::Lt(10U))); // The cutoff took some.
}

TEST(CutoffRank, LiesWhereTheSteepStartEnds) {
    std::vector<Reading> readings;
    for (int rank = 0; rank < 2000; ++rank) {
        const double level = std::exp2(rank < 400 ? rank / 50.0 : 8 + (rank - 400) / 400.0);
        readings.push_back({"", level, level});
    }
    EXPECT_NEAR(cutoffRank(analysed(PlantedProject{{tableSlide({"a", "b"}, readings)}}).values[0]), 400, 50);
}

TEST(ModeratedT, AndBEqualLimmaOnSwirl) {
    SKIP_WITHOUT_SHARED_DATA();
    Project project = sharedProject("experiments/swirl/targets.txt", "experiments/swirl/fish.gal");
    project.settings = {{.between = BetweenSlides::Scale},
                        {.filter = Filter::ModeratedT, .groupBy = GroupBy::Spot}};
    const GeneTable table = analysed(project).calls.front().table;
    project.settings.call.filter = Filter::B;
    const GeneTable odds = analysed(project).calls.front().table;
    const std::vector<Record> limma = recordsOf(shared("experiments/swirl/expected-genes.tsv.gz"));
    ASSERT_EQ(table.results.size(), limma.size());
    std::map<std::string, double> worst;
    for (std::size_t i = 0; i < limma.size(); ++i)
        for (const auto& [column, value] :
             {std::pair<const char*, double>{"log2_ratio", table.results[i].log2Ratio},
              {"t", table.results[i].score},
              {"fdr", table.results[i].fdr},
              {"B", odds.results[i].score}})
            worst[column] = std::max(std::abs(value - std::stod(limma[i].at(column))), worst[column]);
    std::cout << testing::PrintToString(worst) << '\n';
    EXPECT_LT(worst["log2_ratio"], 0.001);
    EXPECT_LT(worst["t"], 0.01);
    EXPECT_LT(worst["fdr"], 0.001);
    EXPECT_LT(worst["B"], 0.01);
}

TEST(DefaultFilter, FindsLimmasEightInApoai) {
    SKIP_WITHOUT_SHARED_DATA();
    Project project = sharedProject("experiments/apoai/targets.txt");
    project.settings.call = {.contrasts = {"knockout/control"}, .groupBy = GroupBy::Spot};
    const GeneTable table = analysed(project).calls.front().table;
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
