#pragma once

#include "core/base/progress.h"
#include "core/model/experiment.h"
#include "core/model/names.h"

namespace spotcheck {

enum class SlideGrade : std::uint8_t { Good, Doubtful, Poor };
constexpr auto namesOf(SlideGrade) {
    return std::array{"good", "doubtful", "poor"};
}

struct SlideVerdict {
    SlideGrade grade = SlideGrade::Good;

    Notes reasons; // What speaks against it.
    Names names = Names::Unchecked;
};

/// A small naive network over the share of spots with signal, the balance of the dyes, the shares of damaged
/// and saturated spots, and the share of doubtful blocks. Only a ratio is
/// expected to have balanced dyes and signal in most spots.
[[nodiscard]] SlideVerdict judgeSlide(const ArraySpots& spots, bool asRatio);

struct SelfSelfCheck {
    std::size_t spots = 0; // With a ratio.
    std::size_t bad = 0;
    double sdOfAll = missing; // Of the log2 ratios.
    double sdWithoutBad = missing;
    std::size_t deletions = 0;
    std::size_t asLow = 0; // Random deletions that left an SD as low.

    [[nodiscard]] double pValue() const { return (asLow + 1.0) / (deletions + 1.0); }
};

/// On a slide with one sample in both dyes, every ratio is error. So if the bad spots are truly bad, taking
/// them out lowers the SD more than taking out as many at random does.
[[nodiscard]] SelfSelfCheck checkSelfSelf(const ArraySpots& spots, const ArrayValues& ratios,

                                          const Progress& progress = {});

} // namespace spotcheck
