#pragma once

#include "core/base/error.h"

#include <map>
#include <memory>

namespace spotcheck {

/// One sample of a SOFT file or a series matrix.
struct GeoSample {
    std::string accession;
    std::multimap<std::string, std::string> records; // By a key such as "label_ch1", in lower case.
    std::string table;                               // As the readers of spots take it; empty if it has none.
    bool hasFinalValues = false; // The table has the submitter's results, and no raw readings.

    /// The first; empty if there is none.
    [[nodiscard]] std::string record(const std::string& key) const;
};

/// By the start of its text.
[[nodiscard]] bool isGeoText(std::string_view start);

/// The last file is remembered, since each of its samples is asked for in turn.
[[nodiscard]] std::shared_ptr<const std::vector<GeoSample>> readGeoSamples(const Path& file);

/// For a path such as `GSE1_series_matrix.txt.gz/GSM11`.
[[nodiscard]] std::string geoSampleTable(const Path& sample);

} // namespace spotcheck
