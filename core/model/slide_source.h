#pragma once

#include "core/base/error.h"
#include "core/model/dye.h"
#include "core/model/layout.h"

#include <optional>
#include <vector>

namespace spotcheck {

/// The files that one slide comes from.
struct SlideSource {
    Path file;                    // A table, or a scan that holds the dyes itself...
    PerDye<Path> dyeFiles;        // ...or else a scan for each dye.
    std::optional<Dye> firstPage; // Of `file`, where its tags do not say.
    Path gal;
    std::optional<LayoutShape> shape;

    /// The file that stands for the slide in messages.
    [[nodiscard]] const Path& mainFile() const {
        return !file.empty() ? file : !dyeFiles.cy3.empty() ? dyeFiles.cy3 : dyeFiles.cy5;
    }

    /// The files that hold its intensities.
    [[nodiscard]] std::vector<Path> dataFiles() const {
        std::vector<Path> all{file, dyeFiles.cy3, dyeFiles.cy5};
        std::erase(all, Path());
        return all;
    }

    /// Those and its GAL.
    [[nodiscard]] std::vector<Path> files() const {
        std::vector<Path> all = dataFiles();
        if (!gal.empty())
            all.push_back(gal);
        return all;
    }

    bool operator==(const SlideSource&) const = default;
};

} // namespace spotcheck
