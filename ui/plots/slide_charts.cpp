#include "ui/plots/slide_charts.h"

#include "core/stats/replicate_summary.h"
#include "core/stats/replicates.h"
#include "ui/charts/chart_view.h"
#include "ui/common/colours.h"
#include "ui/common/method_names.h"
#include "ui/common/wording.h"
#include "ui/plots/gene_labels.h"
#include "ui/plots/map_chart.h"
#include "ui/plots/scan_chart.h"
#include "ui/plots/volcano.h"

#include <QCoreApplication>

namespace spotcheck {
namespace {

class Plots {
    Q_DECLARE_TR_FUNCTIONS(Plots)

public:
    Plots(const Snapshot& snapshot, SlideId slide, Stage stage)
        : m_snapshot(snapshot), m_analysis(snapshot.analysis()), m_results(snapshot.resultsOf(slide)),
          m_direction(m_results.array ? snapshot.directionOf(*m_results.array) : Direction{{}, 1}),
          m_raw(stage == Stage::Raw) {}

    [[nodiscard]] Chart ma() const {
        Chart chart{.x = {tr("A: mean log₂ intensity")}, .y = valueAxis(), .guides = {{}}};
        addSpots(chart, [&](const SpotValue& ratio, std::size_t) {
            return Point{m_raw ? ratio.rawIntensity : ratio.intensity, shown(ratio)};
        });
        std::vector<TipCurve> tips =
            tipCurves(spots(), *m_results.values, m_raw ? Stage::Raw : Stage::Normalised);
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
        addSpots(chart, [&](const SpotValue& ratio, std::size_t) {
            return Point{level(ratio, Dye::Cy3), level(ratio, Dye::Cy5)};
        });
        return chart;
    }

    /// The current slide's spots lie along its own two curves.
    [[nodiscard]] Chart densities() const {
        Chart chart{.x = {tr("log₂ intensity")}, .y = {tr("Density")}};
        if (isRatio())
            chart.legend = dyeLegend();
        for (int array = 0; array < std::ssize(m_analysis.values); ++array)
            for (const Dye dye : std::span(dyes).first(isRatio() ? 2 : 1))
                addDensity(chart, array, dye);
        return chart;
    }

    [[nodiscard]] Chart tipBoxes() const {
        Chart chart{.x = {tr("Block")}, .y = valueAxis(), .guides = zeroGuide()};
        for (const auto [begin, end] : spots().blocks()) {
            const int block = spots()[begin].probe.position.block;
            chart.boxes.push_back({tr("Block %1").arg(block), boxColour(false), 1.0 * block,
                                   boxOf(counted(std::span(*m_results.values).subspan(begin, end - begin),
                                                 [&](const SpotValue& own) { return shown(own); })),
                                   block});
        }
        addSpots(chart, [&](const SpotValue& own, std::size_t spot) {
            return Point{spots()[spot].probe.position.block + jitter(spot), shown(own)};
        });
        return withBoxTicks(std::move(chart));
    }

    [[nodiscard]] Chart slideBoxes() const {
        Chart chart{.x = {tr("Array")}, .y = valueAxis(), .guides = zeroGuide()};
        for (int index = 0; const ArrayValues& values : m_analysis.values) {
            const ArrayData& array = m_analysis.experiment[index];
            const Direction direction = m_snapshot.directionOf(array);
            if (direction.contrast != m_direction.contrast)
                chart.y.label = tr("M: each slide's log₂ ratio");
            chart.boxes.push_back(
                {qt(array.sample()) + ": " + valueTitle(direction.contrast),
                 boxColour(&values == m_results.values), array.row + 1.0,
                 boxOf(counted(values, [&](const SpotValue& own) { return direction.sign * staged(own); })),
                 index});
            ++index;
        }
        addSpots(chart, [&](const SpotValue& own, std::size_t spot) {
            return Point{m_analysis.experiment[m_results.arrayIndex].row + 1.0 + jitter(spot), shown(own)};
        });
        return withBoxTicks(std::move(chart));
    }

    /// Each spot against the median of its probe on the other arrays.
    [[nodiscard]] Chart againstOthers() const {
        if (isRatio() || !m_analysis.matrix || m_analysis.experiment.size() < 2)
            return {.excuse = tr("This plot is for the intensities of two or more arrays.")};
        Chart chart{.x = {tr("Median of the other arrays")},
                    .y = valueAxis(),
                    .guides = {{{}, {1, 1}}},
                    .legendAt = Qt::AlignTop | Qt::AlignLeft};
        std::vector<double> others(spots().size(), missing);
        forEachGene([&](std::size_t gene, std::span<const SpotRef> own) {
            const double usual = m_analysis.matrix->medianWithout(gene, m_results.arrayIndex);
            for (const SpotRef ref : own)
                others[ref.spot] = usual;
        });
        addSpots(chart,
                 [&](const SpotValue& own, std::size_t spot) { return Point{others[spot], own.value}; });
        return chart;
    }

