#include "core/grid/polarity.h"

#include "core/base/statistics.h"
#include "core/grid/spot_map.h"
#include "core/grid/steps.h"

#include <algorithm>

namespace spotcheck {
namespace {

/// As a fluorescence scan has: nothing much is darker than its usual pixel, and some things are far brighter.
bool hasBlackGround(const ChannelImage& plane) {
    constexpr float mostGroundShare = 0.1F; // Of the full scale.
    constexpr float leastSkew = 5.0F;
    constexpr double tailShare = 0.001; // Spots may cover very little of a scan.
    std::vector<float> values = plane.image.sample(20'000);
    const float ground = quantileInPlace(values, 0.5);
    const float above = quantileInPlace(values, 1 - tailShare) - ground;
    const float below = ground - quantileInPlace(values, tailShare);
    return ground < mostGroundShare * plane.fullScale && above > leastSkew * below;
}

/// Whether what stands out along short lines is mostly darker than the rest.
bool hasDarkMarks(const Scan& scan) {
    constexpr int length = 200;        // Several pitches, yet short beside haze and the slide's edges.
    constexpr double tailShare = 0.02; // About one spot on a line.
    constexpr float clearSds = 5;
    constexpr int linesSampled = 400;
    const PixelRect bounds = scan.bounds();
    int dark = 0, bright = 0;
    const int step = 1 + static_cast<int>(bounds.area() / (static_cast<std::size_t>(length) * linesSampled));
    for (const Channel channel : scan.channels)
        for (int y = step / 2; y < bounds.height; y += step)
            for (int x = 0; x < bounds.width; x += length) {
                const Image& image = scan.images[channel].image;
                std::vector<float> values = image.read(PixelRect{x, y, length, 1}.clippedTo(bounds));
                const float level = quantileInPlace(values, 0.5);
                const float above = quantileInPlace(values, 1 - tailShare) - level;
                const float below = level - quantileInPlace(values, tailShare);
                const float clear = clearSds * image.pixelNoise();
                bright += above > std::max(2 * below, clear) ? 1 : 0;
                dark += below > std::max(2 * above, clear) ? 1 : 0;
            }
    return dark > 2 * bright + 2;
}

/// The gaps between spots make a lattice too, but a lower one.
double strengthOfArray(const Brightness& brightness, const Repeats& repeats) {
    const auto [steps, stagger] = packingsOf(repeats, {}).front();
    const SpotMap map(findBlobs(brightness, stagger.pitchPx(steps), brightness.bounds()), steps, stagger);
    double strength = 0;
    for (const Blob& blob : map.blobs())
        strength += blob.weight * std::sqrt(blob.height);
    return strength;
}

} // namespace

Polarity polarityOf(const Scan& scan) {
    constexpr double leadOverDarkLook = 2;
    constexpr double leadOverBrightLook = 1.15; // Bright is only what is left when nothing looks dark.
    if (std::ranges::any_of(scan.channels,
                            [&](Channel channel) { return hasBlackGround(scan.images[channel]); }))
        return Polarity::Bright;
    const bool looksDark = hasDarkMarks(scan);
    const double clearLead = looksDark ? leadOverDarkLook : leadOverBrightLook;
    const Brightness asRead = Brightness::ofChannels(scan);
    const Brightness likelier = looksDark ? asRead.negated() : asRead;
    std::optional<Repeats> repeats = findRepeats(likelier);
    if (!repeats)
        repeats = findRepeats(likelier.negated());
    const bool looksMislead = repeats && strengthOfArray(likelier.negated(), *repeats) >
                                             clearLead * strengthOfArray(likelier, *repeats);
    return looksDark != looksMislead ? Polarity::Dark : Polarity::Bright;
}

} // namespace spotcheck
