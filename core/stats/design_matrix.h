#pragma once

#include "core/model/experiment.h"

#include <Eigen/Core>

namespace spotcheck {

/// M = (Cy5 sample) - (Cy3 sample) + dye bias. A unit is a slide, or several that hold the same RNA.
class DesignMatrix {
public:
    DesignMatrix(const Experiment& experiment, const Contrast& contrast);

    /// One for each slide, with a column for each sample and then the dye's.
    [[nodiscard]] const Eigen::MatrixXd& rows() const { return m_matrix; }
    [[nodiscard]] const Eigen::VectorXd& contrast() const { return m_contrast; }
    [[nodiscard]] int unitCount() const { return static_cast<int>(m_units.size()); }
    /// From the slides that are present to units; a unit with none has a row of zeros.
    [[nodiscard]] Eigen::MatrixXd averaging(const std::vector<bool>& present) const;

private:
    struct Member {
        std::ptrdiff_t slide;
        double sign; // Turns a unit's slides the same way.
    };

    Eigen::MatrixXd m_matrix;
    Eigen::VectorXd m_contrast;
    std::vector<std::vector<Member>> m_units;
};

} // namespace spotcheck
