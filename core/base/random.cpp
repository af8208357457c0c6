#include "core/base/random.h"

#include <gsl/gsl_randist.h>
#include <gsl/gsl_rng.h>

#include <array>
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

std::size_t Random::below(std::size_t limit) {
    return gsl_rng_uniform_int(m_generator->state.get(), limit);
}

} // namespace spotcheck
