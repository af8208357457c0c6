#include "core/quality/model_file.h"

#include "core/base/build_info.h"
#include "core/base/text.h"
#include "core/formats/text/input_file.h"

#include <nlohmann/json.hpp>

namespace spotcheck {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view formatName = "spotcheck-model";
constexpr int formatVersion = 1;

void require(bool holds, const Message& cause) {
    if (!holds)
        throw Error(cause);
}

template <NamedEnum Enum>
Enum named(const Json& name, const Message& complaint) {
    const auto value = parseName<Enum>(name.get<std::string>());
    require(value.has_value(), Message("{0}, {1}", complaint, name.get<std::string>()));
    return *value;
}

Feature featureIn(const Json& name) {
    return named<Feature>(name, Message("names an unknown feature"));
}

/// Without the digits that only come of widening a float.
double rounded(float value) {
    constexpr double stepsPerUnit = 1e6;
    return std::round(value * stepsPerUnit) / stepsPerUnit;
}

Json nodesOf(const Network& network) {
    Json nodes = Json::array();
    for (const Node& node : network.nodes) {
        Json& json = nodes.emplace_back(Json{{"feature", nameOf(node.feature)}});
        if (node.parent)
            json["parent"] = nameOf(network.nodes[*node.parent].feature);
        json["cuts"] = Json::array();
        for (const float cut : node.cuts)
            json["cuts"].push_back(rounded(cut));
        json["bad"] = node.bad;
        json["good"] = node.good;
    }
    return nodes;
}

void write(Json& root, const Network& network) {
    root["published"] = network.published;
    root["nodes"] = nodesOf(network);
}

Network readNetwork(const Json& root, const char* key) {
    constexpr double leastCount = 1e-9;
    constexpr double mostCount = 1e15;
    Network network{.published = root.at("published")};
    for (const Json& json : root.at(key)) {
        const Feature feature = featureIn(json.at("feature"));
        require(std::ranges::count(network.nodes, feature, &Node::feature) == 0,
                Message("has two tables for {0}", nameOf(feature)));
        network.add(feature, json.at("cuts"),
                    json.contains("parent") ? std::optional(featureIn(json.at("parent"))) : std::nullopt);
        Node& node = network.nodes.back();
        require(!json.contains("parent") ||
                    (node.parent && !network.nodes[*node.parent].parent &&
                     std::ranges::count(network.nodes, node.parent, &Node::parent) == 1),
                Message("the parent of {0} must be an earlier node with no parent and no other child",
                        nameOf(feature)));
        const std::size_t rows = node.good.size();
        for (const auto& [quality, counts] : {std::pair{"bad", &node.bad}, {"good", &node.good}}) {
            json.at(quality).get_to(*counts);
            const auto isRow = [&](const std::vector<double>& row) {
                return row.size() == node.stateCount() && std::ranges::all_of(row, [](double count) {
                           return count >= leastCount && count < mostCount;
                       });
            };
            require(std::ranges::is_sorted(node.cuts) && counts->size() == rows &&
                        std::ranges::all_of(*counts, isRow),
                    Message("the table of {0} needs rising cuts, and a positive count for each state",
                            nameOf(feature)));
        }
    }
    return network;
}

void write(Json& root, const GaussianBayes& model) {
    for (const Feature f : allFeatures)
        root["normals"].push_back({{"feature", nameOf(f)},
                                   {"bad", {model.bad[f].mean, model.bad[f].sd}},
                                   {"good", {model.good[f].mean, model.good[f].sd}}});
}

GaussianBayes readGaussian(const Json& root) {
    constexpr double leastSd = 1e-9;
    GaussianBayes model;
    for (const Json& json : root.at("normals")) {
        const Feature feature = featureIn(json.at("feature"));
        model.bad[feature] = {json.at("bad").at(0), json.at("bad").at(1)};
        model.good[feature] = {json.at("good").at(0), json.at("good").at(1)};
        require(std::min(model.bad[feature].sd, model.good[feature].sd) > leastSd,
                Message("the SDs of {0} must be positive", nameOf(feature)));
    }
    return model;
}

void write(Json& root, const DecisionTree& tree) {
    for (const auto& [feature, threshold, below, above, good, bad] : tree.branches)
        root["branches"].push_back(feature ? Json{{"feature", nameOf(*feature)},
                                                  {"threshold", threshold},
                                                  {"below", below},
                                                  {"above", above}}
                                           : Json{{"good", good}, {"bad", bad}});
}

DecisionTree readTree(const Json& root) {
    DecisionTree tree;
    const Json& branches = root.at("branches");
    for (const Json& json : branches) {
        if (json.contains("feature"))
            tree.branches.push_back(
                {featureIn(json.at("feature")), json.at("threshold"), json.at("below"), json.at("above")});
        else
            tree.branches.push_back({.good = json.at("good"), .bad = json.at("bad")});
        const auto& [feature, threshold, below, above, good, bad] = tree.branches.back();
        require(feature ? std::min(below, above) >= tree.branches.size() &&
                              std::max(below, above) < branches.size()
                        : std::min(good, bad) >= 0,
                Message("a branch of its tree must lead to later ones, and a leaf hold counts"));
    }
    require(!tree.branches.empty(), Message("its tree is empty"));
    return tree;
}

void write(Json& root, const Perceptron& model) {
    for (const auto& weights : model.hidden) {
        Json& unit = root["hidden"].emplace_back(Json{{"bias", weights.back()}});
        for (std::size_t i = 0; i < featureCount; ++i)
            unit["weights"][std::string(nameOf(allFeatures[i]))] = weights[i];
    }
    root["output"] = model.output;
}

Perceptron readPerceptron(const Json& root) {
    Perceptron model{.output = root.at("output")};
    for (std::size_t unit = 0; unit < Perceptron::unitCount; ++unit) {
        model.hidden[unit].back() = root.at("hidden").at(unit).at("bias");
        for (const auto& [name, weight] : root.at("hidden").at(unit).at("weights").items())
            model.hidden[unit][static_cast<std::size_t>(featureIn(name))] = weight;
    }
    return model;
}

void write(Json&, const RatioQuality&) {}

} // namespace

