#include "core/measure/find_disc.h"

#include "core/base/statistics.h"

#include <numbers>

namespace spotcheck {
namespace {

constexpr double minSignificance = 6.0; // Standard errors; seven free parameters find 4 in pure noise.
constexpr double binsPerPx = 4.0;

/// The amplitude over its standard error, or 0 for a fit that is not of a spot in this cell.
double significance(const CellFits& fits, Dye dye, Point expected, double pitchPx) {
    const auto& [gaussian, rmsResidual] = fits.byDye[dye];
    const Gaussian::Axes axes = gaussian.axes();
    if (gaussian.amplitude <= 0 || (fits.centre(dye) - expected).length() > 0.42 * pitchPx ||
        axes.minorPx > pitchPx)
        return 0.0;
    const double pixels = std::numbers::pi / 2 * axes.minorPx * std::min(axes.majorPx, pitchPx);
    const double value =
        std::sqrt(pixels) * gaussian.amplitude / std::max(rmsResidual, 1e-3F * gaussian.amplitude);
    return value >= minSignificance ? value : 0.0;
}

} // namespace

std::optional<Disc> findDisc(const Patch& cell, const CellFits& fits, Point expected, double pitchPx) {
    Point centre;
    double totalWeight = 0;
    PerDye<float> perCount;
    for (const Dye dye : dyes)
        if (const double weight = square(significance(fits, dye, expected, pitchPx)); weight > 0) {
            centre = centre + weight * fits.centre(dye);
            totalWeight += weight;
            perCount[dye] = weight / fits.byDye[dye].gaussian.amplitude;
        }
    if (totalWeight == 0)
        return std::nullopt;
    centre = (1 / totalWeight) * centre;

    struct Ring {
        double sum = 0, count = 0;
    };
    std::vector<Ring> rings(static_cast<std::size_t>(pitchPx / 2 * binsPerPx) +
                            1); // The last takes the rest.
    const PixelRect& region = cell.region();
    Ring all;
    for (int y = region.top; y < region.bottom(); ++y)
        for (int x = region.left; x < region.right(); ++x) {
            const auto bin =
                static_cast<std::size_t>((Point{1.0 * x, 1.0 * y} - centre).length() * binsPerPx);
            const double value =
                perCount.cy3 * cell.at(Dye::Cy3, x, y) + perCount.cy5 * cell.at(Dye::Cy5, x, y);
            Ring& ring = rings[std::min(bin, rings.size() - 1)];
            ring = {ring.sum + value, ring.count + 1};
            all = {all.sum + value, all.count + 1};
        }

    // Otsu's criterion, on the radius: the greatest variance between inside and outside.
    Disc disc{centre, std::max(1.5, 0.1 * pitchPx)};
    const double smallest = disc.radiusPx;
    Ring inside;
    double best = 0;
    for (std::size_t bin = 0; bin + 1 < rings.size(); ++bin) {
        inside = {inside.sum + rings[bin].sum, inside.count + rings[bin].count};
        const double radius = (bin + 1) / binsPerPx;
        const double separation = (inside.sum - all.sum * inside.count / all.count) /
                                  std::sqrt(inside.count * (all.count - inside.count));
        if (radius >= smallest && separation > best) {
            best = separation;
            disc.radiusPx = radius;
        }
    }
    return disc;
}

} // namespace spotcheck
