#include "core/simulate/simulation_files.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::size_t countOf(std::string_view text, std::string_view piece) {
    std::size_t count = 0;
    for (std::size_t at = text.find(piece); at != text.npos; at = text.find(piece, at + 1))
        ++count;
    return count;
}

TEST(Report, HasTheListAndTheSettingsOfAnalyseAndNeedsNoOtherFile) {
    const TempFolder folder;
    const SimulationFiles files = writeSimulation(simulateExperiment({.spots = 2500}), folder.path());
    const Path targets = folder.write(
        "t.txt",
        "FileNameCy3\tFileNameCy5\tCy3\tCy5\n"
        "slide1_cy3.tif\tslide1_cy5.tif\t<script>%1\tb\nslide2_cy3.tif\tslide2_cy5.tif\tb\t<script>%1\n");
    for (const auto& [command, output] :
         {std::pair{"analyse", "out"}, {"report", "r.html"}, {"report", "r.pdf"}}) {
        const Outcome outcome = runSpotcheck({command, targets, "--gal", files.gal, "-n", "3.5",
                                              "--background", "normexp", "-o", folder / output});
        ASSERT_EQ(outcome.status, 0) << outcome.err;
    }
    const std::string page = bytesOf(folder / "r.html");
    const std::vector<Record> listed = recordsOf(folder / "out/gene-list.tsv");
    ASSERT_GT(listed.size(), 20U);
    for (const Record& gene : listed)
        EXPECT_EQ(countOf(page, "<tr><td>" + gene.at("id") + "</td><td>" + gene.at("name") + "</td><td>" +
                                    gene.at("call")),
                  1U);
    EXPECT_EQ(countOf(page, "<td>up</td>") + countOf(page, "<td>down</td>"), listed.size());
    for (const char* text : {"Simulated data", "at n = 3.5", "corrected by normexp",
                             "<td>segmentation</td><td>adaptive-circle", "Cy3: &lt;script&gt;%1"})
        EXPECT_EQ(std::min<std::size_t>(1, countOf(page, text)), 1U) << text;
    EXPECT_EQ(countOf(page, "<script") + countOf(page, " href"), countOf(page, " href=\"#section-"));
    for (const char* idle : {"<td>fdr</td>", "<td>seed</td>", "<td>list-fold</td>"})
        EXPECT_EQ(countOf(page, idle), 0U) << idle;
    EXPECT_LT(page.find("What needs attention"), page.find("Contents"));
    EXPECT_THAT(page, HasSubstr("<b>Figure 11.</b>"));
    EXPECT_EQ(countOf(page, "alt=\"Overlay"), 2U);
    EXPECT_EQ(countOf(page, "alt=\"slide2, Block"), 50U); // Two spots of each of the 25 strongest genes.
    EXPECT_EQ(countOf(page, "src="), countOf(page, "src=\"data:image/png;base64,iVBOR"));
    EXPECT_TRUE(bytesOf(folder / "r.pdf").starts_with("%PDF"));
    EXPECT_GE(countOf(bytesOf(folder / "r.pdf"), "/Subtype /Image"), 12U);
}

TEST(Figures, AreExportedAtTheSizeAskedForWithTheirGenesNamed) {
    const TempFolder folder;
    const SimulationFiles files = writeSimulation(simulateExperiment({.spots = 2500}), folder.path());
    const Arguments plain{"analyse", files.targets, "--gal", files.gal, "-o", folder / "out"};
    Arguments arguments = plain;
    arguments.insert(arguments.end(), {"--export", "figures", "--figure-format", "svg", "--figure-width",
                                       "85", "--figure-top", "3", "--figure-genes", "nonesuch"});
    const Outcome outcome = runSpotcheck(arguments);
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.err, HasSubstr("could name these genes: nonesuch"));
    const std::string strongest = recordsOf(folder / "out/gene-list.tsv").front().at("name");
    for (const char* name : {"volcano", "heat-map", "ma-array1", "rank-space-array2"})
        EXPECT_THAT(bytesOf(folder / Message("out/figure-{0}.svg", name).text()),
                    testing::AllOf(HasSubstr("width=\"85mm\""), HasSubstr(">" + strongest + "</text>")))
            << name;

    ASSERT_EQ(runSpotcheck(plain).status, 0);
    EXPECT_FALSE(exists(folder / "out/figure-volcano.svg")); // It would be of other results.
}

TEST(Report, OfAProjectKeepsItsSettingsAndDoesWithoutLostScans) {
    const TempFolder folder;
    const Path project =
        folder.write("p.spotcheck", bytesOf(sourceFolder() / "tests/projects/version-1.spotcheck"));
    const Outcome outcome = runSpotcheck({"report", project, "-o", "-"});
    EXPECT_EQ(countOf(outcome.out, "log2(control/treated)"), 1U);
    EXPECT_EQ(countOf(outcome.out, "is no longer there"), 2U);
    EXPECT_THAT(outcome.err, Not(HasSubstr("Q")));
    EXPECT_EQ(runSpotcheck({"report", project, "-n", "4", "-o", "-"}).status, 2);
    EXPECT_THAT(runSpotcheck({"report", project, "-o", folder / "r.doc"}).err,
                HasSubstr("r.doc: is not the name of a report"));
}

} // namespace
} // namespace spotcheck::test
