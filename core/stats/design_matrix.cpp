#include "core/stats/design_matrix.h"

#include "core/base/text.h"
#include "core/stats/design.h"

#include <map>

namespace spotcheck {

DesignMatrix::DesignMatrix(const Experiment& experiment, const Contrast& contrast) {
    std::vector<std::string> names;
    if (experiment.front().isRatio())
        addRatios(experiment, names);
    else
        addIntensities(experiment, contrast.column, names);
    m_contrast = Eigen::VectorXd::Zero(m_matrix.cols());
    m_contrast[findOrAdd(names, contrast.numerator)] = 1;
    m_contrast[findOrAdd(names, contrast.denominator)] = -1;
}

void DesignMatrix::addRatios(const Experiment& experiment, std::vector<std::string>& samples) {
    samples = samplesOf(experiment);
    m_matrix = Eigen::MatrixXd::Zero(std::ssize(experiment), std::ssize(samples) + 1);
    m_matrix.rightCols(1).setOnes();
    for (std::ptrdiff_t row = 0; row < m_matrix.rows(); ++row) {
        const Hybridisation& own = experiment[row].hybridisation;
        const std::size_t cy3 = findOrAdd(samples, own.samples.cy3),
                          cy5 = findOrAdd(samples, own.samples.cy5);
        m_matrix(row, cy5) += 1;
        m_matrix(row, cy3) -= 1;
        addToUnit(own.replicate, std::minmax(cy3, cy5), {row, cy5 >= cy3 ? 1.0 : -1.0});
    }
}

void DesignMatrix::addIntensities(const Experiment& experiment, const std::string& column,
                                  std::vector<std::string>& groups) {
    for (const ArrayData& array : experiment)
        if (const std::string group = cellOf(array, column); !group.empty())
            findOrAdd(groups, group);
    m_matrix = Eigen::MatrixXd::Zero(std::ssize(experiment), std::ssize(groups) + 1);
    for (std::ptrdiff_t row = 0; row < m_matrix.rows(); ++row) {
        const std::string name = cellOf(experiment[row], column);
        if (name.empty())
            continue;
        const std::size_t group = findOrAdd(groups, name);
        m_matrix(row, group) = 1;
        const Hybridisation& own = experiment[row].hybridisation;
        addToUnit(own.replicate.empty() ? lowerCase(own.sample) : own.replicate, {group, group}, {row, 1.0});
    }
}

void DesignMatrix::addToUnit(const std::string& replicate, std::pair<std::size_t, std::size_t> columns,
                             Member member) {
    std::size_t unit = m_units.size();
    if (!replicate.empty())
        unit = m_unitOf.emplace(std::tuple(replicate, columns.first, columns.second), unit).first->second;
    m_units.resize(std::max(m_units.size(), unit + 1));
    m_units[unit].push_back(member);
}

Eigen::MatrixXd DesignMatrix::averaging(const std::vector<bool>& present) const {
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
