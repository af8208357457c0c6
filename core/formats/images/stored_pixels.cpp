#include "core/formats/images/stored_pixels.h"

#include "core/base/statistics.h"

#include <functional>

namespace spotcheck {
namespace {

constexpr int firstTransposed = 5, lastOrientation = 8;

template <class Pixel>
std::vector<Pixel> turned(const std::vector<Pixel>& stored, int width, int height, int orientation) {
    // As TIFF names them: the sides on which the first stored row and the first stored column are shown.
    constexpr int topRight = 2, bottomRight = 3, bottomLeft = 4, rightTop = 6, rightBottom = 7,
                  leftBottom = 8;
    const bool isTransposed = orientation >= firstTransposed;
    const bool isFromRight = orientation == topRight || orientation == bottomRight ||
                             orientation == rightBottom || orientation == leftBottom;
    const bool isFromBottom = orientation == bottomRight || orientation == bottomLeft ||
                              orientation == rightTop || orientation == rightBottom;
    std::vector<Pixel> shown(stored.size());
    for (std::size_t i = 0; i < stored.size(); ++i) {
        const std::size_t x = isFromRight ? width - 1 - i % width : i % width;
        const std::size_t y = isFromBottom ? height - 1 - i / width : i / width;
        shown[isTransposed ? x * height + y : y * width + x] = stored[i];
    }
    return shown;
}

} // namespace

ChannelImage withGapsFilled(int width, int height, std::vector<float> pixels, float fullScale) {
    const auto isNumber = [&](float value) { return std::abs(value) <= fullScale; };
    std::vector<bool> gaps;
    if (!std::ranges::all_of(pixels, isNumber)) {
        std::vector<float> known;
        std::ranges::copy_if(pixels, std::back_inserter(known), isNumber);
        const float usual = known.empty() ? 0 : median(std::move(known));
        std::ranges::transform(pixels, std::back_inserter(gaps), std::not_fn(isNumber));
        const PixelRect bounds{0, 0, width, height};
        for (int i = 0; i < std::ssize(pixels); ++i) {
            if (!gaps[i])
                continue;
            const std::div_t place = std::div(i, width);
            constexpr double besidePx = 1.5; // Reaches the eight pixels around.
            Moments around;
            Disc{{1.0 * place.rem, 1.0 * place.quot}, besidePx}.forEachPixel(bounds, [&](int x, int y) {
                if (!gaps[bounds.indexOf(x, y)])
                    around.add(pixels[bounds.indexOf(x, y)]);
            });
            pixels[i] = around.count > 0 ? static_cast<float>(around.mean()) : usual;
        }
    }
    return {.image = {width, height, std::move(pixels)},
            .fullScale = fullScale,
            .saturation = fullScale,
            .gaps = std::move(gaps)};
}

ChannelImage upright(ChannelImage stored, int orientation) {
    if (orientation < 2 || orientation > lastOrientation)
        return stored;
    const int width = stored.image.width(), height = stored.image.height();
    const auto turn = [&](const auto& pixels) {
        return Image::Pixels(turned(pixels, width, height, orientation));
    };
    Image::Pixels pixels = std::visit(turn, stored.image.pixels());
    stored.image = orientation >= firstTransposed ? Image(height, width, std::move(pixels))
                                                  : Image(width, height, std::move(pixels));
    stored.gaps = turned(stored.gaps, width, height, orientation);
    return stored;
}

} // namespace spotcheck
