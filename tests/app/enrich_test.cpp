#include "core/formats/text/input_file.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

#include <set>
#include <sstream>

namespace spotcheck::test {
namespace {

using testing::HasSubstr;

class Enrich : public testing::Test {
protected:
    /// By term.
    std::map<std::string, Record> run(const Path& list, Arguments arguments) {
        arguments.insert(arguments.begin(), {"enrich", list, "-o", folder / "out.tsv"});
        const Outcome outcome = runSpotcheck(arguments);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        std::map<std::string, Record> terms;
        for (const Record& row : recordsOf(folder / "out.tsv"))
            terms[row.at("term")] = row;
        return terms;
    }

    /// The self-self array's genes, with a list that is rich in rRNA processing.
    Path yeastGenes() const {
        std::set<std::string> names, processing;
        for (const Record& spot : recordsOf(shared("experiments/selfself/slide1352.tsv.gz")))
            if (spot.at("Group") == "gene" && spot.at("Name").starts_with('Y'))
                names.insert(spot.at("Name"));
        std::istringstream mapping(readText(shared("annotation/go_slim_mapping.tab.gz")));
        for (std::string line; std::getline(mapping, line);)
            if (line.find("GO:0006364") != std::string::npos)
                processing.insert(line.substr(0, line.find('\t')));
        std::string text = "id\tname\tcall\n";
        for (int i = 0; const std::string& name : names)
            text += Message("{0}\t{0}\t{1}\n", name,
                            ++i % (processing.contains(name) ? 2 : 40) == 0 ? "up" : "none")
                        .text();
        return folder.write("yeast.tsv", text);
    }

