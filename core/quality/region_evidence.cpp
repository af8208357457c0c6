#include "core/quality/region_evidence.h"

#include "core/base/lowess.h"
#include "core/base/parallel.h"

#include <numeric>
#include <ranges>

namespace spotcheck {
namespace {

constexpr double mostFromLevel = 3.5; // In log odds. One gene may really be off.

/// Only a gene's brightness can be foreseen from the others'.
bool isTelling(const Spot& spot) {
    return spot.features.known() && spot.probe.type == ProbeType::Gene && !isUnprinted(spot.probe);
}

/// The SD of single pixels of the background, over the slide.
double noiseCountsOf(const SpotTable& table, Channel channel) {
    constexpr double leastCounts = 0.5;
    std::vector<float> sds;
    for (const Spot& spot : *table.spots)
        if (!std::isnan(spot.signal[channel].backgroundSd))
            sds.push_back(spot.signal[channel].backgroundSd);
    return std::fmax(median(std::move(sds)), leastCounts);
}

/// Dirt shows on the glass between the spots, which is rough or bright there.
Evidence evidenceOfDirt(const SpotTable& table, const PerChannel<double>& noiseCounts,
                        std::span<const Observation> observations) {
    constexpr double evenZ = 2.5;        // As likely on dirty glass as on clean.
    constexpr double mostEvidence = 2.5; // So that one speck makes no region.
    constexpr double leastEvidence = -1.5;
    constexpr double leastLogSd = 0.1;
    std::vector<float> worstZ(table.size());
    for (std::size_t i = 0; i < table.size(); ++i)
        worstZ[i] = observations[i].standard[Feature::Spill];
    for (const Channel channel : table.channels) {
        std::vector<std::uint32_t> known;
        std::vector<float> logs;
        for (std::uint32_t i = 0; i < table.size(); ++i) {
            if (!table[i].features.known())
                continue;
            const double sd = std::fmax(table[i].signal[channel].backgroundSd, noiseCounts[channel] / 2);
            known.push_back(i);
            logs.push_back(static_cast<float>(std::log(sd)));
        }
        const RobustSpread usual = robustSpread(logs);
        for (const auto& [spot, logSd] : std::views::zip(known, logs)) {
            const double z = (logSd - usual.centre) / std::max(usual.sd, leastLogSd);
            worstZ[spot] = std::fmax(worstZ[spot], static_cast<float>(z));
        }
    }
    for (float& z : worstZ)
        z = std::isnan(z) ? 0.0F : static_cast<float>(std::clamp(z - evenZ, leastEvidence, mostEvidence));
    return worstZ;
}

/// By spot: where it is, and each dye's log2 net signal over its noise, bent so that a blank is at 0.
struct Levels {
    Levels(const SpotTable& table, const PerChannel<double>& noiseCounts)
        : blockCount(table.blocks().size()) {
        for (const Spot& spot : *table.spots) {
            positions.push_back(spot.probe.position);
            const bool tells = isTelling(spot);
            for (const Dye dye : dyes) {
                const double netInSds = std::max(spot.signal[dye].net() / noiseCounts[dye], 0.0);
                of[dye].push_back(tells ? static_cast<float>(generalisedLog2(netInSds, 1)) : missing);
            }
        }
    }

    [[nodiscard]] float mean(std::size_t spot) const { return (of.cy3[spot] + of.cy5[spot]) / 2; }

