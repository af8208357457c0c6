#pragma once

#include "core/pipeline/project.h"
#include "ui/document/job.h"

namespace spotcheck {

class Document;

/// Measures slides again in the background after a change to their grids or settings, and then puts the
/// result in the project as one step that can be undone.
class Regridder : public QObject {
    Q_OBJECT
public:
    explicit Regridder(Document& document);

    /// The slide's grid, with any edit that is still being measured.
    [[nodiscard]] const Grid& gridOf(const ProjectSlide& slide) const;

    /// Edits that follow one another faster than they are measured become one. With a `blockToAlign`, that
    /// block is fitted to its spots first.
    void edit(const QString& title, const Grid& grid, std::optional<std::size_t> blockToAlign = std::nullopt);

    /// Replaces each of the slides by what `change` makes of it.
    using Change = std::function<ProjectSlide(const ProjectSlide&, const Progress&)>;
    void replace(const QString& title, const std::vector<ProjectSlide>& slides, const Change& change);

    [[nodiscard]] Job& job() { return m_job; }

private:
    Document& m_document;
    std::optional<std::pair<SlideId, Grid>> m_pending;
    Job m_job;
};

} // namespace spotcheck
