#include "core/measure/cell_fits.h"

#include "core/base/statistics.h"

namespace spotcheck {

namespace {

/// Where rows are staggered, the corners of a square cell hold parts of the neighbours. Those pixels are
/// given the level of the cell's glass.
void hideNeighbours(std::span<float> pixels, const PixelRect& cell, Point centre, double pitchPx) {
    constexpr double glassQuantile = 0.1, reachPitches = 0.52;
    std::vector<float> values(pixels.begin(), pixels.end());
    const float glass = quantileInPlace(values, glassQuantile);
    for (int y = cell.top; y < cell.bottom(); ++y)
        for (int x = cell.left; x < cell.right(); ++x)
            if (square(x - centre.x) + square(y - centre.y) > square(reachPitches * pitchPx))
                pixels[cell.indexOf(x, y)] = glass;
}

} // namespace

Cells cutCells(const Image& image, const Grid& grid, std::span<const Probe> probes) {
    Cells cells{.size = grid.cellOf({}).width};
    cells.pixels.resize(probes.size() * cells.area());
    for (std::size_t i = 0; i < probes.size(); ++i) {
        const Position position = probes[i].position;
        const std::span pixels = std::span(cells.pixels).subspan(i * cells.area(), cells.area());
        image.read(grid.cellOf(position), pixels);
        if (grid.blockOf(position).stagger != Stagger())
            hideNeighbours(pixels, grid.cellOf(position), grid.centreOf(position), grid.pitchPx());
    }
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