    TempFolder folder;
    /// Six genes count: A has two clones, the control is unknown, and G was not tested.
    Path genes =
        folder.write("genes.tsv", "id\tname\ttype\tcall\n1\tA\tgene\tup\n2\ta\tgene\tnone\n3\tB\tgene\tdown\n"
                                  "YC\tNA\tgene\tnone\n5\tD\tgene\tnone\n6\tE\tgene\tnone\n7\tF\tgene\tnone\n"
                                  "8\tG\tgene\tinsufficient\n9\tspike\tcontrol\tup\n");
    Path obo = folder.write(
        "go.obo", "[Term]\nid: GO:0000001\nname: root\n\n[Term]\nid: GO:0000002\nalt_id: GO:0000009\n"
                  "name: =kind\nis_a: GO:0000001 ! root\n\n[Term]\nid: GO:0000003\nname: part\n"
                  "relationship: part_of GO:0000002\nrelationship: regulates GO:0000004\n\n"
                  "[Term]\nid: GO:0000004\nname: other\n\n[Typedef]\nid: part_of\nis_a: GO:0000004\n");
};

TEST_F(Enrich, PassesAnnotationsUpAndLeavesOutNot) {
    std::string gaf = "!gaf-version: 2.2\n";
    for (const auto& [symbol, qualifier, term, synonyms] : {std::tuple{"A", "enables", 3, "shared"},
                                                            {"B", "", 9, "D"},
                                                            {"C", "", 1, "x|YC"},
                                                            {"D", "NOT|enables", 2, ""},
                                                            {"D", "", 4, ""},
                                                            {"G", "", 2, ""},
                                                            {"H", "", 2, "E"},
                                                            {"I", "", 2, "E"}})
        gaf += Message("DB\tid{0}\t{0}\t{1}\tGO:000000{2}\tref\tIDA\t\tP\tname\t{3}\tgene\n", symbol,
                       qualifier, term, synonyms)
                   .text();
    const auto terms = run(genes, {"--obo", obo, "--annotations", folder.write("a.gaf", gaf)});
    EXPECT_EQ(terms.at("GO:0000002").at("genes"), "A, B");
    EXPECT_EQ(terms.at("GO:0000002").at("name"), "'=kind");
    EXPECT_EQ(terms.at("GO:0000002").at("array_size"), "6");
    EXPECT_NEAR(std::stod(terms.at("GO:0000002").at("p_value")), 1 / 15.0, 1e-9); // One pair of 15.
    EXPECT_NEAR(std::stod(terms.at("GO:0000001").at("p_value")), 3 / 15.0, 1e-9);
    EXPECT_EQ(terms.at("GO:0000004").at("on_array"), "1");
}

TEST_F(Enrich, ReadsAGeneToTermTableAndAGmtAsSpreadsheetsSaveThem) {
    for (const char* table :
         {"gene\tterms\nA\tGO:0000002, GO:0000004\nB\tGO:0000002\n", "A;GO:0000002\r\nB;GO:0000002\r\n",
          "A,\"GO:0000002;GO:0000004\"\nB,GO:0000002\n", "A,GO:0000002;GO:0000004\nB,GO:0000002\n"})
        EXPECT_EQ(run(genes, {"--obo", obo, "--annotations", folder.write("t.txt", table)})
                      .at("GO:0000002")
                      .at("in_list"),
                  "2")
            << table;
    for (const char* gmt : {"set\tx; y; z\ta\tB\tD\t\t\n", "set,x; y; z,A,B,D\n", "set;x, y, z;A;B;D\n"})
        EXPECT_NEAR(
            std::stod(
                run(genes, {"--gmt", folder.write("s.gmt", gmt), "--changes", "up"}).at("set").at("p_value")),
            0.5, 1e-9)
            << gmt;
}

TEST_F(Enrich, SaysWhatIsWrongWithItsInputs) {
    const Path gmt = folder.write("s.gmt", "set\tna\tA\tB\n");
    EXPECT_THAT(
        runSpotcheck({"enrich", folder.write("l.tsv", "id\tcall\nA\tup\n"), "--gmt", gmt, "-o", "-"}).err,
        HasSubstr("l.tsv: holds only called genes"));
    EXPECT_THAT(
        runSpotcheck({"enrich", genes, "--gmt", folder.write("m.gmt", "set\tna\tX\n"), "-o", "-"}).err,
        HasSubstr("knows none of the 6 genes"));
    EXPECT_THAT(runSpotcheck({"enrich", genes, "--obo", gmt, "--annotations", gmt, "-o", "-"}).err,
                HasSubstr("s.gmt: is not an OBO file"));
    EXPECT_EQ(runSpotcheck({"enrich", genes, "--obo", obo, "-o", "-"}).status, 2);
}

TEST_F(Enrich, FindsRrnaProcessingInEachYeastAnnotation) {
    SKIP_WITHOUT_SHARED_DATA();
    const Path list = yeastGenes(), slim = shared("annotation/goslim_yeast.obo");
    for (const char* file : {"go_slim_mapping.tab.gz", "gene_association.sgd.gz"})
        EXPECT_LT(std::stod(run(list, {"--obo", slim, "--annotations", shared("annotation") / file})
                                .at("GO:0006364")
                                .at("fdr")),
                  1e-4);
    EXPECT_GT(run(list, {"--obo", slim, "--annotations", shared("annotation/goa_yeast.gaf")}).size(), 10U);
    EXPECT_GT(run(list, {"--gmt", shared("annotation/YeastDatabase_GO_gmt.gmt.gz")}).size(), 100U);
}

TEST_F(Enrich, PValuesEqualPhyperOnYeast) {
    SKIP_WITHOUT_SHARED_DATA();
    if (runProgram("Rscript", {"--version"}).status != 0)
        GTEST_SKIP() << "R is not installed";
    const Path list = yeastGenes(), slim = shared("annotation/goslim_yeast.obo"),
               mapping = shared("annotation/go_slim_mapping.tab.gz");
    const auto terms = run(list, {"--obo", slim, "--annotations", mapping});
    const std::vector<Record> expected = recordsOf(folder.write(
        "r.tsv", runProgram("Rscript", {sourceFolder() / "tests/app/phyper.R", list, slim, mapping}).out));
    ASSERT_EQ(terms.size(), expected.size());
    for (const Record& row : expected)
        EXPECT_NEAR(std::stod(terms.at(row.at("term")).at("p_value")) / std::stod(row.at("p")), 1, 1e-8)
            << row.at("term");
    std::cout << expected.size() << " terms\n";
}

} // namespace
} // namespace spotcheck::test
