#include "ui/plots/slide_charts.h"

#include "core/stats/replicates.h"
#include "ui/common/colours.h"
#include "ui/common/wording.h"
#include "ui/plots/map_chart.h"
#include "ui/plots/scan_chart.h"

#include <QCoreApplication>

namespace spotcheck {
namespace {

class Plots {
    Q_DECLARE_TR_FUNCTIONS(Plots)

public:
    Plots(const Snapshot& snapshot, SlideId slide, Stage stage)
        : m_snapshot(snapshot), m_analysis(snapshot.analysis()), m_results(snapshot.resultsOf(slide)),
          m_direction(snapshot.directionOf(m_results)), m_raw(stage == Stage::Raw) {}

    [[nodiscard]] Chart ma() const {
        Chart chart{.x = {tr("A: mean log₂ intensity")}, .y = ratioAxis(), .guides = {{}}};
        addSpots(chart, [&](const SpotRatio& ratio, std::size_t) {
            return Point{m_raw ? ratio.rawA : ratio.a, shown(ratio)};
        });
        std::vector<TipCurve> tips =
            tipCurves(*m_results.table, *m_results.ratios, m_raw ? Stage::Raw : Stage::Normalised);
        for (int i = 0; auto& [block, curve] : tips) {
            for (double& m : curve.y)
                m *= m_direction.sign;
            chart.addCurve(tr("Block %1").arg(block), QPen(colours::ofSeries(i++), 1), curve);
        }
        return chart;
    }

    [[nodiscard]] Chart channels() const {
        Chart chart{.x = {dyeLabel(Dye::Cy3)},
                    .y = {dyeLabel(Dye::Cy5)},
                    .guides = {{{}, {1, 1}}},
                    .legendAt = Qt::AlignTop | Qt::AlignLeft};
        addSpots(chart, [&](const SpotRatio& ratio, std::size_t) {
            return Point{level(ratio, Dye::Cy3), level(ratio, Dye::Cy5)};
        });
        return chart;
    }

    /// The current slide's spots lie along its own two curves.
    [[nodiscard]] Chart densities() const {
        Chart chart{.x = {tr("log₂ intensity")}, .y = {tr("Density")}, .legend = dyeLegend()};
        for (int slide = 0; const SlideRatios& ratios : m_analysis.ratios) {
            for (const Dye dye : dyes) {
                const Curve curve =
                    density(counted(ratios, [&](const SpotRatio& ratio) { return level(ratio, dye); }));
                const bool current = &ratios == m_results.ratios;
                chart.addCurve(qt(m_analysis.experiment[slide].name()) + ", " + titleOf(dye),
                               QPen(colours::withAlpha(colours::of(dye), current ? 255 : 90), 1), curve,
                               slide);
                for (std::uint32_t spot = 0; current && !curve.x.empty() && spot < ratios.size(); ++spot)
                    if (const float x = level(ratios[spot], dye); ratios[spot].counts())
                        chart.dots.push_back(
                            {x, static_cast<float>(curve.at(x)), spot, colours::of(dye).rgb()});
            }
            ++slide;
        }
        return chart;
    }

    [[nodiscard]] Chart tipBoxes() const {
        Chart chart{.x = {tr("Block")}, .y = ratioAxis(), .guides = {{}}};
        for (const auto [begin, end] : m_results.table->blocks())
            if (const int block = (*m_results.table)[begin].probe.position.block;
                m_results.slide->hybridisation.blocks.holds(block))
                chart.boxes.push_back({tr("Block %1").arg(block), boxColour(false), 1.0 * block,
                                       boxOf(counted(std::span(*m_results.ratios).subspan(begin, end - begin),
                                                     [&](const SpotRatio& ratio) { return shown(ratio); })),
                                       block});
        addSpots(chart, [&](const SpotRatio& ratio, std::size_t spot) {
            return Point{(*m_results.table)[spot].probe.position.block + jitter(spot), shown(ratio)};
        });
        return withBoxTicks(std::move(chart));
    }

