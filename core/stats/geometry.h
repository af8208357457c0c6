#pragma once

#include "core/stats/chosen_model.h"
#include "core/stats/mixed_solver.h"

namespace spotcheck {

/// What a model makes of the design alone, with no data.
class Geometry {
public:
    explicit Geometry(const ChosenModel& model);

    [[nodiscard]] bool isEstimable() const { return m_solver.isEstimable(); }
    [[nodiscard]] int degrees() const { return m_solver.residualDegrees(); }
    [[nodiscard]] double variance() const { return m_solver.covariance().trace(); }
    /// Whether the term would move the estimates.
    [[nodiscard]] bool leaks(const Term& term) const;

    enum class Showing { Not, LikeNoise, Distinctly };
    /// How the term would show in the residuals.
    [[nodiscard]] Showing showingOf(const Term& term) const;

    struct Rows {
        std::size_t repeated = 0;
        std::size_t lone = 0;
    };
    /// Those that the estimates rest on.
    [[nodiscard]] Rows countRows() const;

private:
    MixedSolver m_solver;
    Eigen::MatrixXd m_influence; // Each column has length 1.
};

} // namespace spotcheck
