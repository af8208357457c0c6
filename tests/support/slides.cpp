#include "tests/support/slides.h"

#include "core/grid/find_grid.h"
#include "core/measure/measure_spots.h"
#include "core/project/load_slides.h"
#include "tests/support/files.h"

namespace spotcheck::test {

SlideSource apoaiSource() {
    return {.dyeFiles = {shared("scans/apoai/c1_cy3.tif"), shared("scans/apoai/c1_cy5.tif")},
            .setup = {shared("scans/apoai/layout.gal"), LayoutShape{{4, 4}, {19, 21}}}};
}

Project sharedProject(const Path& targets, const Path& gal) {
    std::vector<Target> rows = readTargets(shared(targets));
    for (Target& row : rows)
        row.source.setup.gal = gal.empty() ? gal : shared(gal);
    return {loadSlides(rows)};
}

Project measuredProject(const SimulatedExperiment& experiment) {
    Project project;
    for (std::size_t i = 0; i < experiment.slides.size(); ++i) {
        const Scan& scan = experiment.slides[i].scan;
        ProjectSlide slide{.id = SlideId(i + 1),
                           .hybridisation = experiment.hybridisations[i],
                           .grid = findGrid(scan, experiment.layout)};
        slide.table = measureSpots(scan, *slide.grid, experiment.layout.probes);
        slide.observations = std::make_shared<std::vector<Observation>>(observe(slide.table));
        project.slides.push_back(std::move(slide));
    }
    return project;
}

Analysis analysed(const Project& project) {
    Analysis analysis = analyse(project, judge(project));
    if (analysis.failure)
        throw Error(*analysis.failure);
    return analysis;
}

ProjectSlide tableSlide(const PerDye<std::string>& samples, const std::vector<Reading>& readings) {
    std::vector<Spot> spots;
    for (const auto& [id, cy3, cy5] : readings) {
        spots.push_back({makeProbe({1, static_cast<int>(spots.size()) + 1, 1}, id, "")});
        spots.back().signal = {{static_cast<float>(cy3)}, {static_cast<float>(cy5)}};
    }
    return {.source = {.file = samples.cy3 + "-" + samples.cy5 + ".tsv"},
            .hybridisation = {samples},
            .table = {std::make_shared<std::vector<Spot>>(spots), std::vector<Verdict>(spots.size())}};
}

} // namespace spotcheck::test
