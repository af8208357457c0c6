#pragma once

#include "core/base/error.h"

#include <QString>

class QWidget;

namespace spotcheck {

// Each starts in the folder last used with the open project, and gives nothing if the user cancels.

struct FileType {
    QString title;
    QString extension; // Without its dot.
};

/// For a project that has just been opened or begun.
void startDialogsIn(const Path& folder);

[[nodiscard]] std::vector<Path> chooseFilesToOpen(QWidget* parent);
[[nodiscard]] Path chooseFileToOpen(QWidget* parent, const QString& title, const QString& filter);
/// A name typed without an extension gets that of the chosen type.
[[nodiscard]] Path chooseFileToSave(QWidget* parent, const QString& title, const QString& name,
                                    const std::vector<FileType>& types);
[[nodiscard]] Path chooseFolder(QWidget* parent, const QString& title);

} // namespace spotcheck
