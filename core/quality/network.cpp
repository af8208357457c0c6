#include "core/quality/network.h"

#include <numeric>

namespace spotcheck {
namespace {

void count(Network& network, const Example& example, double weight) {
    for (Node& node : network.nodes)
        if (const float observed = example.observation[node.feature]; !std::isnan(observed))
            (example.good ? node.goodCounts : node.badCounts)[node.stateOf(observed)] += weight;
}

} // namespace

std::size_t Node::stateOf(float observed) const {
    return std::ranges::count_if(cuts, [&](float cut) { return observed >= cut; });
}

std::vector<double> Node::probabilities(bool good) const {
    std::vector<double> result = good ? goodCounts : badCounts;
    const double total = std::accumulate(result.begin(), result.end(), 0.0);
    for (double& value : result)
        value /= total;
    return result;
}

Network withExamples(Network network, std::span<const Example> examples) {
    for (const Example& example : examples)
        count(network, example, 1.0);
    network.labelCount += static_cast<int>(examples.size());
    return network;
}

Classifier::Classifier(const Network& network) : m_network(network) {
    for (const Node& node : network.nodes) {
        const std::vector<double> good = node.probabilities(true), bad = node.probabilities(false);
        std::vector<float>& ratios = m_logRatios.emplace_back();
        for (std::size_t state = 0; state < good.size(); ++state)
            ratios.push_back(static_cast<float>(std::log(good[state] / bad[state])));
    }
}

PerFeature<float> Classifier::evidence(const Observation& observation) const {
    PerFeature<float> result;
    for (std::size_t i = 0; i < m_logRatios.size(); ++i) {
        const Node& node = m_network.nodes[i];
        if (const float observed = observation[node.feature]; !std::isnan(observed))
            result[node.feature] = m_logRatios[i][node.stateOf(observed)];
    }
    return result;
}

double Classifier::logOddsGood(const Observation& observation) const {
    const auto terms = evidence(observation).values;
    return std::accumulate(terms.begin(), terms.end(),
                           std::log(m_network.priorGood / (1 - m_network.priorGood)));
}

double Classifier::pGood(const Observation& observation) const {
    return 1 / (1 + std::exp(-logOddsGood(observation)));
}

std::size_t rightWhenLeftOut(const Network& prior, std::span<const Example> examples) {
    const Network full = withExamples(prior, examples);
    return std::ranges::count_if(examples, [&](const Example& example) {
        Network others = full;
        count(others, example, -1.0);
        return (Classifier(others).logOddsGood(example.observation) >= 0) == example.good;
    });
}

} // namespace spotcheck
