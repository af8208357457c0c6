#include "core/formats/text/channel_mentions.h"

#include "core/base/text.h"

#include <set>

namespace spotcheck {
namespace {

/// How much a mention counts: in "slide532_cy5", 532 is the slide's number.
enum class Strength { Dye, Colour, DyeLaser, OtherLaser };

struct Mention {
    Strength strength;
    std::string channel;
    std::size_t begin, end;
};

struct Word {
    std::string text; // In lower case.
    std::size_t begin, end;
};

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// Runs of letters or of digits. A capital after a small letter starts another, as in "liverCy3".
std::vector<Word> wordsIn(std::string_view text) {
    constexpr int lastAscii = 127;
    const auto isSmall = [](char letter) {
        return (letter >= 'a' && letter <= 'z') || static_cast<unsigned char>(letter) > lastAscii;
    };
    const auto isCapital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    std::vector<Word> words;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char letter = text[i];
        if (!isDigit(letter) && !isSmall(letter) && !isCapital(letter))
            continue;
        const bool continues = !words.empty() && words.back().end == i &&
                               isDigit(text[i - 1]) == isDigit(letter) &&
                               !(isSmall(text[i - 1]) && isCapital(letter));
        if (!continues)
            words.push_back({"", i, i});
        words.back().text += lowerCase(letter);
        words.back().end = i + 1;
    }
    return words;
}

/// As in "wtcy3", but not in an English word such as "deficiency5".
bool endsInDyePrefix(std::string_view word) {
    const bool isEnglish =
        word.size() > 4 && (word.ends_with("ncy") || word.ends_with("acy") || word.ends_with("icy"));
    return word.ends_with("cy") && !isEnglish;
}

std::vector<Mention> mentionsIn(std::string_view text) {
    // Sizes and ranges in the descriptions that ImageJ, OME and tifffile write are not lasers.
    const bool isStructured = text.starts_with('{') || text.starts_with('<') || text.starts_with("ImageJ=");
    const std::vector<Word> words = wordsIn(text);
    std::vector<Mention> mentions;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const Word& word = words[i];
        const Word* before = i > 0 && word.begin - words[i - 1].end <= 1 ? &words[i - 1] : nullptr;
        const auto follows = [&](std::initializer_list<std::string_view> starts) {
            return before && isOneOf(before->text, starts);
        };
        const auto is = [&](std::initializer_list<std::string_view> choices) {
            return isOneOf(word.text, choices);
        };
        const bool isFluor =
            follows({"alexa", "fluor", "alexafluor", "af", "dylight", "light", "dy", "atto", "oyster"});
        const bool isFraction = before && isDigit(before->text[0]) && text[word.begin - 1] == '.';
        const bool isSetting = word.begin > 0 && text[word.begin - 1] == '=';
        const std::size_t laserBegin = follows({"w", "f"}) ? before->begin : word.begin;
        if (is({"3", "5"}) && before && before->end == word.begin && endsInDyePrefix(before->text))
            mentions.push_back({Strength::Dye, "cy" + word.text, word.begin - 2, word.end});
        else if (is({"3", "5"}) && follows({"cy", "cyanine", "cyanin", "hy"}))
            mentions.push_back({Strength::Dye, "cy" + word.text, before->begin, word.end});
        else if (isFluor &&
                 is({"532", "546", "547", "549", "550", "555", "633", "635", "647", "649", "650", "660"}))
            mentions.push_back({Strength::Dye, word.text[0] == '5' ? "cy3" : "cy5", before->begin, word.end});
        else if (isStructured || isFraction)
            continue;
        else if (is({"green", "red"}))
            mentions.push_back({Strength::Colour, is({"green"}) ? "cy3" : "cy5", word.begin, word.end});
        else if (is({"532", "543", "555", "633", "635", "647"}))
            mentions.push_back(
                {Strength::DyeLaser, word.text[0] == '5' ? "cy3" : "cy5", laserBegin, word.end});
        else if (!isSetting &&
                 is({"405", "473", "488", "594", "670", "680", "700", "750", "780", "785", "800"}))
            mentions.push_back(
                {Strength::OtherLaser, channelAtWavelength(std::stoi(word.text)), laserBegin, word.end});
    }
    return mentions;
}

/// Those of the kind that counts most.
std::vector<Mention> strongestIn(std::string_view text) {
    std::vector<Mention> mentions = mentionsIn(text);
    if (!mentions.empty())
        std::erase_if(mentions, [best = std::ranges::min(mentions, {}, &Mention::strength).strength](
                                    const Mention& own) { return own.strength != best; });
    return mentions;
}

} // namespace

std::optional<std::string> channelMentionedIn(std::string_view text) {
    std::set<std::string> channels;
    for (const Mention& mention : strongestIn(text))
        channels.insert(mention.channel);
    return channels.size() == 1 ? std::optional(*channels.begin()) : std::nullopt;
}

std::optional<Dye> dyeMentionedIn(std::string_view text) {
    const std::vector<Mention> mentions = strongestIn(text);
    if (mentions.empty() || mentions.front().strength == Strength::OtherLaser)
        return std::nullopt;
    return parseName<Dye>(channelMentionedIn(text).value_or(""));
}

std::string bareNameOf(const std::filesystem::path& file) {
    const bool isPacked = isOneOf(file.extension().string(), {".gz", ".bz2", ".xz", ".zst", ".zip"});
    return (isPacked ? file.stem().stem() : file.stem()).string();
}

std::string withoutChannel(const std::filesystem::path& file) {
    std::string key = bareNameOf(file); // Without an extension such as .cy3, too.
    // Only the last mention: in "532_635" and "532_532", the first is the slide's number.
    if (const std::vector<Mention> mentions = strongestIn(key); !mentions.empty())
        key.erase(mentions.back().begin, mentions.back().end - mentions.back().begin);
    // "a_cy3" and "a_488" leave different separators.
    key.erase(key.find_last_not_of(" _-.") + 1);
    return (file.parent_path() / lowerCase(key)).string();
}

} // namespace spotcheck
