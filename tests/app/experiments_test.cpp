#include "tests/app/small_experiment.h"
#include "tests/support/archives.h"

namespace spotcheck::test {
namespace {

using testing::HasSubstr;
using Experiments = SmallExperiment;

TEST_F(Experiments, ArraysOnOneSlideAreMatchedBlockForBlock) {
    write("s.txt",
          "Block|Row|Column|ID|G|R\n1|1|1|x|100|400\n2|1|1|x|800|200\n3|1|1|y|100|50\n4|1|1|y|100|200\n");
    const std::string targets = "FileName|Cy3|Cy5|Blocks\ns.txt|a|b|1, 3\ns.txt|b|a|";
    analyseTargets(targets + "2,4\n", {"--normalise", "none", "--group-by", "spot"});
    ASSERT_EQ(genes.size(), 2U);
    EXPECT_EQ(ratioOf(0), 2);
    EXPECT_EQ(ratioOf(1), -1);
    ASSERT_EQ(spots.size(), 4U);
    EXPECT_EQ(spots[3].at("block"), "4"); // As on the glass.
    EXPECT_THAT(analyseTargets(targets + "3-4\n").err, HasSubstr("share blocks"));
    EXPECT_THAT(analyseTargets(targets + "5-6\n").err, HasSubstr("s.txt: has 4 blocks"));
    EXPECT_THAT(analyseTargets(targets + "Feb-04\n").err, HasSubstr("line 3: \"Feb-04\" under Blocks"));
}

TEST_F(Experiments, MatricesPutEachSlideOverTheReference) {
    write("1.txt", "ID|Name|G|R|Flags\nx|X|100|400|0\nBLANK||10|10|-100\n");
    write("2.txt", "ID|Name|G|R|Flags\nx|X|100|200|0\nBLANK||10|20|0\n");
    write("3.txt", "ID|Name|G|R|Flags\nx|X|100|800|0\nBLANK||10|10|0\n");
    analyseTargets("FileName|Cy3|Cy5\n1.txt|pool|ko\n2.txt|wt|pool\n3.txt|pool|wt\n",
                   {"--normalise", "none", "--filter", "fold", "--export", "geo", "--export", "cluster"});
    const std::string slides = "\t1.txt log2(ko/pool)\t2.txt log2(wt/pool)\t3.txt log2(wt/pool)\n";
    EXPECT_EQ(output("geo-matrix.txt"),
              "ID_REF" + slides + "x\t2.0000\t-1.0000\t3.0000\nBLANK_b1r2c1\t\t-1.0000\t0.0000\n");
    EXPECT_EQ(output("cluster.txt"),
              "UNIQID\tNAME\tGWEIGHT" + slides + "EWEIGHT\t\t\t1\t1\t1\nx\tX\t1\t2.0000\t-1.0000\t3.0000\n");
}

TEST_F(Experiments, SpotTypesSayWhatToNormaliseOn) {
    const std::string table =
        "ID|G|R\ng1|100|800\ng2|50|400\ng3|20|160\ng4|10|80\nspike1|100|200\nspike2|50|100\nspike3|10|20\n";
    EXPECT_THAT(analyse({table}, {"--normalise-on", "controls"}).err,
                HasSubstr("1.txt: has 0 usable spots of the type control"));
    analyse({table}, {"--normalise-on", "controls", "--spot-types",
                      write("types.txt", "SpotType|ID\ngene|*\nSpike|spike*\n")});
    EXPECT_NEAR(ratioOf(0), 2, 1e-6);
    EXPECT_EQ(genes.back().at("type"), "control");
    EXPECT_THAT(output("summary.json"),
                testing::AllOf(HasSubstr("types.txt"), HasSubstr("\"normalise-on\": \"controls\"")));
}

TEST_F(Experiments, TheListKeepsToItsLimitsAndTheSweepToWhatIsKnown) {
    analyse({"ID|G|R\nx|100|300\ny|100|900\nz|100|100\n"},
            {"--normalise", "none", "--list-fold", "4", "--export", "sweep", "--known",
             write("k.txt", "ID|Truth\nx|negative\ny|Positive\n")});
    EXPECT_EQ(recordsOf(folder / "out/gene-list.tsv").size(), 1U);
    EXPECT_THAT(output("sweep.tsv"), HasSubstr("\nfold\tNA\t2\t1\t1\t1\t1\t1\n"));
}

TEST_F(Experiments, AScanSetIsOneSlideAndEqualsItsCombinedTable) {
    runSpotcheck({"simulate", "--spots", "900", "--scans", "3", "-o", folder.path()});
    const Path gal = folder / "layout.gal";
    ASSERT_EQ(runSpotcheck({"analyse", folder / "targets.txt", "--gal", gal, "-o", folder / "sets"}).status,
              0);
    EXPECT_EQ(recordsOf(folder / "sets/spots.tsv").back().at("slide"), "4"); // The set's first row.
    for (const std::string slide : {"slide1", "slide2"}) {
        Arguments arguments{"combine-scans", "--gal", gal, "-o", folder / (slide + ".tsv")};
        for (const char* scan : {"_cy3", "_gain2_cy3", "_gain3_cy3", "_cy5", "_gain2_cy5", "_gain3_cy5"})
            arguments.push_back(folder / (slide + scan + ".tif"));
        ASSERT_EQ(runSpotcheck(arguments).status, 0);
    }
    const Record spot = recordsOf(folder / "slide1.tsv").front();
    EXPECT_LT(std::stod(spot.at("cy3_low")), std::stod(spot.at("cy3_signal")));
    EXPECT_GT(std::stod(spot.at("cy3_high")), std::stod(spot.at("cy3_signal")));
    analyseTargets("FileName|Cy3|Cy5\nslide1.tsv|control|treated\nslide2.tsv|treated|control\n", {});
    EXPECT_EQ(output("genes.tsv"), bytesOf(folder / "sets/genes.tsv"));
    EXPECT_THAT(analyseTargets("FileName|Cy3|Cy5|ScanSet\nslide1.tsv|a|b|1\nslide2.tsv|a|b|1\n").err,
                HasSubstr("slide2.tsv: is not a scan of the same slide"));
    EXPECT_THAT(analyseTargets("FileName|Cy3|Cy5|ScanSet\nslide1.tsv|a|b|1\nslide2.tsv|b|a|1\n").err,
                HasSubstr("has another sample in Cy3"));
}

TEST_F(Experiments, APlannedTargetsFileNeedsOnlyItsFileNames) {
    const Outcome plan =
        runSpotcheck({"plan", "--conditions", "2", "--arrays", "2", "--biological", "1", "-o", "-"});
    EXPECT_EQ(plan.out, "Array\tCy3\tCy5\tCy3Sample\tCy5Sample\tReplicate\tFileName\n1\tC1\tC2\tC1_1\tC2_"
                        "1\t1\t\n2\tC2\tC1\tC2_1\tC1_1\t1\t\n");
    std::string targets = plan.out;
    targets.insert(targets.size() - 1, write("2.txt", "G|R\n40|10\n").string());
    analyseTargets(targets.insert(targets.find("\n2"), write("1.txt", "G|R\n5|20\n").string()));
    EXPECT_EQ(ratioOf(0), 2);
    EXPECT_EQ(runSpotcheck({"plan", "--conditions", "4", "--arrays", "3", "-o", "-"}).status, 1);
}

TEST_F(Experiments, BrokenGzipIsAnErrorAndNothingIsWritten) {
    const std::string packed =
        bytesOf(writeArchive(folder / "whole.gz", {{"s.txt", "ID\tG\tR\nx\t100\t300\ny\t100\t900\n"}}));
    folder.write("s.gz", packed.substr(0, packed.size() - 5));
    EXPECT_THAT(analyseTargets("FileName|Cy3|Cy5\ns.gz|a|b\n").err,
                HasSubstr("s.gz: its packed data are cut short"));
    EXPECT_FALSE(exists(folder / "out"));
}

} // namespace
} // namespace spotcheck::test
