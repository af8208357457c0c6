#pragma once

#include "core/design/group_design.h"
#include "core/stats/matrix.h"

namespace spotcheck {

/// A gene's value in one row of a design, with what hints at its noise.
struct Datum {
    double value = missing;
    float log2Level = missing;      // Of the fainter dye, or of the one channel.
    float log2Error = missing;      // Of that level, as the pixels of its spots give it.
    float log2UsualLevel = missing; // For an intensity, the mean level of its group. For a ratio, its own.
    std::uint16_t spots = 0;
    bool floored = false;
    bool withinNoise = false;

    [[nodiscard]] bool isKnown() const { return !std::isnan(value); }
};

/// The matrix as one design sees it.
struct ModelData {
    std::size_t rows = 0;
    std::vector<Datum> data;            // Gene by gene.
    std::vector<float> log2Intensities; // By gene.

    [[nodiscard]] std::size_t genes() const { return log2Intensities.size(); }
    /// Whether most of its values are within the noise.
    [[nodiscard]] bool isBlank(std::size_t gene) const {
        return 2 * std::ranges::count_if(of(gene), &Datum::withinNoise) > std::ssize(of(gene));
    }
    [[nodiscard]] std::span<const Datum> of(std::size_t gene) const {
        return std::span(data).subspan(gene * rows, rows);
    }
};

/// Where the dyes are taken apart, the slides are first given one distribution of A, as by limma's Aquantile.
[[nodiscard]] ModelData modelDataOf(const CallInput& input, const GroupDesign& design);

} // namespace spotcheck
