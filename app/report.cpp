#include "ui/report/report.h"

#include "app/analysis_options.h"
#include "app/console.h"
#include "core/formats/text/project_signature.h"
#include "core/storage/project_file.h"
#include "ui/common/wording.h"
#include "ui/shell/application.h"

namespace spotcheck {
namespace {

class WriteReport final : public Command {
public:
    void declare(Options& options) override {
        options.file("input", m_input, "A project, or a targets file to be analysed with the other options",
                     Need::Required);
        m_options.declare(options);
        options.text("--title", m_title,
                     "The experiment's name (default: that of the project, or of the slides' folder)");
        options.file("-o,--output", m_output, "The report: .html or .pdf", Need::Required);
    }

    void run() override {
        // Shares of the progress.
        constexpr double loadedShare = 0.6;
        constexpr double analysedShare = 0.7;
        const ReportFormat format = reportFormatFor(m_output);
        const bool isProject = isProjectFile(m_input);
        if (isProject && m_options != AnalysisOptions())
            throw UsageError("a project has its own settings; the options are for a targets file");
        const Progress progress = consoleProgress();
        const Snapshot snapshot(isProject ? ProjectFile(m_input).project()
                                          : m_options.projectOf({&m_input, 1}, progress.part(0, loadedShare)),
                                std::nullopt, progress.part(loadedShare, analysedShare));
        sayNotes(notesOf(snapshot.analyses()));
        sayNotes(m_options.notesOnIdleOptions(snapshot.analyses()));
        if (!isProject)
            blaming(m_input, [&] { requireSuccess(snapshot.analyses()); });
        std::vector<Path> inputs = snapshot.project().inputs();
        inputs.insert(inputs.end(), {m_input, m_options.model, m_options.spotTypes});
        withoutDisplay([&] {
            const Path name = m_title.empty()
                                  ? (isProject ? m_input.stem() : folderOf(snapshot.project()).filename())
                                  : Path(m_title);
            Report report = composeReport(snapshot, qtPath(name), progress.part(analysedShare, 1));
            while (drawNextChart(report)) {
            }
            writeOutput(m_output, reportBytes(report, format), inputs);
        });
        say(Message("A report with {0} genes on its list: {1}", snapshot.countListed(), m_output.string()));
    }

private:
    Path m_input;
    AnalysisOptions m_options;
    std::string m_title;
    Path m_output;
};

} // namespace

std::unique_ptr<Command> reportCommand() {
    return std::make_unique<WriteReport>();
}

} // namespace spotcheck
