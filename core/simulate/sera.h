#pragma once

#include "core/simulate/experiment.h"

namespace spotcheck {

struct SeraOptions {
    SimulationOptions slide; // Its `changedGenes` are the hits. Its style's channels are set from here.
    int slides = 2;
    int arrays = 16; // On each slide.
    int channels = 1;
};

/// A protein on the arrays, with its usual signal from each group's sera.
struct PlantedAntigen {
    std::string id;
    std::string name;
    PerChannel<double> patientCounts;
    PerChannel<double> healthyCounts;
};

/// Slides of small protein arrays, a block each, with the serum of a patient or a healthy person on every
/// one. Each antigen is printed twice, among positive controls and buffer. Most bind nothing, and the hits
/// bind far more from patients. Each channel has hits of its own, as IgG and IgM would.
struct SimulatedSera {
    LayoutShape shape;
    Layout layout;
    std::vector<PlantedAntigen> antigens;
    std::vector<SimulatedSlide> slides;
    std::vector<std::vector<Hybridisation>> arrays; // By slide.
};

[[nodiscard]] SimulatedSera simulateSera(const SeraOptions& options, const Progress& progress = {});

} // namespace spotcheck
