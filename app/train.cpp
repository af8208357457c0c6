#include "app/command.h"
#include "app/console.h"
#include "core/io/spot_reader.h"
#include "core/project/shipped_model.h"
#include "core/quality/judge.h"
#include "core/quality/model_file.h"

namespace spotcheck {
namespace {

std::vector<Example> examplesInFile(const Path& file) {
    std::vector<Example> examples;
    TextTable text(file);
    for (const SpotTable& table : readSpotTables(text))
        std::ranges::copy(examplesIn(table, observe(table)), std::back_inserter(examples));
    return examples;
}

class Train final : public Command {
public:
    void declare(Options& options) override {
        options.files("spots", m_tables, "Tables from measure or from the window, with some spots labelled");
        options.file("--model", m_prior, "The model to add the labels to, in place of the shipped one");
        options.flag("--shipped", m_shipped, "Make the shipped model afresh from simulated slides");
        options.file("-o,--output", m_output, "The model, as JSON", Need::Required);
    }

    void run() override {
        if (m_shipped == !m_tables.empty())
            throw UsageError("train needs either tables of spots or --shipped");
        if (m_shipped)
            return writeOutput(m_output, modelText(trainShippedModel(consoleProgress())), {});

        const Network prior = m_prior.empty() ? defaultModel() : readModel(m_prior);
        std::vector<Example> examples;
        for (const Path& file : m_tables) {
            const std::vector<Example> own = examplesInFile(file);
            if (own.empty() && m_tables.size() > 1)
                sayNotes({Message("{0} has no labelled spot with features", file.string())});
            examples.insert(examples.end(), own.begin(), own.end());
        }
        if (examples.empty())
            throw Error(m_tables.front(),
                        Message("no spot has both a label and the features that measure gives"));
        std::vector<Path> inputs = m_tables;
        inputs.push_back(m_prior);
        writeOutput(m_output, modelText(withExamples(prior, examples)), inputs);
        say(Message(
            "Trained on {0} labels, {1} of them good. Each left out in turn, {2} are judged as labelled.",
            examples.size(), std::ranges::count(examples, true, &Example::good),
            rightWhenLeftOut(prior, examples)));
    }

private:
    std::vector<Path> m_tables;
    Path m_prior;
    bool m_shipped = false;
    Path m_output;
};

} // namespace

std::unique_ptr<Command> trainCommand() {
    return std::make_unique<Train>();
}

} // namespace spotcheck
