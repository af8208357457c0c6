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

/// Whether it is a Bayesian network whose structure is given, so that labels add to its counts.
[[nodiscard]] constexpr bool hasFixedNetwork(ClassifierKind kind) {
    using enum ClassifierKind;
    return kind == Default || kind == Naive || kind == Pairwise;
}
[[nodiscard]] constexpr bool hasNetwork(ClassifierKind kind) {
    return hasFixedNetwork(kind) || kind == ClassifierKind::Search;
}
[[nodiscard]] constexpr bool isBayesian(ClassifierKind kind) {
    return hasNetwork(kind) || kind == ClassifierKind::Gaussian;
}

/// The share of good spots that a Bayesian classifier expects. The shipped model has its own, which labels
/// leave alone: people label the odd spots, so their labels say little about how many are bad.
enum class Prior : std::uint8_t { Uniform, Subjective, Estimated };
constexpr auto namesOf(Prior) {
    return std::array{"uniform", "subjective", "estimated"};
}

/// How many spots that were measured around a speck have been good, and how many bad.
struct MendedCounts {
    double good = 0;
    double bad = 0;

    bool operator==(const MendedCounts&) const = default;
};

struct Model {
    ClassifierKind kind = ClassifierKind::Default;
    double priorGood = 0.8;
    double cut = 0.5;          // A spot is bad when P(good) is under this.
    std::set<Feature> ignored; // Never observed.
    int labelCount = 0;        // How many labels it has learnt from, beyond the shipped tables.
    std::variant<Network, GaussianBayes, DecisionTree, Perceptron, RatioQuality> body;

    std::optional<MendedCounts> mended; // Without them, a mended spot is judged like any other.
    /// Whether a spot with one channel agrees with its replicates, which is `good` in its tables.
    std::optional<Network> agreement;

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

/// A network with what replicates say blended in. Its tables keep their worth in labels, so that the experts'
/// labels keep their say. Throws if the model is not a network of the default kind.
[[nodiscard]] Model withReplicates(Model model, std::span<const Example> examples);

/// A model made ready for judging many spots.
class Classifier {
public:
    explicit Classifier(Model model);

    /// P(good) = P(undamaged) (1 - 0.3 P(strays)). Faint spots stray most, and are no worse for it, so
    /// straying alone makes no spot bad.
    [[nodiscard]] double logOddsGood(const Observation& observation) const;
    [[nodiscard]] double logOddsUndamaged(const Observation& observation) const;
    /// From its replicates, were they clear of the noise. It is 0 where the model cannot say.
    [[nodiscard]] double pStrays(const Observation& observation) const;
    [[nodiscard]] double pGood(const Observation& observation) const {
        return 1 / (1 + std::exp(-logOddsGood(observation)));
    }
    [[nodiscard]] double cut() const { return m_model.cut; }

    /// Each feature's share of the log odds. For a classifier that is no network, it is what they would
    /// lose if that feature were not observed.
    [[nodiscard]] PerFeature<float> evidence(const Observation& observation) const;

    /// The share of the log odds that comes from lying in a damaged region.
    [[nodiscard]] static double evidenceOfRegion(const Observation& observation);

private:
    [[nodiscard]] double logOddsOfFeatures(const Observation& observation) const;

    Model m_model;
    std::optional<Inference> m_inference;
    std::optional<Inference> m_agreement;
};

} // namespace spotcheck
