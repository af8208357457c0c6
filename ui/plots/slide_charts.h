#pragma once

#include "core/normalise/within_slide.h"
#include "ui/charts/chart.h"
#include "ui/charts/figure.h"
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
    AgainstOthers,
    ReplicateCv,
    Scans,
    RankSpace
};
inline constexpr int plotKindCount = static_cast<int>(PlotKind::RankSpace) + 1;

/// Whether it can be shown before normalisation too.
[[nodiscard]] constexpr bool hasStages(PlotKind kind) {
    return kind == PlotKind::Ma || kind == PlotKind::Channels || kind == PlotKind::Densities ||
           kind == PlotKind::TipBoxes || kind == PlotKind::SlideBoxes;
}
[[nodiscard]] constexpr bool needsRatios(PlotKind kind) {
    using enum PlotKind;
    return kind == Ma || kind == Channels || kind == Swap || kind == Ranking || kind == ByCy3Rank ||
           kind == ByCy5Rank || kind == RankSpace;
}
[[nodiscard]] constexpr bool needsValues(PlotKind kind) {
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

/// Why a kind of plot can never be drawn for this slide, if it cannot.
[[nodiscard]] std::optional<QString> obstacleTo(PlotKind kind, const Project& project, const Slide& slide);

/// A flat plot around the array of a slide that is in view. A tag is an array of the analysis, or for a box
/// of one array a block.
[[nodiscard]] Chart slideChart(const Snapshot& snapshot, SlideId slide, const PlotChoice& choice);

/// The same chart with its colours and thresholds, to be saved.
[[nodiscard]] Chart finishedChart(const Snapshot& snapshot, SlideId slide, const PlotChoice& choice);
/// One whose dots are the slide's spots, and so can be given their genes' names.
[[nodiscard]] Drawing drawingOfSpots(const Chart& chart, const Snapshot& snapshot, SlideId slide);

/// For a chart that awaits its colours.
void colourByCall(const Snapshot& snapshot, SlideId slide, PlotKind kind, std::span<Chart::Dot> dots);

} // namespace spotcheck
