#pragma once

#include "core/stats/integrated.h"
#include "tests/support/files.h"

namespace spotcheck::test {

/// Four slides, two of them swapped, drawn from the integrated model itself with a tenth of the genes
/// changed.
[[nodiscard]] IntegratedData drawnFromModel(int genes, std::uint64_t seed);

/// The same model's posterior in JAGS, by the quantity's name there; empty without r-cran-rjags.
[[nodiscard]] std::map<std::string, Record> fitWithJags(const IntegratedData& data, int warmUp, int samples);

/// The names of IntegratedFit::shared in JAGS.
inline constexpr std::array sharedInJags{"share",    "logChange", "logDye",   "usual",
                                         "array[1]", "array[2]",  "array[3]", "array[4]"};

} // namespace spotcheck::test
