#include "core/import/folders.h"

#include "core/base/text.h"

namespace spotcheck {
namespace {

namespace fs = std::filesystem;

std::vector<Path> slideFilesIn(const Path& folder) {
    std::map<FileKind, std::vector<Path>> found;
    std::error_code ignored;
    for (fs::recursive_directory_iterator
             entry(folder, fs::directory_options::skip_permission_denied, ignored),
         end;
         entry != end; entry.increment(ignored)) {
        const bool hidden = entry->path().filename().string().starts_with('.');
        // A folder of results holds the slides' spots again.
        if (entry.depth() >= 1 || hidden || exists(entry->path() / "summary.json", ignored))
            entry.disable_recursion_pending();
        try {
            if (!hidden && entry->is_regular_file(ignored))
                found[kindOf(entry->path())].push_back(entry->path());
        } catch (const Error&) { // Folders hold all sorts of things.
        }
    }
    const auto isNamed = [](std::initializer_list<std::string_view> endings) {
        return [own = std::vector(endings)](const Path& file) {
            return std::ranges::any_of(own, [&](std::string_view ending) {
                return lowerCase(file.filename().string()).ends_with(ending);
            });
        };
    };
    const auto prefer = [](std::vector<Path>& files, const auto& isBetter) {
        if (std::ranges::any_of(files, isBetter))
            std::erase_if(files, std::not_fn(isBetter));
    };
    prefer(found[FileKind::Scan],
           std::not_fn(isNamed({".jpg", ".jpeg", ".png"}))); // Scanners leave previews.
    prefer(found[FileKind::Layout],
           isNamed({".gal", ".gal.gz"})); // Any table of positions and IDs looks like one.
    // Beside scans, a table most likely holds the same slide again. A GPR is joined to its scan.
    if (!found[FileKind::Scan].empty())
        std::erase_if(found[FileKind::Table], std::not_fn(isNamed({".gpr", ".gpr.gz"})));
    if (found[FileKind::Targets].size() > 1)
        throw Error(folder, Message("holds {0} targets files; open the one that you want",
                                    found[FileKind::Targets].size()));
    std::vector<Path> files = found[FileKind::Targets];
    for (const bool listed = !files.empty(); const FileKind kind : {FileKind::Scan, FileKind::Table})
        if (!listed)
            std::ranges::copy(found[kind], std::back_inserter(files));
    if (files.empty())
        throw Error(folder, Message("holds no scans, tables of spots or targets file"));
    std::ranges::sort(files);
    for (const FileKind kind : {FileKind::Layout, FileKind::SpotTypes})
        std::ranges::copy(found[kind], std::back_inserter(files));
    return files;
}

} // namespace

std::vector<Path> expandFolders(std::span<const Path> files) {
    std::vector<Path> expanded;
    for (const Path& file : files)
        if (std::error_code ignored; is_directory(file, ignored))
            std::ranges::copy(slideFilesIn(file), std::back_inserter(expanded));
        else
            expanded.push_back(file);
    return expanded;
}

Path likeliestGal(const Path& file, std::span<const Path> gals) {
    const Path folder = absolute(file).parent_path();
    const std::string name = lowerCase(file.filename().string());
    const auto likeness = [&](const Path& gal) {
        const Path own = absolute(gal).parent_path();
        const auto shared = std::mismatch(folder.begin(), folder.end(), own.begin(), own.end());
        const std::string stem = lowerCase(gal.stem().string());
        return std::tuple(shared.second == own.end(), std::distance(folder.begin(), shared.first),
                          std::ranges::mismatch(name, stem).in1 - name.begin());
    };
    Path best = std::ranges::max(gals, {}, likeness);
    if (std::ranges::count(gals, likeness(best), likeness) > 1)
        throw Error(file, Message("could go with any of several GALs; open it with its own"));
    return best;
}

Path galBeside(const Path& file) {
    std::vector<Path> gals;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(absolute(file).parent_path(), ignored))
        if (equalIgnoringCase(entry.path().extension().string(), ".gal"))
            gals.push_back(entry.path());
    return gals.size() == 1 ? gals.front() : Path();
}

} // namespace spotcheck
