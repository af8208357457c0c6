#pragma once

#include "core/quality/observations.h"

#include <span>

namespace spotcheck {

/// A feature's conditional probability table, kept as counts so that labels can be added to it.
struct Node {
    using Counts =
        std::vector<std::vector<double>>; // By the parent's state (one row without a parent), then its own.

    Feature feature = Feature::Cy3Intensity;
    std::optional<std::size_t>
        parent;              // Besides quality: an earlier node that has no parent, and no other child.
    std::vector<float> cuts; // Rising. An observation's state is the number of cuts that it reaches.
    Counts bad;
    Counts good;

    [[nodiscard]] std::size_t stateCount() const { return cuts.size() + 1; }
    /// stateCount() for a missing observation.
    [[nodiscard]] std::size_t stateOf(float observed) const;
    /// P(state | quality, the parent's state), for every state.
    [[nodiscard]] std::vector<double> probabilities(bool isGood, std::size_t parentState = 0) const;

    bool operator==(const Node&) const = default;
};

/// The one discrete Bayesian network behind the default, naive, pairwise and searched classifiers.
struct Network {
    /// As published, it sees the features cut at percentiles, and bleeding is a veto.
    bool published = false;
    std::vector<Node> nodes;

    [[nodiscard]] float observed(const Observation& observation, Feature feature) const {
        return published ? observation.published[feature] : observation.standard[feature];
    }
    /// Adds a node with the uniform Dirichlet prior. Its parent is the node of that feature, if there is one.
    void add(Feature feature, std::vector<float> cuts, std::optional<Feature> parent = std::nullopt);
    /// P(state | quality) of a node, summed over its parent's states.
    [[nodiscard]] std::vector<double> marginal(std::size_t node, bool isGood) const;

    /// In labels: the counts in its fullest table.
    struct Worth {
        double good = 0;
        double bad = 0;
    };
    [[nodiscard]] Worth worth() const;

    bool operator==(const Network&) const = default;
};

enum class Structure { Naive, Pairwise };

/// The paper's network with no labels yet. In the pairwise one each Cy5 feature also depends on its Cy3 twin.
[[nodiscard]] Network publishedNetwork(Structure structure);

/// The network with the examples added to its counts; by EM where a node is observed and its parent is not.
[[nodiscard]] Network withExamples(const Network& prior, std::span<const Example> examples);

/// The same probabilities, with every table worth so many labels. A thin row keeps enough not to be
/// overturned by a single one.
[[nodiscard]] Network scaledTo(Network network, Network::Worth worth);

/// A naive network cut down to the features that give the best leave-one-out accuracy on the examples that
/// trained it, found by adding and dropping one at a time.
[[nodiscard]] Network withBestFeatures(Network trained, std::span<const Example> examples,
                                       double priorLogOdds);

/// A network made ready for judging many spots.
class Inference {
public:
    explicit Inference(Network network);

    /// Each feature's share of log P(observed | good) - log P(observed | bad), with what is not observed
    /// summed out. A child's share is what it adds to its parent's.
    [[nodiscard]] PerFeature<float> evidence(const Observation& observation) const;

private:
    Network m_network;
    std::vector<std::vector<float>>
        m_logRatios; // By node, then by the parent's state and its own, missing included.
};

} // namespace spotcheck
