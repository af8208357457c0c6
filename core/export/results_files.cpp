#include "core/export/results_files.h"

#include "core/export/array_tables.h"
#include "core/export/gene_exports.h"
#include "core/export/summary.h"
#include "core/formats/text/output_files.h"

#include <ostream>

namespace spotcheck {
namespace {

/// The exports for other programs hold one channel each, and but for the matrix one contrast.
void writeForOtherPrograms(OutputFiles& output, const Path& folder, const std::string& channelSuffix,
                           const Analysis& analysis, const Settings& settings,
                           const std::set<Extra>& extras) {
    if (extras.contains(Extra::Geo))
        output.write(folder / ("geo-matrix" + channelSuffix + ".txt"), geoMatrixText(analysis));
    for (int number = 1; const Calls& calls : analysis.calls) {
        const std::string suffix =
            channelSuffix + (analysis.calls.size() > 1 ? "-" + std::to_string(number++) : "");
        const GeneTable& genes = calls.table;
        if (extras.contains(Extra::Cluster))
            output.write(folder / ("cluster" + suffix + ".txt"),
                         clusterText(analysis, genes, genes.list(settings.thresholds, settings.limits)));
        if (extras.contains(Extra::Rnk))
            output.write(folder / ("genes" + suffix + ".rnk"), rankedListText(genes));
        if (extras.contains(Extra::Sweep))
            output.write(
                folder / ("sweep" + suffix + ".tsv"),
                sweepText(sweepFilters(analysis.callInput(), calls, settings.thresholds, settings.known)));
    }
}

} // namespace

void writeResults(const Project& project, const Analyses& analyses, const Path& folder,
                  std::span<const Path> otherInputs, const std::set<Extra>& extras,
                  const std::map<std::string, std::string>& figures) {
    requireSuccess(analyses);
    std::vector<Path> inputs = project.inputs();
    inputs.insert(inputs.end(), otherInputs.begin(), otherInputs.end());
    OutputFiles output(inputs);
    const bool anyCalls =
        std::ranges::any_of(analyses, [](const Analysis& analysis) { return !analysis.calls.empty(); });

    for (const auto& [extension, wanted] : {std::pair{".tsv", true},
                                            {".csv", extras.contains(Extra::Csv)},
                                            {".xlsx", extras.contains(Extra::Excel)}})
        for (const auto& [name, which] :
             {std::pair{"genes", WhichGenes::All}, {"gene-list", WhichGenes::Listed}}) {
            const Path file = (folder / name).replace_extension(extension);
            if (anyCalls && wanted)
                output.write(file, genesText(analyses, project.settings, which, sheetFormatFor(file)));
        }
    for (const Analysis& analysis : analyses)
        if (!analysis.calls.empty())
            writeForOtherPrograms(output, folder,
                                  analyses.size() > 1 && !analysis.channel.empty() ? "-" + analysis.channel
                                                                                   : "",
                                  analysis, project.settings, extras);
    for (const auto& [name, write] : {std::pair{"spots.tsv", &writeAnalysedSpots},
                                      {"slides.tsv", &writeSlideVerdicts},
                                      {"matrix.tsv", &writeMatrix},
                                      {"replicates.tsv", &writeReplicates}})
        output.write(folder / name, [&, writeTable = write](std::ostream& stream) {
            TableWriter out(stream);
            writeTable(out, analyses);
            stream << out.take();
        });
    for (const auto& [name, bytes] : figures)
        output.write(folder / name, bytes);
    const std::vector<std::string> written = output.names();
    for (const std::string& earlier : outputsListedIn(folder / "summary.json"))
        if (std::error_code ignored;
            std::ranges::count(written, earlier) == 0 && is_regular_file(folder / earlier, ignored))
            output.remove(folder / earlier);
    output.write(folder / "summary.json", summaryText(project, analyses, otherInputs, written));
    output.commit();
}

} // namespace spotcheck
