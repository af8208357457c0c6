#include "core/project/settings_json.h"

#include "core/base/text.h"

#include <nlohmann/json.hpp>

namespace spotcheck {

nlohmann::ordered_json toJson(const Settings& settings) {
    const auto& [normalise, call, thresholds] = settings;
    return {{"contrast", call.contrast},
            {"filter", call.filter ? nameOf(*call.filter) : "default"},
            {"n", thresholds.n},
            {"fdr", thresholds.fdr},
            {"fold", thresholds.foldChange},
            {"background", nameOf(normalise.background)},
            {"normalise", nameOf(normalise.within)},
            {"between", nameOf(normalise.between)},
            {"group-by", nameOf(call.groupBy)}};
}

Settings settingsFrom(const nlohmann::ordered_json& json) {
    Settings settings;
    auto& [normalise, call, thresholds] = settings;
    const auto choose = [&]<class Enum>(const char* key, Enum& value) {
        value = parseName<Enum>(json.value(key, "")).value_or(value);
    };
    call.contrast = json.value("contrast", "");
    call.filter = parseName<Filter>(json.value("filter", ""));
    thresholds = {json.value("n", thresholds.n), json.value("fdr", thresholds.fdr),
                  json.value("fold", thresholds.foldChange)};
    choose("background", normalise.background);
    choose("normalise", normalise.within);
    choose("between", normalise.between);
    choose("group-by", call.groupBy);
    return settings;
}

} // namespace spotcheck
