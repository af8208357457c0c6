#pragma once

#include "core/quality/slide_checks.h"
#include "core/stats/matrix.h"

namespace spotcheck {

/// The arrays that the sheet says hold the same: those with the same samples in the same dyes, and the same
/// cells in the columns that are compared.
struct SampleClasses {
    SampleClasses() = default;
    SampleClasses(const Experiment& experiment, std::vector<std::string> compared);

    std::vector<std::string> columns;
    std::vector<int> ofArray;
    int count = 0;

    /// Whether the sheet says what it holds. Arrays with an empty cell share a class, and perhaps nothing
    /// else.
    [[nodiscard]] bool isDescribed(const ArrayData& array) const;
    /// "Cy3 = wild type, Cy5 = mutant".
    [[nodiscard]] std::string describe(const ArrayData& array) const;
    /// `own`, relabelled into the class of `other`.
    [[nodiscard]] Hybridisation relabelled(Hybridisation own, const Hybridisation& other) const;
};

/// An array that belongs with other arrays than the sheet says.
struct Suspect {
    std::size_t array = 0;
    Hybridisation mended;
    Message note;
};

struct SampleFindings {
    std::vector<SampleCheck> ofArray;
    std::vector<Suspect> suspects;
};

/// Tries each array in each other class, and sees whether the classes then differ far more clearly.
[[nodiscard]] SampleFindings checkSamples(const Experiment& experiment, const Matrix& matrix,
                                          const SampleClasses& classes);

} // namespace spotcheck
