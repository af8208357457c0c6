#include "ui/document/store.h"

#include "core/base/paths.h"
#include "ui/common/wording.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace spotcheck {
namespace {

Path recoveryFolder() {
    return Store::dataFolder() / "recovery";
}

bool isRecoveryFile(const Path& file) {
    std::error_code ignored;
    return std::filesystem::equivalent(file.parent_path(), recoveryFolder(), ignored);
}

QString lockFileOf(const Path& file) {
    return qtPath(realPath(file).value_or(file)) + ".lock";
}

/// Where no lock can be made, as on a read-only disk, nobody can write either.
std::shared_ptr<QLockFile> lockOn(const Path& file) {
    auto lock = std::make_shared<QLockFile>(lockFileOf(file));
    lock->setStaleLockTime(0); // Stale only when its process is gone.
    qint64 process = 0;
    QString host, program;
    if (!lock->tryLock(0) && lock->error() == QLockFile::LockFailedError) {
        if (lock->getLockInfo(&process, &host, &program))
            throw Error(
                file,
                Message("is open in another Spotcheck window, on {0}. Close it there first, so that neither "
                        "undoes the other's work",
                        host.toStdString()));
        if (lock->removeStaleLockFile()) // A crash left it empty.
            lock->tryLock(0);
    }
    return lock;
}

} // namespace

HeldProject HeldProject::open(const Path& path) {
    auto lock = lockOn(path);
    return {ProjectFile(path), std::move(lock)};
}

HeldProject HeldProject::create(const Path& path, const Project& project) {
    auto lock = lockOn(path);
    return {ProjectFile::create(path, project), std::move(lock)};
}

std::optional<QString> HeldProject::otherHostHolding(const Path& path) {
    qint64 process = 0;
    QString host, program;
    const bool isLocked = QLockFile(lockFileOf(path)).getLockInfo(&process, &host, &program);
    // On Windows a lock has the computer's short name, in capitals.
    const bool isThisHost =
        host == QSysInfo::machineHostName() || host == qEnvironmentVariable("COMPUTERNAME");
    return isLocked && !isThisHost ? std::optional(host) : std::nullopt;
}

void HeldProject::breakLock(const Path& path) {
    QFile::remove(lockFileOf(path));
}

Store::Store() {
    connect(&m_jobs, &JobQueue::failed, this, &Store::failed);
}

Store::~Store() {
    const QSignalBlocker quiet(this);
    finish();
}

Path Store::dataFolder() {
    return toPath(qEnvironmentVariable("SPOTCHECK_DATA",
                                       QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)));
}

std::vector<Path> Store::abandoned() {
    std::vector<Path> files;
    for (const QFileInfo& entry :
         QDir(qtPath(recoveryFolder())).entryInfoList({"*" + qt(projectExtension)}, QDir::Files, QDir::Time))
        try {
            lockOn(toPath(entry.filePath()));
            files.push_back(toPath(entry.filePath()));
        } catch (const Error&) { // Its window is still running.
        }
    return files;
}

Path Store::name() const {
    return isRecoveryFile(m_path) ? Path() : m_path;
}

void Store::replace(std::optional<HeldProject> file) {
    finish();
    m_held = std::move(file);
    const Path before = std::exchange(m_path, m_held ? m_held->file.path() : Path());
    m_behind = false;
    noteRevisions(m_held ? m_held->file.project() : Project());
    if (std::error_code ignored; before != m_path && isRecoveryFile(before))
        std::filesystem::remove(before, ignored);
}

std::optional<Error> Store::writeNow(const Project& project) {
    std::optional<Error> failure;
    try {
        m_written = true;
        if (m_held)
            m_held->file.update(project);
    } catch (const Error& error) {
        failure = error;
    }
    try {
        if (failure && isRecoveryFile(m_held->file.path()))
            throw Error(*failure);
        if (failure || (!m_held && !project.slides.empty())) {
            std::error_code ignored;
            std::filesystem::create_directories(recoveryFolder(), ignored);
            m_held = HeldProject::create(
                recoveryFolder() /
                    QUuid::createUuid().toString(QUuid::Id128).toStdString().append(projectExtension),
                project);
        }
    } catch (const Error& error) {
        m_written = false;
        failure = failure.value_or(error);
    }
    return failure;
}

void Store::settle(const std::optional<Error>& failure) {
    const bool alreadySaid = std::exchange(m_behind, !m_written) && m_behind;
    if (m_held && std::exchange(m_path, m_held->file.path()) != m_held->file.path())
        Q_EMIT fileChanged();
    if (failure && !alreadySaid)
        Q_EMIT failed(
            inWords(*failure) + "\n\n" +
            (m_behind
                 ? tr("Your changes are still in this window. Use File > Save As to keep them.")
                 : tr("Your work goes on in a recovery file. Use File > Save As to give it a name again.")));
}

bool Store::noteRevisions(const Project& project) {
    const std::set<Revision> known = std::exchange(m_revisions, {});
    for (const Slide& slide : project.slides)
        m_revisions.insert(slide.revision);
    return !std::ranges::includes(known, m_revisions);
}

void Store::write(const Project& project) {
    if (!noteRevisions(project)) {
        finish();
        settle(writeNow(project));
    } else if (busy()) {
        m_next = project;
    } else {
        writeInBackground(project);
    }
}

void Store::writeInBackground(const Project& project) {
    m_jobs.start([this, project](const Progress&) { return writeNow(project); },
                 [this](const std::optional<Error>& failure) {
                     settle(failure);
                     if (const auto next = std::exchange(m_next, {}))
                         writeInBackground(*next);
                 });
}

void Store::finish() {
    m_jobs.finish();
}

void Store::saveAs(const Path& file, const Project& project) {
    finish();
    if (std::error_code ignored; std::filesystem::equivalent(file, m_path, ignored))
        return write(project);
    std::optional<HeldProject> saved;
    std::exception_ptr failure;
    const auto create = [&, copy = project](const Progress&) -> std::optional<HeldProject> {
        try {
            return HeldProject::create(file, copy);
        } catch (...) { // For the caller, who must know before it goes on.
            failure = std::current_exception();
            return std::nullopt;
        }
    };
    JobQueue saving;
    saving.start(create, [&](std::optional<HeldProject> held) { saved = std::move(held); });
    while (saving.busy())
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
    if (failure)
        std::rethrow_exception(failure);
    replace(std::move(saved));
    Q_EMIT fileChanged();
}

} // namespace spotcheck
