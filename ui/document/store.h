#pragma once

#include "core/project/project_file.h"

#include <QLockFile>

namespace spotcheck {

/// Where the open project is kept: in its own file, or while it has no name in a recovery file, which
/// outlives a crash.
class Store {
public:
    /// Recovery files that no running window holds, newest first.
    [[nodiscard]] static std::vector<Path> abandoned();
    /// For the program's own files, such as the demo.
    [[nodiscard]] static Path dataFolder();

    /// Empty while the project has no name.
    [[nodiscard]] Path name() const { return m_file && !m_lock ? m_file->path() : Path(); }
    /// The file that is being written to, named or not.
    [[nodiscard]] Path file() const { return m_file ? m_file->path() : Path(); }
    /// Whether the last write failed.
    [[nodiscard]] bool behind() const { return m_behind; }

    /// Lets go of the present file, deleting it if it is a recovery file, and takes up another or none.
    void replace(std::optional<ProjectFile> file);
    void write(const Project& project);
    void saveAs(const Path& file, const Project& project);

private:
    std::optional<ProjectFile> m_file;
    std::unique_ptr<QLockFile> m_lock; // Held on a recovery file.
    bool m_behind = false;
};

} // namespace spotcheck
