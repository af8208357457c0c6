#include "core/formats/layouts/spot_types_file.h"
#include "core/formats/sheets/targets.h"
#include "core/formats/tables/spot_reader.h"
#include "core/import/sort_files.h"
#include "core/pipeline/load_slides.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

using testing::HasSubstr;

std::string withFirstReplaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

SpotTable tableOf(std::string_view text) {
    return readSpotTable(TempFolder().write("table.txt", withFirstReplaced(std::string(text), "|", "\t")));
}

SpotTable loaded(const SlideSource& source) {
    return loadSlides(std::array{Target{source}}).slides.front().table;
}

/// Each has a spot at block 2 (or for Agilent 1), row 3, column 4, with Cy3 100.5 over 10 and Cy5 200.5
/// over 20.
struct Sample {
    const char* program;
    const char* text;
    const char* id;
    Status status;
    bool hasBackground = true;
};
constexpr std::array samples{
    Sample{"Agilent",
           "TYPE|text\nFEPARAMS|Protocol_Name\nDATA|x\n*\nTYPE|integer\n"
           "FEATURES|Row|Col|ControlType|ProbeName|GeneName|rMeanSignal|gMeanSignal|gBGMedianSignal|"
           "rBGMedianSignal|gIsFeatNonUnifOL|rIsFeatNonUnifOL\n"
           "DATA|3|4|-1|p|n|200.5|100.5|10|20|0|1\n",
           "p", Status::Bad},
    Sample{"ImaGene",
           "Begin Header\n|Image File|a_cy5.tif\n|Image File|a_cy3.tif\nEnd Header\nBegin Raw Data\n"
           "|Field|Meta Row|Meta Column|Row|Column|Gene ID|Flag|Signal Mean 1|Signal Mean 2|Background "
           "Median 1|Background Median 2\n"
           "|B|1|1|3|4|p|2|200.5|100.5|20|10\n|A|1|1|1|1|q|0|1|1|1|1\nEnd Raw Data\nEnd of File\n",
           "p", Status::Faint},
    Sample{"ScanArray",
           "BEGIN IMAGE INFO\nImageID|Channel|Image|Fluorophore\n-1|CH1|green\\a.tif|Cyanine "
           "5\n-1|CH2|b.tif|Cyanine 3\nEND IMAGE INFO\nBEGIN DATA\n"
           "Index|Array Row|Array Column|Spot Row|Spot Column|ID|Flags|Ch1 Mean|Ch1 B Median|Ch2 Mean|Ch2 B "
           "Median\n"
           "1|1|2|3|4|p|4|200.5|20|100.5|10\nEND DATA\n",
           "p", Status::Bad},
    Sample{"ScanAlyze",
           "HEADER|GRID|ROW|COL|CH1I|CH1B|CH2I|CH2B|FLAG\nREMARK|CH1 IMAGE|aCy5\nREMARK|CH2 "
           "IMAGE|aCy3\nSPOT|2|3|4|200.5|20|100.5|10|1\n",
           "", Status::Bad},
    Sample{"Stanford",
           "!Exptid=1\nName|Clone ID|Ch1 Intensity (Mean)|Ch1 Background (Median)|Ch2 Intensity (Mean)|Ch2 "
           "Background (Median)|Sector|"
           "X Grid Coordinate (within sector)|Y Grid Coordinate (within sector)|Spot "
           "Flag\np||100.5|10|200.5|20|2|4|3|-50\n",
           "p", Status::Faint},
    Sample{"TIGR", "# version: 1\nUID|IA|IB|R|C|MR|MC|SR|SC|FlagA|FlagB\np|100.5|200.5|3|28|1|2|3|4|Y|C\n",
           "p", Status::Good, false},
    Sample{"QuantArray",
           "Begin Measurements\nNumber|Row|Column|Name|ch1 Ratio\n1|3|4|p|1\nEnd Measurements\nBegin Data\n"
           "Number|Array Row|Array Column|Row|Column|Name|ch1 Intensity|ch1 Background|ch2 Intensity|ch2 "
           "Background\n"
           "1|1|2|3|4|p|100.5|10|200.5|20\nEnd Data\nBegin Filter\nsome|thing\n",
           "p", Status::Good},
    Sample{"BlueFuse",
           "Created by BlueFuse\n\nROW|COL|SUBGRIDROW|SUBGRIDCOL|BLOCK|ID|MAN "
           "EXCL|AMPCH1|AMPCH2\n1|2|3|4|2|p|yes|100.5|200.5\n",
           "p", Status::Bad, false},
    Sample{"GenePix through R",
           "Block|Row|Column|ID|F635_Mean|B635_Median|F532_Mean|B532_Median\n2|3|4|p|200.5|20|100.5|10\n",
           "p", Status::Good}};

