#include "tests/support/designs.h"

#include "core/base/random.h"

#include <iterator>
#include <sstream>

namespace spotcheck::test {
namespace {

using Kind = DesignKind;

std::string numbered(const char* stem, int number) {
    return stem + std::to_string(number);
}

std::vector<Hybridisation> sheetOf(DesignKind kind) {
    std::vector<Hybridisation> rows;
    const auto groupOf = [](bool isTreated) { return isTreated ? "treated" : "control"; };
    const auto addSwapped = [&](bool isSwapped, const std::vector<Trait>& traits) {
        rows.push_back({.samples = {groupOf(isSwapped), groupOf(!isSwapped)}, .traits = traits});
    };
    const auto add = [&](bool isTreated, const std::vector<Trait>& traits) {
        rows.push_back({.samples = {"ref", groupOf(isTreated)}, .traits = traits});
    };
    constexpr std::array slides{4, 6, 6, 8, 8, 18, 9, 6};
    for (int i = 0; i < slides.at(static_cast<std::size_t>(kind)); ++i)
        switch (kind) {
        case Kind::BlankProbes:
            add(i >= 2, {});
            break;
        case Kind::DyeBias:
        case Kind::NoisySlide:
            addSwapped(i % 2 == 1, {});
            break;
        case Kind::Batch:
            add(i >= 4, {{"Batch", i < 3 || i == 4 ? "day 1" : "day 2"}});
            break;
        case Kind::Paired:
            add(i % 2 == 1, {{"Subject", numbered("P", i / 2)}});
            break;
        case Kind::TechnicalReplicates:
            add(i >= 9, {{"Animal", numbered("m", i / 3)}});
            break;
        case Kind::ReusedSamples:
            addSwapped(i % 2 == 0, {{i % 2 == 0 ? "Cy3Sample" : "Cy5Sample", numbered("t", i % 3)},
                                    {i % 2 == 0 ? "Cy5Sample" : "Cy3Sample", numbered("c", i / 3)}});
            break;
        case Kind::IdleColumns:
            add(i >= 3, {{"Operator", numbered("o", i % 2)},
                         {"Date", numbered("d", i / 2)},
                         {"Barcode", numbered("", i)}});
        }
    return rows;
}

/// One gene's true log2 level in each dye of a slide.
class TrueGene {
public:
    TrueGene(DesignKind kind, double log2Change, Random& random)
        : m_kind(kind), m_random(random), m_log2Change(log2Change), m_log2Level(10 + random.normal(1.7)),
          m_noiseSd(0.2 * std::sqrt(6 / random.chiSquare(6))) {}

    [[nodiscard]] PerDye<double> on(const Hybridisation& row, bool isNoisy) {
        PerDye<double> levels;
        for (const Dye dye : dyes)
            levels[dye] = m_log2Level + (row.samples[dye] == "treated" ? m_log2Change : 0.0);
        const double noise = m_random.normal(m_noiseSd) + (isNoisy ? m_random.normal(1.5) : 0.0);
        levels.cy3 -= noise / 2;
        levels.cy5 += noise / 2 + (m_kind == Kind::DyeBias ? effectOf("dye", 0.5) : 0.0);
        for (const auto& [column, value] : row.traits)
            if (m_kind != Kind::IdleColumns)
                levels[column == "Cy3Sample" ? Dye::Cy3 : Dye::Cy5] +=
                    effectOf(value, m_kind == Kind::Batch    ? 0.5
                                    : m_kind == Kind::Paired ? 0.9
                                                             : 0.2);
        return levels;
    }

private:
    double effectOf(const std::string& name, double sd) {
        return m_effects.try_emplace(name, m_random.normal(sd)).first->second;
    }

