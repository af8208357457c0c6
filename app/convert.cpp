#include "app/command.h"
#include "app/console.h"
#include "core/io/tiff.h"
#include "core/project/load_slides.h"
#include "core/project/pipeline.h"

namespace spotcheck {
namespace {

class Convert final : public Command {
public:
    void declare(Options& options) override {
        options.file("table", m_source.file, "A GPR, Spot or plain table", Need::Required);
        options.file("--gal", m_source.gal, "The GAL that gives the IDs and names");
        options.file("-o,--output", m_output, "The table of spots: .tsv, .csv, or - for standard output",
                     Need::Required);
    }

    void run() override {
        if (isTiff(m_source.file))
            throw Error(m_source.file, Message("is a scan, not a table; use spotcheck measure"));
        const Separator separator = separatorFor(m_output);
        const Project project{loadSlides(std::array{Target{m_source}})};
        writeSpots(m_output, separator, judge(project).tables.front(), project.inputs());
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
