#include "core/import/name_parts.h"

#include "core/base/text.h"

#include <ranges>

namespace spotcheck {

namespace {

constexpr std::string_view nameSeparators = "_-. ";
constexpr std::string_view decimalDigits = "0123456789";

std::string withoutExtensions(const Path& file) {
    const bool isPacked = isOneOf(file.extension().string(), {".gz", ".bz2", ".xz", ".zip", ".zst"});
    return (isPacked ? file.stem().stem() : file.stem()).string();
}

/// Empty if it has fewer.
std::string wordOfName(std::string_view name, std::size_t index) {
    std::size_t end = 0;
    std::size_t start = 0;
    for (std::size_t word = 0; word <= index && start != std::string_view::npos; ++word) {
        start = name.find_first_not_of(nameSeparators, end);
        end = name.find_first_of(nameSeparators, start);
    }
    return start == std::string_view::npos ? "" : std::string(name.substr(start, end - start));
}

std::string lettersOfWord(const std::string& word) {
    return word.substr(0, word.find_last_not_of(decimalDigits) + 1);
}

std::string numberInWord(const std::string& word) {
    const std::size_t start = word.find_first_of(decimalDigits);
    return start == std::string::npos
               ? ""
               : word.substr(start, word.find_first_not_of(decimalDigits, start) - start);
}

void addNameParts(const Message& title, const std::vector<std::string>& names, std::vector<NamePart>& parts) {
    const auto each = [](const std::vector<std::string>& texts, const auto& cut) {
        return texts | std::views::transform(cut) | std::ranges::to<std::vector>();
    };
    const auto offer = [&](const Message& own, const std::vector<std::string>& values) {
        const bool differ = std::ranges::adjacent_find(values, std::not_equal_to()) != values.end();
        if (differ && !std::ranges::contains(parts, values, &NamePart::values))
            parts.push_back({own, values});
    };
    offer(title, names);
    for (std::size_t index = 0;; ++index) {
        const std::vector<std::string> words =
            each(names, [index](const std::string& name) { return wordOfName(name, index); });
        if (std::ranges::all_of(words, &std::string::empty))
            return;
        offer(Message("{0}, part {1}", title, index + 1), words);
        offer(Message("{0}, part {1} without its number", title, index + 1), each(words, lettersOfWord));
        offer(Message("{0}, the number in part {1}", title, index + 1), each(words, numberInWord));
    }
}

} // namespace

std::vector<NamePart> namePartsOf(std::span<const Path> files) {
    std::vector<std::string> names;
    std::vector<std::string> folders;
    std::vector<std::string> outerFolders;
    for (const Path& file : files) {
        names.push_back(withoutExtensions(file));
        folders.push_back(file.parent_path().filename().string());
        outerFolders.push_back(file.parent_path().parent_path().filename().string());
    }
    std::vector<NamePart> parts;
    addNameParts(Message("File name"), names, parts);
    addNameParts(Message("Folder"), folders, parts);
    addNameParts(Message("Folder above"), outerFolders, parts);
    return parts;
}

} // namespace spotcheck
