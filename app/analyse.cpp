#include "app/analysis_options.h"
#include "app/console.h"
#include "core/export/results_files.h"
#include "core/formats/annotation/known_genes.h"

namespace spotcheck {
namespace {

class Analyse final : public Command {
public:
    void declare(Options& options) override {

        options.file("targets", m_targets, "One row for each slide: its files, and the sample in each dye",
                     Need::Required);
        m_options.declare(options);
        options.choices("--export", m_extras, "Further files to write, with commas between them");
        options.file("--known", m_known,
                     "For --export sweep: known positives and negatives, under ID and Truth");
        options.file("-o,--output", m_output, "The folder for the results", Need::Required);
    }

    void run() override {
        if (m_output == "-")
            throw UsageError("analyse writes several files, so -o needs a folder");
        if (!m_known.empty())
            m_options.settings.known = readKnownGenes(m_known);
        const Progress progress = consoleProgress();
        const Project project = m_options.projectOf(m_targets, progress.part(0, 0.9));
        const Analysis analysis = analyse(project, judge(project), progress.part(0.9, 1));
        sayNotes(analysis.notes);
        if (analysis.failure)
            blaming(m_targets, [&] { throw Error(*analysis.failure); });

        std::vector<Path> otherInputs{m_targets, m_options.model, m_options.spotTypes, m_known};
        std::erase(otherInputs, Path());
        writeResults(project, analysis, m_output, otherInputs, m_extras);
        const GeneTable& genes = analysis.calls->table;
        say(Message("{0} of {1} genes called by {2}, as log2({3}): {4}",
                    genes.list(project.settings.thresholds).size(), genes.genes.size(), nameOf(genes.filter),
                    genes.contrast.text(), (m_output / "gene-list.tsv").string()));
    }

private:
    Path m_targets;
    AnalysisOptions m_options;
    Path m_known;
    std::set<Extra> m_extras;
    Path m_output;
};

} // namespace

std::unique_ptr<Command> analyseCommand() {
    return std::make_unique<Analyse>();
}

} // namespace spotcheck
