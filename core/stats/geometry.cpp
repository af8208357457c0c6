#include "core/stats/geometry.h"

namespace spotcheck {
namespace {

constexpr double negligibleLength = 1e-7;

} // namespace

Geometry::Geometry(const ChosenModel& model)
    : m_solver(model.effects(), model.design.rows.size(), model.design.differences),
      m_influence(m_solver.influence().colwise().normalized()) {}

bool Geometry::leaks(const Term& term) const {
    return (matrixOf(term, m_influence.rows()).transpose() * m_influence).norm() > negligibleLength;
}

Geometry::Showing Geometry::showingOf(const Term& term) const {
    const Eigen::SparseMatrix<double> levels = matrixOf(term, m_influence.rows());
    const Eigen::MatrixXd overlap = levels.transpose() * m_solver.project(levels);
    if (overlap.trace() < negligibleLength)
        return Showing::Not;
    const double distinct = 1 - square(overlap.trace()) / degrees() / overlap.squaredNorm();
    return distinct < negligibleLength ? Showing::LikeNoise : Showing::Distinctly;
}

Geometry::Rows Geometry::countRows() const {
    const Eigen::VectorXd freedom = m_solver.traces().rows;
    Rows rows;
    for (Eigen::Index row = 0; row < freedom.size(); ++row)
        if (m_influence.row(row).norm() > negligibleLength)
            ++(freedom[row] > negligibleLength ? rows.repeated : rows.lone);
    return rows;
}

} // namespace spotcheck
