#pragma once

#include "core/grid/grid_change.h"
#include "core/pipeline/project.h"
#include "ui/document/undo_file.h"

namespace spotcheck {

/// What turns one project into another, and no more. The settings that are no part of undo are left out.
class ProjectChange {
public:
    ProjectChange(const Project& from, const Project& to, UndoFile& file);

    /// `project` must be as `from` was.
    [[nodiscard]] Project appliedTo(Project project, UndoFile& file) const;

private:
    using Description = std::tuple<SlideSource, std::vector<std::string>, std::vector<std::uint32_t>,
                                   Provenance, Notes, Names, std::set<int>, std::vector<ExcludedRegion>>;
    using Labels = std::pair<Opinions, std::vector<Label>>;
    using Learning =
        std::tuple<TrainOptions, LabelPolicy, KnownGenes, std::vector<std::string>, std::vector<std::string>>;

    /// For a slide that keeps its positions. What is not there stays as it is.
    struct SlideChange {
        SlideVersion version;
        std::shared_ptr<const Description> description;
        std::optional<Labels> labels;
        GridChange grid;
        UndoFile::Record spots;
    };

    /// False if the two differ in too much.
    bool addChange(const Slide& from, const Slide& to, UndoFile& file);

    std::optional<std::vector<SlideId>> m_order;
    std::vector<Slide> m_wholeSlides;
    std::vector<SlideChange> m_slides;
    std::optional<SampleSheet> m_sheet;
    std::optional<Model> m_model;
    std::optional<Learning> m_learning;
};

} // namespace spotcheck
