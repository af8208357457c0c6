#pragma once

#include "ui/document/regridder.h"
#include "ui/document/scan_cache.h"
#include "ui/document/snapshot.h"
#include "ui/document/store.h"
#include "ui/document/undo_file.h"

#include <QTimer>
#include <QUndoStack>

namespace spotcheck {

/// What every view shows: one slide, and perhaps one or more of its spots.
struct Selection {
    SlideId slide{};
    std::optional<std::size_t> spot; // The one that is inspected.
    std::vector<std::size_t> group;  // All of them, where there are several.

    [[nodiscard]] static Selection of(SlideId slide, std::vector<std::size_t> spots) {

        const auto first = spots.empty() ? std::nullopt : std::optional(spots.front());
        return {slide, first, spots.size() > 1 ? std::move(spots) : std::vector<std::size_t>()};
    }
    [[nodiscard]] std::vector<std::size_t> spots() const {
        return group.empty() && spot ? std::vector{*spot} : group;
    }
    bool operator==(const Selection&) const = default;
};

/// The open project and what follows from it. Each change is written to disk at once, and the stages after
/// it are run again in the background. Users' edits come through the commands in edits.h.
class Document : public QObject, public Snapshot {
    Q_OBJECT
public:
    Document();

    [[nodiscard]] Snapshot snapshot() const { return *this; }
    [[nodiscard]] const Store& store() const { return m_store; }
    /// The files that nothing may be saved over.
    [[nodiscard]] std::vector<Path> inputs() const;
    void protect(const Path& opened) { m_openedFiles.insert(opened); }
    [[nodiscard]] QUndoStack& undoStack() { return m_undoStack; }
    [[nodiscard]] UndoFile& undoFile() { return m_undoFile; }
    /// For work that writes files, which closing waits for.
    [[nodiscard]] JobQueue& exports() { return m_exports; }
    /// For the search for moved files.
    [[nodiscard]] JobQueue& locating() { return m_locating; }
    [[nodiscard]] Regridder& regridder() { return m_regridder; }
    [[nodiscard]] ScanCache& scans() { return m_scans; }

    /// Takes up a project, or with nothing an empty one.
    void reset(std::optional<HeldProject> file);
    void saveAs(const Path& file);
    /// Until every change is on disk.
    void save();
    /// Until the grid edits and exports under way are through, with the window painted meanwhile. False if
    /// one fails.
    [[nodiscard]] bool finishPendingWork();

    /// Applies a change to the slides, their labels or the model.
    void change(const std::function<void(Project&)>& edit);
    void replace(Project project);
    void setSettings(const Settings& settings);
    [[nodiscard]] SlideId newSlideId() { return SlideId(++m_lastSlideId); }

    /// While training is paused, this model judges; a label still overrules it on its own spot.
    [[nodiscard]] const std::optional<Model>& frozenModel() const { return m_frozenModel; }
    void pauseTraining(bool paused);
    /// By the latest change.
    [[nodiscard]] std::size_t changedCalls() const { return m_changedCalls; }

    void setBlind(bool blind);

    [[nodiscard]] const Selection& selection() const { return m_selection; }
    /// The array of the selected spot comes into view, and a channel that its slide has.
    void select(const Selection& selection);
    /// Brings the array that has a block into view. A spot of another one is no longer selected.
    void showBlock(SlideId slide, int block);
    /// The same for an array of the analysis in view.
    void showArray(std::size_t array);
    void showChannel(const std::string& channel);
    void showContrast(std::size_t index);

    /// Results may trail the project by a moment; settled() says when they do not.
    [[nodiscard]] bool settled() const { return !m_jobs.busy() && !m_store.busy(); }

    /// Whether they are those of the project as it is now. After a failure they are not.
    [[nodiscard]] bool resultsAreCurrent() const { return m_resultsAreCurrent; }

    [[nodiscard]] Selection selectionOf(SpotRef ref) const {
        const ArrayData& array = analysis().experiment[ref.array];
        return {array.slide.id, array.spots.indexInSlide(ref.spot)};
    }

    /// In order, each once.
    [[nodiscard]] std::vector<std::size_t> genesOf(const Selection& selection) const;
    /// Selects a spot of each, on the current slide if it can.
    void selectGenes(const std::vector<std::size_t>& genes);

    [[nodiscard]] SlideResults current() const { return resultsOf(m_selection.slide); }

    [[nodiscard]] JobQueue& jobs() { return m_jobs; }

Q_SIGNALS:
    /// The slides, their labels, the model or the project's name.
    void projectChanged();
    void selectionChanged();
    void verdictsChanged();
    /// New values and genes, or those of another channel or contrast. callsChanged() follows it, and also
    /// comes alone for a new threshold.
    void analysisChanged();
    void callsChanged();
    void failed(const QString& message);

private:
    [[nodiscard]] bool holds(const Selection& selection) const;
    /// True if it had to change the channel in view.
    bool showChannelOfSlide();
    void announceAnalysis();
    void write();
    void recompute();
    void announceProject();
    void adopt(Project project);

    Store m_store;
    std::set<Path> m_openedFiles;
    UndoFile m_undoFile;
    QUndoStack m_undoStack;
    ScanCache m_scans;
    Regridder m_regridder{*this};
    Selection m_selection;
    std::int64_t m_lastSlideId = 0;
    QTimer m_saveLater;
    std::optional<Model> m_frozenModel;
    std::size_t m_changedCalls = 0;
    bool m_resultsAreCurrent = false;

    JobQueue m_locating;
    JobQueue m_exports;
    JobQueue m_jobs;
};

} // namespace spotcheck
