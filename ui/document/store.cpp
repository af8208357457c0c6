#include "ui/document/store.h"

#include "ui/common/wording.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace spotcheck {
namespace {

Path recoveryFolder() {
    return Store::dataFolder() / "recovery";
}

std::unique_ptr<QLockFile> lockOn(const Path& file) {
    auto lock = std::make_unique<QLockFile>(qtPath(file) + ".lock");
    lock->setStaleLockTime(0); // Stale only when its process is gone.
    lock->tryLock(0);
    return lock;
}

} // namespace

Path Store::dataFolder() {
    return toPath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
}

std::vector<Path> Store::abandoned() {
    std::vector<Path> files;
    for (const QFileInfo& entry :
         QDir(qtPath(recoveryFolder())).entryInfoList({"*" + qt(projectExtension)}, QDir::Files, QDir::Time))
        if (const Path file = toPath(entry.filePath()); lockOn(file)->isLocked())
            files.push_back(file);
    return files;
}

void Store::replace(std::optional<ProjectFile> file) {
    const Path discarded = m_lock ? m_file->path() : Path();
    m_file = std::move(file);
    m_lock.reset();
    m_behind = false;
    std::error_code ignored;
    if (discarded != this->file())
        std::filesystem::remove(discarded, ignored);
    if (m_file && std::filesystem::equivalent(m_file->path().parent_path(), recoveryFolder(), ignored))
        m_lock = lockOn(m_file->path());
}

void Store::write(const Project& project) {
    m_behind = true;
    if (m_file) {
        m_file->update(project);
    } else if (!project.slides.empty()) {
        const std::string name =
            QUuid::createUuid().toString(QUuid::Id128).toStdString().append(projectExtension);
        replace(ProjectFile::create(recoveryFolder() / name, project));
    }
    m_behind = false;
}

void Store::saveAs(const Path& file, const Project& project) {
    replace(ProjectFile::create(file, project));
}

} // namespace spotcheck
