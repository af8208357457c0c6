#include "core/grid/shift_scores.h"

#include "core/base/statistics.h"

#include <algorithm>

namespace spotcheck {

const std::vector<Site>& ShiftScores::shifts() {
    static const std::vector<Site> all = [] {
        std::vector<Site> sites;
        for (int row = -reach; row <= reach; ++row)
            for (int column = -reach; column <= reach; ++column)
                sites.push_back({row, column});
        std::ranges::stable_sort(sites, {}, [](Site site) { return square(site.row) + square(site.column); });
        return sites;
    }();
    return all;
}

ShiftScores& ShiftScores::operator+=(const ShiftScores& other) {
    std::ranges::transform(m_scores, other.m_scores, m_scores.begin(), std::plus());
    return *this;
}

ShiftScores& ShiftScores::operator*=(double factor) {
    for (double& score : m_scores)
        score *= factor;
    return *this;
}

ShiftScores ShiftScores::fixed() {
    constexpr double excluded = -1000.0;
    ShiftScores scores;
    scores.m_scores.fill(excluded);
    scores[{}] = 0;
    return scores;
}

ShiftScores ShiftScores::from(Site made) const {
    ShiftScores moved = fixed();
    for (const Site shift : shifts())
        if (const Site total{made.row + shift.row, made.column + shift.column};
            std::max(std::abs(total.row), std::abs(total.column)) <= reach)
            moved[shift] = (*this)[total] - (*this)[made];
    return moved;
}

Site ShiftScores::best() const {
    return std::ranges::max(shifts(), {}, [this](Site shift) { return (*this)[shift]; });
}

double ShiftScores::probabilityOf(Site shift) const {
    const double highest = std::ranges::max(m_scores);
    double total = 0;
    for (const double score : m_scores)
        total += std::exp(score - highest);
    return std::exp((*this)[shift] - highest) / total;
}

} // namespace spotcheck
