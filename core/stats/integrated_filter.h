#pragma once

#include "core/stats/integrated.h"
#include "core/stats/linear_model.h"

namespace spotcheck {

/// The readings of the genes in `tested`, averaged over each slide's spots and over technical replicates.
[[nodiscard]] IntegratedData integratedData(const Experiment& experiment, std::span<const ArrayValues> ratios,
                                            const GeneTable& table, std::span<const std::size_t> tested);

/// Scores each gene that has an estimate by the probability that it has changed, with a Bayesian FDR.
void scoreByIntegratedModel(const Experiment& experiment, std::span<const ArrayValues> ratios,
                            const LinearFits& fits, SamplerOptions options, GeneTable& table, Notes& notes,
                            const Progress& progress);

} // namespace spotcheck
