#include "core/quality/model_file.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

#include <random>

namespace spotcheck::test {
namespace {

using testing::HasSubstr;

const Model twoFeatures{
    .body = Network{.nodes = {{Feature::Cy3Intensity, {}, {0, 1}, {{49, 39, 12}}, {{4, 33, 63}}},
                              {Feature::Spill, {}, {0}, {{3, 7}}, {{9, 1}}}}}};

Observation observation(float intensity, float spill) {
    Observation result;
    result.standard[Feature::Cy3Intensity] = intensity;
    result.standard[Feature::Spill] = spill;
    return result;
}

/// P(what is observed | quality), summed over every joint state of the nodes.
double likelihoodByEnumeration(const Network& network, const Observation& seen, bool good) {
    double total = 0;
    for (int joint = 0; joint < std::pow(3, network.nodes.size()); ++joint) {
        const auto stateOf = [&](std::size_t node) {
            return static_cast<std::size_t>(joint / std::pow(3, node)) % 3;
        };
        double chance = 1;
        for (std::size_t i = 0; const Node& node : network.nodes) {
            const std::vector<double>& row =
                (good ? node.good : node.bad)[node.parent ? stateOf(*node.parent) : 0];
            const float value = seen.standard[node.feature];
            chance *=
                std::isnan(value) || value == stateOf(i) ? row[stateOf(i)] / (row[0] + row[1] + row[2]) : 0;
            ++i;
        }
        total += chance;
    }
    return total;
}

TEST(Network, PosteriorsEqualEnumerationOfTheJointDistribution) {
    Network network;
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): a test must repeat.
    for (const Feature feature : {Feature::Cy3Intensity, Feature::Cy3Roundness, Feature::Cy5Intensity,
                                  Feature::Cy5Roundness, Feature::Spill}) {
        network.add(feature, {0.5, 1.5}, cy3TwinOf(feature));
        for (Node::Counts* counts : {&network.nodes.back().bad, &network.nodes.back().good})
            for (std::vector<double>& row : *counts)
                std::ranges::generate(row, [&] { return 1.0 + random() % 50; });
    }
    ASSERT_EQ(network.nodes[2].parent, 0U);
    const Classifier classifier({.priorGood = 0.7, .body = network});
    for (int pattern = 0; pattern < 1024; ++pattern) { // Each node in each of its states, or missing.
        Observation seen;
        for (int shift = 0; const Node& node : network.nodes) {
            const int state = (pattern >> shift) & 3;
            seen.standard[node.feature] = state == 3 ? missing : static_cast<float>(state);
            shift += 2;
        }
        const double good = 0.7 * likelihoodByEnumeration(network, seen, true),
                     bad = 0.3 * likelihoodByEnumeration(network, seen, false);
        ASSERT_NEAR(classifier.pGood(seen), good / (good + bad), 1e-6) << pattern;
    }
}

TEST(Network, ThePapersIntensityTableGivesItsExample) {
    const Classifier classifier({.priorGood = 0.5, .body = twoFeatures.body});
    EXPECT_NEAR(classifier.pGood(observation(-1, missing)), 0.04 / (0.04 + 0.49), 1e-6);
    EXPECT_NEAR(classifier.pGood(observation(5, missing)), 0.63 / (0.63 + 0.12), 1e-6);
}

TEST(Network, AsPublishedBleedingIsAVeto) {
    Observation seen;
    const Classifier classifier({.body = publishedNetwork(Structure::Naive)});
    EXPECT_NEAR(classifier.pGood(seen), 0.8, 1e-6);
    seen.published[Feature::Cy5Bleeding] = 0.9F;
    EXPECT_LT(classifier.pGood(seen), 1e-3);
}

TEST(Network, LabelsAreAddedToTheCounts) {
    const Network& prior = *twoFeatures.network();
    const Network trained = withExamples(prior, std::array{Example{observation(0.5F, missing), false}});
    EXPECT_EQ(trained.nodes[0].bad, (Node::Counts{{49, 40, 12}}));
    EXPECT_EQ(trained.nodes[0].good, prior.nodes[0].good);
    EXPECT_EQ(trained.nodes[1], prior.nodes[1]);
}

TEST(Network, EmLearnsAParentThatIsOftenMissingFromItsChild) {
    Network network;
    network.add(Feature::Cy3Intensity, {0});
    network.add(Feature::Cy5Intensity, {0}, Feature::Cy3Intensity);
    // The two always agree. They are high in 70% of the spots, but in only half of those that show both.
    std::vector<Example> examples(1000);
    for (int i = 0; Example& example : examples) {
        example.observation.standard[Feature::Cy5Intensity] = i < 300 ? -1 : 1;
        example.observation.standard[Feature::Cy3Intensity] = i < 300 ? -1 : i < 600 ? 1 : missing;
        ++i;
    }
    EXPECT_NEAR(withExamples(network, examples).marginal(0, true)[1], 0.7, 0.01);
}

TEST(ModelFile, ReadsBackEqualAndRefusesWhatIsNotAModel) {
    EXPECT_EQ(parseModel(modelText(defaultModel())), defaultModel());
    const auto errorWith = [](const std::string& from, const std::string& to) {
        std::string text = modelText(twoFeatures);
        return errorOf([&] {
            static_cast<void>(
                readModel(TempFolder().write("m.json", text.replace(text.find(from), from.size(), to))));
        });
    };
    EXPECT_THAT(errorWith("\"version\": 1", "\"version\": 99"), HasSubstr("m.json: was saved by a newer"));
    EXPECT_THAT(errorWith("49", "-49"), HasSubstr("a positive count for each state"));
    EXPECT_THAT(errorWith("spill", "smell"), HasSubstr("unknown feature"));
    EXPECT_THAT(errorWith("{", "["), HasSubstr("is not a Spotcheck model"));
}

} // namespace
} // namespace spotcheck::test
