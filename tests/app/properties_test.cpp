// What must hold for any experiment. Each seed draws a design, a filter and a normalisation of its own.
#include "core/base/random.h"
#include "core/export/spots_export.h"
#include "core/formats/tables/spot_reader.h"
#include "core/simulate/simulation_files.h"
#include "tests/support/files.h"
#include "tests/support/slides.h"

#include <gtest/gtest.h>

namespace spotcheck::test {
namespace {

class Properties : public testing::TestWithParam<std::size_t> {
protected:
    Properties() {
        const auto pick = [&](const auto& names) { return names[random.below(names.size())]; };
        options = {"--filter",     namesOf(Filter())[GetParam() % namesOf(Filter()).size()],
                   "--samples",    "40",
                   "--normalise",  pick(namesOf(WithinSlides())),
                   "--between",    pick(std::array{"none", "scale", "quantile"}),
                   "--background", pick(std::array{"subtract", "none", "block", "normexp"}),
                   "--outliers",   pick(namesOf(Outliers())),
                   "--group-by",   pick(namesOf(GroupBy()))};
        const Design design = swapDesign(2, 1 + static_cast<int>(random.below(2)));
        for (const PlantedSlide& slide :
             plantedSlides(design, {.genes = 1200, .changed = 30, .seed = GetParam()})) {
            std::vector<std::string>& rows = tables.emplace_back();
            for (int i = 0; const Spot& spot : *slide.table.spots) {
                rows.push_back(Message("{0}\t{1}\t{2}\tg{3}\t{4}\t{5}\t{6}\t{7}\t{8}\n", i / 300 + 1,
                                       i / 20 % 15 + 1, i % 20 + 1, i < 1100 ? i : i - 200,
                                       std::lround(spot.signal[Dye::Cy3].foreground),
                                       std::lround(spot.signal[Dye::Cy5].foreground), 200 + random.below(80),
                                       200 + random.below(80), random.chance(0.03) ? -100 : 0)
                                   .text());
                ++i;
            }
            const auto [cy3, cy5] = slide.hybridisation.samples;
            targets += Message("{0}.txt\t{1}\t{2}\n", tables.size(), cy3, cy5).text();
        }
    }

    /// Gives the folder of results.
    Path analyse(const std::string& name, const std::string& contrast, const std::string& threads = "2") {
        for (int number = 1; const std::vector<std::string>& rows : tables) {
            std::string text = "Block\tRow\tColumn\tID\tG\tR\tGb\tRb\tFlags\n";
            for (const std::string& row : rows)
                text += row;
            folder.write(std::to_string(number++) + ".txt", text);
        }
        Arguments arguments{
            "analyse",    folder.write("t.txt", targets), "--contrast", contrast, "--threads", threads, "-o",
            folder / name};
        arguments.insert(arguments.end(), options.begin(), options.end());
        const Outcome outcome = runSpotcheck(arguments);
        EXPECT_EQ(outcome.status, 0) << outcome.err << testing::PrintToString(options);
        return folder / name;
    }

    void expectSameFiles(const Path& a, const Path& b) const {
        for (const char* name : {"genes.tsv", "gene-list.tsv", "spots.tsv"})
            EXPECT_TRUE(bytesOf(a / name) == bytesOf(b / name))
                << name << " with " << testing::PrintToString(options);
    }

    Random random{GetParam()};
    TempFolder folder;
    Arguments options;
    std::vector<std::vector<std::string>> tables;
    std::string targets = "FileName\tCy3\tCy5\n";
};

TEST_P(Properties, ShufflingRowsOrChangingTheThreadsChangesNothing) {
    const Path first = analyse("first", "B/A");
    expectSameFiles(first, analyse("alone", "B/A", "1"));
    for (std::vector<std::string>& rows : tables)
        random.shuffle(rows);
    expectSameFiles(first, analyse("shuffled", "B/A", "5"));
}

TEST_P(Properties, ExchangingTheSamplesNegatesEveryRatio) {
    const auto forward = recordsOf(analyse("forward", "B/A") / "genes.tsv"),
               back = recordsOf(analyse("back", "A/B") / "genes.tsv");
    ASSERT_EQ(forward.size(), back.size());
    const std::map<std::string, std::string> opposite{
        {"up", "down"}, {"down", "up"}, {"none", "none"}, {"insufficient", "insufficient"}};
    for (std::size_t gene = 0; gene < forward.size(); ++gene) {
        const auto ratio = [&](const std::vector<Record>& genes) {
            return parseNumber(genes[gene].at("log2_ratio")).value_or(0);
        };
        ASSERT_NEAR(ratio(forward), -ratio(back), 1e-5) << testing::PrintToString(options);
        ASSERT_EQ(opposite.at(forward[gene].at("call")), back[gene].at("call"))
            << testing::PrintToString(options);
    }
}

TEST_P(Properties, WhatIsExportedReadsBackEqual) {
    SpotTable table =
        judge(measuredProject(simulateExperiment({.spots = 400, .seed = GetParam()}))).tables[0];
    std::vector<Spot> spots = *table.spots;
    constexpr std::array pieces{"=",  "\"",  ",",   ";", "\t", "'",   "-", "é",
                                "蛋", "a b", "007", "#", "@",  "<b>", "\n"};
    for (Spot& spot : spots)
        for (spot.probe.name.clear();
             spot.probe.name.empty() || spot.probe.name != trimmed(spot.probe.name) || random.chance(0.5);)
            spot.probe.name = std::string(trimmed(spot.probe.name)) + pieces[random.below(pieces.size())] +
                              (random.chance(0.5) ? "x" : "");
    table.spots = std::make_shared<std::vector<Spot>>(spots);
    table.labels[random.below(spots.size())] = {Grade::NearBad, "=a, \"b\""};
    for (const SheetFormat format : {SheetFormat::Tsv, SheetFormat::Csv}) {
        const std::string text = exportSpots(table, format);
        const SpotTable read = readSpotTable(folder.write("spots", text));
        ASSERT_EQ(read.size(), spots.size());
        for (std::size_t i = 0; i < spots.size(); ++i) {
            ASSERT_EQ(read[i].probe.name, spots[i].probe.name);
            ASSERT_EQ(read[i].signal[Dye::Cy5].foreground, spots[i].signal[Dye::Cy5].foreground);
        }
        EXPECT_EQ(read.labels, table.labels);
        EXPECT_TRUE(exportSpots(read, format) == text);
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, Properties, testing::Range<std::size_t>(0, 11));

} // namespace
} // namespace spotcheck::test
