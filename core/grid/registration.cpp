#include "core/grid/registration.h"

#include "core/base/parallel.h"
#include "core/base/statistics.h"
#include "core/grid/affine_fit.h"
#include "core/grid/tile_match.h"

#include <algorithm>
#include <complex>
#include <optional>

namespace spotcheck {
namespace {

// Tiles of the first image are sought in the second, roughly and far, and then closely. A whole pitch away
// the spots match nearly as well, so a far match is believed only where the tiles' best ones agree.

constexpr double furthestShiftPx = 105.0;
constexpr double mostDistortion = 0.03; // Of a turn and a scale together, in pixels for each pixel.
constexpr int tilePx = 160;
constexpr std::size_t tileCount = 8;
constexpr double leastCorrelation = 0.15;

struct Tile {
    PixelRect region;
    std::vector<Match> matches; // The best first.

    [[nodiscard]] Point lagUnder(const Lattice& map) const {
        return map.toPixels(region.middle()) - region.middle();
    }
};

/// Busy ones, far apart, and where there is room clear of the edges, which the other image may not show.
std::vector<Tile> chooseTiles(const Brightness& reference) {
    const PixelRect whole = reference.bounds();
    const int sizePx = std::clamp(std::max(whole.width, whole.height) / 3, tilePx / 2, tilePx);
    std::vector<PixelRect> busy = reference.busiestTiles(1, sizePx, 2 * tileCount);
    std::vector<Tile> tiles;
    while (!busy.empty() && tiles.size() < tileCount) {
        const auto next = std::ranges::max_element(busy, {}, [&](const PixelRect& region) {
            double nearestPx = std::numeric_limits<double>::max();
            for (const Tile& tile : tiles)
                nearestPx = std::min(nearestPx, (tile.region.middle() - region.middle()).length());
            return nearestPx;
        });
        tiles.push_back({*next});
        busy.erase(next);
    }
    return tiles;
}

/// The turn, scale and shift that take two tiles to their matches.
Lattice similarityThrough(const Tile& first, const Match& ofFirst, const Tile& second,
                          const Match& ofSecond) {
    const Point span = second.region.middle() - first.region.middle();
    const Point seen = span + ofSecond.lagPx - ofFirst.lagPx;
    const std::complex<double> factor = std::complex(seen.x, seen.y) / std::complex(span.x, span.y);
    const Lattice about{first.region.middle() + ofFirst.lagPx,
                        {factor.real(), factor.imag()},
                        {-factor.imag(), factor.real()}};
    return about.after({-1 * first.region.middle()});
}

/// How well the tiles match under a map: the sum of their correlations.
double supportFor(const Lattice& map, const std::vector<Tile>& tiles) {
    constexpr double tolerancePx = 2.5;
    double support = 0;
    for (const Tile& tile : tiles) {
        const Point lag = tile.lagUnder(map);
        const auto near = std::ranges::find_if(
            tile.matches, [&](const Match& match) { return (match.lagPx - lag).length() < tolerancePx; });
        support += near == tile.matches.end() ? 0.0 : near->correlation;
    }
    return support;
}

/// Channels with patterns of their own, as IgG and IgM have, match by chance at every whole pitch. They tell
/// the offset only within a pitch, so it is the shortest that is a match at all.
Lattice nearestShift(const std::vector<Tile>& tiles) {
    constexpr double reachPx = 24.0;
    constexpr double leastShare = 0.2; // Between the spots there is no match at all.
    std::vector<Match> shifts;
    for (const Tile& tile : tiles)
        for (const Match& match : tile.matches)
            if (match.lagPx.length() < reachPx)
                shifts.push_back({match.lagPx, supportFor({match.lagPx}, tiles)});
    if (shifts.empty())
        return {};
    const double most = std::ranges::max(shifts, {}, &Match::correlation).correlation;
    std::erase_if(shifts, [&](const Match& shift) { return shift.correlation < leastShare * most; });
    return {std::ranges::min(shifts, {}, [](const Match& shift) { return shift.lagPx.length(); }).lagPx};
}

/// The map on which the best matches of enough tiles agree, if there is one.
std::optional<Lattice> agreedMap(const std::vector<Tile>& tiles) {
    constexpr double leastLead = 1.04;  // Over the next best match, which is a whole pitch off.
    constexpr double leastAgreeing = 3; // Tiles. Any two agree on some map.
    std::vector<Tile> clear;
    for (const Tile& tile : tiles) {
        const std::vector<Match>& matches = tile.matches;
        if (!matches.empty() &&
            (matches.size() == 1 || matches[0].correlation > leastLead * matches[1].correlation))
            clear.push_back({tile.region, {{matches[0].lagPx, 1.0}}});
    }
    std::optional<Lattice> best;
    double most = std::min(leastAgreeing, static_cast<double>(tiles.size())) - 0.5;
    const auto consider = [&](const Lattice& map) {
        const double agreeing = supportFor(map, clear);
        if (agreeing > most && (map.columnStep - Point{1, 0}).length() < mostDistortion) {
            most = agreeing;
            best = map;
        }
    };
    for (const Tile& tile : clear)
        consider({tile.matches[0].lagPx});
    for (std::size_t i = 0; i < clear.size(); ++i)
        for (std::size_t k = 0; k < i; ++k)
            consider(similarityThrough(clear[i], clear[i].matches[0], clear[k], clear[k].matches[0]));
    return best;
}

/// Least squares through the tiles' best matches, with less weight for those that stray.
Lattice fitThrough(const std::vector<Tile>& tiles, const Lattice& rough, double stiffness) {
    constexpr double usualMissPx = 0.25;
    Lattice map = rough;
    for (int pass = 0; pass < 6; ++pass) {
        AffineFit fit(rough, stiffness);
        for (const Tile& tile : tiles) {
            const auto [lagPx, correlation] = tile.matches.front();
            const double miss = pass == 0 ? 0.0 : (lagPx - tile.lagUnder(map)).length() / usualMissPx;
            fit.add(tile.region.middle(), tile.region.middle() + lagPx,
                    square(square(correlation)) / (1 + square(miss)));
        }
        map = fit.solve();
    }
    return map;
}

double usualMissPx(const std::vector<Tile>& tiles, const Lattice& map) {
    std::vector<double> misses;
    misses.reserve(tiles.size());
    for (const Tile& tile : tiles)
        misses.push_back((tile.matches.front().lagPx - tile.lagUnder(map)).length());
    return median(misses);
}

/// A plain shift, unless the tiles clearly need more.
Lattice simplestFit(const std::vector<Tile>& tiles, const Lattice& rough) {
    constexpr double rigid = 1e15, supple = 100.0;
    constexpr double errorPx = 0.08; // Of the estimate.
    const Lattice affine = fitThrough(tiles, rough, supple);
    const Lattice shift{fitThrough(tiles, {tiles.front().lagUnder(affine)}, rigid).origin};
    const double shiftMissPx = usualMissPx(tiles, shift);
    if (tiles.size() >= 4 && shiftMissPx > 2 * errorPx && shiftMissPx > 3 * usualMissPx(tiles, affine))
        return affine;
    const Point whole{1.0 * roundToInt(shift.origin.x), 1.0 * roundToInt(shift.origin.y)};
    return (shift.origin - whole).length() < errorPx ? Lattice{whole} : shift;
}

} // namespace

Lattice findRegistration(const Brightness& reference, const Brightness& other) {
    constexpr int roughBinning = 2;
    constexpr int closeReachPx = 4;
    std::vector<Tile> tiles = chooseTiles(reference);
    const Point middle = reference.bounds().middle();
    parallelFor(tiles.size(), [&](std::size_t i) {
        const double reachPx =
            furthestShiftPx +
            mostDistortion * (middle.length() + (tiles[i].region.middle() - middle).length()) / 2;
        tiles[i].matches =
            matchTile(reference, other, tiles[i].region, {}, roundToInt(reachPx), roughBinning);
    });
    const std::optional<Lattice> agreed = agreedMap(tiles);
    const Lattice rough = agreed ? *agreed : nearestShift(tiles);

    parallelFor(tiles.size(), [&](std::size_t i) {
        tiles[i].matches =
            matchTile(reference, other, tiles[i].region, tiles[i].lagUnder(rough), closeReachPx, 1);
    });
    std::erase_if(tiles, [](const Tile& tile) {
        return tile.matches.empty() || tile.matches.front().correlation < leastCorrelation;
    });
    return tiles.empty() ? Lattice() : simplestFit(tiles, rough);
}

} // namespace spotcheck
