#pragma once

#include "ui/charts/figure.h"
#include "ui/document/snapshot.h"

namespace spotcheck {

struct GeneLabels {
    std::vector<std::pair<std::uint32_t, QString>> spots; // Of the slide.
    QStringList unknown;
};

/// The genes that a figure is to name, each by a spot on the array in view. Of several with one name, the
/// strongest is taken.
[[nodiscard]] GeneLabels geneLabels(const Snapshot& snapshot, SlideId slide, const FigureStyle& style);

} // namespace spotcheck
