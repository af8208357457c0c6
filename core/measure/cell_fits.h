#pragma once

#include "core/measure/gaussian_fit.h"
#include "core/model/grid.h"
#include "core/model/scan.h"

namespace spotcheck {

/// A cell's fits, with the middle pixel that their centres are counted from.
struct CellFits {
    Point middle;
    PerDye<GaussianFit> byDye;

    [[nodiscard]] Point centre(Dye dye) const {
        return middle + Point{byDye[dye].gaussian.xPx, byDye[dye].gaussian.yPx};
    }

    /// The dye in which the spot stands higher above the fit's residual.
    [[nodiscard]] Dye clearerDye() const {
        const auto clarity = [](const GaussianFit& fit) {
            return fit.gaussian.amplitude / (fit.rmsResidual + 1e-9F);
        };
        return clarity(byDye.cy5) > clarity(byDye.cy3) ? Dye::Cy5 : Dye::Cy3;
    }
};

/// The cells of some positions in one dye, as they are fitted.
[[nodiscard]] Cells cutCells(const Image& image, const Grid& grid, std::span<const Probe> probes);

/// The Gaussian fits of some positions in every scanned dye.
[[nodiscard]] std::vector<CellFits> fitCells(const Scan& scan, const Grid& grid,
                                             std::span<const Probe> probes);

/// What a region of the scan would look like if it held nothing but these fits.
[[nodiscard]] Scan fittedScan(const Scan& scan, const CellFits& fits, const PixelRect& region);

} // namespace spotcheck
