#pragma once

#include "core/model/spot_columns.h"

namespace spotcheck {

/// A rule, such as "signal to noise under 3 and diameter under 60 µm", read for one slide. "And" binds more
/// tightly than "or". A spot that lacks a measurement meets no condition on it.
class SpotFilter {
public:
    /// Throws if the text is no rule, or names what this slide's spots do not have. The table must outlive
    /// it.
    SpotFilter(std::string_view rule, const SpotTable& table, bool asRatio);

    [[nodiscard]] bool matches(std::size_t spot, const SpotValue& value = {}) const;
    /// Whether it asks for what is known only once spots have been left out, such as M.
    [[nodiscard]] bool needsValues() const { return m_needsValues; }
    /// A measurement that it asks for and no spot of the slide has, if there is one.
    [[nodiscard]] const std::string& lacking() const { return m_lacking; }

private:
    using Condition = std::function<bool(const Spot&, const Verdict&, const SpotValue&)>;

    [[nodiscard]] Condition readCondition(std::string_view text, std::span<const SpotColumn> columns);

    const SpotTable& m_table;
    std::vector<std::vector<Condition>> m_alternatives;
    bool m_needsValues = false;
    std::string m_lacking;
};

} // namespace spotcheck
