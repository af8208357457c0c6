#include "core/base/parallel.h"
#include "tests/support/jags.h"
#include "tests/support/slides.h"

#include <gmock/gmock.h>

#include <stop_token>

namespace spotcheck::test {
namespace {

Analysis integrated(Project project, const SamplerOptions& sampler = {}) {
    project.settings.call.filter = Filter::Integrated;
    project.settings.call.sampler = sampler;
    return analysed(project);
}

Analysis integrated(const PlantedProject& project, const SamplerOptions& sampler = {}) {
    return integrated(project.whole(), sampler);
}

TEST(Integrated, AgreesWithJagsWithinMonteCarloError) {
    IntegratedData data = drawnFromModel(60, 1);
    data.genes[0].readings = {
        {1.2, 0, RatioReading::Kind::AtLeast}, {1.5}, {-1.1, 0, RatioReading::Kind::AtMost}, {-1.4}};
    data.genes[1].readings[2].kind = RatioReading::Kind::AtLeast;
    data.genes[10].readings[0].variance = data.genes[2].readings[3].variance = 0.25;
    const auto jags = fitWithJags(data, 2000, 30'000);
    if (jags.empty())
        GTEST_SKIP() << "r-cran-rjags is not installed";
    const IntegratedFit fit = fitIntegrated(data, {.samples = 20'000});
    Moments squares;
    const auto compare = [&](const PosteriorSummary& own, const std::string& name) {
        const auto theirs = [&](const char* what) { return std::stod(jags.at(name).at(what)); };
        const double z = (own.mean - theirs("mean")) / own.sd /
                         std::sqrt(1 / own.effectiveSamples + 1 / theirs("effective"));
        EXPECT_LT(std::abs(z), 4.5) << name;
        EXPECT_NEAR(own.sd, theirs("sd"), 0.02 + 0.1 * own.sd) << name;
        squares.add(z * z);
    };
    for (std::size_t i = 0; i < fit.shared.size(); ++i)
        compare(fit.shared[i], sharedInJags[i]);
    for (std::size_t gene = 0; gene < fit.genes.size(); ++gene) {
        const std::string name = "change[" + std::to_string(gene + 1) + "]";
        compare(fit.genes[gene].change, name);
        EXPECT_NEAR(fit.genes[gene].up, std::stod(jags.at(name).at("up")), 0.04) << name;
    }
    std::cout << "RMS difference in Monte Carlo errors: " << std::sqrt(squares.mean()) << '\n';
    EXPECT_LT(squares.mean(), 2);
}

TEST(Integrated, FindsWhatItsOwnModelPlanted) {
    const IntegratedFit fit = fitIntegrated(drawnFromModel(3000, 2), {});
    EXPECT_TRUE(fit.converged()) << fit.worstRHat << ' ' << fit.fewestEffectiveSamples;
    for (std::size_t i = 0; const double truth : {0.1, std::log(25), 0.0, 0.03, 0.0, 0.1, 0.2, 0.3}) {
        EXPECT_NEAR(fit.shared[i].mean, truth, 3.5 * fit.shared[i].sd) << sharedInJags[i];
        ++i;
    }
}

TEST(Integrated, ASeedGivesTheSameOnAnyNumberOfThreads) {
    const auto scores = [](int threads, int seed) {
        limitThreads(threads);
        std::vector<double> ups;
        for (const GenePosterior& gene :
             fitIntegrated(drawnFromModel(200, 1), {.samples = 50, .seed = seed}).genes)
            ups.push_back(gene.up);
        limitThreads(0);
        return ups;
    };
    EXPECT_EQ(scores(1, 7), scores(3, 7));
    EXPECT_NE(scores(1, 7), scores(1, 8));
}

TEST(Integrated, CanBeCancelled) {
    std::stop_source stop;
    const Progress progress([&](double, const Message&) { stop.request_stop(); },
                            [&] { return stop.stop_requested(); });
    EXPECT_THROW(static_cast<void>(fitIntegrated(drawnFromModel(100, 1), {.samples = 1'000'000}, progress)),
                 Cancelled);
}

TEST(Integrated, AShortRunSaysThatItHasNotConverged) {
    const Analysis analysis = integrated({plantedSlides(swapDesign(2, 2))}, {.samples = 20});
    EXPECT_FALSE(analysis.calls.front().table.convergence->reached);
    EXPECT_THAT(analysis.notes.back().text(), testing::HasSubstr("has not converged"));
}

TEST(Integrated, FindsPlantedGenesInEachDesign) {
    const Design loop{{"A", "B"}, {"B", "C"}, {"C", "A"}, {"A", "B"}, {"B", "C"}, {"C", "A"}};
    const Design reference{{"pool", "A"}, {"pool", "A"}, {"pool", "A"},
                           {"pool", "B"}, {"pool", "B"}, {"pool", "B"}};
    for (const Design& design : {swapDesign(2, 2), swapDesign(9, 1), loop, reference}) {
        const GeneTable table = integrated({plantedSlides(design), {.call = {{"B/A"}}}}).calls.front().table;
        EXPECT_THAT(table.list({}), testing::UnorderedElementsAre(0, 1, 2, 3, 4, 5, 6, 7, 8, 9));
        EXPECT_NEAR(table.results[0].log2Ratio, 2, 0.3);
        EXPECT_TRUE(table.convergence->reached)
            << table.convergence->worstRHat << ' ' << table.convergence->fewestEffectiveSamples;
    }
}

TEST(Integrated, ASaturatedSpotGivesOnlyABound) {
    PlantedProject project{plantedSlides(swapDesign(2, 2))};
    std::vector<Spot> spots = *project.slides[0].table.spots;
    spots[0].signal[Dye::Cy5] = {spots[0].signal[Dye::Cy5].foreground / 3, missing, 0.9F};
    project.slides[0].table.spots = std::make_shared<std::vector<Spot>>(spots);
    EXPECT_NEAR(integrated(project).calls.front().table.results[0].log2Ratio, 2,
                0.2); // Taken as measured, it would be 1.6.
}

TEST(Integrated, RanksBmp2AndDlx3NearTheTopOfSwirl) {
    SKIP_WITHOUT_SHARED_DATA();
    const GeneTable table =
        integrated(sharedProject("experiments/swirl/targets.txt", "experiments/swirl/fish.gal"))
            .calls.front()
            .table;
    const std::vector<std::size_t> list = table.list({});
    for (const char* name : {"BMP2", "Dlx3"}) {
        const auto rank =
            std::ranges::find(list, name, [&](std::size_t gene) { return table.genes[gene].probe.name; }) -
            list.begin();
        std::cout << name << " is " << rank + 1 << " of " << list.size() << '\n';
        EXPECT_LT(rank, 10);
    }
    EXPECT_TRUE(table.convergence->reached)
        << table.convergence->worstRHat << ' ' << table.convergence->fewestEffectiveSamples;
}

TEST(Integrated, CallsAtMostOneGeneOnTheFourSelfSelfSlides) {
    SKIP_WITHOUT_SHARED_DATA();
    Project project = sharedProject("experiments/selfself/pair1.txt");
    std::ranges::copy(sharedProject("experiments/selfself/pair2.txt").slides,
                      std::back_inserter(project.slides));
    const GeneTable table = integrated(project).calls.front().table;
    const auto called = std::ranges::count_if(
        table.list({}), [&](std::size_t gene) { return table.genes[gene].probe.id.starts_with("SCAB"); });
    std::cout << called << " genes; R-hat " << table.convergence->worstRHat << ", "
              << table.convergence->fewestEffectiveSamples << " samples\n";
    EXPECT_LE(called, 1);
}

} // namespace
} // namespace spotcheck::test
