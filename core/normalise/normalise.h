#pragma once

#include "core/model/experiment.h"

namespace spotcheck {

enum class BackgroundCorrection : std::uint8_t { Subtract, None };
constexpr auto namesOf(BackgroundCorrection) {
    return std::array{"subtract", "none"};
}

enum class WithinSlides : std::uint8_t { None, Median, Loess, PrintTipMedian, PrintTipLoess };
constexpr auto namesOf(WithinSlides) {
    return std::array{"none", "median", "loess", "printtip-median", "printtip-loess"};
}

enum class BetweenSlides : std::uint8_t { None, Scale };
constexpr auto namesOf(BetweenSlides) {
    return std::array{"none", "scale"};
}

struct NormaliseOptions {
    BackgroundCorrection background = BackgroundCorrection::Subtract;
    WithinSlides within = WithinSlides::PrintTipLoess;
    BetweenSlides between = BetweenSlides::None;

    bool operator==(const NormaliseOptions&) const = default;
};

/// Every spot's M and A. Bad and absent spots get them too, but have no weight in any fit. Throws for a
/// one-colour slide.
[[nodiscard]] std::vector<SlideRatios> normalise(const Experiment& experiment,
                                                 const NormaliseOptions& options, Notes& notes);

} // namespace spotcheck