    std::size_t blockCount;
    std::vector<Position> positions;
    PerDye<std::vector<float>> of;
};

/// The way back from a level.
double netInSdsAt(double level) {
    const double power = std::exp2(level);
    return power - 1 / power;
}

/// Classes of brightness, from blank to bright.
constexpr int classCount = 8;
using ClassShares = std::array<double, classCount>;

int classOf(double level) {
    constexpr std::array<double, classCount - 1> cuts{0.2, 0.45, 0.8, 1.3, 2, 3, 4.5};
    return static_cast<int>(std::ranges::upper_bound(cuts, level) - cuts.begin());
}

/// By spot: in how many dyes it is far darker than its block's glass, as where the coating is gone.
std::vector<int> dyesUnderGlass(const SpotTable& table, const PerChannel<double>& noiseCounts) {
    constexpr double darkerInSds = 1.5;
    constexpr double mostShareOfUsual = 0.6;
    std::vector<int> counts(table.size());
    for (const SpotRange block : table.blocks()) {
        for (const Dye dye : dyes) {
            std::vector<float> levels;
            for (std::size_t i = block.begin; i < block.end; ++i)
                if (const float level = table[i].signal[dye].background; !std::isnan(level))
                    levels.push_back(level);
            const double usual = median(std::move(levels));
            const double limit = std::min(usual - darkerInSds * noiseCounts[dye], mostShareOfUsual * usual);
            for (std::size_t i = block.begin; i < block.end; ++i)
                counts[i] += table[i].signal[dye].foreground < limit ? 1 : 0;
        }
    }
    return counts;
}

/// Pins print a row of every block from the same plate, and some plates are poor. So a spot is held against
/// its row in the other blocks.
class ClassCounts {
public:
    void add(Position at, int level, double count) {
        if (std::ssize(m_ofBlock) < at.block)
            m_ofBlock.resize(at.block);
        for (Rows* rows : {&m_ofSlide, &m_ofBlock[at.block - 1]}) {
            if (std::ssize(*rows) < at.row)
                rows->resize(at.row);
            (*rows)[at.row - 1][level] += count;
        }
        m_ofAll[level] += count;
    }

    [[nodiscard]] double shareElsewhere(Position at, int level) const {
        constexpr double spotsOfSlide = 10; // What the whole slide counts for in each row.
        const ClassShares& row = m_ofSlide[at.row - 1];
        const ClassShares& own = m_ofBlock[at.block - 1][at.row - 1];
        return (row[level] - own[level] + spotsOfSlide * m_ofAll[level] / totalOf(m_ofAll)) /
               (totalOf(row) - totalOf(own) + spotsOfSlide);
    }

private:
    using Rows = std::vector<ClassShares>;
    static double totalOf(const ClassShares& counts) {
        return std::accumulate(counts.begin(), counts.end(), 0.0);
    }

