#include "ui/report/figure_set.h"

#include "ui/charts/chart_view.h"
#include "ui/common/language.h"
#include "ui/common/wording.h"
#include "ui/plots/experiment_charts.h"
#include "ui/plots/rank_space_painter.h"
#include "ui/plots/slide_charts.h"

namespace spotcheck {

namespace {

class FigureList {
public:
    explicit FigureList(const Snapshot& snapshot) : m_snapshot(snapshot) {}

    void add(const char* name, const QString& caption, const Chart& chart) {
        if (chart.excuse.isEmpty())
            figures.push_back({name, caption, drawingOf(chart)});
    }
    void add(const char* name, const QString& caption, const HeatMap& map) {
        if (map.excuse.isEmpty())
            figures.push_back({name, caption, drawingOf(map), true});
    }
    void add(const char* name, const QString& caption, SlideId slide, const PlotChoice& choice) {
        const Chart chart = finishedChart(m_snapshot, slide, choice);
        const bool canNameGenes = choice.kind != PlotKind::Densities && choice.kind != PlotKind::Map;
        if (chart.excuse.isEmpty())
            figures.push_back(
                {name, caption, canNameGenes ? drawingOfSpots(chart, m_snapshot, slide) : drawingOf(chart)});
    }

    std::vector<StandardFigure> figures;

private:
    const Snapshot& m_snapshot;
};

} // namespace

std::vector<StandardFigure> figuresOfArrays(const Snapshot& snapshot) {
    const Analysis& analysis = snapshot.analysis();
    if (analysis.values.empty())
        return {};
    FigureList list(snapshot);
    const SlideId first = analysis.experiment.front().slide.id;
    list.add("boxes",
             "The median and quartiles of each array after normalisation, numbered as the rows of the sheet.",
             first, {PlotKind::SlideBoxes});
    list.add("densities", "The distribution of each array's intensities after normalisation.", first,
             {PlotKind::Densities});
    if (!analysis.matrix || analysis.experiment.size() < 3)
        return list.figures;
    const std::vector<Factor> groupings = sheetGroupings(snapshot);
    list.add(
        "pca", "Principal components of the arrays, with each probe centred. Replicates should lie together.",
        pcaChart(snapshot, componentsOfArrays(snapshot), groupings.empty() ? "" : groupings.front().column));
    list.add("correlations", "Pearson's correlation between arrays, clustered by complete linkage.",
             correlationMap(snapshot));
    return list.figures;
}

std::vector<StandardFigure> figuresOfGenes(const Snapshot& snapshot) {
    const Analysis& analysis = snapshot.analysis();
    if (!analysis.matrix)
        return {};
    FigureList list(snapshot);
    const Calls* calls = snapshot.calls();
    const SlideId first = analysis.experiment.front().slide.id;
    if (calls && !calls->table.isByArray()) {
        list.add("volcano",
                 "Each gene's change against the evidence for it. Dashed lines are the thresholds.", first,
                 {PlotKind::Volcano});
        list.add("swap", "Each gene's ratio in the two dye orientations. A real change lies on the diagonal.",
                 first, {PlotKind::Swap});
    }
    const std::vector<Factor> groupings = sheetGroupings(snapshot);
    if (const std::vector<std::size_t> listed = snapshot.geneList();
        !listed.empty() && !groupings.empty() && !comparesDirectly(snapshot))
        list.add(
            "profile", "The strongest gene on each array. Lines are means.",
            profileChart(snapshot, calls->table.matrixRowOf(listed.front()), groupings.front().column, ""));
    if (snapshot.contrastInView() == 0 && analysis.calls.size() > 1)
        list.add("overlap", "The genes that are listed in just these contrasts.",
                 overlapChart(snapshot, overlapOfContrasts(snapshot)));
    if (analysis.experiment.size() > 1)
        list.add(
            "heat-map",
            "Genes and arrays, each clustered by complete linkage on Euclidean distances. Grey is no value.",
            geneMap(snapshot, {}));
    return list.figures;
}

std::vector<StandardFigure> figuresOfArray(const Snapshot& snapshot, const ArrayData& array) {
    const Snapshot shown = snapshot.showing(array);
    const SlideId slide = array.slide.id;
    const SlideResults own = shown.resultsOf(slide);
    FigureList list(shown);
    if (!array.isRatio()) {
        list.add("map", "Each spot's log intensity, where it lies.", slide,
                 {PlotKind::Map, Stage::Normalised, "value"});
        return list.figures;
    }
    list.add("ma-raw", "Log ratio against intensity before normalisation, with a curve for each block.",
             slide, {PlotKind::Ma, Stage::Raw});
    list.add("ma", "The same after normalisation.", slide, {PlotKind::Ma});
    if (own.rankSpace && own.rankSpace->orientation != 0 && worksOnRanks(shown.calls()->table.filter))
        list.figures.push_back(
            {"rank-space",
             "Each spot at its two ranks and its log ratio. The noise lies between the surfaces.",
             rankSpaceDrawing(shown, slide, RankSurfaces::of(*own.rankSpace, shown.calls()->table.filter))});
    else
        list.add("map", "Each spot's log ratio, where it lies. Patches suggest uneven hybridisation.", slide,
                 {PlotKind::Map, Stage::Normalised, "M"});
    return list.figures;
}

std::map<std::string, std::string> figureFiles(const Snapshot& snapshot, const FigureStyle& style,
                                               const std::string& extension, FigureTitles titles,
                                               Notes& notes) {
    const InEnglish english;
    std::map<std::string, std::string> files;
    QStringList neverNamed = style.namedGenes;
    const auto save = [&](const std::vector<StandardFigure>& figures, const std::string& suffix) {
        for (const StandardFigure& figure : figures) {
            FigureStyle own = style;
            own.title = titles == FigureTitles::Own ? figure.drawing.title : QString();
            Drawing watched = figure.drawing;
            watched.paint = [&](QPaintDevice& device, const FigureStyle& given) {
                const QStringList unnamed = figure.drawing.paint(device, given);
                neverNamed.removeIf([&](const QString& name) {
                    return figure.drawing.namesGenes && !unnamed.contains(name, Qt::CaseInsensitive);
                });
                return unnamed;
            };
            const std::string name = Message("figure-{0}{1}{2}", figure.name, suffix, extension).text();
            files[name] = figureBytes(watched, own, name).toStdString();
        }
    };
    for (const Snapshot& view : snapshot.eachView()) {
        const Analysis& analysis = view.analysis();
        const std::string channel =
            snapshot.analyses().size() > 1 && !analysis.channel.empty() ? "-" + analysis.channel : "";
        save(figuresOfGenes(view),
             channel + (analysis.calls.size() > 1 ? "-" + std::to_string(view.contrastInView() + 1) : ""));
        if (view.contrastInView() > 0)
            continue;
        save(figuresOfArrays(view), channel);
        std::set<SlideId> mapped; // A map of intensities shows all of a slide's arrays.
        for (const ArrayData& array : analysis.experiment)
            if (array.isRatio() || mapped.insert(array.slide.id).second)
                save(figuresOfArray(view, array), channel + "-array" + std::to_string(array.number));
    }
    if (!neverNamed.empty())
        notes.emplace_back("No figure could name these genes: {0}", neverNamed.join(", ").toStdString());
    return files;
}

} // namespace spotcheck
