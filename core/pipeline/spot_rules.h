#pragma once

#include "core/pipeline/pipeline.h"

namespace spotcheck {

/// Throws unless the rule can leave spots out on at least one of the slides.
void requireUsableRule(const Project& project, const std::string& rule);

/// Calls the usable spots that meet any of the project's rules bad, whatever their labels, and notes how
/// many.
void applyRules(const Project& project, Judgement& judgement);

/// How many spots of all slides a rule takes, of those that are usable but for rules.
[[nodiscard]] std::size_t countRuledOut(const Project& project, const Judgement& judgement,
                                        const std::string& rule);

} // namespace spotcheck
