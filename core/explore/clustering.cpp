#include "core/explore/clustering.h"

#include "core/base/parallel.h"
#include "core/base/vectorised.h"

#include <numeric>
#include <ranges>

namespace spotcheck {

namespace {

constexpr double gone = std::numeric_limits<double>::infinity();

double distanceBetween(std::span<const float> a, std::span<const float> b) {
    double squares = 0;
    double shared = 0;
#pragma omp simd reduction(+ : squares, shared)
    for (std::size_t i = 0; i < a.size(); ++i) {
        const double difference = static_cast<double>(a[i]) - b[i];
        const bool isKnown = !std::isnan(difference);
        squares += isKnown ? difference * difference : 0;
        shared += isKnown ? 1 : 0;
    }
    return shared > 0 ? std::sqrt(squares * static_cast<double>(a.size()) / shared) : missing;
}

/// Row by row, with infinity on the diagonal.
std::vector<std::vector<double>> distancesOf(const ValueTable& table) {
    std::vector distances(table.rows, std::vector<double>(table.rows));
    std::vector<double> furthestFrom(table.rows);
    parallelFor(table.rows, [&](std::size_t a) {
        double furthest = 0;
        for (std::size_t b = 0; b < a; ++b) {
            distances[a][b] = vectorised<distanceBetween>(table.row(a), table.row(b));
            furthest = distances[a][b] > furthest ? distances[a][b] : furthest;
        }
        furthestFrom[a] = furthest;
    });
    const double furthest = std::ranges::max(furthestFrom);
    constexpr std::size_t columnsAtATime = 16; // So that each line of the cache is fetched once.
    parallelRuns(table.rows, columnsAtATime, [&](std::size_t begin, std::size_t end) {
        for (std::size_t a = begin; a < table.rows; ++a)
            for (std::size_t b = begin; b < std::min(a, end); ++b) {
                if (std::isnan(distances[a][b]))
                    distances[a][b] = furthest;
                distances[b][a] = distances[a][b];
            }
    });
    for (std::size_t a = 0; a < table.rows; ++a)
        distances[a][a] = gone;
    return distances;
}

/// The first place at which the sum is least.
std::size_t placeOfLeastSum(std::span<const double> distances, std::span<const double> penalties) {
    double least = gone;
#pragma omp simd reduction(min : least)
    for (std::size_t i = 0; i < distances.size(); ++i) {
        const double sum = distances[i] + penalties[i];
        least = sum < least ? sum : least;
    }
    std::size_t place = 0;
    while (distances[place] + penalties[place] > least)
        ++place;
    return place;
}

/// Follows a chain of nearest neighbours until two are each other's (Murtagh 1983). Each cluster is named by
/// one of its rows.
std::vector<Dendrogram::Merge> mergeNeighbours(std::vector<std::vector<double>> distances) {
    std::vector<double> penalties(distances.size()); // Infinite for a name that is no longer used.
    std::vector<Dendrogram::Merge> merges;
    std::vector<std::size_t> chain;
    while (merges.size() + 1 < distances.size()) {
        if (chain.empty())
            chain.push_back(0); // A merge keeps the lower name, so this one is never gone.
        const std::size_t last = chain.back();
        const std::vector<double>& fromLast = distances[last];
        const std::size_t nearest = vectorised<placeOfLeastSum>(fromLast, penalties);
        const std::size_t before = chain.size() > 1 ? chain[chain.size() - 2] : last;
        if (fromLast[nearest] < fromLast[before]) {
            chain.push_back(nearest);
            continue;
        }
        chain.resize(chain.size() - 2);
        const auto [kept, dropped] = std::minmax(last, before);
        merges.push_back({kept, dropped, fromLast[before]});
        penalties[dropped] = gone;
        for (std::size_t other = 0; other < distances.size(); ++other)
            if (penalties[other] == 0 && distances[dropped][other] > distances[kept][other])
                distances[kept][other] = distances[other][kept] = distances[dropped][other];
    }
    return merges;
}

} // namespace

Dendrogram Dendrogram::unclustered(std::size_t rows) {
    return {.order = std::views::iota(0UZ, rows) | std::ranges::to<std::vector>()};
}

Dendrogram clusterRows(const ValueTable& table) {
    if (table.rows < 2)
        return Dendrogram::unclustered(table.rows);
    Dendrogram tree{mergeNeighbours(distancesOf(table))};
    std::ranges::stable_sort(tree.merges, {}, &Dendrogram::Merge::height);
    std::vector<std::size_t> nodeOf = Dendrogram::unclustered(table.rows).order;
    for (std::size_t node = table.rows; Dendrogram::Merge& merge : tree.merges) {
        const std::size_t kept = merge.left;
        merge = {std::min(nodeOf[kept], nodeOf[merge.right]), std::max(nodeOf[kept], nodeOf[merge.right]),
                 merge.height};
        nodeOf[kept] = node++;
    }
    std::vector pending{table.rows + tree.merges.size() - 1};
    while (!pending.empty()) {
        const std::size_t node = pending.back();
        pending.pop_back();
        if (node < table.rows)
            tree.order.push_back(node);
        else
            pending.insert(pending.end(),
                           {tree.merges[node - table.rows].right, tree.merges[node - table.rows].left});
    }
    return tree;
}

} // namespace spotcheck
