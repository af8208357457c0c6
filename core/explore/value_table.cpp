#include "core/explore/value_table.h"

#include "core/design/contrasts.h"

#include <ranges>

namespace spotcheck {

namespace {

Moments momentsOfKnown(std::span<const float> values) {
    Moments moments;
    for (const float value : values)
        if (!std::isnan(value))
            moments.add(value);
    return moments;
}

} // namespace

ValueTable ValueTable::transposed() const {
    ValueTable other{columns, rows, std::vector<float>(values.size())};
    for (std::size_t down = 0; down < rows; ++down)
        for (std::size_t across = 0; across < columns; ++across)
            other.row(across)[down] = row(down)[across];
    return other;
}

ValueTable orientedValues(const CallInput& input, const Contrast& contrast,
                          std::span<const std::size_t> genes) {
    std::vector<int> signs;
    for (const ArrayData& array : input.experiment)
        signs.push_back(array.isRatio() ? directionOf(array.hybridisation, input.experiment, contrast).sign
                                        : 1);
    ValueTable table{genes.size(), signs.size()};
    table.values.reserve(table.rows * table.columns);
    for (const std::size_t gene : genes)
        for (const auto& [cell, sign] : std::views::zip(input.matrix.row(gene), signs))
            table.values.push_back(static_cast<float>(sign * cell.value));
    return table;
}

ValueTable orientedValues(const CallInput& input, const Contrast& contrast) {
    return orientedValues(input, contrast,
                          std::views::iota(0UZ, input.matrix.genes.size()) | std::ranges::to<std::vector>());
}

ValueTable withRowsScaled(ValueTable table, RowScaling scaling) {
    if (scaling == RowScaling::None)
        return table;
    for (std::size_t row = 0; row < table.rows; ++row) {
        const Moments moments = momentsOfKnown(table.row(row));
        const double centre = moments.mean();
        const double unit = scaling == RowScaling::ZScores && moments.sd() > 0 ? moments.sd() : 1;
        for (float& value : table.row(row))
            value = static_cast<float>((value - centre) / unit);
    }
    return table;
}

std::vector<std::size_t> mostVariableRows(const ValueTable& table, std::size_t count) {
    std::vector<float> sds;
    for (std::size_t row = 0; row < table.rows; ++row) {
        const Moments moments = momentsOfKnown(table.row(row));
        sds.push_back(2 * moments.count >= static_cast<double>(table.columns)
                          ? static_cast<float>(moments.sd())
                          : missing);
    }
    return risingOrder(sds) | std::views::reverse | std::views::take(count) |
           std::ranges::to<std::vector<std::size_t>>();
}

double usualReach(const ValueTable& table) {
    constexpr double shareWithin = 0.98;
    std::vector<float> sizes;
    for (const float value : table.values)
        if (!std::isnan(value))
            sizes.push_back(std::abs(value));
    const double reach = quantile(std::move(sizes), shareWithin);
    return reach > 0 ? reach : 1;
}

} // namespace spotcheck
