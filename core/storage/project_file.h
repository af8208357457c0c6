#pragma once

#include "core/pipeline/project.h"
#include "core/storage/database.h"

namespace spotcheck {

inline constexpr std::string_view projectExtension = ".spotcheck";
/// Each one has a project in tests/projects.
inline constexpr int projectFormatVersion = 3;

/// NAME.spotcheck. It mirrors a Project: update() writes what has changed, in one transaction.
class ProjectFile {
public:
    /// Throws for a file that is not a project, or is from a newer version, and leaves it as it is.
    explicit ProjectFile(const Path& file);

    /// Writes a whole project, replacing any file of that name only once it is complete.
    [[nodiscard]] static ProjectFile create(const Path& file, const Project& project);

    [[nodiscard]] const Path& path() const { return m_database.file(); }

    /// As the file holds it.
    [[nodiscard]] const Project& project() const { return m_saved; }

    /// A file of an earlier version is written afresh. If this throws, the file is as it was, and a later
    /// update will write these changes too.
    void update(const Project& project);

private:
    ProjectFile(const Path& file, Project saved);

    Database m_database;
    Project m_saved;
};

} // namespace spotcheck
