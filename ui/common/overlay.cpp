#include "ui/common/overlay.h"

namespace spotcheck {
namespace {

constexpr int steps = 2048;
using Ramp = std::array<QRgb, steps>;

using Kind = Shading::Kind;
constexpr QRgb white = 0xFFFFFF;

/// The colours of the steps from black to full brightness: in a tint, or without one in the rainbow.
const Ramp& rampOf(double gamma, std::optional<QRgb> tint) {
    constexpr std::size_t mostKept = 16;
    constexpr int darkestHueDeg = 250;  // From blue down to red.
    constexpr int valuePerLevel = 1400; // Only the darkest colours of the rainbow are dimmed.
    thread_local std::map<std::pair<double, std::optional<QRgb>>, Ramp> known;
    if (known.size() > mostKept)
        known.clear();
    const auto [entry, isNew] = known.try_emplace({gamma, tint});
    for (int i = 0; isNew && i < steps; ++i) {
        const double level = std::pow(i / (steps - 1.0), gamma);
        if (tint) {
            entry->second[i] = qRgb(roundToInt(level * qRed(*tint)), roundToInt(level * qGreen(*tint)),
                                    roundToInt(level * qBlue(*tint)));
        } else {
            const int hueDeg = roundToInt(darkestHueDeg * (1 - level));
            const int value = std::min(255, roundToInt(valuePerLevel * level));
            entry->second[i] = QColor::fromHsv(hueDeg, 255, value).rgb();
        }
    }
    return entry->second;
}

/// Each of red, green and blue is added, up to its full brightness.
void addLight(std::span<QRgb> pixels, std::span<const QRgb> light) {
    auto* to = reinterpret_cast<std::uint8_t*>(pixels.data());
    const auto* from = reinterpret_cast<const std::uint8_t*>(light.data());
    const std::size_t bytes = pixels.size_bytes();
#pragma omp simd
    for (std::size_t i = 0; i < bytes; ++i)
        to[i] += std::min<std::uint8_t>(from[i], 255 - to[i]);
}

/// White as in GenePix, unless the picture has white of its own.
QRgb saturationColour(const Display& display) {
    QRgb together = 0;
    for (const QRgb tint : display.tints.values)
        together |= tint;
    const Kind kind = display.shading.kind;
    const bool whiteIsFree = kind == Kind::Rainbow || (kind == Kind::Overlay && together != white);
    return whiteIsFree ? qRgb(255, 255, 255) : qRgb(255, 0, 0);
}

/// `grey` tinted by the dyes' levels, fully so at about fourfold.
QRgb ratioColour(QRgb grey, float cy3, float cy5) {
    constexpr float fullAtFourfold = 1.6F; // About (4 + 1) / (4 - 1).
    constexpr float darkShare = 0.02F;     // Of full brightness. It keeps the noise of the glass grey.
    constexpr float greenTakenOut = 0.55F;
    const float balance = (cy5 - cy3) / (cy5 + cy3 + darkShare * steps);
    const float towardsCy5 = std::clamp(fullAtFourfold * balance, -1.0F, 1.0F);
    const auto dimmed = [&](float share) {
        return static_cast<int>(static_cast<float>(qBlue(grey)) * (1 - share));
    };
    return qRgb(dimmed(std::max(-towardsCy5, 0.0F)), dimmed(greenTakenOut * std::abs(towardsCy5)),
                dimmed(std::max(towardsCy5, 0.0F)));
}

} // namespace

QImage renderOverlay(const Scan& scan, const PixelRect& region, const Display& display) {
    constexpr float leastSpan = 1e-20F; // Keeps the scale finite.
    const Kind kind = display.shading.kind;
    const bool oneChannel = kind == Kind::Grey || kind == Kind::Rainbow;
    QImage image(region.width, region.height, QImage::Format_RGB32);
    image.fill(Qt::black);
    const std::span pixels(reinterpret_cast<QRgb*>(image.bits()), region.area());
    const auto stepOf = [](float level) { return static_cast<int>(std::min(level, steps - 1.0F)); };
    PerChannel<std::vector<float>> levels;
    std::vector<QRgb> light(pixels.size());
    std::vector<std::size_t> saturated;
    for (const Channel channel : scan.channels) {
        if (oneChannel && channel != display.shading.channel)
            continue;
        std::vector<float>& own = levels[channel];
        own = scan.images[channel].image.read(region);
        for (std::size_t i = 0; display.markSaturated && i < own.size(); ++i)
            if (own[i] >= scan.images[channel].saturation)
                saturated.push_back(i);
        const float low = display.range[channel].low;
        const float scale = (steps - 1) / std::max(display.range[channel].high - low, leastSpan);
        for (float& value : own)
            value = std::max(0.0F, (value - low) * scale);
        const QRgb tint = kind == Kind::Overlay ? display.tints[channel] : white;
        const Ramp& ramp = rampOf(display.gamma, kind == Kind::Rainbow ? std::nullopt : std::optional(tint));
        for (std::size_t i = 0; i < own.size(); ++i)
            light[i] = ramp[stepOf(own[i])];
        addLight(pixels, light);
    }
    if (kind == Kind::Ratio && scan.channels.hasBothDyes()) {
        const Ramp& greys = rampOf(display.gamma, white);
        const std::vector<float>&cy3 = levels[Dye::Cy3], &cy5 = levels[Dye::Cy5];
        for (std::size_t i = 0; i < pixels.size(); ++i)
            pixels[i] = ratioColour(greys[stepOf(std::max(cy3[i], cy5[i]))], cy3[i], cy5[i]);
    }
    const QRgb mark = saturationColour(display);
    for (const std::size_t i : saturated)
        pixels[i] = mark;
    return image;
}

PixelRect surroundings(const Grid& grid, Position position) {
    const PixelRect cell = grid.cellOf(position);
    return cell.grown(cell.width / 4);
}

QImage spotThumbnail(const Pyramid& pyramid, const Grid& grid, Position position) {
    return renderOverlay(pyramid.level(0), surroundings(grid, position),
                         {pyramid.rangeFor(grid.cellOf(position)), tintsOf(pyramid.level(0).channels), 0.75});
}

} // namespace spotcheck
