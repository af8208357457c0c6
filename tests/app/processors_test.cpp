// Highway, the compiler and OpenCV each choose their vector instructions at run time. QEMU stands in for the
// processors that this one is not.
#include "core/base/text.h"
#include "tests/support/files.h"

#include <gtest/gtest.h>

#include <cmath>

namespace spotcheck::test {
namespace {

TEST(Processors, OlderOnesMeasureAndCallAlike) {
    if (runProgram("qemu-x86_64", {spotcheckFile(), "--version"}).status != 0)
        GTEST_SKIP() << "Needs qemu-user, and a build for x86-64";
    const TempFolder folder;
    ASSERT_EQ(runSpotcheck({"simulate", "--spots", "1024", "-o", folder.path()}).status, 0);
    const auto analysing = [&](const char* output) {
        return Arguments{"analyse", folder / "targets.txt", "--gal", folder / "layout.gal",
                         "-o",      folder / output};
    };
    ASSERT_EQ(runSpotcheck(analysing("own")).status, 0);
    const std::vector<Record> own = recordsOf(folder / "own/genes.tsv");
    ASSERT_GT(recordsOf(folder / "own/gene-list.tsv").size(), 15U);

    for (const char* processor : {"qemu64", "Nehalem", "Haswell"}) { // SSE2, SSE4 and AVX2.
        Arguments arguments = analysing(processor);
        arguments.insert(arguments.begin(), {"-cpu", processor, spotcheckFile()});
        const Outcome outcome = runProgram("qemu-x86_64", arguments);
        ASSERT_EQ(outcome.status, 0) << processor << ": " << outcome.err;
        const std::vector<Record> genes = recordsOf(folder / processor / "genes.tsv");
        ASSERT_EQ(genes.size(), own.size());
        double squares = 0;
        for (std::size_t i = 0; i < own.size(); ++i) {
            EXPECT_EQ(genes[i].at("call"), own[i].at("call")) << processor;
            const double difference = parseNumber(genes[i].at("log2_ratio")).value_or(0) -
                                      parseNumber(own[i].at("log2_ratio")).value_or(0);
            // Rounding can move a pixel across the rim of a mask.
            EXPECT_NEAR(difference, 0, 0.02) << processor;
            squares += difference * difference;
        }
        EXPECT_LT(std::sqrt(squares / own.size()), 0.001) << processor;
    }
}

} // namespace
} // namespace spotcheck::test