TEST(TableFormats, EachIsKnownByItsContentHoweverItWasSaved) {
    for (const auto& [program, text, id, status, hasBackground] : samples)
        for (const std::string& saved :
             {std::string(text), withFirstReplaced(text, "|", ","),
              withFirstReplaced(withFirstReplaced(text, "|", ";"), ".5", ",5"),
              withFirstReplaced(text, "\n", "\r"), "My slide\n\n" + withFirstReplaced(text, "\n", "\r\n\r\n"),
              lowerCase(text)}) {
            SCOPED_TRACE(program + ("\n" + saved));
            const SpotTable table = tableOf(saved);
            const Spot& spot = table.spots->back();
            EXPECT_EQ(spot.probe.position, (Position{program == std::string("Agilent") ? 1 : 2, 3, 4}));
            EXPECT_EQ(spot.probe.id, id);
            EXPECT_EQ(table.verdicts.back().status, status);
            EXPECT_EQ(spot.signal[Dye::Cy3].foreground, 100.5);
            EXPECT_EQ(spot.signal[Dye::Cy5].foreground, 200.5);
            EXPECT_THAT(spot.signal[Dye::Cy3].background,
                        testing::NanSensitiveFloatEq(hasBackground ? 10 : missing));
            EXPECT_THAT(spot.signal[Dye::Cy5].background,
                        testing::NanSensitiveFloatEq(hasBackground ? 20 : missing));
        }
    EXPECT_EQ(tableOf(samples[0].text)[0].probe.type, ProbeType::Negative);
}

TEST(TableFormats, AColumnThatIsNotReadMayShowThatPointsMarkThousands) {
    EXPECT_EQ(tableOf("G|R|Ratio\n1.002|987|0,98\n")[0].signal[Dye::Cy3].foreground, 1002);
    EXPECT_EQ(tableOf("G|R|Ratio\n1,002|987|0.98\n")[0].signal[Dye::Cy3].foreground, 1002);
    EXPECT_EQ(tableOf("G|R|Ratio\n1,500|987,250|0,98\n")[0].signal[Dye::Cy3].foreground, 1.5);
    EXPECT_EQ(tableOf("G|R\n1.500|987.250\n")[0].signal[Dye::Cy3].foreground, 1.5);
    EXPECT_EQ(tableOf("G|R|Ratio\n# Version|2.44\n1.002|987|0,98\n")[0].signal[Dye::Cy3].foreground, 1002);
    for (const char* unclear : {"G|R\n1.002|987\n", "ID|G|R|Ratio\n12.5|1.002|987|\nb|900|987|0,98\n",
                                "G|R|Chr\n1,200|300|1,2\n850|2,400|X\n",
                                "ID|G|R\n1.1|1.200|300\n1.2|850|2.400\n", "G|R|Date\n1.200|300|12.05\n"})
        EXPECT_THAT(errorOf([&] { tableOf(unclear); }), HasSubstr("could mark decimals or thousands"));
}

TEST(TableFormats, RMayPutSpacesBetweenCells) {
    const SpotTable table = tableOf(R"("ID" "Name" "G" "R")"
                                    "\n"
                                    R"("1" "a1" "heat shock, 70" 100 2.5)"
                                    "\n");
    EXPECT_EQ(table[0].probe.name, "heat shock, 70");
    EXPECT_EQ(table[0].signal[Dye::Cy3].foreground, 100);
    EXPECT_EQ(table[0].signal[Dye::Cy5].foreground, 2.5);
}

TEST(TableFormats, RsRowNamesServeAsIdsWhereThereAreNoOthers) {
    for (const char* text : {"G|R\nactin|5|7\n", "|G|R\nactin|5|7\n", "ID|G|R\n1|actin|5|7\n"}) {
        EXPECT_EQ(tableOf(text)[0].probe.id, "actin") << text;
        EXPECT_EQ(tableOf(text)[0].signal[Dye::Cy3].foreground, 5) << text;
    }
}

TEST(TableFormats, RowNumbersAreNoIds) {
    for (const char* text : {"G|R\n1001|5|7\n", "|G|R\n1001|5|7\n"})
        EXPECT_EQ(tableOf(text)[0].probe.id, tableOf("G|R\n5|7\n")[0].probe.id) << text;
}

