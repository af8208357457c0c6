#include "core/measure/cell_fits.h"

namespace spotcheck {

Cells cutCells(const Image& image, const Grid& grid, std::span<const Probe> probes) {
    Cells cells{.size = grid.cellOf({}).width};
    cells.pixels.resize(probes.size() * cells.area());
    for (std::size_t i = 0; i < probes.size(); ++i)
        image.read(grid.cellOf(probes[i].position), std::span(cells.pixels).subspan(i * cells.area()));
    return cells;
}

std::vector<CellFits> fitCells(const Scan& scan, const Grid& grid, std::span<const Probe> probes) {
    std::vector<CellFits> result(probes.size());
    for (std::size_t i = 0; i < probes.size(); ++i)
        result[i].middle = grid.cellOf(probes[i].position).middle();
    for (const Channel channel : scan.channels) {
        const std::vector<GaussianFit> fits =
            fitGaussians(cutCells(scan.images[channel].image, grid, probes));
        for (std::size_t i = 0; i < probes.size(); ++i)
            result[i].byChannel[channel] = fits[i];
    }
    return result;
}

Scan fittedScan(const Scan& scan, const CellFits& fits, const PixelRect& region) {
    Scan result{scan.channels};
    for (const Channel channel : scan.channels) {
        std::vector<float> pixels;
        for (int y = region.top; y < region.bottom(); ++y)
            for (int x = region.left; x < region.right(); ++x)
                pixels.push_back(static_cast<float>(
                    fits.byChannel[channel].gaussian.at(Point{1.0 * x, 1.0 * y} - fits.middle)));
        result.images[channel].image = {region.width, region.height, std::move(pixels)};
    }
    return result;
}

} // namespace spotcheck
