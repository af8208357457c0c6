#pragma once

#include "core/formats/sheets/targets.h"

namespace spotcheck {

/// The targets with those that share a scan set, and blocks, made one, in the place of the first. Throws if
/// they differ in their samples.
[[nodiscard]] std::vector<Target> mergeScanSets(std::span<const Target> targets);

/// Puts targets whose file names differ only in a gain, as in `a_pmt500` or `a-high-gain`, in one scan set.
void suggestScanSets(std::span<Target> targets);

/// One slide from the files of all its scans. Files of one dye are paired with those of the other in order.
[[nodiscard]] SlideSource scanSetOf(std::span<const Path> files, Notes& notes);

} // namespace spotcheck
