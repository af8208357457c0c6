#pragma once

#include "core/base/progress.h"
#include "core/formats/text/table_writer.h"

#include <optional>

namespace spotcheck {

/// What is made least, of the covariance of the differences between conditions.
enum class Criterion {
    A, // Its mean eigenvalue, which is the mean variance of a difference.
    D, // Their geometric mean.
    E  // The largest.
};
constexpr auto namesOf(Criterion) {
    return std::array{"A", "D", "E"};
}

struct PlanOptions {
    int conditions = 3;
    int arrays = 3;
    int dyes = 2;
    int biological = 0;         // Samples to be had of each condition; 0 for a new one in every channel.
    double varianceRatio = 1.0; // Between biological samples, over that between measurements of one.
    Criterion criterion = Criterion::A;

    static constexpr int mostConditions = 40, mostArrays = 400, mostDyes = 8, mostBiological = 400;
    /// Each array gives dyes - 1 differences, and the dyes' own effects take as many.
    [[nodiscard]] int fewestArrays() const { return (conditions + dyes - 3) / (dyes - 1) + 1; }
};

/// What one channel of one array holds, counted from 0. The condition after the last is a common reference.
struct Aliquot {
    int condition = 0;
    int sample = 0;

    auto operator<=>(const Aliquot&) const = default;
};

struct PlannedDesign {
    std::vector<Aliquot> channels; // Array by array, in the order of the dyes.
    double variance = 0.0; // By the criterion, in units of one measurement's; infinite if it cannot estimate.
};

struct Plan {
    PlannedDesign best, loop, reference;
    bool exhaustive = false; // Every design was tried.

    [[nodiscard]] double efficiency(const PlannedDesign& design) const {
        return best.variance / design.variance;
    }
};

/// After Gupta 2009, section 4.1. Throws if there are too few arrays, and says how many are needed.
[[nodiscard]] Plan planExperiment(const PlanOptions& given, const Progress& progress = {});

/// "C1", or "reference".
[[nodiscard]] std::string conditionName(int condition, const PlanOptions& options);

/// A targets file whose file names are to be filled in.
[[nodiscard]] std::string targetsText(const PlannedDesign& design, const PlanOptions& options,
                                      SheetFormat format);

} // namespace spotcheck
