#include "core/stats/integrated_filter.h"

#include "core/stats/unit_design.h"

#include <Eigen/SVD>

#include <map>

namespace spotcheck {
namespace {

using Kind = RatioReading::Kind;

bool isSaturated(const Signal& signal) {
    constexpr float mostShare = 0.1F;
    constexpr float fullScale = 65535;
    constexpr float nearlyFullScale = 0.95F * fullScale;
    if (!std::isnan(signal.saturatedShare))
        return signal.saturatedShare > mostShare;
    if (!std::isnan(signal.low))
        return signal.isLowerBound();
    return signal.foreground > nearlyFullScale && signal.foreground <= fullScale;
}

/// The mean of some readings. It is a bound if some are and none is the opposite one.
class MeanReading {
public:
    void add(const RatioReading& reading, double weight) {
        m_sum += weight * reading.value;
        m_variance += square(weight) * reading.variance;
        m_weight += std::abs(weight);
        if (reading.kind != Kind::Measured && weight != 0)
            ((reading.kind == Kind::AtLeast) == (weight > 0) ? m_atLeast : m_atMost) = true;
    }

    [[nodiscard]] RatioReading reading() const {
        constexpr double leastVariance = 0.005; // Less is lost in any replicate's own noise.
        const double variance = m_variance / square(m_weight);
        return {m_sum / m_weight, variance > leastVariance ? variance : 0,
                m_atLeast == m_atMost ? Kind::Measured
                : m_atLeast           ? Kind::AtLeast
                                      : Kind::AtMost};
    }

private:
    double m_sum = 0, m_variance = 0, m_weight = 0;
    bool m_atLeast = false, m_atMost = false;
};

RatioReading readingOf(const Spot& spot, const SpotValue& ratio) {
    RatioReading reading{ratio.value, ratio.variance};
    const bool cy3 = isSaturated(spot.signal[Dye::Cy3]), cy5 = isSaturated(spot.signal[Dye::Cy5]);
    reading.kind = cy3 == cy5 ? Kind::Measured : cy5 ? Kind::AtLeast : Kind::AtMost;
    return reading;
}

ReadingPattern patternOf(const UnitDesign& design, const Eigen::MatrixXd& averaging) {
    constexpr double rounding = 1e-8;
    ReadingPattern pattern;
    for (int unit = 0; unit < averaging.rows(); ++unit)
        if (!averaging.row(unit).isZero())
            pattern.slides.push_back(unit);
    const Eigen::MatrixXd rows = averaging(pattern.slides, Eigen::all) * design.rows();
    const std::ptrdiff_t samples = rows.cols() - 1;
    const Eigen::VectorXd contrast = design.contrast().head(samples);
    const Eigen::VectorXd change = rows.leftCols(samples) * contrast / contrast.squaredNorm();
    const Eigen::JacobiSVD<Eigen::MatrixXd> others(rows.leftCols(samples) - change * contrast.transpose(),
                                                   Eigen::ComputeThinU);
    const Eigen::MatrixXd basis =
        others.matrixU().leftCols((others.singularValues().array() > rounding).count());
    for (const auto column : basis.colwise())
        pattern.otherSamples.emplace_back(column.begin(), column.end());
    const auto beyondOthers = [&](const Eigen::VectorXd& values) {
        const Eigen::VectorXd rest = values - basis * (basis.transpose() * values);
        return std::vector(rest.begin(), rest.end());
    };
    pattern.change = beyondOthers(change);
    pattern.dye = beyondOthers(rows.col(samples));
    return pattern;
}

IntegratedData integratedData(const CallInput& input, const ChosenModel& model,
                              std::span<const std::size_t> tested) {
    const UnitDesign design(model);
    const std::vector<DesignRow>& rows = model.design.rows;
    IntegratedData data{design.unitCount()};
    std::map<std::vector<bool>, std::size_t> patterns;
    for (const std::size_t gene : tested) {
        std::vector<MeanReading> slides(rows.size());
        std::vector<bool> present(rows.size());
        for (const SpotRef ref : input.matrix.genes[gene].spots) {
            const auto row = std::ranges::lower_bound(rows, ref.array, {}, &DesignRow::array);
            const SpotValue& ratio = input.values[ref.array][ref.spot];
            if (row == rows.end() || row->array != ref.array || !ratio.counts())
                continue;
            slides[row - rows.begin()].add(readingOf(input.experiment[ref.array].spots[ref.spot], ratio), 1);
            present[row - rows.begin()] = true;
        }
        const Eigen::MatrixXd averaging = design.averaging(present);
        const auto [pattern, isNew] = patterns.emplace(present, patterns.size());
        if (isNew)
            data.patterns.push_back(patternOf(design, averaging));
        data.genes.push_back({pattern->second});
        for (const int unit : data.patterns[pattern->second].slides) {
            MeanReading mean;
            for (int slide = 0; slide < std::ssize(slides); ++slide)
                if (averaging(unit, slide) != 0)
                    mean.add(slides[slide].reading(), averaging(unit, slide));
            data.genes.back().readings.push_back(mean.reading());
        }
    }
    return data;
}

} // namespace

void scoreByIntegratedModel(const CallInput& input, const ChosenModel& model, const LinearFits& fits,
                            const SamplerOptions& options, GeneTable& table, Notes& notes,
                            const Progress& progress) {
    std::vector<std::size_t> tested = table.all();
    std::erase_if(tested, [&](std::size_t gene) { return std::isnan(fits.genes[gene].estimate); });
    if (tested.empty())
        return;

    const IntegratedFit fit = fitIntegrated(integratedData(input, model, tested), options, progress);
    for (std::size_t i = 0; const GenePosterior& gene : fit.genes) {
        GeneResult& result = table.results[tested[i++]];
        result.log2Ratio = static_cast<float>(gene.changeIfAny);
        result.score = static_cast<float>(gene.changeIfAny > 0 ? gene.up : gene.down);
        result.rankScore = result.posteriorMean = static_cast<float>(gene.change.mean);
        result.posteriorSd = static_cast<float>(gene.change.sd);
    }
    // A list's FDR is the mean chance that a gene on it has not changed as is said.
    std::ranges::stable_sort(tested, std::greater(),
                             [&](std::size_t gene) { return table.results[gene].score; });
    for (Moments mistakes; const std::size_t gene : tested)
        table.results[gene].fdr = mistakes.add(std::max(0.0, 1.0 - table.results[gene].score)).mean();
    table.convergence = {fit.worstRHat, fit.fewestEffectiveSamples, fit.converged()};
    if (!fit.converged())
        notes.emplace_back(
            "The sampler has not converged (R-hat up to {0}, and as few as {1} effective samples), so its "
            "probabilities are rough: ask for more samples",
            fit.worstRHat, std::lround(fit.fewestEffectiveSamples));
}

} // namespace spotcheck
