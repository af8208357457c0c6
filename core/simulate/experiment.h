#pragma once

#include "core/base/progress.h"
#include "core/model/experiment.h"
#include "core/simulate/slide.h"

namespace spotcheck {

struct SimulationOptions {
    int spots = 9216; // On each slide; rounded up to whole blocks with empty positions.
    std::uint64_t seed = 1;
    int oneSampleGenes = 64; // Present in one sample only.
    int changedGenes = 48; // Changed two- to eight-fold. Together they are at most a twentieth of the genes.
    SlideStyle style;
};

enum class Spike : std::uint8_t { None, OneSample, Changed };
constexpr auto namesOf(Spike) {
    return std::array{"unchanged", "one-sample", "changed"};
}

struct PlantedGene {
    std::string id;
    std::string name;
    Spike spike = Spike::None;
    double treatedCounts = 0.0;
    double controlCounts = 0.0;
    double dyeBiasLog2 = 0.0; // Cy5 over Cy3, whatever the sample.
};

/// Gives each block the origin at which the style prints it.
void setOrigins(Layout& layout, const LayoutShape& shape, const SlideStyle& style);

/// A dye-swap pair of `treated` against `control`, with each gene printed twice.
struct SimulatedExperiment {
    LayoutShape shape;
    Layout layout;
    std::vector<PlantedGene> genes;
    std::array<Hybridisation, 2> hybridisations;
    std::array<SimulatedSlide, 2> slides;
};

[[nodiscard]] SimulatedExperiment simulateExperiment(const SimulationOptions& options,
                                                     const Progress& progress = {});

} // namespace spotcheck
