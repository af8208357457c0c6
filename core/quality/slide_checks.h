#pragma once

#include "core/base/progress.h"
#include "core/model/experiment.h"
#include "core/model/names.h"

namespace spotcheck {

enum class SlideGrade : std::uint8_t { Good, Doubtful, Poor };
constexpr auto namesOf(SlideGrade) {
    return std::array{"good", "doubtful", "poor"};
}

/// Whether an array resembles the others that the sheet gives the same samples.
enum class SampleCheck : std::uint8_t { Unchecked, Ok, Suspect };
constexpr auto namesOf(SampleCheck) {
    return std::array{"unchecked", "ok", "suspect"};
}

/// What an array is judged by; `missing` where one does not apply. Shares are of its printed spots.
struct SlideMeasures {
    double noSignalShare = missing;
    double lostDyeShare = missing;   // At or under the background in one dye, beyond the other dye's share.
    double log2DyeBalance = missing; // Cy5 over Cy3, in the median good spot.
    double badShare = missing;
    double regionShare = missing;
    double saturatedShare = missing;
    double doubtfulBlockShare = missing;
    bool expectsSignal = false; // On a protein or peptide array, most probes may rightly be dark.

    // These need other arrays.
    double agreement = missing; // The correlation of its intensities with the median of the others'.
    double usualAgreement = missing;
    double noise = missing; // The robust SD of its values about those of its replicates.
    double usualNoise = missing;
    double weight = missing; // In the tests.
    bool departureIsShared =
        false; // Another array departs from its replicates in the same way, so that is not noise.

    /// Whether its noise or its weight would speak against it.
    [[nodiscard]] bool standsApart() const;
};

struct SlideVerdict {
    SlideGrade grade = SlideGrade::Good;
    Notes reasons; // What speaks against it.
    SlideMeasures measures;
    Names names = Names::Unchecked;
    SampleCheck sample = SampleCheck::Unchecked;

    /// Sets the grade and the reasons from the measures. The worst decides, and three doubts make it poor.
    void weighMeasures();
};

/// By the array's own measures. Only a ratio is expected to have balanced dyes and signal in most spots.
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