const Model& defaultModel() {
    static const Model model = parseModel(defaultModelJson());
    return model;
}

Model readModel(const Path& file) {
    return blaming(file, [&] { return parseModel(readText(file)); });
}

Model parseModel(std::string_view json) try {
    const Json root = Json::parse(json);
    require(root.at("format").get<std::string>() == formatName, Message("is not a Spotcheck model"));
    require(root.at("version").get<int>() <= formatVersion,
            Message("was saved by a newer Spotcheck, and cannot be read by this one"));
    Model model{named<ClassifierKind>(root.at("classifier"), Message("names an unknown classifier")),
                root.at("prior_good"), root.at("cut")};
    require(std::min(model.priorGood, model.cut) > 0 && std::max(model.priorGood, model.cut) < 1,
            Message("its prior_good and cut must be between 0 and 1"));
    model.labelCount = root.at("labels");
    for (const Json& name : root.at("ignored"))
        model.ignored.insert(featureIn(name));
    if (hasNetwork(model.kind))
        model.body = readNetwork(root, "nodes");
    else if (model.kind == ClassifierKind::Gaussian)
        model.body = readGaussian(root);
    else if (model.kind == ClassifierKind::Tree)
        model.body = readTree(root);
    else if (model.kind == ClassifierKind::Perceptron)
        model.body = readPerceptron(root);
    else
        model.body = RatioQuality();
    if (model.network() && root.contains("agreement_nodes"))
        model.agreement = readNetwork(root, "agreement_nodes");
    if (root.contains("mended")) {
        model.mended = {root.at("mended").at("good"), root.at("mended").at("bad")};
        require(std::min(model.mended->good, model.mended->bad) > 0,
                Message("its counts of mended spots must be positive"));
    }
    return model;
} catch (const Json::exception& failure) {
    const std::string_view detail = failure.what();
    throw Error(Message("is not a Spotcheck model: {0}", detail.substr(detail.find(']') + 2)));
}

std::string modelText(const Model& model) {
    Json root{{"format", formatName},          {"version", formatVersion}, {"classifier", nameOf(model.kind)},
              {"prior_good", model.priorGood}, {"cut", model.cut},         {"labels", model.labelCount},
              {"ignored", Json::array()}};
    for (const Feature feature : model.ignored)
        root["ignored"].push_back(nameOf(feature));
    if (model.mended)
        root["mended"] = {{"good", model.mended->good}, {"bad", model.mended->bad}};
    std::visit([&](const auto& body) { write(root, body); }, model.body);
    if (model.agreement)
        root["agreement_nodes"] = nodesOf(*model.agreement);

    // One line for each node, branch or unit.
    std::string text;
    for (const auto& [key, value] : root.items()) {
        text.append(text.empty() ? "{\n  \"" : ",\n  \"").append(key).append("\": ");
        if (!value.is_array() || value.empty() || !value.front().is_object()) {
            text += value.dump();
            continue;
        }
        for (const Json& entry : value)
            text.append(&entry == &value.front() ? "[\n    " : ",\n    ").append(entry.dump());
        text += "\n  ]";
    }
    return text + "\n}\n";
}

} // namespace spotcheck
