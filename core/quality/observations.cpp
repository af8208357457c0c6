#include "core/quality/observations.h"

#include "core/base/lowess.h"
#include "core/base/parallel.h"
#include "core/model/spot_errors.h"
#include "core/quality/published.h"

namespace spotcheck {
namespace {

constexpr float mostCrowding = 0.12F;
// A spot as lopsided as this has run into its neighbour, not the other way round.
constexpr float lopsidedZ = 7;

enum class Scale { AsItIs, Linear, Root, Logarithm };

/// How a feature becomes an observation.
struct Reading {
    Reason reason;
    Scale scale;
    double leastSd;   // On that scale: so that a perfect slide has no outliers.
    bool needsSignal; // In the feature's own dye, or for the joint features in either.
};

Reading readingOf(Feature feature) {
    constexpr std::array<Reading, 7> fitted{{{Reason::Intensity, Scale::Logarithm, 0.08, true},
                                             {Reason::Size, Scale::Logarithm, 0.12, true},
                                             {Reason::Roundness, Scale::Linear, 0.04, true},
                                             {Reason::Alignment, Scale::Root, 0.25, true},
                                             {Reason::Background, Scale::Linear, 0.0, false},
                                             {Reason::Noise, Scale::Logarithm, 0.08, false},
                                             {Reason::Bleeding, Scale::AsItIs, 0.0, true}}};
    constexpr double leastDamageSd = 0.1;
    constexpr double leastDiameterSd = 0.08;
    switch (feature) {
    case Feature::Cy3Snr:
    case Feature::Cy5Snr:
        return {Reason::Intensity, Scale::AsItIs, 0.0, false};
    case Feature::Crowding:
        return {Reason::Spill, Scale::AsItIs, 0.0, false};
    case Feature::ColourScatter:
        return {Reason::Colour, Scale::Logarithm, leastDamageSd, false};
    case Feature::Asymmetry:
        return {Reason::Asymmetry, Scale::Logarithm, leastDamageSd, false};
    case Feature::Spill:
        return {Reason::Spill, Scale::Logarithm, leastDamageSd, false};
    case Feature::RelativeDiameter:
        return {Reason::Size, Scale::Logarithm, leastDiameterSd, true};
    case Feature::Level:
        return {Reason::Intensity, Scale::AsItIs, 0.0, false};
    case Feature::Variation:
        return {Reason::Noise, Scale::AsItIs, 0.0, true};
    default:
        return fitted[static_cast<std::size_t>(feature) % fitted.size()];
    }
}

float rescale(float value, Scale scale) {
    constexpr float leastPositive = 1e-9F;
    if (scale == Scale::Logarithm)
        return std::log(std::max(value, leastPositive));
    return scale == Scale::Root ? std::sqrt(value) : value;
}

Dye dyeOf(Feature fitted) {
    return fitted < Feature::Cy5Intensity ? Dye::Cy3 : Dye::Cy5;
}

/// A sound spot that is flat and fills its cell is fitted by the tip of a huge Gaussian, far above a B far
/// below zero. So the peak is taken from the local background, B no lower than that, and the size no
/// larger than the spot.
float steadied(Feature feature, const Spot& spot) {
    const Dye dye = dyeOf(feature);
    const float value = spot.features[feature], background = spot.signal[dye].background;
    if (feature == featureOf(dye, ChannelFeature::Intensity))
        return value + std::min(spot.features[featureOf(dye, ChannelFeature::Background)] - background, 0.0F);
    if (feature == featureOf(dye, ChannelFeature::Background))
        return std::max(value, background);
    if (feature == featureOf(dye, ChannelFeature::Size))
        return std::min(value, square(spot.diameterPx) / 4);
    return value;
}

/// The features that only a lone channel has. Two dyes check each other, which says far more.
void observeLoneChannel(const SpotTable& table, std::span<Observation> observations) {
    constexpr double brightShare = 0.98;
    constexpr float leastLevel = 1e-4F;
    std::vector<float> nets;
    for (const Spot& spot : *table.spots)
        if (spot.features.known())
            nets.push_back(spot.signal[Channel::First].net());
    const float brightCounts = quantile(std::move(nets), brightShare);
    for (std::size_t i = 0; i < table.size(); ++i) {
        const Signal& signal = table[i].signal[Channel::First];
        observations[i].hasOneChannel = true;
        if (brightCounts > 0)
            observations[i].standard[Feature::Level] =
                std::log2(std::max(signal.net() / brightCounts, leastLevel));
        if (table[i].features.hasSignal())
            observations[i].standard[Feature::Variation] = signal.sd / (signal.mean - signal.background);
    }
}

/// The SD of its pixels over its net signal, in all channels together.
float unevennessOf(const Spot& spot, const Channels& channels) {
    float sd = 0, net = 0;
    for (const Channel channel : channels) {
        sd += spot.signal[channel].sd;
        net += spot.signal[channel].net();
    }
    return sd / net;
}

void markMended(const SpotTable& table, std::span<Observation> observations) {
    constexpr float mostTimesUsual = 1.5F;
    constexpr float mostDiameterZ = 3;
    constexpr float leastSnr = 5; // Under this, what is left may be the rim of the dirt.
    std::vector<float> unevenness;
    for (const Spot& spot : *table.spots)
        if (const float own = unevennessOf(spot, table.channels);
            spot.features.bestSnr() >= leastSnr && own > 0)
            unevenness.push_back(own);
    const float mostUneven = mostTimesUsual * median(std::move(unevenness));
    const std::vector<float> excess = excessErrorsOf(table);
    for (std::size_t i = 0; i < table.size(); ++i) {
        const Spot& spot = table[i];
        const bool isOddSize = std::abs(observations[i].standard[Feature::RelativeDiameter]) > mostDiameterZ;
        const bool looksSound =
            excess[i] < mostTimesUsual && unevennessOf(spot, table.channels) < mostUneven && !isOddSize;
        observations[i].isMended = spot.dustShare > 0 && spot.features.bestSnr() >= leastSnr && looksSound;
    }
}

struct Sample {
    float brightness; // asinh(signal over noise)
    float value;
    std::uint32_t spot;
};

/// The median and robust SD of a feature as they change with brightness.
struct Norm {
    Curve centre, sd;
};

/// Classes of equal width in brightness, each widened until it has enough spots for a steady median.
/// The samples are in order of brightness.
Norm findNorm(std::span<const Sample> samples, double leastSd) {
    constexpr float classWidth = 0.35F;
    constexpr std::size_t wantedClasses = 6;
    constexpr std::size_t smallestQuorum = 15, largestQuorum = 80; // Bounds on the spots that a class needs.
    constexpr double leastRunForSlope = 0.1; // In brightness, between the two halves of a class.
    constexpr double leastSdShare = 1e-3;    // Of the centre.
    constexpr double leastPositiveSd = 1e-9;
    const std::size_t leastCount = std::clamp(samples.size() / wantedClasses, smallestQuorum, largestQuorum);

    Norm norm;
    for (std::size_t begin = 0, end = 0; begin < samples.size(); begin = end) {
        end = std::min(begin + leastCount, samples.size());
        while (end < samples.size() && (samples[end].brightness <= samples[begin].brightness + classWidth ||
                                        samples[end].brightness == samples[end - 1].brightness))
            ++end;
        if (samples.size() - end < leastCount)
            end = samples.size();
        // About the trend within the class, which is steep for features that grow with brightness.
        const auto half = [&](std::size_t from, std::size_t to) {
            std::vector<float> values;
            for (std::size_t i = from; i < to; ++i)
                values.push_back(samples[i].value);
            return Point{samples[(from + to) / 2].brightness, median(values)};
        };
        const std::size_t middle = (begin + end) / 2;
        const Point rise = middle > begin ? half(middle, end) - half(begin, middle) : Point{};
        const double slope = rise.x > leastRunForSlope ? rise.y / rise.x : 0.0;
        const double at = samples[middle].brightness;
        std::vector<float> level;
        for (std::size_t i = begin; i < end; ++i)
            level.push_back(samples[i].value - slope * (samples[i].brightness - at));
        const RobustSpread spread = robustSpread(std::move(level));

        const auto add = [&](double brightness) {
            if (!norm.centre.x.empty() && brightness <= norm.centre.x.back())
                return;
            norm.centre.x.push_back(brightness);
            norm.centre.y.push_back(spread.centre + slope * (brightness - at));
            norm.sd.x.push_back(brightness);
            norm.sd.y.push_back(
                std::max({spread.sd, leastSd, leastSdShare * std::abs(spread.centre), leastPositiveSd}));
        };
        if (begin == 0)
            add(samples.front().brightness);
        add(at);
        if (end == samples.size())
            add(samples.back().brightness);
    }
    return norm;
}

/// A slide's spots in order of one signal-to-noise ratio, without those for which it is not finite.
std::vector<Sample> byBrightness(std::span<const float> snr) {
    std::vector<float> brightness(snr.size());
    std::ranges::transform(snr, brightness.begin(), [](float own) { return std::asinh(own); });
    std::vector<Sample> samples;
    for (const std::uint32_t spot : risingOrder(brightness))
        if (std::isfinite(snr[spot]))
            samples.push_back({brightness[spot], snr[spot], spot});
    return samples;
}

/// Turns one feature's values into z-scores against spots that are as bright. The values of `order` are the
/// signal-to-noise ratios.
void standardise(std::span<float> values, const Reading& reading, std::span<const Sample> order) {
    for (float& value : values)
        value = rescale(value, reading.scale);
    std::vector<Sample> samples;
    samples.reserve(order.size());
    for (const auto& [brightness, snr, spot] : order)
        if (std::isfinite(values[spot]) && (snr >= signalSnr || !reading.needsSignal))
            samples.push_back({brightness, values[spot], spot});
    std::ranges::fill(values, missing);
    if (reading.scale == Scale::AsItIs) {
        for (const Sample& sample : samples)
            values[sample.spot] = sample.value;
        return;
    }
    const Norm norm = findNorm(samples, reading.leastSd);
    CurveWalk centre(norm.centre), sd(norm.sd);
    for (const auto& [brightness, value, spot] : samples)
        values[spot] = (value - centre.at(brightness)) / sd.at(brightness);
}

/// A bright neighbour spoils the fit, which is then no evidence against the spot.
void excuseIfCrowded(const Spot& spot, Features& seen) {
    if (!(spot.features[Feature::Crowding] > mostCrowding) || seen[Feature::Asymmetry] > lopsidedZ)
        return;
    std::fill_n(seen.values.begin(), publishedFeatureCount, missing);
    seen[Feature::Spill] = missing;
}

/// As the model sees the first two channels.
std::vector<Observation> observeFirstPair(const SpotTable& table) {
    constexpr std::size_t spotsPerRun = 2048;
    constexpr std::size_t brightestChannel = 2;
    // By feature, which one pass over the spots gives faster than one for each.
    PerFeature<std::vector<float>> values;
    values.values.fill(std::vector<float>(table.size()));
    std::vector<float> bestSnr(table.size());
    parallelRuns(table.size(), spotsPerRun, [&](std::size_t begin, std::size_t end) {
        for (std::size_t spot = begin; spot < end; ++spot) {
            for (const Feature feature : allFeatures)
                values[feature][spot] = steadied(feature, table[spot]);
            bestSnr[spot] = table[spot].features.bestSnr();
        }
    });
    const std::array<const std::vector<float>*, 3> snrs{&values[Feature::Cy3Snr], &values[Feature::Cy5Snr],
                                                        &bestSnr};
    std::array<std::vector<Sample>, 3> orders;
    parallelFor(orders.size(), [&](std::size_t i) { orders[i] = byBrightness(*snrs[i]); });
    parallelFor(featureCount, [&](std::size_t index) {
        const Feature feature = allFeatures[index];
        const bool isOfOneDye = index < publishedFeatureCount;
        standardise(values[feature], readingOf(feature),
                    orders[isOfOneDye ? indexOf(channelOf(dyeOf(feature))) : brightestChannel]);
    });

    std::vector<Observation> observations(table.size());
    parallelRuns(table.size(), spotsPerRun, [&](std::size_t begin, std::size_t end) {
        for (std::size_t spot = begin; spot < end; ++spot) {
            for (const Feature feature : allFeatures)
                observations[spot].standard[feature] = values[feature][spot];
            excuseIfCrowded(table[spot], observations[spot].standard);
        }
    });
    observeAsPublished(table, observations);
    return observations;
}

using ChannelPair = std::pair<Channel, Channel>;

SpotTable withChannelsExchanged(SpotTable table, std::initializer_list<ChannelPair> pairs) {
    std::vector<Spot> spots = *table.spots;
    for (Spot& spot : spots)
        for (const auto& [one, other] : pairs) {
            std::swap(spot.signal[one], spot.signal[other]);
            for (const ChannelFeature kind : channelFeatures)
                std::swap(spot.features.of(one, kind), spot.features.of(other, kind));
        }
    table.spots = std::make_shared<std::vector<Spot>>(std::move(spots));
    return table;
}

/// One channel's half of an observation.
struct Half {
    const Observation* observation;
    Dye place;

