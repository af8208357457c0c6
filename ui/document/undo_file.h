#pragma once

#include <QTemporaryFile>

#include <string>

namespace spotcheck {

/// Keeps the spots that undo would bring back in a temporary file, so that hours of grid edits take no
/// memory.
class UndoFile {
public:
    struct Record {
        qint64 offset = 0;
        qint64 size = 0;
        std::string bytes; // In their place, if the disk would not take them.
    };

    [[nodiscard]] Record put(std::string bytes);
    /// Throws if the file can no longer be read.
    [[nodiscard]] std::string get(const Record& record);
    void clear();

private:
    QTemporaryFile m_file;
};

} // namespace spotcheck
