#include "core/base/paths.h"

#include "core/base/text.h"

#include <cstdlib>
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

} // namespace

Path absolutePath(const Path& file) {
    const std::unique_ptr<wchar_t, decltype(&std::free)> whole(_wfullpath(nullptr, file.c_str(), 0),
                                                               std::free);
    return whole ? Path(whole.get()) : file;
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
    const auto withinVolume = [](const Path& own) {
        return Path("/" + withSlashes(own).substr(volumeOf(own).size()));
    };
    return withinVolume(file).lexically_proximate(withinVolume(folder)).generic_string();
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
#endif

} // namespace spotcheck
