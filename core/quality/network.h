#pragma once

#include "core/quality/observations.h"

#include <span>

namespace spotcheck {

/// A feature's conditional probability table, kept as counts so that labels can be added to it.
struct Node {
    Feature feature = Feature::Cy3Intensity;
    std::vector<float> cuts; // Rising. An observation's state is the number of cuts that it reaches.
    std::vector<double> badCounts;
    std::vector<double> goodCounts;

    [[nodiscard]] std::size_t stateOf(float observed) const;
    /// P(state | good) or P(state | bad), for every state.
    [[nodiscard]] std::vector<double> probabilities(bool good) const;

    bool operator==(const Node&) const = default;
};

/// A discrete Bayesian network in which each feature depends on the spot's quality alone.
struct Network {
    double priorGood = 0.8;
    std::vector<Node> nodes;
    int labelCount = 0; // How many labels have been added to the shipped tables.

    bool operator==(const Network&) const = default;
};

struct Example {
    Observation observation;
    bool good = true;
};

/// The network with the examples added to its counts. The prior stays: people label the odd spots, so
/// their labels say little about how many are bad.
[[nodiscard]] Network withExamples(Network network, std::span<const Example> examples);

/// A network made ready for judging many spots.
class Classifier {
public:
    explicit Classifier(const Network& network);

    /// log P(observed | good) - log P(observed | bad) for each feature; 0 for one that is not observed,
    /// which is what summing over its states comes to.
    [[nodiscard]] PerFeature<float> evidence(const Observation& observation) const;
    [[nodiscard]] double logOddsGood(const Observation& observation) const;
    [[nodiscard]] double pGood(const Observation& observation) const;

private:
    Network m_network;
    std::vector<std::vector<float>> m_logRatios; // By node and state.
};

/// How many of the examples are judged as labelled by `prior` trained on all the others.
[[nodiscard]] std::size_t rightWhenLeftOut(const Network& prior, std::span<const Example> examples);

} // namespace spotcheck
