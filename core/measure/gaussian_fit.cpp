// Levenberg-Marquardt with one cell in each vector lane, so that the 7 x 7 solves are vectorised too.
// A lane whose fit has ended takes the next cell at once.
#include "core/measure/gaussian_fit.h"

#include <array>
#include <limits>

// Vectors whose size is not known when compiling cannot be kept in arrays.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/measure/gaussian_fit.cpp"
#include <hwy/foreach_target.h> // NOLINT(bugprone-suspicious-include)
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace spotcheck::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::ScalableTag<float>;
using Vector = hn::Vec<Tag>;
constexpr std::size_t laneCount = hn::MaxLanes(Tag());

enum Parameter : std::size_t { A, B, X, Y, L11, L21, L22, ParameterCount };
using Parameters = std::array<Vector, ParameterCount>;
using Matrix = std::array<Parameters, ParameterCount>; // Only the lower triangle is used.

/// One float for each lane, where both scalar and vector code can reach it.
struct alignas(sizeof(Vector)) Lanes : std::array<float, laneCount> {
    [[nodiscard]] HWY_INLINE Vector load() const { return hn::Load(Tag(), data()); }
    HWY_INLINE void store(Vector value) { hn::Store(value, Tag(), data()); }
};

HWY_INLINE Vector all(float value) {
    return hn::Set(Tag(), value);
}

/// 2^-q for q >= 0, to 3e-6. It stops at 2^-40, so that no product of two becomes denormal.
HWY_INLINE Vector exp2Negative(Vector q) {
    constexpr float mostHalvings = 40.0F;
    constexpr int mantissaBits = 23;
    const hn::RebindToSigned<Tag> integers;
    const Vector roundingShift =
        all(12582912.0F); // 1.5 * 2^23: adding it leaves a whole number in the low bits.
    const Vector x = hn::Neg(hn::Min(q, all(mostHalvings)));
    const Vector shifted = x + roundingShift;
    const Vector f = x - (shifted - roundingShift);
    // A polynomial fitted to 2^f, for f from -1/2 to 1/2.
    Vector p = hn::MulAdd(all(0.009570102F), f, all(0.055917860F));
    p = hn::MulAdd(p, f, all(0.240247448F));
    p = hn::MulAdd(p, f, all(0.693121815F)); // NOLINT(modernize-use-std-numbers): fitted, and not ln 2.
    p = hn::MulAdd(p, f, all(0.999999261F));
    return hn::BitCast(Tag(), hn::BitCast(integers, p) +
                                  hn::ShiftLeft<mantissaBits>(hn::BitCast(integers, shifted)));
}

/// Every derivative of f is g = exp(-d'Sd) times a polynomial in d = (dx, dy), so the normal equations
/// follow from a few moments. moments[i][j] is the sum of a quantity times dx^i dy^j.
template <std::size_t Degree>
struct Moments {
    std::array<std::array<Vector, Degree + 1>, Degree + 1> of;

    HWY_INLINE void addRow(const std::array<Vector, Degree + 1>& byPowerOfX,
                           const std::array<Vector, 5>& powersOfY) {
        for (std::size_t i = 0; i <= Degree; ++i)
            for (std::size_t j = 0; i + j <= Degree; ++j)
                of[i][j] = hn::MulAdd(byPowerOfX[i], powersOfY[j], of[i][j]);
    }
};

struct Sums {
    Moments<4> gg;
    Moments<2> g, rg; // r is the residual.
    Vector r, rr;
};

