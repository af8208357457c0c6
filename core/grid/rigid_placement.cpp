#include "core/grid/rigid_placement.h"

#include "core/base/parallel.h"
#include "core/grid/affine_fit.h"
#include "core/grid/arrangement.h"
#include "core/grid/spot_map.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace spotcheck {
namespace {

// Two bright blobs are taken to be any two positions of the layout, which fixes its place, turn and scale.
// The guesses that put most other blobs on positions are then refined.

constexpr double logOddsOfSpot = 2.5;
constexpr double mostTurnRad = 0.12;
constexpr double scaleRange = 1.3; // Of pitches that blobs of one scale serve.
constexpr std::size_t mostBlobs = 120;
constexpr std::size_t anchorCount = 8;

/// A layout's positions in steps, with a table for finding the nearest.
class Pattern {
public:
    Pattern(const Layout& layout, std::vector<Point> origins) : m_origins(std::move(origins)) {
        constexpr double reachSteps = 0.45; // So that no two sites claim a bin.
        for (const Probe& probe : layout.probes) {
            const auto [block, row, column] = probe.position;
            const Point site = m_origins[block - 1] + Point{column - 1.0, row - 1.0};
            m_sites.push_back(site);
            m_extent = {std::max(m_extent.x, site.x + 1), std::max(m_extent.y, site.y + 1)};
        }
        m_bounds = {0, 0, binOf(m_extent.x), binOf(m_extent.y)};
        m_nearest.assign(m_bounds.area(), -1);
        for (std::size_t i = 0; i < m_sites.size(); ++i)
            Disc{{1.0 * binOf(m_sites[i].x), 1.0 * binOf(m_sites[i].y)}, reachSteps * binsPerPitch}
                .forEachPixel(m_bounds,
                              [&](int x, int y) { m_nearest[m_bounds.indexOf(x, y)] = static_cast<int>(i); });
    }

    [[nodiscard]] const std::vector<Point>& origins() const { return m_origins; }
    [[nodiscard]] const std::vector<Point>& sites() const { return m_sites; }
    [[nodiscard]] Point extent() const { return m_extent; }
    /// Null if there is none near.
    [[nodiscard]] const Point* siteNear(Point place) const {
        const int x = binOf(place.x), y = binOf(place.y);
        const int index = m_bounds.contains(x, y) ? m_nearest[m_bounds.indexOf(x, y)] : -1;
        return index < 0 ? nullptr : &m_sites[index];
    }

private:
    static constexpr int binsPerPitch = 6;
    static int binOf(double steps) { return roundToInt((steps + 1) * binsPerPitch); }

