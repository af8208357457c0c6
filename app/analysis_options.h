#pragma once

#include "app/command.h"
#include "core/import/sort_files.h"
#include "core/pipeline/pipeline.h"

namespace spotcheck {

/// The options that take the slides of a targets file to a gene list.
struct AnalysisOptions {
    ScanSetup setup;
    Path model;
    Path spotTypes;
    Settings settings;

    void declare(Options& options);
    /// Names the options that were given and that the filters in use take no notice of.
    [[nodiscard]] Notes notesOnIdleOptions(const Analyses& analyses) const;
    [[nodiscard]] SortedFiles sortInputs(std::span<const Path> inputs) const;
    /// Reads or measures every slide of a sample sheet, or of what the window would take as a drop.
    [[nodiscard]] Project projectOf(std::span<const Path> inputs, const Progress& progress) const;

    bool operator==(const AnalysisOptions&) const = default;
};

} // namespace spotcheck
