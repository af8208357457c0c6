#pragma once

#include "core/grid/grid_change.h"
#include "core/pipeline/project.h"
#include "ui/document/job_queue.h"

namespace spotcheck {

class Document;

/// Measures slides again in the background after a change to their grids or settings, and then puts the
/// result in the project as one step that can be undone. Requests take turns, and each starts from its slides
/// as they are when its turn comes, so that none undoes another.
class Regridder : public QObject {
    Q_OBJECT
public:
    explicit Regridder(Document& document);

    /// The slide's grid, with any edits that are still to be measured.
    [[nodiscard]] const Grid& gridOf(const Slide& slide) const;

    enum class Check { Again, No }; // Of the blocks that an edit moves.

    /// Edits of the current slide that follow one another faster than they are measured become one. With a
    /// `blockToAlign`, that block is fitted to its spots first.
    void edit(const QString& title, const Grid& grid, std::optional<std::size_t> blockToAlign = std::nullopt,
              Check check = Check::Again);

    /// Replaces each of the slides by what `change` makes of it.
    using Change = std::function<Slide(const Slide&, const Progress&)>;
    void replace(const QString& title, const std::vector<SlideId>& slides, const Change& change);

    /// Drops every request.
    void clear();
    [[nodiscard]] JobQueue& jobs() { return m_jobs; }

private:
    struct Edit {
        GridChange change;
        std::optional<std::size_t> blockToAlign;
        Check check;
    };
    struct Request {
        QString title;
        std::vector<SlideId> slides;
        Change change;                 // Or else, for one slide:
        std::vector<Edit> edits;       // ...these,
        Grid editedGrid;               // ...which were made on a grid with the blocks of this one
        Orientation editedOrientation; // ...lying this way.

        [[nodiscard]] bool fits(const Slide& slide) const;
    };

    [[nodiscard]] Change changeFor(const Request& request, const Slide& slide);
    void startNext();
    void finish(const std::vector<Slide>& before, std::vector<Slide> after);
    void showPendingEdits();

    Document& m_document;
    std::deque<Request> m_requests;
    bool m_firstIsRunning = false;
    std::map<SlideId, Grid> m_shown;
    JobQueue m_jobs;
};

} // namespace spotcheck
