#include "core/pipeline/share_labels.h"

#include "core/formats/tables/spot_writer.h"
#include "core/formats/text/text_table.h"
#include "core/model/join_layout.h"
#include "core/pipeline/scan_slide.h"

namespace spotcheck {

std::string trainingDataText(std::span<const SpotTable> judged) {
    std::vector<SpotRowsOf> labelled;
    for (const SpotTable& table : judged)
        if (!table.labels.empty() && table[table.labels.begin()->first].features.known())
            labelled.push_back({static_cast<int>(labelled.size()) + 1, table});
    if (labelled.empty())
        throw Error(Message("no spot on a scan has a label"));
    TableWriter out;
    writeSpotsOfArrays(out, labelled);
    return out.take();
}

int mergeLabels(Project& project, const Project& other) {
    int taken = 0;
    bool anyShared = false;
    for (Slide& slide : project.slides)
        for (const Slide& theirs : other.slides) {
            if (slide.hashes.empty() || std::ranges::count(theirs.hashes, slide.hashes.front()) == 0)
                continue;
            anyShared = true;
            if (slide.grid && theirs.grid) {
                taken += attachLabels(labelsWithPlaces(theirs), slide);
                continue;
            }
            for (const auto& [index, label] : theirs.opinions.all())
                if (const auto spot = slide.table.find(theirs.table[index].probe.position))
                    taken += slide.opinions.merge(*spot, label) ? 1 : 0;
        }
    if (!anyShared)
        throw Error(Message("has no slide in common with this project"));
    return taken;
}

int mergeGenePixFlags(Slide& slide, const Path& gpr) {
    TextTable text(gpr);
    if (!text.findHeadings(
            [](const Headings& h) { return h.has("Flags") && h.has("Row") && h.has("Column"); }))
        throw Error(gpr, Message("is not a GPR with flags"));
    const auto block = text.numberColumn({"Block"}), row = text.numberColumn({"Row"}),
               column = text.numberColumn({"Column"});
    const auto flags = text.numberColumn({"Flags"}), automatic = text.numberColumn({"Autoflag"}),
               id = text.textColumn({"ID"});
    text.readRows();
    Opinions opinions = slide.opinions;
    int taken = 0;
    for (std::size_t line = 0; line < text.rowCount(); ++line) {
        const Probe probe{{text.ordinal(line, block), text.ordinal(line, row), text.ordinal(line, column)},
                          text.text(line, id)};
        const auto spot = slide.table.find(probe.position);
        if (!spot || idsConflict(probe, slide.table[*spot].probe))
            throw text.errorAt(line, Message("{0} is not as on this slide", probe.position.inWords()));
        const float flag = text.number(line, flags);
        if (std::abs(flag) == 100 && !(text.number(line, automatic) > 0))
            taken += opinions.merge(*spot, {flag > 0 ? Grade::Good : Grade::Bad, "GenePix"}) ? 1 : 0;
    }
    slide.opinions = std::move(opinions);
    return taken;
}

} // namespace spotcheck
