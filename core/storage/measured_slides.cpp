#include "core/storage/measured_slides.h"

#include "core/base/build_info.h"
#include "core/base/paths.h"
#include "core/formats/text/input_file.h"
#include "core/storage/project_file.h"
#include "core/storage/settings_json.h"

#include <nlohmann/json.hpp>

namespace spotcheck {
namespace {

// Each is a project of one slide. No user's file has this ending, so none is ever removed.
constexpr std::string_view measuredExtension = ".spotcheck-measured";

} // namespace

Path MeasuredSlides::fileOf(const Slide& slide) const {
    nlohmann::ordered_json key{
        {"build", buildFingerprint()}, {"setup", toJson(slide.source.setup)}, {"sha256", slide.hashes}};
    SlideSource source = slide.source;
    for (const auto& [role, file] : source.byRole()) // Names say which dye is which, and stand in notes.
        key["files"][role] = file->filename().string();
    const std::string text = key.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    return m_folder / sha256OfBytes(text).append(measuredExtension);
}

std::optional<Slide> MeasuredSlides::recall(const Slide& wanted) const try {
    const Path file = fileOf(wanted);
    std::error_code ignored;
    if (!exists(file, ignored))
        return std::nullopt;
    std::vector<Slide> slides = ProjectFile(file).project().slides;
    if (slides.size() != 1 || slides.front().hashes != wanted.hashes)
        return std::nullopt;
    last_write_time(file, std::filesystem::file_time_type::clock::now(), ignored);
    Slide& slide = slides.front();
    slide.id = wanted.id;
    slide.source = wanted.source;
    return std::move(slide);
} catch (const Error&) {
    return std::nullopt;
}

void MeasuredSlides::keep(const Slide& slide) const try {
    std::error_code ignored;
    create_directories(m_folder, ignored);
    Project project{.slides = {slide}};
    project.sheet.arrays.push_back({.slide = slide.id});
    static_cast<void>(ProjectFile::create(fileOf(slide), project));
    keepWithinLimit();
} catch (const Error&) { // The folder is full or read-only, and the results do not depend on it.
}

void MeasuredSlides::keepWithinLimit() const {
    std::error_code ignored;
    std::multimap<std::filesystem::file_time_type, Path, std::greater<>> newestFirst;
    for (const Path& file : entriesOf(m_folder))
        if (file.extension() == measuredExtension)
            newestFirst.emplace(last_write_time(file, ignored), file);
    std::uintmax_t bytes = 0;
    for (const auto& [time, file] : newestFirst) {
        std::error_code gone;
        const std::uintmax_t size = file_size(file, gone);
        bytes += gone ? 0 : size;
        if (bytes > m_limitBytes)
            remove(file, ignored);
    }
}

} // namespace spotcheck
