#include "core/quality/rivals.h"

#include "core/base/random.h"

#include <Eigen/Core>
#include <opencv2/ml.hpp>

#include <numeric>

namespace spotcheck {
namespace {

/// About -1 to 1, and 0 where it is not observed.
float inputOf(const Observation& observation, Feature feature) {
    const float value = observation.standard[feature];
    return std::isnan(value) ? 0.0F : std::asinh(value) / 3;
}

cv::Mat1f inputsOf(std::span<const Example> examples) {
    cv::Mat1f inputs(static_cast<int>(examples.size()), featureCount);
    for (int row = 0; row < inputs.rows; ++row)
        for (int column = 0; column < inputs.cols; ++column)
            inputs(row, column) = inputOf(examples[row].observation, allFeatures[column]);
    return inputs;
}

std::size_t leafOf(const DecisionTree& tree, const Observation& observation) {
    std::size_t at = 0;
    while (const auto feature = tree.branches[at].feature)
        at = inputOf(observation, *feature) <= tree.branches[at].threshold ? tree.branches[at].below
                                                                           : tree.branches[at].above;
    return at;
}

} // namespace

GaussianBayes GaussianBayes::train(std::span<const Example> examples) {
    // As if one more spot had been seen at an SD of 0.3, so that a constant feature has a spread.
    constexpr double priorVariance = 0.09;
    GaussianBayes model;
    for (const Feature feature : allFeatures)
        for (const bool isGood : {true, false}) {
            double count = 0, sum = 0, squares = priorVariance;
            for (const Example& example : examples)
                if (example.good == isGood && !std::isnan(example.observation.standard[feature])) {
                    count += 1;
                    sum += inputOf(example.observation, feature);
                    squares += square(inputOf(example.observation, feature));
                }
            const double average = sum / std::max(count, 1.0);
            (isGood ? model.good : model.bad)[feature] =
                Normal{average, std::sqrt((squares - average * sum) / (count + 1))};
        }
    return model;
}

double GaussianBayes::logOdds(const Observation& observation) const {
    double total = 0;
    for (const Feature feature : allFeatures) {
        const auto logDensity = [&](const Normal& n) {
            return -std::log(n.sd) - square((inputOf(observation, feature) - n.mean) / n.sd) / 2;
        };
        total += std::isnan(observation.standard[feature])
                     ? 0.0
                     : logDensity(good[feature]) - logDensity(bad[feature]);
    }
    return total;
}

DecisionTree DecisionTree::train(std::span<const Example> examples) {
    constexpr int mostLevels = 6;
    constexpr int leastExamplesToSplit = 4;
    cv::Mat1i classes;
    for (const Example& example : examples)
        classes.push_back(example.good ? 1 : 0);
    const auto grown = cv::ml::DTrees::create();
    grown->setMaxDepth(mostLevels);
    grown->setMinSampleCount(leastExamplesToSplit);
    grown->setCVFolds(0);
    grown->train(inputsOf(examples), cv::ml::ROW_SAMPLE, classes);

    DecisionTree tree;
    for (const cv::ml::DTrees::Node& node : grown->getNodes()) {
        Branch& branch = tree.branches.emplace_back();
        if (node.split < 0)
            continue;
        const cv::ml::DTrees::Split& split = grown->getSplits()[node.split];
        branch = {allFeatures[split.varIdx], split.c, static_cast<std::size_t>(node.left),
                  static_cast<std::size_t>(node.right)};
        if (split.inversed)
            std::swap(branch.below, branch.above);
    }
    for (const Example& example : examples) {
        Branch& leaf = tree.branches[leafOf(tree, example.observation)];
        (example.good ? leaf.good : leaf.bad) += 1;
    }
    return tree;
}

double DecisionTree::logOdds(const Observation& observation) const {
    const Branch& leaf = branches[leafOf(*this, observation)];
    return std::log((leaf.good + 0.5) / (leaf.bad + 0.5));
}

Perceptron Perceptron::train(std::span<const Example> examples) {
    // Backpropagation on the squared error, an example at a time. OpenCV's takes fifty times as long.
    constexpr int epochs = 60;
    constexpr float rate = 0.05F;
    constexpr float targetOfGood = 0.9F; // Short of 1, which tanh never reaches.
    constexpr double largestFirstWeight = 0.3;
    constexpr auto inputCount = static_cast<int>(featureCount) + 1;
    using Inputs = Eigen::Vector<float, inputCount>;
    std::vector<std::pair<Inputs, float>> cases;
    for (const Example& example : examples) {
        const float target = example.good ? targetOfGood : -targetOfGood;
        Inputs& inputs = cases.emplace_back(Inputs::Ones(), target).first;
        std::ranges::transform(allFeatures, inputs.begin(),
                               [&](Feature feature) { return inputOf(example.observation, feature); });
    }
    Random random(1);
    const auto small = [&] {
        return static_cast<float>(random.uniform(-largestFirstWeight, largestFirstWeight));
    };
    Eigen::Matrix<float, unitCount, inputCount, Eigen::RowMajor> hidden;
    Eigen::Vector<float, unitCount> output;
    std::ranges::generate(std::span(hidden.data(), hidden.size()), small);
    std::ranges::generate(output, small);
    float bias = 0;
    for (int epoch = 0; epoch < epochs; ++epoch) {
        random.shuffle(cases);
        for (const auto& [inputs, target] : cases) {
            const Eigen::Vector<float, unitCount> units = (hidden * inputs).array().tanh();
            const float result = std::tanh(output.dot(units) + bias),
                        step = rate * (target - result) * (1 - result * result);
            hidden.noalias() +=
                (step * output.array() * (1 - units.array().square())).matrix() * inputs.transpose();
            output += step * units;
            bias += step;
        }
    }

    Perceptron model;
    for (int unit = 0; unit < hidden.rows(); ++unit)
        std::ranges::copy(hidden.row(unit), model.hidden[unit].begin());
    std::ranges::copy(output, model.output.begin());
    model.output.back() = bias;
    return model;
}

double Perceptron::logOdds(const Observation& observation) const {
    std::array<double, featureCount> inputs{};
    std::ranges::transform(allFeatures, inputs.begin(),
                           [&](Feature feature) { return inputOf(observation, feature); });
    double total = output.back();
    for (std::size_t unit = 0; unit < unitCount; ++unit)
        total += output[unit] * std::tanh(std::inner_product(inputs.begin(), inputs.end(),
                                                             hidden[unit].begin(), hidden[unit].back()));
    return 2 * total; // P(good) = (1 + tanh(total))/2
}

double RatioQuality::logOdds(const Observation& observation) {
    constexpr double leastPGood = 0.001, mostPGood = 0.999; // So that the log odds are finite.
    return logit(std::clamp<double>(observation.ratioQuality, leastPGood, mostPGood));
}

} // namespace spotcheck
