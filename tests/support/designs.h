#pragma once

#include "tests/support/files.h"
#include "tests/support/slides.h"

#include <set>

namespace spotcheck::test {

/// Experiments that defeat a plain analysis, each in its own way.
enum class DesignKind {
    BlankProbes,
    DyeBias,
    NoisySlide,
    Batch,
    Paired,
    TechnicalReplicates,
    ReusedSamples,
    IdleColumns
};
constexpr auto namesOf(DesignKind) {
    return std::array{"blank-probes",         "dye-bias",       "noisy-slide", "batch", "paired",
                      "technical-replicates", "reused-samples", "idle-columns"};
}

/// Slides of `treated` and `control`, with the IDs of the genes that differ.
struct KnownExperiment {
    PlantedProject project;
    std::set<std::string> changed;
    std::set<std::string> unknown; // These count neither way.

    /// Writes its tables, and gives its targets file.
    [[nodiscard]] Path write(const TempFolder& folder) const;
};

struct DesignPlanting {
    int genes = 6400;
    double changedShare = 0.05; // By 0.8 to 2 in log2, either way.
    std::uint64_t seed = 1;
};

/// Each gene has a level and a noise of its own, and each reading the noise of its background too.
[[nodiscard]] KnownExperiment plantedDesign(DesignKind kind, const DesignPlanting& planting);

/// Real slides that should not differ, drawn at random into two groups, with 200 spots made two-fold
/// different.
[[nodiscard]] KnownExperiment splitAndPlanted(std::vector<PlantedSlide> alike, int slidesPerGroup,
                                              std::uint64_t seed);

/// The slides of a sheet under ../shared/data, or those with `cy5` in that dye, with an ID for each spot.
[[nodiscard]] std::vector<PlantedSlide> sharedSlides(const Path& targets, std::string_view cy5 = "");

struct Tally {
    double trueCalls = 0, falseCalls = 0;

    Tally& operator+=(const Tally& other) {
        return *this = {trueCalls + other.trueCalls, falseCalls + other.falseCalls};
    }
    [[nodiscard]] double falseShare() const { return falseCalls / std::max(1.0, trueCalls + falseCalls); }
};

/// By the project's settings.
[[nodiscard]] Tally tallyOf(const KnownExperiment& experiment);

[[nodiscard]] bool hasLimma();
/// By limma's best recipe, told of the column that crosses the groups if there is one.
[[nodiscard]] Tally limmaTallyOf(const KnownExperiment& experiment, const std::string& crossing = "");
[[nodiscard]] std::string crossingColumnOf(DesignKind kind);

} // namespace spotcheck::test
