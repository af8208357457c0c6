#include "core/quality/slide_checks.h"

#include "core/base/error.h"
#include "core/base/parallel.h"

#include <atomic>
#include <random>

namespace spotcheck {
namespace {

struct Symptom {
    double value;
    double doubtfulFrom, poorFrom;
    Message reason;
};
constexpr double never = std::numeric_limits<double>::infinity();

SlideMeasures measuresOf(const ArraySpots& spots, bool asRatio) {
    constexpr float clippedShare = 0.5F; // Of a spot's pixels. With fewer, its median still holds.
    double printed = 0, weak = 0, saturated = 0, inRegions = 0;
    PerDye<double> underBackground;
    std::vector<float> balances;
    for (std::size_t i = 0; i < spots.size(); ++i) {
        const Verdict& verdict = spots.slide().verdicts[spots.indexInSlide(i)];
        if (verdict.status == Status::Absent)
            continue;
        const Signals& signal = spots[i].signal;
        const auto inAnyChannel = [&](const auto& test) {
            return std::ranges::any_of(spots.slide().channels,
                                       [&](Channel channel) { return test(signal[channel]); });
        };
        printed += 1;
        weak +=
            verdict.status == Status::Faint || !inAnyChannel([](const Signal& own) { return own.net() > 0; });
        saturated += inAnyChannel([](const Signal& own) { return own.saturatedShare > clippedShare; });
        inRegions += verdict.reason == Reason::Region || verdict.reason == Reason::Excluded;
        for (const Dye dye : dyes)
            underBackground[dye] += signal[dye].net() <= 0;
        if (verdict.status == Status::Good && signal[Dye::Cy3].net() > 0 && signal[Dye::Cy5].net() > 0)
            balances.push_back(std::log2(signal[Dye::Cy5].net() / signal[Dye::Cy3].net()));
    }
    printed = std::max(printed, 1.0);
    const std::vector<SpotRange> blocks = spots.blocks();
    const auto doubtful = std::ranges::count_if(blocks, [&](SpotRange block) {
        return spots.slide().doubtfulBlocks.contains(spots[block.begin].probe.position.block);
    });
    return {.noSignalShare = weak / printed,
            .lostDyeShare = asRatio ? std::abs(underBackground.cy5 - underBackground.cy3) / printed : missing,
            .log2DyeBalance = asRatio ? median(balances) : missing,
            .badShare = static_cast<double>(spots.count(Status::Bad)) / printed,
            .regionShare = inRegions / printed,
            .saturatedShare = saturated / printed,
            .doubtfulBlockShare = 1.0 * doubtful / blocks.size(),
            .expectsSignal = asRatio};
}

int percent(double share) {
    return std::isnan(share) ? 0 : roundToInt(100 * share);
}

constexpr double noisyFrom = 2.0; // Times the usual noise.
constexpr double lightFrom = 0.2; // Of weight.

std::vector<Symptom> symptomsOf(const SlideMeasures& own) {
    constexpr double tellingAgreement = 0.7; // Slides that agree less, such as sera, may rightly differ.
    constexpr double anyAtAll = 1e-9;
    const double noSignal = own.expectsSignal || own.noSignalShare == 1 ? own.noSignalShare : 0;
    const double shortfall =
        own.usualAgreement > tellingAgreement ? 1 - own.agreement / own.usualAgreement : 0;
    const double timesNoise = own.departureIsShared ? 0 : own.noise / own.usualNoise;
    // Each row: the measure, from where it is doubtful, from where it is poor, and the reason to give.
    return {
        {noSignal, 0.55, 0.8, Message("{0}% of its spots have no signal", percent(noSignal))},
        {own.lostDyeShare, 0.12, 0.25,
         Message("one dye is lost in the background in {0}% of its spots", percent(own.lostDyeShare))},
        {std::abs(own.log2DyeBalance), 1.6, 3,
         Message("{0} is {1} times as bright as the other dye", own.log2DyeBalance > 0 ? "Cy5" : "Cy3",
                 std::exp2(std::abs(own.log2DyeBalance)))},
        {own.badShare, 0.15, 0.3, Message("{0}% of its spots are bad", percent(own.badShare))},
        {own.regionShare, 0.02, 0.2,
         Message("{0}% of its spots are lost in damaged regions", percent(own.regionShare))},
        {own.saturatedShare, 0.1, 0.3,
         Message("{0}% of its spots are saturated", percent(own.saturatedShare))},
        {own.doubtfulBlockShare, anyAtAll, 0.3,
         Message("the grid of {0}% of its blocks is in doubt", std::max(1, percent(own.doubtfulBlockShare)))},
        {shortfall, 0.2, own.expectsSignal ? 0.45 : 0.75,
         Message("it agrees with the other slides at r = {0}, where {1} is usual", own.agreement,
                 own.usualAgreement)},
        {timesNoise, noisyFrom, 4, Message("it is {0} times as noisy as the usual slide", timesNoise)},
        {timesNoise >= noisyFrom || own.departureIsShared ? 0 : 1 / own.weight, 1 / lightFrom, never,
         Message("it has a weight of only {0} in the tests", own.weight)}};
}

} // namespace

bool SlideMeasures::standsApart() const {
    return noise / usualNoise >= noisyFrom || weight <= lightFrom;
}

void SlideVerdict::weighMeasures() {
    constexpr std::size_t doubtsThatMakePoor = 3;
    bool isPoor = false;
    reasons.clear();
    for (const auto& [value, doubtfulFrom, poorFrom, reason] : symptomsOf(measures)) {
        if (value >= doubtfulFrom)
            reasons.push_back(reason);
        isPoor = isPoor || (value >= poorFrom && poorFrom != never);
    }
    if (isPoor || reasons.size() >= doubtsThatMakePoor)
        grade = SlideGrade::Poor;
    else
        grade = reasons.empty() ? SlideGrade::Good : SlideGrade::Doubtful;
}

SlideVerdict judgeSlide(const ArraySpots& spots, bool asRatio) {
    if (spots.size() == 0)
        return {SlideGrade::Poor, {Message("it has no grid")}};
    SlideVerdict verdict{.measures = measuresOf(spots, asRatio)};
    verdict.weighMeasures();
    return verdict;
}

SelfSelfCheck checkSelfSelf(const ArraySpots& spots, const ArrayValues& ratios, const Progress& progress) {
    constexpr std::size_t deletions = 1'000'000;
    constexpr std::size_t deletionsPerRun = 5000;
    constexpr double roundingError = 1e-12;
    // Knuth's 64-bit generator, whose high bits are sound: a billion draws need one that is inlined.
    constexpr std::uint64_t knuthMultiplier = 6364136223846793005U;
    constexpr std::uint64_t knuthIncrement = 1442695040888963407U;
    constexpr unsigned highBits = 32;
    struct Sums {
        double values = 0, squares = 0;
        void add(double value) {
            values += value;
            squares += value * value;
        }
    };
    SelfSelfCheck check{.deletions = deletions};
    std::vector<float> all;
    Sums total, bad;
    for (std::size_t i = 0; i < spots.size(); ++i)
        if (const Status status = spots.status(i); status != Status::Absent && !std::isnan(ratios[i].value)) {
            total.add(all.emplace_back(ratios[i].value));
            bad.add(status == Status::Bad ? ratios[i].value : 0.0);
            check.bad += status == Status::Bad ? 1 : 0;
        }
    check.spots = all.size();
    if (check.bad == 0 || check.bad + 2 > check.spots)
        throw Error(Message("the check needs some spots that are bad and some that are not"));
    const auto sdWithout = [&](const Sums& gone, std::size_t count) {
        const auto left = static_cast<double>(all.size() - count);
        return std::sqrt(
            std::max(0.0, total.squares - gone.squares - square(total.values - gone.values) / left) /
            (left - 1));
    };
    check.sdOfAll = sdWithout({}, 0);
    check.sdWithoutBad = sdWithout(bad, check.bad);

    std::atomic<std::size_t> asLow = 0, done = 0;
    parallelRuns(deletions, deletionsPerRun, [&](std::size_t begin, std::size_t end) {
        progress.report(1.0 * (done += end - begin) / deletions, Message("Deleting spots at random"));
        std::linear_congruential_engine<std::uint64_t, knuthMultiplier, knuthIncrement, 0> random{
            std::mt19937_64{begin}()};
        std::vector<float> deck = all;
        for (std::size_t trial = begin; trial < end; ++trial) {
            Sums gone;
            for (std::size_t i = 0; i < check.bad; ++i) {
                const std::uint64_t draw = random() >> highBits;
                const std::size_t offset = (draw * (deck.size() - i)) >> highBits;
                std::swap(deck[i], deck[i + offset]);
                gone.add(deck[i]);
            }
            if (sdWithout(gone, check.bad) <= check.sdWithoutBad + roundingError)
                ++asLow;
        }
    });
    check.asLow = asLow;
    return check;
}

} // namespace spotcheck
