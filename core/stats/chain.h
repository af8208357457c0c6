#pragma once

#include "core/base/random.h"
#include "core/stats/integrated.h"

#include <array>

namespace spotcheck {

/// One Markov chain of the integrated model. Each gene's change, dye bias and other samples' levels are
/// integrated out of every step, so that successive draws are nearly independent.
class Chain {
public:
    /// What the last sweep drew for a gene.
    struct GeneState {
        double residual = 0;    // r'r, for r = readings - array effects.
        double alongDye = 0;    // d'r.
        double alongChange = 0; // x'r.
        double precision = 1;
        bool changed = false;
        double changeChance = 0; // That of `changed`.
        double changeMean = 0, changeSd = 0;
    };

    Chain(const IntegratedData& data, std::uint64_t seed, int number);

    /// While `tuning`, the sizes of the proposals adapt.
    void sweep(bool tuning);

    [[nodiscard]] const std::vector<GeneState>& genes() const { return m_genes; }
    /// In the order of IntegratedFit::Shared.
    [[nodiscard]] std::vector<double> shared() const;
    [[nodiscard]] Random& random() { return m_random; }

private:
    struct Geometry {
        double dyeSquared = 0;     // d'd, for the pattern's dye vector d.
        double dyeTimesChange = 0; // d'x, for its change vector x.
        double changeSquared = 0;  // x'x.
        int degrees = 0;
    };
    /// The readings' precision is that of the gene times I - dye d d' - change y y', with y = x - dyeInChange
    /// d.
    struct Shrinkage {
        double dye;
        double dyeInChange; // How much of a change would be taken for dye bias.
        double change;
        double perWidening; // One over how much a change widens the readings' distribution.
        Shrinkage(const Geometry& geometry, double dyeVariance, double changeVariance);
    };
    /// Over the genes of one pattern that are changed, or else unchanged, each weighted by its precision.
    struct Sums {
        double count = 0, precision = 0, dyeSquared = 0, dyeTimesChange = 0, changeSquared = 0;
    };
    struct Slab {
        double logOdds, logVariance;
    };

    void measure(std::size_t gene);
    [[nodiscard]] std::vector<Shrinkage> shrinkages(double logDyeVariance, double logChangeVariance) const;
    [[nodiscard]] double slabLogDensity(Slab slab, std::vector<float>& chances) const;
    void drawSlab(bool tuning);
    /// The proposals take the shape of the later half of the draws so far, at an area of one.
    void tuneSlabShape();
    void drawGenes();
    void drawHiddenReadings(std::size_t gene, const Shrinkage& shrinkage);
    void drawDyeVariance(bool tuning);
    void drawArrayEffects();
    /// (P r)[j] for a gene's precision matrix P, less its own precision, is `out[j]`.
    void weigh(std::size_t gene, const Shrinkage& shrinkage, std::vector<double>& out) const;

    const IntegratedData& m_data;
    Random m_random;
    std::vector<Geometry> m_geometry;
    std::vector<std::vector<double>> m_values; // Each gene's true log ratios.
    std::vector<bool> m_hasHidden;
    std::vector<GeneState> m_genes;
    std::vector<std::array<Sums, 2>> m_sums;
    std::vector<float> m_chances;
    std::vector<double> m_arrayEffects;
    Slab m_slab{};
    double m_logDyeVariance = 0;
    double m_usualVariance = 0;
    int m_sweeps = 0;
    double m_dyeStep = 0.3, m_slabStep = 0.3;
    std::vector<Slab> m_slabHistory;
    std::array<double, 3> m_slabShape{1, 0, 1}; // A Cholesky factor.
};

} // namespace spotcheck
