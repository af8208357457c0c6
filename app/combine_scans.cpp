#include "app/command.h"
#include "app/console.h"
#include "core/import/scan_sets.h"
#include "core/pipeline/load_slides.h"
#include "core/pipeline/pipeline.h"
#include "core/pipeline/scan_slide.h"

namespace spotcheck {
namespace {

class CombineScans final : public Command {
public:
    void declare(Options& options) override {
        options.files("scans", m_files,
                      "Two or more scans of one slide, or their tables; the first sets the scale");
        options.scanSetup(m_setup);
        options.file("-o,--output", m_output,
                     "The table of spots: .tsv, .csv, .xlsx, .gpr, or - for standard output", Need::Required);
    }

    void run() override {
        if (m_files.size() < 2)
            throw UsageError("combine-scans needs two or more scans or tables");
        const SpotsFormat format = spotsFormatFor(m_output);
        Notes notes;
        SlideSource source = scanSetOf(m_files, notes);
        source.setup = m_setup;
        const Project project = loadSlides(std::array{Target{source}}, consoleProgress());
        sayNotes(notes);
        sayNotes(notesOn(project.slides.front()));
        writeSpots(m_output, format, judge(project).tables.front(), project.inputs());
    }

private:
    std::vector<Path> m_files;
    ScanSetup m_setup;
    Path m_output;
};

} // namespace

std::unique_ptr<Command> combineScansCommand() {
    return std::make_unique<CombineScans>();
}

} // namespace spotcheck
