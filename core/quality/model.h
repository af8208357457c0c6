#pragma once

#include "core/base/message.h"
#include "core/quality/network.h"
#include "core/quality/rivals.h"

#include <set>
#include <variant>

namespace spotcheck {

/// `Default` is ours, and starts from the shipped tables. The rest are the paper's, and start from nothing.
enum class ClassifierKind : std::uint8_t {
    Default,
    Naive,
    Pairwise,
    Search,
    Gaussian,
    Tree,
    Perceptron,
    RatioQuality
};
constexpr auto namesOf(ClassifierKind) {
    return std::array{"default",  "naive", "pairwise",   "search",
                      "gaussian", "tree",  "perceptron", "ratio-quality"};
}

/// The share of good spots that a Bayesian classifier expects. The shipped model has its own, which labels
/// leave alone: people label the odd spots, so their labels say little about how many are bad.
enum class Prior : std::uint8_t { Uniform, Subjective, Estimated };
constexpr auto namesOf(Prior) {
    return std::array{"uniform", "subjective", "estimated"};
}

struct Model {
    ClassifierKind kind = ClassifierKind::Default;
    double priorGood = 0.8;
    double cut = 0.5;          // A spot is bad when P(good) is under this.
    std::set<Feature> ignored; // Never observed.
    int labelCount = 0;        // How many labels it has learnt from, beyond the shipped tables.
    std::variant<Network, GaussianBayes, DecisionTree, Perceptron, RatioQuality> body;

    [[nodiscard]] const Network* network() const { return std::get_if<Network>(&body); }
    bool operator==(const Model&) const = default;
};

/// What is not set is as the starting model has it.
struct TrainOptions {
    std::optional<ClassifierKind> kind;
    std::optional<Prior> prior;
    std::optional<double> cut;
    std::optional<std::set<Feature>> ignored;

    bool operator==(const TrainOptions&) const = default;
};

/// Whether train() can give what the options ask for: most classifiers need a good and a bad label.
[[nodiscard]] bool canTrain(const Model& start, const TrainOptions& options,
                            std::span<const Example> examples);

/// A network of the starting model's kind adds the examples to that model's counts. Any other classifier
/// learns from the examples alone, unless the starting model is of its kind and has learnt from more.
/// Throws unless canTrain().
[[nodiscard]] Model train(const Model& start, const TrainOptions& options, std::span<const Example> examples);

/// A model made ready for judging many spots.
class Classifier {
public:
    explicit Classifier(Model model);

    [[nodiscard]] double logOddsGood(const Observation& observation) const;
    [[nodiscard]] double pGood(const Observation& observation) const {
        return 1 / (1 + std::exp(-logOddsGood(observation)));
    }
    [[nodiscard]] double cut() const { return m_model.cut; }

    /// Each feature's share of the log odds. For a classifier that is no network, it is what they would
    /// lose if that feature were not observed.
    [[nodiscard]] PerFeature<float> evidence(const Observation& observation) const;

private:
    Model m_model;
    std::optional<Inference> m_inference;
};

} // namespace spotcheck
