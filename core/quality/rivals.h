#pragma once

#include "core/quality/observations.h"

#include <span>

namespace spotcheck {

// The four classifiers that Hautaniemi et al. compare the network with. Each gives the log odds that a spot
// is good; the first three need labels of both kinds.

/// Naive Bayes with a normal distribution for each feature and class.
struct GaussianBayes {
    struct Normal {
        double mean = 0, sd = 1;
        bool operator==(const Normal&) const = default;
    };
    PerFeature<Normal> good, bad;

    [[nodiscard]] static GaussianBayes train(std::span<const Example> examples);
    /// Without the prior.
    [[nodiscard]] double logOdds(const Observation& observation) const;
    bool operator==(const GaussianBayes&) const = default;
};

struct DecisionTree {
    struct Branch {
        std::optional<Feature> feature; // Nothing for a leaf.
        float threshold = 0;
        std::size_t below = 0, above = 0; // Later branches.
        double good = 0, bad = 0;         // The labels that reach a leaf.
        bool operator==(const Branch&) const = default;
    };
    std::vector<Branch> branches; // The root first.

    [[nodiscard]] static DecisionTree train(std::span<const Example> examples);
    [[nodiscard]] double logOdds(const Observation& observation) const;
    bool operator==(const DecisionTree&) const = default;
};

/// One hidden layer of five tanh units.
struct Perceptron {
    static constexpr std::size_t unitCount = 5;
    std::array<std::array<double, featureCount + 1>, unitCount> hidden{}; // Weights, then the bias.
    std::array<double, unitCount + 1> output{};

    [[nodiscard]] static Perceptron train(std::span<const Example> examples);
    [[nodiscard]] double logOdds(const Observation& observation) const;
    bool operator==(const Perceptron&) const = default;
};

/// Needs no labels.
struct RatioQuality {
    [[nodiscard]] static double logOdds(const Observation& observation);
    bool operator==(const RatioQuality&) const = default;
};

} // namespace spotcheck
