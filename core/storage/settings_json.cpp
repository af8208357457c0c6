#include "core/storage/settings_json.h"

#include "core/base/text.h"

#include <nlohmann/json.hpp>

namespace spotcheck {
namespace {

template <NamedEnum Enum>
void choose(const nlohmann::ordered_json& json, const char* key, Enum& value) {
    value = parseName<Enum>(json.value(key, "")).value_or(value);
}

template <NamedEnum Enum>
std::string_view nameOrAutomatic(std::optional<Enum> value) {
    return value ? nameOf(*value) : "automatic";
}

} // namespace

nlohmann::ordered_json toJson(const Settings& settings) {
    const auto& [normalise, call, thresholds, training, labels, limits, known, rules] = settings;
    nlohmann::ordered_json json{{"contrast", call.contrasts.empty() ? "" : call.contrasts.front()},
                                {"filter", nameOrAutomatic(call.filter)},
                                {"n", thresholds.n},
                                {"fdr", thresholds.fdr},
                                {"fold", thresholds.foldChange},
                                {"log-odds", thresholds.logOdds},
                                {"background", nameOf(normalise.background)},
                                {"normalise", nameOf(normalise.within)},
                                {"normalise-on", nameOf(normalise.on)},
                                {"tip-scale", normalise.tipScale},
                                {"between", nameOf(normalise.between)},
                                {"offset", normalise.offsetCounts},
                                {"doubtful", nameOf(normalise.doubtful)},
                                {"group-by", nameOf(call.groupBy)},
                                {"outliers", nameOf(call.outliers)},
                                {"f1", call.cutoffForFs},
                                {"change", call.sampler.leastFoldChange},
                                {"samples", call.sampler.samples},
                                {"seed", call.sampler.seed},
                                {"called-only", limits.calledOnly},
                                {"list-fold", limits.leastFoldChange},
                                {"list-fdr", limits.mostFdr},
                                {"list-intensity", limits.leastLog2Intensity},
                                {"list-usable", limits.leastUsableShare},
                                {"classifier", nameOrAutomatic(training.kind)},
                                {"prior", nameOrAutomatic(training.prior)},
                                {"consensus", nameOf(labels.consensus)},
                                {"expert", labels.expert}};
    if (call.contrasts.size() > 1)
        json["further-contrasts"] = std::vector(call.contrasts.begin() + 1, call.contrasts.end());
    if (call.adjustment)
        json["adjust"] = *call.adjustment;
    if (call.testFold)
        json["test-fold"] = *call.testFold;
    if (call.cutoffRank)
        json["cutoff-rank"] = *call.cutoffRank;
    for (const auto& [gene, truth] : known)
        json["known"][std::string(nameOf(truth))].push_back(gene);
    if (!rules.empty())
        json["exclude"] = rules;
    if (training.cut)
        json["cut"] = *training.cut;
    if (training.ignored) {
        json["ignore"] = nlohmann::ordered_json::array();
        for (const Feature feature : *training.ignored)
            json["ignore"].push_back(nameOf(feature));
    }
    return json;
}

Settings settingsFrom(const nlohmann::ordered_json& json) {
    Settings settings;
    auto& [normalise, call, thresholds, training, labels, limits, known, rules] = settings;
    training = {parseName<ClassifierKind>(json.value("classifier", "")),
                parseName<Prior>(json.value("prior", ""))};
    if (json.contains("cut"))
        training.cut = json.at("cut").get<double>();
    if (json.contains("ignore")) {
        training.ignored.emplace();
        for (const Feature feature : allFeatures)
            if (std::count(json.at("ignore").begin(), json.at("ignore").end(), std::string(nameOf(feature))) >
                0)
                training.ignored->insert(feature);
    }
    choose(json, "consensus", labels.consensus);
    labels.expert = json.value("expert", "");
    rules = json.value("exclude", std::vector<std::string>());
    call.contrasts = json.value("further-contrasts", std::vector<std::string>());
    if (const std::string first = json.value("contrast", ""); !first.empty())
        call.contrasts.insert(call.contrasts.begin(), first);
    if (json.contains("adjust"))
        call.adjustment = json.at("adjust").get<std::vector<std::string>>();
    if (json.contains("test-fold"))
        call.testFold = std::max(1.0, json.at("test-fold").get<double>());
    call.filter = parseName<Filter>(json.value("filter", ""));
    thresholds = {json.value("n", thresholds.n), json.value("fdr", thresholds.fdr),
                  json.value("fold", thresholds.foldChange), json.value("log-odds", thresholds.logOdds)};
    limits = {json.value("called-only", limits.calledOnly), json.value("list-fold", limits.leastFoldChange),
              json.value("list-fdr", limits.mostFdr), json.value("list-intensity", limits.leastLog2Intensity),
              json.value("list-usable", limits.leastUsableShare)};
    for (const Truth truth : valuesOf<Truth>())
        for (const auto& gene : json.value("known", nlohmann::ordered_json::object())
                                    .value(nameOf(truth), std::vector<std::string>()))
            known[gene] = truth;
    if (json.contains("cutoff-rank"))
        call.cutoffRank = json.at("cutoff-rank").get<double>();
    call.sampler = {json.value("change", call.sampler.leastFoldChange),
                    std::clamp(json.value("samples", call.sampler.samples), SamplerOptions::leastSamples,
                               SamplerOptions::mostSamples),
                    json.value("seed", call.sampler.seed)};
    call.cutoffForFs = json.value("f1", false);
    normalise.offsetCounts = std::max(0.0, json.value("offset", 0.0));
    normalise.tipScale = json.value("tip-scale", false);
    choose(json, "normalise-on", normalise.on);
    choose(json, "doubtful", normalise.doubtful);
    choose(json, "outliers", call.outliers);
    choose(json, "background", normalise.background);
    choose(json, "normalise", normalise.within);
    choose(json, "between", normalise.between);
    choose(json, "group-by", call.groupBy);
    return settings;
}

nlohmann::ordered_json toJson(const ScanSetup& setup) {
    auto spotTypes = nlohmann::ordered_json::array();
    for (const auto& [type, patterns, isGuess] : setup.spotTypes) {
        auto& rule = spotTypes.emplace_back(nlohmann::ordered_json{{"type", nameOf(type)}});
        if (isGuess)
            rule["guess"] = true;
        for (const auto& [heading, pattern] : patterns)
            rule[heading == "type" || heading == "guess" || heading.starts_with('_') ? "_" + heading
                                                                                     : heading] = pattern;
    }
    return {{"layout", setup.shape ? setup.shape->text() : "automatic"},
            {"flip", nameOf(setup.orientation.flip)},
            {"rotate", nameOf(setup.orientation.turn)},
            {"names", nameOf(setup.names)},
            {"first-page", nameOrAutomatic(setup.firstPage)},
            {"polarity", nameOrAutomatic(setup.polarity)},
            {"segmentation", nameOf(setup.measuring.segmentation)},
            {"summary", nameOf(setup.measuring.summary)},
            {"spot-types", spotTypes},
            {"columns", setup.columns},
            {"final-values", setup.hasFinalValues}};
}

ScanSetup setupFrom(const nlohmann::ordered_json& json) {
    ScanSetup setup{.shape = LayoutShape::parse(json.value("layout", "")),
                    .firstPage = parseName<Dye>(json.value("first-page", "")),
                    .polarity = parseName<Polarity>(json.value("polarity", ""))};
    choose(json, "flip", setup.orientation.flip);
    choose(json, "rotate", setup.orientation.turn);
    choose(json, "names", setup.names);
    choose(json, "segmentation", setup.measuring.segmentation);
    choose(json, "summary", setup.measuring.summary);
    for (const auto& entry : json.value("spot-types", nlohmann::ordered_json::array())) {
        SpotTypeRule& rule = setup.spotTypes.emplace_back();
        choose(entry, "type", rule.type);
        rule.isGuess = entry.value("guess", false);
        for (const auto& [key, pattern] : entry.items())
            if (key != "type" && key != "guess")
                rule.patterns[key.substr(key.starts_with('_') ? 1 : 0)] = pattern;
    }
    setup.columns = json.value("columns", GivenColumns());
    setup.hasFinalValues = json.value("final-values", false);
    return setup;
}

} // namespace spotcheck
