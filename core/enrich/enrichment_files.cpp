#include "core/enrich/enrichment_files.h"

#include "core/formats/text/text_table.h"

namespace spotcheck {

std::vector<Candidate> readCandidates(const Path& file, Changes changes, const std::string& channel,
                                      const std::string& contrast) {
    TextTable text(file);
    if (!text.findHeadings([](const Headings& h) { return h.has("call") && (h.has("id") || h.has("name")); }))
        throw Error(
            file, Message("is not the genes.tsv of spotcheck analyse: no line has the headings id and call"));
    const auto id = text.textColumn({"id"}), name = text.textColumn({"name"});
    const auto type = text.textColumn({"type"}), calls = text.textColumn({"call"});
    const auto channels = text.textColumn({"channel"}), contrasts = text.textColumn({"contrast"});
    text.readRows();
    const std::string wantedChannel = parseChannelName(channel).value_or(channel);
    std::vector<std::string> channelsMet, contrastsMet;
    std::vector<Candidate> genes;
    bool anyUnchanged = false;
    for (std::size_t row = 0; row < text.rowCount(); ++row) {
        const std::string ownChannel = text.text(row, channels),
                          ownContrast = withoutFormulaGuard(text.text(row, contrasts));
        if ((!channel.empty() && ownChannel != wantedChannel) ||
            (!contrast.empty() && !equalIgnoringCase(ownContrast, contrast)))
            continue;
        findOrAdd(channelsMet, ownChannel);
        findOrAdd(contrastsMet, ownContrast);
        const auto call = parseName<Call>(text.text(row, calls));
        if (!call)
            throw text.errorAt(
                row, Message("\"{0}\" is not one of {1}", text.text(row, calls), joined(namesOf(Call{}))));
        anyUnchanged = anyUnchanged || call == Call::None;
        if (call != Call::Insufficient)
            genes.push_back(
                {withoutFormulaGuard(text.text(row, id)), withoutFormulaGuard(text.text(row, name)),
                 includes(changes, *call),
                 parseName<ProbeType>(text.text(row, type)).value_or(ProbeType::Gene) != ProbeType::Gene});
    }
    if (channelsMet.empty())
        throw Error(file, Message("has no genes in that channel and contrast"));
    if (channelsMet.size() > 1)
        throw Error(file, Message("has a list for each of {0}; choose one with {1}", joined(channelsMet),
                                  "--channel"));
    if (contrastsMet.size() > 1)
        throw Error(file, Message("has a list for each of {0}; choose one with {1}", joined(contrastsMet),
                                  "--contrast"));
    if (!anyUnchanged)
        throw Error(file, Message("holds only called genes; give genes.tsv, for the list is tested against "
                                  "all the genes that were measured"));
    return genes;
}

std::string enrichmentText(const Enrichment& enrichment, SheetFormat format) {
    TableWriter out(format);
    out.words({"term", "name", "in_list", "on_array", "list_size", "array_size", "expected", "p_value", "fdr",
               "genes"});
    out.endRow();
    out.rows(enrichment.sets.size(), [&](TableWriter& row, std::size_t index) {
        const EnrichedSet& set = enrichment.sets[index];
        row.text(set.id).text(set.name).integer(std::ssize(set.listed)).integer(set.measured);
        row.integer(enrichment.listed).integer(enrichment.measured).number(static_cast<float>(set.expected));
        row.precise(set.pValue).precise(set.fdr).text(joined(set.listed));
    });
    return out.take();
}

} // namespace spotcheck
