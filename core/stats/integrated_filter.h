#pragma once

#include "core/stats/integrated.h"
#include "core/stats/linear_model.h"

namespace spotcheck {

/// Scores each gene that has an estimate by the probability that it has changed, with a Bayesian FDR. Its
/// readings are averaged over each slide's spots and over each of the model's units.
void scoreByIntegratedModel(const CallInput& input, const ChosenModel& model, const LinearFits& fits,
                            const SamplerOptions& options, GeneTable& table, Notes& notes,
                            const Progress& progress);

} // namespace spotcheck
