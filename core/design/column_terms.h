#pragma once

#include "core/design/group_design.h"

namespace spotcheck {

/// One way in which a column of the sheet could act on the values.
struct ColumnTerm {
    enum class Form : std::uint8_t {
        Shift,      // Each of its values moves its arrays alike, whatever their group.
        Slope,      // They move in proportion to its numbers.
        ByGroup,    // Each of its values moves the arrays of each group in its own way.
        Replicates, // The sheet says that these arrays have the same samples.
        Spot        // The two dyes of a slide share its spots, where they are taken apart.
    };

    std::string column;
    Form form = Form::Shift;
    Term term;
    std::size_t values = 0;    // Of the column.
    bool namesSamples = false; // The heading says that what shares a value is one sample.
};

/// Every way in which each column that the comparison does not name could act. The data choose among them.
[[nodiscard]] std::vector<ColumnTerm> columnTermsOf(const Factors& factors, const Comparison& comparison,
                                                    const GroupDesign& design);

/// A level for each slide, where the dyes are taken apart.
[[nodiscard]] ColumnTerm spotTermOf(const GroupDesign& design);

} // namespace spotcheck
