#pragma once

#include <array>

namespace spotcheck {

/// Which pixels are the spot's. There is always one mask for all channels.
enum class Segmentation { AdaptiveCircle, FixedCircle, Intensity, MannWhitney };
constexpr auto namesOf(Segmentation) {
    return std::array{"adaptive-circle", "fixed-circle", "intensity", "mann-whitney"};
}

/// How those pixels become the foreground.
enum class Summary { Mean, Median, Mode };
constexpr auto namesOf(Summary) {
    return std::array{"mean", "median", "mode"};
}

/// The defaults have the least ratio error on simulated slides: see docs/benchmarks.md.
struct MeasureOptions {
    Segmentation segmentation = Segmentation::AdaptiveCircle;
    Summary summary = Summary::Mean;

    bool operator==(const MeasureOptions&) const = default;
};

} // namespace spotcheck
