#include "core/design/contrasts.h"
#include "core/design/group_design.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

using testing::DoubleEq;
using testing::ElementsAre;
using testing::HasSubstr;

Factors factorsOf(const std::vector<std::string>& columns,
                  const std::vector<std::vector<std::string>>& rows) {
    Experiment experiment;
    for (const std::vector<std::string>& row : rows) {
        ArrayData& array =
            experiment.emplace_back(ArrayData{.file = std::to_string(experiment.size()) + ".gpr"});
        for (std::size_t column = 0; column < columns.size(); ++column)
            if (const auto dye = parseName<Dye>(columns[column]))
                array.hybridisation.samples[*dye] = row[column];
            else
                array.hybridisation.setTrait(columns[column], row[column]);
    }
    return Factors(experiment);
}

GroupDesign designOf(const Factors& factors, const char* text, std::vector<std::string> adjusted = {}) {
    return groupDesignOf(factors, parseComparison(factors, text),
                         {std::vector(factors.arrays, false), std::move(adjusted)});
}

std::vector<double> coefficientsOf(const Factors& factors, const char* text) {
    return designOf(factors, text).differences.at(0);
}

const Factors trial = factorsOf(
    {"arm", "visit"}, {{"placebo", "pre"}, {"placebo", "post"}, {"vaccine", "pre"}, {"vaccine", "post"}});

TEST(Comparison, JoinsColumnsAndTakesMeansAndInteractions) {
    EXPECT_THAT(coefficientsOf(trial, "VACCINE:Post / pre:vaccine"), ElementsAre(0, 0, -1, 1));
    EXPECT_THAT(coefficientsOf(trial, "vaccine:post/pre"), ElementsAre(-0.5, 0, -0.5, 1));
    EXPECT_THAT(coefficientsOf(trial, "(vaccine:post+placebo:post)/placebo:pre"),
                ElementsAre(-1, 0.5, 0, 0.5));
    EXPECT_THAT(coefficientsOf(trial, "(vaccine:post/vaccine:pre)/(placebo:post/placebo:pre)"),
                ElementsAre(1, -1, -1, 1));
}

TEST(Comparison, NamesMayHoldTheSigns) {
    const Factors factors = factorsOf({"group"}, {{"A"}, {"B"}, {"A+B"}, {"+/+"}, {"1:10"}, {"x (old)"}});
    EXPECT_THAT(coefficientsOf(factors, "A+B/A"), ElementsAre(-1, 0, 1, 0, 0, 0));
    EXPECT_THAT(coefficientsOf(factors, "+/+/1:10"), ElementsAre(0, 0, 0, 1, -1, 0));
    EXPECT_THAT(coefficientsOf(factors, "(A+B/B)/(x (old)/A)"), ElementsAre(1, -1, 1, 0, 0, -1));
}

TEST(Comparison, ItsTextReadsBackAsTheSameGroups) {
    const Factors factors = factorsOf({"group", "other"}, {{"A", "A"}, {"B", "x"}, {"A+B", "B"}, {"C", "x"}});
    const auto only = [](int value) { return std::vector<Level>{{0, value}}; };
    const Comparison mean = ratioOfSets(factors, std::array{GroupSet{only(0), only(1)}, GroupSet{only(3)}});
    EXPECT_THAT(coefficientsOf(factors, mean.contrast.text().c_str()), ElementsAre(0.5, 0.5, 0, -1));
    EXPECT_EQ(ratioOfSets(factors, std::array{GroupSet{only(0)}, GroupSet{only(3)}}).contrast.text(), "A/C");
    EXPECT_EQ(ratioOfSets(factors, std::array{GroupSet{only(0)}, GroupSet{only(1)}}).contrast.text(),
              "group=A/group=B");
}

TEST(Comparison, AColumnOfRatiosTakesTheMeansOfReplicatedGroups) {
    std::vector<std::vector<std::string>> rows;
    for (const char* group : {"wt_none", "wt_drug", "ko_none", "ko_drug"})
        rows.insert(rows.end(), 2, {"ref", group, std::string(group, 2), group + 3});
    const Factors factors = factorsOf({"cy3", "cy5", "genotype", "drug"}, rows);
    EXPECT_THAT(coefficientsOf(factors, "ko/wt"), ElementsAre(0, -0.5, -0.5, 0.5, 0.5));
    EXPECT_THAT(designOf(factors, "ko/wt", {"drug"}).differences.at(0), ElementsAre(0, -1, 1));
}

TEST(Comparison, AnyDifferenceAmongMeasurementsIsASlope) {
    const Factors factors =
        factorsOf({"age", "minutes"}, {{"31", "60"}, {"45,5", "0"}, {"52", "0"}, {"71", "60"}});
    EXPECT_EQ(parseComparison(factors, "any age").contrast.text(), "per age");
    EXPECT_THAT(coefficientsOf(factors, "per age"), ElementsAre(0, DoubleEq(1.0 / 40)));
    EXPECT_THAT(coefficientsOf(factors, "any Minutes"), ElementsAre(1, -1)); // The later over the earlier.
}

TEST(Comparison, AWordAmongMeasurementsIsAGapAndAmongDosesAGroup) {
    const Factors factors =
        factorsOf({"age", "dose"},
                  {{"31", "1"}, {"unknown", "1"}, {"52", "5"}, {"71", "5"}, {"44", "none"}, {"60", "10"}});
    EXPECT_EQ(designOf(factors, "per age").rows.size(), 5U);
    EXPECT_EQ(designOf(factors, "5/none").rows.size(), 6U);
}

TEST(Comparison, WhatCannotBeMeantIsRefusedWithTheCause) {
    const auto errorIn = [](const char* text) {
        return errorOf([&] { std::ignore = designOf(trial, text); });
    };
    EXPECT_THAT(errorIn("post/before"), HasSubstr("visit: pre, post"));
    EXPECT_THAT(errorIn("post/post"), HasSubstr("the same groups on both sides"));
    EXPECT_THAT(errorIn("pre:post/pre"), HasSubstr("names a group that no array"));
    EXPECT_THAT(errorIn("any dose"), HasSubstr("has no column dose"));
    EXPECT_THAT(errorIn("per arm"), HasSubstr("in it is not a number"));
}

} // namespace
} // namespace spotcheck::test