    [[nodiscard]] Chart slideBoxes() const {
        Chart chart{.x = {tr("Slide")}, .y = ratioAxis(), .guides = {{}}};
        for (int slide = 0; const SlideRatios& ratios : m_analysis.ratios) {
            const Direction own = m_snapshot.directionOf(m_snapshot.resultsOf(m_analysis.slideIds[slide]));
            if (own.contrast != m_direction.contrast)
                chart.y.label = tr("M: each slide's log₂ ratio");
            chart.boxes.push_back({qt(m_analysis.experiment[slide].name()) + ": " + ratioTitle(own.contrast),
                                   boxColour(&ratios == m_results.ratios), slide + 1.0,
                                   boxOf(counted(ratios,
                                                 [&](const SpotRatio& ratio) {
                                                     return own.sign * (m_raw ? ratio.rawM : ratio.m);
                                                 })),
                                   slide});
            ++slide;
        }
        const auto place = static_cast<double>(m_results.ratios - m_analysis.ratios.data() + 1);
        addSpots(chart, [&](const SpotRatio& ratio, std::size_t spot) {
            return Point{place + jitter(spot), shown(ratio)};
        });
        return withBoxTicks(std::move(chart));
    }

    [[nodiscard]] Chart map(const std::string& column) const {
        return mapChart(m_results, m_direction, column);
    }

    [[nodiscard]] Chart swap() const {
        const Calls& calls = *m_analysis.calls;
        if (!hasBothOrientations(calls.rankSpaces))
            return {.excuse = tr("No slides compare the two samples in both dye orientations.")};
        const auto axis = [&](Dye dye) {
            return Chart::Axis{.label = tr("%1, with %2 in %3")
                                            .arg(ratioTitle(calls.table.contrast),
                                                 qt(calls.table.contrast.numerator), titleOf(dye)),
                               .symmetric = true};
        };
        Chart chart{.x = axis(Dye::Cy5),
                    .y = axis(Dye::Cy3),
                    .guides = {{{}, {1, 1}}},
                    .legendAt = Qt::AlignTop | Qt::AlignLeft};
        addGenes(chart, [&](std::size_t gene) {
            const Replicates z(calls.table.genes[gene], calls.rankSpaces);
            return Point{z.meanOf(1), z.meanOf(-1)};
        });
        return chart;
    }

    [[nodiscard]] Chart volcano() const {
        const GeneTable& table = m_analysis.calls->table;
        const bool byP = cutOf(table.filter) == Cut::Fdr && table.filter != Filter::Integrated,
                   byIntensity = table.filter == Filter::Fold;
        Chart chart{.x = {.label = ratioTitle(table.contrast), .symmetric = true},
                    .y = {byP           ? tr("−log₁₀ p")
                          : byIntensity ? tr("A: mean log₂ intensity")
                                        : scoreTitle(table.filter)},
                    .legendAt = Qt::AlignBottom | Qt::AlignRight};
        addGenes(chart, [&](std::size_t gene) {
            const GeneResult& result = table.results[gene];
            return Point{result.log2Ratio, byP           ? -std::log10(std::max(result.pValue, 1e-300))
                                           : byIntensity ? result.log2Intensity
                                                         : result.score};
        });
        return chart;
    }

    [[nodiscard]] Chart ranking() const {
        Chart chart{.x = {tr("Rank (dashed: the cutoff, %1)").arg(decimal(cutoff(), 0))},
                    .y = {tr("log₂ net intensity")},
                    .guides = {{{cutoff(), 0}, {0, 1}}},
                    .legend = dyeLegend(),
                    .legendAt = Qt::AlignBottom | Qt::AlignRight};
        for (const Dye dye : dyes)
            for (std::uint32_t spot = 0; const float rank : ranksByDye(*m_results.ratios, dye)) {
                if (!std::isnan(rank))
                    chart.dots.push_back(
                        {rank, (*m_results.ratios)[spot].rawLog2(dye), spot, colours::of(dye).rgb()});
                ++spot;
            }
        return chart;
    }

