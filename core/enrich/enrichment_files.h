#pragma once

#include "core/enrich/enrichment.h"
#include "core/formats/text/table_writer.h"

namespace spotcheck {

/// The genes of a genes.tsv that were tested. Throws for a table of called genes alone, and for one with
/// several lists unless `channel` and `contrast` leave one.
[[nodiscard]] std::vector<Candidate> readCandidates(const Path& file, Changes changes,
                                                    const std::string& channel = {},
                                                    const std::string& contrast = {});

[[nodiscard]] std::string enrichmentText(const Enrichment& enrichment, SheetFormat format);

} // namespace spotcheck
