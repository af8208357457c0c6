#include "core/stats/design_matrix.h"

#include "core/base/text.h"
#include "core/stats/design.h"

#include <map>

namespace spotcheck {

DesignMatrix::DesignMatrix(const Experiment& experiment, const Contrast& contrast) {
    const std::vector<std::string> samples = samplesOf(experiment);
    const auto indexOf = [&](const std::string& name) {
        return std::ranges::find_if(samples,
                                    [&](const std::string& s) { return equalIgnoringCase(s, name); }) -
               samples.begin();
    };
    m_matrix = Eigen::MatrixXd::Zero(std::ssize(experiment), std::ssize(samples) + 1);
    m_matrix.rightCols(1).setOnes();
    m_contrast = Eigen::VectorXd::Zero(m_matrix.cols());
    m_contrast[indexOf(contrast.numerator)] = 1;
    m_contrast[indexOf(contrast.denominator)] = -1;

    std::map<std::tuple<std::string, std::ptrdiff_t, std::ptrdiff_t>, std::size_t> units;
    for (std::ptrdiff_t slide = 0; slide < m_matrix.rows(); ++slide) {
        const auto& [names, replicate, blocks] = experiment[slide].hybridisation;
        const std::ptrdiff_t cy3 = indexOf(names.cy3), cy5 = indexOf(names.cy5);
        m_matrix(slide, cy5) += 1;
        m_matrix(slide, cy3) -= 1;
        const std::tuple key{replicate, std::min(cy3, cy5), std::max(cy3, cy5)};
        const std::size_t unit =
            replicate.empty() ? m_units.size() : units.emplace(key, m_units.size()).first->second;
        m_units.resize(std::max(m_units.size(), unit + 1));
        m_units[unit].push_back({slide, cy5 >= cy3 ? 1.0 : -1.0});
    }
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
