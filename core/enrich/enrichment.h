#pragma once

#include "core/model/gene_sets.h"
#include "core/model/gene_table.h"

namespace spotcheck {

/// Which calls make the list.
enum class Changes : std::uint8_t { Both, Up, Down };
constexpr auto namesOf(Changes) {
    return std::array{"both", "up", "down"};
}
[[nodiscard]] constexpr bool includes(Changes changes, Call call) {
    return changes == Changes::Both ? isChange(call)
                                    : call == (changes == Changes::Up ? Call::Up : Call::Down);
}

struct EnrichedSet {
    std::string id;
    std::string name;
    int measured = 0;                // Its genes on the array.
    std::vector<std::string> listed; // Those on the list.
    double expected = 0;
    double pValue = 1;
    double fdr = 1;
};

struct Enrichment {
    std::vector<EnrichedSet> sets; // Each that has a gene on the array, the least p-value first.
    int measured = 0;
    int listed = 0;
};

/// The hypergeometric tail of each set, against the genes measured. A gene is known by its name, else its ID;
/// clones of one gene count once, and it is listed if any is. Throws if the annotation knows none of them.
[[nodiscard]] Enrichment enrich(std::span<const Candidate> genes, const Annotation& annotation, Notes& notes);

/// The genes that were tested, with those of `list` that changed in the given way as listed.
[[nodiscard]] std::vector<Candidate> candidatesOf(const GeneTable& table, std::span<const std::size_t> list,
                                                  Changes changes);

} // namespace spotcheck
