#pragma once

#include "core/base/geometry.h"
#include "core/model/features.h"
#include "core/model/probe.h"

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <vector>

namespace spotcheck {

/// One channel of one spot, in counts.
struct Signal {
    float foreground = missing; // The background is not subtracted.
    float background = missing;
    float saturatedShare = missing;
    float mean = missing; // This or the median, or else the mode, is the foreground.
    float median = missing;
    float sd = missing; // Of the pixels.
    float backgroundSd = missing;
    float low = missing; // The 95% interval of the net signal, where scans were combined.
    float high = missing;
    float se = missing; // Of the net signal, if it was measured here. Use standardErrorOf().

    [[nodiscard]] float net() const { return foreground - (std::isnan(background) ? 0 : background); }
    /// It is saturated in every scan.
    [[nodiscard]] bool isLowerBound() const { return std::isnan(high) && !std::isnan(low); }
};

/// One spot's signal in each channel.
class Signals {
public:
    Signals() = default;
    Signals(const Signal& first, const Signal& second) : m_firstTwo{first, second} {}

    Signal& operator[](Channel channel) {
        return isFurther(channel) ? m_further[channel] : m_firstTwo[indexOf(channel)];
    }
    const Signal& operator[](Channel channel) const {
        return isFurther(channel) ? m_further[channel] : m_firstTwo[indexOf(channel)];
    }
    Signal& operator[](Dye dye) { return (*this)[channelOf(dye)]; }
    const Signal& operator[](Dye dye) const { return (*this)[channelOf(dye)]; }

private:
    std::array<Signal, 2> m_firstTwo;
    FurtherChannels<Signal> m_further;
};

/// What a table of spots has of each of a slide's scans, after `scan1_cy3` and so on.
inline constexpr std::array scanStatistics{std::pair{"_fg", &Signal::foreground},
                                           std::pair{"_bg", &Signal::background},
                                           std::pair{"_saturated", &Signal::saturatedShare}};

/// The statistics of a signal that follow the features in a table of spots, each after its channel's name.
inline constexpr std::array furtherStatistics{
    std::pair{"_mean", &Signal::mean}, std::pair{"_median", &Signal::median}, std::pair{"_sd", &Signal::sd},
    std::pair{"_bg_sd", &Signal::backgroundSd}};

struct Spot {
    Probe probe;
    float xPx = missing;
    float yPx = missing;
    float diameterPx = missing;
    Signals signal;
    SpotFeatures features;
    float pixelCount = missing; // In the mask.
    std::vector<Signals> scans; // Those that `signal` was combined from, if it was.
    float dustShare = missing;  // Of its pixels, which were left out of the mask.

    [[nodiscard]] Point centre() const { return {xPx, yPx}; }
    [[nodiscard]] Disc disc() const { return {centre(), diameterPx / 2}; }
};

enum class Status : std::uint8_t { Good, Faint, Bad, Absent };
constexpr auto namesOf(Status) {
    return std::array{"good", "faint", "bad", "absent"};
}

/// Faint spots count: they are the noise that the gene filters learn from.
[[nodiscard]] constexpr bool isUsable(Status status) {
    return status == Status::Good || status == Status::Faint;
}

/// Why a spot is bad.
enum class Reason : std::uint8_t {
    // clang-format off
    None, Labelled, Flagged, NoValue, Counterstain,
    Intensity, Size, Roundness, Alignment, Background, Noise, Bleeding, Colour, Asymmetry, Spill,
    Grid, Region, Excluded, Rule
    // clang-format on
};
constexpr auto namesOf(Reason) {
    return std::array{"NA",        "labelled", "flagged",   "no-value",  "counterstain",
                      "intensity", "size",     "roundness", "alignment", "background",
                      "noise",     "bleeding", "colour",    "asymmetry", "spill",
                      "grid",      "region",   "excluded",  "rule"};
}

struct Verdict {
    Status status = Status::Good;
    Reason reason = Reason::None;
    float pGood = missing; // The model's belief, whatever a label says.
};

enum class Grade : std::uint8_t { Bad, NearBad, NearGood, Good };
constexpr auto namesOf(Grade) {
    return std::array{"bad", "near-bad", "near-good", "good"};
}

[[nodiscard]] constexpr bool isGood(Grade grade) {
    return grade >= Grade::NearGood;
}

struct Label {
    Grade grade = Grade::Good;
    std::string expert;
    std::int64_t unixTimeS = 0;   // 0 where it is not known.
    std::optional<Point> placePx; // Of the spot that the expert saw.

    bool operator==(const Label&) const = default;
};

/// By the spot's index in its table.
using SpotLabels = std::map<std::size_t, Label>;

/// How a table's spots are matched with those of another slide.
enum class Addressing : std::uint8_t {
    ByPosition,
    ById // The file had no rows and columns, so its positions only number its lines.
};

/// For formats whose lengths must be in µm, where the size of a pixel is not known.
inline constexpr double usualPixelSizeUm = 10.0;

/// Consecutive spots of a table.
struct SpotRange {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// One slide's spots, in order of position. A new label or model changes only the verdicts, so copies
/// share the measurements.
struct SpotTable {
    std::shared_ptr<const std::vector<Spot>> spots = std::make_shared<std::vector<Spot>>();
    std::vector<Verdict> verdicts;
    SpotLabels labels;
    Channels channels = Channels::bothDyes();
    Addressing addressing = Addressing::ByPosition;
    std::optional<double> pixelSizeUm; // If the file says.
    int blocksAcross = 0;              // On the slide; 0 unless the file says.
    std::set<int> doubtfulBlocks;      // Their spots may have the wrong names.

    [[nodiscard]] std::size_t size() const { return spots->size(); }
    [[nodiscard]] const Spot& operator[](std::size_t index) const { return (*spots)[index]; }
    [[nodiscard]] const Label* labelOf(std::size_t index) const;
    [[nodiscard]] std::optional<std::size_t> find(Position position) const;

    /// How many scans its signals were combined from; 0 if they were not.
    [[nodiscard]] std::size_t scanCount() const;
    [[nodiscard]] std::vector<Probe> probes() const;
    [[nodiscard]] std::vector<SpotRange> blocks() const;
    [[nodiscard]] std::size_t count(Status status) const;

    /// The first spot after `last`, and round again, whose ID or name is the text in any letter case; if
    /// there is none, the first that contains it.
    [[nodiscard]] std::optional<std::size_t> search(std::string_view text,
                                                    std::optional<std::size_t> last) const;
    /// The spot whose centre is nearest, if one is within reach.
    [[nodiscard]] std::optional<std::size_t> nearest(Point pixel, double reachPx) const;
};

} // namespace spotcheck
