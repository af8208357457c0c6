#pragma once

#include "core/model/experiment.h"

#include <functional>

namespace spotcheck {

// Each of these throws, naming the sheet and the line where the array came from one, and else the slide's
// file.

/// That no block of a slide is given twice, unless in different channels. `fileOf` names a slide.
void requireSeparateArrays(std::span<const Array> arrays, const std::function<Path(SlideId)>& fileOf);

/// That the slide has the array's blocks and channels.
void requireArrayOn(const SpotTable& slide, const Path& file, const Array& array);

/// That no two arrays hold the same data, even with the dyes exchanged.
void requireDistinctData(const Experiment& experiment);

} // namespace spotcheck
