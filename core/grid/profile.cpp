#include "core/grid/profile.h"

#include <numeric>

namespace spotcheck {
namespace {

/// Blocks' places as indices into the table of what one block would cover from each bin.
struct Placement {
    std::vector<int> starts;
    double covered = -1.0;
};

/// The best shift of blocks at fixed offsets from the first.
void improveByShifting(const std::vector<double>& cover, const std::vector<int>& offsets, Placement& best) {
    for (int first = 0; first + offsets.back() < std::ssize(cover); ++first) {
        double covered = 0;
        for (const int offset : offsets)
            covered += cover[first + offset];
        if (covered > best.covered) {
            best = {offsets, covered};
            for (int& start : best.starts)
                start += first;
        }
    }
}

Placement placeEvenly(const std::vector<double>& cover, int count, int width) {
    Placement best;
    std::vector<int> offsets(count);
    for (int span = (count - 1) * width; span < (count > 1 ? std::ssize(cover) : 1); ++span) {
        for (int i = 1; i < count; ++i)
            offsets[i] = roundToInt(1.0 * span * i / (count - 1));
        improveByShifting(cover, offsets, best);
    }
    return best;
}

/// With any gaps, by dynamic programming: best[k][s] is the most that k blocks starting before s cover.
Placement placeFreely(const std::vector<double>& cover, int count, int width) {
    const int size = static_cast<int>(cover.size());
    std::vector<std::vector<double>> best(count + 1, std::vector<double>(size + 1, -1e18));
    std::ranges::fill(best[0], 0.0);
    for (int k = 1; k <= count; ++k)
        for (int s = 0; s < size; ++s)
            best[k][s + 1] = std::max(best[k][s], cover[s] + best[k - 1][std::max(0, s + 1 - width)]);
    Placement result{std::vector<int>(count), best[count][size]};
    for (int k = count, s = size; k > 0 && result.covered >= 0; s = std::max(0, s - width)) {
        while (best[k][s - 1] == best[k][s])
            --s;
        result.starts[--k] = s - 1;
    }
    return result;
}

} // namespace

Profile::Profile(const SpotMap& map, const Survey& survey, Axis axis)
    : m_length(map.extent().*axis), m_cumulative(static_cast<std::size_t>(m_length) * binsPerStep + 2) {
    for (const Blob& blob : map.blobs())
        m_cumulative[static_cast<std::size_t>(
                         std::clamp(survey.fromLinedUp.toSite(blob.centre).*axis, 0.0, m_length) *
                         binsPerStep) +
                     1] += blob.weight;
    std::partial_sum(m_cumulative.begin(), m_cumulative.end(), m_cumulative.begin());
}

double Profile::upTo(double position) const {
    return m_cumulative[std::clamp<std::ptrdiff_t>(roundToInt(position * binsPerStep), 0,
                                                   std::ssize(m_cumulative) - 1)];
}

std::vector<double> Profile::placeBlocks(int count, const std::vector<double>& printed,
                                         const std::vector<double>& nominal) const {
    const int lines = static_cast<int>(printed.size());
    // Blocks at either end may be blank, so starts run from well before the first blob.
    const double lead = 1.5 * lines + 4;
    std::vector<double> cover(static_cast<std::size_t>((m_length + 2 * lead) * binsPerStep));
    const auto placeOf = [&](std::size_t bin) { return 1.0 * bin / binsPerStep - lead; };
    for (std::size_t bin = 0; bin < cover.size(); ++bin)
        for (int line = 0; line < lines; ++line) {
            // Printing stops at the end, so of two placements that tie, the spots are in the first lines.
            const double expected = (0.8 + 0.2 * printed[line]) * (1 - 0.03 * line / lines);
            cover[bin] += expected * weightBetween(placeOf(bin) + line - 0.5, placeOf(bin) + line + 0.5);
        }

    Placement best;
    if (!nominal.empty()) {
        std::vector<int> offsets;
        offsets.reserve(nominal.size());
        for (const double place : nominal)
            offsets.push_back(roundToInt(std::min(place - nominal.front(), 1e6) * binsPerStep));
        improveByShifting(cover, offsets, best);
    }
    // A freer placement must cover clearly more to be believed.
    for (const Placement& other :
         {placeEvenly(cover, count, lines * binsPerStep), placeFreely(cover, count, lines * binsPerStep)})
        if (other.covered > best.covered * (1 + 0.6 / lines))
            best = other;

    std::vector<double> places;
    for (std::size_t i = 0; best.covered >= 0 && i < best.starts.size(); ++i)
        places.push_back(placeOf(best.starts[i]));
    return places;
}

} // namespace spotcheck
