#pragma once

#include "core/normalise/within_slide.h"
#include "ui/charts/chart.h"
#include "ui/document/snapshot.h"

namespace spotcheck {

enum class PlotKind {
    Ma,
    Channels,
    Densities,
    TipBoxes,
    SlideBoxes,
    Map,
    Swap,
    Ranking,
    ByCy3Rank,
    ByCy5Rank,
    Volcano,
    Scans,
    RankSpace
};
inline constexpr int plotKindCount = static_cast<int>(PlotKind::RankSpace) + 1;

/// Whether it can be shown before normalisation too.
[[nodiscard]] constexpr bool hasStages(PlotKind kind) {
    return kind <= PlotKind::SlideBoxes;
}
[[nodiscard]] constexpr bool needsRatios(PlotKind kind) {
    return kind != PlotKind::Map && kind != PlotKind::Scans;
}
/// Whether its dots stand for genes, each through its spots on the current slide.
[[nodiscard]] constexpr bool showsGenes(PlotKind kind) {
    return kind == PlotKind::Swap || kind == PlotKind::Volcano;
}

struct PlotChoice {
    PlotKind kind = PlotKind::Ma;
    Stage stage = Stage::Normalised;
    std::string column; // Of spotColumns() for the map, or the channel for the scans.
};

[[nodiscard]] QString titleOf(PlotKind kind);

/// A flat plot around a slide. A tag is a slide of the analysis, or for a box of one slide a block.
[[nodiscard]] Chart slideChart(const Snapshot& snapshot, SlideId slide, const PlotChoice& choice);

/// For a chart that awaits its colours.
void colourByCall(const Snapshot& snapshot, SlideId slide, PlotKind kind, std::span<Chart::Dot> dots);

} // namespace spotcheck
