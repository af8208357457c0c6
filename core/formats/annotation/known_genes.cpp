#include "core/formats/annotation/known_genes.h"

#include "core/base/text.h"

namespace spotcheck {

bool isKnownGenesHeading(const Headings& headings) {
    return headings.has("Truth") && (headings.has("ID") || headings.has("Name"));
}

KnownGenes readKnownGenes(const Path& file) {
    TextTable text(file);
    if (!text.findHeadings(isKnownGenesHeading))
        throw Error(file, Message("is not a list of known genes: no line has the headings ID and Truth"));
    const auto keys = text.textColumns({"ID", "Name"});
    const auto truth = text.textColumn({"Truth"});
    text.readRows();
    KnownGenes known;
    for (std::size_t row = 0; row < text.rowCount(); ++row) {
        const std::string word = text.text(row, truth), key = text.firstFilled(row, keys);
        if (const auto value = parseName<Truth>(word); value && !key.empty())
            known[key] = *value;
        else if (!isOneOf(word, {"", "NA"}))
            throw text.errorAt(row,
                               Message("needs an ID, and positive or negative where it has \"{0}\"", word));
    }
    return known;
}

} // namespace spotcheck
