#include "core/measure/measure_spots.h"

#include "core/base/parallel.h"
#include "core/measure/counterstain.h"
#include "core/measure/find_disc.h"
#include "core/measure/spot_meter.h"

#include <atomic>
#include <numeric>
#include <utility>

namespace spotcheck {
namespace {

/// The median radius of each block's spots, or of the slide's for a block with few.
std::vector<double> usualRadiiPx(const std::vector<std::optional<Disc>>& found, const Grid& grid,
                                 const std::vector<Spot>& spots) {
    constexpr std::size_t minSpots = 10;
    constexpr double assumedRadiusPitches = 0.3; // If no spot was found at all.
    std::vector<std::vector<double>> byBlock(grid.blocks().size());
    std::vector<double> all;
    for (std::size_t i = 0; i < spots.size(); ++i)
        if (found[i]) {
            byBlock[spots[i].probe.position.block - 1].push_back(found[i]->radiusPx);
            all.push_back(found[i]->radiusPx);
        }
    const double usual = all.empty() ? assumedRadiusPitches * grid.pitchPx() : median(all);
    std::vector<double> radii;
    radii.reserve(byBlock.size());
    for (const std::vector<double>& block : byBlock)
        radii.push_back(block.size() >= minSpots ? median(block) : usual);

    return radii;
}

Verdict verdictOn(const Spot& spot, bool wasFound, const Scan& scan) {
    if (isUnprinted(spot.probe))
        return {Status::Absent};
    if (!spot.features.known())
        return {Status::Bad, Reason::NoValue};
    if (!scan.hasCounterstain())
        return {};
    if (!wasFound)
        return {Status::Absent};
    return showsDirt(scan.counterstain.image, spot.disc()) ? Verdict{Status::Bad, Reason::Counterstain}
                                                           : Verdict{};
}

} // namespace

SpotTable measureSpots(const Scan& scan, const Grid& grid, std::span<const Probe> probes,
                       const MeasureOptions& options, const Progress& progress, const SpotsFound& onFound) {
    std::vector<Spot> spots;
    spots.reserve(probes.size());
    for (const Probe& probe : probes)
        spots.push_back({probe});
    std::vector<std::size_t> all(probes.size());
    std::ranges::iota(all, 0);
    SpotTable table{std::make_shared<std::vector<Spot>>(std::move(spots)),
                    std::vector<Verdict>(probes.size())};
    table.channels = scan.channels;
    table.pixelSizeUm = scan.pixelSizeUm;
    return measureAgain(std::move(table), all, scan, grid, options, progress, onFound);
}

SpotTable measureAgain(SpotTable table, std::span<const std::size_t> touched, const Scan& scan,
                       const Grid& grid, const MeasureOptions& options, const Progress& progress,
                       const SpotsFound& onFound) {
    constexpr std::size_t spotsPerRun = 400;
    constexpr double shareOfOnePass = 0.5; // Spots are first found, and then measured.
    std::vector<Spot> spots = *std::exchange(table.spots, {});
    std::atomic<std::size_t> done = 0;
    const auto inRuns = [&](const std::function<void(std::size_t, std::size_t)>& work) {
        parallelRuns(touched.size(), spotsPerRun, [&](std::size_t begin, std::size_t end) {
            const std::size_t begun = done += end - begin;
            progress.report(shareOfOnePass * begun / touched.size(), Message("Measuring spots"));
            work(begin, end);
        });
    };

    std::vector<std::optional<Disc>> found(spots.size());
    for (std::size_t i = 0; i < spots.size(); ++i)
        if (spots[i].features.hasSignal())
            found[i] = spots[i].disc();
    std::vector<CellFits> fits(touched.size());
    inRuns([&](std::size_t begin, std::size_t end) {
        std::vector<Probe> probes;
        for (std::size_t k = begin; k < end; ++k)
            probes.push_back({spots[touched[k]].probe.position});
        std::ranges::copy(fitCells(scan, grid, probes), &fits[begin]);
        DiscFinder finder(Brightness::ofSpots(scan), grid.pitchPx());
        std::vector<Disc> news;
        for (std::size_t k = begin; k < end; ++k) {
            const Position position = probes[k - begin].position;
            const auto placed = grid.placedSpots().find(position);
            found[touched[k]] = placed != grid.placedSpots().end()
                                    ? placed->second
                                    : finder.find(grid.centreOf(position),
                                                  fits[k].centre(fits[k].clearestChannel(scan.channels)));
            if (onFound && found[touched[k]])
                news.push_back(*found[touched[k]]);
        }
        if (onFound)
            onFound(std::move(news));
    });

    const std::vector<double> radii = usualRadiiPx(found, grid, spots);
    for (const std::size_t i : touched) {
        const Position position = spots[i].probe.position;
        const double usual = radii[position.block - 1];
        const Disc disc = found[i].value_or(Disc{grid.centreOf(position), usual});
        const bool fixed =
            options.segmentation == Segmentation::FixedCircle && !grid.placedSpots().contains(position);
        spots[i] = {std::move(spots[i].probe), static_cast<float>(disc.centre.x),
                    static_cast<float>(disc.centre.y),
                    static_cast<float>(2 * (fixed ? usual : disc.radiusPx))};
        spots[i].features[Feature::RelativeDiameter] = static_cast<float>(disc.radiusPx / usual);
    }
    std::vector<Disc> discs(spots.size());
    for (std::size_t i = 0; i < spots.size(); ++i)
        discs[i] = found[i] && found[i]->radiusPx > spots[i].disc().radiusPx ? *found[i] : spots[i].disc();
    const Glass glass(scan.bounds(), discs);

    inRuns([&](std::size_t begin, std::size_t end) {
        SpotMeter meter(scan, grid, glass, options);
        for (std::size_t k = begin; k < end; ++k) {
            const std::size_t i = touched[k];
            meter.measure(spots[i], fits[k]);
            table.verdicts[i] = verdictOn(spots[i], found[i].has_value(), scan);
        }
    });
    table.spots = std::make_shared<std::vector<Spot>>(std::move(spots));
    return table;
}

} // namespace spotcheck
