#pragma once

#include "core/model/scan.h"
#include "core/pipeline/project.h"

namespace spotcheck {

/// Finds a scanned slide's grid and checks its names, which it records in the slide with a note on what it
/// did. A `sister` of the same print run lends its spacing. Throws if there is no grid to be found.
[[nodiscard]] Grid gridAndCheck(Slide& slide, const Scan& scan, const std::optional<Layout>& layout,
                                const Grid* sister = nullptr);

/// Turns a slide's table as its setup says, and checks its names.
void turnAndCheck(Slide& slide, const std::optional<Layout>& layout);

/// Adds a note on the slide's names, after its file's name.
void recordNames(Slide& slide, Names names, const Notes& findings);

[[nodiscard]] bool isOnNames(const Message& note);

/// Throws if a slide contradicts its layout, unless the user has said how it lies.
void requireNamesUncontradicted(const Slide& slide);

} // namespace spotcheck
