#include "core/formats/text/geo_text.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/formats/text/input_file.h"
#include "core/formats/text/packing.h"
#include "core/formats/text/row_splitter.h"

#include <fmt/format.h>

#include <cerrno>
#include <cmath>
#include <mutex>
#include <span>

namespace spotcheck {
namespace {

constexpr std::string_view samplePrefix = "!sample_";

/// The submitter's values, by sample.
struct FinalValues {
    std::vector<std::string_view> ids;
    std::vector<std::optional<double>> values;

    void add(std::string_view id, std::string_view cell, int line) {
        const auto value = parseNumber(cell);
        if (!value && !isOneOf(cell, {"", "null", "NA", "N/A", "Error"}))
            throw Error(
                Message("line {0}: {1}", line, Message("\"{0}\" under {1} is not a number", cell, "VALUE")));
        ids.push_back(id);
        values.push_back(value && std::isfinite(*value) ? value : std::nullopt);
    }
};

/// GEO takes values with or without a logarithm. Each becomes a table of one channel, whose log2 is the
/// value.
void writeFinalValues(std::span<const FinalValues> all, std::span<GeoSample> samples) {
    constexpr double leastPlain = 100; // No logarithm is so large.
    std::size_t count = 0, large = 0;
    for (const FinalValues& own : all) {
        count += own.values.size();
        large += std::ranges::count_if(
            own.values, [](std::optional<double> value) { return value && *value > leastPlain; });
    }
    const bool arePlain = 100 * large > count;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (all[i].ids.empty())
            continue;
        samples[i].hasFinalValues = true;
        std::string& table = samples[i].table = "ID\tch1_fg\n";
        for (std::size_t row = 0; row < all[i].ids.size(); ++row)
            if (const auto value = all[i].values[row])
                table += fmt::format("{}\t{:.8e}\n", all[i].ids[row], arePlain ? *value : std::exp2(*value));
            else
                table += fmt::format("{}\tNA\n", all[i].ids[row]);
    }
}

std::vector<GeoSample> readMatrix(std::string_view text) {
    std::vector<GeoSample> samples;
    std::vector<FinalValues> values;
    bool isInTable = false;
    for (RowSplitter rows(text, '\t'); rows.next();) {
        const std::vector<RawCell>& cells = rows.cells();
        const std::string first = lowerCase(cells[0].text);
        if (first.starts_with(samplePrefix)) {
            samples.resize(std::max(samples.size(), rows.filledWidth() - 1));
            for (std::size_t i = 1; i < rows.filledWidth(); ++i)
                samples[i - 1].records.emplace(first.substr(samplePrefix.size()), cells[i].text);
        } else if (first == "id_ref") {
            isInTable = true;
            samples.resize(rows.filledWidth() - 1);
            values.resize(samples.size());
            for (std::size_t i = 0; i < samples.size(); ++i)
                samples[i].accession = cells[i + 1].text;
        } else if (first == "!series_matrix_table_end") {
            isInTable = false;
        } else if (isInTable && rows.filledWidth() > 0) {
            for (std::size_t i = 0; i < values.size(); ++i)
                values[i].add(cells[0].text, i + 1 < cells.size() ? cells[i + 1].text : "",
                              rows.lineNumber());
        }
    }
    if (isInTable)
        throw Error(Message("the file ends in the middle of a row"));
    for (GeoSample& sample : samples)
        if (sample.accession.empty())
            sample.accession = sample.record("geo_accession");
    writeFinalValues(values, samples);
    return samples;
}

/// Whether a SOFT table has readings of its channels, as in CH1_MEAN or F635 Median.
bool hasReadings(const std::vector<RawCell>& headings) {
    return std::ranges::any_of(headings, [](const RawCell& cell) {
        return isOneOf(cell.text, {"CH1_MEAN", "CH1_MEDIAN", "CH1_SIG_MEAN", "CH1_SIG_MEDIAN", "CH1I_MEAN",
                                   "F635 Mean", "F635 Median", "F635_Mean", "F635_Median", "gMeanSignal"});
    });
}

std::vector<GeoSample> readSoft(std::string_view text) {
    std::vector<GeoSample> samples;
    std::vector<FinalValues> values;
    std::size_t start = 0; // Of the last sample, in the text.
    std::optional<std::size_t> valueColumn;
    bool isInSample = false, isRaw = false;
    const auto finishSample = [&](std::size_t end) {
        if (isInSample && isRaw)
            samples.back().table = text.substr(start, end - start);
    };
    for (RowSplitter rows(text, '\t'); rows.next();) {
        const std::vector<RawCell>& cells = rows.cells();
        const std::string_view line = cells[0].text;
        const std::size_t sign = line.find('=');
        const std::string key = lowerCase(trimmed(line.substr(0, sign)));
        std::string value(sign == std::string_view::npos ? "" : trimmed(line.substr(sign + 1)));
        if (key.starts_with('^')) {
            finishSample(rows.textBefore().size());
            start = rows.textBefore().size();
            isInSample = key == "^sample";
            isRaw = false;
            valueColumn.reset();
            std::ranges::replace(value, '/', '_');
            if (isInSample)
                samples.push_back({value});
            values.resize(samples.size());
        } else if (isInSample && key.starts_with(samplePrefix)) {
            samples.back().records.emplace(key.substr(samplePrefix.size()), value);
            valueColumn.reset();
        } else if (isInSample && key == "id_ref") {
            isRaw = hasReadings(cells);
            for (std::size_t i = 0; i < cells.size() && !isRaw; ++i)
                if (equalIgnoringCase(cells[i].text, "VALUE"))
                    valueColumn = i;
        } else if (valueColumn && rows.filledWidth() > 0) {
            values.back().add(line, *valueColumn < cells.size() ? cells[*valueColumn].text : "",
                              rows.lineNumber());
        }
    }
    finishSample(text.size());
    writeFinalValues(values, samples);
    return samples;
}

} // namespace

