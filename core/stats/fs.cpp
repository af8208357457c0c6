#include "core/stats/fs.h"

#include "core/base/parallel.h"
#include "core/stats/replicates.h"

#include <map>
#include <utility>

namespace spotcheck {

std::optional<Message> obstacleTo(Filter filter, std::span<const RankSpace> spaces) {
    if (!hasBothOrientations(spaces))
        return Message("{0} needs slides that compare the two samples in both dye orientations",
                       isFs(filter) ? "Fs" : "MASH");
    for (std::size_t i = 0; isFs(filter) && i < spaces.size(); ++i)
        if (spaces[i].orientation != 0 && !spaces[i].hasEnoughNoise())
            return Message("Fs needs {0} noise spots on each slide, and slide {1} has {2}", columnSpots,
                           i + 1, spaces[i].noise.size());
    return std::nullopt;
}

void fillColumns(std::span<RankSpace> spaces) {
    parallelFor(spaces.size(), [&](std::size_t i) {
        if (spaces[i].orientation != 0)
            spaces[i].columns = noiseColumns(spaces[i].noise, spaces[i].points);
    });
}

void fillMashColumns(std::span<RankSpace> spaces, std::span<const Gene> genes) {
    std::map<std::pair<std::size_t, int>, Moments> replicates;
    double most = 0;
    for (const Gene& gene : genes)
        for (int copy = 0, i = 0; i < std::ssize(gene.spots); ++i) {
            const SpotRef ref = gene.spots[i];
            const bool sameArray = i > 0 && gene.spots[i - 1].array == ref.array;
            copy = sameArray ? copy + 1 : 0;
            if (const RankSpace& space = spaces[ref.array];
                space.takesPart(ref.spot) && !space.underCutoff(ref.spot))
                most = std::max(most, replicates[{ref.array, copy}].add(space.points[ref.spot].z).count);
        }
    double sd = leastNoiseSd;
    for (const auto& [replicate, moments] : replicates)
        if (moments.count >= most / 4) // The twentieth spots of a few controls are no replicate of the array.
            sd = std::fmax(sd, moments.sd());
    for (RankSpace& space : spaces)
        space.columns.assign(space.points.size(), {0, 0, static_cast<float>(sd)});
}

GeneResult scoreByMargins(const Gene& gene, std::span<const RankSpace> spaces, Filter filter,
                          bool useCutoff) {
    const Replicates z(gene, spaces);
    if (!z.hasBothOrientations())
        return {};
    const double ratio = z.balancedMean();
    const Replicates margins(gene, spaces, [&](const RankSpace& space, std::size_t spot) {
        return space.columns[spot].margin(space.points[spot].z, ratio > 0);
    });
    const Replicates inSds(gene, spaces, [](const RankSpace& space, std::size_t spot) {
        return space.points[spot].z / space.columns[spot].sd;
    });
    const auto kept = [](const RankSpace& space, std::size_t spot) {
        return space.underCutoff(spot) ? 0 : 1;
    };
    const double least = margins.least();
    return {.log2Ratio = static_cast<float>(ratio),
            .score = static_cast<float>(filter == Filter::FsMean ? margins.balancedMean() : least),
            .rankScore = static_cast<float>(inSds.balancedMean()),
            .bar = !z.shareSign()                                             ? Bar::SignsDiffer
                   : useCutoff && Replicates(gene, spaces, kept).least() == 0 ? Bar::UnderCutoff
                   : least <= 0                                               ? Bar::WithinNoise
                                                                              : Bar::None};
}

std::vector<NoiseColumn> surfaceMesh(const RankSpace& space, int nodesPerSide) {
    const float step = (static_cast<float>(space.rankCount()) - 1) / static_cast<float>(nodesPerSide - 1);
    std::vector<RankPoint> places;
    for (int row = 0; row < nodesPerSide; ++row)
        for (int column = 0; column < nodesPerSide; ++column)
            places.push_back({1 + static_cast<float>(column) * step, 1 + static_cast<float>(row) * step});
    return noiseColumns(space.noise, places);
}

} // namespace spotcheck
