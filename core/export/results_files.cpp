#include "core/export/results_files.h"

#include "core/base/build_info.h"
#include "core/export/gene_exports.h"
#include "core/formats/tables/gene_writer.h"
#include "core/formats/tables/spot_writer.h"
#include "core/formats/text/input_file.h"
#include "core/formats/text/output_files.h"
#include "core/model/join_layout.h"
#include "core/storage/settings_json.h"

#include <nlohmann/json.hpp>

namespace spotcheck {
namespace {

using Json = nlohmann::ordered_json;

Json describeInputs(const Project& project, std::span<const Path> otherInputs) {
    Json inputs = Json::array();
    const auto add = [&](const Path& file, const std::string& hash) {
        const Json entry{{"file", std::filesystem::absolute(file).lexically_normal().string()},
                         {"sha256", hash}};
        if (std::find(inputs.begin(), inputs.end(), entry) == inputs.end())
            inputs.push_back(entry);
    };
    for (const Path& file : otherInputs)
        add(file, sha256Of(file));
    for (const ProjectSlide& slide : project.slides)
        for (std::size_t i = 0; slide.isAnalysed() && i < slide.hashes.size(); ++i)
            add(slide.source.files()[i], slide.hashes[i]);
    return inputs;
}

Json describeSlides(const Project& project, const Analysis& analysis) {
    const GeneTable& genes = analysis.calls->table;
    Json slides = Json::array();
    for (std::size_t i = 0; const ProjectSlide& slide : project.slides) {
        if (!slide.isAnalysed())
            continue;
        const SpotTable& table = analysis.experiment[i++].table;
        Json& entry = slides.emplace_back(Json{{"file", slide.source.mainFile().filename().string()},
                                               {"cy3", slide.hybridisation.samples.cy3},
                                               {"cy5", slide.hybridisation.samples.cy5},
                                               {"replicate", slide.hybridisation.replicate},
                                               {"scans", slide.source.rescans.size() + 1},
                                               {"blocks", slide.hybridisation.blocks.text()},
                                               {"simulated", slide.provenance == Provenance::Simulator},
                                               {"labels", table.labels.size()}});
        if (slide.isMeasuredHere() || !slide.source.setup.spotTypes.empty())
            entry["setup"] = toJson(slide.source.setup);
        if (genes.filter == Filter::Mash || project.settings.call.cutoffForFs)
            entry["cutoff-rank"] = analysis.calls->rankSpaces[i - 1].cutoffRank;
        for (const Status status : {Status::Good, Status::Faint, Status::Bad, Status::Absent})
            entry[std::string(nameOf(status))] = table.count(status);
    }
    return slides;
}

std::string summaryText(const Project& project, const Analysis& analysis, std::span<const Path> otherInputs) {
    const GeneTable& genes = analysis.calls->table;
    Settings used = project.settings;
    used.call.contrast = genes.contrast.text();
    used.call.filter = genes.filter;
    Json counts{{"genes", genes.genes.size()}};
    for (const Call call : {Call::Up, Call::Down, Call::None, Call::Insufficient})
        counts[std::string(nameOf(call))] = genes.count(call, used.thresholds);
    Json notes = Json::array();
    for (const Message& note : analysis.notes)
        notes.push_back(note.text());
    Json summary{{"program", "spotcheck"},
                 {"version", programVersion()},
                 {"inputs", describeInputs(project, otherInputs)},
                 {"settings", toJson(used)},
                 {"slides", describeSlides(project, analysis)},
                 {"counts", counts},
                 {"notes", notes}};
    if (const auto& sampler = genes.convergence)
        summary["sampler"] = {{"converged", sampler->reached},
                              {"worst-r-hat", sampler->worstRHat},
                              {"fewest-effective-samples", sampler->fewestEffectiveSamples}};
    return summary.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

/// Gives a slide that lacks some of the others' positions an absent row for each.
void writeSpots(std::ostream& stream, const Analysis& analysis) {
    Experiment experiment = analysis.experiment;
    std::vector<SlideRatios> ratios = analysis.ratios;
    const CommonLayout common = matchSlides(experiment);
    const bool byPosition = std::ranges::all_of(experiment, [](const Slide& slide) {
        return slide.table.addressing == Addressing::ByPosition && slide.hybridisation.blocks.wholeSlide();
    });
    for (std::size_t slide = 0; byPosition && slide < experiment.size(); ++slide) {
        if (experiment[slide].table.size() == common.probes.size())
            continue;
        experiment[slide].table = joinLayout(experiment[slide].table, common.probes);
        ratios[slide].assign(common.probes.size(), {});
        for (std::size_t spot = 0; spot < analysis.ratios[slide].size(); ++spot)
            ratios[slide][common.probeOf[slide][spot]] = analysis.ratios[slide][spot];
    }
    TableWriter out(stream);
    writeExperimentSpots(out, experiment, ratios);
}

} // namespace

void writeResults(const Project& project, const Analysis& analysis, const Path& folder,
                  std::span<const Path> otherInputs, const std::set<Extra>& extras) {
    std::vector<Path> inputs = project.inputs();
    inputs.insert(inputs.end(), otherInputs.begin(), otherInputs.end());
    const GeneTable& genes = analysis.calls->table;
    const auto& names = resultFileNames;
    OutputFiles output(inputs);
    const Settings& settings = project.settings;
    const std::vector<std::size_t> listed = genes.list(settings.thresholds, settings.limits);
    const auto writeGenes = [&](const char* extension) {
        for (const auto& [name, rows] : {std::pair{names[0], genes.all()}, std::pair{names[1], listed}}) {
            const Path file = (folder / name).replace_extension(extension);
            output.write(file, geneTableText(genes, settings.thresholds, rows, sheetFormatFor(file)));
        }
    };
    writeGenes(".tsv");
    for (const Extra extra : extras)
        switch (extra) {
        case Extra::Csv:
            writeGenes(".csv");
            break;
        case Extra::Excel:
            writeGenes(".xlsx");
            break;
        case Extra::Cluster:
            output.write(folder / "cluster.txt", clusterText(analysis, listed));
            break;
        case Extra::Rnk:
            output.write(folder / "genes.rnk", rankedListText(genes));
            break;
        case Extra::Geo:
            output.write(folder / "geo-matrix.txt", geoMatrixText(analysis));
            break;
        case Extra::Sweep:
            output.write(folder / "sweep.tsv",
                         sweepText(sweepFilters(analysis.experiment, analysis.ratios, *analysis.calls,
                                                settings.thresholds, settings.known)));
        }
    output.write(folder / names[2], [&](std::ostream& stream) { writeSpots(stream, analysis); });
    output.write(folder / names[3], summaryText(project, analysis, otherInputs));
    output.commit();
}

} // namespace spotcheck
