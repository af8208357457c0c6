#include "core/export/summary.h"

#include "core/base/build_info.h"
#include "core/base/paths.h"
#include "core/formats/text/input_file.h"
#include "core/storage/settings_json.h"

#include <nlohmann/json.hpp>

#include <fstream>

namespace spotcheck {
namespace {

using Json = nlohmann::ordered_json;

Json describeInputs(const Project& project, std::span<const Path> otherInputs) {
    Json inputs = Json::array();
    const auto add = [&](const Path& file, const std::string& hash) {
        const Json entry{{"file", wholePath(file).string()}, {"sha256", hash}};
        if (std::ranges::find(inputs, entry) == inputs.end())
            inputs.push_back(entry);
    };
    for (const Path& file : otherInputs)
        add(file, sha256Of(file));
    for (const Slide& slide : project.slides)
        for (std::size_t i = 0; project.isAnalysed(slide) && i < slide.hashes.size(); ++i)
            add(slide.source.files()[i], slide.hashes[i]);
    return inputs;
}

Json describeArray(const Project& project, const Analysis& analysis, std::size_t index) {
    const ArrayData& array = analysis.experiment[index];
    const Slide& slide = *project.find(array.slide.id);
    const Hybridisation& own = array.hybridisation;
    Json entry{{"file", array.file.filename().string()}};
    if (array.isRatio()) {
        entry["cy3"] = own.samples.cy3;
        entry["cy5"] = own.samples.cy5;
    } else {
        entry["sample"] = array.sample();
        entry["channel"] = slide.table.channels.name(array.channel);
    }
    for (const auto& [column, value] : own.traits)
        entry["columns"][column] = value;
    entry["replicate"] = own.replicate;
    entry["scans"] = slide.source.rescans.size() + 1;
    entry["blocks"] = own.blocks.text();
    entry["simulated"] = slide.provenance == Provenance::Simulator;
    entry["labels"] = std::ranges::count_if(array.spots.slide().labels, [&](const auto& label) {
        return array.spots.indexOf(label.first).has_value();
    });
    if (slide.isMeasuredHere() || !slide.source.setup.spotTypes.empty())
        entry["setup"] = toJson(slide.source.setup);
    if (const Calls* calls = analysis.firstCalls()) {
        entry["weight"] = calls->weightOfArray(index);
        if (calls->table.filter == Filter::Mash || project.settings.call.cutoffForFs)
            entry["cutoff-rank"] = calls->rankSpaces[index].cutoffRank;
    }
    for (const Status status : valuesOf<Status>())
        entry[std::string(nameOf(status))] = array.spots.count(status);
    return entry;
}

Json countCalls(std::span<const Analysis> analyses, const Thresholds& thresholds) {
    const auto sum = [&](const auto& countIn) {
        std::size_t total = 0;
        for (const Analysis& analysis : analyses)
            for (const Calls& calls : analysis.calls)
                total += countIn(calls.table);
        return total;
    };
    Json counts{{"genes", sum([](const GeneTable& table) { return table.genes.size(); })}};
    for (const Call call : {Call::Up, Call::Down, Call::None, Call::Insufficient})
        counts[std::string(nameOf(call))] =
            sum([&](const GeneTable& table) { return table.count(call, thresholds); });
    return counts;
}

Json describeCalls(const Analysis& analysis, const Calls& calls, const Thresholds& thresholds) {
    Json entry{{"contrast", calls.table.contrast.text()}, {"filter", nameOf(calls.table.filter)}};
    if (!analysis.channel.empty())
        entry["channel"] = analysis.channel;
    if (calls.model)
        entry["model"] = calls.model->text();
    for (const Call call : {Call::Up, Call::Down})
        entry[std::string(nameOf(call))] = calls.table.count(call, thresholds);
    return entry;
}

} // namespace

Settings settingsUsed(const Project& project, const Analysis& analysis) {
    Settings used = project.settings;
    if (!analysis.values.empty())
        used.normalise = analysis.normalisedBy;
    if (!analysis.channel.empty())
        used.normalise.within = WithinSlides::None;
    if (const Calls* first = analysis.firstCalls()) {
        used.call.filter = first->table.filter;
        used.call.contrasts.clear();
    }
    for (const Calls& calls : analysis.calls)
        used.call.contrasts.push_back(calls.table.contrast.text());
    return used;
}

std::string summaryText(const Project& project, const Analyses& analyses, std::span<const Path> otherInputs,
                        std::span<const std::string> outputs) {
    const Thresholds& thresholds = project.settings.thresholds;
    Json slides = Json::array(), notes = Json::array();
    for (const Analysis& analysis : analyses)
        for (std::size_t index = 0; index < analysis.experiment.size(); ++index)
            slides.push_back(describeArray(project, analysis, index));
    for (const Message& note : notesOf(analyses))
        notes.push_back(note.text());
    Json summary{{"program", "spotcheck"},
                 {"version", programVersion()},
                 {"inputs", describeInputs(project, otherInputs)},
                 {"outputs", outputs},
                 {"settings", toJson(settingsUsed(project, analyses.front()))},
                 {"slides", slides},
                 {"counts", countCalls(analyses, thresholds)},
                 {"notes", notes}};
    for (const Analysis& analysis : analyses) {
        if (!analysis.channel.empty())
            summary["channels"][analysis.channel] = {{"settings", toJson(settingsUsed(project, analysis))},
                                                     {"counts", countCalls({&analysis, 1}, thresholds)}};
        for (const Calls& calls : analysis.calls) {
            summary["contrasts"].push_back(describeCalls(analysis, calls, thresholds));
            const auto& sampler = calls.table.convergence;
            if (sampler && (!summary.contains("sampler") || !sampler->reached))
                summary["sampler"] = {{"converged", sampler->reached},
                                      {"worst-r-hat", sampler->worstRHat},
                                      {"fewest-effective-samples", sampler->fewestEffectiveSamples}};
        }
    }
    return summary.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::vector<std::string> outputsListedIn(const Path& summary) {
    const Json json = Json::parse(std::ifstream(summary), nullptr, false);
    std::vector<std::string> names;
    if (json.is_object() && json.contains("program") && json["program"] == "spotcheck" &&
        json.contains("outputs"))
        for (const Json& name : json["outputs"])
            if (name.is_string())
                names.push_back(Path(name.get<std::string>()).filename().string());
    return names;
}

} // namespace spotcheck