    std::vector<Point> m_origins, m_sites;
    Point m_extent;
    PixelRect m_bounds;
    std::vector<int> m_nearest;
};

/// Where each block starts along one axis, with an equal gap after each.
std::vector<double> startsWithGap(const Layout& layout, const Ranks& ranks, int Shape::* lines,
                                  double gapSteps) {
    std::vector<double> ofRank(ranks.count + 1);
    for (std::size_t block = 0; block < layout.blocks.size(); ++block)
        ofRank[ranks.ofBlock[block] + 1] = layout.blocks[block].spots.*lines + gapSteps;
    std::partial_sum(ofRank.begin(), ofRank.end(), ofRank.begin());
    std::vector<double> starts;
    starts.reserve(ranks.ofBlock.size());
    for (const int rank : ranks.ofBlock)
        starts.push_back(ofRank[rank]);
    return starts;
}

bool haveRanksOfOneSize(const Layout& layout, const Ranks& ranks, int Shape::* lines) {
    std::vector<int> sizes(ranks.count);
    for (std::size_t block = 0; block < layout.blocks.size(); ++block) {
        const int own = layout.blocks[block].spots.*lines;
        const int earlier = std::exchange(sizes[ranks.ofBlock[block]], own);
        if (earlier != 0 && earlier != own)
            return false;
    }
    return true;
}

/// The one that the layout's origins give, and one for each usual gap.
std::vector<Pattern> patternsOf(const Layout& layout) {
    constexpr double furthestSteps = 200;
    std::vector<Pattern> patterns;
    for (const auto& [across, down] : possibleArrangements(layout)) {
        std::vector<Point> origins(layout.blocks.size());
        if (!across.nominal.empty()) {
            for (std::size_t i = 0; i < origins.size(); ++i)
                origins[i] =
                    *layout.blocks[i].originPitches - Point{across.nominal.front(), down.nominal.front()};
            if (std::ranges::max(origins, {}, &Point::length).length() < furthestSteps)
                patterns.emplace_back(layout, origins);
        }
        if (!haveRanksOfOneSize(layout, across, &Shape::columns) ||
            !haveRanksOfOneSize(layout, down, &Shape::rows))
            continue;
        for (const double gapSteps : origins.size() == 1 ? std::vector{0.0} : std::vector{0.5, 1.0}) {
            const std::vector<double> xs = startsWithGap(layout, across, &Shape::columns, gapSteps);
            const std::vector<double> ys = startsWithGap(layout, down, &Shape::rows, gapSteps);
            for (std::size_t i = 0; i < origins.size(); ++i)
                origins[i] = {xs[i], ys[i]};
            if (std::ranges::count(patterns, origins, &Pattern::origins) == 0)
                patterns.emplace_back(layout, origins);
        }
    }
    return patterns;
}

/// The highest first, weighed against the many low ones.
std::vector<Blob> clearBlobs(const Brightness& brightness, double pitchPx) {
    constexpr double clutterInMedians = 2.0;
    constexpr std::size_t leastForClutter = 60;
    constexpr double leastWeight = 0.2;
    std::vector<Blob> blobs = findBlobs(brightness, pitchPx, brightness.bounds());
    std::ranges::stable_sort(blobs, std::greater(),
                             [](const Blob& blob) { return blob.height * blob.weight; });
    const double clutter =
        blobs.size() < leastForClutter ? 0.0 : clutterInMedians * blobs[blobs.size() * 2 / 3].height;
    blobs.resize(std::min(blobs.size(), mostBlobs));
    for (Blob& blob : blobs)
        blob.weight = blob.weightAmong(clutter);
    std::erase_if(blobs, [](const Blob& blob) { return blob.weight < leastWeight; });
    return blobs;
}

struct Fit {
    const Pattern* pattern = nullptr;
    Lattice toPixels;
    double spots = 0; // The weight of the blobs on its positions.
    bool isConvincing = false;
    std::vector<Point> seenSites;
};

double weightOn(const Pattern& pattern, const Lattice& toPixels, std::span<const Blob> blobs) {
    const Lattice toSteps = toPixels.inverse();
    double weight = 0;
    for (const Blob& blob : blobs) {
        const Point place = toSteps.toPixels(blob.centre);
        if (const Point* site = pattern.siteNear(place))
            weight += blob.weight * closeness(place - *site);
    }
    return weight;
}

/// Whether the highest blobs on and around the pattern nearly all lie on its positions.
bool explainsTheHighest(const Fit& fit, std::span<const Blob> blobs) {
    constexpr double marginSteps = 3.0, leastShare = 0.85;
    constexpr double onSiteSteps = 0.25;
    double near = 0, explained = 0;
    for (const Blob& blob : blobs.first(std::min(blobs.size(), 2 * anchorCount))) {
        const Point place = fit.toPixels.toSite(blob.centre), beyond = place - fit.pattern->extent();
        if (std::max({-place.x, -place.y, beyond.x + 1, beyond.y + 1}) > marginSteps)
            continue;
        const Point* site = fit.pattern->siteNear(place);
        near += blob.weight;
        explained += site && (place - *site).length() < onSiteSteps ? blob.weight : 0.0;
    }
    return explained > leastShare * near;
}

Fit refined(Fit fit, std::span<const Blob> blobs) {
    constexpr double stiffness = 10.0, leastSpots = 8.0, leastTimesChance = 3.0;
    constexpr double leniency = 0.8; // While the fit is rough, spots that miss by more still pull it.
    constexpr double leastSeenWeight = 0.6;
    constexpr int passes = 4;
    for (int pass = 0; pass < passes; ++pass) {
        AffineFit better(fit.toPixels, stiffness);
        for (const Blob& blob : blobs) {
            const Point place = fit.toPixels.toSite(blob.centre);
            if (const Point* site = fit.pattern->siteNear(place))
                better.add(*site, blob.centre, blob.weight * closeness(leniency * (place - *site)));
        }
        fit.toPixels = better.solve();
    }
    fit.spots = weightOn(*fit.pattern, fit.toPixels, blobs);
    for (const Blob& blob : blobs) {
        const Point place = fit.toPixels.toSite(blob.centre);
        if (const Point* site = fit.pattern->siteNear(place);
            site && blob.weight * closeness(place - *site) > leastSeenWeight)
            fit.seenSites.push_back(*site);
    }
    double chance = 0;
    for (const Blob& blob : blobs)
        chance += blob.weight * meanCloseness;
    fit.isConvincing =
        fit.spots > std::max(leastSpots, leastTimesChance * chance) && explainsTheHighest(fit, blobs);
    return fit;
}

/// The best few fits in which two blobs lie on two positions.
std::vector<Fit> fitsThrough(Point first, Point second, const Pattern& pattern, const Lattice& unitSteps,
                             double pitchPx, std::span<const Blob> blobs) {
    constexpr std::size_t kept = 12, quickBlobs = 40;
    const Point seen = second - first;
    std::vector<Fit> fits;
    for (const Point from : pattern.sites())
        for (const Point to : pattern.sites()) {
            const Point span = pitchPx * unitSteps.toPixels(to - from);
            const double along = dot(seen, span), aside = span.x * seen.y - span.y * seen.x,
                         squared = dot(span, span);
            if (along <= squared / scaleRange || along > squared * scaleRange ||
                std::abs(aside) > mostTurnRad * along)
                continue;
            const Lattice turn{
                {}, (pitchPx / squared) * Point{along, aside}, (pitchPx / squared) * Point{-aside, along}};
            Lattice toPixels = turn.after(unitSteps);
            toPixels.origin = first - toPixels.toPixels(from);
            fits.push_back({&pattern, toPixels,
                            weightOn(pattern, toPixels, blobs.first(std::min(blobs.size(), quickBlobs)))});
        }
    std::ranges::stable_sort(fits, std::greater(), &Fit::spots);
    fits.resize(std::min(fits.size(), kept));
    for (Fit& fit : fits)
        fit = refined(fit, blobs);
    return fits;
}

/// Each of the highest blobs, with the one among them that is furthest from it.
std::vector<std::pair<Point, Point>> anchorsAmong(std::span<const Blob> blobs) {
    const std::span<const Blob> highest = blobs.first(std::min(blobs.size(), 2 * anchorCount));
    std::vector<std::pair<Point, Point>> anchors;
    for (const Blob& blob : highest.first(std::min(highest.size(), anchorCount)))
        anchors.emplace_back(blob.centre, std::ranges::max(highest, {}, [&](const Blob& other) {
                                              return (other.centre - blob.centre).length();
                                          }).centre);
    return anchors;
}

bool areAlike(const Fit& a, const Fit& b) {
    constexpr double sameSiteSteps = 0.6;
    const auto apart = [&](std::size_t site) {
        return (a.toPixels.toSite(b.toPixels.toPixels(b.pattern->sites()[site])) - a.pattern->sites()[site])
            .length();
    };
    return std::max(apart(0), apart(a.pattern->sites().size() - 1)) < sameSiteSteps;
}

/// A block is placed by the others only if spots are seen in its rows, and in its columns. A speck or two
/// among many spots do not count.
bool isInSeenRanks(const Fit& fit, Point origin, Shape spots) {
    constexpr double leastShareOfUsual = 0.1;
    const auto isSeen = [&](double Point::* axis, int lines) {
        const auto isInRank = [&](Point site) {
            return site.*axis > origin.*axis - 0.5 && site.*axis < origin.*axis + lines - 0.5;
        };
        const auto shareOf = [&](const std::vector<Point>& sites) {
            return static_cast<double>(std::ranges::count_if(sites, isInRank)) /
                   static_cast<double>(sites.size());
        };
        return shareOf(fit.seenSites) > leastShareOfUsual * shareOf(fit.pattern->sites());
    };
    return isSeen(&Point::x, spots.columns) && isSeen(&Point::y, spots.rows);
}

Placement placementOf(const Fit& fit, const Layout& layout, const PixelRect& bounds) {
    constexpr double guessed = 0.5;
    // Its shifts are among the rival fits.
    Placement placement{.together = ShiftScores::fixed(), .merit = logOddsOfSpot * fit.spots};
    for (std::size_t i = 0; i < layout.blocks.size(); ++i) {
        placement.blocks.push_back({layout.blocks[i].spots, fit.toPixels.after({fit.pattern->origins()[i]})});
        placement.doubts.push_back(
            {{},
             ShiftScores::fixed(),
             isInSeenRanks(fit, fit.pattern->origins()[i], layout.blocks[i].spots) ? 1.0 : guessed});
    }
    for (const Point site : fit.pattern->sites()) {
        const Point pixel = fit.toPixels.toPixels(site);
        placement.merit -= bounds.contains(roundToInt(pixel.x), roundToInt(pixel.y)) ? 0.0 : 1.0;
    }
    return placement;
}

} // namespace

