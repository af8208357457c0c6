#include "core/base/minimise.h"

#include <gsl/gsl_multimin.h>

#include <cmath>
#include <memory>

namespace spotcheck {

std::vector<double> minimise(std::function<double(std::span<const double>)> cost, std::vector<double> start,
                             const MinimiseOptions& options) {
    constexpr double worstCost = 1e300;
    const auto call = [](const gsl_vector* place, void* function) {
        const double value = (*static_cast<decltype(cost)*>(function))({place->data, place->size});
        return std::isfinite(value) ? value : worstCost;
    };
    gsl_multimin_function function{call, start.size(), &cost};
    const std::unique_ptr<gsl_multimin_fminimizer, decltype(&gsl_multimin_fminimizer_free)> simplex(
        gsl_multimin_fminimizer_alloc(gsl_multimin_fminimizer_nmsimplex2, start.size()),
        gsl_multimin_fminimizer_free);
    std::vector<double> steps(start.size(), options.step);
    const gsl_vector_view from = gsl_vector_view_array(start.data(), start.size());
    const gsl_vector_view by = gsl_vector_view_array(steps.data(), steps.size());
    gsl_multimin_fminimizer_set(simplex.get(), &function, &from.vector, &by.vector);
    for (int step = 0; step < options.mostSteps && simplex->size > options.tolerance; ++step)
        if (gsl_multimin_fminimizer_iterate(simplex.get()) != 0)
            break;
    return {simplex->x->data, simplex->x->data + start.size()};
}

} // namespace spotcheck
