#include "core/stats/above_controls.h"

namespace spotcheck {
namespace {

constexpr std::size_t leastControls = 3;

/// An array's negative controls.
struct Negatives {
    std::size_t count = 0;
    double counts = missing; // Their median net signal.
    double sd = missing;
    double value = missing; // Their median, normalised.
};

Negatives negativesOf(const ArraySpots& spots, const ArrayValues& values, ProbeType type) {
    std::vector<float> nets, logs;
    for (std::size_t i = 0; i < spots.size(); ++i) {
        if (spots[i].probe.type != type || spots.status(i) == Status::Bad || std::isnan(values[i].net.cy3))
            continue;
        nets.push_back(values[i].net.cy3);
        if (!std::isnan(values[i].value))
            logs.push_back(static_cast<float>(values[i].value));
    }
    if (nets.size() < leastControls)
        return {nets.size()};
    // The plain SD is the steadier for a few spots, once any speck of dust has been set aside.
    constexpr double dustInSds = 8;
    const RobustSpread spread = robustSpread(nets);
    Moments kept;
    for (const float net : nets)
        if (spread.sd == 0 || std::abs(net - spread.centre) < dustInSds * spread.sd)
            kept.add(net);
    return {nets.size(), spread.centre, std::fmax(kept.sd(), spread.sd), median(logs)};
}

std::vector<Negatives> findNegatives(const Experiment& experiment, std::span<const ArrayValues> values,
                                     Notes& notes) {
    for (const ProbeType type : {ProbeType::Negative, ProbeType::Blank}) {
        std::vector<Negatives> all;
        std::vector<double> sds;
        for (std::size_t array = 0; array < experiment.size(); ++array) {
            all.push_back(negativesOf(experiment[array].spots, values[array], type));
            if (all.back().count >= leastControls)
                sds.push_back(all.back().sd);
        }
        if (sds.empty())
            continue;
        const double usualSd = median(sds);
        if (!(std::ranges::max(sds) > 0))
            throw Error(Message(
                "the negative controls all have the same signal, so they show no noise to stand above"));
        if (type == ProbeType::Blank)
            notes.emplace_back("There are no negative controls, so the blanks stand in for them. Any probe "
                               "that is printed may bind more than bare glass does");
        for (std::size_t array = 0; array < experiment.size(); ++array) {
            all[array].sd = std::fmax(all[array].sd, usualSd > 0 ? usualSd : std::ranges::max(sds));
            if (all[array].count < leastControls)
                notes.emplace_back(
                    "{0} has under {1} sound negative controls, so none of its probes is tested",
                    experiment[array].name(), leastControls);
        }
        return all;
    }
    throw Error(Message(
        "above-controls needs {0} negative controls or blanks on an array; a SpotTypes file can name them",
        leastControls));
}

GeneResult scoreAbove(const Negatives& negatives, const Gene& gene, const ArrayValues& values,
                      double meanValue) {
    std::vector<float> nets;
    Moments logs;
    for (const SpotRef ref : gene.spots) {
        if (values[ref.spot].hasSoundNet())
            nets.push_back(values[ref.spot].net.cy3);
        if (values[ref.spot].counts())
            logs.add(values[ref.spot].value);
    }
    if (nets.empty())
        return {};
    std::ranges::sort(nets);
    const auto z = static_cast<float>((nets[(nets.size() - 1) / 2] - negatives.counts) / negatives.sd);
    return {.log2Ratio = static_cast<float>(meanValue - negatives.value),
            .sd = static_cast<float>(logs.sd()),
            .log2Intensity = static_cast<float>(meanValue),
            .replicates = static_cast<int>(nets.size()),
            .score = z,
            .rankScore = z,
            .bar = gene.probe.type == ProbeType::Gene ? Bar::None : Bar::IsControl};
}

} // namespace

GeneTable callAboveControls(const Experiment& experiment, std::span<const ArrayValues> values,
                            const Matrix& matrix, Notes& notes) {
    if (experiment.front().isRatio())
        throw Error(Message("{0} is for intensities, and these are ratios of two dyes",
                            nameOf(Filter::AboveControls)));
    const std::vector<Negatives> negatives = findNegatives(experiment, values, notes);
    GeneTable table{.contrast = {"sample", "controls"}, .filter = Filter::AboveControls};
    table.samples = arrayHeadings(experiment);
    std::vector<Gene> genes;
    for (std::uint32_t row = 0; row < matrix.genes.size(); ++row)
        forEachArrayOf(matrix.genes[row], [&](std::size_t array, std::span<const SpotRef> spots) {
            Gene& gene = genes.emplace_back(
                Gene{matrix.genes[row].probe, {spots.begin(), spots.end()}, matrix.genes[row].knownById});
            gene.probe.position = experiment[array].spots[spots.front().spot].probe.position;
            table.results.push_back(
                scoreAbove(negatives[array], gene, values[array], matrix.row(row)[array].value));
            table.matrixRows.push_back(row);
        });
    table.genes = std::move(genes);
    return table;
}

} // namespace spotcheck
