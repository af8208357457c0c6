#include "tests/support/other_slides.h"

#include "core/base/random.h"
#include "core/base/statistics.h"

#include <functional>
#include <numbers>

namespace spotcheck::test {
namespace {

constexpr LayoutShape shape{{2, 2}, {26, 26}};
constexpr double pitchPx = 18, marginPx = 50, blockStepPx = 29 * pitchPx;
constexpr int sidePx = 1080;
constexpr double fullTurn = 2 * std::numbers::pi;

class Painter {
public:
    explicit Painter(std::uint64_t seed) : m_random(seed, 99) {
        for (const Dye dye : dyes)
            m_light[dye].resize(m_bounds.area());
    }

    OtherSlide::Truth paintSpot(Point site, double damagedShare) {
        const Point centre = site + Point{m_random.normal(0.5), m_random.normal(0.5)};
        const double radiusPx = 5 * std::exp(m_random.normal(0.08));
        const double level = std::min(std::exp(7 + m_random.normal(1.2)), 20000.0);
        const OtherSlide::Truth truth{{level, level * std::exp2(m_random.normal(0.4))},
                                      m_random.chance(damagedShare)};
        const std::size_t kind = truth.isDamaged ? m_random.below(5) : 5;
        const double heading = m_random.uniform(0, fullTurn);
        const Point along{std::cos(heading), std::sin(heading)};
        const Point across{-along.y, along.x};
        const double rim = m_random.uniform(0, 0.4);
        add(centre, truth.counts, [&](Point d) {
            const double r = d.length() / radiusPx;
            const bool isLost = kind == 0 && dot(d, along) > 0.3 * d.length();
            const double grain = std::exp(m_random.normal(0.08));
            return isLost
                       ? 0
                       : grain * std::exp(-std::pow(r, 7)) * (1 + rim * std::exp(-square((r - 0.8) / 0.2)));
        });
        const double peak = std::max({truth.counts.cy3, truth.counts.cy5, 400.0});
        PerDye<double> dirt{peak * m_random.uniform(0, 0.5), peak * m_random.uniform(1.5, 4)};
        if (m_random.chance(0.5))
            std::swap(dirt.cy3, dirt.cy5);
        const auto bump = [](double distancePx, double widthPx) {
            return std::exp(-square(distancePx / widthPx));
        };
        if (kind == 1) // A curved fibre.
            add(centre, dirt, [&](Point d) {
                return bump(dot(d, across) - 1 - square(dot(d, along)) / 14, 0.9) * (d.length() < 8);
            });
        if (kind == 2) // A comet's tail.
            add(centre, {peak, peak},
                [&](Point d) { return bump(dot(d, across), 3) * bump(dot(d, along) - 6.5, 2.8); });
        if (kind == 3) // A blot.
            add(centre, dirt, [&](Point d) { return bump((d - 3 * along).length(), 3.5); });
        if (kind == 4) // A flake.
            add(centre, dirt, [&](Point d) {
                return 3.0 * (std::abs(dot(d, along) - 2) < 1.4 && std::abs(dot(d, across)) < 1.1);
            });
        return truth;
    }

    /// With the noise of a photomultiplier.
    Image scan(Dye dye) {
        std::vector<std::uint16_t> pixels(m_bounds.area());
        for (std::size_t i = 0; i < pixels.size(); ++i) {
            const double glass = 220 + 60 * std::sin(static_cast<double>(i % sidePx) / 300);
            const double light = glass + m_light[dye][i];
            pixels[i] = static_cast<std::uint16_t>(
                std::clamp(light + m_random.normal(std::sqrt(6 * light)), 0.0, 65535.0));
        }
        return {sidePx, sidePx, std::move(pixels)};
    }

private:
    void add(Point centre, PerDye<double> counts, const std::function<double(Point)>& shareAt) {
        Disc{centre, 0.7 * pitchPx}.forEachPixel(m_bounds, [&](int x, int y) {
            const double share = shareAt(Point{1.0 * x, 1.0 * y} - centre);
            for (const Dye dye : dyes)
                m_light[dye][m_bounds.indexOf(x, y)] += share * counts[dye];
        });
    }

    Random m_random;
    PixelRect m_bounds{0, 0, sidePx, sidePx};
    PerDye<std::vector<double>> m_light;
};

} // namespace

OtherSlide drawOtherSlide(std::uint64_t seed, double damagedShare) {
    OtherSlide slide{Layout::of(shape)};
    Painter painter(seed);
    for (const Probe& probe : slide.layout.probes) {
        const auto [block, row, column] = probe.position;
        const std::div_t place = std::div(block - 1, shape.blocks.columns);
        const Point site{marginPx + place.rem * blockStepPx + (column - 1) * pitchPx,
                         marginPx + place.quot * blockStepPx + (row - 1) * pitchPx};
        slide.spots.push_back(painter.paintSpot(site, damagedShare));
    }
    slide.scan.channels = Channels::bothDyes();
    for (const Dye dye : dyes)
        slide.scan.images[dye].image = painter.scan(dye);
    return slide;
}

} // namespace spotcheck::test
