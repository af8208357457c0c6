#include "core/storage/sheet_text.h"

#include <nlohmann/json.hpp>

#include <set>

namespace spotcheck {

namespace {

using Json = nlohmann::ordered_json;

} // namespace

std::string sheetJsonText(const SampleSheet& sheet) {
    Json rows = Json::array();
    for (const Array& array : sheet.arrays) {
        const Hybridisation& own = array.hybridisation;
        Json columns = Json::object();
        for (const auto& [column, value] : own.traits)
            columns[column] = value;
        rows.push_back({{"slide", static_cast<std::int64_t>(array.slide)},
                        {"blocks", own.blocks.blocks()},
                        {"included", array.included},
                        {"cy3", own.samples.cy3},
                        {"cy5", own.samples.cy5},
                        {"sample", own.sample},
                        {"channel", own.channel},
                        {"replicate", own.replicate},
                        {"columns", columns}});
    }
    return rows.dump(-1, ' ', false, Json::error_handler_t::replace);
}

SampleSheet parseSheetJson(const std::string& text) {
    SampleSheet sheet;
    for (const Json& row : Json::parse(text)) {
        const auto blocks = row.at("blocks").get<std::set<int>>();
        Hybridisation own{.samples = {row.at("cy3"), row.at("cy5")},
                          .replicate = row.at("replicate"),
                          .blocks = BlockSet({blocks.begin(), blocks.end()}),
                          .sample = row.at("sample"),
                          .channel = row.at("channel")};
        for (const auto& [column, value] : row.at("columns").items())
            own.traits.push_back({column, value});
        sheet.arrays.push_back({SlideId(row.at("slide").get<std::int64_t>()), own, row.at("included")});
    }
    return sheet;
}

} // namespace spotcheck
