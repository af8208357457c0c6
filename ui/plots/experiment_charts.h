#pragma once

#include "core/explore/likeness.h"
#include "core/explore/profile.h"
#include "ui/charts/heat_map.h"
#include "ui/document/snapshot.h"

namespace spotcheck {

// Plots of all the arrays of the analysis in view, which must have its matrix. A marker's tag and a heat
// map's column are an array.

[[nodiscard]] QString titleOf(const Factor& factor);

/// Its sample, or else its slide with its blocks.
[[nodiscard]] QStringList arrayTitles(const Snapshot& snapshot);

/// The columns of the sheet that arrays can be coloured by, with the likeliest first.
[[nodiscard]] std::vector<Factor> sheetGroupings(const Snapshot& snapshot);

/// Whether every slide holds the contrast's two samples, so that each value is already a change.
[[nodiscard]] bool comparesDirectly(const Snapshot& snapshot);

inline constexpr std::size_t shownComponents = 5;
[[nodiscard]] PrincipalComponents componentsOfArrays(const Snapshot& snapshot, const Progress& progress = {});
/// Components count from 0. With no such column, the arrays have one colour.
[[nodiscard]] Chart pcaChart(const Snapshot& snapshot, const PrincipalComponents& components,
                             const std::string& colourBy, std::size_t across = 0, std::size_t upwards = 1);

[[nodiscard]] HeatMap correlationMap(const Snapshot& snapshot, const Progress& progress = {});

struct HeatMapChoice {
    static constexpr int mostGenesAllowed = 5000;

    bool listed = true; // Or else the most variable genes, as also when none is listed.
    std::size_t mostGenes = 500;
    std::optional<RowScaling> scaling; // Nothing for what suits the design.
    bool clusterArrays = true;
};
[[nodiscard]] HeatMap geneMap(const Snapshot& snapshot, const HeatMapChoice& choice);

/// One row of the matrix along a column of the sheet, with a line for each value of another.
[[nodiscard]] Chart profileChart(const Snapshot& snapshot, std::size_t gene, const std::string& along,
                                 const std::string& split);

/// Of the lists of all contrasts.
[[nodiscard]] std::vector<ListOverlap> overlapOfContrasts(const Snapshot& snapshot);
/// A bar's tag is its place in `overlaps`.
[[nodiscard]] Chart overlapChart(const Snapshot& snapshot, std::span<const ListOverlap> overlaps);

} // namespace spotcheck
