#include "ui/common/file_dialogs.h"

#include "ui/common/wording.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QSettings>

namespace spotcheck {
namespace {

std::vector<Path> run(QFileDialog& dialog, const QString& name = {}) {
    dialog.setDirectory(QSettings().value("folder", QDir::currentPath()).toString());
    dialog.selectFile(name);
    std::vector<Path> files;
    if (dialog.exec() != QDialog::Accepted)
        return files;
    for (const QString& file : dialog.selectedFiles())
        files.push_back(toPath(file));
    QSettings().setValue("folder", dialog.directory().path());
    return files;
}

Path first(const std::vector<Path>& files) {
    return files.empty() ? Path() : files.front();
}

} // namespace

void startDialogsIn(const Path& folder) {
    QSettings().setValue("folder", QFileInfo(qtPath(folder)).absoluteFilePath());
}

std::vector<Path> chooseFilesToOpen(QWidget* parent) {
    QFileDialog dialog(parent, QCoreApplication::translate(
                                   "Files", "Open a Project, Scans, a GAL, Tables or a Targets File"));
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return run(dialog);
}

Path chooseFileToOpen(QWidget* parent, const QString& title, const QString& filter) {
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return first(run(dialog));
}

Path chooseFileToSave(QWidget* parent, const QString& title, const QString& name,
                      const std::vector<FileType>& types) {
    QFileDialog dialog(parent, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    QStringList filters;
    for (const FileType& type : types)
        filters << QStringLiteral("%1 (*.%2)").arg(type.title, type.extension);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(types.front().extension);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(types[filters.indexOf(filter)].extension);
    });
    return first(run(dialog, name + "." + types.front().extension));
}

Path chooseFolder(QWidget* parent, const QString& title) {
    QFileDialog dialog(parent, title);
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return first(run(dialog));
}

} // namespace spotcheck