    /// Its largest z-score; under zero for a channel that was not scanned.
    [[nodiscard]] float oddness() const {
        float most = -1;
        for (const ChannelFeature kind : fitFeatures)
            if (const Feature feature = featureOf(place, kind); isStandardised(feature))
                most = std::fmax(most, std::abs(observation->standard[feature]));
        return most;
    }
};

/// Damage may show in any channel, so of three or four the model is shown the two in which the spot is
/// oddest.
Observation oddestPair(const Observation& firstPair, const Observation& secondPair) {
    std::array halves{Half{&firstPair, Dye::Cy3}, Half{&firstPair, Dye::Cy5}, Half{&secondPair, Dye::Cy3},
                      Half{&secondPair, Dye::Cy5}};
    std::ranges::stable_sort(halves, std::greater(), &Half::oddness);
    Observation result = firstPair;
    for (const Dye place : dyes) {
        const Half& half = halves[indexOf(channelOf(place))];
        for (const ChannelFeature kind : channelFeatures)
            for (const auto scale : {&Observation::standard, &Observation::published})
                (result.*scale)[featureOf(place, kind)] =
                    (half.observation->*scale)[featureOf(half.place, kind)];
    }
    result.ratioQuality = std::min(firstPair.ratioQuality, secondPair.ratioQuality);
    return result;
}

} // namespace

bool isStandardised(Feature feature) {
    return readingOf(feature).scale != Scale::AsItIs;
}

Reason reasonOf(Feature feature) {
    return readingOf(feature).reason;
}

std::vector<Observation> observe(const SpotTable& table) {
    using enum Channel;
    const bool hasOneChannel = table.channels.size() == 1;
    const Channel first = table.channels.front();
    const SpotTable seen =
        hasOneChannel && first != First ? withChannelsExchanged(table, {{First, first}}) : table;
    std::vector<Observation> observations = observeFirstPair(seen);
    if (hasOneChannel) {
        observeLoneChannel(seen, observations);
    } else if (table.channels.hasFurther()) {
        const SpotTable further = withChannelsExchanged(table, {{First, Third}, {Second, Fourth}});
        std::ranges::transform(observations, observeFirstPair(further), observations.begin(), oddestPair);
    }
    markMended(table, observations);
    return observations;
}

} // namespace spotcheck
