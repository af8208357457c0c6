#include "core/simulate/simulation_files.h"

#include "core/formats/images/image_file.h"
#include "core/formats/images/scan_reader.h"
#include "core/formats/images/tiff.h"
#include "core/formats/layouts/gal.h"
#include "core/formats/sheets/sheet_writer.h"
#include "core/formats/text/output_files.h"
#include "core/formats/text/table_writer.h"

#include <fmt/format.h>

namespace spotcheck {
namespace {

/// What a simulation of either kind is written from.
struct Contents {
    const Layout& layout;
    std::span<const SimulatedSlide> slides;
    std::vector<std::vector<Hybridisation>> arrays; // By slide.
    std::string geneTruth;
};

std::string scanName(std::size_t slide, std::size_t scan, const std::string& channel) {
    return fmt::format("slide{}{}{}.tif", slide + 1, scan > 0 ? fmt::format("_gain{}", scan + 1) : "",
                       isUnnamedChannel(channel) ? "" : "_" + channel);
}

/// The names are ones that a lab might well have used for its own files.
void requireNoRealFiles(const Path& folder, const SimulationFiles& files,
                        std::span<const SimulatedSlide> slides) {
    std::vector<Path> scans;
    for (std::size_t slide = 0; slide < slides.size(); ++slide)
        for (const std::string& channel : slides[slide].scan.channels.names())
            for (std::size_t number = 0; number <= slides[slide].rescans.size(); ++number)
                if (const Path scan = folder / scanName(slide, number, channel);
                    std::filesystem::exists(scan))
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

std::string geneTruthText(const SimulatedSera& sera) {
    const Channels& channels = sera.slides.front().scan.channels;
    TableWriter out;
    out.words({"id", "name", "channel", "patient", "healthy", "call"}).endRow();
    for (const Channel channel : channels)
        for (const auto& [id, name, patient, healthy] : sera.antigens) {
            out.text(id).text(name).word(channels.name(channel));
            out.number(static_cast<float>(patient[channel])).number(static_cast<float>(healthy[channel]));
            out.word(patient[channel] > healthy[channel] ? "up" : "none").endRow();
        }
    return out.take();
}

std::string spotTruthText(const Contents& contents) {
    const Channels& channels = contents.slides.front().scan.channels;
    TableWriter out;
    out.words({"slide", "block", "row", "column", "id", "x", "y", "diameter"});
    for (const std::string& name : channels.names())
        out.word(name);
    out.word("damage").endRow();
    for (std::size_t slide = 0; slide < contents.slides.size(); ++slide)
        out.rows(contents.layout.probes.size(), [&](TableWriter& row, std::size_t index) {
            const Probe& probe = contents.layout.probes[index];
            const PlantedSpot& spot = contents.slides[slide].spots[index];
            row.integer(static_cast<long long>(slide) + 1)
                .integer(probe.position.block)
                .integer(probe.position.row);
            row.integer(probe.position.column).text(probe.id);
            for (const double value : {spot.centre.x, spot.centre.y, 2 * spot.radiusPx})
                row.number(static_cast<float>(value));
            for (const Channel channel : channels)
                row.number(static_cast<float>(spot.counts[channel]));
            row.name(spot.damage);
        });
    return out.take();
}

SlideSource writeScan(OutputFiles& output, const Path& folder, const Scan& scan, std::size_t slide,
                      std::size_t number) {
    SlideSource source;
    for (const Channel channel : scan.channels) {
        const std::string& name = scan.channels.name(channel);
        const Path file = folder / scanName(slide, number, name);
        const Path staged = output.stage(file);
        const TiffTags tags{isUnnamedChannel(name) ? "" : channelTitle(name), std::string(simulatorName),
                            usualPixelSizeUm};
        blaming(file, [&] { writeTiff(staged, scan.images[channel].image, tags); });
        (isUnnamedChannel(name) ? source.file : source.channelFiles[name]) = file;
    }
    return source;
}

SimulationFiles write(const Contents& contents, const Path& folder) {
    SimulationFiles files{folder / "targets.txt", folder / "layout.gal"};
    requireNoRealFiles(folder, files, contents.slides);
    OutputFiles output;
    std::vector<Target> targets;
    for (std::size_t slide = 0; slide < contents.slides.size(); ++slide) {
        const SimulatedSlide& own = contents.slides[slide];
        for (std::size_t number = 0; number <= own.rescans.size(); ++number) {
            const SlideSource source =
                writeScan(output, folder, number == 0 ? own.scan : own.rescans[number - 1], slide, number);
            for (const Hybridisation& array : contents.arrays[slide])
                targets.push_back({source, array, own.rescans.empty() ? "" : std::to_string(slide + 1)});
        }
    }
    output.write(files.targets, sheetText(targets, folder));
    output.write(files.gal, galText(contents.layout, {}));
    output.write(folder / "truth-genes.tsv", contents.geneTruth);
    output.write(folder / "truth-spots.tsv", spotTruthText(contents));
    output.commit();
    return files;
}

} // namespace

SimulationFiles writeSimulation(const SimulatedExperiment& experiment, const Path& folder) {
    const auto& [first, second] = experiment.hybridisations;
    return write({experiment.layout, experiment.slides, {{first}, {second}}, geneTruthText(experiment)},
                 folder);
}

SimulationFiles writeSimulation(const SimulatedSera& sera, const Path& folder) {
    return write({sera.layout, sera.slides, sera.arrays, geneTruthText(sera)}, folder);
}

} // namespace spotcheck
