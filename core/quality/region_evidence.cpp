#include "core/quality/region_evidence.h"

#include "core/base/lowess.h"

#include <numeric>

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
Evidence evidenceOfDirt(const SpotTable& table, std::span<const Observation> observations) {
    constexpr double evenZ = 2.5;        // As likely on dirty glass as on clean.
    constexpr double mostEvidence = 2.5; // So that one speck makes no region.
    constexpr double leastEvidence = -1.5;
    constexpr double leastLogSd = 0.1;
    std::vector<float> worstZ(table.size(), missing), logs;
    for (std::size_t i = 0; i < table.size(); ++i)
        worstZ[i] = observations[i].standard[Feature::Spill];
    for (const Channel channel : table.channels) {
        const double noise = noiseCountsOf(table, channel);
        logs.clear();
        for (const Spot& spot : *table.spots)
            if (spot.features.known())
                logs.push_back(
                    static_cast<float>(std::log(std::fmax(spot.signal[channel].backgroundSd, noise / 2))));
        const RobustSpread usual = robustSpread(logs);
        for (std::size_t i = 0, known = 0; i < table.size(); ++i)
            if (table[i].features.known())
                worstZ[i] = std::fmax(worstZ[i], static_cast<float>((logs[known++] - usual.centre) /
                                                                    std::max(usual.sd, leastLogSd)));
    }
    for (float& z : worstZ)
        z = std::isnan(z) ? 0.0F : static_cast<float>(std::clamp(z - evenZ, leastEvidence, mostEvidence));
    return worstZ;
}

/// By spot, each dye's log2 net signal over its noise, bent so that a blank is at 0.
struct Levels {
    explicit Levels(const SpotTable& table) {
        for (const Dye dye : dyes) {
            const double noise = noiseCountsOf(table, channelOf(dye));
            for (const Spot& spot : *table.spots)
                of[dye].push_back(isTelling(spot) ? static_cast<float>(generalisedLog2(
                                                        std::max(spot.signal[dye].net() / noise, 0.0), 1))
                                                  : missing);
        }
    }

    [[nodiscard]] float mean(std::size_t spot) const { return (of.cy3[spot] + of.cy5[spot]) / 2; }

    PerDye<std::vector<float>> of;
};

/// The level of a spot that keeps only a share of its net signal.
double dimmed(double level, double keptShare) {
    const double netInSds = std::exp2(level) - std::exp2(-level);
    return generalisedLog2(keptShare * netInSds, 1);
}

/// Classes of brightness, from blank to bright.
constexpr int classCount = 8;
using ClassShares = std::array<double, classCount>;

int classOf(double level) {
    constexpr std::array<double, classCount - 1> cuts{0.2, 0.45, 0.8, 1.3, 2, 3, 4.5};
    return static_cast<int>(std::ranges::upper_bound(cuts, level) - cuts.begin());
}

/// By spot: in how many dyes it is far darker than its block's glass, as where the coating is gone.
std::vector<int> dyesUnderGlass(const SpotTable& table) {
    constexpr double darkerInSds = 1.5;
    constexpr double mostShareOfUsual = 0.6;
    std::vector<int> counts(table.size());
    for (const Dye dye : dyes) {
        const double noise = noiseCountsOf(table, channelOf(dye));
        for (const SpotRange block : table.blocks()) {
            std::vector<float> levels;
            for (std::size_t i = block.begin; i < block.end; ++i)
                if (const float level = table[i].signal[dye].background; !std::isnan(level))
                    levels.push_back(level);
            const double usual = median(std::move(levels));
            const double limit = std::min(usual - darkerInSds * noise, mostShareOfUsual * usual);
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
Evidence evidenceOfScrape(const SpotTable& table, const Levels& levels, double keptShare) {
    constexpr ClassShares ofBlank{0.8, 0.15, 0.04, 0.01};
    constexpr double sparedShare = 0.1;
    constexpr double perDarkDye = 2.5;
    ClassCounts sound, scraped;
    for (std::size_t i = 0; i < table.size(); ++i) {
        if (std::isnan(levels.mean(i)))
            continue;
        const Position at = table[i].probe.position;
        sound.add(at, classOf(levels.mean(i)), 1);
        const int left = classOf(dimmed(levels.mean(i), keptShare));
        if (left > 0)
            scraped.add(at, left, 1);
        for (int level = 0; level < classCount && left == 0; ++level)
            scraped.add(at, level, ofBlank[level]);
    }
    const std::vector<int> darkDyes = dyesUnderGlass(table);
    Evidence evidence(table.size());
    for (std::size_t i = 0; i < table.size(); ++i) {
        if (std::isnan(levels.mean(i)))
            continue;
        const Position at = table[i].probe.position;
        const int own = classOf(levels.mean(i));
        const double ratio = scraped.shareElsewhere(at, own) / sound.shareElsewhere(at, own);
        evidence[i] =
            static_cast<float>(std::min(std::log(sparedShare + (1 - sparedShare) * ratio), mostFromLevel) +
                               perDarkDye * darkDyes[i]);
    }
    return evidence;
}

/// Under a bubble, a dye keeps only some of the signal that the other dye leads one to expect.
Evidence evidenceOfLoss(const SpotTable& table, const Levels& levels, Dye lost) {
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
    if (table.blocks().size() >= leastBlocks)
        for (const std::uint32_t i : order)
            departures[table[i].probe.position.row].push_back(
                static_cast<float>(own[i] - other[i] - offset.at(other[i])));
    std::map<int, double> ofRow;
    for (const auto& [row, all] : departures)
        ofRow[row] = median(all);

    std::vector<float> evidence(own.size());
    CurveWalk offsetAt(offset), spreadAt(spread);
    for (const std::uint32_t i : order) {
        const double expected = other[i] + offsetAt.at(other[i]) + ofRow[table[i].probe.position.row];
        const double sd = spreadAt.at(other[i]);

        // Student's t with 3 degrees of freedom, since some genes really change.
        const auto densityAbout = [&](double level) {
            return 1 / square(1 + square((own[i] - level) / sd) / 3);
        };
        double ifLost = 0;
        for (const double kept : sharesKept)
            ifLost += densityAbout(dimmed(expected, kept)) / sharesKept.size();
        evidence[i] = static_cast<float>(std::min(
            std::log(sparedShare + (1 - sparedShare) * ifLost / densityAbout(expected)), mostFromLevel));
    }
    return evidence;
}

} // namespace

std::vector<Evidence> evidenceFor(RegionKind kind, const SpotTable& table,
                                  std::span<const Observation> observations) {
    constexpr double leastCorrelation = 0.7;

    constexpr double keptByLightScrape = 0.1;
    if (kind == RegionKind::Dirt)
        return {evidenceOfDirt(table, observations)};
    // Where the channels are not two like samples, as with sera, a dark patch may be the very result.
    if (!table.channels.hasBothDyes())
        return {};
    const Levels levels(table);
    if (!(correlation(levels.of.cy3, levels.of.cy5) > leastCorrelation))
        return {};
    if (kind == RegionKind::Scrape)
        return {evidenceOfScrape(table, levels, 0), evidenceOfScrape(table, levels, keptByLightScrape)};
    return {evidenceOfLoss(table, levels, kind == RegionKind::Cy3Lost ? Dye::Cy3 : Dye::Cy5)};
}

} // namespace spotcheck