TEST(TableFormats, RsDotsForSignsAndItsEscapedQuotesAreRead) {
    const SpotTable table = tableOf(R"("Block" "Row" "Column" "ID" "F635.Mean" "B635.Median" "F635...Sat.")"
                                    "\n"
                                    R"(1 1 1 "5\" end" 900 100 25)"
                                    "\n");
    EXPECT_EQ(table[0].probe.id, "5\" end");
    EXPECT_EQ(table[0].signal[Dye::Cy5].saturatedShare, 0.25);
}

TEST(TableFormats, ATypesetMinusIsAMinus) {
    EXPECT_EQ(tableOf("G|R\n\u20135|7\n")[0].signal[Dye::Cy3].foreground, -5);
    EXPECT_EQ(tableOf("G|R\n\u221212.5|7\n")[0].signal[Dye::Cy3].foreground, -12.5);
    EXPECT_EQ(tableOf("G|R\n\u221212,5|7\n")[0].signal[Dye::Cy3].foreground, -12.5);
    EXPECT_EQ(tableOf("G|R\n\u22121,200.5|7\n")[0].signal[Dye::Cy3].foreground, -1200.5);
}

TEST(TableFormats, TheMarkThatEndsADosFileIsNoRow) {
    for (const char* text : {"ID|G|R\r\nfirst|100|200\r\n\x1A\x1A\x1A", "ID|G|R\r\nfirst|100|200\x1A"}) {
        const SpotTable table = tableOf(text);
        ASSERT_EQ(table.size(), 1);
        EXPECT_EQ(table[0].signal[Dye::Cy5].foreground, 200);
    }
}

TEST(TableFormats, APlainTableMayFlagAsGenePixDoesOrWithOnes) {
    using enum Status;
    for (const auto& [flag, status] :
         {std::pair{0, Good}, {100, Good}, {1, Bad}, {-100, Bad}, {-50, Faint}, {-75, Absent}})
        EXPECT_EQ(tableOf("G|R|Flags\n5|7|" + std::to_string(flag) + '\n').verdicts[0].status, status)
            << flag;
}

TEST(TableFormats, HeadingsMayBeWrittenAsPeopleDo) {
    EXPECT_EQ(tableOf("G|R|Flag\n5|7|-100\n").verdicts[0].status, Status::Bad);
    EXPECT_EQ(parseGivenColumns(R"(id=Probe,cy5_fg="Red, mean")").at("cy5_fg"), "Red, mean");
    EXPECT_EQ(parseGivenColumns(R"(cy5_fg=Red 1",id=Probe)").at("cy5_fg"), "Red 1\"");
    const auto targets = readTargets(TempFolder().write("sheet.csv", "FileName;Cy 3;Cy.5\na.gpr;wt;mut\n"));
    EXPECT_EQ(targets.at(0).hybridisation.samples, (PerDye<std::string>{"wt", "mut"}));
    EXPECT_THAT(targets.at(0).hybridisation.traits, testing::IsEmpty());
}

TEST(TableFormats, EachIsRefusedIfItEndsInMidRow) {
    for (const Sample& sample : samples) {
        const std::string_view text = sample.text;
        EXPECT_THAT(errorOf([&] { tableOf(text.substr(0, text.find("00.5"))); }),
                    HasSubstr("ends in the middle of a row"))
            << sample.program;
    }
}

TEST(TableFormats, TablesOfOneDyeArePairedAndMustMatch) {
    const TempFolder folder;
    const auto write = [&](const char* name, const char* rows) {
        return folder.write(name, std::string("Row,Column,Gene ID,Flag,Signal Mean\n") + rows);
    };
    const Path green = write("a.cy3", "1,1,x,2,5\n1,2,y,2,6\n"),
               red = write("a.cy5", "1,2,y,2,8\n1,1,x,0,700\n");
    const SortedFiles sorted = sortFiles(std::array{red, green}, {});
    ASSERT_EQ(sorted.targets.size(), 1U);
    const SpotTable table = loaded(sorted.targets[0].source);
    EXPECT_EQ(table[0].signal[Dye::Cy3].foreground, 5);
    EXPECT_EQ(table[0].signal[Dye::Cy5].foreground, 700);
    EXPECT_EQ(table.verdicts[0].status, Status::Good); // Empty in one dye only.
    EXPECT_EQ(table.verdicts[1].status, Status::Faint);
    EXPECT_THAT(errorOf([&] { loaded({.channelFiles = dyeFiles(green, green)}); }),
                HasSubstr("the same values"));
    EXPECT_THAT(
        errorOf([&] { loaded({.channelFiles = dyeFiles(green, write("b", "1,1,x,0,1\n1,2,z,0,1\n"))}); }),
        HasSubstr("b: has the ID z"));
    EXPECT_THAT(
        loadSlides(std::array{Target{{.channelFiles = dyeFiles(red, green)}}}).slides[0].notes.at(0).text(),
        HasSubstr("a.cy5 was given as Cy3"));
}

