// Data with nothing in it gives a result or an explanation: never a crash, and never a call without a number.
#include "core/formats/images/tiff.h"
#include "core/quality/model.h"
#include "core/simulate/slide.h"
#include "tests/app/small_experiment.h"
#include "tests/support/slides.h"

namespace spotcheck::test {
namespace {

class Degenerate : public SmallExperiment {
protected:
    void expectSound(const Outcome& outcome, const std::string& what) const {
        ASSERT_LE(outcome.status, 1) << what << ": " << outcome.err;
        if (outcome.status == 1) { // Our own errors name a file; a stray exception would not.
            EXPECT_NE(outcome.err.find("spotcheck: " + folder.path().string()), std::string::npos)
                << what << ": " << outcome.err;
        }
        for (const Record& gene : genes)
            if (gene.at("call") == "up" || gene.at("call") == "down") {
                ASSERT_TRUE(parseNumber(gene.at("log2_ratio")) && parseNumber(gene.at("score"))) << what;
            }
    }

    [[nodiscard]] std::size_t calls() const {
        return std::ranges::count_if(
            genes, [](const Record& gene) { return gene.at("call") == "up" || gene.at("call") == "down"; });
    }
};

TEST_F(Degenerate, TablesUnderEveryFilterAndNormalisation) {
    struct Case {
        const char* name;
        int spots;
        const char* cells; // G, R, Gb, Rb and Flags; {0} is the row and {1} the slide.
    };
    for (const auto& [name, count, cells] : {Case{"constant", 200, "500|500|50|50|0"},
                                             {"saturated", 200, "65535|65535|5{1}|5{0}|0"},
                                             {"flagged", 200, "5{0}|6{1}0|5|5|-100"},
                                             {"one spot", 1, "50{1}|9000|5|5|0"},
                                             {"under the background", 200, "{0}|{1}|9000|9000|0"},
                                             {"missing", 200, "NA|5{0}{1}|5|5|0"},
                                             {"vast", 200, "{0}e26|{1}e-40|0|0|0"}}) {
        std::vector<std::string> tables(4, "Row|Column|ID|G|R|Gb|Rb|Flags\n");
        for (int slide = 0; std::string& table : tables)
            for (int row = 1, own = ++slide; row <= count; ++row)
                table += Message("{0}|1|g{0}|", row).text() + Message(cells, row, own).text() + '\n';
        const auto tryEach = [&, what = std::string(name)](const char* option, const auto& values) {
            for (const char* value : values) {
                expectSound(
                    analyse(tables, {option, value, "--samples", "20", "--export", "rnk,geo,cluster,sweep"}),
                    what + ", " + value);
                EXPECT_EQ(calls(), 0) << what << ", " << value;
            }
        };
        tryEach("--filter", namesOf(Filter()));
        tryEach("--background", namesOf(BackgroundCorrection()));
        tryEach("--normalise", std::array{"linear", "loess"});
        tryEach("--between", std::array{"scale", "quantile", "aquantile"});
    }
}

TEST_F(Degenerate, Scans) {
    const SimulatedSlide slide = randomSlide({{2, 2}, {8, 8}}, {}, 1);
    using Change = float (*)(float counts, std::size_t pixel);
    for (const auto& [name, change] : std::initializer_list<std::pair<const char*, Change>>{
             {"constant", [](float, std::size_t) { return 100.0F; }},
             {"zero", [](float, std::size_t) { return 0.0F; }},
             {"saturated", [](float counts, std::size_t) { return counts > 400 ? 65535 : counts; }},
             {"some NaN", [](float counts, std::size_t pixel) { return pixel % 7 == 0 ? missing : counts; }},
             {"all NaN", [](float, std::size_t) { return missing; }},
             {"infinite", [](float counts, std::size_t) { return counts > 2000 ? HUGE_VALF : counts; }},
             {"negative", [](float counts, std::size_t) { return counts - 1e6F; }},
             {"tiny", [](float counts, std::size_t) { return counts * 1e-30F; }},
             {"vast", [](float counts, std::size_t) { return counts * 1e10F; }},
             {"one pixel", [](float, std::size_t pixel) { return pixel == 5000 ? 900.0F : 0.0F; }}})
        for (const bool bothDyes : {true, false}) {
            for (const Dye dye : dyes) {
                const Image& image = slide.scan.images[dye].image;
                std::vector<float> pixels = image.read(image.bounds());
                for (std::size_t i = 0; i < pixels.size() && (bothDyes || dye == Dye::Cy5); ++i)
                    pixels[i] = change(pixels[i], i) * (dye == Dye::Cy5 ? 2.0F : 1.0F);
                writeTiff(folder / (std::string(nameOf(dye)) + ".tif"),
                          {image.width(), image.height(), pixels}, {});
            }
            for (const auto& options : {Arguments(), {"--layout", "2x2:8x8"}})
                expectSound(analyseTargets("FileNameCy3|FileNameCy5|Cy3|Cy5\ncy3.tif|cy5.tif|a|b\n", options),
                            name);
        }
}

TEST_F(Degenerate, LabelsOfOneClassLeaveEveryClassifierWithProbabilities) {
    Project project = measuredProject(simulateExperiment({.spots = 400}));
    for (const Grade grade : {Grade::Good, Grade::Bad}) {
        for (std::size_t spot = 0; spot < 30; ++spot)
            project.slides[0].opinions.exchange(spot, "", Label{grade});
        for (const ClassifierKind kind : valuesOf<ClassifierKind>()) {
            project.settings.training = {kind, Prior::Estimated};
            for (const Judgement judgement = judge(project);
                 const Verdict& verdict : judgement.tables[1].verdicts)
                ASSERT_TRUE(verdict.status == Status::Absent || (verdict.pGood >= 0 && verdict.pGood <= 1))
                    << nameOf(kind);
        }
    }
}

} // namespace
} // namespace spotcheck::test
