#include "core/formats/sheets/public_sheets.h"

#include "core/base/text.h"
#include "core/formats/sheets/targets.h"
#include "core/formats/text/channel_mentions.h"
#include "core/formats/text/geo_text.h"
#include "core/formats/text/input_file.h"

#include <functional>
#include <map>
#include <set>

namespace spotcheck {
namespace {

/// What was in one channel.
struct Extract {
    std::optional<Dye> dye;
    std::vector<Trait> traits; // The likeliest to name its group comes first.

    [[nodiscard]] std::string valueOf(const std::string& column) const {
        return Hybridisation{.traits = traits}.trait(column);
    }
};

struct Assay {
    PublicSample sample;

    std::vector<Extract> extracts;
};

constexpr const char* sourceColumn = "Source";

std::string fileNameIn(const std::string& address) {
    return address.substr(address.find_last_of("/\\") + 1);
}

Extract extractOf(const GeoSample& sample, const std::string& channel) {
    Extract extract{dyeMentionedIn(sample.record("label" + channel)),
                    {{sourceColumn, sample.record("source_name" + channel)}}};
    for (const auto& [key, value] : sample.records)
        if (key == "characteristics" + channel && !value.empty()) {
            const std::size_t colon = value.find(": ");
            extract.traits.push_back(
                colon == std::string::npos
                    ? Trait{"Characteristics", value}
                    : Trait{value.substr(0, colon), std::string(trimmed(value.substr(colon + 1)))});
        }
    return extract;
}

std::vector<Assay> assaysInGeo(const Path& file) {
    std::vector<Assay> assays;
    const auto samples = readGeoSamples(file);
    for (const GeoSample& own : *samples) {
        Assay assay{
            {.name = own.accession, .hasOwnTable = !own.table.empty(), .hasFinalValues = own.hasFinalValues},
            {extractOf(own, "_ch1")}};
        if (!own.record("source_name_ch2").empty() || !own.record("label_ch2").empty())
            assay.extracts.push_back(extractOf(own, "_ch2"));
        for (const auto& [key, value] : own.records)
            if (key.starts_with("supplementary_file"))
                assay.sample.files.push_back(fileNameIn(value));
        assays.push_back(std::move(assay));
    }
    return assays;
}

/// For a heading such as "Factor Value [dose]", what is in the brackets.
std::optional<std::string> bracketedAfter(std::string_view start, const std::string& heading) {
    const std::size_t open = heading.find('['), close = heading.rfind(']');
    if (open == std::string::npos || close == std::string::npos ||
        !Headings{{std::string(trimmed(heading.substr(0, open)))}}.has(start))
        return std::nullopt;
    return std::string(trimmed(heading.substr(open + 1, close - open - 1)));
}

std::vector<Assay> assaysInSdrf(const Path& file) {
    TextTable text(file);
    if (!text.findHeadings(isSdrfHeading))
        throw Error(file, Message("is not a series matrix, a SOFT file or an SDRF"));
    const std::vector<std::string>& headings = text.headings().names;
    std::vector<std::pair<std::string, TextTable::Column>> traits;
    std::vector<std::pair<TextTable::Column, bool>> files;
    for (const char* kind : {"Factor Value", "FactorValue", "Characteristics"})
        for (std::size_t i = 0; i < headings.size(); ++i)
            if (const auto column = bracketedAfter(kind, headings[i]))
                traits.emplace_back(*column, text.textColumnAt(i));
    traits.emplace_back(sourceColumn, text.textColumn({"Source Name"}));
    for (std::size_t i = 0; i < headings.size(); ++i)
        if (isOneOf(headings[i], {"Array Data File", "Derived Array Data File", "Image File"}))
            files.emplace_back(text.textColumnAt(i), isOneOf(headings[i], {"Derived Array Data File"}));
    const auto name = text.textColumn({"Hybridization Name", "Assay Name"}),
               label = text.textColumn({"Label"});
    text.readRows();

    std::vector<Assay> assays;
    std::vector<std::string> names;
    for (std::size_t row = 0; row < text.rowCount(); ++row) {
        const std::size_t index = findOrAdd(names, text.text(row, name));
        assays.resize(names.size());
        Assay& assay = assays[index];
        assay.sample.name = names[index];
        for (const auto& [column, isDerived] : files)
            if (const std::string own = text.text(row, column); !own.empty())
                findOrAdd(isDerived ? assay.sample.derivedFiles : assay.sample.files, fileNameIn(own));
        Extract extract{dyeMentionedIn(text.text(row, label))};
        for (const auto& [heading, column] : traits)
            extract.traits.push_back({heading, text.text(row, column)});
        const auto twin = std::ranges::find(assay.extracts, extract.dye, &Extract::dye);
        if (twin == assay.extracts.end()) {
            assay.extracts.push_back(std::move(extract));
            continue;
        }
        // The members of a pool have a row each, and only what they share describes it.
        for (std::size_t i = 0; i < traits.size(); ++i)
            if (twin->traits[i] != extract.traits[i])
                twin->traits[i].value = "mixed pool";
    }
    const auto fewer = std::ranges::find_if(
        assays, [&](const Assay& own) { return own.extracts.size() != assays.front().extracts.size(); });
    if (fewer != assays.end())
        throw Error(
            file, Message("the number of dyes is {1} in {0}, but {3} in {2}. Each needs one row for each dye",
                          assays.front().sample.name, assays.front().extracts.size(), fewer->sample.name,
                          fewer->extracts.size()));
    return assays;
}

/// Each column with its different values, in the order that they are met.
std::vector<std::pair<std::string, std::set<std::string>>> columnsOf(std::span<const Assay> assays) {
    std::vector<std::string> names;
    for (const Assay& assay : assays)
        for (const Extract& extract : assay.extracts)
            for (const Trait& trait : extract.traits)
                findOrAdd(names, trait.column);
    std::vector<std::pair<std::string, std::set<std::string>>> columns;
    for (const std::string& name : names) {
        std::set<std::string> values;
        for (const Assay& assay : assays)
            for (const Extract& extract : assay.extracts)
                values.insert(extract.valueOf(name));
        if (values.size() > 1)
            columns.emplace_back(name, std::move(values));
    }
    return columns;
}

/// Those that tell the two channels apart and have replicates.
std::vector<std::string> groupingColumnsOf(std::span<const Assay> assays) {
    std::vector<std::string> names;
    for (const auto& [name, values] : columnsOf(assays)) {
        const auto tellsApart = [&](const Assay& own) {
            return own.extracts.front().valueOf(name) != own.extracts.back().valueOf(name);
        };
        if (values.size() <= std::max<std::size_t>(2, assays.size() / 2 + 1) &&
            std::ranges::any_of(assays, tellsApart))
            names.push_back(name);
    }
    return names;
}

/// Whether extracts that are alike in `known` are alike in `other` too.
bool followsFrom(std::span<const Assay> assays, const std::function<std::string(const Extract&)>& known,
                 const std::string& other) {
    std::map<std::string, std::string> otherOf;
    for (const Assay& assay : assays)
        for (const Extract& extract : assay.extracts)
            if (otherOf.emplace(known(extract), extract.valueOf(other)).first->second !=
                extract.valueOf(other))
                return false;
    return true;
}

/// The first of them, but one that says no more than the dye does comes last.
std::string groupColumnOf(std::span<const Assay> assays) {
    std::vector<std::string> names = groupingColumnsOf(assays);
    const auto dyeOf = [](const Extract& extract) {
        return std::string(extract.dye ? titleOf(*extract.dye) : "");
    };
    std::ranges::stable_partition(names,
                                  [&](const std::string& name) { return !followsFrom(assays, dyeOf, name); });
    return names.empty() ? sourceColumn : names.front();
}

std::vector<PublicSample> samplesOf(std::span<const Assay> assays) {
    const auto columns = columnsOf(assays);
    const std::string groupColumn = groupColumnOf(assays);
    const auto groupOf = [&](const Extract& extract) {
        const std::string group = extract.valueOf(groupColumn);
        return group.empty() ? extract.valueOf(sourceColumn) : group;
    };
    const auto isReference = [&](const Extract& extract) {
        return std::ranges::all_of(assays, [&](const Assay& own) {
            return std::ranges::any_of(own.extracts,
                                       [&](const Extract& other) { return other.traits == extract.traits; });
        });
    };
    std::vector<std::string> unused = groupingColumnsOf(assays);
    std::erase_if(unused, [&](const std::string& name) { return followsFrom(assays, groupOf, name); });
    std::vector<PublicSample> samples;
    for (const Assay& assay : assays) {
        PublicSample& sample = samples.emplace_back(assay.sample);
        const Extract &first = assay.extracts.front(), &second = assay.extracts.back();
        const bool firstIsReference = isReference(first), secondIsReference = isReference(second);
        for (const auto& [name, values] : columns) {
            const std::string heading = isReservedColumn(name) ? name + " (as submitted)" : name;
            if (firstIsReference != secondIsReference || first.valueOf(name) == second.valueOf(name))
                sample.hybridisation.setTrait(heading, (firstIsReference ? second : first).valueOf(name));
            else if (std::ranges::contains(unused, name))
                sample.unusedColumns.push_back(name);
        }
        if (assay.extracts.size() != 2)
            continue;
        sample.dyesAreGuessed = first.dye == second.dye;
        const Dye dye =
            sample.dyesAreGuessed ? Dye::Cy3 : first.dye.value_or(otherDye(second.dye.value_or(Dye::Cy5)));
        for (const auto& [own, extract] : {std::pair{dye, &first}, {otherDye(dye), &second}})
            sample.hybridisation.samples[own] = groupOf(*extract).empty() ? titleOf(own) : groupOf(*extract);
    }
    return samples;
}

} // namespace

bool isSdrfHeading(const Headings& headings) {
    return headings.has("Source Name") && (headings.has("Hybridization Name") || headings.has("Assay Name"));
}

std::vector<PublicSample> readPublicSamples(const Path& file) {
    return samplesOf(isGeoText(readText(file, headerBytes)) ? assaysInGeo(file) : assaysInSdrf(file));
}

} // namespace spotcheck
