#include "core/formats/annotation/annotation_files.h"

#include "core/base/text.h"
#include "core/formats/text/input_file.h"
#include "core/formats/text/row_splitter.h"

#include <functional>
#include <map>
#include <span>

namespace spotcheck {
namespace {

using Cells = std::span<const RawCell>;

/// The pieces between any of `marks`, trimmed, that are not empty.
std::vector<std::string_view> pieces(std::string_view text, std::string_view marks) {
    std::vector<std::string_view> found;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(marks), text.size());
        if (const std::string_view piece = trimmed(text.substr(0, end)); !piece.empty())
            found.push_back(piece);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return found;
}

/// Gives `take` each row that is no comment, under each separator in turn until it has taken one.
bool readRows(const Path& file, const std::function<bool(Cells)>& take) {
    const std::string text = readText(file);
    bool any = false;
    const bool semicolons = std::ranges::count(text, ';') > std::ranges::count(text, ',');
    for (const char separator : {'\t', semicolons ? ';' : ',', semicolons ? ',' : ';'})
        for (RowSplitter rows(any ? "" : std::string_view(text), separator); rows.next();)
            if (const std::string_view first = rows.cells()[0].text;
                rows.filledWidth() > 1 && !first.starts_with('!') && !first.starts_with('#'))
                any = take(Cells(rows.cells()).first(rows.filledWidth())) || any;
    return any;
}

Annotation readGmt(const Path& file) {
    Annotation annotation;
    std::vector<std::pair<std::string, std::size_t>> keys;
    if (!readRows(file, [&](Cells cells) {
            if (cells.size() < 3)
                return false;
            // Hashed first, so that the table's cache misses can overlap.
            keys.clear();
            for (const RawCell& gene : cells.subspan(2)) {
                auto& [key, hash] = keys.emplace_back(lowerCase(gene.text), 0);
                hash = annotation.setsOf.hash_function()(key);
            }
            for (const auto& [key, hash] : keys) {
                const auto found = annotation.setsOf.find(key, hash);
                (found != annotation.setsOf.end() ? found.value() : annotation.setsOf[key])
                    .push_back(annotation.sets.size());
            }
            annotation.sets.push_back({std::string(cells[0].text), std::string(cells[1].text)});
            return true;
        }))
        throw Error(file, Message("is not a GMT: no line has a set's name, a description and genes"));
    return annotation;
}

class Ontology {
public:
    explicit Ontology(const Path& file) {
        const std::string text = readText(file);
        std::vector<std::pair<std::uint32_t, std::string>> links, replacements;
        bool inTerm = false;
        for (const std::string_view line : pieces(text, "\r\n")) {
            inTerm = line.starts_with('[') ? line == "[Term]" : inTerm;
            if (line == "[Term]")
                sets.emplace_back();
            const std::size_t colon = line.find(':');
            if (!inTerm || colon == std::string_view::npos)
                continue;
            const std::string_view tag = line.substr(0, colon), value = trimmed(line.substr(colon + 1));
            if (tag == "name")
                sets.back().name = value;
            if (!isOneOf(tag, {"id", "alt_id", "is_a", "relationship", "replaced_by"}) || value.empty())
                continue;
            const std::vector<std::string_view> words = pieces(value, " \t");
            const std::uint32_t term = sets.size() - 1;
            if (tag == "id")
                sets.back().id = words[0];
            if (tag.ends_with("id"))
                m_indices[std::string(words[0])] = term;
            else if (tag == "replaced_by")
                replacements.emplace_back(term, words[0]);
            else if (tag == "is_a" || (words[0] == "part_of" && words.size() > 1))
                links.emplace_back(term, words[tag == "is_a" ? 0 : 1]);
        }
        if (sets.empty())
            throw Error(file, Message("is not an OBO file: it has no [Term]"));
        for (const auto& [term, parent] : links)
            if (const auto found = m_indices.find(parent); found != m_indices.end())
                sets[term].parents.push_back(found->second);
        followReplacements(replacements);
    }

