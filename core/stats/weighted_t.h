#pragma once

#include "core/stats/linear_model.h"
#include "core/stats/null_width.h"

namespace spotcheck {

/// Fills in each gene's log ratio, p-value and FDR, averaged over the accounts of its noise. The score is the
/// normal deviate that has the same p-value. With `leastLog2Change` above zero the test is against a change
/// of that size. Returns how the standard errors were scaled to fit the bulk of the genes.
Widening testByWeightedT(const LinearFits& fits, const ModelData& data, const ChosenModel& model,
                         double leastLog2Change, std::span<GeneResult> results);

} // namespace spotcheck
