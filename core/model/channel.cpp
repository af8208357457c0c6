#include "core/model/channel.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <re2/re2.h>

namespace spotcheck {
namespace {

constexpr PerDye<int> laserNm{532, 635};

} // namespace

std::string unnamedChannel(std::size_t number) {
    return "ch" + std::to_string(number);
}

bool isUnnamedChannel(std::string_view name) {
    return name.starts_with("ch");
}

std::string channelAtWavelength(int wavelengthNm) {
    // The lasers and absorption peaks that scanners name the two dyes by.
    constexpr int cy3FromNm = 530, cy3ToNm = 555;
    constexpr int cy5FromNm = 630, cy5ToNm = 650;
    if (wavelengthNm >= cy3FromNm && wavelengthNm <= cy3ToNm)
        return std::string(nameOf(Dye::Cy3));
    if (wavelengthNm >= cy5FromNm && wavelengthNm <= cy5ToNm)
        return std::string(nameOf(Dye::Cy5));
    return "w" + std::to_string(wavelengthNm);
}

std::optional<int> wavelengthNmOf(std::string_view name) {
    if (const auto dye = parseName<Dye>(name))
        return laserNm[*dye];
    if (const auto number = name.starts_with('w') ? parseNumber(name.substr(1)) : std::nullopt)
        return static_cast<int>(*number);
    return std::nullopt;
}

std::optional<std::string> parseChannelName(std::string_view text) {
    static const RE2 wavelength("([wf]?) ?([1-9][0-9]{2}) ?(?:nm)?");
    static const RE2 numbered("(?:ch|channel) ?([1-4])");
    const std::string lower = lowerCase(trimmed(text));
    if (isOneOf(lower, {"cy3", "cy 3", "green"}))
        return std::string(nameOf(Dye::Cy3));
    if (isOneOf(lower, {"cy5", "cy 5", "red"}))
        return std::string(nameOf(Dye::Cy5));
    std::string prefix;
    int number = 0;
    if (RE2::FullMatch(lower, wavelength, &prefix, &number)) {

        // A slide with two lasers near one dye has, say, cy5 and w647.
        const bool isOwnName = prefix == "w" && number != laserNm.cy3 && number != laserNm.cy5;
        return isOwnName ? "w" + std::to_string(number) : channelAtWavelength(number);
    }
    if (RE2::FullMatch(lower, numbered, &number))
        return unnamedChannel(number);
    return std::nullopt;
}

std::string channelTitle(std::string_view name) {
    if (const auto dye = parseName<Dye>(name))
        return titleOf(*dye);
    if (const auto wavelengthNm = wavelengthNmOf(name))
        return std::to_string(*wavelengthNm) + " nm";
    return isUnnamedChannel(name) ? "Channel " + std::string(name.substr(2)) : std::string(name);
}

Channels::Channels(const std::vector<std::string>& names) {
    if (names.size() > allChannels.size())
        throw Error(Message("has {0} channels, and the limit is {1}", names.size(), allChannels.size()));
    for (const std::string& name : names)
        if (const auto dye = parseName<Dye>(name))
            add(channelOf(*dye), name);
    for (const std::string& name : names)
        for (const Channel place : allChannels)
            if (!find(name) && !has(place))
                add(place, name);
}

Channels Channels::bothDyes() {
    Channels channels;
    for (const Dye dye : dyes)
        channels.add(channelOf(dye), std::string(nameOf(dye)));
    return channels;
}

void Channels::add(Channel channel, std::string name) {
    if (!has(channel))
        m_present.insert(std::ranges::lower_bound(m_present, channel), channel);
    m_names[channel] = std::move(name);
}

void Channels::remove(Channel channel) {
    m_names[channel].clear();
    std::erase(m_present, channel);
}

bool Channels::has(Dye dye) const {
    return m_names[dye] == nameOf(dye);
}

std::optional<Channel> Channels::find(std::string_view name) const {
    for (const Channel channel : m_present)
        if (m_names[channel] == name)
            return channel;
    return std::nullopt;
}

std::vector<std::string> Channels::names() const {
    std::vector<std::string> all;
    all.reserve(size());
    for (const Channel channel : m_present)
        all.push_back(m_names[channel]);
    return all;
}

} // namespace spotcheck