    /// The terms that a cell lists. A GO term that the file lacks is added, with no name and no parents.
    std::vector<std::uint32_t> termsIn(std::string_view cell) {
        constexpr std::size_t goIdLength = 10; // As in GO:0008150.
        std::vector<std::uint32_t> terms;
        if (cell.find(':') == std::string_view::npos)
            return terms;
        for (const std::string_view word : pieces(cell, ",;| ")) {
            const std::string id(word);
            if (id.size() == goIdLength && id.starts_with("GO:") && m_indices.emplace(id, sets.size()).second)
                sets.push_back({id});
            if (const auto found = m_indices.find(id); found != m_indices.end())
                terms.push_back(found->second);
        }
        return terms;
    }

    std::vector<GeneSet> sets;

private:
    /// Makes each ID of an obsolete term lead to the term that took its place.
    void followReplacements(std::span<const std::pair<std::uint32_t, std::string>> replacements) {
        constexpr int mostSteps = 10; // A replacement may be obsolete too.
        std::map<std::uint32_t, std::uint32_t> successors;
        for (const auto& [term, id] : replacements)
            if (const auto found = m_indices.find(id); found != m_indices.end())
                successors.emplace(term, found->second);
        for (auto& [id, term] : m_indices)
            for (int step = 0; step < mostSteps && successors.contains(term); ++step)
                term = successors[term];
    }

    std::unordered_map<std::string, std::uint32_t> m_indices;
};

bool negates(const RawCell& cell) {
    return cell.text == "NOT" || cell.text.starts_with("NOT|") || cell.text.starts_with("NOT ") ||
           cell.text.ends_with("|NOT");
}

Annotation readGo(const AnnotationFiles& files, Notes& notes) {
    // The columns of a GAF, from 0. The symbol follows the ID.
    constexpr std::size_t gafId = 1, gafQualifier = 3, gafTerm = 4, gafAspect = 8, gafSynonyms = 10;
    Ontology ontology(files.obo);
    const std::size_t defined = ontology.sets.size();
    Annotation annotation;
    std::unordered_map<std::string, std::string> meanings; // Of synonyms; empty where genes share one.
    const auto take = [&](Cells cells) {
        const bool gaf = cells.size() > gafAspect && cells[gafAspect].text.size() == 1 &&
                         !ontology.termsIn(cells[gafTerm].text).empty();
        std::vector<std::uint32_t> terms;
        std::vector<std::string> names;
        for (const RawCell& cell : gaf ? cells.subspan(gafId, gafTerm - gafId + 1) : cells) {
            const std::vector<std::uint32_t> own = ontology.termsIn(cell.text);
            terms.insert(terms.end(), own.begin(), own.end());
            // A gene's names come before its terms, or else it has the one after them.
            if (own.empty() && !cell.text.empty() && names.size() < (!terms.empty() ? 1 : gaf ? 2 : 3))
                names.push_back(lowerCase(cell.text));
        }
        if (terms.empty() || names.empty())
            return false;
        if (gaf ? negates(cells[gafQualifier]) : std::ranges::any_of(cells.subspan(1), negates))
            return true;
        for (const std::string& name : names)
            std::ranges::copy(terms, std::back_inserter(annotation.setsOf[name]));
        for (const std::string_view synonym :
             pieces(gaf && cells.size() > gafSynonyms ? cells[gafSynonyms].text : "", "|"))
            if (std::string& meaning = meanings.try_emplace(lowerCase(synonym), names.back()).first->second;
                meaning != names.back())
                meaning.clear();
        return true;
    };
    if (!readRows(files.annotations, take))
        throw Error(files.annotations, Message("is not a GAF or a gene-to-term table: no row has a gene and "
                                               "then a term such as GO:0006364"));
    for (const auto& [synonym, meaning] : meanings)
        if (!meaning.empty())
            annotation.setsOf.try_emplace(synonym, std::vector(annotation.setsOf.at(meaning)));
    if (ontology.sets.size() > defined)
        notes.emplace_back("{0} terms of {1} are not in {2}, so they have no names and are not passed up",
                           ontology.sets.size() - defined, files.annotations.filename().string(),
                           files.obo.filename().string());
    annotation.sets = std::move(ontology.sets);
    return annotation;
}

} // namespace

Annotation readAnnotation(const AnnotationFiles& files, Notes& notes) {
    return files.gmt.empty() ? readGo(files, notes) : readGmt(files.gmt);
}

} // namespace spotcheck
