#pragma once

#include "core/design/column_terms.h"

namespace spotcheck {

/// What the design allows to be done about gene-specific dye bias.
enum class DyeBias : std::uint8_t {
    Cancels,   // The orientations are balanced, or the contrast goes through a common reference.
    Fitted,    // By a dye term.
    Confounded // There is no swap, so it cannot be told from change.
};

/// Whether values have weights of their own, as for `weighted-t`, or all count alike, as in limma's plain
/// fit.
enum class Weighting : std::uint8_t { Equal, ByNoise };

/// A column of the sheet as it is in the model.
struct ModelTerm {
    ColumnTerm column;
    double variance = Effect::fixed; // Relative to that of the median row's noise.
    bool wasAskedFor = false;
};

/// The one model that is fitted to every gene.
struct ChosenModel {
    GroupDesign design;
    Weighting weighting = Weighting::Equal;
    DyeBias dyeBias = DyeBias::Cancels;
    std::vector<ModelTerm> terms;
    std::vector<double> rowNoise; // The variance of each row's.
    double resemblance = 0;       // The RMS correlation between arrays that it takes to be independent.

    bool isReplicated = false; // Something that the estimate rests on was done twice, independently.
    std::size_t loneRows = 0;  // That it rests on, and that nothing repeats.
    std::vector<std::string> confounded; // Columns that cannot be told from the contrast.
    std::vector<std::string> needless;   // Columns that were asked for, and add nothing.

    /// A much noisier array has noise of another kind, which says little of a gene's own. So all of it beyond
    /// the usual is a random effect, and is no part of the row's weight.
    [[nodiscard]] double excessNoiseOf(std::size_t row) const;
    [[nodiscard]] bool hasRandomEffects() const;
    /// The groups, the dye term if it has one, the terms, and any excess noise.
    [[nodiscard]] std::vector<Effect> effects() const;
    /// For each row, the number of its independent unit. Nothing if the rows do not fall into such units, as
    /// when each sample meets several others.
    [[nodiscard]] std::optional<std::vector<int>> units() const;
};

} // namespace spotcheck
