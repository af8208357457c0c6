#pragma once

#include "core/formats/sheets/targets.h"
#include "core/pipeline/load_slides.h"
#include "ui/document/document.h"

#include <deque>

namespace spotcheck {

/// Reads and measures slides in the background. Each joins the project as soon as it is ready, and one that
/// fails does not stop the others.
class SlideQueue : public QObject {
    Q_OBJECT
public:
    explicit SlideQueue(Document& document);

    void add(const std::vector<Target>& targets);
    /// One for each slide, the one under way first.
    [[nodiscard]] std::vector<Target> waiting() const;
    /// Those that were asked for and are not in the project: once the queue is through, they failed or were
    /// cancelled.
    [[nodiscard]] const std::vector<SlideSource>& notAdded() const { return m_notAdded; }
    /// Cancelling it empties the queue.
    [[nodiscard]] JobQueue& jobs() { return m_jobs; }

Q_SIGNALS:
    void changed();
    /// While a project's first slide is being measured: its scan, binned by a factor, and then its spots.
    void firstScanOpened(const QString& title, const std::shared_ptr<const Pyramid>& scan, int binning);
    void firstSpotsFound(const std::vector<Disc>& spots);
    /// When the queue is through, with every slide that could not be added.
    void failed(const QString& message);

private:
    struct Loaded {
        Project project;
        std::shared_ptr<const Pyramid> pixels; // Of a project's first slide, if it is a scan.
    };

    /// Runs in the background, and gives those two signals.
    [[nodiscard]] Loaded loadInView(const std::vector<Target>& batch, const Progress& progress);
    void take(const Loaded& loaded);
    void forgetAdded();
    /// Once the queue is through, the slides that it added are gridded and checked together with the others.
    void compareAdded();
    void takeChanges(const std::vector<Slide>& before, const std::vector<Slide>& after);

    Document& m_document;
    std::deque<std::vector<Target>> m_batches;
    std::vector<SlideSource> m_notAdded;
    QStringList m_failures;
    bool m_showNext = false;
    std::set<SlideId> m_added;
    bool m_needComparing = false; // Slides that were loaded together have been compared already.
    JobQueue m_jobs;
};

} // namespace spotcheck
