#pragma once

#include "core/simulate/sera.h"

namespace spotcheck {

struct SimulationFiles {
    Path targets;
    Path gal;
};

/// Writes the scans, layout.gal, targets.txt, truth-genes.tsv and truth-spots.tsv. Refuses a folder in
/// which these would replace files that the simulator did not make.
SimulationFiles writeSimulation(const SimulatedExperiment& experiment, const Path& folder);
SimulationFiles writeSimulation(const SimulatedSera& sera, const Path& folder);

} // namespace spotcheck
