#include "core/formats/text/output_files.h"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <random>

namespace spotcheck {
namespace fs = std::filesystem;
namespace {

Error unwritable(const Path& file, const std::error_code& cause) {
    return Error(file, Message("cannot be written: {0}", cause.message()));
}

} // namespace

OutputFiles::~OutputFiles() {
    std::error_code ignored;
    for (const Staged& staged : m_staged)
        fs::remove(staged.temporary, ignored);
    for (; !m_newFolders.empty(); m_newFolders.pop_back())
        fs::remove(m_newFolders.back(), ignored);
}

void OutputFiles::makeFolder(const Path& folder) {
    std::error_code error;
    if (folder.empty() || fs::is_directory(folder, error))
        return;
    makeFolder(folder.parent_path());
    if (fs::create_directory(folder, error))
        m_newFolders.push_back(folder);
    if (error)
        throw Error(folder, Message("cannot be made a folder: {0}", error.message()));
}

Path OutputFiles::stage(const Path& file) {
    std::error_code error;
    const Path target = fs::weakly_canonical(file, error); // Writes through a link, not over it.
    if (error)
        throw unwritable(file, error);
    for (const Path& input : m_inputs)
        if (fs::equivalent(target, input, error))
            throw Error(file, Message("is one of the inputs, and will not be replaced"));
    if (fs::exists(target, error) && !fs::is_regular_file(target, error))
        throw Error(file, Message("is a folder or a device, where a file was to be written"));

    makeFolder(target.parent_path());
    const std::string name = ".spotcheck-" + std::to_string(std::random_device()()) + ".part";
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

void OutputFiles::commit() {
    for (const Path& file : m_outdated)
        if (std::error_code error; !fs::remove(file, error) && error)
            throw unwritable(file, error);
    for (const Staged& staged : m_staged) {
        std::error_code error;
        fs::rename(staged.temporary, staged.target, error);
        if (error)
            throw unwritable(staged.target, error);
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
