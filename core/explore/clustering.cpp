#include "core/explore/clustering.h"

#include "core/base/parallel.h"
#include "core/base/vectorised.h"

#include <numeric>
#include <ranges>

namespace spotcheck {

namespace {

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
    parallelFor(table.rows, [&](std::size_t a) {
        for (std::size_t b = 0; b < a; ++b)
            distances[a][b] = distances[b][a] = vectorised<distanceBetween>(table.row(a), table.row(b));
    });
    double furthest = 0;
    for (const double distance : distances | std::views::join)
        furthest = std::fmax(furthest, distance);
    for (std::size_t a = 0; a < table.rows; ++a) {
        std::ranges::replace_if(distances[a], [](double distance) { return std::isnan(distance); }, furthest);
        distances[a][a] = std::numeric_limits<double>::infinity();
    }
    return distances;
}

/// Follows a chain of nearest neighbours until two are each other's (Murtagh 1983). Each cluster is named by
/// one of its rows.
std::vector<Dendrogram::Merge> mergeNeighbours(std::vector<std::vector<double>> distances) {
    constexpr double gone = std::numeric_limits<double>::infinity();
    std::vector<Dendrogram::Merge> merges;
    std::vector<std::size_t> chain;
    while (merges.size() + 1 < distances.size()) {
        if (chain.empty())
            chain.push_back(0); // A merge keeps the lower name, so this one is never gone.
        const std::size_t last = chain.back();
        const std::vector<double>& fromLast = distances[last];
        const std::size_t nearest = std::ranges::min_element(fromLast) - fromLast.begin();
        const std::size_t before = chain.size() > 1 ? chain[chain.size() - 2] : last;
        if (fromLast[nearest] < fromLast[before]) {
            chain.push_back(nearest);
            continue;
        }
        chain.resize(chain.size() - 2);
        const auto [kept, dropped] = std::minmax(last, before);
        merges.push_back({kept, dropped, fromLast[before]});
        for (std::size_t other = 0; other < distances.size(); ++other) {
            const double furthest = std::max(distances[kept][other], distances[dropped][other]);
            distances[kept][other] = distances[other][kept] = furthest;
            distances[other][dropped] = gone;
        }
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