    [[nodiscard]] Chart replicateCv() const {
        constexpr double mostPercent = 100; // A mean near zero has any CV at all.
        Chart chart{.x = {tr("log₂ mean net signal")}, .y = {tr("CV of the replicate spots, %")}};
        std::vector<Point> places(spots().size(), {missing, missing});
        if (m_analysis.matrix)
            forEachGene([&](std::size_t gene, std::span<const SpotRef> own) {
                const ReplicateSummary summary = summariseReplicates(
                    m_analysis.matrix->genes[gene], m_results.arrayIndex, *m_results.values, Dye::Cy5);
                for (const SpotRef ref : own)
                    places[ref.spot] = {std::log2(summary.mean), std::min(100 * summary.cv, mostPercent)};
            });
        addSpots(chart, [&](const SpotValue&, std::size_t spot) { return places[spot]; });
        if (isRatio())
            chart.x.label += ", Cy5";
        return chart.dots.empty() ? Chart{.excuse = tr("No probe has replicate spots on this array.")}
                                  : chart;
    }

    [[nodiscard]] Chart map(const std::string& column) const {
        return mapChart(m_snapshot, m_results, column);
    }

    [[nodiscard]] Chart swap() const {
        const Calls& calls = *m_snapshot.calls();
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
        const GeneTable& table = m_snapshot.calls()->table;
        Chart chart{.x = {.label = ratioTitle(table.contrast), .symmetric = true},
                    .y = {volcanoHeightTitle(table)},
                    .legendAt = Qt::AlignBottom | Qt::AlignRight};
        addGenes(chart, [&](std::size_t gene) {
            return Point{table.results[gene].log2Ratio, volcanoHeight(table, gene)};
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
            for (std::uint32_t spot = 0; const float rank : ranksByDye(*m_results.values, dye)) {
                if (!std::isnan(rank))
                    chart.dots.push_back({rank, (*m_results.values)[spot].rawLog2(dye), slideSpot(spot),
                                          colours::of(dye).rgb()});
                ++spot;
            }
        return chart;
    }

    [[nodiscard]] Chart byRank(Dye dye) const {
        Chart chart{.x = {tr("%1 rank (dashed: the cutoff)").arg(titleOf(dye))},
                    .y = valueAxis(),
                    .guides = {{{cutoff(), 0}, {0, 1}}}};
        const std::vector<float> ranks = ranksByDye(*m_results.values, dye);
        addSpots(chart,
                 [&](const SpotValue& ratio, std::size_t spot) { return Point{ranks[spot], shown(ratio)}; });
        return chart;
    }

    static QColor boxColour(bool current) {
        constexpr QColor currentBox(70, 190, 220, 150);
        constexpr QColor otherBox(170, 175, 182, 130);
        return current ? currentBox : otherBox;
    }

private:
    using Axis = Chart::Axis; // Spelt out, lupdate would take it for the context.

    [[nodiscard]] bool isRatio() const { return m_results.array->isRatio(); }
    [[nodiscard]] const ArraySpots& spots() const { return m_results.array->spots; }
    [[nodiscard]] std::uint32_t slideSpot(std::size_t spot) const {
        return static_cast<std::uint32_t>(spots().indexInSlide(spot));
    }
    [[nodiscard]] double staged(const SpotValue& own) const { return m_raw ? own.rawValue : own.value; }
    [[nodiscard]] double shown(const SpotValue& own) const { return m_direction.sign * staged(own); }
    [[nodiscard]] float level(const SpotValue& own, Dye dye) const {
        if (!isRatio())
            return static_cast<float>(staged(own));
        return m_raw ? own.rawLog2(dye) : own.normalisedLog2(dye);
    }
    [[nodiscard]] std::vector<Chart::Guide> zeroGuide() const {
        return std::vector<Chart::Guide>(isRatio() ? 1 : 0);
    }

    void addDensity(Chart& chart, int index, Dye dye) const {
        constexpr int currentAlpha = 255;
        constexpr int otherAlpha = 90;
        const ArrayData& array = m_analysis.experiment[index];
        const ArrayValues& values = m_analysis.values[index];
        const Channel channel = isRatio() ? channelOf(dye) : array.channel;
        const Curve curve = density(counted(values, [&](const SpotValue& own) { return level(own, dye); }));
        const bool current = &values == m_results.values;
        const QString channelName = channelInWords(array.spots.slide().channels.name(channel));
        const QColor colour = colours::withAlpha(colours::of(channel), current ? currentAlpha : otherAlpha);
        chart.addCurve(qt(array.sample()) + ", " + channelName, QPen(colour, 1), curve, index);
        for (std::size_t spot = 0; current && !curve.x.empty() && spot < values.size(); ++spot)
            if (const float x = level(values[spot], dye); values[spot].counts())
                chart.dots.push_back(
                    {x, static_cast<float>(curve.at(x)), slideSpot(spot), colours::of(channel).rgb()});
    }

    /// Calls visit(row of the matrix, its spots on the array in view).
    template <class Visitor>
    void forEachGene(const Visitor& visit) const {
        const SharedList<Gene>& genes = m_analysis.matrix->genes;
        for (std::size_t gene = 0; gene < genes.size(); ++gene)
            visit(gene,
                  std::ranges::equal_range(genes[gene].spots, m_results.arrayIndex, {}, &SpotRef::array));
    }
    [[nodiscard]] double cutoff() const {
        return m_snapshot.project().settings.call.cutoffRank.value_or(cutoffRank(*m_results.values));
    }
    [[nodiscard]] Axis valueAxis() const {
        if (!isRatio())
            return {valueTitle({})};
        return {.label = tr("M: %1").arg(ratioTitle(m_direction.contrast)), .symmetric = true};
    }
    [[nodiscard]] QString dyeLabel(Dye dye) const {
        const QString sample = qt(m_results.array->hybridisation.samples[dye]);
        return sample == titleOf(dye) ? "log₂ " + sample : tr("log₂ %1: %2").arg(titleOf(dye), sample);
    }
    static Legend dyeLegend() { return {{"Cy3", colours::of(Dye::Cy3)}, {"Cy5", colours::of(Dye::Cy5)}}; }

    /// Spreads a box's spots across it.
    static double jitter(std::size_t spot) {
        constexpr double spreadWidth = 0.6;
        constexpr double inverseGoldenRatio = 0.618034;
        const double share = std::fmod(inverseGoldenRatio * static_cast<double>(spot), 1.0);
        return spreadWidth * (share - 0.5);
    }

    static Chart withBoxTicks(Chart chart) {
        constexpr std::size_t mostBoxTicks = 17;
        std::erase_if(chart.boxes, [](const Chart::Box& box) { return std::isnan(box.summary.median); });
        for (std::size_t i = 0; i < chart.boxes.size(); i += chart.boxes.size() / mostBoxTicks + 1)
            chart.x.ticks[chart.boxes[i].x] = QString::number(chart.boxes[i].x);
        return chart;
    }

    template <class ValueOf>
    static std::vector<float> counted(std::span<const SpotValue> ratios, const ValueOf& valueOf) {
        std::vector<float> values;
        for (const SpotValue& ratio : ratios)
            if (ratio.counts())
                values.push_back(valueOf(ratio));
        return values;
    }

    void addDot(Chart& chart, Point place, std::size_t spot) const {
        if (std::isfinite(place.x + place.y))
            chart.dots.push_back({static_cast<float>(place.x), static_cast<float>(place.y), slideSpot(spot)});
    }

    template <class PlaceOf>
    void addSpots(Chart& chart, const PlaceOf& placeOf) const {
        for (std::size_t spot = 0; spot < m_results.values->size(); ++spot)
            if (spots().status(spot) != Status::Absent)
                addDot(chart, placeOf((*m_results.values)[spot], spot), spot);
        chart.legend = {{inWords(Call::Up), colours::up}, {inWords(Call::Down), colours::down}};
        if (!m_snapshot.blind() && spots().count(Status::Bad) > 0)
            chart.legend.emplace_back(tr("bad spot"), colours::badSpot);
    }

    template <class PlaceOf>
    void addGenes(Chart& chart, const PlaceOf& placeOf) const {
        const std::vector<int>& geneOfSpot = m_results.calls->geneOfSpot[m_results.arrayIndex];
        for (std::size_t spot = 0; spot < geneOfSpot.size(); ++spot)
            if (const int gene = geneOfSpot[spot]; gene >= 0)
                addDot(chart, placeOf(gene), spot);
        chart.legend = {{inWords(Call::Up), colours::up}, {inWords(Call::Down), colours::down}};
    }

    const Snapshot& m_snapshot;
    const Analysis& m_analysis;
    SlideResults m_results;
    Direction m_direction;
    bool m_raw;
};

Chart untitled(const Plots& plots, const PlotChoice& choice, const Slide& slide) {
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
    case PlotKind::AgainstOthers:
        return plots.againstOthers();
    case PlotKind::ReplicateCv:
        return plots.replicateCv();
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
                      Plots::tr("Boxes by array"),
                      Plots::tr("Spatial map"),
                      Plots::tr("Swap against swap"),
                      Plots::tr("Ranking curves"),
                      Plots::tr("Ratio against Cy3 rank"),
                      Plots::tr("Ratio against Cy5 rank"),
                      Plots::tr("Volcano"),
                      Plots::tr("Array against the others"),
                      Plots::tr("CV of replicates"),
                      Plots::tr("Scan against scan"),
                      Plots::tr("Rank space")}[static_cast<std::size_t>(kind)];
}

std::optional<QString> obstacleTo(PlotKind kind, const Project& project, const Slide& slide) {
    if (!needsRatios(kind) || project.isRatio(slide))
        return std::nullopt;
    return Plots::tr(
               "This plot needs the ratio of two dyes, and this slide is read as intensities. Try “%1”.")
        .arg(titleOf(PlotKind::AgainstOthers));
}

Chart slideChart(const Snapshot& snapshot, SlideId slide, const PlotChoice& choice) {
    const SlideResults results = snapshot.resultsOf(slide);
    const Slide& own = *results.slide;
    if (const auto obstacle = obstacleTo(choice.kind, snapshot.project(), own))
        return {.excuse = *obstacle};
    const Stage stage = hasStages(choice.kind) ? choice.stage : Stage::Normalised;
    Chart chart = untitled(Plots(snapshot, slide, stage), choice, own);
    const bool ofAll = choice.kind == PlotKind::Densities || choice.kind == PlotKind::SlideBoxes;
    chart.title = showsGenes(choice.kind)
                      ? Plots::tr("All genes: %1").arg(methodWords(snapshot.calls()->table.filter).title)
                  : ofAll                    ? Plots::tr("All arrays")
                  : needsValues(choice.kind) ? titleOf(own, results.array->hybridisation)
                                             : titleOf(own);
    if (snapshot.analyses().size() > 1 && choice.kind != PlotKind::Scans &&
        !snapshot.analysis().channel.empty())
        chart.title += ", " + channelInWords(snapshot.analysis().channel);
    if (hasStages(choice.kind))
        chart.title =
            (stage == Stage::Raw ? Plots::tr("%1, before normalisation") : Plots::tr("%1, normalised"))
                .arg(chart.title);
    return chart;
}

Chart finishedChart(const Snapshot& snapshot, SlideId slide, const PlotChoice& choice) {
    Chart chart = slideChart(snapshot, slide, choice);
    if (choice.kind == PlotKind::SlideBoxes) { // Its dots are one slide's, there to be clicked.
        chart.dots.clear();
        chart.legend.clear();
        for (Chart::Box& box : chart.boxes)
            box.colour = Plots::boxColour(false);
    }
    if (chart.awaitsColours())
        colourByCall(snapshot, slide, choice.kind, chart.dots);
    if (choice.kind == PlotKind::Volcano)
        chart.thresholds = volcanoThresholds(snapshot);
    return chart;
}

Drawing drawingOfSpots(const Chart& chart, const Snapshot& snapshot, SlideId slide) {
    Drawing drawing = drawingOf(chart);
    drawing.namesGenes = !chart.dots.empty() && snapshot.calls();
    if (drawing.namesGenes)
        drawing.paint = [chart, snapshot, slide](QPaintDevice& device, const FigureStyle& style) {
            const GeneLabels labels = geneLabels(snapshot, slide, style);
            Chart named = chart;
            named.spotNames = labels.spots;
            return labels.unknown + ChartView::paintChart(std::move(named), device, style);
        };
    return drawing;
}

void colourByCall(const Snapshot& snapshot, SlideId slide, PlotKind kind, std::span<Chart::Dot> dots) {
    constexpr int changedAlpha = 255;
    constexpr int unchangedAlpha = 110;
    const SlideResults results = snapshot.resultsOf(slide);
    std::array<QRgb, namesOf(Call()).size()> ofCall{};
    for (const Call call : valuesOf<Call>())
        ofCall[static_cast<std::size_t>(call)] =
            colours::withAlpha(colours::of(call), isChange(call) ? changedAlpha : unchangedAlpha).rgba();
    const QRgb ofBad = colours::badSpot.rgba();
    for (Chart::Dot& dot : dots) {
        const bool bad = !showsGenes(kind) && results.table->verdicts[dot.spot].status == Status::Bad;
        const Call call = bad ? Call::None : snapshot.callOf(results, dot.spot);
        dot.prominent = isChange(call);
        dot.colour = bad ? ofBad : ofCall[static_cast<std::size_t>(call)];
    }
}

} // namespace spotcheck
