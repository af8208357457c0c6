#include "core/quality/model_file.h"

#include "core/base/build_info.h"
#include "core/base/text.h"
#include "core/io/input_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace spotcheck {
namespace {

constexpr std::string_view formatName = "spotcheck-model";
constexpr int formatVersion = 1;

Node parseNode(const nlohmann::json& json) {
    const std::string name = json.at("feature");
    const auto feature = parseName<Feature>(name);
    if (!feature)
        throw Error(Message("has a table for an unknown feature, {0}", name));
    Node node{*feature, json.at("cuts"), json.at("bad"), json.at("good")};
    const auto isTable = [&](const std::vector<double>& counts) {
        return counts.size() == node.cuts.size() + 1 &&
               std::ranges::all_of(counts, [](double count) { return count >= 1e-9 && count < 1e15; });
    };
    if (!std::ranges::is_sorted(node.cuts) || !isTable(node.badCounts) || !isTable(node.goodCounts))
        throw Error(Message("the table of {0} needs rising cuts, and a positive count for each state", name));
    return node;
}

} // namespace

const Network& defaultModel() {
    static const Network model = parseModel(defaultModelJson());
    return model;
}

Network readModel(const Path& file) {
    return blaming(file, [&] { return parseModel(readText(file)); });
}

Network parseModel(std::string_view json) try {
    const auto root = nlohmann::json::parse(json);
    if (root.at("format").get<std::string>() != formatName)
        throw Error(Message("is not a Spotcheck model"));
    if (root.at("version").get<int>() > formatVersion)
        throw Error(Message("was saved by a newer Spotcheck, and cannot be read by this one"));
    Network network{.priorGood = root.at("prior_good"), .labelCount = root.at("labels")};
    if (network.priorGood <= 0 || network.priorGood >= 1)
        throw Error(Message("its prior_good is not between 0 and 1"));
    std::set<Feature> seen;
    for (const auto& node : root.at("nodes"))
        if (!seen.insert(network.nodes.emplace_back(parseNode(node)).feature).second)
            throw Error(Message("has two tables for {0}", nameOf(network.nodes.back().feature)));
    return network;
} catch (const nlohmann::json::exception& failure) {
    const std::string_view detail = failure.what();
    throw Error(Message("is not a Spotcheck model: {0}", detail.substr(detail.find(']') + 2)));
}

std::string modelText(const Network& network) {
    // Written by hand to keep each row of a table on one line.
    std::vector<std::string> nodes;
    nodes.reserve(network.nodes.size());
    for (const Node& node : network.nodes)
        nodes.push_back(fmt::format("    {{\n      \"feature\": \"{}\",\n      \"cuts\": [{}],\n      "
                                    "\"bad\": [{}],\n      \"good\": [{}]\n    }}",
                                    nameOf(node.feature), fmt::join(node.cuts, ", "),
                                    fmt::join(node.badCounts, ", "), fmt::join(node.goodCounts, ", ")));
    return fmt::format(
        "{{\n  \"format\": \"{}\",\n  \"version\": {},\n  \"prior_good\": {},\n  \"labels\": {},\n"
        "  \"nodes\": [\n{}\n  ]\n}}\n",
        formatName, formatVersion, network.priorGood, network.labelCount, fmt::join(nodes, ",\n"));
}

} // namespace spotcheck
