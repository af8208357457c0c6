#include "app/command.h"
#include "app/console.h"
#include "core/project/load_slides.h"
#include "core/project/results_files.h"

namespace spotcheck {
namespace {

class Analyse final : public Command {
public:
    void declare(Options& options) override {
        auto& [normalise, call, thresholds, training, labels] = m_settings;
        options.file("targets", m_targets, "One row for each slide: its files, and the sample in each dye",
                     Need::Required);
        options.scanSetup(m_setup);
        options.file("--model", m_model, "A quality model for the scans, in place of the shipped one");
        options.text("--contrast", call.contrast, "The samples to compare, as A/B");
        options.choice("--filter", call.filter,
                       "How genes are called (default: the one that suits the design)");
        options.number("-n", thresholds.n, 0, 100, "For fs-mean and fs: the margin, in SDs of the noise");
        options.number("--fdr", thresholds.fdr, 0, 1, "For moderated-t: the false discovery rate");
        options.number("--fold", thresholds.foldChange, 1, 1e6, "For fold: the least change");
        options.choice("--background", normalise.background, "Background correction");
        options.choice("--normalise,--normalize", normalise.within, "Normalisation within slides");
        options.choice("--between", normalise.between, "Normalisation between slides");
        options.choice("--group-by", call.groupBy, "What makes spots replicates of one gene");
        options.file("-o,--output", m_output, "The folder for the results", Need::Required);
    }

    void run() override {
        if (m_output == "-")
            throw UsageError("analyse writes several files, so -o needs a folder");
        std::vector<Target> targets = readTargets(m_targets);
        for (Target& target : targets)
            target.source.setup = m_setup;
        const Progress progress = consoleProgress();
        Project project{.settings = m_settings,
                        .model = m_model.empty() ? defaultModel() : readModel(m_model)};
        project.slides = loadSlides(targets, progress.part(0, 0.9));
        const Analysis analysis = analyse(project, judge(project), progress.part(0.9, 1));
        sayNotes(analysis.notes);
        if (analysis.failure)
            blaming(m_targets, [&] { throw Error(*analysis.failure); });

        std::vector<Path> otherInputs{m_targets, m_model};
        std::erase(otherInputs, Path());
        writeResults(project, analysis, m_output, otherInputs);
        const GeneTable& genes = analysis.calls->table;
        say(Message("{0} of {1} genes called by {2}, as log2({3}): {4}",
                    genes.list(m_settings.thresholds).size(), genes.genes.size(), nameOf(genes.filter),
                    genes.contrast.text(), (m_output / "gene-list.tsv").string()));
    }

private:
    Path m_targets;
    ScanSetup m_setup;
    Path m_model;
    Settings m_settings;
    Path m_output;
};

} // namespace

std::unique_ptr<Command> analyseCommand() {
    return std::make_unique<Analyse>();
}

} // namespace spotcheck