HWY_INLINE Sums sumOverCell(const Lanes* pixels, int size, const Parameters& p) {
    constexpr float rootOfLog2E = 1.2011224F;
    const Vector toBase2 = all(rootOfLog2E), zero = all(0), one = all(1);
    const Vector l11 = p[L11] * toBase2, l21 = p[L21] * toBase2, l22 = p[L22] * toBase2;
    const Vector corner = all(-0.5F * static_cast<float>(size - 1));
    Sums sums{};
    Vector sumR = zero, sumRR = zero, dy = corner - p[Y];
    for (int row = 0; row < size; ++row, dy += one) {
        std::array<Vector, 5> gg{zero, zero, zero, zero, zero};
        std::array<Vector, 3> g1{zero, zero, zero}, rg{zero, zero, zero};
        const Vector skew = l21 * dy, vv = l22 * dy * l22 * dy;
        Vector dx = corner - p[X];
        for (int column = 0; column < size; ++column, dx += one, ++pixels) {
            const Vector u = hn::MulAdd(l11, dx, skew);
            const Vector g = exp2Negative(hn::MulAdd(u, u, vv)), gx = g * dx, gxx = gx * dx;
            const Vector r = hn::NegMulAdd(p[A], g, pixels->load() - p[B]);
            gg = {hn::MulAdd(g, g, gg[0]), hn::MulAdd(g, gx, gg[1]), hn::MulAdd(gx, gx, gg[2]),
                  hn::MulAdd(gx, gxx, gg[3]), hn::MulAdd(gxx, gxx, gg[4])};
            g1 = {g1[0] + g, g1[1] + gx, g1[2] + gxx};
            rg = {hn::MulAdd(r, g, rg[0]), hn::MulAdd(r, gx, rg[1]), hn::MulAdd(r, gxx, rg[2])};
            sumR += r;
            sumRR = hn::MulAdd(r, r, sumRR);
        }
        const Vector dy2 = dy * dy;
        const std::array powers{one, dy, dy2, dy2 * dy, dy2 * dy2};
        sums.gg.addRow(gg, powers);
        sums.g.addRow(g1, powers);
        sums.rg.addRow(rg, powers);
    }
    sums.r = sumR;
    sums.rr = sumRR;
    return sums;
}

/// coefficient * dx^x * dy^y
struct Term {
    Vector coefficient;
    std::size_t x, y;
};

/// J'J and J'r.
struct NormalEquations {
    Matrix matrix;
    Parameters gradient;
};

HWY_INLINE NormalEquations normalEquations(const Sums& sums, const Parameters& p, int size) {
    const Vector twoA = p[A] + p[A], zero = all(0);
    const Vector a11 = twoA * p[L11], a21 = twoA * p[L21], a22 = twoA * p[L22];
    // df/dparameter over g. That of B is 1, not a multiple of g, and is filled in below.
    const std::array<std::array<Term, 2>, ParameterCount> derivatives{{
        {{{all(1), 0, 0}, {zero, 0, 0}}},
        {{{zero, 0, 0}, {zero, 0, 0}}},
        {{{a11 * p[L11], 1, 0}, {a11 * p[L21], 0, 1}}},
        {{{a11 * p[L21], 1, 0}, {a21 * p[L21] + a22 * p[L22], 0, 1}}},
        {{{hn::Neg(a11), 2, 0}, {hn::Neg(a21), 1, 1}}},
        {{{hn::Neg(a11), 1, 1}, {hn::Neg(a21), 0, 2}}},
        {{{hn::Neg(a22), 0, 2}, {zero, 0, 0}}},
    }};
    NormalEquations result;
    for (std::size_t i = 0; i < ParameterCount; ++i) {
        const auto& [first, second] = derivatives[i];
        for (std::size_t j = 0; j <= i; ++j) {
            Vector sum = zero;
            for (const Term& t : derivatives[j])
                sum += t.coefficient * (first.coefficient * sums.gg.of[first.x + t.x][first.y + t.y] +
                                        second.coefficient * sums.gg.of[second.x + t.x][second.y + t.y]);
            result.matrix[i][j] = sum;
        }
        result.gradient[i] = first.coefficient * sums.rg.of[first.x][first.y] +
                             second.coefficient * sums.rg.of[second.x][second.y];
        result.matrix[i][B] = first.coefficient * sums.g.of[first.x][first.y] +
                              second.coefficient * sums.g.of[second.x][second.y];
    }
    result.matrix[B][A] = sums.g.of[0][0];
    result.matrix[B][B] = all(static_cast<float>(size * size));
    result.gradient[B] = sums.r;
    return result;
}

