#include "core/measure/measure_spots.h"

#include "core/base/parallel.h"
#include "core/measure/find_disc.h"
#include "core/measure/spot_features.h"

#include <atomic>

namespace spotcheck {
namespace {

/// The median radius of each block's spots, or of the slide's for a block with few.
std::vector<double> usualRadiiPx(const std::vector<std::optional<Disc>>& found, const Grid& grid,
                                 std::span<const Probe> probes) {
    constexpr std::size_t minSpots = 10;
    std::vector<std::vector<double>> byBlock(grid.blocks.size());
    std::vector<double> all;
    for (std::size_t i = 0; i < probes.size(); ++i)
        if (found[i]) {
            byBlock[probes[i].position.block - 1].push_back(found[i]->radiusPx);
            all.push_back(found[i]->radiusPx);
        }
    const double usual = all.empty() ? 0.3 * grid.pitchPx() : median(all);
    std::vector<double> radii;
    radii.reserve(byBlock.size());
    for (const std::vector<double>& block : byBlock)
        radii.push_back(block.size() >= minSpots ? median(block) : usual);

    return radii;
}

/// Measures spots one after another, reusing its working space.
class SpotMeter {
public:
    SpotMeter(const Scan& scan, const Grid& grid, const Glass& glass, PerDye<float> pixelNoise)
        : m_scan(scan), m_grid(grid), m_glass(glass), m_pixelNoise(pixelNoise), m_background(scan, glass) {}

    Spot measure(const Probe& probe, const Disc& disc, const CellFits& fits) {
        Spot spot{probe, static_cast<float>(disc.centre.x), static_cast<float>(disc.centre.y),
                  static_cast<float>(2 * disc.radiusPx)};
        if (PixelRect::around(disc.centre, 0).clippedTo(m_scan.bounds()).area() == 0)
            return spot;

        const PixelRect cell = m_grid.cellOf(probe.position);
        const int overhang =
            roundToInt((disc.centre - fits.middle).length() + disc.radiusPx) - cell.width / 2;
        m_patch.load(m_scan, cell.grown(std::max(1, overhang + 1)));
        const PerDye<Background> background = m_background.measure(disc);
        PerDye<Baseline> baseline;
        for (const Dye dye : m_scan.scannedDyes()) {
            Signal& signal = spot.signal[dye] = foreground(dye, disc);
            signal.background = background[dye].level;
            baseline[dye] = {signal.background, signal.foreground - signal.background, m_pixelNoise[dye]};
            spot.features[snrOf(dye)] =
                baseline[dye].net / std::max(background[dye].sd, m_pixelNoise[dye] / 2);
            setFitFeatures(spot.features, dye, m_patch, cell, fits, m_grid.centreOf(probe.position));
        }
        setDamageFeatures(spot.features, m_patch, disc, m_glass, baseline);
        if (m_scan.scannedDyes().size() == 1)
            spot.features[Feature::ColourScatter] = missing;
        return spot;
    }

private:
    [[nodiscard]] Signal foreground(Dye dye, const Disc& disc) const {
        double sum = 0, count = 0, saturated = 0;
        disc.forEachPixel(m_patch.region().clippedTo(m_scan.bounds()), [&](int x, int y) {
            const float value = m_patch.at(dye, x, y);
            sum += value;
            count += 1;
            saturated += value >= m_scan.channels[dye].saturation;
        });
        return {.foreground = static_cast<float>(sum / count),
                .saturatedShare = static_cast<float>(saturated / count)};
    }

    const Scan& m_scan;
    const Grid& m_grid;
    const Glass& m_glass;
    PerDye<float> m_pixelNoise;
    BackgroundMeter m_background;
    Patch m_patch;
};

} // namespace

SpotTable measureSpots(const Scan& scan, const Grid& grid, std::span<const Probe> probes,
                       const Progress& progress) {
    constexpr std::size_t runLength = 400;
    std::atomic<std::size_t> done = 0;
    const auto advance = [&](std::size_t count) {
        progress.report(0.5 * (done += count) / probes.size(), Message("Measuring spots"));
    };

    PerDye<float> pixelNoise;
    for (const Dye dye : scan.scannedDyes())
        pixelNoise[dye] = scan.channels[dye].image.pixelNoise();
    std::vector<CellFits> fits(probes.size());
    std::vector<std::optional<Disc>> found(probes.size());
    parallelRuns(probes.size(), runLength, [&](std::size_t begin, std::size_t end) {
        advance(end - begin);
        std::ranges::copy(fitCells(scan, grid, probes.subspan(begin, end - begin)), &fits[begin]);
        DiscFinder finder(scan, pixelNoise, grid.pitchPx());
        for (std::size_t i = begin; i < end; ++i)
            found[i] = finder.find(grid.centreOf(probes[i].position), fits[i].centre(fits[i].clearerDye()));
    });

    const std::vector<double> radii = usualRadiiPx(found, grid, probes);
    const auto usualRadius = [&](std::size_t i) { return radii[probes[i].position.block - 1]; };
    std::vector<Disc> discs(probes.size());
    for (std::size_t i = 0; i < probes.size(); ++i)
        discs[i] = found[i].value_or(Disc{grid.centreOf(probes[i].position), usualRadius(i)});
    const Glass glass(scan.bounds(), discs);
    std::vector<Spot> spots(probes.size());
    SpotTable table{.verdicts = std::vector<Verdict>(probes.size())};
    parallelRuns(probes.size(), runLength, [&](std::size_t begin, std::size_t end) {
        advance(end - begin);
        SpotMeter meter(scan, grid, glass, pixelNoise);
        for (std::size_t i = begin; i < end; ++i) {
            spots[i] = meter.measure(probes[i], discs[i], fits[i]);
            spots[i].features[Feature::RelativeDiameter] = discs[i].radiusPx / usualRadius(i);
            if (isUnprinted(probes[i]))
                table.verdicts[i] = {Status::Absent};
            else if (!spots[i].features.known())
                table.verdicts[i] = {Status::Bad, Reason::NoValue};
        }
    });
    table.spots = std::make_shared<std::vector<Spot>>(std::move(spots));
    return table;
}

} // namespace spotcheck