TEST(TableFormats, AnAnnFileNamesItsOwnSlidesOnly) {
    const TempFolder folder;
    const Path table = folder.write("a.mev", "# slide_type: mouse\nUID\tIA\tIB\n1\t5\t6\n");
    const Path other = folder.write("x.ann", "# slide_type: rat\nUID\tComN\n1\tRat gene\n");
    EXPECT_EQ(loaded({.file = table})[0].probe.name, "");
    EXPECT_EQ(loaded({.file = table, .setup = {other}})[0].probe.name, "Rat gene");
    folder.write("y.ann", "# slide_type: mouse\nUID\tGuess\tComN\n1\tMouse gene\tnull\n");
    EXPECT_EQ(loaded({.file = table})[0].probe.name, "Mouse gene");
}

TEST(SpotTypes, TheLastMatchingRowDecides) {
    const TempFolder folder;
    Notes notes;
    const SpotTable table = withSpotTypes(
        tableOf("ID|Name|G|R\na1|actin|1|2\nc1|Spike 1x|1|2\nc2|Spike off|1|2\nBLANK||1|2\nc3|3xSSC|1|2\n"),
        readSpotTypes(folder.write("types.txt",
                                   "SpotType\tID\tName\tColor\ncDNA\t*\t*\tblack\nRatio\tc*\tSpike*\tred\n"
                                   "Negative\t*\t*o*f\tblue\nBuffer\t*\t3xSSC\tblue\n")),
        {}, notes);
    using enum ProbeType;
    for (std::size_t i = 0; const ProbeType type : {Gene, Control, Negative, Blank, Negative})
        EXPECT_EQ(table[i++].probe.type, type);
    EXPECT_THAT(
        errorOf([&] { return readSpotTypes(folder.write("t.txt", "SpotType\tID\ngene\t*\nspike\t*\n")); }),
        HasSubstr("t.txt: line 3: the type spike has no pattern"));
}

TEST(RealFiles, EveryOtherProgramsTableIsRead) {
    SKIP_WITHOUT_SHARED_DATA();
    struct Expected {
        const char* file;
        std::size_t spots;
        std::array<double, 4>
            means; // Of Cy3's foreground and background, then Cy5's; taken outside this program.
        const char* firstName;
    };
    constexpr double none = missing;
    for (const auto& [file, spots, means, firstName] : std::vector<Expected>{
             {"agilent/H3K4Me3_Tc1Liver_sol1_mmChr17_part.txt.gz",
              779,
              {278.96, 48.48, 2054.37, 66.36},
              "MmCGHBrightCorner"},
             {"agilent/miRNA_251911812798_S01_miRNA-v1_10_Apr08_1_2.txt.gz",
              13737,
              {387.57, 31.92, none, none},
              "miRNABrightCorner30"},
             {"imagene/imagene234.cy3", 1292, {4127.36, 2233.46, none, none}, ""},
             {"imagene/imagene234.cy5", 1292, {none, none, 4635.83, 1726.92}, ""},
             {"mev/brain.mev", 490, {245185.02, none, 243501.96, none}, "A.t.LTP4"},
             {"scanalyze/group4.dat", 196, {6907.99, 223.64, 7519.74, 1338.41}, ""},
             {"scanarray/Results_top.csv", 720, {444.18, 137.82, 17461.47, 143.62}, ""},
             {"smd/smd-datafile.test.txt", 64, {2648.72, 912.75, 3123.45, 857.12}, "E. COLI FRAG 10"}}) {
        const SpotTable table = loaded({.file = shared("formats") / file});
        EXPECT_EQ(table.size(), spots) << file;
        EXPECT_EQ(table[0].probe.name, firstName);
        for (std::size_t i = 0; i < means.size(); ++i) {
            Moments values;
            for (const Spot& spot : *table.spots)
                values.add(spot.signal[dyes[i / 2]].*
                           (i % 2 == 0 ? &Signal::foreground : &Signal::background));
            EXPECT_THAT(values.mean(), testing::NanSensitiveDoubleNear(means[i], 0.006)) << file;
        }
    }
}

} // namespace
} // namespace spotcheck::test
