#pragma once

#include "core/stats/mixed_solver.h"

namespace spotcheck {

/// An array that lies towards the other group in many genes at once looks noisy in each of them. But it is
/// one observation that the groups do not differ, and discounting it would make them differ. So a row's noise
/// is drawn back to the usual, 1, as far as its weight serves to move the groups apart.
///
/// The solver has the weights 1 / `rowNoise`. `values` are rows by genes, and the genes' scales are alike.
[[nodiscard]] Eigen::VectorXd fairNoiseOf(const Eigen::VectorXd& rowNoise, const MixedSolver& solver,
                                          const Eigen::MatrixXd& values);

} // namespace spotcheck
