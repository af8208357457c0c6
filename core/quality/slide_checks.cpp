#include "core/quality/slide_checks.h"

#include "core/base/error.h"
#include "core/base/parallel.h"

#include <atomic>
#include <random>

namespace spotcheck {
namespace {

/// A measure in three states, with the chances of each on a good and on a poor slide. The tables are ours.
struct Symptom {
    double value;
    double doubtfulFrom, poorFrom;
    Message reason;
};
constexpr std::array ifGood{0.9, 0.098, 0.002};
constexpr std::array ifPoor{0.6, 0.22, 0.18};
constexpr double priorGood = 0.6;

std::vector<Symptom> symptomsOf(const ArraySpots& spots, bool asRatio) {
    double printed = 0, weak = 0, saturated = 0;
    std::vector<float> balances;
    for (std::size_t i = 0; i < spots.size(); ++i) {
        const Status status = spots.status(i);
        if (status == Status::Absent)
            continue;
        const Signals& signal = spots[i].signal;
        const auto inAnyChannel = [&](const auto& test) {
            return std::ranges::any_of(spots.slide().channels,
                                       [&](Channel channel) { return test(signal[channel]); });
        };
        printed += 1;
        weak += status == Status::Faint || !inAnyChannel([](const Signal& own) { return own.net() > 0; });
        saturated += inAnyChannel([](const Signal& own) { return own.saturatedShare > 0.1F; });
        if (status == Status::Good && signal[Dye::Cy3].net() > 0 && signal[Dye::Cy5].net() > 0)
            balances.push_back(std::log2(signal[Dye::Cy5].net() / signal[Dye::Cy3].net()));
    }
    const auto percent = [&](double count) { return roundToInt(100 * count / std::max(printed, 1.0)); };
    const double balance = median(balances), bad = percent(static_cast<double>(spots.count(Status::Bad)));
    const std::vector<SpotRange> blocks = spots.blocks();
    const auto doubtful = std::ranges::count_if(blocks, [&](SpotRange block) {
        return spots.slide().doubtfulBlocks.contains(spots[block.begin].probe.position.block);
    });
    // On a protein or peptide array, most probes may rightly be dark.
    const double weakPercent = asRatio || weak == printed ? percent(weak) : 0;
    return {{weakPercent, 55, 80, Message("{0}% of its spots have no signal", percent(weak))},
            {asRatio ? std::abs(balance) : 0.0, 1.6, 3,
             Message("{0} is {1} times as bright as the other dye", balance > 0 ? "Cy5" : "Cy3",
                     std::exp2(std::abs(balance)))},
            {bad, 15, 30, Message("{0}% of its spots are bad", bad)},
            {1.0 * percent(saturated), 5, 20, Message("{0}% of its spots are saturated", percent(saturated))},
            {1.0 * doubtful / blocks.size(), 1e-9, 0.3,
             Message("the grid of {0} of its blocks is in doubt", doubtful)}};
}

} // namespace

SlideVerdict judgeSlide(const ArraySpots& spots, bool asRatio) {
    if (spots.size() == 0)
        return {SlideGrade::Poor, {Message("it has no grid")}};
    SlideVerdict verdict;
    double odds = priorGood / (1 - priorGood);
    for (const auto& [value, doubtfulFrom, poorFrom, reason] : symptomsOf(spots, asRatio)) {
        const int state = (value >= doubtfulFrom ? 1 : 0) + (value >= poorFrom ? 1 : 0);
        odds *= ifGood[state] / ifPoor[state];
        if (state > 0)
            verdict.reasons.push_back(reason);
    }
    const double pGood = odds / (1 + odds);
    verdict.grade = pGood > 0.85 ? SlideGrade::Good : pGood > 0.3 ? SlideGrade::Doubtful : SlideGrade::Poor;
    return verdict;
}

SelfSelfCheck checkSelfSelf(const ArraySpots& spots, const ArrayValues& ratios, const Progress& progress) {
    constexpr std::size_t deletions = 1'000'000;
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
    parallelRuns(deletions, 5000, [&](std::size_t begin, std::size_t end) {
        progress.report(1.0 * (done += end - begin) / deletions, Message("Deleting spots at random"));
        // Knuth's 64-bit generator, whose high bits are sound: a billion draws need one that is inlined.
        std::linear_congruential_engine<std::uint64_t, 6364136223846793005U, 1442695040888963407U, 0> random{
            std::mt19937_64{begin}()};
        std::vector<float> deck = all;
        for (std::size_t trial = begin; trial < end; ++trial) {
            Sums gone;
            for (std::size_t i = 0; i < check.bad; ++i) {
                std::swap(deck[i], deck[i + ((random() >> 32U) * (deck.size() - i) >> 32U)]);
                gone.add(deck[i]);
            }
            if (sdWithout(gone, check.bad) <= check.sdWithoutBad + 1e-12)
                ++asLow;
        }
    });
    check.asLow = asLow;
    return check;
}

} // namespace spotcheck
