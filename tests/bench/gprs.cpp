#include "core/export/spots_export.h"
#include "tests/bench/timing.h"
#include "tests/support/slides.h"

namespace spotcheck::test {
namespace {

std::string gprName(int number) {
    return std::to_string(number) + ".gpr";
}

/// Lays planted spots out in blocks, and gives them the backgrounds and other statistics that a GPR has.
void writeDesign(const TempFolder& folder, int spots, const Design& design, const Channels& channels) {
    constexpr int side = 20;
    constexpr float pitchPx = 16;
    constexpr float backgroundCounts = 150;
    std::mt19937 random(freshSeed());
    std::normal_distribution<float> noise(0, 12);
    const Planting planting{.genes = spots, .changed = spots / 100, .seed = freshSeed()};
    for (int number = 0; PlantedSlide& slide : plantedSlides(design, planting)) {
        changeSpots(slide, [&](Spot& spot, std::size_t index) {
            const auto i = static_cast<int>(index);
            const int line = i / side;
            spot.probe.position = {line / side + 1, line % side + 1, i % side + 1};
            spot.xPx = pitchPx * static_cast<float>(i % side);
            spot.yPx = pitchPx * static_cast<float>(line);
            spot.diameterPx = 10;
            spot.pixelCount = 80;
            for (const Dye dye : dyes) {
                const float level =
                    std::round(spot.signal[dye].foreground / 8 + backgroundCounts + noise(random));
                spot.signal[dye] = {.foreground = level,
                                    .background = std::round(backgroundCounts + noise(random)),
                                    .saturatedShare = 0,
                                    .mean = level,
                                    .median = level,
                                    .sd = std::round(level / 7),
                                    .backgroundSd = 20};
            }
        });
        slide.table.channels = channels;
        folder.write(gprName(number++), exportSpots(slide.table, AxonFormat::Gpr));
    }
}

Design againstReference(int slides) {
    Design design;
    for (int slide = 0; slide < slides; ++slide)
        design.push_back({"ref", 2 * slide < slides ? "A" : "B"});
    return design;
}

} // namespace

Path writeGprs(const TempFolder& folder, int spots, int slides) {
    Design design;
    std::string targets = "FileName\tCy3\tCy5\n";
    for (int slide = 0; slide < slides; ++slide) {
        design.push_back(swapDesign(1, 1)[slide % 2]);
        targets += Message("{0}\t{1}\t{2}\n", gprName(slide), design.back().cy3, design.back().cy5).text();
    }
    writeDesign(folder, spots, design, Channels::bothDyes());
    return folder.write("targets.txt", targets);
}

Path writeCohort(const TempFolder& folder, int spots, int slides, int slidesPerPatient) {
    const Design design = againstReference(slides);
    writeDesign(folder, spots, design, Channels::bothDyes());
    const bool hasPatients = slidesPerPatient > 1;
    std::string targets = hasPatients ? "FileName\tCy3\tCy5\tPatient\n" : "FileName\tCy3\tCy5\n";
    for (int slide = 0; slide < slides; ++slide)
        targets += Message(hasPatients ? "{0}\tref\t{1}\tp{2}\n" : "{0}\tref\t{1}\n", gprName(slide),
                           design[slide].cy5, slide / slidesPerPatient)
                       .text();
    return folder.write("targets.txt", targets);
}

Path writeOneColourCohort(const TempFolder& folder, int spots, int arrays) {
    const Design design = againstReference(arrays);
    writeDesign(folder, spots, design, Channels({"cy5"}));
    std::string targets = "FileName\tGroup\n";
    for (int array = 0; array < arrays; ++array)
        targets += Message("{0}\t{1}\n", gprName(array), design[array].cy5).text();
    return folder.write("targets.txt", targets);
}

} // namespace spotcheck::test
