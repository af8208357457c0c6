#pragma once

#include "core/stats/chosen_model.h"

#include <Eigen/Core>

namespace spotcheck {

/// A model of ratios whose independent units are averaged, for a method that has no random effects.
class UnitDesign {
public:
    /// Throws if a unit has slides of different groups, which cannot be averaged.
    explicit UnitDesign(const ChosenModel& model);

    /// One for each slide, with a column for each group and each free effect, and then the dye's.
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
