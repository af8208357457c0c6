#include "core/stats/unit_design.h"

namespace spotcheck {

UnitDesign::UnitDesign(const ChosenModel& model) {
    std::vector<const Term*> terms{&model.design.groups};
    for (const ModelTerm& own : model.terms)
        if (own.variance == Effect::fixed)
            terms.push_back(&own.column.term);
    Eigen::Index columns = 1;
    for (const Term* term : terms)
        columns += term->levels;
    m_matrix = Eigen::MatrixXd::Zero(std::ssize(model.design.rows), columns);
    m_matrix.rightCols(1).setOnes();
    for (Eigen::Index first = 0; const Term* term : terms) {
        for (const auto [row, level, value] : term->entries)
            m_matrix(row, first + level) += value;
        first += term->levels;
    }
    m_contrast = Eigen::VectorXd::Zero(columns);
    std::ranges::copy(model.design.differences.front(), m_contrast.begin());

    const auto groupsOf = [&](std::ptrdiff_t slide) {
        return m_matrix.row(slide).head(model.design.groups.levels);
    };
    const std::vector<int> unitOf = model.units().value();
    m_units.resize(std::ranges::max(unitOf) + 1);
    for (std::ptrdiff_t slide = 0; slide < std::ssize(unitOf); ++slide) {
        std::vector<Member>& unit = m_units[unitOf[slide]];
        const auto first = groupsOf(unit.empty() ? slide : unit.front().slide);
        if (groupsOf(slide) != first && groupsOf(slide) != -first)
            throw Error(
                Message("{0} cannot adjust for slides that share some of their samples, as weighted-t can",
                        "integrated"));
        unit.push_back({slide, groupsOf(slide) == first ? 1.0 : -1.0});
    }
}

Eigen::MatrixXd UnitDesign::averaging(const std::vector<bool>& present) const {
    Eigen::MatrixXd averaging = Eigen::MatrixXd::Zero(std::ssize(m_units), m_matrix.rows());
    for (std::ptrdiff_t row = 0; const std::vector<Member>& unit : m_units) {
        // The two orientations weigh equally, so that a swapped unit is free of dye bias.
        const auto countOf = [&](double sign) {
            return std::ranges::count_if(unit,
                                         [&](const Member& m) { return present[m.slide] && m.sign == sign; });
        };
        const int orientations = (countOf(1) > 0 ? 1 : 0) + (countOf(-1) > 0 ? 1 : 0);
        for (const Member& member : unit)
            if (present[member.slide])
                averaging(row, member.slide) = member.sign / (orientations * countOf(member.sign));
        ++row;
    }
    return averaging;
}

} // namespace spotcheck
