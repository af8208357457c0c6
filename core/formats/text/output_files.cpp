#include "core/formats/text/output_files.h"

#include "core/base/paths.h"
#include "core/formats/text/packing.h"

#include <fcntl.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <fstream>
#include <mutex>
#include <random>
#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace spotcheck {
namespace fs = std::filesystem;
namespace {

Error unwritable(const Path& file, const std::error_code& cause) {
    return Error(file, Message("cannot be written: {0}", cause.message()));
}

/// The temporary files, where a signal handler can reach them. A name is never freed while that may run.
class Temporaries {
public:
    void add(const Path& file) {
        auto name = std::make_unique<Path>(file);
        for (std::atomic<Path*>& slot : m_slots)
            if (Path* none = nullptr; slot.compare_exchange_strong(none, name.get()))
                return static_cast<void>(name.release());
    }
    void forget(const Path& file) {
        const std::scoped_lock lock(m_forgetting);
        for (std::atomic<Path*>& slot : m_slots)
            if (const Path* own = slot; own && *own == file)
                delete slot.exchange(nullptr);
    }
    void removeAll() {
        std::error_code ignored;
        for (std::atomic<Path*>& slot : m_slots)
            if (const Path* own = slot.exchange(nullptr))
                fs::remove(*own, ignored);
    }

private:
    std::array<std::atomic<Path*>, 256> m_slots{};
    std::mutex m_forgetting;
};
Temporaries temporaries;

/// Until it is on the disk, so that a power cut after the rename cannot leave an empty file.
void flushToDisk(const Path& file, const Path& shownAs) {
#ifdef _WIN32
    const int handle = _wopen(file.c_str(), _O_RDWR);
    const bool failed = handle < 0 || _commit(handle) != 0;
#else
    const int handle = open(file.c_str(), O_RDONLY);
    const bool failed = handle < 0 || (fsync(handle) != 0 && errno != EINVAL);
#endif
    const std::error_code cause(errno, std::generic_category());
    if (handle >= 0)
        close(handle);
    if (failed)
        throw unwritable(shownAs, cause);
}

/// Windows neither replaces nor deletes a file that is open or read-only. To learn that while renaming would
/// leave some files new and the others old.
void requireReplaceable([[maybe_unused]] const Path& file) {
#ifdef _WIN32
    const DWORD attributes = GetFileAttributesW(file.c_str());
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY) != 0)
        throw unwritable(file, std::make_error_code(std::errc::permission_denied));
    constexpr DWORD sharedWithNobody = 0;
    const HANDLE handle = CreateFileW(file.c_str(), DELETE, sharedWithNobody, nullptr, OPEN_EXISTING,
                                      FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle != INVALID_HANDLE_VALUE)
        CloseHandle(handle);
    else if (GetLastError() == ERROR_SHARING_VIOLATION)
        throw Error(file, Message("is open in another program. Close it there, and try again"));
    else if (GetLastError() == ERROR_ACCESS_DENIED)
        throw unwritable(file, std::make_error_code(std::errc::permission_denied));
#endif
}

} // namespace

void removeTemporariesOnInterrupt() {
    for (const int interrupt : {SIGINT, SIGTERM}) {
        const auto before = std::signal(interrupt, [](int number) {
            temporaries.removeAll(); // NOLINT(bugprone-signal-handler): it only unlinks.
            std::signal(number, SIG_DFL);
            std::raise(number);
        });
        if (before == SIG_IGN)
            std::signal(interrupt, SIG_IGN);
    }
}

OutputFiles::~OutputFiles() {
    std::error_code ignored;
    for (const Staged& staged : m_staged) {
        fs::remove(staged.temporary, ignored);
        temporaries.forget(staged.temporary);
    }
    for (; !m_newFolders.empty(); m_newFolders.pop_back())
        fs::remove(m_newFolders.back(), ignored);
}

void OutputFiles::makeFolder(const Path& folder) {
    std::error_code error;
    if (folder.empty() || fs::is_directory(folder, error))
        return;
    if (folder.has_relative_path()) // A drive that is not there is its own parent.
        makeFolder(folder.parent_path());
    if (fs::create_directory(folder, error))
        m_newFolders.push_back(folder);
    if (error)
        throw Error(folder, Message("cannot be made a folder: {0}", error.message()));
}

Path OutputFiles::stage(const Path& file) {
    const auto real = realPath(file); // Writes through a link, not over it.
    if (!real)
        throw unwritable(file, real.error());
    const Path& target = *real;
    std::error_code error;
    for (const Path& input : m_inputs)
        if (fs::equivalent(target, InputPlace(input).onDisk, error))
            throw Error(file, Message("is one of the inputs, and will not be replaced"));
    if (fs::exists(target, error) && !fs::is_regular_file(target, error))
        throw Error(file, Message("is a folder or a device, where a file was to be written"));

    makeFolder(target.parent_path());
    const std::string name = ".spotcheck-" + std::to_string(std::random_device()()) + ".part";
    temporaries.add(target.parent_path() / name);
    return m_staged.emplace_back(Staged{target.parent_path() / name, target}).temporary;
}

void OutputFiles::write(const Path& file, std::string_view content) {
    write(file, [&](std::ostream& stream) { stream << content; });
}

void OutputFiles::write(const Path& file, const std::function<void(std::ostream&)>& fill) {
    std::ofstream stream(stage(file), std::ios::binary);
    fill(stream);
    if (stream)
        stream.close();
    if (!stream)
        throw unwritable(file, {errno, std::generic_category()});
}

void OutputFiles::remove(const Path& file) {
    std::error_code ignored;
    if (std::ranges::none_of(m_inputs,
                             [&](const Path& input) { return fs::equivalent(file, input, ignored); }))
        m_outdated.push_back(file);
}

std::vector<std::string> OutputFiles::names() const {
    std::vector<std::string> all;
    all.reserve(m_staged.size());
    for (const Staged& staged : m_staged)
        all.push_back(staged.target.filename().string());
    return all;
}

void OutputFiles::commit() {
    for (const Staged& staged : m_staged)
        requireReplaceable(staged.target);
    for (const Path& file : m_outdated)
        requireReplaceable(file);
    for (const Staged& staged : m_staged) {
        flushToDisk(staged.temporary, staged.target);
        std::error_code ignored;
        if (const fs::file_status before = fs::status(staged.target, ignored); fs::exists(before))
            fs::permissions(staged.temporary, before.permissions(), ignored);
    }
    for (const Path& file : m_outdated)
        if (std::error_code error; !fs::remove(file, error) && error)
            throw unwritable(file, error);
    for (const Staged& staged : m_staged) {
        std::error_code error;
        fs::rename(staged.temporary, staged.target, error);
        if (error)
            throw unwritable(staged.target, error);
        temporaries.forget(staged.temporary);
    }
    m_staged.clear();
    m_newFolders.clear();
}

void writeFile(const Path& file, std::string_view content, std::vector<Path> inputs) {
    OutputFiles output(std::move(inputs));
    output.write(file, content);
    output.commit();
}

} // namespace spotcheck
