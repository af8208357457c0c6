#include "core/call/fs.h"

#include "core/base/parallel.h"
#include "core/call/design.h"

namespace spotcheck {
namespace {

/// One value for each of a gene's usable spots, kept apart by dye orientation.
class Replicates {
public:
    template <class ValueOf>
    Replicates(const Gene& gene, std::span<const RankSpace> spaces, const ValueOf& valueOf) {
        for (const SpotRef ref : gene.spots)
            if (const RankSpace& space = spaces[ref.slide]; space.takesPart(ref.spot))
                m_values[space.orientation > 0 ? 0 : 1].push_back(valueOf(space, ref.spot));
    }

    [[nodiscard]] bool hasBothOrientations() const { return !m_values[0].empty() && !m_values[1].empty(); }

    /// The two orientations weigh equally, so that dye bias cancels.
    [[nodiscard]] double balancedMean() const { return (mean(m_values[0]) + mean(m_values[1])) / 2; }

    /// The least of sign * value, once one in ten of each orientation, rounded down, has been let off.
    [[nodiscard]] double least(double sign = 1) const {
        double result = std::numeric_limits<double>::infinity();
        for (std::vector<double> values : m_values) {
            for (double& value : values)
                value *= sign;
            const auto kept = values.begin() + std::ssize(values) / 10;
            std::ranges::nth_element(values, kept);
            result = std::min(result, *kept);
        }
        return result;
    }

    [[nodiscard]] bool shareSign() const { return least(balancedMean() > 0 ? 1 : -1) > 0; }

private:
    std::array<std::vector<double>, 2> m_values;
};

Replicates ratiosOf(const Gene& gene, std::span<const RankSpace> spaces) {
    return {gene, spaces, [](const RankSpace& space, std::size_t spot) { return space.points[spot].z; }};
}

RankSpace rankSlide(const Slide& slide, const SlideRatios& ratios, const Contrast& contrast) {
    RankSpace space{orientation(slide.hybridisation, contrast)};
    if (space.orientation == 0)
        return space;
    PerDye<std::vector<float>> values;
    for (const Dye dye : dyes) {
        for (std::size_t i = 0; i < ratios.size(); ++i) {
            const bool usable = isUsable(slide.table.verdicts[i].status) && !std::isnan(ratios[i].m);
            values[dye].push_back(usable ? ratios[i].net[dye] : missing);
        }
        values[dye] = ranks(values[dye]);
    }
    space.points.resize(ratios.size());
    space.isNoise.resize(ratios.size());
    for (std::size_t i = 0; i < ratios.size(); ++i)
        if (!std::isnan(values.cy3[i]))
            space.points[i] = {values.cy3[i], values.cy5[i],
                               static_cast<float>(space.orientation) * ratios[i].m};
    return space;
}

} // namespace

std::vector<RankSpace> buildRankSpaces(const Experiment& experiment, std::span<const SlideRatios> ratios,
                                       std::span<const Gene> genes, const Contrast& contrast) {
    std::vector<RankSpace> spaces(experiment.size());
    parallelFor(spaces.size(),
                [&](std::size_t i) { spaces[i] = rankSlide(experiment[i], ratios[i], contrast); });

    // Controls, and probes printed far more often than the usual one, would swamp their columns.
    std::vector<float> printings(genes.size());
    std::ranges::transform(genes, printings.begin(), [](const Gene& gene) { return gene.spots.size(); });
    const float mostPrintings = 4 * median(printings);
    for (const Gene& gene : genes) {
        const bool control = gene.probe.type == ProbeType::Control || gene.probe.type == ProbeType::Negative;
        if (control || static_cast<float>(gene.spots.size()) > mostPrintings)
            continue;
        if (const Replicates z = ratiosOf(gene, spaces); !z.hasBothOrientations() || z.shareSign())
            continue;
        for (const SpotRef ref : gene.spots)
            if (RankSpace& space = spaces[ref.slide]; space.takesPart(ref.spot)) {
                space.isNoise[ref.spot] = true;
                space.noise.push_back(space.points[ref.spot]);
            }
    }
    return spaces;
}

std::optional<Message> obstacleToFs(std::span<const RankSpace> spaces) {
    for (const int wanted : {1, -1})
        if (std::ranges::count(spaces, wanted, &RankSpace::orientation) == 0)
            return Message("Fs needs slides that compare the two samples in both dye orientations");
    for (std::size_t i = 0; i < spaces.size(); ++i)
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

GeneResult scoreByFs(const Gene& gene, std::span<const RankSpace> spaces, Filter filter) {
    const Replicates z = ratiosOf(gene, spaces);
    if (!z.hasBothOrientations())
        return {};
    const double ratio = z.balancedMean();
    const Replicates margins(gene, spaces, [&](const RankSpace& space, std::size_t spot) {
        return space.columns[spot].margin(space.points[spot].z, ratio > 0);
    });
    const double least = margins.least();
    return {.log2Ratio = static_cast<float>(ratio),
            .score = static_cast<float>(filter == Filter::Fs ? least : margins.balancedMean()),
            .consistent = z.shareSign() && least > 0};
}

std::size_t rankCount(const RankSpace& space) {
    return std::ranges::count_if(space.points, [](const RankPoint& point) { return !std::isnan(point.x); });
}

std::vector<NoiseColumn> surfaceMesh(const RankSpace& space, int nodesPerSide) {
    const float step = (static_cast<float>(rankCount(space)) - 1) / static_cast<float>(nodesPerSide - 1);
    std::vector<RankPoint> places;
    for (int row = 0; row < nodesPerSide; ++row)
        for (int column = 0; column < nodesPerSide; ++column)
            places.push_back({1 + static_cast<float>(column) * step, 1 + static_cast<float>(row) * step});
    return noiseColumns(space.noise, places);
}

} // namespace spotcheck
