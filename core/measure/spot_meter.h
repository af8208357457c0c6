#pragma once

#include "core/measure/background.h"
#include "core/measure/cell_fits.h"
#include "core/measure/segmenter.h"

namespace spotcheck {

/// Measures spots whose discs are known, one after another, reusing its working space.
class SpotMeter {
public:
    SpotMeter(const Scan& scan, const Grid& grid, const Glass& glass, const MeasureOptions& options)
        : m_scan(scan), m_grid(grid), m_glass(glass), m_summary(options.summary), m_background(scan, glass),
          m_segmenter(scan, options.segmentation, grid.pitchPx()) {}

    /// Fills in the signals and features, unless the spot is off the image.
    void measure(Spot& spot, const CellFits& fits);

private:
    void measurePixels(Spot& spot, const CellFits& fits);
    void summarise(Signal& signal, Channel channel, const Mask& mask) const;

    const Scan& m_scan;
    const Grid& m_grid;
    const Glass& m_glass;
    Summary m_summary;
    BackgroundMeter m_background;
    Segmenter m_segmenter;
    Patch m_cell;
};

} // namespace spotcheck
