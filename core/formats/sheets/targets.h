#pragma once

#include "core/formats/text/text_table.h"
#include "core/model/experiment.h"
#include "core/model/slide_source.h"

namespace spotcheck {

/// One row of a targets file.
struct Target {
    SlideSource source;
    Hybridisation hybridisation;
    std::string scanSet; // Rows that share a value are scans of one slide.
    int row = 0;         // In its file, from 1.
};

[[nodiscard]] bool isTargetsHeading(const Headings& headings);

/// Reads limma's targets file. Its paths are relative to itself.
[[nodiscard]] std::vector<Target> readTargets(const Path& file);

} // namespace spotcheck
