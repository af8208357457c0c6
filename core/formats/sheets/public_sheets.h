#pragma once

#include "core/formats/text/text_table.h"
#include "core/model/sample_sheet.h"

namespace spotcheck {

/// One hybridisation, as GEO or ArrayExpress describes it.
struct PublicSample {
    std::string name;                       // Its accession, with which its files' names start, or its assay.
    std::vector<std::string> files;         // Without their folders.
    std::vector<std::string> derivedFiles;  // Likewise. They serve where the raw ones are not at hand.
    std::vector<std::string> unusedColumns; // They tell its channels apart in another way than its groups do.
    Hybridisation hybridisation;
    bool dyesAreGuessed = false; // The first channel is taken for Cy3.
    bool hasOwnTable = false;    // Within the description, under `name`.
    bool hasFinalValues = false;
};

[[nodiscard]] bool isSdrfHeading(const Headings& headings);

/// From a series matrix, a SOFT file or an SDRF.
[[nodiscard]] std::vector<PublicSample> readPublicSamples(const Path& file);

} // namespace spotcheck
