#include "core/check/same_slide.h"

#include "core/base/error.h"
#include "core/measure/cell_fits.h"

#include <algorithm>

namespace spotcheck {
namespace {

/// Up to some hundreds of the spots that are clear in both channels, from all over the slide.
std::vector<Probe> clearInBoth(const SpotTable& table, Channel first, Channel second) {
    constexpr float leastSnr = 8.0F;
    constexpr std::size_t most = 400;
    std::vector<Position> clear;
    for (const Spot& spot : *table.spots)
        if (spot.features.of(first, ChannelFeature::Snr) > leastSnr &&
            spot.features.of(second, ChannelFeature::Snr) > leastSnr)
            clear.push_back(spot.probe.position);
    std::vector<Probe> probes;
    const std::size_t stride = 2 * (1 + clear.size() / most);
    for (std::size_t i = 0; i + 1 < clear.size(); i += stride) { // In pairs of neighbours.
        probes.push_back({clear[i]});
        probes.push_back({clear[i + 1]});
    }
    return probes;
}

void requireOneSlide(const Scan& scan, const Grid& grid, const SpotTable& table, Channel first,
                     Channel second) {
    constexpr std::size_t leastSpots = 30;
    constexpr double noisePx = 0.25, noisePitches = 0.02;
    constexpr double mostOffsetPitches = 0.15;
    constexpr double mostUnsharedRatio = 0.7;
    const std::vector<Probe> probes = clearInBoth(table, first, second);
    if (probes.size() < leastSpots)
        return;
    const std::vector<CellFits> fits = fitCells(scan, grid, probes);
    const auto errorOf = [&](std::size_t i, Channel channel) {
        const Position position = probes[i].position;
        return fits[i].centre(channel) - scan.images[channel].image.remainderPx(grid.cellOf(position)) -
               grid.centreOf(position);
    };
    // A neighbour's error is taken off, and with it any that the optics make.
    std::vector<double> offsets, unshared, shared;
    for (std::size_t i = 0; i < probes.size(); i += 2) {
        const Point inFirst = errorOf(i, first) - errorOf(i + 1, first),
                    inSecond = errorOf(i, second) - errorOf(i + 1, second);
        if (!std::isfinite(inFirst.length() + inSecond.length()))
            continue;
        offsets.push_back((errorOf(i, first) - errorOf(i, second)).length());
        unshared.push_back((inFirst - inSecond).length());
        shared.push_back((inFirst + inSecond).length());
    }
    // On different slides the two are equal.
    const bool differ = median(unshared) > std::max({mostUnsharedRatio * median(shared), noisePx,
                                                     noisePitches * grid.pitchPx()});
    if (differ || median(offsets) > mostOffsetPitches * grid.pitchPx())
        throw Error(Message("its {0} and {1} scans are not of the same slide, or lie too far apart to be "
                            "brought into register: their spots are not in the same places",
                            scan.channels.title(first), scan.channels.title(second)));
}

} // namespace

void requireChannelsOfOneSlide(const Scan& scan, const Grid& grid, const SpotTable& table) {
    for (const Channel channel : scan.channels)
        if (channel != scan.channels.front())
            requireOneSlide(scan, grid, table, scan.channels.front(), channel);
}

} // namespace spotcheck
