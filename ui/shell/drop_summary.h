#pragma once

#include "core/import/sort_files.h"

#include <QTreeWidget>

#include <set>

namespace spotcheck {

/// What each file of a drop is taken for, and why any is not used.
class DropSummary : public QTreeWidget {
    Q_OBJECT
public:
    DropSummary(const std::vector<Target>& targets, const SortedFiles& sorted);

private:
    void addFile(const Path& file, const QString& role);

    std::set<Path> m_shown;
};

} // namespace spotcheck
