#include "core/quality/evaluate.h"

#include "app/console.h"
#include "app/training.h"
#include "core/formats/text/table_writer.h"

namespace spotcheck {
namespace {

std::string comparisonText(std::span<const Evaluation> results, SheetFormat format) {
    TableWriter out(format);
    out.words(
           {"classifier", "accuracy", "auc", "good_kept", "good_lost", "bad_caught", "bad_missed", "folds"})
        .endRow();
    for (const Evaluation& result : results) {
        out.word(result.name())
            .precise(result.accuracy())
            .precise(result.auc)
            .integer(result.goodKept)
            .integer(result.goodLost);
        out.integer(result.badCaught)
            .integer(result.badMissed)
            .integer(static_cast<long long>(result.folds))
            .endRow();
    }
    return out.take();
}

std::string rocText(std::span<const Evaluation> results, SheetFormat format) {
    TableWriter out(format);
    out.words({"classifier", "good_lost", "bad_caught"}).endRow();
    for (const Evaluation& result : results)
        for (const Point point : result.roc)
            out.word(result.name()).precise(point.x).precise(point.y).endRow();
    return out.take();
}

class Evaluate final : public Command {
public:
    void declare(Options& options) override {
        m_training.declare(options);
        options.file("--roc", m_roc, "A table for each classifier's ROC curve");
        options.file("-o,--output", m_output, "The comparison: .tsv, .csv, or - for standard output",
                     Need::Required);
    }

    void run() override {
        const SheetFormat format = sheetFormatFor(m_output), rocFormat = sheetFormatFor(m_roc);
        const std::vector<Example> examples = m_training.read();
        const Model start = m_training.start();
        const auto results = blaming(m_training.tables.front(), [&] {
            return compareClassifiers(start, m_training.options, examples, consoleProgress());
        });
        std::vector<std::pair<Path, std::string>> outputs{{m_output, comparisonText(results, format)}};
        if (!m_roc.empty())
            outputs.emplace_back(m_roc, rocText(results, rocFormat));
        writeOutputs(outputs, m_training.inputs());
        const Evaluation& best = *std::ranges::max_element(results, {}, &Evaluation::accuracy);
        say(Message("On {0} labels, {1} does best: {2}%", examples.size(), best.name(),
                    100 * best.accuracy()));
    }

private:
    Training m_training;
    Path m_roc;
    Path m_output;
};

} // namespace

std::unique_ptr<Command> evaluateCommand() {
    return std::make_unique<Evaluate>();
}

} // namespace spotcheck
