#include "core/stats/null_width.h"

#include <gsl/gsl_cdf.h>

namespace spotcheck {
namespace {

/// The SD of the normal distribution whose middle the deviates follow. Those beyond it may be real changes.
double bulkSdOf(std::vector<float> sizes) {
    constexpr double edgeInSds = 2.5;
    constexpr int passes = 8;
    sortValues(sizes);
    const double expectedMedian = gsl_cdf_ugaussian_Pinv(0.25 + gsl_cdf_ugaussian_P(edgeInSds) / 2);
    double sd = quantileOfSorted(sizes, 0.5) / expectedMedian;
    for (int pass = 0; pass < passes; ++pass) {
        const auto edge = std::ranges::upper_bound(sizes, edgeInSds * sd);
        sd = quantileOfSorted(std::span<const float>(sizes.begin(), edge), 0.5) / expectedMedian;
    }
    return sd;
}

/// The log SD of the bulk in bands of the genes, which are in order of intensity.
Curve logSdByBand(std::span<const std::uint32_t> genes, std::span<const float> sizes,
                  std::span<const float> log2Intensities) {
    constexpr std::size_t genesPerBand = 700, mostBands = 8;
    const std::size_t bands = std::clamp<std::size_t>(genes.size() / genesPerBand, 1, mostBands);
    Curve curve;
    for (std::size_t band = 0; band < bands; ++band) {
        const std::size_t begin = band * genes.size() / bands, end = (band + 1) * genes.size() / bands;
        const double intensity = log2Intensities[genes[(begin + end) / 2]];
        if (!curve.x.empty() && intensity == curve.x.back())
            continue;
        std::vector<float> own;
        for (const std::uint32_t gene : genes.subspan(begin, end - begin))
            own.push_back(sizes[gene]);
        curve.x.push_back(intensity);
        curve.y.push_back(std::log(bulkSdOf(own)));
    }
    return curve;
}

/// Whether the two sides of the contrast share a slide or a subject, so that most of what is hidden cancels.
bool isMatched(const ChosenModel& model) {
    constexpr std::size_t mostRowsPerSubject = 2;
    const GroupDesign& design = model.design;

    return design.isDirect() || std::ranges::any_of(model.terms, [&](const ModelTerm& own) {
               return own.variance == Effect::fixed &&
                      mostRowsPerSubject * own.column.term.levels >= design.rows.size();
           });
}

/// In SDs of what chance gives. The resemblance is known from few pairs, so this is generous.
double mostWideningOf(const ChosenModel& model, double overallSd) {
    constexpr double ifMatched = 1, otherwise = 6;
    constexpr double widestByChance = 1.4; // Seen among real slides that should not differ.
    constexpr double surelyReal = 1.7;
    const double realShare =
        std::clamp((overallSd - widestByChance) / (surelyReal - widestByChance), 0.0, 1.0);
    // Among several groups, most genes do differ somewhere, and so the bulk says little of chance.
    const bool isFTest = model.design.differences.size() > 1;
    return isMatched(model) || isFTest ? ifMatched : std::lerp(otherwise, ifMatched, realShare);
}

} // namespace

Widening wideningOf(std::span<const float> sizes, std::span<const float> log2Intensities,
                    const ChosenModel& model) {
    constexpr std::size_t leastGenes = 50;
    constexpr double mostNarrowing = 3;
    // Eight bands scatter by twice their sampling variance one time in twenty.
    constexpr double beyondChance = 2;
    constexpr double varianceTimesGenes = 1.6; // Of the logarithm of an SD that is taken from a median.
    std::vector<std::uint32_t> genes = risingOrder(log2Intensities);
    std::erase_if(genes, [&](std::uint32_t gene) { return !(sizes[gene] > 0); });
    if (genes.size() < leastGenes)
        return {};
    Curve curve = logSdByBand(genes, sizes, log2Intensities);
    Moments bands;
    for (const double logSd : curve.y)
        bands.add(logSd);

    // Correlations of r between arrays give an estimate's log SD an SD of r / sqrt(2), and k estimates
    // average that.
    const double chanceSd = model.resemblance / std::sqrt(2.0 * std::ssize(model.design.differences));
    // The level and the bands' departures from it are each believed as far as they exceed their sampling
    // error.
    const double sampling = varianceTimesGenes / static_cast<double>(genes.size());
    const double level = bands.mean() * square(chanceSd) / (square(chanceSd) + sampling);
    const double belief = bands.count > 2
                              ? std::fmax(0.0, 1 - beyondChance * sampling * bands.count / square(bands.sd()))
                              : 0.0;
    const double most = mostWideningOf(model, std::exp(level)) * chanceSd;
    // Too few genes for bands are too few to narrow the tests by.
    const double least = bands.count > 2 ? -mostNarrowing * chanceSd : 0.0;
    for (double& logSd : curve.y)
        logSd = std::clamp(level + belief * (logSd - bands.mean()), least, most);
    return {curve, std::exp(level)};
}

} // namespace spotcheck
