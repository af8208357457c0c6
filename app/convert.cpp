#include "app/command.h"
#include "app/console.h"
#include "core/io/image_file.h"
#include "core/project/load_slides.h"
#include "core/project/pipeline.h"

namespace spotcheck {
namespace {

class Convert final : public Command {
public:
    void declare(Options& options) override {
        options.file("table", m_source.file, "A GPR, Spot or plain table", Need::Required);
        options.file("--gal", m_source.setup.gal, "The GAL that gives the IDs and names");
        options.file("-o,--output", m_output,
                     "The table of spots: .tsv, .csv, .gpr, .gal, or - for standard output", Need::Required);
    }

    void run() override {
        if (ImageFile::recognises(m_source.file))
            throw Error(m_source.file, Message("is a scan, not a table; use spotcheck measure"));
        const SpotsFormat format = spotsFormatFor(m_output);
        const Project project{loadSlides(std::array{Target{m_source}})};
        writeSpots(m_output, format, judge(project).tables.front(), project.inputs());
    }

private:
    SlideSource m_source;
    Path m_output;
};

} // namespace

std::unique_ptr<Command> convertCommand() {
    return std::make_unique<Convert>();
}

} // namespace spotcheck
