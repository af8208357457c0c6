#include "core/design/sorting.h"
#include "core/import/name_parts.h"
#include "core/model/spot_filter.h"
#include "core/pipeline/spot_rules.h"
#include "tests/support/files.h"
#include "tests/support/slides.h"

#include <gmock/gmock.h>

namespace spotcheck::test {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Spot i has a signal to noise of i + 1 in its better dye, and is 10 (i + 4) µm across.
PlantedSlide slideForRules() {
    PlantedSlide slide =
        tableSlide({"a", "b"}, {{"salt and pepper", 10, 5}, {"b", 5, 20}, {"c", 30, 30}, {"d", 40, 40}});
    changeSpots(slide, [](Spot& spot, std::size_t index) {
        spot.diameterPx = static_cast<float>(index + 4);
        spot.signal[Dye::Cy3].backgroundSd = spot.signal[Dye::Cy5].backgroundSd = 10;
    });
    slide.table.pixelSizeUm = 10;
    return slide;
}

std::string spotsMeeting(const std::string& rule) {
    const PlantedSlide slide = slideForRules();
    const SpotFilter filter(rule, slide.table, true);
    std::string found;
    for (std::size_t spot = 0; spot < slide.table.size(); ++spot)
        found += filter.matches(spot) ? std::to_string(spot) : "";
    return found;
}

TEST(Rules, AreReadAsPeopleWriteThem) {
    for (const auto& [rule, spots] : {std::pair{"signal to noise under 3 and diameter under 60 µm", "01"},
                                      {"snr<3 AND diameter < 50um", "0"},
                                      {"Signal to noise, Cy5 is at least 2", "123"},
                                      {"cy3_fg >= 30 or diameter = 4 px", "023"},
                                      {"snr > 3 or snr > 1 and snr < 3", "13"},
                                      {"id is \"salt and pepper\"", "0"},
                                      {"ID contains PEP", "0"},
                                      {"id is not b", "023"},
                                      {"cy3_roundness != 1", ""}})
        EXPECT_EQ(spotsMeeting(rule), spots) << rule;
}

TEST(Rules, MicrometresFollowTheSizeOfAPixelAndNeedIt) {
    PlantedSlide slide = tableSlide({"a", "b"}, {{"g", 100, 100}});
    changeSpots(slide, [](Spot& spot, std::size_t) { spot.diameterPx = 10; });
    const auto isSmall = [&] { return SpotFilter("diameter under 60 um", slide.table, true).matches(0); };
    EXPECT_THAT(errorOf(isSmall), HasSubstr("do not give the size of a pixel"));

    slide.table.pixelSizeUm = 5;
    EXPECT_TRUE(isSmall());
    slide.table.pixelSizeUm = 10;
    EXPECT_FALSE(isSmall());
}

TEST(Rules, AreRefusedWhereTheyCouldBeMisread) {
    for (const auto& [rule, why] : {std::pair{"diameter under 60", "unit"},
                                    {"snr under 2,5", "Give a number"},
                                    {"saturated over 10", "add %"},
                                    {"snr under 3 µm", "Give a number"},
                                    {"colour under 3", "no measurement called"},
                                    {"snr", "not a condition"},
                                    {"snr < 3 and", "Give a number"}})
        EXPECT_THAT(errorOf([&] { spotsMeeting(rule); }), HasSubstr(why)) << rule;
    const Project project = PlantedProject{{slideForRules()}}.whole();
    EXPECT_THAT(errorOf([&] { requireUsableRule(project, "M > 1"); }), HasSubstr("normalised values"));
    EXPECT_THAT(errorOf([&] { requireUsableRule(project, "asymmetry > 1"); }),
                HasSubstr("no slide has values of “asymmetry”"));
}

TEST(Rules, LeaveSpotsOutAndSayHowManyButDoNotJudgeTheSlide) {
    Project project = PlantedProject{{slideForRules()}}.whole();
    project.settings.rules = {"snr < 3", "snr < 2"};
    const Judgement judgement = judge(project);
    EXPECT_EQ(std::ranges::count(judgement.tables[0].verdicts, Reason::Rule, &Verdict::reason), 2);
    EXPECT_EQ(judgement.slides[0].measures.badShare, 0);
    EXPECT_THAT(judgement.onRules.back().text(), HasSubstr("“snr < 2”: 1"));
}

TEST(NameParts, AreThoseThatDiffer) {
    std::vector<std::string> offered;
    for (const NamePart& part :
         namePartsOf(std::vector<Path>{"x/run.1/ko1_6h.gpr.gz", "x/run.2/wt1_24h.gpr.gz"}))
        offered.push_back(joined(part.values));
    EXPECT_THAT(offered, ElementsAre("ko1_6h, wt1_24h", "ko1, wt1", "ko, wt", "6h, 24h", "6, 24",
                                     "run.1, run.2", "1, 2"));
}

TEST(Sorting, PutsNumbersBySizeAndBlanksLast) {
    std::vector<std::string> cells{"", "Day10", "10", "day2", "-1.5", "2"};
    std::ranges::sort(cells, sortsBefore);
    EXPECT_THAT(cells, ElementsAre("-1.5", "2", "10", "day2", "Day10", ""));
}

} // namespace

} // namespace spotcheck::test
