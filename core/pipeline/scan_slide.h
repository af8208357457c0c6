#pragma once

#include "core/base/progress.h"
#include "core/grid/edit_grid.h"
#include "core/measure/measure_spots.h"
#include "core/pipeline/project.h"

namespace spotcheck {

/// Reads a slide's scan and makes it ready for measuring or viewing.
[[nodiscard]] Scan openScan(const SlideSource& source, Notes& notes);

/// From the GAL, the layout or both; nothing with neither.
[[nodiscard]] std::optional<Layout> layoutOf(const ScanSetup& setup);

/// The slide with every spot measured afresh on a grid, under the layout's names if there is one.
[[nodiscard]] Slide measuredOn(Slide slide, const Scan& scan, const Grid& grid,
                               const std::optional<Layout>& layout, const Progress& progress = {},
                               const SpotsFound& onFound = {});

/// The slide after an edit of its grid that keeps the blocks' sizes. Only the spots touched are measured.
[[nodiscard]] Slide withEditedGrid(const Slide& slide, const Scan& scan, const Grid& grid,
                                   const Progress& progress = {});

/// The slide under other files or settings, or its files as they are now. It keeps its grid, edits and all,
/// unless the layout, orientation, polarity or first scan has changed or it has none.
[[nodiscard]] Slide withSource(Slide slide, const SlideSource& source, const Progress& progress = {});

/// The slide on a grid of the source's shape through some marks, with each block then fitted to its spots.
[[nodiscard]] Slide withDrawnGrid(Slide slide, const SlideSource& source, const GridMarks& marks,
                                  const Progress& progress = {});

/// The slide on another's grid and layout.
[[nodiscard]] Slide withGridOf(const Slide& other, Slide slide, const Progress& progress = {});

/// Gives `slide` the labels of an earlier state of itself. A label belongs to the pixels that the expert
/// saw, so it goes to the spot that is now there, and is kept as unattached if there is none.
void carryLabels(const Slide& earlier, Slide& slide);

/// All of a scanned slide's labels, attached or not, each with its place on the image.
[[nodiscard]] std::vector<Label> labelsWithPlaces(const Slide& slide);

/// Adds labels to a slide by their places, and gives the number that are new to it.
int attachLabels(std::vector<Label> labels, Slide& slide);

/// The slide's notes, and what is amiss with its grid now.
[[nodiscard]] Notes notesOn(const Slide& slide);

} // namespace spotcheck
