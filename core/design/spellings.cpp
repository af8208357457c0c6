#include "core/design/spellings.h"

#include <re2/re2.h>
#include <unicode/normalizer2.h>

#include <utility>

namespace spotcheck {
namespace {

std::string keyOf(const std::string& name) {
    static const RE2 gapInWord(R"((\pL)[ _-]+(\pL)|(\pL)[ _]+(\d)|(\d)[ _]+(\pL))");
    UErrorCode status = U_ZERO_ERROR;
    std::string key;
    icu::Normalizer2::getNFCInstance(status)
        ->normalize(icu::UnicodeString::fromUTF8(name).foldCase(), status)
        .toUTF8String(key);
    while (RE2::Replace(&key, gapInWord, R"(\1\2\3\4\5\6)")) {
    }
    return key;
}

void unify(std::span<std::string* const> cells, Notes& notes) {
    std::map<std::string, int> counts;
    for (const std::string* cell : cells)
        ++counts[*cell];
    std::map<std::string, std::string> keys, commonest;
    for (const std::string* cell : cells) {
        if (!keys.contains(*cell))
            keys[*cell] = keyOf(*cell);
        if (std::string& best = commonest.try_emplace(keys[*cell], *cell).first->second;
            counts[*cell] > counts[best])
            best = *cell;
    }
    for (std::string* cell : cells)
        if (const std::string& usual = commonest[keys[*cell]]; !equalIgnoringCase(usual, *cell)) {
            if (counts[*cell] > 0)
                notes.emplace_back("The sheet has both \"{0}\" and \"{1}\", which are taken to be one", usual,
                                   *cell);
            counts[*cell] = 0; // So that it is said once.
            *cell = usual;
        }
}

} // namespace

void unifySpellings(Experiment& experiment, Notes& notes) {
    std::vector<std::string*> inDyes;
    std::map<std::string, std::vector<std::string*>> byColumn;
    for (ArrayData& array : experiment) {
        for (const Dye dye : dyes)
            inDyes.push_back(&array.hybridisation.samples[dye]);
        for (Trait& trait : array.hybridisation.traits)
            byColumn[trait.column].push_back(&trait.value);
    }
    unify(inDyes, notes);
    for (const auto& [column, cells] : byColumn)
        unify(cells, notes);
}

bool differByOneLetter(std::string_view one, std::string_view other) {
    for (; !one.empty() && !other.empty() && lowerCase(one.front()) == lowerCase(other.front());
         other.remove_prefix(1))
        one.remove_prefix(1);
    for (; !one.empty() && !other.empty() && lowerCase(one.back()) == lowerCase(other.back());
         other.remove_suffix(1))
        one.remove_suffix(1);
    return one.size() <= 1 && other.size() <= 1;
}

} // namespace spotcheck