/// Solves (J'J + diag(ridge)) step = J'r by LDL'.
HWY_INLINE Parameters solve(const NormalEquations& equations, const Parameters& ridge) {
    Matrix lower;
    Parameters perPivot, step;
    for (std::size_t i = 0; i < ParameterCount; ++i) {
        Parameters scaled; // Row i of L D.
        Vector pivot = equations.matrix[i][i] + ridge[i];
        step[i] = equations.gradient[i];
        for (std::size_t j = 0; j < i; ++j) {
            scaled[j] = equations.matrix[i][j];
            for (std::size_t k = 0; k < j; ++k)
                scaled[j] = hn::NegMulAdd(scaled[k], lower[j][k], scaled[j]);
            lower[i][j] = scaled[j] * perPivot[j];
            pivot = hn::NegMulAdd(scaled[j], lower[i][j], pivot);
            step[i] = hn::NegMulAdd(lower[i][j], step[j], step[i]);
        }
        perPivot[i] = all(1) / hn::Max(pivot, ridge[i]);
    }
    for (std::size_t i = ParameterCount; i-- > 0;) {
        step[i] *= perPivot[i];
        for (std::size_t j = i + 1; j < ParameterCount; ++j)
            step[i] = hn::NegMulAdd(lower[j][i], step[j], step[i]);
    }
    return step;
}

class Batch {
public:
    Batch(const Cells& cells, const FitOptions& options, GaussianFit* results)
        : m_cells(cells), m_options(options), m_results(results), m_pixels(cells.area()) {}

    void run() {
        for (std::size_t lane = 0; lane < laneCount; ++lane)
            takeNextCell(lane);
        while (m_running > 0) {
            iterate();
            for (std::size_t lane = 0; lane < laneCount; ++lane)
                if (Job& job = m_jobs[lane];
                    job.running && (m_converged[lane] > 0 || ++job.iterations > m_options.maxIterations)) {
                    finish(lane);
                    takeNextCell(lane);
                }
        }
    }

private:
    /// A lane fits (pixel - offset)/unit, which keeps single precision accurate at any brightness.
    struct Job {
        std::size_t cell = 0;
        float offset = 0, unit = 1;
        int iterations = 0;
        bool running = false;
    };

    void takeNextCell(std::size_t lane) {
        constexpr float leastScale = 1e-6F;
        constexpr float firstDamping = 0.03F;
        if (m_next == m_cells.count())
            return;
        const std::span<const float> cell = m_cells[m_next];
        const Gaussian start = startingGuess(cell, m_cells.size);
        const float unit = start.amplitude > 0 ? start.amplitude : 1.0F, perUnit = 1 / unit;
        m_jobs[lane] = {m_next++, start.background, unit, 0, true};
        ++m_running;
        for (std::size_t i = 0; i < cell.size(); ++i)
            m_pixels[i][lane] = (cell[i] - start.background) * perUnit;
        const std::array values{
            start.amplitude * perUnit, 0.0F, start.xPx, start.yPx, start.l11, start.l21, start.l22};
        for (std::size_t i = 0; i < ParameterCount; ++i) {
            m_best[i][lane] = m_trial[i][lane] = values[i];
            m_scale[i][lane] = leastScale;
        }
        m_cost[lane] = std::numeric_limits<float>::max(); // So the first trial, the start itself, is taken.
        m_predictedGain[lane] = 1;
        m_damping[lane] = firstDamping;
        m_growth[lane] = 2;
    }

    void finish(std::size_t lane) {
        Job& job = m_jobs[lane];
        const auto best = [&](Parameter which) { return m_best[which][lane]; };
        m_results[job.cell] = {{best(A) * job.unit, best(B) * job.unit + job.offset, best(X), best(Y),
                                best(L11), best(L21), best(L22)},
                               job.unit * std::sqrt(m_cost[lane] / static_cast<float>(m_cells.area()))};
        job.running = false;
        --m_running;
    }

