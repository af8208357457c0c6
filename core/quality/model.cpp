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

/// Replicates together count at most as a share of the tables, and each at most a quarter of a label.
Network blended(const Network& network, std::vector<Example> examples, double share) {
    constexpr double mostWeight = 0.25;
    const Network::Worth worth = network.worth();
    const auto goodCount = static_cast<double>(std::ranges::count(examples, true, &Example::good));
    const double badCount = static_cast<double>(examples.size()) - goodCount;
    for (Example& example : examples)
        example.weight = static_cast<float>(
            std::min(mostWeight, share * (example.good ? worth.good / goodCount : worth.bad / badCount)));
    return scaledTo(withExamples(network, examples), worth);
}

} // namespace

bool canTrain(const Model& start, const TrainOptions& options, std::span<const Example> examples) {
    const ClassifierKind kind = options.kind.value_or(start.kind);
    return kind == start.kind || kind == ClassifierKind::Default || kind == ClassifierKind::RatioQuality ||
           hasBothKinds(examples);
}

Model train(const Model& start, const TrainOptions& options, std::span<const Example> examples) {
    constexpr double uniformPrior = 0.5;
    constexpr double subjectivePrior = 0.8;
    const ClassifierKind kind = options.kind.value_or(start.kind);
    if (!canTrain(start, options, examples))
        throw Error(Message("the {0} classifier needs at least one good and one bad label", nameOf(kind)));
    const bool adds = hasFixedNetwork(kind);
    const bool startKnowsMore =
        kind == start.kind && (!hasBothKinds(examples) || start.labelCount > std::ssize(examples));
    Model model = (adds && kind == start.kind) || startKnowsMore ? start : untrained(kind);
    model.cut = options.cut.value_or(start.cut);
    model.ignored = options.ignored.value_or(start.ignored);
    if (options.prior) {
        const double estimate =
            (std::ranges::count(examples, true, &Example::good) + 1.0) / (examples.size() + 2.0);
        if (options.prior == Prior::Uniform)
            model.priorGood = uniformPrior;
        else if (options.prior == Prior::Subjective)
            model.priorGood = subjectivePrior;
        else
            model.priorGood = estimate;
    }
    if ((startKnowsMore && !adds) || kind == ClassifierKind::RatioQuality)
        return model;

    std::vector<Example> seen(examples.begin(), examples.end());
    for (Example& example : seen)
        example.observation = without(model.ignored, example.observation);
    model.labelCount += static_cast<int>(seen.size());
    for (const Example& example : seen)
        if (model.mended && example.observation.isMended)
            (example.good ? model.mended->good : model.mended->bad) += example.weight;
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

Model withReplicates(Model model, std::span<const Example> examples) {
    constexpr double shareOfLooks = 1.0 / 3; // Many a stray looks sound, and would blur what damage is.
    if (model.kind != ClassifierKind::Default)
        throw Error(Message("only Spotcheck's own network learns from replicates, and this model is {0}",
                            nameOf(model.kind)));
    std::vector<Example> ofLooks(examples.begin(), examples.end()), ofOneChannel;
    for (Example& example : ofLooks) // Only bright probes are compared, which says nothing of dark ones.
        example.observation = without({Feature::Cy3Snr, Feature::Cy5Snr}, example.observation);
    model.body = blended(*model.network(), std::move(ofLooks), shareOfLooks);
    std::ranges::copy_if(examples, std::back_inserter(ofOneChannel),
                         [](const Example& example) { return example.observation.hasOneChannel; });
    if (model.agreement && !ofOneChannel.empty())
        model.agreement = blended(*model.agreement, std::move(ofOneChannel), 1);
    return model;
}

Classifier::Classifier(Model model) : m_model(std::move(model)) {
    if (const Network* network = m_model.network())
        m_inference.emplace(*network);
    if (m_model.agreement)
        m_agreement.emplace(*m_model.agreement);
}

double Classifier::evidenceOfRegion(const Observation& observation) {
    constexpr double ofDirt = -3; // About undoes the prior, and leaves the call to the spot's own features.
    constexpr double ofLostSignal = -40;
    if (!observation.region)
        return 0;
    return losesSignal(*observation.region) ? ofLostSignal : ofDirt;
}

double Classifier::pStrays(const Observation& observation) const {
    constexpr double priorAgrees = 0.8;
    if (!m_agreement || !observation.hasOneChannel)
        return 0;
    const auto terms = m_agreement->evidence(without(m_model.ignored, observation)).values;
    return 1 / (1 + std::exp(std::accumulate(terms.begin(), terms.end(), logit(priorAgrees))));
}

double Classifier::logOddsGood(const Observation& observation) const {
    constexpr double badIfItStrays = 0.3;
    const double undamaged = logOddsUndamaged(observation);
    const double loss = badIfItStrays * pStrays(observation);
    return loss > 0 ? std::log1p(-loss) - std::log(loss + std::exp(-undamaged)) : undamaged;
}

double Classifier::logOddsUndamaged(const Observation& observation) const {
    double logOdds = logOddsOfFeatures(observation);
    // The features saw the speck, and the measurement did not.
    if (const auto& mended = m_model.mended; observation.isMended && mended && mended->good > mended->bad)
        logOdds = std::max(logOdds, std::log(mended->good / mended->bad));
    return logOdds + evidenceOfRegion(observation);
}

double Classifier::logOddsOfFeatures(const Observation& observation) const {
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
    const double whole = logOddsOfFeatures(observation);
    for (const Feature feature : allFeatures)
        result[feature] = static_cast<float>(whole - logOddsOfFeatures(without({feature}, observation)));
    return result;
}

} // namespace spotcheck
