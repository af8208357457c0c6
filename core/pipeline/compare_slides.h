#pragma once

#include "core/pipeline/pipeline.h"

namespace spotcheck {

/// Judges an analysis's arrays against each other and against the sheet, as far as it has come, and notes
/// the suspects and the poor ones.
void compareSlides(Analysis& analysis);

} // namespace spotcheck
