#include "tests/support/planted_damage.h"

#include "core/base/random.h"
#include "core/base/statistics.h"

namespace spotcheck::test {

Cover band(Point from, Point to, double halfWidthPx) {
    return [=](Point pixel) {
        const Point along = to - from;
        const double share = std::clamp(dot(pixel - from, along) / dot(along, along), 0.0, 1.0);
        return (pixel - from - share * along).length() < halfWidthPx;
    };
}

Cover disc(Point centre, double radiusPx) {
    return [=](Point pixel) { return (pixel - centre).length() < radiusPx; };
}

Scan withSignalLost(Scan scan, const Cover& cover, const std::vector<Dye>& lost, double keptShare) {
    Random random(1);
    const PixelRect bounds = scan.bounds();
    for (const Dye dye : lost) {
        Image& image = scan.images[dye].image;
        const Lattice registration = image.registration();
        image.setRegistration({});
        std::vector<float> pixels(bounds.area()), covered;
        image.read(bounds, pixels);
        const auto forEachCovered = [&](const auto& visit) {
            for (int y = 0; y < bounds.height; ++y)
                for (int x = 0; x < bounds.width; ++x)
                    if (cover({1.0 * x, 1.0 * y}))
                        visit(pixels[bounds.indexOf(x, y)]);
        };
        forEachCovered([&](float pixel) { covered.push_back(pixel); });
        const double glass = quantile(covered, 0.3);
        const double noise = image.pixelNoise() * std::sqrt(1 - square(keptShare));
        forEachCovered([&](float& pixel) {
            pixel = static_cast<float>(glass + keptShare * (pixel - glass) + random.normal(noise));
        });
        image = Image(bounds.width, bounds.height, std::move(pixels));
        image.setRegistration(registration);
    }
    return scan;
}

} // namespace spotcheck::test
