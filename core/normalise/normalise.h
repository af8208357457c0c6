#pragma once

#include "core/model/experiment.h"
#include "core/model/names.h"

namespace spotcheck {

enum class BackgroundCorrection : std::uint8_t {
    Subtract,
    None,
    Block,
    Blanks,
    Controls,
    Normexp,
    Glog,
    Automatic
};
constexpr auto namesOf(BackgroundCorrection) {
    return std::array{"subtract", "none", "block", "blanks", "controls", "normexp", "glog", "automatic"};
}

enum class WithinSlides : std::uint8_t {
    None,
    Median,
    Linear,
    Loess,
    PrintTipMedian,
    PrintTipLinear,
    PrintTipLoess
};
constexpr auto namesOf(WithinSlides) {
    return std::array{"none",          "median", "linear", "loess", "printtip-median", "printtip-linear",
                      "printtip-loess"};
}

/// The spots that are taken to be unchanged.
enum class NormaliseOn : std::uint8_t { All, Controls, Invariant };
constexpr auto namesOf(NormaliseOn) {
    return std::array{"all", "controls", "invariant"};
}

enum class BetweenSlides : std::uint8_t {
    None,
    Scale,
    Quantile,
    AQuantile,
    Median,
    CyclicLoess,
    Controls,
    Automatic
};
constexpr auto namesOf(BetweenSlides) {
    return std::array{"none",   "scale",        "quantile", "aquantile",
                      "median", "cyclic-loess", "controls", "automatic"};
}

struct NormaliseOptions {
    BackgroundCorrection background = BackgroundCorrection::Automatic;
    WithinSlides within = WithinSlides::PrintTipLoess;
    NormaliseOn on = NormaliseOn::All;
    bool tipScale = false;
    BetweenSlides between = BetweenSlides::Automatic;
    double offsetCounts = 0.0; // Added to each net signal before its logarithm is taken.
    DoubtPolicy doubtful = DoubtPolicy::Skip;

    bool operator==(const NormaliseOptions&) const = default;
};

/// Whether a method can be used on ratios, or else on intensities.
[[nodiscard]] constexpr bool suits(BetweenSlides method, bool ratios) {
    using enum BetweenSlides;
    return ratios ? method != Median && method != CyclicLoess && method != Controls : method != AQuantile;
}

struct Normalised {
    std::vector<ArrayValues> values;
    NormaliseOptions used; // With nothing left automatic.
};

/// Every spot's value. Bad and absent spots get one too, but have no weight in any fit.
[[nodiscard]] Normalised normalise(const Experiment& experiment, const NormaliseOptions& options,
                                   Notes& notes);

} // namespace spotcheck
