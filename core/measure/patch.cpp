#include "core/measure/patch.h"

#include "core/base/vectorised.h"

namespace spotcheck {
namespace {

/// Bilinear, in one run over all rows: the pixels at their ends get nonsense.
void shifted(const std::vector<float>& from, int width, Point by, std::vector<float>& to) {
    const int across = by.x > 0 ? 1 : -1, down = by.y > 0 ? width : -width,
              end = static_cast<int>(from.size()) - width - 1;
    const auto shareAcross = static_cast<float>(std::abs(by.x)),
               shareDown = static_cast<float>(std::abs(by.y));
    to.resize(from.size());
#pragma omp simd
    for (int i = width + 1; i < end; ++i) {
        const float own = from[i] + shareAcross * (from[i + across] - from[i]),
                    next = from[i + down] + shareAcross * (from[i + down + across] - from[i + down]);
        to[i] = own + shareDown * (next - own);
    }
}

} // namespace

void Patch::load(const Scan& scan, const PixelRect& region) {
    m_region = region;
    for (const Channel channel : scan.channels) {
        m_pixels[channel].resize(region.area());
        scan.images[channel].image.read(region, m_pixels[channel]);
    }
}

void Patch::loadInRegister(const Scan& scan, const PixelRect& region) {
    load(scan, region);
    PerChannel<Point> remainderPx;
    Point middle;
    for (const Channel channel : scan.channels) {
        remainderPx[channel] = scan.images[channel].image.remainderPx(region);
        middle = middle + (1.0 / scan.channels.size()) * remainderPx[channel];
    }
    const auto keptBy = [](double shiftPx) { return shiftPx * shiftPx + (1 - shiftPx) * (1 - shiftPx); };
    for (const Channel channel : scan.channels) {
        const Point shift = remainderPx[channel] - middle;
        vectorised<shifted>(m_pixels[channel], region.width, shift, m_registered[channel]);
        m_varianceKept[channel] = keptBy(std::abs(shift.x)) * keptBy(std::abs(shift.y));
    }
}

} // namespace spotcheck