    /// Evaluates the trial point, keeps it where it is better, and works out the next.
    void iterate() {
        constexpr float leastDamping = 1e-6F;
        constexpr float mostDamping = 1e9F;
        constexpr float mostGrowth = 1e3F;
        constexpr float leastPredictedGain = 1e-30F; // The next gain is divided by it.
        constexpr float leastAmplitudeShare = 0.1F;  // What a step must leave of A, which so stays positive.
        Parameters trial, best, ridge;
        for (std::size_t i = 0; i < ParameterCount; ++i)
            trial[i] = m_trial[i].load();
        const Sums sums = sumOverCell(m_pixels.data(), m_cells.size, trial);
        const NormalEquations fresh = normalEquations(sums, trial, m_cells.size);

        const Vector cost = m_cost.load(), gain = cost - sums.rr;
        const auto better = gain >= all(0);
        m_converged.store(
            hn::IfThenElseZero(hn::And(better, gain <= all(m_options.tolerance) * cost), all(1)));
        m_cost.store(hn::IfThenElse(better, sums.rr, cost));

        // Nielsen's rule: the damping falls by as much as 3 when the gain is as predicted, else grows ever
        // faster.
        const Vector t = all(2) * hn::Min(gain, m_predictedGain.load()) / m_predictedGain.load() - all(1);
        const Vector factor =
            hn::IfThenElse(better, hn::Max(all(1.0F / 3), all(1) - t * t * t), m_growth.load());
        const Vector damping =
            hn::Min(hn::Max(m_damping.load() * factor, all(leastDamping)), all(mostDamping));
        m_damping.store(damping);
        m_growth.store(hn::IfThenElse(better, all(2), hn::Min(all(2) * m_growth.load(), all(mostGrowth))));

        for (std::size_t i = 0; i < ParameterCount; ++i) {
            for (std::size_t j = 0; j <= i; ++j)
                m_equations.matrix[i][j] =
                    hn::IfThenElse(better, fresh.matrix[i][j], m_equations.matrix[i][j]);
            m_equations.gradient[i] = hn::IfThenElse(better, fresh.gradient[i], m_equations.gradient[i]);
            best[i] = hn::IfThenElse(better, trial[i], m_best[i].load());
            m_best[i].store(best[i]);
            m_scale[i].store(hn::Max(m_scale[i].load(), m_equations.matrix[i][i])); // Moré's scaling.
            ridge[i] = damping * m_scale[i].load();
        }

        const Parameters step = solve(m_equations, ridge);
        Vector predictedGain = all(leastPredictedGain);
        for (std::size_t i = 0; i < ParameterCount; ++i) {
            predictedGain += step[i] * hn::MulAdd(ridge[i], step[i], m_equations.gradient[i]);
            m_trial[i].store(i == A ? hn::Max(best[i] + step[i], all(leastAmplitudeShare) * best[i])
                                    : best[i] + step[i]);
        }
        m_predictedGain.store(predictedGain);
    }

    NormalEquations m_equations{}; // At the best point.
    std::array<Lanes, ParameterCount> m_best{}, m_trial{}, m_scale{};
    Lanes m_cost{}, m_predictedGain{}, m_damping{}, m_growth{}, m_converged{};
    const Cells& m_cells;
    FitOptions m_options;
    GaussianFit* m_results;
    std::vector<Lanes> m_pixels;
    std::array<Job, laneCount> m_jobs{};
    std::size_t m_next = 0;
    std::size_t m_running = 0;
};

void fitAll(const Cells& cells, const FitOptions& options, GaussianFit* results) {
    Batch(cells, options, results).run();
}

} // namespace
} // namespace spotcheck::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spotcheck {

HWY_EXPORT(fitAll); // NOLINT(modernize-avoid-c-arrays)

std::vector<GaussianFit> fitGaussians(const Cells& cells, const FitOptions& options) {
    std::vector<GaussianFit> results(cells.count());
    HWY_DYNAMIC_DISPATCH(fitAll)(cells, options, results.data());
    return results;
}

} // namespace spotcheck
#endif
