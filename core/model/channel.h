#pragma once

#include "core/model/dye.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace spotcheck {

/// The place of one of a slide's one to four channels. Cy3 is always the first and Cy5 the second, so a slide
/// may leave a place empty.
enum class Channel : std::uint8_t { First, Second, Third, Fourth };
inline constexpr std::array allChannels{Channel::First, Channel::Second, Channel::Third, Channel::Fourth};

[[nodiscard]] constexpr std::size_t indexOf(Channel channel) {
    return static_cast<std::size_t>(channel);
}
[[nodiscard]] constexpr Channel channelOf(Dye dye) {
    return dye == Dye::Cy3 ? Channel::First : Channel::Second;
}
/// Whether it is the third or the fourth.
[[nodiscard]] constexpr bool isFurther(Channel channel) {
    return channel == Channel::Third || channel == Channel::Fourth;
}

template <class T>
struct PerChannel {
    std::array<T, allChannels.size()> values{};

    T& operator[](Channel channel) { return values[indexOf(channel)]; }
    const T& operator[](Channel channel) const { return values[indexOf(channel)]; }
    T& operator[](Dye dye) { return (*this)[channelOf(dye)]; }
    const T& operator[](Dye dye) const { return (*this)[channelOf(dye)]; }
    bool operator==(const PerChannel&) const = default;
};

/// A spot's values in a third and a fourth channel. Few slides have those, so they take no room until one is
/// written.
template <class T>
class FurtherChannels {
public:
    FurtherChannels() = default;
    FurtherChannels(const FurtherChannels& other)
        : m_values(other.m_values ? std::make_unique<Pair>(*other.m_values) : nullptr) {}
    FurtherChannels(FurtherChannels&&) noexcept = default;
    FurtherChannels& operator=(FurtherChannels other) noexcept {
        m_values = std::move(other.m_values);
        return *this;
    }

    T& operator[](Channel channel) {
        if (!m_values)
            m_values = std::make_unique<Pair>();
        return (*m_values)[channel == Channel::Third ? 0 : 1];
    }
    const T& operator[](Channel channel) const {
        static const T unwritten{};
        return m_values ? (*m_values)[channel == Channel::Third ? 0 : 1] : unwritten;
    }

private:
    using Pair = std::array<T, 2>;
    std::unique_ptr<Pair> m_values;
};

// A channel's name is the prefix of its columns: `cy3`, `cy5`, `w488` for another wavelength, or `ch1` and so
// on where nothing names a dye.

[[nodiscard]] std::string unnamedChannel(std::size_t number = 1);
[[nodiscard]] bool isUnnamedChannel(std::string_view name);
[[nodiscard]] std::string channelAtWavelength(int wavelengthNm);
/// Nothing for an unnamed channel.
[[nodiscard]] std::optional<int> wavelengthNmOf(std::string_view name);
/// The name for what a user typed: "Cy3", "green", "532" and "532 nm" are all `cy3`.
[[nodiscard]] std::optional<std::string> parseChannelName(std::string_view text);
/// "Cy3", "488 nm" or "Channel 1".
[[nodiscard]] std::string channelTitle(std::string_view name);

/// The channels that a slide has, with their names.
class Channels {
public:
    Channels() = default;
    /// Gives each name a place. Throws for more than four.
    explicit Channels(const std::vector<std::string>& names);
    [[nodiscard]] static Channels bothDyes();

    void add(Channel channel, std::string name);
    void remove(Channel channel);

    [[nodiscard]] auto begin() const { return m_present.begin(); }
    [[nodiscard]] auto end() const { return m_present.end(); }
    [[nodiscard]] std::size_t size() const { return m_present.size(); }
    [[nodiscard]] bool empty() const { return m_present.empty(); }
    [[nodiscard]] Channel front() const { return m_present.front(); }
    [[nodiscard]] Channel operator[](std::size_t index) const { return m_present[index]; }

    [[nodiscard]] bool has(Channel channel) const { return !m_names[channel].empty(); }
    [[nodiscard]] bool has(Dye dye) const;
    [[nodiscard]] bool hasBothDyes() const { return has(Dye::Cy3) && has(Dye::Cy5); }
    [[nodiscard]] bool hasFurther() const { return has(Channel::Third) || has(Channel::Fourth); }
    [[nodiscard]] std::optional<Channel> find(std::string_view name) const;

    [[nodiscard]] const std::string& name(Channel channel) const { return m_names[channel]; }
    [[nodiscard]] std::string title(Channel channel) const { return channelTitle(m_names[channel]); }
    [[nodiscard]] std::vector<std::string> names() const;

    bool operator==(const Channels&) const = default;

private:
    PerChannel<std::string> m_names; // Empty for a place that is not used.
    std::vector<Channel> m_present;  // In order.
};

} // namespace spotcheck