std::string GeoSample::record(const std::string& key) const {
    const auto first = records.lower_bound(key);
    return first != records.end() && first->first == key ? first->second : "";
}

bool isGeoText(std::string_view start) {
    constexpr std::size_t lettersThatTell = 12;
    const std::string first = lowerCase(trimmed(start).substr(0, lettersThatTell));
    return first.starts_with("!series_") || first.starts_with("!sample_") || first.starts_with("^sample") ||
           first.starts_with("^series") || first.starts_with("^database") || first.starts_with("^platform");
}

std::shared_ptr<const std::vector<GeoSample>> readGeoSamples(const Path& file) {
    using Version = std::tuple<Path, std::filesystem::file_time_type, std::uintmax_t>;
    static std::mutex guard;
    static Version lastVersion;
    static std::shared_ptr<const std::vector<GeoSample>> last;
    std::error_code ignored;
    const Path onDisk = InputPlace(file).onDisk;
    const Version version{absolutePath(file), last_write_time(onDisk, ignored), file_size(onDisk, ignored)};
    const std::scoped_lock lock(guard);
    if (!last || version != lastVersion) {
        const std::string text = readText(file);
        last = std::make_shared<std::vector<GeoSample>>(blaming(
            file, [&] { return trimmed(text).starts_with('^') ? readSoft(text) : readMatrix(text); }));
        lastVersion = version;
    }
    return last;
}

std::string geoSampleTable(const Path& sample) {
    const InputPlace place(sample);
    const auto samples = readGeoSamples(place.onDisk);
    const auto found = std::ranges::find(*samples, place.member, &GeoSample::accession);
    if (found == samples->end() || found->table.empty())
        throw Error(sample, Message("cannot be read: {0}", std::generic_category().message(ENOENT)));
    return found->table;
}

} // namespace spotcheck
