#include "core/quality/find_regions.h"

#include "core/base/parallel.h"
#include "core/model/spot_columns.h"
#include "core/quality/region_evidence.h"

#include <opencv2/core.hpp>
#include <opencv2/imgproc.hpp>
#include <opencv2/imgproc/detail/gcgraph.hpp>

namespace spotcheck {
namespace {

constexpr float edgeCost = 0.35F; // In log odds, for each pair of neighbours that a region's edge parts.

/// Neighbouring spots of one block that are more likely damaged than not.
struct Cluster {
    std::vector<std::uint32_t> spots;
    double gain = 0; // Their evidence, less the cost of their edge.
    bool followsThePrint = false;
};

/// One block's spots, by row and column.
class BlockMap {
public:
    BlockMap(std::span<const Position> positions, SpotRange block, std::span<const float> evidence) {
        cv::Size size;
        for (std::size_t i = block.begin; i < block.end; ++i)
            size = {std::max(size.width, positions[i].column), positions[i].row};
        m_spot = cv::Mat1i(size, -1);
        m_evidence = cv::Mat1f::zeros(size);
        for (std::size_t i = block.begin; i < block.end; ++i) {
            const cv::Point site(positions[i].column - 1, positions[i].row - 1);
            m_spot(site) = static_cast<int>(i);
            m_evidence(site) = evidence[i];
        }
    }

    [[nodiscard]] std::vector<Cluster> clusters() const {
        cv::Mat1f sums;
        cv::boxFilter(m_evidence, sums, -1, {3, 3}, {-1, -1}, false, cv::BORDER_CONSTANT);
        if (m_spot.total() < 2 || cv::countNonZero(sums > 1) == 0)
            return {};
        cv::Mat1i labels;
        cv::Mat1i boxes;
        cv::Mat centres;
        const int count = cv::connectedComponentsWithStats(bestCut(), labels, boxes, centres);
        std::vector<Cluster> found(count); // The first is the sound glass.
        for (int y = 0; y < labels.rows; ++y)
            for (int x = 0; x < labels.cols; ++x)
                if (const int label = labels(y, x); label > 0 && m_spot(y, x) >= 0) {
                    found[label].spots.push_back(m_spot(y, x));
                    found[label].gain += m_evidence(y, x);
                }
        forEachPair([&](cv::Point one, cv::Point other) {
            if (labels(one) != labels(other))
                found[std::max(labels(one), labels(other))].gain -= edgeCost;
        });
        for (int label = 1; label < count; ++label)
            found[label].followsThePrint = followsThePrint(
                found[label], {boxes(label, cv::CC_STAT_WIDTH), boxes(label, cv::CC_STAT_HEIGHT)});
        std::erase_if(found, [](const Cluster& cluster) { return cluster.spots.empty(); });
        return found;
    }

private:
    template <class Visitor>
    void forEachPair(const Visitor& visit) const {
        const cv::Rect bounds({}, m_spot.size());
        for (int y = 0; y < bounds.height; ++y)
            for (int x = 0; x < bounds.width; ++x)
                for (const cv::Point step :
                     {cv::Point(1, 0), cv::Point(-1, 1), cv::Point(0, 1), cv::Point(1, 1)})
                    if (const cv::Point site(x, y); bounds.contains(site + step))
                        visit(site, site + step);
    }

    /// The most probable set of damaged spots, exactly (Greig et al. 1989).
    [[nodiscard]] cv::Mat1b bestCut() const {
        constexpr int neighboursPerSpot = 8;
        const auto count = static_cast<int>(m_spot.total());
        cv::detail::GCGraph<float> graph(count, neighboursPerSpot * count);
        for (const float own : m_evidence)
            graph.addTermWeights(graph.addVtx(), std::max(own, 0.0F), std::max(-own, 0.0F));
        forEachPair([&](cv::Point one, cv::Point other) {
            graph.addEdges(one.y * m_spot.cols + one.x, other.y * m_spot.cols + other.x, edgeCost, edgeCost);
        });
        graph.maxFlow();
        cv::Mat1b damaged(m_spot.size());
        for (int i = 0; i < count; ++i)
            damaged(i) = graph.inSourceSegment(i) ? 1 : 0;
        return damaged;
    }

    /// Like genes are often printed together, in one line, in a run of the print order or in whole columns.
    /// Damage does not keep to those.
    [[nodiscard]] bool followsThePrint(const Cluster& cluster, cv::Size extent) const {
        constexpr double fullShare = 0.85;
        if (cluster.spots.empty() || std::min(extent.width, extent.height) == 1)
            return true;
        const auto count = static_cast<double>(cluster.spots.size());
        const bool isRun = count >= fullShare * (cluster.spots.back() - cluster.spots.front() + 1);
        const bool isColumns = extent.height == m_spot.rows && count >= fullShare * extent.area();
        return isRun || isColumns;
    }

