#pragma once

#include "core/base/progress.h"
#include "core/base/roc.h"
#include "core/model/known_genes.h"
#include "core/stats/call_genes.h"

namespace spotcheck {

struct CallCounts {
    double n = missing; // Where it is the threshold.
    int called = 0;
    int positivesFound = 0;
    int falseCalls = 0;
};

struct FilterSweep {
    Filter filter;
    bool withCutoff = false;     // Fs with the paper's F1 added.
    CallCounts atThresholds;     // The present ones.
    std::vector<CallCounts> byN; // From 2 to 6, for a filter that cuts at n.
    Roc roc;

    /// "fs", or "fs+f1".
    [[nodiscard]] std::string name() const;
};

struct Sweep {
    std::vector<FilterSweep> filters; // Those that the design allows.
    int positives = 0;
    int negatives = 0;
    bool negativesAssumed = false; // Only positives are known, so all other genes stand as negatives.
};

/// Runs every filter on the same genes, as Fathallah-Shaykh 2005 compares them. The integrated model
/// takes seconds, so it is there only if `calls` are its own.
[[nodiscard]] Sweep sweepFilters(const CallInput& input, Calls calls, const Thresholds& thresholds,
                                 const KnownGenes& known, const Progress& progress = {});

} // namespace spotcheck
