#include "tests/support/grids.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/grid/find_grid.h"

#include <mutex>

namespace spotcheck::test {

namespace {

struct GridTrial {
    LayoutShape shape;
    SlideStyle style;
    double blankShare = 0.0;
    double lastRowShare = 1.0;

    explicit GridTrial(std::uint64_t seed);
};

GridTrial::GridTrial(std::uint64_t seed) : style(randomStyle(seed)) {
    Random random(seed, 2);
    const auto evenInLog = [&](double low, double high) {
        return std::exp(random.uniform(std::log(low), std::log(high)));
    };
    style.pitchPx = evenInLog(6, 80);
    style.rotationDeg = random.uniform(-5, 5);
    style.shearDeg = random.uniform(-2, 2);
    style.gapPitches = random.chance(0.25) ? random.uniform(0.3, 0.7) : random.uniform(0.7, 6);
    style.blockJitterPitches = random.uniform(0, 0.45);
    style.rowPitchRatio = random.chance(0.3) ? random.uniform(0.95, 1.2) : 1.0;
    if (random.chance(0.15)) {
        style.stagger.oddRows = random.chance(0.5) ? 0.5 : -0.5;
        style.rowPitchRatio = random.uniform(0.85, 1.0);
    }
    style.haze = random.uniform(0, 4);
    style.longScratches = static_cast<int>(random.below(4));
    style.brightEdges = random.chance(0.4);
    blankShare = random.uniform(0, 0.7);
    lastRowShare = random.chance(0.6) ? 1.0 : random.chance(0.3) ? 0.0 : random.uniform(0.2, 0.9);
    do { // From one block to several hundred, on no more than 12 million pixels.
        shape = {{roundToInt(evenInLog(0.6, 24)), roundToInt(evenInLog(0.6, 16))},
                 {roundToInt(evenInLog(8, 32)), roundToInt(evenInLog(8, 32))}};
    } while (shape.blocks.count() * (shape.spots.rows + style.gapPitches) *
                 (shape.spots.columns + style.gapPitches) * style.pitchPx * style.pitchPx >
             12e6);
}

void addToScore(GridScore& score, const Grid& found, const GridTrial& trial, const Grid& planted) {
    const auto [rows, columns] = trial.shape.spots;
    const int printed = rows * columns - roundToInt((1 - trial.lastRowShare) * columns);
    for (std::size_t i = 0; i < planted.blocks().size(); ++i) {
        const BlockGrid* block =
            found.blocks().size() == planted.blocks().size() ? &found.blocks()[i] : nullptr;
        int right = 0;
        for (int spot = 0; block && spot < printed; ++spot) {
            const Site site{spot / columns, spot % columns};
            right +=
                site.row < block->spots.rows && site.column < block->spots.columns &&
                (block->centreOf(site) - planted.blocks()[i].centreOf(site)).length() < planted.pitchPx() / 3;
        }
        score.spots += printed;
        score.placed += right;
        ++score.blocks;
        score.doubtfulBlocks += block && block->doubtful();
        const bool warned = found.empty() || (block ? *block : found.blocks().front()).doubtful();
        score.silentlyWrongBlocks += right < printed / 2 && !warned;
    }
}

} // namespace

GridScore scoreGridding(std::uint64_t firstSeed, int count, bool layoutGiven) {
    GridScore score;
    std::mutex mutex;
    parallelFor(count, [&](std::size_t index) {
        const GridTrial trial(firstSeed + index);
        const SimulatedSlide slide =
            randomSlide(trial.shape, trial.style, firstSeed + index, trial.blankShare, trial.lastRowShare);
        Grid found;
        try {
            found = findGrid(slide.scan, layoutGiven ? std::optional(Layout::of(trial.shape)) : std::nullopt);
        } catch (const Error&) { // Then none of its spots is placed.
        }
        const std::scoped_lock lock(mutex);
        addToScore(score, found, trial, slide.grid);
    });
    return score;
}

Scan warped(const Scan& scan, const Lattice& map, int width, int height) {
    Scan result{scan.channels};
    const Lattice back = map.inverse();
    const PixelRect padded = scan.bounds().grown(1);
    for (const Channel channel : scan.channels) {
        const std::vector<float> source = scan.images[channel].image.read(padded);
        std::vector<float> pixels;
        for (int y = 0; y < height; ++y)
            for (int x = 0; x < width; ++x) {
                const Point p = back.toPixels({1.0 * x, 1.0 * y});
                const int left = static_cast<int>(std::floor(p.x)), top = static_cast<int>(std::floor(p.y));
                const auto along = [&](int row) {
                    return std::lerp(source[padded.indexOf(left, row)], source[padded.indexOf(left + 1, row)],
                                     p.x - left);
                };
                const bool inside = padded.contains(left, top) && padded.contains(left + 1, top + 1);
                pixels.push_back(inside ? static_cast<float>(std::lerp(along(top), along(top + 1), p.y - top))
                                        : 0.0F);
            }
        result.images[channel].image = {width, height, std::move(pixels)};
    }
    return result;
}

double ratioErrorLog2(const SpotTable& table, const SimulatedSlide& truth, Damage damage) {
    std::vector<double> squares;
    for (std::size_t i = 0; i < table.size(); ++i) {
        const PlantedSpot& planted = truth.spots[i];
        const auto share = [&](Dye dye) {
            return std::max(table[i].signal[dye].foreground - table[i].signal[dye].background, 1.0F) /
                   planted.counts[dye];
        };
        if (planted.damage == damage && planted.counts[Dye::Cy3] > 0)
            squares.push_back(square(std::log2(share(Dye::Cy5) / share(Dye::Cy3))));
    }
    return squares.empty() ? 0.0 : std::sqrt(mean(squares));
}

} // namespace spotcheck::test
