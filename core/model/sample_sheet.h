#pragma once

#include "core/base/error.h"
#include "core/model/block_set.h"
#include "core/model/dye.h"

#include <cstdint>
#include <string>
#include <vector>

namespace spotcheck {

/// Stays with a slide while others come and go.
enum class SlideId : std::int64_t {};

/// Names one state of a slide's grid and spots. No two states have the same.
enum class Revision : std::uint64_t {};
[[nodiscard]] Revision newRevision();

/// What a result was computed from.
struct SlideVersion {
    SlideId id{};
    Revision revision{};

    bool operator==(const SlideVersion&) const = default;
};

/// A cell in one of the user's own columns, such as a group, a patient or a batch.
struct Trait {
    std::string column;
    std::string value;

    bool operator==(const Trait&) const = default;
};

/// What was put on an array: the cells of its row in the sample sheet.
struct Hybridisation {
    PerDye<std::string> samples; // For a ratio of two dyes. Without them, the array gives intensities.
    std::string replicate;       // Arrays that share a value are technical replicates.
    BlockSet blocks;
    std::string sample;  // For intensities. Empty to go by the file's name.
    std::string channel; // For intensities. Empty for each of the slide's channels.
    std::vector<Trait> traits;

    [[nodiscard]] bool isRatio() const { return !samples.cy3.empty() || !samples.cy5.empty(); }
    /// Empty where it has none.
    [[nodiscard]] std::string trait(std::string_view column) const;
    void setTrait(const std::string& column, std::string value);
    /// Exchanges what is in Cy3 and in Cy5, with Cy3Sample and Cy5Sample.
    void swapDyes();

    bool operator==(const Hybridisation&) const = default;
};

/// Adds the columns of its traits that `columns` lacks.
void addColumnsOf(const Hybridisation& hybridisation, std::vector<std::string>& columns);

/// Where a row was read from, if it was. A project does not keep it.
struct SheetOrigin {
    Path file;
    int line = 0;
    int row = 0; // From 1, below the headings.

    bool operator==(const SheetOrigin&) const = default;
};

/// Some of a slide's blocks, with what was put on them.
struct Array {
    SlideId slide{};
    Hybridisation hybridisation;
    bool included = true; // In the analysis.
    SheetOrigin origin;

    bool operator==(const Array&) const = default;
};

/// The user's table, with a row for each array.
struct SampleSheet {
    std::vector<Array> arrays;

    /// The user's own, in the order that they are met.
    [[nodiscard]] std::vector<std::string> columns() const;
    [[nodiscard]] std::vector<std::size_t> rowsOf(SlideId slide) const;
    /// Whether any of the slide's arrays is in the analysis.
    [[nodiscard]] bool includes(SlideId slide) const;
    /// Puts other arrays in the place of a slide's.
    void replaceArraysOf(SlideId slide, const std::vector<Array>& others);

    bool operator==(const SampleSheet&) const = default;
};

} // namespace spotcheck