    ClassShares m_ofAll{};
    Rows m_ofSlide;
    std::vector<Rows> m_ofBlock;
};

/// A scrape leaves spots blank, or far fainter than their like.
Evidence evidenceOfScrape(const Levels& levels, std::span<const int> darkDyes, double keptShare) {
    constexpr ClassShares ofBlank{0.8, 0.15, 0.04, 0.01};
    constexpr double sparedShare = 0.1;
    constexpr double perDarkDye = 2.5;
    ClassCounts sound, scraped;
    for (std::size_t i = 0; i < levels.positions.size(); ++i) {
        if (std::isnan(levels.mean(i)))
            continue;
        const Position at = levels.positions[i];
        sound.add(at, classOf(levels.mean(i)), 1);
        const int left = classOf(generalisedLog2(keptShare * netInSdsAt(levels.mean(i)), 1));
        if (left > 0)
            scraped.add(at, left, 1);
        for (int level = 0; level < classCount && left == 0; ++level)
            scraped.add(at, level, ofBlank[level]);
    }
    Evidence evidence(levels.positions.size());
    for (std::size_t i = 0; i < levels.positions.size(); ++i) {
        if (std::isnan(levels.mean(i)))
            continue;
        const Position at = levels.positions[i];
        const int own = classOf(levels.mean(i));
        const double ratio = scraped.shareElsewhere(at, own) / sound.shareElsewhere(at, own);
        evidence[i] =
            static_cast<float>(std::min(std::log(sparedShare + (1 - sparedShare) * ratio), mostFromLevel) +
                               perDarkDye * darkDyes[i]);
    }
    return evidence;
}

/// Under a bubble, a dye keeps only some of the signal that the other dye leads one to expect.
Evidence evidenceOfLoss(const Levels& levels, Dye lost) {
    constexpr std::array sharesKept{0.02, 0.1, 0.2, 0.35};
    constexpr double sparedShare = 0.03;
    constexpr double leastSd = 0.2;
    constexpr std::size_t leastBlocks = 4;
    constexpr std::size_t mostClasses = 12, leastInClass = 40;
    const std::vector<float>& own = levels.of[lost];
    const std::vector<float>& other = levels.of[otherDye(lost)];
    const std::vector<std::uint32_t> order = risingOrder(other);
    const std::size_t classes = std::clamp<std::size_t>(order.size() / leastInClass, 1, mostClasses);
    Curve offset, spread;
    for (std::size_t k = 0; k < classes; ++k) {
        const std::size_t begin = k * order.size() / classes, end = (k + 1) * order.size() / classes;
        std::vector<float> differences;
        for (const std::uint32_t i : std::span(order).subspan(begin, end - begin))
            differences.push_back(own[i] - other[i]);
        const RobustSpread usual = robustSpread(std::move(differences));
        const double level = other[order[(begin + end) / 2]];
        if (!offset.x.empty() && level <= offset.x.back())
            continue;
        offset.x.push_back(level);
        offset.y.push_back(usual.centre);
        spread.y.push_back(std::max(usual.sd, leastSd));
    }
    spread.x = offset.x;

    // What a row shows in most blocks was printed so.
    std::map<int, std::vector<float>> departures;
    for (std::size_t i = 0; i < own.size() && levels.blockCount >= leastBlocks; ++i)
        if (!std::isnan(other[i]))
            departures[levels.positions[i].row].push_back(
                static_cast<float>(own[i] - other[i] - offset.at(other[i])));
    std::map<int, double> ofRow;
    for (const auto& [row, all] : departures)
        ofRow[row] = median(all);

    std::vector<float> evidence(own.size());
    for (std::size_t i = 0; i < own.size(); ++i) {
        if (std::isnan(other[i]))
            continue;
        const double expected = other[i] + offset.at(other[i]) + ofRow[levels.positions[i].row];
        const double expectedNetInSds = netInSdsAt(expected);
        const double sd = spread.at(other[i]);

        // Student's t with 3 degrees of freedom, since some genes really change.
        const auto densityAbout = [&](double level) {
            return 1 / square(1 + square((own[i] - level) / sd) / 3);
        };
        double ifLost = 0;
        for (const double kept : sharesKept)
            ifLost += densityAbout(generalisedLog2(kept * expectedNetInSds, 1)) / sharesKept.size();
        evidence[i] = static_cast<float>(std::min(
            std::log(sparedShare + (1 - sparedShare) * ifLost / densityAbout(expected)), mostFromLevel));
    }
    return evidence;
}

} // namespace

std::vector<std::pair<RegionKind, Evidence>> evidenceOfRegions(const SpotTable& table,
                                                               std::span<const Observation> observations) {
    constexpr double leastCorrelation = 0.7;
    constexpr double keptByLightScrape = 0.1;
    PerChannel<double> noiseCounts;
    for (const Channel channel : table.channels)
        noiseCounts[channel] = noiseCountsOf(table, channel);
    std::vector<std::pair<RegionKind, std::function<Evidence()>>> ways{
        {RegionKind::Dirt, [&] { return evidenceOfDirt(table, noiseCounts, observations); }}};

    // Where the channels are not two like samples, as with sera, a dark patch may be the very result.
    const auto levels =
        table.channels.hasBothDyes() ? std::optional(Levels(table, noiseCounts)) : std::nullopt;
    std::vector<int> darkDyes;
    if (levels && correlation(levels->of.cy3, levels->of.cy5) > leastCorrelation) {
        darkDyes = dyesUnderGlass(table, noiseCounts);
        for (const double kept : {0.0, keptByLightScrape})
            ways.emplace_back(RegionKind::Scrape,
                              [&, kept] { return evidenceOfScrape(*levels, darkDyes, kept); });
        ways.emplace_back(RegionKind::Cy3Lost, [&] { return evidenceOfLoss(*levels, Dye::Cy3); });
        ways.emplace_back(RegionKind::Cy5Lost, [&] { return evidenceOfLoss(*levels, Dye::Cy5); });
    }
    std::vector<std::pair<RegionKind, Evidence>> all(ways.size());
    parallelFor(ways.size(), [&](std::size_t i) { all[i] = {ways[i].first, ways[i].second()}; });
    return all;
}

} // namespace spotcheck
