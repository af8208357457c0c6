#include "core/base/paths.h"

#include "core/base/text.h"

#ifdef _WIN32
#include <windows.h>
#endif

#include <algorithm>
#include <memory>

namespace spotcheck {

Path pathFrom(const Path& folder, const std::string& named) {
    return named.starts_with("//") ? Path(named) : folder / named;
}

#ifdef _WIN32
namespace {

std::string withSlashes(const Path& file) {
    std::string text = file.string();
    std::ranges::replace(text, '\\', '/');
    return text;
}

/// "C:" or "//server/share".
std::string volumeOf(const Path& file) {
    const std::string text = withSlashes(file);
    return text.starts_with("//") ? text.substr(0, text.find('/', text.find('/', 2) + 1))
                                  : file.root_name().string();
}

/// The path from its volume's root, with the letter case that each part has on the disk.
Path withinVolume(const Path& file) {
    const std::string volume = volumeOf(file);
    Path within = "/";
    for (const Path& part : Path(withSlashes(file).substr(volume.size())).relative_path()) {
        WIN32_FIND_DATAW found{};
        const Path asTyped = volume + (within / part).string();
        const HANDLE handle = FindFirstFileW(asTyped.c_str(), &found);
        within /= handle == INVALID_HANDLE_VALUE ? part : Path(found.cFileName);
        if (handle != INVALID_HANDLE_VALUE)
            FindClose(handle);
    }
    return within;
}

} // namespace

Path absolutePath(const Path& file) {
    const Path named = file.empty() ? Path(".") : file;
    const DWORD room = GetFullPathNameW(named.c_str(), 0, nullptr, nullptr);
    std::wstring whole(room, L'\0');
    whole.resize(GetFullPathNameW(named.c_str(), room, whole.data(), nullptr));
    return whole.empty() ? file : Path(whole);
}

Path wholePath(const Path& file) {
    return absolutePath(file); // Windows takes the dots out itself.
}

std::expected<Path, std::error_code> realPath(const Path& file) {
    return wholePath(file);
}

std::string portablePath(const Path& file, const Path& folder) {
    if (!equalIgnoringCase(volumeOf(file), volumeOf(folder)))
        return withSlashes(file);
    return withinVolume(file).lexically_proximate(withinVolume(folder)).generic_string();
}

std::vector<Path> entriesOf(const Path& folder) {
    WIN32_FIND_DATAW found{};
    const HANDLE handle =
        folder.empty() ? INVALID_HANDLE_VALUE : FindFirstFileW((folder / "*").c_str(), &found);
    if (handle == INVALID_HANDLE_VALUE)
        return {};
    const std::unique_ptr<void, decltype(&FindClose)> search(handle, FindClose);
    std::vector<Path> entries;
    do {
        const std::wstring_view name = found.cFileName;
        if (name != L"." && name != L"..")
            entries.push_back(folder / name);
    } while (FindNextFileW(search.get(), &found));
    std::ranges::sort(entries);
    return entries;
}
#else
Path absolutePath(const Path& file) {
    std::error_code ignored;
    return absolute(file, ignored);
}

Path wholePath(const Path& file) {
    return absolutePath(file).lexically_normal();
}

std::expected<Path, std::error_code> realPath(const Path& file) {
    std::error_code error;
    Path real = weakly_canonical(absolutePath(file), error);
    if (error)
        return std::unexpected(error);
    return real;
}

std::string portablePath(const Path& file, const Path& folder) {
    return file.lexically_proximate(folder).generic_string();
}

std::vector<Path> entriesOf(const Path& folder) {
    std::vector<Path> entries;
    std::error_code ignored;
    for (std::filesystem::directory_iterator entry(folder, ignored), end; entry != end;
         entry.increment(ignored))
        entries.push_back(entry->path());
    std::ranges::sort(entries);
    return entries;
}
#endif

} // namespace spotcheck
