#include "core/project/settings_json.h"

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
    const auto& [normalise, call, thresholds, training, labels] = settings;
    nlohmann::ordered_json json{{"contrast", call.contrast},
                                {"filter", nameOrAutomatic(call.filter)},
                                {"n", thresholds.n},
                                {"fdr", thresholds.fdr},
                                {"fold", thresholds.foldChange},
                                {"background", nameOf(normalise.background)},
                                {"normalise", nameOf(normalise.within)},
                                {"between", nameOf(normalise.between)},
                                {"group-by", nameOf(call.groupBy)},
                                {"classifier", nameOrAutomatic(training.kind)},
                                {"prior", nameOrAutomatic(training.prior)},
                                {"consensus", nameOf(labels.consensus)},
                                {"expert", labels.expert}};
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
    auto& [normalise, call, thresholds, training, labels] = settings;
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
    call.contrast = json.value("contrast", "");
    call.filter = parseName<Filter>(json.value("filter", ""));
    thresholds = {json.value("n", thresholds.n), json.value("fdr", thresholds.fdr),
                  json.value("fold", thresholds.foldChange)};
    choose(json, "background", normalise.background);
    choose(json, "normalise", normalise.within);
    choose(json, "between", normalise.between);
    choose(json, "group-by", call.groupBy);
    return settings;
}

nlohmann::ordered_json toJson(const ScanSetup& setup) {
    return {{"layout", setup.shape ? setup.shape->text() : "automatic"},
            {"flip", nameOf(setup.orientation.flip)},
            {"rotate", nameOf(setup.orientation.turn)},
            {"first-page", nameOrAutomatic(setup.firstPage)},
            {"polarity", nameOrAutomatic(setup.polarity)},
            {"segmentation", nameOf(setup.measuring.segmentation)},
            {"summary", nameOf(setup.measuring.summary)}};
}

ScanSetup setupFrom(const nlohmann::ordered_json& json) {
    ScanSetup setup{.shape = LayoutShape::parse(json.value("layout", "")),
                    .firstPage = parseName<Dye>(json.value("first-page", "")),
                    .polarity = parseName<Polarity>(json.value("polarity", ""))};
    choose(json, "flip", setup.orientation.flip);
    choose(json, "rotate", setup.orientation.turn);
    choose(json, "segmentation", setup.measuring.segmentation);
    choose(json, "summary", setup.measuring.summary);
    return setup;
}

} // namespace spotcheck
