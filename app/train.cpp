#include "app/console.h"
#include "app/training.h"
#include "core/pipeline/load_slides.h"
#include "core/pipeline/replicate_examples.h"
#include "core/quality/evaluate.h"
#include "core/quality/model_file.h"
#include "core/simulate/shipped_model.h"

namespace spotcheck {
namespace {

class Train final : public Command {
public:
    void declare(Options& options) override {
        m_training.declare(options);
        options.choice("--classifier", m_training.options.kind,
                       "The kind of model (default: that of the starting model)");
        options.file(
            "--shipped", m_scanFolder,
            "Make the shipped model afresh, from simulated slides and labels on the scans in this folder");
        options.flag(
            "--replicates", m_fromReplicates,
            "Also learn from the spots that stray from their replicates in each table; no label is needed");
        options.file("-o,--output", m_output, "The model, as JSON", Need::Required);
    }

    void run() override {
        if (!m_scanFolder.empty()) {
            const std::vector<Path>& tables = m_training.tables;
            if (tables.empty() || tables.size() > 2)
                throw UsageError(
                    "--shipped needs a table of labels, and may have a list of slides with replicates");
            const Path replicateSlides = tables.size() > 1 ? tables[1] : Path();
            return writeOutput(
                m_output,
                modelText(trainShippedModel(tables[0], replicateSlides, m_scanFolder, consoleProgress())),
                m_training.inputs());
        }
        if (m_fromReplicates)
            return learnFromReplicates();
        const std::vector<Example> examples = m_training.read();
        const Model start = m_training.start();
        const Model model =
            blaming(m_training.tables.front(), [&] { return train(start, m_training.options, examples); });
        writeOutput(m_output, modelText(model), m_training.inputs());
        say(Message("Trained {0} on {1} labels, {2} of them good. Cross-validated accuracy: {3}%",
                    nameOf(model.kind), examples.size(), std::ranges::count(examples, true, &Example::good),
                    100 * crossValidate(start, m_training.options, examples).accuracy()));
    }

private:
    void learnFromReplicates() {
        if (m_training.tables.empty())
            throw UsageError("a table of spots is needed");
        std::vector<Target> targets;
        targets.reserve(m_training.tables.size());
        for (const Path& table : m_training.tables)
            targets.push_back({{table}});
        Project project = loadSlides(targets, consoleProgress());
        for (Array& array : project.sheet.arrays) // Nothing says that two tables hold the same samples.
            if (project.find(array.slide)->table.channels.hasBothDyes())
                array.hybridisation.samples = {"reference",
                                               "slide " + std::to_string(static_cast<int>(array.slide))};
        const std::vector<Example> examples =
            blaming(m_training.tables.front(), [&] { return examplesFromReplicates(project); });
        const std::vector<Example> labels = m_training.read(Training::Labels::Optional);
        const Model model = train(withReplicates(m_training.start(), examples), m_training.options, labels);
        writeOutput(m_output, modelText(model), m_training.inputs());
        say(Message("Learnt from {0} spots, of which {1} stray from their replicates, and from {2} labels",
                    examples.size(), std::ranges::count(examples, false, &Example::good), labels.size()));
    }

    Training m_training;
    bool m_fromReplicates = false;
    Path m_scanFolder;
    Path m_output;
};

} // namespace

std::unique_ptr<Command> trainCommand() {
    return std::make_unique<Train>();
}

} // namespace spotcheck
