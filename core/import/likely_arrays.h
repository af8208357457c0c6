#pragma once

#include "core/model/array_spots.h"
#include "core/model/sample_sheet.h"

namespace spotcheck {

/// The arrays of a slide that was opened without a sheet. A layout that repeats two or three times is most
/// often replicates of one sample, and one that repeats more often is wells, each with a sample of its own.
[[nodiscard]] std::vector<Hybridisation> likelyArrays(const SpotTable& table, const Array& given);

/// One array for each set of blocks, with all else as `whole` has it but the sample's name.
[[nodiscard]] std::vector<Hybridisation> splitInto(std::span<const BlockSet> parts,
                                                   const Hybridisation& whole);

} // namespace spotcheck
