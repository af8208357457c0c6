#pragma once

#include "core/formats/text/table_writer.h"
#include "core/pipeline/pipeline.h"

namespace spotcheck {

// The tables that need no contrast. Every analysis must have its matrix.

/// matrix.tsv: each probe's normalised log2 value on each array. With several channels, a heading ends in its
/// own.
void writeMatrix(TableWriter& out, const Analyses& analyses);

/// replicates.tsv: the net signals of each probe's sound spots, in each channel of each array.
void writeReplicates(TableWriter& out, const Analyses& analyses);

/// slides.tsv: the verdict on each row of the sheet.
void writeSlideVerdicts(TableWriter& out, const Analyses& analyses);

/// spots.tsv: each row's spots, with their normalised values.
void writeAnalysedSpots(TableWriter& out, const Analyses& analyses);

} // namespace spotcheck
