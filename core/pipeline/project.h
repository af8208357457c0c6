#pragma once

#include "core/model/grid.h"
#include "core/model/known_genes.h"
#include "core/model/regions.h"
#include "core/model/scan.h"
#include "core/model/slide_source.h"
#include "core/normalise/normalise.h"
#include "core/quality/model_file.h"
#include "core/quality/opinions.h"
#include "core/stats/call_genes.h"

#include <utility>

namespace spotcheck {

struct Settings {
    NormaliseOptions normalise;
    CallOptions call;
    Thresholds thresholds;
    TrainOptions training;
    LabelPolicy labels;
    ListLimits limits;
    KnownGenes known;
    std::vector<std::string> rules; // As SpotFilter reads them. The spots that meet any are left out.

    bool operator==(const Settings&) const = default;
};

/// The glass, stored once however many arrays it has.
struct Slide {
    SlideId id{};
    SlideSource source;
    std::vector<std::string> hashes;      // SHA-256 of each of source.files().
    std::vector<std::uint32_t> checksums; // Their CRC-32s. Projects before format 3 have none.
    Provenance provenance = Provenance::Scanner;

    Notes notes; // From reading and gridding it.

    Revision revision = newRevision(); // Of the table and the grid. Whoever changes them gives it a new one.
    SpotTable table;                   // As measured or read, before the model or any label has had its say.
    Opinions opinions;
    std::vector<Label> unattachedLabels; // No spot lies where they were set.
    std::optional<Grid> grid; // Only for a slide that has a scan; empty, like the table, if none was found.
    Names names = Names::Unchecked;
    std::vector<ExcludedRegion> excluded;
    std::string
        folderInTitle; // As in "day 1/", where another slide has the same name. See nameSlidesApart().

    [[nodiscard]] SlideVersion version() const { return {id, revision}; }
    /// As its grid lies, if it has one.
    [[nodiscard]] Orientation orientation() const {
        return grid && !grid->empty() ? Orientation::of(grid->blocks().front().lattice)
                                      : source.setup.orientation;
    }
    /// Whether its spots come from its scan, and so can be gridded and measured again.
    [[nodiscard]] bool isMeasuredHere() const { return grid && source.spotTable.empty(); }
};

/// Everything that is kept. Verdicts, ratios and genes follow from it.
struct Project {
    std::vector<Slide> slides;
    SampleSheet sheet;
    Settings settings;
    Model model = defaultModel(); // Before the project's own labels are added.

    /// Null if it has none such.
    [[nodiscard]] const Slide* find(SlideId id) const {
        const auto found = std::ranges::find(slides, id, &Slide::id);
        return found == slides.end() ? nullptr : &*found;
    }
    [[nodiscard]] Slide* find(SlideId id) { return const_cast<Slide*>(std::as_const(*this).find(id)); }
    [[nodiscard]] bool isAnalysed(const Slide& slide) const {
        return slide.table.size() > 0 && sheet.includes(slide.id);
    }
    /// Whether the slide is read as a ratio of its dyes.
    [[nodiscard]] bool isRatio(const Slide& slide) const {
        const auto array = std::ranges::find(sheet.arrays, slide.id, &Array::slide);
        return array == sheet.arrays.end() ? slide.table.channels.hasBothDyes()
                                           : array->hybridisation.isRatio();
    }

    void nameSlidesApart() {
        std::map<std::string, int> counts;
        for (const Slide& slide : slides)
            ++counts[slide.source.title()];
        for (Slide& slide : slides) {
            const Path folder = slide.source.mainFile().parent_path().filename();
            slide.folderInTitle =
                counts[slide.source.title()] > 1 && !folder.empty() ? folder.string() + '/' : "";
        }
    }

    /// Every file that the slides come from.
    [[nodiscard]] std::vector<Path> inputs() const {
        std::vector<Path> files;
        for (const Slide& slide : slides)
            std::ranges::copy(slide.source.files(), std::back_inserter(files));
        return files;
    }

    [[nodiscard]] bool hasSimulatedSlides() const {
        return std::ranges::count(slides, Provenance::Simulator, &Slide::provenance) > 0;
    }
};

} // namespace spotcheck
