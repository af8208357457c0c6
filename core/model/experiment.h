#pragma once

#include "core/base/text.h"
#include "core/model/array_spots.h"
#include "core/model/sample_sheet.h"

namespace spotcheck {

/// An array as it is analysed: the log ratio of its dyes, or the log intensity of one channel.
struct ArrayData {
    Path file; // Names it in messages.
    Hybridisation hybridisation;
    ArraySpots spots;
    Channel channel = Channel::First; // For an intensity.
    SlideVersion slide;
    std::size_t row = 0; // In the project's sheet.
    int number = 0;      // From 1, in spots.tsv and slides.tsv.

    [[nodiscard]] bool isRatio() const { return hybridisation.isRatio(); }
    /// The file's name, with the blocks if it has several arrays.
    [[nodiscard]] std::string name() const {
        const BlockSet& blocks = hybridisation.blocks;
        return file.filename().string() + (blocks.wholeSlide() ? "" : " [" + blocks.text() + "]");
    }
    /// Its sample if it has one, else its name.
    [[nodiscard]] std::string sample() const {
        return hybridisation.sample.empty() ? name() : hybridisation.sample;
    }
};

/// The observations of one matrix: all are ratios, or all are intensities.
using Experiment = std::vector<ArrayData>;

/// What is asked of each gene.
struct Contrast {
    enum class Kind : std::uint8_t {
        Ratio, // log2(numerator/denominator), where either may be a mean or a ratio itself.
        Any,   // Whether it differs between any of a column's values.
        Slope  // Its log2 change for each unit of a column's numbers.
    };
    static constexpr std::string_view anyPrefix = "any ", slopePrefix = "per ";

    std::string numerator;
    std::string denominator;
    std::vector<std::string> columns; // Of the sheet, that it names. None for the samples in the two dyes.
    Kind kind = Kind::Ratio;

    /// As it is asked for.
    [[nodiscard]] std::string text() const {
        if (kind == Kind::Ratio)
            return numerator + "/" + denominator;
        return std::string(kind == Kind::Any ? anyPrefix : slopePrefix) + columns.front();
    }
    bool operator==(const Contrast&) const = default;
};

/// One spot of one array.
struct SpotRef {
    std::uint32_t array = 0;
    std::uint32_t spot = 0;

    SpotRef() = default;
    SpotRef(std::size_t arrayIndex, std::size_t spotIndex)
        : array(static_cast<std::uint32_t>(arrayIndex)), spot(static_cast<std::uint32_t>(spotIndex)) {}
    auto operator<=>(const SpotRef&) const = default;
};

/// Whether a spot counts towards fits and genes.
enum class Use : std::uint8_t {
    Counts,
    Unusable, // Bad, absent or not measured.
    Blank,    // Sound, but with too little signal to have a value.
    Outlier   // Far from its replicates.
};

/// One spot after background correction and normalisation. For a ratio, the value is M = log2(Cy5/Cy3) and
/// the intensity A = log2 sqrt(Cy5 Cy3). For one channel both are its log2 signal, and it stands for both
/// dyes.
struct SpotValue {
    double value = missing;
    double intensity = missing;
    float rawValue = missing; // The two, before normalisation.
    float rawIntensity = missing;
    PerDye<float> net{missing, missing}; // Counts, before flooring.
    float variance = 0.0F; // Of the value, from the noise of the background or of combining scans.
    PerDye<bool> floored;
    Use use = Use::Unusable;
    bool withinNoise = false; // No dye stands clear of the blank spots' scatter.

    [[nodiscard]] bool counts() const { return use == Use::Counts; }
    /// Whether its net signals count, as they do even where it has no value.
    [[nodiscard]] bool hasSoundNet() const { return use == Use::Counts || use == Use::Blank; }
    [[nodiscard]] bool anyFloored() const { return floored.cy3 || floored.cy5; }

    // Of a ratio's dyes. A blank has only the floor.
    [[nodiscard]] float rawLog2(Dye dye) const { return log2Of(dye, rawIntensity, rawValue); }
    [[nodiscard]] float normalisedLog2(Dye dye) const {
        return log2Of(dye, static_cast<float>(intensity), static_cast<float>(value));
    }

private:
    static float log2Of(Dye dye, float a, float m) {
        return std::isnan(m) ? a : a + (dye == Dye::Cy5 ? m : -m) / 2;
    }
};

using ArrayValues = std::vector<SpotValue>;

/// Each array's sample, with a number where that is taken, in any letter case.
[[nodiscard]] inline std::vector<std::string> arrayHeadings(const Experiment& experiment) {
    std::vector<std::string> headings;
    for (const ArrayData& array : experiment) {
        const std::size_t place = headings.size();
        std::string heading = array.sample();
        for (int copy = 2; findOrAdd(headings, heading) != place; ++copy)
            heading = array.sample() + "_" + std::to_string(copy);
    }
    return headings;
}

} // namespace spotcheck
