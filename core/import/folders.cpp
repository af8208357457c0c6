#include "core/import/folders.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/formats/text/packing.h"

#include <set>
#include <utility>

namespace spotcheck {
namespace {

std::vector<Path> visibleEntriesOf(const Path& folder) {
    std::vector<Path> entries = entriesOf(folder);
    std::erase_if(entries, [](const Path& entry) { return entry.filename().string().starts_with('.'); });
    return entries;
}

/// A folder and those directly in it.
std::vector<Path> filesUnder(const Path& folder) {
    std::vector<Path> files;
    std::error_code ignored;
    for (const Path& entry : visibleEntriesOf(folder)) {
        files.push_back(entry);
        // A folder of results holds the slides' spots again.
        if (!is_symlink(entry, ignored) && !exists(entry / "summary.json", ignored))
            files.append_range(visibleEntriesOf(entry));
    }
    std::erase_if(files, [&](const Path& file) { return !is_regular_file(file, ignored); });
    return files;
}

std::vector<Path> filesInArchive(const Path& archive) {
    std::vector<Path> files;
    for (const std::string& member : membersOf(archive).value_or(std::vector<std::string>()))
        files.push_back(archive / member);
    std::ranges::sort(files);
    return files;
}

/// Chooses among all that a folder or an archive holds, and says why the rest are left.
class Chooser {
public:
    Chooser(std::span<const Path> files, std::vector<UnusedFile>& unused) : m_unused(unused) {
        for (const Path& file : files)
            add(file);
        for (const Path& archive : std::exchange(m_found[FileKind::Archive], {}))
            for (const Path& member : filesInArchive(archive))
                add(member);
    }

    std::vector<Path> choose(const Path& folder) {
        using enum FileKind;
        prefer(Scan, std::not_fn(isNamed({".jpg", ".jpeg", ".png"})), Message("it is taken for a preview"));
        prefer(Layout, isNamed({".gal", ".gal.gz"}),
               Message("there is a GAL")); // Any table of positions and IDs looks like one.
        if (m_found[Targets].size() > 1)
            throw Error(folder, Message("holds {0} targets files; open the one that you want",
                                        m_found[Targets].size()));
        if (!m_found[Targets].empty()) {
            leaveUnlisted(readTargets(m_found[Targets].front()));
        } else if (!m_found[Description].empty()) {
            leave(
                Description,
                [first = m_found[Description].front()](const Path& file) { return file != first; },
                Message("another description is used"));
        } else if (!m_found[Scan].empty()) { // A GPR is joined to its scan.
            leave(Table, std::not_fn(isNamed({".gpr", ".gpr.gz"})),
                  Message("beside scans, it is taken for one of them again"));
        }
        const auto always = [](const Path&) { return true; };
        if (!m_found[Scan].empty() || !m_found[Table].empty())
            leave(OtherTable, always, Message("it is a table in no known format"));
        for (const FileKind kind : {Truths, Model, Project})
            leave(kind, always, Message("it is opened only on its own"));

        std::vector<Path> files;
        for (const FileKind kind : {Targets, Description, Scan, Table, OtherTable})
            std::ranges::copy(m_found[kind], std::back_inserter(files));
        if (files.empty())
            throw Error(folder, Message("holds no scans, tables of spots or targets file"));
        std::ranges::sort(files);
        for (const FileKind kind : {Layout, SpotTypes})
            std::ranges::copy(m_found[kind], std::back_inserter(files));
        return files;
    }

private:
    using Test = std::function<bool(const Path&)>;

    static Test isNamed(std::initializer_list<std::string_view> endings) {
        return [own = std::vector(endings)](const Path& file) {
            return std::ranges::any_of(own, [&](std::string_view ending) {
                return lowerCase(file.filename().string()).ends_with(ending);
            });
        };
    }

    void add(const Path& file) try { m_found[kindOf(file)].push_back(file); } catch (const Error& error) {
        m_unused.push_back({file, error.cause()});
    }

    void leave(FileKind kind, const Test& isLeft, const Message& why) {
        for (const Path& file : m_found[kind])
            if (isLeft(file))
                m_unused.push_back({file, why});
        std::erase_if(m_found[kind], isLeft);
    }

    void prefer(FileKind kind, const Test& isBetter, const Message& why) {
        if (std::ranges::any_of(m_found[kind], isBetter))
            leave(kind, std::not_fn(isBetter), why);
    }

    /// The sheet speaks for the slides.
    void leaveUnlisted(std::span<const Target> targets) {
        std::set<Path> listed;
        for (const Target& target : targets)
            for (const Path& file : target.source.dataFiles())
                listed.insert(file.lexically_normal());
        const auto isListed = [&](const Path& file) { return listed.contains(file.lexically_normal()); };
        std::erase_if(m_found[FileKind::Layout], isListed);
        for (const FileKind kind :
             {FileKind::Scan, FileKind::Table, FileKind::OtherTable, FileKind::Description}) {
            leave(kind, std::not_fn(isListed), Message("the sample sheet does not list it"));
            m_found[kind].clear();
        }
    }

    std::vector<UnusedFile>& m_unused;
    std::map<FileKind, std::vector<Path>> m_found;
};

} // namespace

std::vector<Path> expandFolders(std::span<const Path> files, std::vector<UnusedFile>& unused) {
    std::vector<Path> expanded;
    for (const Path& file : files)
        if (std::error_code ignored; is_directory(file, ignored))
            std::ranges::copy(Chooser(filesUnder(file), unused).choose(file), std::back_inserter(expanded));
        else if (kindOf(file) == FileKind::Archive)
            std::ranges::copy(Chooser(filesInArchive(file), unused).choose(file),
                              std::back_inserter(expanded));
        else
            expanded.push_back(file);
    return expanded;
}

Path likeliestGal(const Path& file, std::span<const Path> gals) {
    const Path folder = absolutePath(file).parent_path();
    const std::string name = lowerCase(file.filename().string());
    const auto likeness = [&](const Path& gal) {
        const Path own = absolutePath(gal).parent_path();
        const auto shared = std::ranges::mismatch(folder, own);
        const std::string stem = lowerCase(gal.stem().string());
        return std::tuple(shared.in2 == own.end(), std::distance(folder.begin(), shared.in1),
                          std::ranges::mismatch(name, stem).in1 - name.begin());
    };
    Path best = std::ranges::max(gals, {}, likeness);
    if (std::ranges::count(gals, likeness(best), likeness) > 1)
        throw Error(file, Message("could go with any of several GALs; open it with its own"));
    return best;
}

Path galBeside(const Path& file) {
    std::vector<Path> gals;
    for (const Path& entry : entriesOf(absolutePath(file).parent_path()))
        if (equalIgnoringCase(entry.extension().string(), ".gal"))
            gals.push_back(entry);
    return gals.size() == 1 ? gals.front() : Path();
}

} // namespace spotcheck
