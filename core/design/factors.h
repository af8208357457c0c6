#pragma once

#include "core/model/experiment.h"

namespace spotcheck {

inline constexpr std::string_view sampleHeading = "Sample", replicateHeading = "Replicate";
inline constexpr std::string_view printRunHeading = "Print run";
inline constexpr std::string_view dyeHeadings = "Cy3, Cy5";
inline constexpr std::string_view dyeSampleHeadings = "Cy3Sample, Cy5Sample";

/// A column of the sheet, with its different values in the order that they are met. Letter case does not tell
/// them apart.
struct Factor {
    static constexpr int blank = -1;

    std::string column;
    std::vector<std::string> values;
    std::vector<int> valueOf;            // By array.
    std::vector<std::string> notNumbers; // Such as "unknown" among measurements. They count as blank.

    void add(std::string_view cell);
    /// By value; empty unless all are numbers.
    [[nodiscard]] std::vector<double> numbers() const;
    /// Whether it holds a measurement, such as an age, and not labels that happen to be numbers.
    [[nodiscard]] bool isMeasurement() const;
    /// Whether it has another value on every row, and so is no grouping.
    [[nodiscard]] bool namesTheArrays() const { return values.size() == valueOf.size() && values.size() > 2; }
};

/// The sample sheet of one matrix, by columns.
struct Factors {
    /// Several print runs make a column of their own.
    explicit Factors(const Experiment& experiment, std::span<const int> printRunOf = {});

    std::size_t arrays = 0;
    std::vector<Factor> columns; // The user's own, then Sample, and then the print run.
    Factor replicates;           // Arrays that share a value are said to be technical replicates.

    // These are empty for intensities.
    std::vector<std::string> groups; // What is under Cy3 and Cy5, reading Cy3 first.
    std::vector<PerDye<int>> groupOf;
    std::vector<PerDye<int>> sampleOf; // By Cy3Sample and Cy5Sample, if the sheet has either.

    [[nodiscard]] bool areRatios() const { return !groups.empty(); }
    [[nodiscard]] std::optional<std::size_t> find(std::string_view column) const;
    [[nodiscard]] std::vector<int> groupsOnEverySlide() const;
    /// "Group: a, b; Batch: 1, 2", for messages.
    [[nodiscard]] std::string describe() const;
};

/// An array's cell in a column of the user's own, or under Sample.
[[nodiscard]] std::string cellOf(const ArrayData& array, std::string_view column);

} // namespace spotcheck
