#pragma once

#include "core/formats/sheets/targets.h"
#include "core/pipeline/pipeline.h"
#include "core/simulate/experiment.h"

namespace spotcheck::test {

/// The real ApoAI scan with its GAL and layout.
[[nodiscard]] SlideSource apoaiSource();

/// The slides of a targets file under ../shared/data.
[[nodiscard]] Project sharedProject(const Path& targets, const Path& gal = {});

/// Grids and measures simulated slides without writing them to disk.
[[nodiscard]] Project measuredProject(const SimulatedExperiment& experiment);

/// The same for one scan, as a ratio of its dyes.
[[nodiscard]] Project measuredProject(const Scan& scan, const Layout& layout);

struct PlantedSlide : Slide {
    Hybridisation hybridisation;
};

/// Slides of one array each.
struct PlantedProject {
    std::vector<PlantedSlide> slides;
    Settings settings;

    [[nodiscard]] Project whole() const;
};

/// Judges and analyses, and throws if that gives no calls.
[[nodiscard]] Analysis analysed(const Project& project);
[[nodiscard]] Analysis analysed(const PlantedProject& project);

/// A slide known from a table: one block, with a spot for each entry and no background.
struct Reading {
    std::string id;
    double cy3, cy5;
};
[[nodiscard]] PlantedSlide tableSlide(const PerDye<std::string>& samples,
                                      const std::vector<Reading>& readings);

/// Calls change(spot, index) on each of the slide's spots.
void changeSpots(Slide& slide, const std::function<void(Spot&, std::size_t)>& change);

/// The samples in Cy3 and Cy5 of each slide.
using Design = std::vector<PerDye<std::string>>;
/// A against B, and then B against A.
[[nodiscard]] Design swapDesign(int forward, int swapped);

struct Planting {
    int genes = 500;
    int changed = 10; // The first ones, which are stronger in the sample B.
    double log2Change = 2.0;
    double dyeBiasSd = 0.25; // Each gene's own, the same on every slide.
    double noiseSd = 0.1;
    std::uint64_t seed = 1;
};
[[nodiscard]] std::vector<PlantedSlide> plantedSlides(const Design& design, const Planting& planting = {});

} // namespace spotcheck::test
