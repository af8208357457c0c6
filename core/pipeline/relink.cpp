#include "core/pipeline/relink.h"

#include "core/base/parallel.h"
#include "core/base/paths.h"
#include "core/formats/text/input_file.h"
#include "core/pipeline/scan_slide.h"

#include <ranges>

namespace spotcheck {

namespace fs = std::filesystem;

void recordDigests(Slide& slide) {
    const std::vector<Path> files = slide.source.files();
    slide.hashes.resize(files.size());
    slide.checksums.resize(files.size());
    parallelFor(files.size(), [&](std::size_t i) {
        Digest digest = digestOf(files[i]);
        slide.hashes[i] = std::move(digest.sha256);
        slide.checksums[i] = digest.crc32;
    });
}

FileCheck checkFiles(const Slide& slide) {
    const std::vector<Path> files = slide.source.dataFiles();
    for (const Path& file : files)
        if (!inputExists(file))
            return {FileState::Missing, file};
    std::vector<FileState> states(std::min(files.size(), slide.hashes.size()));
    parallelFor(states.size(), [&](std::size_t i) {
        const bool isSame = i < slide.checksums.size() ? crc32Of(files[i]) == slide.checksums[i]
                                                       : sha256Of(files[i]) == slide.hashes[i];
        states[i] = isSame ? FileState::AsMeasured : FileState::Changed;
    });
    for (const auto& [state, file] : std::views::zip(states, files))
        if (state == FileState::Changed)
            return {state, file};
    return {};
}

StaleFile::StaleFile(const FileCheck& check)
    : Error(check.file,
            check.state == FileState::Missing
                ? Message("is no longer there")
                : Message("has changed since its spots were measured, so it is not shown under them")),
      state(check.state) {}

Scan scanAsMeasured(const Slide& slide) {
    if (const FileCheck check = checkFiles(slide); check.state != FileState::AsMeasured)
        throw StaleFile(check);
    Notes alreadySaid;
    return openScan(slide.source, alreadySaid);
}

Moves findMovedFiles(const Project& project, const Path& found, const Progress& progress) {
    std::error_code ignored;
    std::map<Path, std::string> missingHashes;
    const std::string foundHash = sha256Of(found);
    for (const Slide& slide : project.slides)
        for (std::size_t i = 0; const Path& file : slide.source.files())
            if (const std::string& hash = slide.hashes.at(i++);
                !exists(file, ignored) || (hash == foundHash && sha256Of(file) != hash))
                missingHashes[file] = hash;
    Moves moves;
    // Only the chosen file, whose hash is known, may have another name.
    const auto consider = [&](const Path& candidate, std::string hash) {
        const bool anyName = !hash.empty();
        for (const auto& [file, wanted] : missingHashes)
            if (!moves.contains(file) && (anyName || file.filename() == candidate.filename())) {
                progress.report(1.0 * moves.size() / missingHashes.size(),
                                Message("Reading {0}", candidate.filename().string()));
                hash = hash.empty() ? sha256Of(candidate) : hash;
                if (hash == wanted)
                    moves[file] = candidate;
            }
    };
    consider(found, foundHash);
    if (moves.empty())
        throw Error(found, Message("does not have the content of any file that is missing"));
    const auto considerIfFile = [&](const Path& entry) {
        progress.throwIfCancelled();
        if (fs::is_regular_file(entry, ignored) && fs::file_size(entry, ignored) > 0)
            consider(entry, {});
    };
    // From the folder above too, for each slide may have a folder of its own.
    for (const Path& root : {found.parent_path(), found.parent_path().parent_path()})
        for (const Path& entry : entriesOf(root)) {
            if (moves.size() == missingHashes.size())
                return moves;
            considerIfFile(entry);
            if (!fs::is_symlink(entry, ignored))
                std::ranges::for_each(entriesOf(entry), considerIfFile);
        }
    return moves;
}

void applyMoves(const Moves& moves, Project& project) {
    for (Slide& slide : project.slides)
        for (const auto& [role, file] : slide.source.byRole())
            if (const auto move = moves.find(*file); move != moves.end())
                *file = move->second;
}

} // namespace spotcheck
