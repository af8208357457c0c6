#include "core/grid/profile.h"

#include "core/base/vectorised.h"

#include <numeric>

namespace spotcheck {
namespace {

/// What a rank of blocks would cover from each bin.
struct Cover {
    std::vector<double> from;
    int widthBins = 0;
};

/// The ranks' places, as bins.
struct Places {
    std::vector<int> starts;
    double covered = -1.0;
};

/// The best shift of ranks at fixed offsets from the first.
void improveByShifting(const std::vector<Cover>& covers, const std::vector<int>& offsets, Places& best) {
    const std::ptrdiff_t shifts = std::ssize(covers.front().from) - offsets.back();
    if (shifts <= 0)
        return;
    std::vector<double> covered(shifts);
    for (std::size_t rank = 0; rank < covers.size(); ++rank)
        std::ranges::transform(covered, std::span(covers[rank].from).subspan(offsets[rank]), covered.begin(),
                               std::plus());
    const auto most = std::ranges::max_element(covered);
    if (*most > best.covered) {
        best = {offsets, *most};
        for (int& start : best.starts)
            start += static_cast<int>(most - covered.begin());
    }
}

/// With equal gaps.
Places placeEvenly(const std::vector<Cover>& covers) {
    const int gaps = static_cast<int>(covers.size()) - 1;
    Places best;
    std::vector<int> offsets(covers.size());
    for (int spare = 0; offsets.back() < std::ssize(covers.front().from) && (spare == 0 || gaps > 0);
         ++spare) {
        int filled = 0;
        for (int rank = 1; rank <= gaps; ++rank) {
            filled += covers[rank - 1].widthBins;
            offsets[rank] = filled + roundToInt(1.0 * spare * rank / gaps);
        }
        vectorised<improveByShifting>(covers, offsets, best);
    }
    return best;
}

/// If fewer ranks cover nearly as much, the others are bare or faint. They go on at the same spacing, on the
/// side that covers more. Without this, all would be squeezed over the spots that there are.
Places placeWithBareRanks(const std::vector<Cover>& covers, double coveredByAll) {
    constexpr double faintShare = 0.35; // Of a usual rank's spots.
    constexpr double usualGapSteps = 2;
    const int count = static_cast<int>(covers.size());
    Places seen;
    for (int fewer = count - 1; fewer >= 1; --fewer) {
        const Places places = placeEvenly({covers.begin(), covers.begin() + fewer});
        if (places.covered < coveredByAll * (1 - faintShare / count))
            break;
        seen = places;
    }
    if (seen.starts.empty())
        return seen;
    const int gaps = static_cast<int>(seen.starts.size()) - 1;
    const double gapBins =
        gaps == 0 ? usualGapSteps * binsPerStep
                  : 1.0 * (seen.starts.back() - seen.starts.front()) / gaps - covers.front().widthBins;
    std::vector<double> offsets(count);
    for (int rank = 1; rank < count; ++rank)
        offsets[rank] = offsets[rank - 1] + covers[rank - 1].widthBins + gapBins;
    Places best;
    for (int first = 0; first + gaps < count; ++first) {
        Places places{.covered = 0};
        for (int rank = 0; rank < count; ++rank) {
            const int start =
                places.starts.emplace_back(seen.starts.front() + roundToInt(offsets[rank] - offsets[first]));
            places.covered +=
                start >= 0 && start < std::ssize(covers[rank].from) ? covers[rank].from[start] : 0.0;
        }
        if (places.covered > best.covered)
            best = places;
    }
    return best;
}

/// With any gaps, by dynamic programming: best[k][s] is the most that k ranks starting before s cover.
Places placeFreely(const std::vector<Cover>& covers) {
    constexpr double impossible = -1e18;
    const int count = static_cast<int>(covers.size());
    const int size = static_cast<int>(covers.front().from.size());
    const auto widthBefore = [&](int k) { return k > 1 ? covers[k - 2].widthBins : 0; };
    std::vector<std::vector<double>> best(count + 1, std::vector<double>(size + 1, impossible));
    std::ranges::fill(best[0], 0.0);
    for (int k = 1; k <= count; ++k)
        for (int s = 0; s < size; ++s)
            best[k][s + 1] = std::max(best[k][s], covers[k - 1].from[s] +
                                                      best[k - 1][std::max(0, s + 1 - widthBefore(k))]);
    Places result{std::vector<int>(count), best[count][size]};
    int s = size;
    for (int k = count; k > 0 && result.covered >= 0; --k) {
        while (best[k][s - 1] == best[k][s])
            --s;
        result.starts[k - 1] = s - 1;
        s = std::max(0, s - widthBefore(k));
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

std::vector<double> Profile::placeBlocks(const std::vector<std::vector<double>>& printed,
                                         const std::vector<double>& nominal, Spacing spacing) const {
    constexpr double worthOfBlankLine = 0.8; // A layout's blanks often show.
    constexpr double fadingToLastLine = 0.03;
    constexpr double clearLeadLines = 0.6;
    constexpr double leadBlocks = 1.5;
    constexpr double leadSteps = 4;
    constexpr double furthestSteps = 1e6; // Keeps a wild origin in a layout within an int.
    const auto mostLines =
        static_cast<double>(std::ranges::max(printed, {}, &std::vector<double>::size).size());
    // Blocks at either end may be blank, so starts run from well before the first blob.
    const double lead = leadBlocks * mostLines + leadSteps;
    const auto placeOf = [&](auto bin) { return static_cast<double>(bin) / binsPerStep - lead; };
    std::vector<Cover> covers;
    for (const std::vector<double>& shares : printed) {
        const int lines = static_cast<int>(shares.size());
        std::vector<double> from(static_cast<std::size_t>((m_length + 2 * lead) * binsPerStep));
        for (int line = 0; line < lines; ++line) {
            // Printing stops at the end, so of two placements that tie, the spots are in the first lines.
            const double expected =
                std::lerp(worthOfBlankLine, 1.0, shares[line]) * (1 - fadingToLastLine * line / lines);
            for (std::size_t bin = 0; bin < from.size(); ++bin)
                from[bin] += expected * weightBetween(placeOf(bin) + line - 0.5, placeOf(bin) + line + 0.5);
        }
        covers.push_back({std::move(from), lines * binsPerStep});
    }

    Places best;
    if (!nominal.empty()) {
        std::vector<int> offsets;
        offsets.reserve(nominal.size());
        for (const double place : nominal)
            offsets.push_back(roundToInt(std::min(place - nominal.front(), furthestSteps) * binsPerStep));
        improveByShifting(covers, offsets, best);
    }
    // A freer placement must cover clearly more to be believed.
    const Places even = placeEvenly(covers);
    const Places sparse = placeWithBareRanks(covers, even.covered);
    for (const Places& other : {sparse, even, spacing == Spacing::Any ? placeFreely(covers) : Places()})
        if (other.covered > std::max(0.0, best.covered) * (1 + clearLeadLines / mostLines) ||
            (best.starts.empty() && other.covered >= 0))
            best = other;

    std::vector<double> places;
    for (std::size_t i = 0; best.covered >= 0 && i < best.starts.size(); ++i)
        places.push_back(placeOf(best.starts[i]));
    return places;
}

} // namespace spotcheck
