#pragma once

#include "core/base/error.h"

#include <string_view>
#include <vector>

namespace spotcheck {

/// Files that appear together and whole, or not at all. Each is written under a temporary name beside
/// its place, and commit() renames them. Without a commit, they and any folder made for them are removed.
class OutputFiles {
public:
    /// No output may replace one of `inputs`.
    explicit OutputFiles(std::vector<Path> inputs = {}) : m_inputs(std::move(inputs)) {}
    OutputFiles(const OutputFiles&) = delete;
    OutputFiles& operator=(const OutputFiles&) = delete;
    ~OutputFiles();

    void write(const Path& file, std::string_view content);
    void write(const Path& file, const std::function<void(std::ostream&)>& fill);

    /// The temporary name for a library to write `file` under.
    [[nodiscard]] Path stage(const Path& file);

    /// Has commit() delete an outdated file, unless it is one of the inputs.
    void remove(const Path& file);

    /// Of the files staged so far.
    [[nodiscard]] std::vector<std::string> names() const;

    void commit();

private:
    struct Staged {
        Path temporary;
        Path target;
    };
    void makeFolder(const Path& folder);

    std::vector<Path> m_inputs;
    std::vector<Staged> m_staged;
    std::vector<Path> m_outdated;
    std::vector<Path> m_newFolders;
};

/// From now on, Ctrl+C and the like remove the temporary files before they end the program.
void removeTemporariesOnInterrupt();

/// One file, on the same terms.
void writeFile(const Path& file, std::string_view content, std::vector<Path> inputs = {});

} // namespace spotcheck
