#include "core/quality/model.h"

#include "core/base/text.h"
#include "core/quality/model_file.h"

#include <numeric>

namespace spotcheck {
namespace {

Observation without(const std::set<Feature>& ignored, Observation observation) {
    for (const Feature feature : ignored)
        observation.standard[feature] = observation.published[feature] = missing;
    return observation;
}

bool hasBothKinds(std::span<const Example> examples) {
    const auto good = std::ranges::count(examples, true, &Example::good);
    return good > 0 && good < std::ssize(examples);
}

Model untrained(ClassifierKind kind) {
    if (kind == ClassifierKind::Default)
        return defaultModel();
    Model model{
        .kind = kind,
        .body = publishedNetwork(kind == ClassifierKind::Pairwise ? Structure::Pairwise : Structure::Naive)};
    if (kind == ClassifierKind::RatioQuality)
        model.body = RatioQuality();
    return model;
}

} // namespace

bool canTrain(const Model& start, const TrainOptions& options, std::span<const Example> examples) {
    const ClassifierKind kind = options.kind.value_or(start.kind);
    return kind == start.kind || kind == ClassifierKind::Default || kind == ClassifierKind::RatioQuality ||
           hasBothKinds(examples);
}

Model train(const Model& start, const TrainOptions& options, std::span<const Example> examples) {
    const ClassifierKind kind = options.kind.value_or(start.kind);
    if (!canTrain(start, options, examples))
        throw Error(Message("the {0} classifier needs at least one good and one bad label", nameOf(kind)));
    const bool adds = kind <= ClassifierKind::Pairwise;
    const bool startKnowsMore =
        kind == start.kind && (!hasBothKinds(examples) || start.labelCount > std::ssize(examples));
    Model model = (adds && kind == start.kind) || startKnowsMore ? start : untrained(kind);
    model.cut = options.cut.value_or(start.cut);
    model.ignored = options.ignored.value_or(start.ignored);
    if (options.prior) {
        const double estimate =
            (std::ranges::count(examples, true, &Example::good) + 1.0) / (examples.size() + 2.0);
        model.priorGood = std::array{0.5, 0.8, estimate}[static_cast<std::size_t>(*options.prior)];
    }
    if ((startKnowsMore && !adds) || kind == ClassifierKind::RatioQuality)
        return model;

    std::vector<Example> seen(examples.begin(), examples.end());
    for (Example& example : seen)
        example.observation = without(model.ignored, example.observation);
    model.labelCount += static_cast<int>(seen.size());
    if (adds)
        model.body = withExamples(*model.network(), seen);
    else if (kind == ClassifierKind::Search)
        model.body = withBestFeatures(withExamples(*model.network(), seen), seen, logit(model.priorGood));
    else if (kind == ClassifierKind::Gaussian)
        model.body = GaussianBayes::train(seen);
    else if (kind == ClassifierKind::Tree)
        model.body = DecisionTree::train(seen);
    else
        model.body = Perceptron::train(seen);
    return model;
}

Classifier::Classifier(Model model) : m_model(std::move(model)) {
    if (const Network* network = m_model.network())
        m_inference.emplace(*network);
}

double Classifier::logOddsGood(const Observation& observation) const {
    const Observation seen = without(m_model.ignored, observation);
    return std::visit(
        [&]<class Body>(const Body& body) {
            if constexpr (std::is_same_v<Body, Network>) {
                const auto terms = m_inference->evidence(seen).values;
                return std::accumulate(terms.begin(), terms.end(), logit(m_model.priorGood));
            } else {
                return body.logOdds(seen) +
                       (std::is_same_v<Body, GaussianBayes> ? logit(m_model.priorGood) : 0.0);
            }
        },
        m_model.body);
}

PerFeature<float> Classifier::evidence(const Observation& observation) const {
    if (m_inference)
        return m_inference->evidence(without(m_model.ignored, observation));
    PerFeature<float> result;
    const double whole = logOddsGood(observation);
    for (const Feature feature : allFeatures)
        result[feature] = static_cast<float>(whole - logOddsGood(without({feature}, observation)));
    return result;
}

} // namespace spotcheck
