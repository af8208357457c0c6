#include "core/export/spots_export.h"
#include "tests/bench/timing.h"
#include "tests/support/slides.h"

namespace spotcheck::test {

Path writeGprs(const TempFolder& folder, int spots, int slides) {
    constexpr int side = 20;
    Design design;
    for (int slide = 0; slide < slides; ++slide)
        design.push_back(swapDesign(1, 1)[slide % 2]);
    std::mt19937 random(freshSeed());
    std::normal_distribution<float> noise(0, 12);
    std::string targets = "FileName\tCy3\tCy5\n";
    for (int number = 0; PlantedSlide& slide : plantedSlides(
                             design, {.genes = spots, .changed = spots / 100, .seed = freshSeed()})) {
        std::vector<Spot> own = *slide.table.spots;
        for (int i = 0; Spot& spot : own) {
            spot.probe.position = {i / (side * side) + 1, i / side % side + 1, i % side + 1};
            spot.xPx = static_cast<float>(i % side * 16);
            spot.yPx = static_cast<float>(i++) * 16 / side;
            spot.diameterPx = 10;
            spot.pixelCount = 80;
            for (const Dye dye : dyes) {
                const float level = std::round(spot.signal[dye].foreground / 8 + 150 + noise(random));
                spot.signal[dye] = {level, std::round(150 + noise(random)), 0, level,
                                    level, std::round(level / 7),           20};
            }
        }
        slide.table.spots = std::make_shared<std::vector<Spot>>(std::move(own));
        const std::string name = std::to_string(number++) + ".gpr";
        folder.write(name, exportSpots(slide.table, AxonFormat::Gpr));
        targets +=
            name + '\t' + slide.hybridisation.samples.cy3 + '\t' + slide.hybridisation.samples.cy5 + '\n';
    }
    return folder.write("targets.txt", targets);
}

} // namespace spotcheck::test