std::vector<Placement> placeRigidly(const Brightness& brightness, const Layout& layout,
                                    Orientation orientation) {
    constexpr double leastRigidPitchPx = 5.0;
    constexpr std::size_t mostRivals = 6;
    constexpr std::array sharesOfWidest{0.8, 0.5, 0.31, 0.2}; // One pitch finds blobs over such a ratio.
    const PixelRect bounds = brightness.bounds();
    const Point room = orientation.exchangesAxes() ? Point{1.0 * bounds.height, 1.0 * bounds.width}
                                                   : Point{1.0 * bounds.width, 1.0 * bounds.height};
    const std::vector<Pattern> patterns = patternsOf(layout);
    double widestPx = 0;
    for (const Pattern& pattern : patterns)
        widestPx = std::max(widestPx, std::min(room.x / pattern.extent().x, room.y / pattern.extent().y));

    std::vector<Fit> fits;
    for (const double share : sharesOfWidest) {
        const double pitchPx = share * widestPx;
        if (pitchPx < leastRigidPitchPx)
            break;
        const std::vector<Blob> blobs = clearBlobs(brightness, pitchPx);
        const auto anchors = anchorsAmong(blobs);
        std::vector<std::vector<Fit>> found(anchors.size() * patterns.size());
        parallelFor(found.size(), [&](std::size_t i) {
            const auto& [first, second] = anchors[i % anchors.size()];
            found[i] = fitsThrough(first, second, patterns[i / anchors.size()], orientation.applyTo(),
                                   pitchPx, blobs);
        });
        for (const std::vector<Fit>& some : found)
            fits.insert(fits.end(), some.begin(), some.end());
    }
    std::ranges::stable_sort(fits, std::greater(), &Fit::spots);
    if (fits.empty() || !fits.front().isConvincing)
        return {};

    std::vector<Fit> distinct;
    std::vector<Placement> placements;
    for (const Fit& fit : fits)
        if (distinct.size() < mostRivals &&
            std::ranges::none_of(distinct, [&](const Fit& other) { return areAlike(other, fit); })) {
            distinct.push_back(fit);
            placements.push_back(placementOf(fit, layout, bounds));
        }
    return placements;
}

} // namespace spotcheck
