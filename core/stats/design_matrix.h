#pragma once

#include "core/model/experiment.h"

#include <Eigen/Core>

namespace spotcheck {

/// M = (Cy5 sample) - (Cy3 sample) + dye bias, or intensity = (its group). A unit is an array, or several
/// that are technical replicates.
class DesignMatrix {
public:
    DesignMatrix(const Experiment& experiment, const Contrast& contrast);

    /// One for each slide, with a column for each sample or group and then the dye's.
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

    void addRatios(const Experiment& experiment, std::vector<std::string>& samples);
    void addIntensities(const Experiment& experiment, const std::string& column,
                        std::vector<std::string>& groups);
    /// An array with no `replicate` is a unit of its own.
    void addToUnit(const std::string& replicate, std::pair<std::size_t, std::size_t> columns, Member member);

    std::map<std::tuple<std::string, std::size_t, std::size_t>, std::size_t> m_unitOf;
    Eigen::MatrixXd m_matrix;
    Eigen::VectorXd m_contrast;
    std::vector<std::vector<Member>> m_units;
};

} // namespace spotcheck
