#include "core/grid/prepare_scan.h"

#include "core/base/parallel.h"
#include "core/grid/levels.h"
#include "core/grid/polarity.h"
#include "core/grid/registration.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace spotcheck {
namespace {

void bringIntoRegister(const Brightness& reference, Image& image, std::string_view name, Notes& notes) {
    constexpr double leastWorthTelling = 0.05; // In degrees or per cent: about a pixel across a slide.
    const Lattice toOwn = findRegistration(reference, Brightness({&image}));
    image.setRegistration(toOwn);
    const Point middle = image.bounds().middle();
    const double apartPx = (toOwn.toPixels(middle) - middle).length();
    const double turnDeg = std::atan2(toOwn.columnStep.y, toOwn.columnStep.x) * 180 / std::numbers::pi;
    const double scalePercent = 100 * (toOwn.rowStep.length() - 1);
    const auto rounded = [](double value) { return std::round(100 * std::abs(value)) / 100; };
    if (std::max(rounded(turnDeg), rounded(scalePercent)) >= leastWorthTelling)
        notes.emplace_back(
            "{0}: channels {1} px, {2} degrees and {3}% of scale apart were brought into register", name,
            apartPx, rounded(turnDeg), rounded(scalePercent));
    else if (apartPx >= 1)
        notes.emplace_back("{0}: channels {1} px apart were brought into register", name, apartPx);
}

} // namespace

void prepareScan(Scan& scan, std::optional<Polarity> polarity, std::string_view name, Notes& notes) {
    const bool dark = (polarity ? *polarity : polarityOf(scan)) == Polarity::Dark;
    if (dark && !polarity)
        notes.emplace_back("{0} has dark spots on a light ground, so its counts are measured down from white",
                           name);
    parallelFor(scan.channels.size(), [&](std::size_t index) {
        ChannelImage& plane = scan.images[scan.channels[index]];
        if (dark) {
            const float brightest =
                std::visit([](const auto& p) -> float { return std::ranges::max(p); }, plane.image.pixels());
            plane.image.invert(plane.fullScale <= 65535 ? plane.fullScale : brightest);
        }
        plane.saturation = findSaturation(plane);
    });

    const Channel first = scan.channels.front();
    for (const Channel channel : scan.channels)
        if (channel != first)
            bringIntoRegister(Brightness({&scan.images[first].image}), scan.images[channel].image, name,
                              notes);
    if (scan.hasCounterstain())
        bringIntoRegister(Brightness::ofChannels(scan), scan.counterstain.image, name, notes);
}

} // namespace spotcheck
