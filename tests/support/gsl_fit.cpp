#include "tests/support/gsl_fit.h"

#include "core/base/statistics.h"

#include <gsl/gsl_blas.h>
#include <gsl/gsl_errno.h>
#include <gsl/gsl_multifit_nlinear.h>

#include <array>

namespace spotcheck::test {
namespace {

constexpr std::size_t parameterCount = 7; // A, B, x, y, l11, l21, l22

struct Problem {
    std::span<const float> cell;
    int size;
};

/// Calls visit(pixel index, g, u, v, dx, dy), where g = exp(-u^2 - v^2).
template <class Visitor>
void forEachPixel(const double* p, int size, const Visitor& visit) {
    const int half = size / 2;
    std::size_t index = 0;
    for (int y = -half; y <= half; ++y)
        for (int x = -half; x <= half; ++x) {
            const double dx = x - p[2], dy = y - p[3], u = p[4] * dx + p[5] * dy, v = p[6] * dy;
            visit(index++, std::exp(-u * u - v * v), u, v, dx, dy);
        }
}

int residuals(const gsl_vector* parameters, void* data, gsl_vector* out) {
    const auto* problem = static_cast<const Problem*>(data);
    const double* p = parameters->data;
    forEachPixel(p, problem->size, [&](std::size_t i, double g, double, double, double, double) {
        out->data[i] = p[0] * g + p[1] - problem->cell[i];
    });
    return GSL_SUCCESS;
}

int jacobian(const gsl_vector* parameters, void* data, gsl_matrix* out) {
    const double* p = parameters->data;
    forEachPixel(p, static_cast<const Problem*>(data)->size,
                 [&](std::size_t i, double g, double u, double v, double dx, double dy) {
                     const double k = 2 * p[0] * g;
                     const std::array row{g,           1.0,         k * u * p[4], k * (u * p[5] + v * p[6]),
                                          -k * u * dx, -k * u * dy, -k * v * dy};
                     std::ranges::copy(row, out->data + i * out->tda);
                 });
    return GSL_SUCCESS;
}

} // namespace

std::vector<GaussianFit> fitWithGsl(const Cells& cells, const FitOptions& options) {
    gsl_set_error_handler_off();
    gsl_multifit_nlinear_parameters method = gsl_multifit_nlinear_default_parameters();
    method.solver = gsl_multifit_nlinear_solver_cholesky;
    auto* work =
        gsl_multifit_nlinear_alloc(gsl_multifit_nlinear_trust, &method, cells.area(), parameterCount);

    std::vector<GaussianFit> fits;
    for (std::size_t index = 0; index < cells.count(); ++index) {
        Problem problem{cells[index], cells.size};
        gsl_multifit_nlinear_fdf functions{residuals,    jacobian,       nullptr,
                                           cells.area(), parameterCount, &problem};
        const Gaussian s = startingGuess(cells[index], cells.size);
        std::array<double, parameterCount> start{s.amplitude, s.background, s.xPx, s.yPx,
                                                 s.l11,       s.l21,        s.l22};
        const gsl_vector_view view = gsl_vector_view_array(start.data(), start.size());
        gsl_multifit_nlinear_init(&view.vector, &functions, work);

        const auto cost = [&] { return square(gsl_blas_dnrm2(gsl_multifit_nlinear_residual(work))); };
        double before = cost();
        // Trials count against the limit whether they are kept or not, as ours do.
        while (std::cmp_less_equal(functions.nevalf, options.maxIterations) &&
               gsl_multifit_nlinear_iterate(work) == GSL_SUCCESS) {
            const double after = cost();
            if (before - after <= options.tolerance * before)
                break;
            before = after;
        }
        const auto p = [&](std::size_t i) {
            return static_cast<float>(gsl_multifit_nlinear_position(work)->data[i]);
        };
        fits.push_back({{p(0), p(1), p(2), p(3), p(4), p(5), p(6)},
                        static_cast<float>(std::sqrt(cost() / cells.area()))});
    }
    gsl_multifit_nlinear_free(work);
    return fits;
}

double rmsResidual(const Gaussian& gaussian, std::span<const float> cell, int size) {
    const int half = size / 2;
    double sum = 0;
    for (int y = 0; y < size; ++y)
        for (int x = 0; x < size; ++x)
            sum += square(cell[y * size + x] - gaussian.at({1.0 * (x - half), 1.0 * (y - half)}));
    return std::sqrt(sum / cell.size());
}

} // namespace spotcheck::test