    cv::Mat1i m_spot;
    cv::Mat1f m_evidence;
};

/// Far quicker to go through again and again than the spots themselves.
struct SpotSites {
    std::vector<SpotRange> blocks;
    std::vector<Position> positions;
    std::vector<Point> centres;
    double pitchPx = 0;
};

/// The centres of the spots in sure clusters, and in the lesser ones that continue those across a gap.
std::vector<Point> damagedCentres(const SpotSites& sites, std::span<const float> evidence, RegionKind kind) {
    constexpr std::size_t blocksThatShowPlates = 4;
    constexpr double sureGain = 16;
    constexpr double gapInPitches = 4.5;
    const std::vector<SpotRange>& blocks = sites.blocks;
    std::vector<std::vector<Cluster>> byBlock(blocks.size());
    parallelFor(blocks.size(), [&](std::size_t i) {
        byBlock[i] = BlockMap(sites.positions, blocks[i], evidence).clusters();
    });
    std::vector<Point> centres;
    std::vector<const Cluster*> lesser;
    // A scrape's evidence already allows for what was printed, where other blocks show it.
    const bool mayBePrinted =
        kind == RegionKind::Scrape ? blocks.size() < blocksThatShowPlates : losesSignal(kind);
    const auto take = [&](const Cluster& cluster) {
        for (const std::uint32_t spot : cluster.spots)
            centres.push_back(sites.centres[spot]);
    };
    for (const std::vector<Cluster>& clusters : byBlock)
        for (const Cluster& cluster : clusters)
            if (cluster.gain >= sureGain && !(cluster.followsThePrint && mayBePrinted))
                take(cluster);
            else
                lesser.push_back(&cluster);
    const std::vector<Point> sure = centres;
    const auto isNearSure = [&](std::uint32_t spot) {
        return std::ranges::any_of(sure, [&](Point centre) {
            return (centre - sites.centres[spot]).length() < gapInPitches * sites.pitchPx;
        });
    };
    for (const Cluster* cluster : lesser)
        if (std::ranges::any_of(cluster->spots, isNearSure))
            take(*cluster);
    return centres;
}

/// The spots whose centres are in the area, or within reach of it.
std::vector<std::uint32_t> spotsIn(const Area& area, std::span<const Point> places, double reachPx) {
    const auto [left, right] = std::ranges::minmax(area.outlines.front(), {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(area.outlines.front(), {}, &Point::y);
    const Point least{left.x - reachPx, top.y - reachPx}, most{right.x + reachPx, bottom.y + reachPx};
    std::vector<Point> steps{{}};
    if (reachPx > 0)
        steps = {{}, {reachPx, 0}, {-reachPx, 0}, {0, reachPx}, {0, -reachPx}};
    std::vector<std::uint32_t> spots;
    for (std::uint32_t i = 0; i < places.size(); ++i) {
        const Point at = places[i];
        const bool isNear = at.x >= least.x && at.x <= most.x && at.y >= least.y && at.y <= most.y;
        if (isNear && std::ranges::any_of(steps, [&](Point step) { return area.contains(at + step); }))
            spots.push_back(i);
    }
    return spots;
}

/// A spot on the edge of a loss may have lost a part, and a bright one in a scrape may have been spared. Both
/// are looked at as hard as one under dirt.
void markSpots(std::span<const DamagedRegion> regions, const SpotTable& table, const SpotSites& sites,
               std::span<Observation> observations) {
    constexpr double edgeInPitches = 0.7;
    constexpr float sparedSnr = 15;
    for (const DamagedRegion& region : regions)
        for (const std::uint32_t spot :
             losesSignal(region.kind) ? spotsIn(region.area, sites.centres, edgeInPitches * sites.pitchPx)
                                      : region.spots)
            observations[spot].region = RegionKind::Dirt;
    for (const DamagedRegion& region : regions)
        for (const std::uint32_t spot : region.spots) {
            const bool isSpared =
                region.kind == RegionKind::Scrape && table[spot].features.bestSnr() > sparedSnr;
            if (losesSignal(region.kind) && !isSpared)
                observations[spot].region = region.kind;
        }
}

} // namespace

std::vector<DamagedRegion> findRegions(const SpotTable& table, std::span<Observation> observations) {
    SpotSites sites{table.blocks()};
    for (const Spot& spot : *table.spots) {
        if (!std::isfinite(spot.xPx + spot.yPx))
            return {};
        sites.positions.push_back(spot.probe.position);
        sites.centres.push_back(spot.centre());
    }
    sites.pitchPx = placesOf(table).pitch.x;
    std::map<RegionKind, std::vector<Point>> centres;
    for (const auto& [kind, evidence] : evidenceOfRegions(table, observations))
        centres[kind].append_range(damagedCentres(sites, evidence, kind));
    std::vector<DamagedRegion> regions;
    for (const auto& [kind, damaged] : centres)
        for (const Area& area : areasAround(damaged, sites.pitchPx))
            regions.push_back({kind, area, spotsIn(area, sites.centres, 0)});
    markSpots(regions, table, sites, observations);
    return regions;
}

} // namespace spotcheck
