#pragma once

#include "core/import/sort_files.h"

namespace spotcheck {

/// The files that a description names and that lie beside it, packed or not.
[[nodiscard]] std::vector<Path> filesNamedBy(const Path& description);

/// Gives each of its samples its slide among `loose`, from which that is taken. Where none has a slide, their
/// tables within the description are used. Throws if a sample's dyes are not known.
void addPublicExperiment(const Path& description, std::vector<Target>& loose, SortedFiles& sorted);

} // namespace spotcheck
