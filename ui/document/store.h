#pragma once

#include "core/storage/project_file.h"
#include "ui/document/job_queue.h"

#include <QLockFile>
#include <QObject>

#include <set>

namespace spotcheck {

/// A project file that no other window may write to.
struct HeldProject {
    ProjectFile file;
    std::shared_ptr<QLockFile> lock;

    /// Throws if another window has it open.
    [[nodiscard]] static HeldProject open(const Path& path);
    [[nodiscard]] static HeldProject create(const Path& path, const Project& project);
    /// The name of another computer whose lock lies beside the project.
    [[nodiscard]] static std::optional<QString> otherHostHolding(const Path& path);
    static void breakLock(const Path& path);
};

/// Where the open project is kept: in its own file, or in a recovery file, which outlives a crash, while it
/// has no name or its file cannot be written.
class Store : public QObject {
    Q_OBJECT

public:
    Store();
    ~Store() override;

    /// Recovery files that no running window holds, newest first.
    [[nodiscard]] static std::vector<Path> abandoned();
    /// For the program's own files, such as the demo.
    [[nodiscard]] static Path dataFolder();

    /// Empty while the project has no name.
    [[nodiscard]] Path name() const;
    /// The file that is being written to, named or not.
    [[nodiscard]] const Path& file() const { return m_path; }
    /// Whether the last write failed.
    [[nodiscard]] bool behind() const { return m_behind; }
    [[nodiscard]] bool busy() const { return m_jobs.busy(); }

    /// Lets go of the present file, deleting it if it is a recovery file, and takes up another or none.
    void replace(std::optional<HeldProject> file);
    /// Labels and settings are on disk when this returns. New measurements are written in the background.
    void write(const Project& project);
    /// Until all that write() was given is on disk, or has failed.
    void finish();
    /// Keeps the window painted meanwhile.
    void saveAs(const Path& file, const Project& project);

Q_SIGNALS:
    void fileChanged();
    void failed(const QString& message);

private:
    /// Gives what went wrong, if anything. It may run on another thread, while nothing else touches the file.
    [[nodiscard]] std::optional<Error> writeNow(const Project& project);
    /// Whether any is not among those last given.
    bool noteRevisions(const Project& project);
    void writeInBackground(const Project& project);
    void settle(const std::optional<Error>& failure);

    std::optional<HeldProject> m_held;
    Path m_path;
    bool m_behind = false;
    bool m_written = true;
    std::set<Revision> m_revisions; // Of the slides, as last given.
    std::optional<Project> m_next;  // Waits for the write under way.
    JobQueue m_jobs;
};

} // namespace spotcheck