    [[nodiscard]] Chart byRank(Dye dye) const {
        Chart chart{.x = {tr("%1 rank (dashed: the cutoff)").arg(titleOf(dye))},
                    .y = ratioAxis(),
                    .guides = {{{cutoff(), 0}, {0, 1}}}};
        const std::vector<float> ranks = ranksByDye(*m_results.ratios, dye);
        addSpots(chart, [&](const SpotRatio& ratio, std::size_t spot) {
            return Point{ranks[spot], shown(ratio)};
        });
        return chart;
    }

private:
    using Axis = Chart::Axis; // Spelt out, lupdate would take it for the context.

    [[nodiscard]] float shown(const SpotRatio& ratio) const {
        return static_cast<float>(m_direction.sign) * (m_raw ? ratio.rawM : ratio.m);
    }
    [[nodiscard]] float level(const SpotRatio& ratio, Dye dye) const {
        return m_raw ? ratio.rawLog2(dye) : ratio.normalisedLog2(dye);
    }
    [[nodiscard]] double cutoff() const {
        return m_snapshot.project().settings.call.cutoffRank.value_or(cutoffRank(*m_results.ratios));
    }
    [[nodiscard]] Axis ratioAxis() const {
        return {.label = tr("M: %1").arg(ratioTitle(m_direction.contrast)), .symmetric = true};
    }
    [[nodiscard]] QString dyeLabel(Dye dye) const {
        return tr("log₂ %1: %2").arg(titleOf(dye), qt(m_results.slide->hybridisation.samples[dye]));
    }
    static std::vector<std::pair<QString, QColor>> dyeLegend() {
        return {{"Cy3", colours::of(Dye::Cy3)}, {"Cy5", colours::of(Dye::Cy5)}};
    }
    static QColor boxColour(bool current) {
        return current ? QColor(70, 190, 220, 150) : QColor(170, 175, 182, 130);
    }
    /// Spreads a box's spots across it.
    static double jitter(std::size_t spot) {
        return 0.6 * (std::fmod(0.618034 * static_cast<double>(spot), 1.0) - 0.5);
    }

    static Chart withBoxTicks(Chart chart) {
        std::erase_if(chart.boxes, [](const Chart::Box& box) { return std::isnan(box.summary.median); });
        for (std::size_t i = 0; i < chart.boxes.size(); i += chart.boxes.size() / 17 + 1)
            chart.x.ticks[chart.boxes[i].x] = QString::number(chart.boxes[i].x);
        return chart;
    }

    template <class ValueOf>
    static std::vector<float> counted(std::span<const SpotRatio> ratios, const ValueOf& valueOf) {
        std::vector<float> values;
        for (const SpotRatio& ratio : ratios)
            if (ratio.counts())
                values.push_back(valueOf(ratio));
        return values;
    }

    static void addDot(Chart& chart, Point place, std::size_t spot) {
        if (std::isfinite(place.x + place.y))
            chart.dots.push_back(
                {static_cast<float>(place.x), static_cast<float>(place.y), static_cast<std::uint32_t>(spot)});
    }

    template <class PlaceOf>
    void addSpots(Chart& chart, const PlaceOf& placeOf) const {
        for (std::size_t spot = 0; spot < m_results.ratios->size(); ++spot)
            if (m_results.table->verdicts[spot].status != Status::Absent)
                addDot(chart, placeOf((*m_results.ratios)[spot], spot), spot);
        chart.legend = {{inWords(Call::Up), colours::up}, {inWords(Call::Down), colours::down}};
        if (m_results.table->count(Status::Bad) > 0)
            chart.legend.emplace_back(tr("bad spot"), colours::badSpot);
    }

    template <class PlaceOf>
    void addGenes(Chart& chart, const PlaceOf& placeOf) const {
        for (std::size_t spot = 0; spot < m_results.geneOfSpot->size(); ++spot)
            if (const int gene = (*m_results.geneOfSpot)[spot]; gene >= 0)
                addDot(chart, placeOf(gene), spot);
        chart.legend = {{inWords(Call::Up), colours::up}, {inWords(Call::Down), colours::down}};
    }

