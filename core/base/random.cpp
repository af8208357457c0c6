#include "core/base/random.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_randist.h>
#include <gsl/gsl_rng.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <random>

namespace spotcheck {

struct Random::Generator {
    std::unique_ptr<gsl_rng, decltype(&gsl_rng_free)> state{gsl_rng_alloc(gsl_rng_taus2), gsl_rng_free};
};

Random::Random(std::uint64_t seed, std::uint64_t stream) : m_generator(std::make_unique<Generator>()) {
    std::array<std::uint32_t, 1> mixed{};
    std::seed_seq{seed, seed >> 32U, stream, stream >> 32U}.generate(mixed.begin(), mixed.end());
    gsl_rng_set(m_generator->state.get(), mixed[0]);
}

Random::~Random() = default;

double Random::uniform(double low, double high) {
    return gsl_ran_flat(m_generator->state.get(), low, high);
}

double Random::normal(double sd) {
    return gsl_ran_gaussian_ziggurat(m_generator->state.get(), sd);
}

double Random::normalWithin(double mean, double sd, double low, double high) {
    constexpr double farTailInSds = 30;
    if (low + high < 2 * mean)
        return -normalWithin(-mean, sd, -high, -low);
    const double from = (low - mean) / sd, to = (high - mean) / sd;
    // Beyond the reach of the inverse, the tail is exponential.
    const double z =
        from > farTailInSds
            ? from - std::log(1 - uniform()) / from
            : gsl_cdf_ugaussian_Qinv(uniform(gsl_cdf_ugaussian_Q(to), gsl_cdf_ugaussian_Q(from)));
    return std::clamp(mean + sd * z, low, high);
}

double Random::chiSquare(int degrees) {
    return gsl_ran_chisq(m_generator->state.get(), degrees);
}

std::size_t Random::below(std::size_t limit) {
    return gsl_rng_uniform_int(m_generator->state.get(), limit);
}

} // namespace spotcheck
