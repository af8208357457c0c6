#pragma once

#include "app/command.h"
#include "core/pipeline/project.h"

namespace spotcheck {

/// The options that take the slides of a targets file to a gene list.
struct AnalysisOptions {
    ScanSetup setup;
    Path model;
    Path spotTypes;
    Settings settings;

    void declare(Options& options);
    /// Reads or measures every slide.
    [[nodiscard]] Project projectOf(const Path& targetsFile, const Progress& progress) const;

    bool operator==(const AnalysisOptions&) const = default;
};

} // namespace spotcheck
