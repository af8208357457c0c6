#pragma once

#include "core/model/grid.h"
#include "core/model/known_genes.h"
#include "core/model/scan.h"
#include "core/model/slide_source.h"
#include "core/normalise/normalise.h"
#include "core/quality/model_file.h"
#include "core/quality/opinions.h"
#include "core/stats/call_genes.h"

namespace spotcheck {

struct Settings {
    NormaliseOptions normalise;
    CallOptions call;
    Thresholds thresholds;
    TrainOptions training;
    LabelPolicy labels;
    ListLimits limits;
    KnownGenes known;

    bool operator==(const Settings&) const = default;
};

/// Stays with a slide while others come and go.
enum class SlideId : std::int64_t {};

struct ProjectSlide {
    SlideId id{};
    SlideSource source;
    std::vector<std::string> hashes; // SHA-256 of each of source.files().
    Provenance provenance = Provenance::Scanner;
    Hybridisation hybridisation;
    int targetsRow = 0;   // Numbers it in the results of the command line; not kept in a project.
    bool included = true; // In the analysis.
    Notes notes;          // From reading and gridding it.

    SpotTable table; // As measured or read, before the model or any label has had its say.
    Opinions opinions;
    std::vector<Label> unattachedLabels; // No spot lies where they were set.
    std::optional<Grid> grid; // Only for a slide that has a scan; empty, like the table, if none was found.
    std::shared_ptr<const std::vector<Observation>> observations; // Only for spots that were measured here.

    [[nodiscard]] bool isAnalysed() const { return included && table.size() > 0; }
    /// Whether its spots come from its scan, and so can be gridded and measured again.
    [[nodiscard]] bool isMeasuredHere() const { return grid && source.spotTable.empty(); }
};

/// Everything that is kept. Verdicts, ratios and genes follow from it.
struct Project {
    std::vector<ProjectSlide> slides;
    Settings settings;
    Model model = defaultModel(); // Before the project's own labels are added.

    /// Every file that the slides come from.
    [[nodiscard]] std::vector<Path> inputs() const {
        std::vector<Path> files;
        for (const ProjectSlide& slide : slides)
            std::ranges::copy(slide.source.files(), std::back_inserter(files));
        return files;
    }

    [[nodiscard]] bool hasSimulatedSlides() const {
        return std::ranges::count(slides, Provenance::Simulator, &ProjectSlide::provenance) > 0;
    }
};

} // namespace spotcheck
