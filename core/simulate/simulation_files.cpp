#include "core/simulate/simulation_files.h"

#include "core/formats/images/image_file.h"
#include "core/formats/images/scan_reader.h"
#include "core/formats/images/tiff.h"
#include "core/formats/layouts/gal.h"
#include "core/formats/text/output_files.h"
#include "core/formats/text/table_writer.h"

#include <fmt/format.h>

namespace spotcheck {
namespace {

std::string scanName(std::size_t slide, std::size_t scan, Dye dye) {
    return fmt::format("slide{}_{}{}.tif", slide + 1, scan > 0 ? fmt::format("gain{}_", scan + 1) : "",
                       nameOf(dye));
}

/// The names are ones that a lab might well have used for its own files.
void requireNoRealFiles(const Path& folder, const SimulationFiles& files, std::size_t rescans) {
    std::vector<Path> scans;
    for (const std::size_t slide : {0U, 1U})
        for (const Dye dye : dyes)
            for (std::size_t number = 0; number <= rescans; ++number)
                if (const Path scan = folder / scanName(slide, number, dye); std::filesystem::exists(scan))
                    scans.push_back(scan);
    const auto refusal =
        Message("is not from the simulator, and will not be replaced; choose another folder");
    for (const Path& scan : scans)
        if (ImageFile::open(scan)->planes().front().software != simulatorName)
            throw Error(scan, refusal);
    for (const Path& file : {files.targets, files.gal})
        if (scans.empty() && std::filesystem::exists(file))
            throw Error(file, refusal);
}

std::string geneTruthText(const SimulatedExperiment& experiment) {
    TableWriter out;
    out.words({"id", "name", "kind", "treated", "control", "call"}).endRow();
    for (const PlantedGene& gene : experiment.genes) {
        out.text(gene.id).text(gene.name).name(gene.spike);
        out.number(static_cast<float>(gene.treatedCounts)).number(static_cast<float>(gene.controlCounts));
        out.word(gene.spike == Spike::None                 ? "none"
                 : gene.treatedCounts > gene.controlCounts ? "up"
                                                           : "down")
            .endRow();
    }
    return out.take();
}

std::string spotTruthText(const SimulatedExperiment& experiment) {
    TableWriter out;
    out.words({"slide", "block", "row", "column", "id", "x", "y", "diameter", "cy3", "cy5", "damage"})
        .endRow();
    for (std::size_t slide = 0; slide < experiment.slides.size(); ++slide)
        out.rows(experiment.layout.probes.size(), [&](TableWriter& row, std::size_t index) {
            const Probe& probe = experiment.layout.probes[index];
            const PlantedSpot& spot = experiment.slides[slide].spots[index];
            row.integer(static_cast<long long>(slide) + 1)
                .integer(probe.position.block)
                .integer(probe.position.row);
            row.integer(probe.position.column).text(probe.id);
            for (const double value : {spot.centre.x, spot.centre.y, 2 * spot.radiusPx, spot.counts[Dye::Cy3],
                                       spot.counts[Dye::Cy5]})
                row.number(static_cast<float>(value));
            row.name(spot.damage);
        });
    return out.take();
}

} // namespace

SimulationFiles writeSimulation(const SimulatedExperiment& experiment, const Path& folder) {
    SimulationFiles files{folder / "targets.txt", folder / "layout.gal"};
    const std::size_t rescans = experiment.slides[0].rescans.size();
    requireNoRealFiles(folder, files, rescans);
    OutputFiles output;
    TableWriter targets;
    targets.words({"FileNameCy3", "FileNameCy5", "Cy3", "Cy5"});
    (rescans > 0 ? targets.word("ScanSet") : targets).endRow();
    for (std::size_t slide = 0; slide < experiment.slides.size(); ++slide)
        for (std::size_t number = 0; number <= rescans; ++number) {
            const Scan& scan =
                number == 0 ? experiment.slides[slide].scan : experiment.slides[slide].rescans[number - 1];
            for (const Dye dye : dyes) {
                const Path file = folder / scanName(slide, number, dye);
                const Path staged = output.stage(file);
                blaming(file, [&] {
                    writeTiff(staged, scan.images[dye].image, {titleOf(dye), std::string(simulatorName)});
                });
                targets.text(file.filename().string());
            }
            const PerDye<std::string>& samples = experiment.hybridisations[slide].samples;
            targets.text(samples.cy3).text(samples.cy5);
            (rescans > 0 ? targets.integer(static_cast<long long>(slide) + 1) : targets).endRow();
        }
    output.write(files.targets, targets.take());
    output.write(files.gal, galText(experiment.layout, {}));
    output.write(folder / "truth-genes.tsv", geneTruthText(experiment));
    output.write(folder / "truth-spots.tsv", spotTruthText(experiment));
    output.commit();
    return files;
}

} // namespace spotcheck
