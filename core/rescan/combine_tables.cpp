#include "core/rescan/combine_tables.h"

#include "core/base/parallel.h"
#include "core/model/join_layout.h"
#include "core/rescan/spot_model.h"

namespace spotcheck {
namespace {

/// How well two scans agree in one channel.
struct Agreement {
    double scatterLog2 = missing; // Of the bright, unclipped spots about a smooth curve.

    double backgrounds = missing; // Their correlation, over that of neighbours within a scan.
    double blemishes = missing;   // The share of one scan's brightest backgrounds that the other has too.
    bool identical = true;

    /// Rescans scatter by under 0.25 even when segmented differently, and replicate slides by 0.1 or more.
    [[nodiscard]] bool suggestsOneSlide() const {
        constexpr double mostScatterLog2 = 0.3;
        constexpr double mostScatterOnSameGlassLog2 = 0.6;
        constexpr double surelyOneSlideLog2 = 0.05;
        constexpr double sameGlass = 0.85; // Of `backgrounds`, as is the next.
        constexpr double otherGlass = 0.7;
        constexpr double leastBlemishesShared = 0.3;
        // What is not known speaks for neither side.
        const bool scatters =
            scatterLog2 > (backgrounds > sameGlass ? mostScatterOnSameGlassLog2 : mostScatterLog2);
        const bool hasOtherBlemishes = blemishes < leastBlemishesShared && scatterLog2 > surelyOneSlideLog2;
        const bool hasOtherGlass = backgrounds < otherGlass;
        return !scatters && !hasOtherGlass && !hasOtherBlemishes;
    }
};

/// The larger of the two ways round, since a low gain may hide them and dust may settle between scans.
double sharedBlemishes(const std::array<std::vector<float>, 2>& backgrounds) {
    std::array<RobustSpread, 2> usual;
    std::ranges::transform(backgrounds, usual.begin(), [](std::vector<float> own) {
        std::erase_if(own, [](float value) { return std::isnan(value); });
        return robustSpread(own);
    });
    constexpr double blemishSds = 6;
    constexpr double seenAgainSds = 3;
    constexpr int leastBlemishes = 10;
    const auto sdsAbove = [&](int scan, std::size_t spot) {
        return (backgrounds[scan][spot] - usual[scan].centre) / std::max(usual[scan].sd, 1.0);
    };
    std::array<Moments, 2> shared;
    for (std::size_t spot = 0; spot < backgrounds[0].size(); ++spot)
        for (const int own : {0, 1})
            if (sdsAbove(own, spot) > blemishSds)
                shared[own].add(sdsAbove(1 - own, spot) > seenAgainSds ? 1 : 0);
    if (std::min(shared[0].count, shared[1].count) < leastBlemishes)
        return missing;
    return std::max(shared[0].mean(), shared[1].mean());
}

Agreement compare(std::span<const Spot> spots, Channel channel, std::size_t first, std::size_t second) {
    constexpr double mayClipShare = 0.7; // A mean above this may hide clipped pixels.
    constexpr std::size_t leastPerBin = 5, mostBins = 12;
    // For the backgrounds to be compared.
    constexpr double leastNeighbourCorrelation = 0.5;
    constexpr std::size_t leastSpots = 100;
    Agreement result;
    std::array<std::vector<float>, 2> backgrounds;
    std::vector<std::pair<float, float>> logs;
    float ceiling = 0;
    for (const Spot& spot : spots)
        ceiling = std::fmax(ceiling, std::fmax(spot.scans[first][channel].foreground,
                                               spot.scans[second][channel].foreground));
    for (const Spot& spot : spots) {
        const Signal &a = spot.scans[first][channel], &b = spot.scans[second][channel];
        result.identical = result.identical && !(std::abs(a.foreground - b.foreground) > 0);
        backgrounds[0].push_back(a.background);
        backgrounds[1].push_back(b.background);
        const bool clipped = a.saturatedShare > 0 || b.saturatedShare > 0 ||
                             std::max(a.foreground, b.foreground) > mayClipShare * ceiling;
        if (a.net() > 0 && b.net() > 0 && !clipped)
            logs.emplace_back(std::log2(a.net() * b.net()) / 2, std::log2(a.net() / b.net()));
    }
    const std::vector<Bin> bins = binned(logs, leastPerBin, mostBins);
    if (!bins.empty()) {
        std::vector<double> sds;
        for (const Bin& bin : std::span(bins).subspan(2 * bins.size() / 3))
            sds.push_back(bin.sd);
        result.scatterLog2 = mean(sds);
    }
    result.blemishes = sharedBlemishes(backgrounds);
    double neighbours = 1;
    for (std::vector<float>& own : backgrounds) {
        own = ranks(own);
        neighbours = std::min(correlation(std::span(own).first(own.size() - 1), std::span(own).subspan(1)),
                              neighbours);
    }
    if (neighbours > leastNeighbourCorrelation && spots.size() >= leastSpots)
        result.backgrounds = correlation(backgrounds[0], backgrounds[1]) / neighbours;
    return result;
}

/// Every table with a row for each position that any has.
std::vector<SpotTable> inOneLayout(std::span<const ScanTable> scans) {
    std::map<Position, Probe> all;
    for (const ScanTable& scan : scans)
        for (const Spot& spot : *scan.table.spots)
            all.emplace(spot.probe.position, spot.probe);
    std::vector<Probe> probes;
    probes.reserve(all.size());
    for (const auto& [position, probe] : all)
        probes.push_back(probe);
    std::vector<SpotTable> tables;
    for (const ScanTable& scan : scans)
        try {
            if (scan.table.size() < probes.size() * 3 / 4)
                throw Error(Message("has {0} of their {1} spots", scan.table.size(), probes.size()));
            tables.push_back(joinLayout(scan.table, probes));
            tables.back().addressing = scan.table.addressing;
        } catch (const Error& error) {
            throw Error(scan.file,
                        Message("is not of the same slide as the other scans: {0}", error.cause()));
        }
    return tables;
}

} // namespace

void requireOneSlide(std::span<const Spot> spots, const Channels& channels, std::span<const Path> files) {

    for (std::size_t scan = 1; scan < files.size(); ++scan) {
        bool linked = false;
        double scatterLog2 = 0;
        for (std::size_t other = 0; other < scan; ++other) {
            bool agrees = true, identical = true;
            for (const Channel channel : channels) {
                const Agreement own = compare(spots, channel, other, scan);
                identical = identical && own.identical;
                agrees = agrees && own.suggestsOneSlide();
                scatterLog2 = other == 0 ? std::fmax(scatterLog2, own.scatterLog2) : scatterLog2;
            }
            if (identical)
                throw Error(files[scan], Message("holds the same values as {0}: one scan cannot count twice",
                                                 files[other].filename().string()));
            linked = linked || agrees;
        }
        if (!linked)
            throw Error(
                files[scan],
                Message("is not a scan of the same slide as {0}: their backgrounds or their spots differ "
                        "too much (bright spots by {1}%)",
                        files[0].filename().string(), std::lround(100 * (std::exp2(scatterLog2) - 1))));
    }
}

SpotTable combineTables(std::span<const ScanTable> scans) {
    constexpr std::size_t spotsPerRun = 1024;
    const std::vector<SpotTable> tables = inOneLayout(scans);
    SpotTable result = tables.front();
    std::vector<Spot> spots = *result.spots;
    std::vector<Path> files;
    std::vector<bool> judgesFaintness;
    for (std::size_t scan = 0; scan < scans.size(); ++scan) {
        files.push_back(scans[scan].file);
        judgesFaintness.push_back(tables[scan].count(Status::Faint) > 0);
        if (tables[scan].channels != result.channels)
            throw Error(files.back(), Message("does not hold the same channels as {0}",
                                              scans.front().file.filename().string()));
        result.labels.insert(tables[scan].labels.begin(), tables[scan].labels.end());
    }
    for (std::size_t i = 0; i < spots.size(); ++i) {
        // A scan that flags nothing has no opinion on what is faint.
        for (const SpotTable& table : tables)
            if (table.verdicts[i].status < result.verdicts[i].status &&
                (!isUsable(result.verdicts[i].status) || judgesFaintness[&table - tables.data()]))
                result.verdicts[i] = table.verdicts[i];
        // A reading that is flagged in its own scan alone is left out.
        spots[i].scans.clear();
        for (const SpotTable& table : tables)
            spots[i].scans.push_back(
                isUsable(table.verdicts[i].status) || !isUsable(result.verdicts[i].status) ? table[i].signal
                                                                                           : Signals());
    }
    requireOneSlide(spots, result.channels, files);
    parallelFor(result.channels.size(), [&](std::size_t index) {
        const Channel channel = result.channels[index];
        const SpotModel model(spots, channel);
        parallelRuns(spots.size(), spotsPerRun, [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i)
                spots[i].signal[channel] = model.combined(i, spots[i].signal[channel]);
        });
    });
    result.spots = std::make_shared<std::vector<Spot>>(std::move(spots));

    return result;
}

} // namespace spotcheck
