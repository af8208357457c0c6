#include "core/formats/text/channel_mentions.h"

#include "core/base/text.h"

#include <regex>
#include <set>
#include <span>

namespace spotcheck {
namespace {

constexpr std::size_t mostLetters = 4096; // std::regex recurses on each.
const std::string otherLasers = "405|473|488|594|670|680|700|750|780|785|800";

/// Array sizes and pixel ranges in the descriptions that ImageJ, OME and tifffile write are not lasers.
bool isStructured(std::string_view text) {
    return text.starts_with('{') || text.starts_with('<') || text.starts_with("ImageJ=");
}

} // namespace

std::optional<Dye> dyeMentionedIn(std::string_view text) {
    // Most telling first: in "slide532_cy5", 532 is the slide's number.
    static const std::array<PerDye<std::regex>, 3> clues{{
        {std::regex("cy(anine)?[ _-]?3($|[^0-9])"), std::regex("cy(anine)?[ _-]?5($|[^0-9])")},
        {std::regex("(^|[^a-z])green($|[^a-z])"), std::regex("(^|[^a-z])red($|[^a-z])")},
        {std::regex("(^|[^0-9.])(532|543|555)($|[^0-9])"), std::regex("(^|[^0-9.])(633|635|647)($|[^0-9])")},
    }};

    const std::string lower = lowerCase(text.substr(0, mostLetters));
    for (const auto& clue : std::span(clues).first(isStructured(text) ? 1 : clues.size())) {
        const bool cy3 = std::regex_search(lower, clue.cy3), cy5 = std::regex_search(lower, clue.cy5);
        if (cy3 || cy5)
            return cy3 && cy5 ? std::nullopt : std::optional(cy3 ? Dye::Cy3 : Dye::Cy5);
    }
    return std::nullopt;
}

std::optional<std::string> channelMentionedIn(std::string_view text) {
    if (const auto dye = dyeMentionedIn(text))
        return std::string(nameOf(*dye));
    if (isStructured(text))
        return std::nullopt;
    static const std::regex laser("(^|[^0-9.=])(" + otherLasers + ")(?![0-9])");
    const std::string lower = lowerCase(text.substr(0, mostLetters));
    std::set<std::string> found;
    for (std::sregex_iterator match(lower.begin(), lower.end(), laser), end; match != end; ++match)
        found.insert(channelAtWavelength(std::stoi((*match)[2])));
    return found.size() == 1 ? std::optional(*found.begin()) : std::nullopt;
}

std::string withoutChannel(const std::filesystem::path& file) {
    static const std::array mentions{
        std::regex("cy(anine)?[ _-]?[35]|green|red|(^|[^0-9])(532|543|555|633|635|647)(?![0-9])"),
        std::regex("(^|[^0-9])(" + otherLasers + ")(?![0-9])")};
    const std::string stem = lowerCase(file.stem().string()); // Without an extension such as .cy3, too.
    // Only the last mention: in "532_635" and "532_532", the first is the slide's number.
    std::string key = stem;
    for (const std::regex& mention : mentions) {
        for (std::sregex_iterator match(stem.begin(), stem.end(), mention), end; match != end; ++match)
            key = std::string(stem).erase(match->position(), match->length());
        if (key != stem)
            break;
    }
    // "a_cy3" and "a_488" leave different separators.
    key.erase(key.find_last_not_of(" _-.") + 1);
    return (file.parent_path() / key).string();
}

} // namespace spotcheck
