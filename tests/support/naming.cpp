#include "tests/support/naming.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/check/name_scan.h"
#include "tests/support/grids.h"

#include <map>
#include <mutex>
#include <numeric>

namespace spotcheck::test {
namespace {

void rename(Probe& probe, const std::string& id) {
    probe = makeProbe(probe.position, id, id);
}

struct NamingTrial {
    LayoutShape shape;
    SlideStyle style;
    Layout layout; // As it is given.
    Layout truth;  // As it is printed.
    double darkGeneShare = 0;
    Orientation orientation;
    bool isSound = true;

    explicit NamingTrial(std::uint64_t seed) : style(randomStyle(seed)) {
        Random random(seed, 3);
        const auto between = [&](int least, int most) {
            return least + static_cast<int>(random.below(most - least + 1));
        };
        shape = {{between(1, 4), between(1, 4)}, {between(8, 20), between(8, 20)}};
        style.channels = random.chance(0.5) ? style.channels : Channels({"cy5"});
        darkGeneShare = random.uniform(0, 0.5);
        layout = namedLayout(shape);
        const bool showsOrientation = addControls(random);
        truth = layout;
        const double mistake = random.uniform(0, 1);
        if (mistake < 0.35 && showsOrientation) {
            orientation = Orientation::all()[between(1, 7)];
            isSound = false;
        } else if (mistake > 0.85) {
            const int line = between(0, shape.blocks.columns > 1 ? 2 : 1);
            for (Probe& probe : truth.probes)
                if (const auto [block, row, column] = probe.position;
                    std::array{row, column, (block - 1) % shape.blocks.columns + 1}[line] == 1)
                    rename(probe, "EMPTY");
            isSound = false;
        }
    }

    /// Gives whether the layout is such that a person could tell how the slide lies.
    bool addControls(Random& random) {
        const bool hasBlanks = random.chance(0.5), hasReplicates = random.chance(0.4),
                   hasPairs = !hasReplicates && random.chance(0.4);
        const bool hasBufferRow = random.chance(0.2), hasBufferColumn = random.chance(0.2),
                   hasLights = random.chance(0.25);
        const int lastPrinted =
            random.chance(0.3) ? static_cast<int>(random.below(shape.spots.columns)) : shape.spots.columns;
        std::vector<Probe>& probes = layout.probes;
        std::vector<std::size_t> order(probes.size());
        std::ranges::iota(order, 0);
        if (hasReplicates)
            random.shuffle(order);
        for (std::size_t i = 1; (hasReplicates || hasPairs) && i < order.size(); i += 2)
            rename(probes[order[i]], probes[order[i - 1]].id);
        const double blankShare = hasBlanks ? random.uniform(0.05, 0.2) : 0.0;
        int blanks = 0;
        for (Probe& probe : probes) {
            const auto [block, row, column] = probe.position;
            if (random.chance(blankShare)) {
                rename(probe, "blank");
                ++blanks;
            }
            if ((hasBufferRow && row == 1) || (hasBufferColumn && column == 1))
                rename(probe, block % 2 == 0 ? "Buffer" : "3xSSC");
            if (row == shape.spots.rows && column > lastPrinted)
                rename(probe, "EMPTY");
            if (hasLights && row == 2 && (column == 2 || column == 3))
                rename(probe, "Landing light");
        }
        return blanks >= 30 || (hasReplicates && probes.size() >= 200) ||
               (hasLights && shape.blocks.count() >= 4);
    }
};

} // namespace

SpoiltScan spoilt(const Scan& scan, Orientation orientation) {
    const PixelRect bounds = scan.bounds();
    Lattice map = orientation.applyTo();
    const Point lastPixel = map.toPixels({bounds.width - 1.0, bounds.height - 1.0});
    map.origin = {std::max(0.0, -lastPixel.x), std::max(0.0, -lastPixel.y)};
    return {warped(scan, map, roundToInt(std::abs(lastPixel.x)) + 1, roundToInt(std::abs(lastPixel.y)) + 1),
            map};
}

Layout namedLayout(const LayoutShape& shape) {
    Layout layout = Layout::of(shape);
    for (std::size_t i = 0; i < layout.probes.size(); ++i)
        rename(layout.probes[i], "g" + std::to_string(i));
    return layout;
}

SimulatedSlide printed(const LayoutShape& shape, const Layout& layout, const SlideStyle& style,
                       std::uint64_t seed, double darkGeneShare) {
    Random random(seed, 4);
    std::map<std::string, double> levels{
        {"EMPTY", 0}, {"blank", 0}, {"Buffer", 0}, {"3xSSC", 0}, {"Landing light", 30'000}};
    std::vector<PerChannel<double>> counts;
    for (const Probe& probe : layout.probes) {
        // The same on every slide, as a probe's brightness largely is.
        Random own(std::hash<std::string>()(probe.id));
        const double level =
            own.chance(darkGeneShare) ? 0.0 : std::exp2(std::min(10.5 + own.normal(1.5), 14.0));
        const double usual = levels.emplace(probe.id, level).first->second * std::exp2(random.normal(0.4));
        counts.push_back({usual, usual * std::exp2(random.normal(0.4))});
    }
    return simulateSlide(shape, counts, style, seed);
}

NamingScore scoreNaming(std::uint64_t firstSeed, int count) {
    NamingScore score;
    std::mutex mutex;
    parallelFor(count, [&](std::size_t index) {
        const std::uint64_t seed = firstSeed + index;
        const NamingTrial trial(seed);
        const SimulatedSlide slide =
            printed(trial.shape, trial.truth, trial.style, seed, trial.darkGeneShare);
        const SpoiltScan given = spoilt(slide.scan, trial.orientation);
        bool inDoubt = true, isSilentlyWrong = false;
        try {
            const NamedGrid named = placeAndCheck(given.scan, GridFinder(given.scan), trial.layout, {});
            const bool isRefused = named.names == Names::Contradicted;
            const bool isWarned =
                isRefused || (named.finding && named.finding->text().find("suggest") != std::string::npos);
            inDoubt = isWarned || !named.grid.doubtfulBlocks().empty();
            for (const Probe& probe : trial.layout.probes) {
                const Point missPx = given.fromOriginal.toSite(named.grid.centreOf(probe.position)) -
                                     slide.grid.centreOf(probe.position);
                const bool isWrong = missPx.length() > slide.grid.pitchPx() / 2;
                isSilentlyWrong = isSilentlyWrong ||
                                  (isWrong && !isWarned && !named.grid.blockOf(probe.position).doubtful());
            }
        } catch (const Error&) { // Refused.
        }
        const std::scoped_lock lock(mutex);
        ++(trial.isSound ? score.sound : score.mistaken);
        score.soundInDoubt += trial.isSound && inDoubt;
        score.mistakenPutRight += !trial.isSound && !inDoubt && !isSilentlyWrong;
        if (isSilentlyWrong)
            score.silentlyWrong.push_back(seed);
    });
    return score;
}

} // namespace spotcheck::test
