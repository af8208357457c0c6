#pragma once

#include "core/stats/matrix.h"

namespace spotcheck {

/// Numbers by rows, with `missing` where there is none.
struct ValueTable {
    std::size_t rows = 0;
    std::size_t columns = 0;
    std::vector<float> values;

    [[nodiscard]] std::span<const float> row(std::size_t index) const {
        return std::span(values).subspan(index * columns, columns);
    }
    [[nodiscard]] std::span<float> row(std::size_t index) {
        return std::span(values).subspan(index * columns, columns);
    }
    [[nodiscard]] ValueTable transposed() const;
};

/// Genes by arrays. The ratios of a dye swap are turned to face as the contrast does.
[[nodiscard]] ValueTable orientedValues(const CallInput& input, const Contrast& contrast,
                                        std::span<const std::size_t> genes);
/// The same for all genes.
[[nodiscard]] ValueTable orientedValues(const CallInput& input, const Contrast& contrast);

enum class RowScaling { None, Centred, ZScores };
[[nodiscard]] ValueTable withRowsScaled(ValueTable table, RowScaling scaling);

/// Of the rows with values in at least half of the columns, the `count` with the highest SD, from the
/// highest.
[[nodiscard]] std::vector<std::size_t> mostVariableRows(const ValueTable& table, std::size_t count);

/// The size that all but 2% of the values are within, so that those few do not leave the rest one colour.
[[nodiscard]] double usualReach(const ValueTable& table);

} // namespace spotcheck
