#include "core/check/clues.h"

#include "core/model/expectation.h"

#include <tsl/robin_map.h>

#include <algorithm>
#include <map>

namespace spotcheck {
namespace {

constexpr std::size_t mostOfAKind = 1500; // More add time, and next to nothing to the certainty.

// What the structure of a slide gives by chance, however many spots there are: the SD of a row's or a
// column's mean in SDs of the spots, and that of a correlation.
constexpr double sdOfLine = 0.2;
constexpr double sdOfCorrelation = 0.05;

template <class T>
void thin(std::vector<T>& values) {
    if (values.size() <= mostOfAKind)
        return;
    for (std::size_t i = 0; i < mostOfAKind; ++i)
        values[i] = values[i * values.size() / mostOfAKind];
    values.resize(mostOfAKind);
}

double crowdingOf(const std::vector<Position>& positions) {
    std::map<int, double> byRow, byColumn;
    const double share = 1.0 / static_cast<double>(std::max<std::size_t>(1, positions.size()));
    for (const Position position : positions) {
        byRow[position.row] += share;
        byColumn[position.column] += share;
    }
    double crowding = 0;
    for (const auto* lines : {&byRow, &byColumn})
        for (const auto& [line, ownShare] : *lines)
            crowding += square(ownShare);
    return crowding;
}

/// Takes out the positions that fill a row or a column of their block.
std::vector<Position> takeWholeLines(std::vector<Position>& positions, std::span<const Probe> probes) {
    std::map<int, Shape> sizes;
    for (const Probe& probe : positions.empty() ? std::span<const Probe>() : probes) {
        Shape& size = sizes[probe.position.block];
        size = {std::max(size.rows, probe.position.row), std::max(size.columns, probe.position.column)};
    }
    std::map<std::pair<int, int>, int> inRow, inColumn;
    for (const auto [block, row, column] : positions) {
        ++inRow[{block, row}];
        ++inColumn[{block, column}];
    }
    const auto isScattered = [&](Position at) {
        return inRow[{at.block, at.row}] < sizes[at.block].columns &&
               inColumn[{at.block, at.column}] < sizes[at.block].rows;
    };
    const auto lines = std::ranges::stable_partition(positions, isScattered);
    std::vector<Position> taken(lines.begin(), lines.end());
    positions.erase(lines.begin(), lines.end());
    return taken;
}

/// z = (the mean of rank^power - what chance gives) / its SD. A high power asks for the very brightest.
double excessOf(const std::vector<Position>& positions, double crowding, int power, const Naming& naming) {
    Moments values;
    for (const Position position : positions)
        if (const float rank = naming.at(position); !std::isnan(rank))
            values.add(power == 1 ? rank : std::pow(rank, power));
    if (values.count < 2)
        return 0;
    const double usual = 1.0 / (power + 1), variance = 1.0 / (2 * power + 1) - square(usual);
    return (values.mean() - usual) / std::sqrt(variance * (1 / values.count + square(sdOfLine) * crowding));
}

/// z = r / sqrt(1/n + sdOfCorrelation^2).
template <class Items, class PairOf>
double agreementOf(const Items& items, const PairOf& pairOf) {
    Moments first, second;
    double products = 0;
    for (const auto& item : items)
        if (const auto [a, b] = pairOf(item); !std::isnan(a + b)) {
            first.add(a);
            second.add(b);
            products += static_cast<double>(a) * b;
        }
    constexpr double leastSd = 1e-3;
    if (first.count < 4 || std::min(first.sd(), second.sd()) < leastSd)
        return 0;
    const double r = (products - first.sum * second.mean()) / ((first.count - 1) * first.sd() * second.sd());
    return r / std::sqrt(1 / first.count + square(sdOfCorrelation));
}

/// Each probe with the last one before it that has the same text. One probe that is printed everywhere, such
/// as a control, gives only a few pairs.
std::vector<std::pair<const Probe*, const Probe*>> pairsWithSame(const std::vector<const Probe*>& probes,
                                                                 std::string Probe::* text) {
    constexpr int mostPairs = 12;
    std::vector<std::pair<const Probe*, const Probe*>> pairs;
    tsl::robin_map<std::string_view, std::pair<const Probe*, int>> last(2 * probes.size());
    for (const Probe* probe : probes) {
        auto& [earlier, count] = last[probe->*text];
        if (earlier && ++count <= mostPairs && !isPlaceholder(probe->*text))
            pairs.emplace_back(earlier, probe);
        earlier = probe;
    }
    return pairs;
}

} // namespace

Clues::Clues(std::span<const Probe> probes) {
    std::vector<const Probe*> printed;
    for (const Probe& probe : probes) {
        const Expectation expectation = expectationOf(probe);
        if (expectation != Expectation::Dark)
            printed.push_back(&probe);
        if (expectation != Expectation::Any)
            (expectation == Expectation::Dark     ? m_dark
             : expectation == Expectation::Bright ? m_bright
                                                  : m_lights)
                .positions.push_back(probe.position);
    }
    m_darkLines.positions = takeWholeLines(m_dark.positions, probes);
    for (Kind* kind : {&m_dark, &m_darkLines, &m_bright, &m_lights}) {
        thin(kind->positions);
        kind->crowding = crowdingOf(kind->positions);
    }
    for (const auto& [first, second] : pairsWithSame(printed, &Probe::id))
        m_sameId.emplace_back(first->position, second->position);
    for (const auto& [first, second] : pairsWithSame(printed, &Probe::name))
        if (first->id != second->id || isPlaceholder(first->id))
            m_sameName.emplace_back(first->position, second->position);
    thin(m_sameId);
    thin(m_sameName);
}

Clues Clues::ofBlock(std::size_t block) const {
    const auto isElsewhere = [&](Position position) { return position.block != static_cast<int>(block) + 1; };
    Clues own = *this;
    for (Kind* kind : {&own.m_dark, &own.m_darkLines, &own.m_bright, &own.m_lights}) {
        std::erase_if(kind->positions, isElsewhere);
        kind->crowding = crowdingOf(kind->positions);
    }
    for (Pairs* pairs : {&own.m_sameId, &own.m_sameName})
        std::erase_if(*pairs,
                      [&](const auto& pair) { return isElsewhere(pair.first) && isElsewhere(pair.second); });
    return own;
}

Clues Clues::ofSisters(const SiteLevels& usual, std::optional<std::size_t> block) {
    Clues clues;
    for (std::size_t index = block.value_or(0); index < (block ? *block + 1 : usual.size()); ++index) {
        const auto [rows, columns] = usual[index].spots;
        for (int i = 0; i < rows * columns; ++i)
            clues.m_sisters.emplace_back(
                Position{static_cast<int>(index) + 1, i / columns + 1, i % columns + 1},
                usual[index].at({i / columns, i % columns}));
    }
    thin(clues.m_sisters);
    return clues;
}

bool Clues::empty() const {
    return m_dark.positions.empty() && m_darkLines.positions.empty() && m_bright.positions.empty() &&
           m_lights.positions.empty() && m_sameId.empty() && m_sameName.empty() && m_sisters.empty();
}

Testimony Clues::testimonyFor(const Naming& naming) const {
    constexpr int powerForLights = 12;
    const auto ofReplicates = [&](const auto& pair) {
        return std::pair(naming.at(pair.first), naming.at(pair.second));
    };
    Testimony testimony;
    testimony[Clue::Dark] = -excessOf(m_dark.positions, m_dark.crowding, 1, naming);
    testimony[Clue::DarkLines] = -excessOf(m_darkLines.positions, m_darkLines.crowding, 1, naming);
    testimony[Clue::Bright] = excessOf(m_bright.positions, m_bright.crowding, 1, naming);
    testimony[Clue::Lights] = excessOf(m_lights.positions, 0, powerForLights, naming);
    testimony[Clue::SameId] = agreementOf(m_sameId, ofReplicates);
    testimony[Clue::SameName] = agreementOf(m_sameName, ofReplicates);
    testimony[Clue::Sisters] = agreementOf(
        m_sisters, [&](const auto& usual) { return std::pair(naming.at(usual.first), usual.second); });
    return testimony;
}

} // namespace spotcheck
