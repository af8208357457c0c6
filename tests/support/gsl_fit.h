#pragma once

#include "core/measure/gaussian_fit.h"

namespace spotcheck::test {

/// The reference fit: GSL's multifit_nlinear with an analytic Jacobian and the Cholesky solver, from the
/// same start and with the same stopping rule as fitGaussians().
[[nodiscard]] std::vector<GaussianFit> fitWithGsl(const Cells& cells, const FitOptions& options = {});

/// The RMS residual of a Gaussian on a cell, in double precision.
[[nodiscard]] double rmsResidual(const Gaussian& gaussian, std::span<const float> cell, int size);

} // namespace spotcheck::test