    const Snapshot& m_snapshot;
    const Analysis& m_analysis;
    SlideResults m_results;
    Direction m_direction;
    bool m_raw;
};

Chart untitled(const Plots& plots, const PlotChoice& choice, const ProjectSlide& slide) {
    switch (choice.kind) {
    case PlotKind::Ma:
        return plots.ma();
    case PlotKind::Channels:
        return plots.channels();
    case PlotKind::Densities:
        return plots.densities();
    case PlotKind::TipBoxes:
        return plots.tipBoxes();
    case PlotKind::SlideBoxes:
        return plots.slideBoxes();
    case PlotKind::Map:
        return plots.map(choice.column);
    case PlotKind::Swap:
        return plots.swap();
    case PlotKind::Ranking:
        return plots.ranking();
    case PlotKind::ByCy3Rank:
        return plots.byRank(Dye::Cy3);
    case PlotKind::ByCy5Rank:
        return plots.byRank(Dye::Cy5);
    case PlotKind::Volcano:
        return plots.volcano();
    case PlotKind::Scans:
        return scanChart(slide, choice.column);
    case PlotKind::RankSpace:
        break;
    }
    return {};
}

} // namespace

QString titleOf(PlotKind kind) {
    return std::array{Plots::tr("MA plot"),
                      Plots::tr("Cy5 against Cy3"),
                      Plots::tr("Densities"),
                      Plots::tr("Boxes by print tip"),
                      Plots::tr("Boxes by slide"),
                      Plots::tr("Spatial map"),
                      Plots::tr("Swap against swap"),
                      Plots::tr("Ranking curves"),
                      Plots::tr("Ratio against Cy3 rank"),
                      Plots::tr("Ratio against Cy5 rank"),
                      Plots::tr("Volcano"),
                      Plots::tr("Scan against scan"),
                      Plots::tr("Rank space")}[static_cast<std::size_t>(kind)];
}

Chart slideChart(const Snapshot& snapshot, SlideId slide, const PlotChoice& choice) {
    const ProjectSlide& own = *snapshot.resultsOf(slide).slide;
    const Stage stage = hasStages(choice.kind) ? choice.stage : Stage::Normalised;
    Chart chart = untitled(Plots(snapshot, slide, stage), choice, own);
    const bool ofAll = choice.kind == PlotKind::Densities || choice.kind == PlotKind::SlideBoxes;
    chart.title = showsGenes(choice.kind)
                      ? Plots::tr("All genes, called by %1").arg(qt(nameOf(snapshot.calls()->table.filter)))
                  : ofAll ? Plots::tr("All slides")
                          : titleOf(own);
    if (hasStages(choice.kind))
        chart.title =
            (stage == Stage::Raw ? Plots::tr("%1, before normalisation") : Plots::tr("%1, normalised"))
                .arg(chart.title);
    return chart;
}

void colourByCall(const Snapshot& snapshot, SlideId slide, PlotKind kind, std::span<Chart::Dot> dots) {
    const SlideResults results = snapshot.resultsOf(slide);
    std::array<QRgb, namesOf(Call()).size()> ofCall{};
    for (const Call call : valuesOf<Call>())
        ofCall[static_cast<std::size_t>(call)] =
            colours::withAlpha(colours::of(call), isChange(call) ? 255 : 110).rgba();
    const QRgb ofBad = colours::badSpot.rgba();
    for (Chart::Dot& dot : dots) {
        const bool bad = !showsGenes(kind) && results.table->verdicts[dot.spot].status == Status::Bad;
        const Call call = bad ? Call::None : snapshot.callOf(results, dot.spot);
        dot.prominent = isChange(call);
        dot.colour = bad ? ofBad : ofCall[static_cast<std::size_t>(call)];
    }
}

} // namespace spotcheck
