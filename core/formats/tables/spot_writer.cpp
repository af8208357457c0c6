#include "core/formats/tables/spot_writer.h"

namespace spotcheck {
namespace {

void writeHeadings(TableWriter& out, std::size_t scans) {
    out.words({"block",
               "row",
               "column",
               "id",
               "name",
               "type",
               "x",
               "y",
               "diameter",
               "cy3_fg",
               "cy3_bg",
               "cy5_fg",
               "cy5_bg",
               "cy3_saturated",
               "cy5_saturated",
               "status",
               "p_good",
               "reason",
               "label",
               "expert"});
    for (const Feature feature : allFeatures)
        out.name(feature);
    for (const Dye dye : dyes)
        for (const auto& [suffix, statistic] : furtherStatistics)
            out.word(std::string(nameOf(dye)) + suffix);
    out.word("pixels");
    for (const Dye dye : dyes)
        for (const char* suffix : {"_signal", "_low", "_high", "_bound"})
            if (scans > 0)
                out.word(std::string(nameOf(dye)) + suffix);
    for (std::size_t scan = 1; scan <= scans; ++scan)
        for (const Dye dye : dyes)
            for (const auto& [suffix, statistic] : scanStatistics)
                out.word(Message("scan{0}_{1}{2}", scan, nameOf(dye), suffix).text());
}

void writeSpot(TableWriter& out, const SpotTable& table, std::size_t index, std::size_t scans) {
    const Spot& spot = table[index];
    const auto& [position, id, name, type] = spot.probe;
    out.integer(position.block).integer(position.row).integer(position.column).text(id).text(name).name(type);
    out.number(spot.xPx).number(spot.yPx).number(spot.diameterPx);
    for (const Dye dye : dyes)
        out.number(spot.signal[dye].foreground).number(spot.signal[dye].background);
    for (const Dye dye : dyes)
        out.number(spot.signal[dye].saturatedShare);
    const Verdict& verdict = table.verdicts[index];
    out.name(verdict.status).number(verdict.pGood).name(verdict.reason);
    if (const Label* label = table.labelOf(index))
        out.name(label->grade).text(label->expert.empty() ? "NA" : label->expert);
    else
        out.words({"NA", "NA"});
    for (const float value : spot.features.values)
        out.number(value);
    for (const Dye dye : dyes)
        for (const auto& [suffix, statistic] : furtherStatistics)
            out.number(spot.signal[dye].*statistic);
    out.number(spot.pixelCount);
    for (const Dye dye : dyes)
        if (const Signal& signal = spot.signal[dye]; scans > 0)
            out.number(signal.net()).number(signal.low).number(signal.high).integer(signal.isLowerBound());
    for (std::size_t scan = 0; scan < scans; ++scan)
        for (const Dye dye : dyes)
            for (const auto& [suffix, statistic] : scanStatistics)
                out.number(scan < spot.scans.size() ? spot.scans[scan][dye].*statistic : missing);
}

} // namespace

std::string spotTableText(const SpotTable& table, SheetFormat format) {
    const std::size_t scans = table.scanCount();
    TableWriter out(format);
    writeHeadings(out, scans);
    out.endRow();
    out.rows(table.size(), [&](TableWriter& row, std::size_t index) { writeSpot(row, table, index, scans); });
    return out.take();
}

void writeExperimentSpots(TableWriter& out, const Experiment& experiment,
                          std::span<const SlideRatios> ratios) {
    std::size_t scans = 0;
    for (const Slide& slide : experiment)
        scans = std::max(scans, slide.table.scanCount());
    out.word("slide");
    writeHeadings(out, scans);
    if (!ratios.empty())
        out.words({"M", "A", "floored", "outlier"});
    out.endRow();
    for (std::size_t slide = 0; slide < experiment.size(); ++slide) {
        std::vector<std::size_t> spots;
        for (std::size_t spot = 0; spot < experiment[slide].table.size(); ++spot)
            if (experiment[slide].holds(spot))
                spots.push_back(spot);
        out.rows(spots.size(), [&](TableWriter& row, std::size_t line) {
            const std::size_t index = spots[line];
            const int number = experiment[slide].number;
            writeSpot(row.integer(number > 0 ? number : static_cast<int>(slide) + 1), experiment[slide].table,
                      index, scans);
            if (ratios.empty())
                return;
            const SpotRatio& ratio = ratios[slide][index];
            row.number(ratio.m)
                .number(ratio.a)
                .integer(ratio.anyFloored())
                .integer(ratio.use == Use::Outlier);
        });
    }
}

} // namespace spotcheck
