#pragma once

#include "core/model/gene_table.h"
#include "core/stats/matrix.h"

namespace spotcheck {

/// One gene's least-squares estimate of the contrast.
struct GeneFit {
    double estimate = missing;
    double unscaledSd = missing; // Its standard error for unit residual variance.
    double variance = missing;   // Residual.
    int degreesOfFreedom = 0;
};

/// What the design allows to be done about gene-specific dye bias.
enum class DyeBias {
    Cancels,   // The orientations are balanced, or the contrast goes through a common reference.
    Fitted,    // By a dye term.
    Confounded // There is no swap, so it cannot be told from change.
};

/// A gene's estimate and standard error after one permutation.
struct NullFit {
    float estimate = missing;
    float standardError = missing;
};

struct LinearFits {
    std::vector<GeneFit> genes;
    DyeBias dyeBias = DyeBias::Cancels;
    int degreesOfFreedom = 0; // Of a gene that has a value on every slide.
    std::size_t permutations = 0;
    std::vector<NullFit> nullFits; // By gene, then permutation.
};

enum class Permuting { No, Yes };

/// Fits the design to each row of the matrix, as limma's lmFit. Technical replicates are averaged first, for
/// they are not independent. Throws if no chain of slides joins the contrast's samples.
///
/// A permutation changes the signs of some slides' residuals from the model without the contrast, which
/// for a direct design exchanges their samples. All are used up to 127, and beyond that a seeded choice.
[[nodiscard]] LinearFits fitLinearModels(const Experiment& experiment, const Matrix& matrix,
                                         const Contrast& contrast, Permuting permuting = Permuting::No);

} // namespace spotcheck
