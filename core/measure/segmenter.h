#pragma once

#include "core/grid/brightness.h"
#include "core/measure/patch.h"
#include "core/model/measure_options.h"
#include "core/model/spot_table.h"

namespace spotcheck {

/// The pixels around one spot.
struct Mask {
    enum class Pixel : std::uint8_t { Outside, Spot, Dust };

    PixelRect bounds;
    std::vector<Pixel> pixels;

    [[nodiscard]] Pixel at(int x, int y) const {
        return bounds.contains(x, y) ? pixels[bounds.indexOf(x, y)] : Pixel::Outside;
    }

    /// Calls visit(x, y) for each pixel of the spot.
    template <class Visitor>
    void forEachPixel(const Visitor& visit) const {
        const Pixel* pixel = pixels.data();
        for (int y = bounds.top; y < bounds.bottom(); ++y)
            for (int x = bounds.left; x < bounds.right(); ++x)
                if (*pixel++ == Pixel::Spot)
                    visit(x, y);
    }
};

/// Decides which pixels are a spot's. Holds its working space, so use one for many spots.
class Segmenter {
public:
    Segmenter(const Scan& scan, Segmentation method, double pitchPx)
        : m_scan(scan), m_guide(Brightness::ofSpots(scan)), m_method(method), m_pitchPx(pitchPx) {}

    /// The mask for a spot whose place, diameter and background are known, with dust left out. It is valid
    /// until the next call, as are patch() and sorted().
    const Mask& segment(const Spot& spot);

    /// The channels over the mask, and a pixel beyond.
    [[nodiscard]] const Patch& patch() const { return m_patch; }
    /// One channel's pixels in the mask, in rising order.
    [[nodiscard]] std::span<const float> sorted(Channel channel) const { return m_sorted[channel]; }

private:
    void keepBrightPixels(const Disc& disc);
    void leaveOutGaps();
    void leaveOutDust(const Spot& spot);
    void sortPixels();

    const Scan& m_scan;
    Brightness m_guide;
    Segmentation m_method;
    double m_pitchPx;
    Mask m_mask;
    Patch m_patch;
    PerChannel<std::vector<float>> m_sorted;
};

/// The level above which a pixel among these, which are in rising order, is dust: far outside their spread,
/// and more than any sound spot's peak stands above its median.
[[nodiscard]] float dustLevel(std::span<const float> sorted, float background, float pixelNoise);

} // namespace spotcheck
