#pragma once

#include "core/model/gene_table.h"

namespace spotcheck {

/// Among which of a gene's spots an outlier is looked for.
enum class Outliers : std::uint8_t {
    WithinSlides,
    AcrossSlides, // Those that have the same sample, or the same samples in the same dyes.
    Keep
};
constexpr auto namesOf(Outliers) {
    return std::array{"within-slides", "across-slides", "keep"};
}

/// Marks a spot that is one of three or more and lies over 5 SDs, and over 1.4-fold, from their median. The
/// SD is that of the replicates of genes of like intensity, or the gene's own if that is larger.
void markOutliers(const Experiment& experiment, std::span<const Gene> genes, Outliers scope,
                  std::span<ArrayValues> ratios, Notes& notes);

} // namespace spotcheck
