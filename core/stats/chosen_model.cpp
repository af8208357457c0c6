#include "core/stats/chosen_model.h"

#include <map>
#include <set>

namespace spotcheck {

std::vector<Effect> ChosenModel::effects() const {
    std::vector<Effect> all{{design.groups}};
    if (dyeBias == DyeBias::Fitted)
        all.push_back({design.dyeTerm()});
    for (const ModelTerm& own : terms)
        all.push_back({own.column.term, own.variance});
    Term excess;
    for (int row = 0; row < std::ssize(rowNoise); ++row)
        if (const double variance = excessNoiseOf(row); variance > 0)
            excess.entries.push_back({row, excess.levels++, std::sqrt(variance)});
    if (excess.levels > 0)
        all.push_back({excess, 1.0});
    return all;
}

double ChosenModel::excessNoiseOf(std::size_t row) const {
    constexpr double muchNoisier = 4;
    return rowNoise[row] > muchNoisier ? rowNoise[row] - 1 : 0.0;
}

bool ChosenModel::hasRandomEffects() const {
    return !std::ranges::all_of(effects(), &Effect::isFixed);
}

std::optional<std::vector<int>> ChosenModel::units() const {
    using Rows = std::set<int>;
    std::vector<Rows> sharing; // A level of a random term.
    for (const ModelTerm& own : terms) {
        const std::size_t first = sharing.size();
        if (own.variance == Effect::fixed)
            continue;
        sharing.resize(first + own.column.term.levels);
        for (const Term::Entry& entry : own.column.term.entries)
            sharing[first + entry.level].insert(entry.row);
    }
    std::vector<Rows> fellows(design.rows.size());
    for (const Rows& rows : sharing)
        for (const int row : rows) {
            if (rows.size() == 1 || rows.size() == fellows.size()) // A pool on every slide divides nothing.
                break;
            if (!fellows[row].empty() && fellows[row] != rows)
                return std::nullopt;
            fellows[row] = rows;
        }
    std::map<int, int> unitOfFirstRow;
    std::vector<int> unitOf;
    for (const Rows& rows : fellows) {
        const int firstRow = rows.empty() ? static_cast<int>(unitOf.size()) : *rows.begin();
        unitOf.push_back(unitOfFirstRow.try_emplace(firstRow, unitOfFirstRow.size()).first->second);
    }
    return unitOf;
}

} // namespace spotcheck
