#include "app/console.h"
#include "app/training.h"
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
        options.file("-o,--output", m_output, "The model, as JSON", Need::Required);
    }

    void run() override {
        if (!m_scanFolder.empty()) {
            if (m_training.tables.size() != 1)
                throw UsageError("--shipped needs one table of labels");
            return writeOutput(
                m_output, modelText(trainShippedModel(m_training.tables[0], m_scanFolder, consoleProgress())),
                m_training.inputs());
        }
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
    Training m_training;
    Path m_scanFolder;
    Path m_output;
};

} // namespace

std::unique_ptr<Command> trainCommand() {
    return std::make_unique<Train>();
}

} // namespace spotcheck
