#include "core/quality/network.h"

#include <numeric>

namespace spotcheck {
namespace {

constexpr float vetoLogOdds = -1000.0F;

bool isVetoed(const Observation& observation, Dye dye) {
    return observation.published[featureOf(dye, ChannelFeature::Bleeding)] >= bleedingThreshold;
}

std::vector<double> normalised(std::vector<double> values) {
    const double total = std::accumulate(values.begin(), values.end(), 0.0);
    for (double& value : values)
        value /= total;
    return values;
}

Node::Counts& countsOf(Node& node, bool good) {
    return good ? node.good : node.bad;
}

double totalOf(const std::vector<double>& row) {
    return std::accumulate(row.begin(), row.end(), 0.0);
}

double totalOf(const Node::Counts& counts) {
    double total = 0;
    for (const std::vector<double>& row : counts)
        total += totalOf(row);
    return total;
}

void scale(Node::Counts& counts, double labels) {
    constexpr double leastRowWorth = 6.0;
    constexpr double stepsPerCount = 1e4; // Rounded, so that a model's file can be read.
    const double total = totalOf(counts);
    for (std::vector<double>& row : counts) {
        const double own = totalOf(row);
        const double worth = std::max(labels * own / total, leastRowWorth);
        for (double& count : row)
            count = std::max(1.0, std::round(count / own * worth * stepsPerCount)) / stepsPerCount;
    }
}

/// A child that was observed while its parent was not.
struct Orphan {
    std::size_t node, state;
    bool good;
    auto operator<=>(const Orphan&) const = default;
};

} // namespace

std::size_t Node::stateOf(float observed) const {
    return std::isnan(observed) ? stateCount()
                                : std::ranges::count_if(cuts, [&](float cut) { return observed >= cut; });
}

std::vector<double> Node::probabilities(bool isGood, std::size_t parentState) const {
    return normalised((isGood ? good : bad)[parentState]);
}

void Network::add(Feature feature, std::vector<float> cuts, std::optional<Feature> parent) {
    Node node{feature, std::nullopt, std::move(cuts)};
    for (std::size_t i = 0; i < nodes.size(); ++i)
        if (nodes[i].feature == parent)
            node.parent = i;
    node.bad = node.good = Node::Counts(node.parent ? nodes[*node.parent].stateCount() : 1,
                                        std::vector<double>(node.stateCount(), 1.0));
    nodes.push_back(std::move(node));
}

std::vector<double> Network::marginal(std::size_t node, bool isGood) const {
    const Node& own = nodes[node];
    const std::vector<double> parent =
        own.parent ? nodes[*own.parent].probabilities(isGood) : std::vector{1.0};
    std::vector<double> result(own.stateCount());
    for (std::size_t row = 0; row < parent.size(); ++row)
        for (std::size_t state = 0; const double probability : own.probabilities(isGood, row))
            result[state++] += parent[row] * probability;
    return result;
}

Network::Worth Network::worth() const {
    Worth most;
    for (const Node& node : nodes)
        if (!node.parent)
            most = {std::max(most.good, totalOf(node.good)), std::max(most.bad, totalOf(node.bad))};
    return most;
}

Network scaledTo(Network network, Network::Worth worth) {
    for (Node& node : network.nodes) {
        scale(node.good, worth.good);
        scale(node.bad, worth.bad);
    }
    return network;
}

Network publishedNetwork(Structure structure) {
    Network network{.published = true};
    for (const Feature feature : std::span(allFeatures).first(publishedFeatureCount))
        if (reasonOf(feature) != Reason::Bleeding)
            network.add(feature, {0, 1},
                        structure == Structure::Pairwise ? cy3TwinOf(feature) : std::nullopt);
    return network;
}

Network withExamples(const Network& prior, std::span<const Example> examples) {
    constexpr int emPasses = 30;
    Network complete = prior;
    std::map<Orphan, double> orphans;
    for (const auto& [observation, good, weight] : examples)
        for (std::size_t i = 0; i < prior.nodes.size(); ++i) {
            Node& node = complete.nodes[i];
            const Node* parent = node.parent ? &prior.nodes[*node.parent] : nullptr;
            const std::size_t state = node.stateOf(prior.observed(observation, node.feature));
            const std::size_t row =
                parent ? parent->stateOf(prior.observed(observation, parent->feature)) : 0;
            if (state < node.stateCount() && row < node.good.size())
                countsOf(node, good)[row][state] += weight;
            else if (state < node.stateCount())
                orphans[{i, state, good}] += weight;
        }

    // Each orphan is shared among its parent's states by their posterior under the tables of the pass before.
    Network current = complete;
    const int passes = orphans.empty() ? 0 : emPasses;
    for (int pass = 0; pass < passes; ++pass) {
        Network next = complete;
        for (const auto& [orphan, weight] : orphans) {
            const Node& node = current.nodes[orphan.node];
            std::vector<double> shares = current.nodes[*node.parent].probabilities(orphan.good);
            for (std::size_t row = 0; row < shares.size(); ++row)
                shares[row] *= node.probabilities(orphan.good, row)[orphan.state];
            for (std::size_t row = 0; const double share : normalised(shares)) {
                countsOf(next.nodes[*node.parent], orphan.good)[0][row] += weight * share;
                countsOf(next.nodes[orphan.node], orphan.good)[row++][orphan.state] += weight * share;
            }
        }
        current = std::move(next);
    }
    return current;
}

Network withBestFeatures(Network trained, std::span<const Example> examples, double priorLogOdds) {
    constexpr double logLossWeight = 0.01;
    constexpr double leastGain = 1e-9;
    // terms[node][example]: the node's log ratio for the example, with that example taken out of the counts.
    std::vector<std::vector<double>> terms;
    for (const Node& node : trained.nodes) {
        std::vector<double>& row = terms.emplace_back();
        for (const auto& [observation, good, weight] : examples) {
            const std::size_t state = node.stateOf(trained.observed(observation, node.feature));
            const auto logChance = [&](const std::vector<double>& counts, double own) {
                return std::log((counts[state] - own) /
                                (std::accumulate(counts.begin(), counts.end(), 0.0) - own));
            };
            row.push_back(state == node.stateCount() ? 0
                                                     : logChance(node.good[0], good ? weight : 0) -
                                                           logChance(node.bad[0], good ? 0 : weight));
        }
    }
    // The number right, with the log loss to break ties.
    const auto merit = [&](const std::vector<bool>& used) {
        double total = 0;
        for (std::size_t i = 0; i < examples.size(); ++i) {
            if (isVetoed(examples[i].observation, Dye::Cy3) || isVetoed(examples[i].observation, Dye::Cy5))
                continue;
            double logOdds = priorLogOdds;
            for (std::size_t node = 0; node < used.size(); ++node)
                logOdds += used[node] ? terms[node][i] : 0.0;
            const double margin = examples[i].good ? logOdds : -logOdds;
            total += (margin > 0 ? 1 : 0) - logLossWeight * std::log1p(std::exp(-margin));
        }
        return total;
    };
    std::vector<bool> used(terms.size(), false);
    for (std::vector<bool> best = used;; used = best) {
        double highest = merit(used);
        for (std::size_t node = 0; node < used.size(); ++node) {
            std::vector<bool> trial = used;
            trial[node].flip();
            if (const double value = merit(trial); value > highest + leastGain) {
                highest = value;
                best = trial;
            }
        }
        if (best == used)
            break;
    }
    Network result{.published = trained.published};
    for (std::size_t node = 0; node < used.size(); ++node)
        if (used[node])
            result.nodes.push_back(std::move(trained.nodes[node]));
    return result;
}

Inference::Inference(Network network) : m_network(std::move(network)) {
    for (std::size_t i = 0; i < m_network.nodes.size(); ++i) {
        const Node& node = m_network.nodes[i];
        std::vector<float>& ratios = m_logRatios.emplace_back();
        for (std::size_t row = 0; row <= node.good.size(); ++row) {
            const auto chances = [&](bool good) {
                return row < node.good.size() ? node.probabilities(good, row) : m_network.marginal(i, good);
            };
            std::ranges::transform(
                chances(true), chances(false), std::back_inserter(ratios),
                [](double good, double bad) { return static_cast<float>(std::log(good / bad)); });
            ratios.push_back(0);
        }
    }
}

PerFeature<float> Inference::evidence(const Observation& observation) const {
    PerFeature<float> result;
    std::array<std::size_t, featureCount> states{};
    for (std::size_t i = 0; i < m_logRatios.size(); ++i) {
        const Node& node = m_network.nodes[i];
        states[i] = node.stateOf(m_network.observed(observation, node.feature));
        result[node.feature] =
            m_logRatios[i][(node.parent ? states[*node.parent] : 0) * (node.stateCount() + 1) + states[i]];
    }
    for (const Dye dye : dyes)
        if (m_network.published && isVetoed(observation, dye))
            result[featureOf(dye, ChannelFeature::Bleeding)] = vetoLogOdds;
    return result;
}

} // namespace spotcheck
