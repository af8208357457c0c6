#include "core/stats/value_weights.h"

#include "core/base/lowess.h"
#include "core/base/parallel.h"
#include "core/stats/mixed_solver.h"

namespace spotcheck {
namespace {

/// A quantile of y in bins of x. The bins are small at both ends, where the curve is steepest.
Curve binnedCurve(std::span<const float> x, std::span<const float> y, double share) {
    constexpr std::size_t smallestBin = 120, binsAcross = 10;
    const std::vector<std::uint32_t> order = risingOrder(x);
    const std::size_t count = order.size();
    Curve curve;
    std::vector<float> values;
    for (std::size_t begin = 0, end = 0; begin < count; begin = end) {
        const std::size_t left = count - begin;
        end = begin + std::max(smallestBin, std::min({begin, left / 2, count / binsAcross}));
        while (end < count && x[order[end]] == x[order[end - 1]])
            ++end;
        if (end + smallestBin > count)
            end = count;
        values.clear();
        for (std::size_t i = begin; i < end; ++i)
            values.push_back(y[order[i]]);
        curve.x.push_back(x[order[(begin + end) / 2]]);
        curve.y.push_back(quantileInPlace(values, share));
    }
    return curve;
}

/// How the logarithm of the noise's variance departs from the usual along one property of the data.
class NoiseCurve {
public:
    NoiseCurve() = default;
    /// Takes what it explains out of `logSquares`.
    NoiseCurve(std::span<const float> property, std::vector<float>& logSquares) {
        constexpr double share = 0.75; // Of squares, it says more than the median and still resists outliers.
        constexpr double mostFall = 2, mostRise = 7;
        m_curve = binnedCurve(property, logSquares, share);
        const double usual = m_curve.y.size() > 1 ? quantile(logSquares, share) : 0.0;
        for (double& y : m_curve.y)
            y = std::clamp(y - usual, -mostFall, mostRise);
        for (std::size_t i = 0; i < logSquares.size(); ++i)
            logSquares[i] -= static_cast<float>(at(property[i]));
    }

    [[nodiscard]] double at(float property) const {
        return m_curve.y.size() < 2 || std::isnan(property) ? 0.0 : m_curve.at(property);
    }

private:
    Curve m_curve;
};

double ownNoiseOf(const ChosenModel& model, std::size_t row) {
    return model.rowNoise[row] - model.excessNoiseOf(row);
}

struct Residual {
    const Datum* datum;
    float logSquare; // Of the residual over its SD.
};

/// Of enough genes, when only the rows have weights.
std::vector<Residual> residualsOf(const ModelData& data, const ChosenModel& model) {
    constexpr std::size_t mostValues = 50'000;
    constexpr double leastFreedom = 1e-6, leastSquare = 1e-12;
    const std::size_t stride = 1 + data.data.size() / mostValues;
    const std::size_t genes = (data.genes() + stride - 1) / stride;
    const std::vector<Effect> effects = model.effects();
    std::vector<Residual> residuals(genes * data.rows);
    parallelRuns(genes, genesPerRun, [&](std::size_t begin, std::size_t end) {
        MixedSolver solver(effects, data.rows);
        Eigen::MatrixXd values(data.rows, 1);
        Eigen::VectorXd weights(data.rows), lastWeights, freedom;
        for (std::size_t index = begin; index < end; ++index) {
            const std::span<const Datum> own = data.of(index * stride);
            for (Eigen::Index row = 0; row < weights.size(); ++row) {
                weights[row] = own[row].isKnown() ? 1 / ownNoiseOf(model, row) : 0.0;
                values(row) = own[row].isKnown() ? own[row].value : 0.0;
            }
            if (index == begin || weights != lastWeights) {
                solver.weigh(weights);
                freedom = solver.traces().rows;
                lastWeights = weights;
            }
            const Eigen::MatrixXd projected = solver.project(values);
            for (Eigen::Index row = 0; row < weights.size(); ++row)
                if (freedom[row] > leastFreedom * weights[row])
                    residuals[index * data.rows + row] = {
                        &own[row],
                        std::log(static_cast<float>(square(projected(row)) / freedom[row] + leastSquare))};
        }
    });
    std::erase_if(residuals, [](const Residual& residual) { return !residual.datum; });
    return residuals;
}

class NoiseModel {
public:
    NoiseModel() = default;
    explicit NoiseModel(std::span<const Residual> residuals) {
        const auto listOf = [&](const auto& propertyOf) {
            std::vector<float> list;
            list.reserve(residuals.size());
            for (const Residual& residual : residuals)
                list.push_back(propertyOf(*residual.datum));
            return list;
        };
        std::vector<float> logSquares(residuals.size());
        std::ranges::transform(residuals, logSquares.begin(), &Residual::logSquare);
        m_usualError = binnedCurve(listOf([](const Datum& datum) {
                                       return std::isnan(datum.log2Error) ? missing : datum.log2Level;
                                   }),
                                   listOf(std::mem_fn(&Datum::log2Error)), 0.5);
        m_byLevel = {listOf(std::mem_fn(&Datum::log2UsualLevel)), logSquares};
        m_byError = {listOf([&](const Datum& datum) { return excessErrorOf(datum); }), logSquares};
        m_bySpots = {listOf(std::mem_fn(&Datum::spots)), logSquares};
    }

    [[nodiscard]] double varianceOf(const Datum& datum) const {
        return std::exp(m_byLevel.at(datum.log2UsualLevel) + m_byError.at(excessErrorOf(datum)) +
                        m_bySpots.at(datum.spots));
    }

private:
    [[nodiscard]] float excessErrorOf(const Datum& datum) const {
        return m_usualError.x.empty()
                   ? missing
                   : datum.log2Error - static_cast<float>(m_usualError.at(datum.log2Level));
    }

    Curve m_usualError;
    NoiseCurve m_byLevel, m_byError, m_bySpots;
};

} // namespace

std::vector<float> valueWeightsOf(const ModelData& data, const ChosenModel& model) {
    const NoiseModel noise =
        model.weighting == Weighting::ByNoise ? NoiseModel(residualsOf(data, model)) : NoiseModel();
    std::vector<float> weights(data.data.size());
    parallelRuns(data.genes(), genesPerRun, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin * data.rows; i < end * data.rows; ++i)
            if (const Datum& datum = data.data[i]; datum.isKnown())
                weights[i] =
                    static_cast<float>(1 / (ownNoiseOf(model, i % data.rows) * noise.varianceOf(datum)));
    });
    return weights;
}

} // namespace spotcheck
