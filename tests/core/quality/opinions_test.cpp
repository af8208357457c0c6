#include "core/quality/opinions.h"

#include <gtest/gtest.h>

namespace spotcheck::test {
namespace {

TEST(Opinions, EachPolicySettlesWhatItShould) {
    Opinions opinions({{0, {Grade::Good, "a"}}, {1, {Grade::Good, "a"}}, {2, {Grade::Good, "a"}}});
    for (const auto& [spot, label] : {std::pair{0, Label{Grade::NearGood, "b"}},
                                      {1, {Grade::Bad, "b"}},
                                      {1, {Grade::NearBad, "c"}},
                                      {2, {Grade::Bad, "b"}}})
        opinions.merge(spot, label);
    const auto calls = [&](const LabelPolicy& policy) {
        std::string text = "---";
        for (const auto& [spot, label] : resolve(opinions, policy))
            text[spot] = isGood(label.grade) ? 'g' : 'b';
        return text;
    };
    EXPECT_EQ(calls({Consensus::Majority}), "gb-");
    EXPECT_EQ(calls({Consensus::Unanimous}), "g--");
    EXPECT_EQ(calls({Consensus::OneExpert, "b"}), "gbb");
    EXPECT_FALSE(opinions.disagreeOn(0));
    EXPECT_TRUE(opinions.disagreeOn(2));
}

TEST(Opinions, KappaIsCohens) {
    // They agree on 20 + 15 of 50, and chance would give half: (0.7 - 0.5) / 0.5.
    Opinions opinions;
    for (std::size_t spot = 0; spot < 50; ++spot) {
        opinions.merge(spot, {spot < 25 ? Grade::Good : Grade::Bad, "a"});
        opinions.merge(spot, {spot >= 5 && spot < 35 ? Grade::Good : Grade::Bad, "b"});
    }
    const std::vector<Agreement> pairs = agreementAmong(std::array<const Opinions*, 1>{&opinions});
    ASSERT_EQ(pairs.size(), 1U);
    EXPECT_EQ(pairs[0].shared, 50);
    EXPECT_NEAR(pairs[0].kappa, 0.4, 1e-9);
}

} // namespace
} // namespace spotcheck::test
