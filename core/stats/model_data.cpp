#include "core/stats/model_data.h"

#include "core/base/parallel.h"
#include "core/model/spot_errors.h"
#include "core/normalise/quantiles.h"

#include <numbers>

namespace spotcheck {
namespace {

/// Of the log2 of a channel's net signal; `missing` if the spot does not say how its pixels scatter.
double log2VarianceOf(const Spot& spot, Channel channel, double netCounts) {
    const auto variance = square<double>(standardErrorOf(spot, channel));
    return variance / (square(netCounts) + variance) / square(std::numbers::ln2);
}

struct Summary {
    Datum datum;
    float log2Intensity = missing;
};

Summary summarise(const ArrayData& array, const ArrayValues& values, std::span<const SpotRef> spots) {
    Summary summary;
    Moments level, intensity, variance;
    for (const SpotRef ref : spots) {
        const SpotValue& own = values[ref.spot];
        if (!own.counts())
            continue;
        intensity.add(own.intensity);
        level.add(array.isRatio() ? own.rawIntensity - std::abs(own.rawValue) / 2 : own.rawIntensity);
        summary.datum.floored = summary.datum.floored || own.anyFloored();
        summary.datum.withinNoise = summary.datum.withinNoise || own.withinNoise;
        const Dye fainter = own.rawValue > 0 ? Dye::Cy3 : Dye::Cy5;
        const Channel channel = array.isRatio() ? channelOf(fainter) : array.channel;
        variance.add(log2VarianceOf(array.spots[ref.spot], channel, own.net[fainter]));
    }
    summary.log2Intensity = static_cast<float>(intensity.mean());
    summary.datum.log2UsualLevel = summary.datum.log2Level = static_cast<float>(level.mean());
    if (variance.sum > 0 && std::isfinite(variance.sum))
        summary.datum.log2Error = std::log2(static_cast<float>(variance.mean())) / 2;
    summary.datum.spots = static_cast<std::uint16_t>(std::min<double>(level.count, UINT16_MAX));
    return summary;
}

/// Turns the ratio in each of a slide's two rows into that row's dye.
void takeDyesApart(ModelData& model, const Experiment& experiment, const GroupDesign& design,
                   std::span<const float> log2Intensities) {
    std::vector<QuantileColumn> columns;
    for (std::size_t row = 0; row < model.rows; ++row) {
        QuantileColumn& column =
            columns.emplace_back(QuantileColumn{experiment[design.rows[row].array].file});
        for (std::size_t gene = 0; gene < model.genes(); ++gene) {
            column.values.push_back(log2Intensities[gene * model.rows + row]);
            column.weighs.push_back(model.of(gene)[row].isKnown());
        }
    }
    equaliseQuantiles(columns);
    for (std::size_t row = 0; row < model.rows; ++row)
        for (std::size_t gene = 0; gene < model.genes(); ++gene) {
            double& value = model.data[gene * model.rows + row].value;
            value = columns[row].values[gene] + (design.rows[row].dye == Dye::Cy5 ? value : -value) / 2;
        }
}

/// An intensity's own level holds its noise, which a weight must not follow.
void levelByGroups(ModelData& model, const GroupDesign& design) {
    parallelRuns(model.genes(), genesPerRun, [&](std::size_t begin, std::size_t end) {
        std::vector<Moments> groups;
        for (std::size_t gene = begin; gene < end; ++gene) {
            const std::span data = std::span(model.data).subspan(gene * model.rows, model.rows);
            groups.assign(design.groups.levels, {});
            for (std::size_t row = 0; row < model.rows; ++row)
                if (data[row].isKnown())
                    groups[design.groupOfSide[row]].add(data[row].value);
            for (std::size_t row = 0; row < model.rows; ++row)
                data[row].log2UsualLevel = static_cast<float>(groups[design.groupOfSide[row]].mean());
        }
    });
}

} // namespace

ModelData modelDataOf(const CallInput& input, const GroupDesign& design) {
    const Experiment& experiment = input.experiment;
    const Matrix& matrix = input.matrix;
    const std::size_t rows = design.rows.size(), genes = matrix.genes.size();
    ModelData model{rows, std::vector<Datum>(genes * rows), std::vector<float>(genes)};
    std::vector<float> log2Intensities(genes * rows);
    parallelRuns(genes, genesPerRun, [&](std::size_t begin, std::size_t end) {
        std::vector<Summary> byArray;
        for (std::size_t gene = begin; gene < end; ++gene) {
            byArray.assign(experiment.size(), {});
            forEachArrayOf(matrix.genes[gene], [&](std::size_t array, std::span<const SpotRef> spots) {
                byArray[array] = summarise(experiment[array], input.values[array], spots);
                byArray[array].datum.value = matrix.row(gene)[array].value;
            });
            Moments intensity;
            for (std::size_t row = 0; row < rows; ++row) {
                const Summary& own = byArray[design.rows[row].array];
                model.data[gene * rows + row] = own.datum;
                log2Intensities[gene * rows + row] = own.log2Intensity;
                if (own.datum.isKnown())
                    intensity.add(own.log2Intensity);
            }
            model.log2Intensities[gene] = static_cast<float>(intensity.mean());
        }
    });
    if (design.hasSeparateChannels())
        takeDyesApart(model, experiment, design, log2Intensities);
    if (design.sides.size() == rows)
        levelByGroups(model, design);
    return model;
}

} // namespace spotcheck
