#include "app/analysis_options.h"
#include "app/console.h"
#include "app/figure_options.h"
#include "core/export/results_files.h"
#include "core/formats/annotation/known_genes.h"

namespace spotcheck {
namespace {

class Analyse final : public Command {
public:
    void declare(Options& options) override {

        options.files("targets", m_inputs,
                      "The sample sheet, with a row for each array; or a folder or archive that has one; or "
                      "what GEO or ArrayExpress gives");
        m_options.declare(options);
        options.choices("--export", m_extras, "Further files to write, with commas between them");
        options.file("--known", m_known,
                     "For --export sweep: known positives and negatives, under ID and Truth");
        m_figures.declare(options);
        options.file("-o,--output", m_output, "The folder for the results", Need::Required);
    }

    void run() override {
        constexpr double loadedShare = 0.9; // Of the progress.
        if (m_inputs.empty())
            throw UsageError("targets is required");
        if (m_output == "-")
            throw UsageError("analyse writes several files, so -o needs a folder");
        const bool wantsFigures = m_extras.contains(Extra::Figures);
        if (!wantsFigures && m_figures != FigureOptions())
            throw UsageError("the --figure options need --export figures");
        if (!m_known.empty())
            m_options.settings.known = readKnownGenes(m_known);
        const Progress progress = consoleProgress();
        const Snapshot results(m_options.projectOf(m_inputs, progress.part(0, loadedShare)), std::nullopt,
                               progress.part(loadedShare, 1));
        const Project& project = results.project();
        const Analyses& analyses = results.analyses();
        sayNotes(notesOf(analyses));
        sayNotes(m_options.notesOnIdleOptions(analyses));
        blaming(m_inputs.front(), [&] { requireSuccess(analyses); });

        std::vector<Path> otherInputs = m_inputs;
        otherInputs.insert(otherInputs.end(), {project.sheet.arrays.front().origin.file, m_options.model,
                                               m_options.spotTypes, m_known});
        std::erase_if(otherInputs, [](const Path& file) { return file.empty() || is_directory(file); });
        otherInputs.erase(std::ranges::unique(otherInputs).begin(), otherInputs.end());
        writeResults(project, analyses, m_output, otherInputs, m_extras,
                     wantsFigures ? m_figures.draw(results) : std::map<std::string, std::string>());
        for (const Analysis& analysis : analyses)
            for (const Message& outcome : outcomesOf(analysis, project.settings.thresholds))
                say(analyses.size() > 1 ? Message("{0}: {1}", channelTitle(analysis.channel), outcome)
                                        : outcome);
    }

private:
    [[nodiscard]] Notes outcomesOf(const Analysis& analysis, const Thresholds& thresholds) const {
        const std::size_t probes = analysis.matrix->genes.size(), arrays = analysis.experiment.size();
        if (analysis.calls.empty())
            return {Message("No genes were called. The values of {0} probes on {1} arrays: {2}", probes,
                            arrays, (m_output / "matrix.tsv").string())};
        const std::string list = (m_output / "gene-list.tsv").string();
        Notes outcomes;
        for (const Calls& calls : analysis.calls) {
            const GeneTable& genes = calls.table;
            const std::size_t called = genes.list(thresholds).size();
            if (genes.isByArray())
                outcomes.emplace_back("{0} positives among {1} probes on each of {2} arrays: {3}", called,
                                      probes, arrays, list);
            else
                outcomes.emplace_back(genes.contrast.kind == Contrast::Kind::Ratio
                                          ? "{0} of {1} genes called by {2}, as log2({3}): {4}"
                                          : "{0} of {1} genes called by {2}, for the contrast {3}: {4}",
                                      called, probes, nameOf(genes.filter), genes.contrast.text(), list);
        }
        return outcomes;
    }

    std::vector<Path> m_inputs;
    AnalysisOptions m_options;
    FigureOptions m_figures;
    Path m_known;
    std::set<Extra> m_extras;
    Path m_output;
};

} // namespace

std::unique_ptr<Command> analyseCommand() {
    return std::make_unique<Analyse>();
}

} // namespace spotcheck