    DesignKind m_kind;
    Random& m_random;
    double m_log2Change, m_log2Level, m_noiseSd;
    std::map<std::string, double> m_effects;
};

Signal readingOf(double netCounts, Random& random) {
    constexpr double backgroundCounts = 150, backgroundSd = 4, noiseSd = 15;
    const double foreground = std::round(backgroundCounts + netCounts + random.normal(noiseSd));
    return {static_cast<float>(foreground),
            static_cast<float>(std::round(backgroundCounts + random.normal(backgroundSd)))};
}

Tally tallyOf(const std::vector<std::string>& called, const KnownExperiment& experiment) {
    Tally tally;
    for (const std::string& id : called)
        if (!experiment.unknown.contains(id))
            ++(experiment.changed.contains(id) ? tally.trueCalls : tally.falseCalls);
    return tally;
}

} // namespace

Path KnownExperiment::write(const TempFolder& folder) const {
    std::ostringstream targets;
    targets << "FileName\tCy3\tCy5";
    const std::vector<std::string> columns = project.whole().sheet.columns();
    for (const std::string& column : columns)
        targets << '\t' << column;
    for (const PlantedSlide& slide : project.slides) {
        std::ostringstream table;
        table << "Block\tRow\tColumn\tID\tR\tRb\tG\tGb\tFlags\n";
        for (std::size_t i = 0; i < slide.table.size(); ++i) {
            const Probe& probe = slide.table[i].probe;
            table << probe.position.block << '\t' << probe.position.row << '\t' << probe.position.column
                  << '\t' << probe.id;
            for (const Dye dye : {Dye::Cy5, Dye::Cy3})
                table << '\t' << slide.table[i].signal[dye].foreground << '\t'
                      << slide.table[i].signal[dye].background;
            table << (slide.table.verdicts[i].status == Status::Bad ? "\t-100\n" : "\t0\n");
        }
        const Hybridisation& row = slide.hybridisation;
        targets << '\n'
                << folder.write(slide.source.file, table.str()).filename().string() << '\t' << row.samples.cy3
                << '\t' << row.samples.cy5;
        for (const std::string& column : columns)
            targets << '\t' << row.trait(column);
    }
    return folder.write("targets.txt", targets.str() + '\n');
}

KnownExperiment plantedDesign(DesignKind kind, const DesignPlanting& planting) {
    constexpr int side = 20;
    constexpr double blankShare = 0.3;
    const std::vector<Hybridisation> rows = sheetOf(kind);
    KnownExperiment experiment;
    std::vector<std::vector<Spot>> spots(rows.size());
    Random random(planting.seed, static_cast<std::uint64_t>(kind));
    for (int i = 0; i < planting.genes; ++i) {
        const Probe probe =
            makeProbe({i / (side * side) + 1, i / side % side + 1, i % side + 1}, numbered("g", i), "");
        const bool isBlank = kind == Kind::BlankProbes && random.chance(blankShare);
        const bool isChanged = !isBlank && random.chance(planting.changedShare);
        if (isChanged)
            experiment.changed.insert(probe.id);
        const double size = isChanged ? random.uniform(0.8, 2) : 0.0;
        TrueGene gene(kind, random.chance(0.5) ? size : -size, random);
        for (std::size_t slide = 0; slide < rows.size(); ++slide) {
            const PerDye<double> levels = gene.on(rows[slide], kind == Kind::NoisySlide && slide == 2);
            Spot& spot = spots[slide].emplace_back(Spot{probe});
            for (const Dye dye : dyes)
                spot.signal[dye] = readingOf(isBlank ? 0.0 : std::exp2(levels[dye]), random);
        }
    }
    for (int slide = 0; slide < std::ssize(rows); ++slide)
        experiment.project.slides.push_back({{.source = {.file = numbered("s", slide + 1) + ".tsv"},
                                              .table = {std::make_shared<std::vector<Spot>>(spots[slide]),
                                                        std::vector<Verdict>(planting.genes)}},
                                             rows[slide]});
    experiment.project.settings.call.contrasts = {"treated/control"};
    return experiment;
}

std::vector<PlantedSlide> sharedSlides(const Path& targets, std::string_view cy5) {
    const Project project = sharedProject(targets);
    std::vector<PlantedSlide> slides;
    for (const Array& array : project.sheet.arrays) {
        if (!cy5.empty() && array.hybridisation.samples.cy5 != cy5)
            continue;
        PlantedSlide& slide =
            slides.emplace_back(PlantedSlide{*project.find(array.slide), array.hybridisation});
        changeSpots(slide, [](Spot& spot, std::size_t index) {
            spot.probe = makeProbe(spot.probe.position, numbered("g", static_cast<int>(index)), "");
        });
        slide.source.file = slide.source.file.stem();
    }
    return slides;
}

KnownExperiment splitAndPlanted(std::vector<PlantedSlide> alike, int slidesPerGroup, std::uint64_t seed) {
    constexpr std::size_t changes = 200;
    Random random(seed);
    random.shuffle(alike);
    alike.resize(2 * static_cast<std::size_t>(slidesPerGroup));
    std::map<std::size_t, float> factors;
    while (factors.size() < changes) {
        const std::size_t spot = random.below(alike.front().table.size());
        factors[spot] = random.chance(0.5) ? 2.0F : 0.5F;
    }
    KnownExperiment experiment{{std::move(alike)}};
    for (int index = 0; PlantedSlide& slide : experiment.project.slides) {
        const bool isTreated = index++ >= slidesPerGroup;
        slide.hybridisation.samples = {"ref", isTreated ? "treated" : "control"};
        changeSpots(slide, [&](Spot& spot, std::size_t place) {
            if (!isTreated || !factors.contains(place))
                return;
            Signal& signal = spot.signal[Dye::Cy5];
            signal.foreground += (factors.at(place) - 1) * signal.net();
            experiment.changed.insert(spot.probe.id);
        });
    }
    return experiment;
}

Tally tallyOf(const KnownExperiment& experiment) {
    const Analysis analysis = analysed(experiment.project);
    const GeneTable& table = analysis.calls.front().table;
    std::vector<std::string> called;
    for (const std::size_t gene : table.list({}))
        called.push_back(table.genes[gene].probe.id);
    return tallyOf(called, experiment);
}

bool hasLimma() {
    static const bool has = runProgram("Rscript", {"-e", "library(limma); library(statmod)"}).status == 0;
    return has;
}

Tally limmaTallyOf(const KnownExperiment& experiment, const std::string& crossing) {
    const TempFolder folder;
    const Outcome limma = runProgram(
        "Rscript", {sourceFolder() / "tests/support/best_recipe.R", experiment.write(folder), crossing});
    if (limma.status != 0)
        throw std::runtime_error(limma.err);
    std::istringstream ids(limma.out);
    return tallyOf({std::istream_iterator<std::string>(ids), {}}, experiment);
}

std::string crossingColumnOf(DesignKind kind) {
    return kind == Kind::Batch ? "Batch" : kind == Kind::Paired ? "Subject" : "";
}

} // namespace spotcheck::test
