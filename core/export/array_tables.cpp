#include "core/export/array_tables.h"

#include "core/formats/tables/spot_writer.h"
#include "core/model/common_layout.h"
#include "core/model/join_layout.h"
#include "core/stats/replicate_summary.h"

namespace spotcheck {
namespace {

constexpr std::array slideMeasures{std::pair{"no_signal_share", &SlideMeasures::noSignalShare},
                                   std::pair{"lost_dye_share", &SlideMeasures::lostDyeShare},
                                   std::pair{"log2_dye_balance", &SlideMeasures::log2DyeBalance},
                                   std::pair{"bad_share", &SlideMeasures::badShare},
                                   std::pair{"region_share", &SlideMeasures::regionShare},
                                   std::pair{"saturated_share", &SlideMeasures::saturatedShare},
                                   std::pair{"agreement", &SlideMeasures::agreement},
                                   std::pair{"noise", &SlideMeasures::noise}};

/// One array in one analysis.
struct Column {
    const Analysis* analysis;
    std::size_t index;

    [[nodiscard]] const ArrayData& array() const { return analysis->experiment[index]; }
    [[nodiscard]] const ArrayValues& values() const { return analysis->values[index]; }
    [[nodiscard]] const SlideVerdict& verdict() const { return analysis->verdicts[index]; }
    [[nodiscard]] float weight() const {
        return analysis->calls.empty() ? 1.0F : analysis->calls.front().weightOfArray(index);
    }
    [[nodiscard]] float weightOf(std::size_t spot) const {
        if (!values()[spot].counts())
            return 0;
        return analysis->calls.empty() ? 1.0F : analysis->calls.front().weightOf({index, spot});
    }
};

/// By the row of the sheet, which has one for each of its channels that is analysed.
std::map<std::size_t, std::vector<Column>> columnsByRow(const Analyses& analyses) {
    std::map<std::size_t, std::vector<Column>> rows;
    for (const Analysis& analysis : analyses)
        for (std::size_t index = 0; index < analysis.experiment.size(); ++index)
            rows[analysis.experiment[index].row].push_back({&analysis, index});
    return rows;
}

/// For each probe that any analysis has, its row in each one's matrix.
std::vector<std::vector<std::optional<std::size_t>>> joinMatrices(const Analyses& analyses) {
    std::vector<std::vector<std::optional<std::size_t>>> rows;
    std::map<std::string, std::size_t> rowOfKey;
    for (std::size_t part = 0; part < analyses.size(); ++part)
        for (std::size_t gene = 0; gene < analyses[part].matrix->genes.size(); ++gene) {
            std::size_t row = rows.size();
            if (analyses.size() > 1)
                row = rowOfKey.try_emplace(analyses[part].matrix->genes[gene].key(), row).first->second;
            if (row == rows.size())
                rows.emplace_back(analyses.size());
            rows[row][part] = gene;
        }
    return rows;
}

void writeReplicatesOf(TableWriter& out, const Column& column, const std::string& sample, Dye side) {
    const ArrayData& array = column.array();
    const std::string& channel =
        array.spots.slide().channels.name(array.isRatio() ? channelOf(side) : array.channel);
    const SharedList<Gene>& genes = column.analysis->matrix->genes;
    out.rows(genes.size(), [&](TableWriter& row, std::size_t gene) {
        const ReplicateSummary summary =
            summariseReplicates(genes[gene], column.index, column.values(), side);
        row.text(sample)
            .word(channel)
            .text(genes[gene].probe.id)
            .text(genes[gene].probe.name)
            .integer(summary.count);
        for (const double number : {summary.mean, summary.median, summary.sd, summary.cv})
            row.number(static_cast<float>(number));
    });
}

/// Gives a whole slide that lacks some of the others' positions an absent row for each.
Analysis withEveryPosition(Analysis analysis) {
    const CommonLayout common = matchArrays(analysis.experiment);
    for (std::size_t index = 0; index < analysis.experiment.size(); ++index) {
        ArraySpots& spots = analysis.experiment[index].spots;
        if (spots.size() == common.probes.size())
            continue;
        spots = joinLayout(spots.slide(), common.probes);
        const ArrayValues own = std::exchange(analysis.values[index], ArrayValues(common.probes.size()));
        for (std::size_t spot = 0; spot < own.size(); ++spot)
            analysis.values[index][common.probeOf[index][spot]] = own[spot];
        for (Calls& calls : analysis.calls) {
            const std::vector<int> genes =
                std::exchange(calls.geneOfSpot[index], std::vector(common.probes.size(), -1));
            for (std::size_t spot = 0; spot < genes.size(); ++spot)
                calls.geneOfSpot[index][common.probeOf[index][spot]] = genes[spot];
        }
    }
    return analysis;
}

bool lacksPositions(const Analysis& analysis) {
    const Experiment& arrays = analysis.experiment;
    const auto isWholeAndPlaced = [](const ArrayData& array) {
        return array.spots.slide().addressing == Addressing::ByPosition &&
               array.hybridisation.blocks.wholeSlide();
    };
    const auto isLikeFirst = [&](const ArrayData& array) {
        const auto positionOf = [](const Spot& spot) { return spot.probe.position; };
        return std::ranges::equal(*array.spots.slide().spots, *arrays.front().spots.slide().spots, {},
                                  positionOf, positionOf);
    };
    return std::ranges::all_of(arrays, isWholeAndPlaced) && !std::ranges::all_of(arrays, isLikeFirst) &&
           analysis.matrix->printRuns() == 1;
}

/// The columns of spots.tsv for a ratio, for the one channel that each row has, or for a channel by name.
struct ValueColumns {
    bool ratio;
    std::string channel;

