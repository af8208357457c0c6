#include "core/pipeline/spot_rules.h"

#include "core/base/parallel.h"
#include "core/model/spot_filter.h"

#include <ranges>

namespace spotcheck {

namespace {

struct RuledSpots {
    std::vector<std::size_t> spots;
    bool isInapplicable = false;
};

RuledSpots spotsMeeting(const std::string& rule, const SpotTable& table, bool asRatio) try {
    const SpotFilter filter(rule, table, asRatio);
    RuledSpots ruled{.isInapplicable = table.size() > 0 && !filter.lacking().empty()};
    for (std::size_t spot = 0; spot < table.size(); ++spot) {
        const Verdict& verdict = table.verdicts[spot];
        if ((isUsable(verdict.status) || verdict.reason == Reason::Rule) && filter.matches(spot))
            ruled.spots.push_back(spot);
    }
    return ruled;
} catch (const Error&) { // It names a channel that only other slides have.
    return {.isInapplicable = true};
}

std::vector<RuledSpots> bySlide(const Project& project, const Judgement& judgement, const std::string& rule) {
    std::vector<RuledSpots> ruled(project.slides.size());
    parallelFor(ruled.size(), [&](std::size_t index) {
        const Slide& slide = project.slides[index];
        if (const auto judged = judgement.indexOf(slide.version()))
            ruled[index] = spotsMeeting(rule, judgement.tables[*judged], project.isRatio(slide));
    });
    return ruled;
}

std::size_t totalOf(std::span<const RuledSpots> ruled) {
    std::size_t total = 0;
    for (const RuledSpots& own : ruled)
        total += own.spots.size();
    return total;
}

} // namespace

void requireUsableRule(const Project& project, const std::string& rule) {
    Message why;
    for (const Slide& slide : project.slides)
        try {
            const SpotFilter filter(rule, slide.table, project.isRatio(slide));
            if (filter.needsValues()) {
                why = Message(
                    "normalised values depend on which spots are left out, so they cannot choose them");
                break;
            }
            if (filter.lacking().empty() || slide.isMeasuredHere()) // The model's belief is still to come.
                return;
            why = Message("no slide has values of “{0}”", filter.lacking());
        } catch (const Error& error) {
            why = error.cause();
        }
    throw Error(Message("the rule “{0}” cannot leave spots out: {1}", rule, why));
}

void applyRules(const Project& project, Judgement& judgement) {
    // All are tried before any is applied, so that their order plays no part.
    std::vector<std::vector<RuledSpots>> byRule;
    byRule.reserve(project.settings.rules.size());
    for (const std::string& rule : project.settings.rules)
        byRule.push_back(bySlide(project, judgement, rule));
    Notes& notes = judgement.onRules;
    for (const auto& [rule, ruled] : std::views::zip(project.settings.rules, byRule)) {
        for (auto&& [table, own] : std::views::zip(judgement.tables, ruled))
            for (const std::size_t spot : own.spots)
                table.verdicts[spot] = {Status::Bad, Reason::Rule, table.verdicts[spot].pGood};
        notes.emplace_back("Spots left out by the rule “{0}”: {1}", rule, totalOf(ruled));
        std::vector<std::string> lacking;
        for (const auto& [slide, own] : std::views::zip(project.slides, ruled))
            if (own.isInapplicable)
                lacking.push_back(slide.source.mainFile().filename().string());
        if (!lacking.empty())
            notes.emplace_back("Slides that lack a measurement for the rule “{0}”: {1}", rule,
                               joined(lacking));
    }
}

std::size_t countRuledOut(const Project& project, const Judgement& judgement, const std::string& rule) {
    return totalOf(bySlide(project, judgement, rule));
}

} // namespace spotcheck
