#pragma once

#include "core/base/error.h"
#include "core/model/given_columns.h"
#include "core/model/layout.h"
#include "core/model/measure_options.h"
#include "core/model/names.h"
#include "core/model/orientation.h"
#include "core/model/scan.h"
#include "core/model/spot_types.h"

namespace spotcheck {

/// How a slide's scan is to be read, gridded and measured. Slides of one experiment mostly share it.
struct ScanSetup {
    Path gal; // Or for TIGR tables, their .ann file.
    std::optional<LayoutShape> shape;
    Orientation orientation;
    std::optional<Dye> firstPage;     // Of a file with two, where its tags do not say.
    std::optional<Polarity> polarity; // Nothing to tell it from the image.
    MeasureOptions measuring;
    std::vector<SpotTypeRule> spotTypes;
    NamePolicy names = NamePolicy::Check;
    GivenColumns columns;        // For a table.
    bool hasFinalValues = false; // It holds someone's normalised results.

    bool operator==(const ScanSetup&) const = default;
};

/// A scan or a table for each channel, by the channel's name.
using ChannelFiles = std::map<std::string, Path>;

/// Of the dyes that have a file.
[[nodiscard]] ChannelFiles dyeFiles(const Path& cy3, const Path& cy5);

/// One of a slide's scans, as in SlideSource.
struct ScanFiles {
    Path file;
    ChannelFiles channelFiles;

    bool operator==(const ScanFiles&) const = default;
};

/// The files that one slide comes from.
struct SlideSource {
    Path file;                 // A table, or a scan that holds the channels itself...
    ChannelFiles channelFiles; // ...or else a file for each.
    Path counterstain;
    Path spotTable; // Another program's spots, to be shown on the scan in place of our own.
    ScanSetup setup;
    std::vector<ScanFiles> rescans; // Of the same slide, at other gains.

    /// The file that stands for the slide in messages.
    [[nodiscard]] Path mainFile() const;
    /// The files that hold its intensities.
    [[nodiscard]] std::vector<Path> dataFiles() const;
    /// Its data files and its GAL.
    [[nodiscard]] std::vector<Path> files() const;
    /// Every path that it holds, under its name in a project file.
    [[nodiscard]] std::map<std::string, Path*> byRole();
    /// Each scan as a slide of its own.
    [[nodiscard]] std::vector<SlideSource> eachScan() const;
    /// The file that stands for each scan.
    [[nodiscard]] std::vector<Path> mainFiles() const;
    /// Its file's name, or what the names of its channels' files share.
    [[nodiscard]] std::string title() const;

    bool operator==(const SlideSource&) const = default;
};

} // namespace spotcheck
