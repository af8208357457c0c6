#pragma once

#include "core/measure/background.h"
#include "core/measure/cell_fits.h"
#include "core/model/features.h"

namespace spotcheck {

/// Of the four sides of the cell, the largest share of spot pixels (above B + A/3) that both a strip just
/// inside and one just outside have. The strips cover the middle half of the side. `patch` must reach one
/// pixel beyond the cell.
[[nodiscard]] float bleeding(const Patch& patch, Channel channel, const PixelRect& cell, const Gaussian& fit);

/// Sets one channel's seven features of Hautaniemi et al. `expected` is the cell's centre on the lattice.
void setFitFeatures(SpotFeatures& features, Channel channel, const Patch& patch, const PixelRect& cell,
                    const CellFits& fits, Point expected);

/// What the damage features compare a spot's pixels with, in counts.
struct Baseline {
    float background = 0;
    float net = 0;   // The spot's mean above it.
    float noise = 1; // Of single pixels, over the whole scan.
};

/// How far the rim of a brighter neighbour reaches into the cell: the light at the cell's edge, on the way to
/// a neighbour that is brighter still, over the spot's own. It misleads the Gaussian fit, but is no damage.
[[nodiscard]] float crowding(const Scan& scan, const Grid& grid, Position position,
                             const PerChannel<Baseline>& baseline);

/// Sets the features that see dust, scratches and smears.
void setDamageFeatures(SpotFeatures& features, const Channels& channels, const Patch& patch, const Disc& spot,
                       const Glass& glass, const PerChannel<Baseline>& baseline);

} // namespace spotcheck
