#pragma once

#include "core/measure/gaussian_fit.h"
#include "core/model/grid.h"
#include "core/model/scan.h"

namespace spotcheck {

/// A cell's fits, with the middle pixel that their centres are counted from.
struct CellFits {
    Point middle;
    PerChannel<GaussianFit> byChannel;

    [[nodiscard]] Point centre(Channel channel) const {
        return middle + Point{byChannel[channel].gaussian.xPx, byChannel[channel].gaussian.yPx};
    }

    /// The channel in which the spot stands highest above the fit's residual.
    [[nodiscard]] Channel clearestChannel(const Channels& channels) const {
        return std::ranges::max(channels, {}, [this](Channel channel) {
            return byChannel[channel].gaussian.amplitude / (byChannel[channel].rmsResidual + 1e-9F);
        });
    }
};

/// The cells of some positions in one channel, as they are fitted.
[[nodiscard]] Cells cutCells(const Image& image, const Grid& grid, std::span<const Probe> probes);

/// The Gaussian fits of some positions in every scanned channel.
[[nodiscard]] std::vector<CellFits> fitCells(const Scan& scan, const Grid& grid,
                                             std::span<const Probe> probes);

/// What a region of the scan would look like if it held nothing but these fits.
[[nodiscard]] Scan fittedScan(const Scan& scan, const CellFits& fits, const PixelRect& region);

} // namespace spotcheck
