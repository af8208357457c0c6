#include "tests/support/slides.h"

#include "core/base/random.h"
#include "core/grid/find_grid.h"
#include "core/measure/measure_spots.h"
#include "core/pipeline/load_slides.h"
#include "tests/support/files.h"

namespace spotcheck::test {

SlideSource apoaiSource() {
    return {.channelFiles = dyeFiles(shared("scans/apoai/c1_cy3.tif"), shared("scans/apoai/c1_cy5.tif")),
            .setup = {shared("scans/apoai/layout.gal"), LayoutShape{{4, 4}, {19, 21}}}};
}

Project sharedProject(const Path& targets, const Path& gal) {
    std::vector<Target> rows = readTargets(shared(targets));
    for (Target& row : rows)
        row.source.setup.gal = gal.empty() ? gal : shared(gal);
    return loadSlides(rows);
}

Project measuredProject(const SimulatedExperiment& experiment) {
    Project project;
    for (std::size_t i = 0; i < experiment.slides.size(); ++i) {
        const Scan& scan = experiment.slides[i].scan;
        Slide slide{.id = SlideId(i + 1),

                    .grid = findGrid(scan, experiment.layout)};
        slide.table = measureSpots(scan, *slide.grid, experiment.layout.probes);
        project.sheet.arrays.push_back({slide.id, experiment.hybridisations[i]});
        project.slides.push_back(std::move(slide));
    }
    return project;
}

Project measuredProject(const Scan& scan, const Layout& layout) {
    Slide slide{.id = SlideId(1), .grid = findGrid(scan, layout)};
    slide.table = measureSpots(scan, *slide.grid, layout.probes);
    return {{slide}, {{{slide.id, {{"first", "second"}}}}}};
}

Project PlantedProject::whole() const {
    Project project{.settings = settings};
    for (const PlantedSlide& slide : slides) {
        const auto id = SlideId(project.slides.size() + 1);
        project.slides.emplace_back(slide).id = id;
        project.sheet.arrays.push_back({id, slide.hybridisation});
    }
    return project;
}

Analysis analysed(const PlantedProject& project) {
    return analysed(project.whole());
}

Analysis analysed(const Project& project) {
    Analysis analysis = analyse(project, judge(project)).front();
    if (analysis.failure)
        throw Error(*analysis.failure);
    return analysis;
}

PlantedSlide tableSlide(const PerDye<std::string>& samples, const std::vector<Reading>& readings) {
    std::vector<Spot> spots;
    for (const auto& [id, cy3, cy5] : readings) {
        spots.push_back({makeProbe({1, static_cast<int>(spots.size()) + 1, 1}, id, "")});
        spots.back().signal = {{static_cast<float>(cy3)}, {static_cast<float>(cy5)}};
    }
    return {{.source = {.file = samples.cy3 + "-" + samples.cy5 + ".tsv"},
             .table = {std::make_shared<std::vector<Spot>>(spots), std::vector<Verdict>(spots.size())}},
            {samples}};
}

void changeSpots(Slide& slide, const std::function<void(Spot&, std::size_t)>& change) {
    std::vector<Spot> spots = *slide.table.spots;
    for (std::size_t index = 0; index < spots.size(); ++index)
        change(spots[index], index);
    slide.table.spots = std::make_shared<std::vector<Spot>>(std::move(spots));
}

Design swapDesign(int forward, int swapped) {
    Design design(forward, {"A", "B"});
    design.resize(forward + swapped, {"B", "A"});
    return design;
}

std::vector<PlantedSlide> plantedSlides(const Design& design, const Planting& planting) {
    std::vector<PlantedSlide> slides;
    for (const PerDye<std::string>& samples : design) {
        Random genes(planting.seed), noise(planting.seed + 1, slides.size());
        std::vector<Reading> readings;
        for (int gene = 0; gene < planting.genes; ++gene) {
            const double level = std::exp2(genes.uniform(8, 13)), bias = genes.normal(planting.dyeBiasSd);
            const auto change = [&](Dye dye) {
                return gene < planting.changed && samples[dye] == "B" ? planting.log2Change : 0;
            };
            const double m = change(Dye::Cy5) - change(Dye::Cy3) + bias + noise.normal(planting.noiseSd);
            readings.push_back(
                {"g" + std::to_string(gene), level * std::exp2(-m / 2), level * std::exp2(m / 2)});
        }
        slides.push_back(tableSlide(samples, readings));
    }
    return slides;
}

} // namespace spotcheck::test
