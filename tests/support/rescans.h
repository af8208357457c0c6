#pragma once

#include "core/model/experiment.h"
#include "core/rescan/combine_tables.h"

namespace spotcheck::test {

struct RescanStyle {
    int spots = 4000;
    std::vector<double> gains{1, 4, 15};
    double readNoiseCounts = 60;
    double countsPerPhoton = 1;  // At a gain of 1.
    double scanNoiseShare = 0.0; // Of a whole spot, from one scan to the next.
    double ceiling = 65535;
    double gamma = 1; // Of all scans but the first.
    bool saysWhatIsClipped = true;
    std::uint64_t seed = 1;
};

/// Tables of one dye, made from 60 pixels a spot that are clipped one by one.
struct Rescans {
    std::vector<double> truth; // At the first gain.
    std::vector<ScanTable> scans;
};
[[nodiscard]] Rescans simulateRescans(const RescanStyle& style);

/// The root mean square of log2(estimate / truth), with estimates floored at half a count.
[[nodiscard]] double logError(std::span<const double> estimates, std::span<const double> truth);

} // namespace spotcheck::test