    [[nodiscard]] std::vector<std::string> headings() const {
        const std::string prefix = channel.empty() ? "" : channel + "_";
        return ratio ? std::vector<std::string>{"M", "A", "floored", "outlier", "weight"}
                     : std::vector{prefix + "value", prefix + "outlier", prefix + "weight"};
    }

    void write(TableWriter& row, std::span<const Column> columns, std::size_t spot) const {
        const auto column = std::ranges::find_if(columns, [&](const Column& own) {
            return own.array().isRatio() == ratio && (channel.empty() || own.analysis->channel == channel);
        });
        const SpotValue own = column == columns.end() ? SpotValue() : column->values()[spot];
        if (ratio)
            row.number(static_cast<float>(own.value))
                .number(static_cast<float>(own.intensity))
                .integer(own.anyFloored());
        else
            row.precise(own.value);
        row.integer(own.use == Use::Outlier).number(column == columns.end() ? 0.0F : column->weightOf(spot));
    }
};

void writeSpotRows(TableWriter& out, const Analyses& analyses) {
    const auto rows = columnsByRow(analyses);
    const bool oneKind = std::ranges::count(analyses, "", &Analysis::channel) == 0 || analyses.size() == 1;
    const bool oneEach =
        oneKind && std::ranges::all_of(rows, [](const auto& row) { return row.second.size() == 1; });
    std::vector<ValueColumns> groups;
    std::vector<std::string> headings;
    for (const Analysis& analysis : std::span(analyses).first(oneEach ? 1 : analyses.size())) {
        groups.push_back({analysis.channel.empty(), oneEach ? "" : analysis.channel});
        std::ranges::copy(groups.back().headings(), std::back_inserter(headings));
    }
    std::vector<SpotRowsOf> arrays;
    arrays.reserve(rows.size());
    for (const auto& [row, columns] : rows)
        arrays.push_back({columns.front().array().number, columns.front().array().spots,
                          [&groups, own = std::span(columns)](TableWriter& line, std::size_t spot) {
                              for (const ValueColumns& group : groups)
                                  group.write(line, own, spot);
                          }});
    writeSpotsOfArrays(out, arrays, headings);
}

} // namespace

void writeMatrix(TableWriter& out, const Analyses& analyses) {
    out.words({"id", "name"});
    for (const Analysis& analysis : analyses)
        for (const std::string& heading : arrayHeadings(analysis.experiment))
            out.text(analyses.size() > 1 && !analysis.channel.empty() ? heading + "_" + analysis.channel
                                                                      : heading);
    out.endRow();
    const auto rows = joinMatrices(analyses);
    out.rows(rows.size(), [&](TableWriter& row, std::size_t index) {
        const auto& genes = rows[index];
        const std::size_t first =
            std::ranges::find_if(genes, &std::optional<std::size_t>::has_value) - genes.begin();
        const Probe& probe = analyses[first].matrix->genes[*genes[first]].probe;
        row.text(probe.id).text(probe.name);
        for (std::size_t part = 0; part < analyses.size(); ++part)
            for (std::size_t array = 0; array < analyses[part].experiment.size(); ++array)
                row.precise(genes[part] ? analyses[part].matrix->row(*genes[part])[array].value : missing);
    });
}

void writeReplicates(TableWriter& out, const Analyses& analyses) {
    out.words({"sample", "channel", "id", "name", "n", "mean", "median", "sd", "cv"}).endRow();
    std::map<const Analysis*, std::vector<std::string>> samples;
    for (const Analysis& analysis : analyses)
        samples[&analysis] = arrayHeadings(analysis.experiment);
    for (const auto& [row, columns] : columnsByRow(analyses))
        for (const Column& column : columns)
            for (const Dye side : std::span(dyes).first(column.array().isRatio() ? 2 : 1))
                writeReplicatesOf(out, column, samples[column.analysis][column.index], side);
}

void writeSlideVerdicts(TableWriter& out, const Analyses& analyses) {
    out.words({"slide", "file", "verdict", "sample_check", "names", "weight", "reasons", "sample", "blocks"});
    for (const Status status : valuesOf<Status>())
        out.name(status);
    for (const auto& [heading, measure] : slideMeasures)
        out.word(heading);
    out.endRow();
    for (const auto& [row, columns] : columnsByRow(analyses)) {
        const ArrayData& array = columns.front().array();
        // Any channel may show what is wrong.
        const SlideVerdict& verdict =
            std::ranges::max(columns, {}, [](const Column& own) { return own.verdict().grade; }).verdict();
        std::string reasons;
        for (const Message& reason : verdict.reasons)
            reasons.append(reasons.empty() ? "" : "; ").append(reason.text());
        SampleCheck sample = SampleCheck::Unchecked;
        for (const Column& column : columns)
            sample = std::max(sample, column.verdict().sample);
        out.integer(array.number)
            .text(distinctFileOf(columns.front().index, columns.front().analysis->experiment))
            .name(verdict.grade)
            .name(sample)
            .name(verdict.names)
            .number(columns.front().weight());
        out.text(reasons).text(array.sample()).text(array.hybridisation.blocks.text());
        for (const Status status : valuesOf<Status>())
            out.integer(static_cast<long long>(array.spots.count(status)));
        for (const auto& [heading, measure] : slideMeasures)
            out.number(static_cast<float>(verdict.measures.*measure));
        out.endRow();
    }
}

void writeAnalysedSpots(TableWriter& out, const Analyses& analyses) {
    if (analyses.size() == 1 && lacksPositions(analyses.front()))
        return writeSpotRows(out, {withEveryPosition(analyses.front())});
    writeSpotRows(out, analyses);
}

} // namespace spotcheck
