#include "ui/plots/experiment_charts.h"

#include "core/design/contrasts.h"
#include "ui/common/wording.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <ranges>

namespace spotcheck {

namespace {

struct ExperimentPlots {
    Q_DECLARE_TR_FUNCTIONS(ExperimentPlots)
};

constexpr std::size_t mostColours = 12;
constexpr std::size_t mostBars = 5;

bool isShownAsScale(const Factor& factor) {
    return !factor.numbers().empty() && factor.values.size() > 2;
}

/// Numbers go from dark to light, and other values have a colour each.
Legend legendOf(const Factor& factor, std::size_t firstColour = 0) {
    const bool isScale = isShownAsScale(factor);
    Legend legend;
    for (const auto [index, value] : std::views::enumerate(factor.values)) {
        const double share = static_cast<double>(index) / static_cast<double>(factor.values.size() - 1);
        legend.emplace_back(qt(value), isScale ? Chart::ColourScale().colourAt(share)
                                               : colours::ofGroup(static_cast<int>(firstColour + index)));
    }
    return legend;
}

bool groupsTheArrays(const Factor& factor) {
    return !factor.numbers().empty() || (!factor.namesTheArrays() && factor.values.size() <= mostColours);
}

std::vector<HeatMap::Bar> barsOfSheet(const Snapshot& snapshot) {
    std::vector<HeatMap::Bar> bars;
    std::size_t coloursUsed = 0; // So that no colour has two meanings.
    for (const Factor& factor : sheetGroupings(snapshot)) {
        if (!groupsTheArrays(factor) || bars.size() == mostBars)
            continue;
        bars.push_back({titleOf(factor), legendOf(factor, coloursUsed), factor.valueOf});
        coloursUsed += isShownAsScale(factor) ? 0 : factor.values.size();
    }
    return bars;
}

/// With the columns that could group the arrays and have no bar, if there are any.
QString withColumnsLeftOut(const HeatMap& map, const Snapshot& snapshot) {
    QStringList columns;
    for (const Factor& factor : sheetGroupings(snapshot))
        if (!factor.namesTheArrays() &&
            !std::ranges::contains(map.bars, titleOf(factor), &HeatMap::Bar::name))
            columns << titleOf(factor);
    return columns.empty()
               ? map.title
               : ExperimentPlots::tr("%1 (no room for a bar: %2)").arg(map.title, columns.join(", "));
}

const Factor* groupingNamed(std::span<const Factor> groupings, const std::string& column) {
    const auto found = std::ranges::find(groupings, column, &Factor::column);
    return found == groupings.end() ? nullptr : &*found;
}

/// What the arrays' values are: one ratio if all have the same.
QString commonValueTitle(const Snapshot& snapshot) {
    const Experiment& arrays = snapshot.analysis().experiment;
    const Contrast first = snapshot.directionOf(arrays.front()).contrast;
    const bool allAlike = std::ranges::all_of(
        arrays, [&](const ArrayData& array) { return snapshot.directionOf(array).contrast == first; });
    return allAlike ? valueTitle(first) : ExperimentPlots::tr("log₂ ratio");
}

/// Where each slide compares the two samples directly, a gene's mean is its change, and must stay.
RowScaling suitableScaling(const Snapshot& snapshot) {
    return snapshot.analysis().experiment.size() == 1 || comparesDirectly(snapshot) ? RowScaling::None
                                                                                    : RowScaling::Centred;
}

/// Rows of the matrix, strongest first.
std::vector<std::size_t> listedRows(const Snapshot& snapshot) {
    std::vector<std::size_t> rows;
    std::vector<bool> isTaken(snapshot.analysis().matrix->genes.size());
    for (const std::size_t gene : snapshot.geneList())
        if (const std::size_t row = snapshot.calls()->table.matrixRowOf(gene); !isTaken[row]) {
            isTaken[row] = true;
            rows.push_back(row);
        }
    return rows;
}

Chart::ColourScale scaleOfMap(const Snapshot& snapshot, const ValueTable& values, RowScaling scaling) {
    constexpr double leastSpan = 1e-3;
    const double reach = usualReach(values);
    if (scaling == RowScaling::None && !snapshot.analysis().channel.empty()) {
        const double lowest =
            std::ranges::fold_left(values.values, reach, [](double a, double b) { return std::fmin(a, b); });
        return {commonValueTitle(snapshot), {lowest, reach + leastSpan}};
    }
    const QString label = scaling == RowScaling::ZScores   ? ExperimentPlots::tr("z-score")
                          : scaling == RowScaling::Centred ? ExperimentPlots::tr("log₂, centred")
                                                           : commonValueTitle(snapshot);
    return {label, {-reach, reach}, true};
}

} // namespace

QString titleOf(const Factor& factor) {
    const bool isDye = isOneOf(factor.column, {titleOf(Dye::Cy3), titleOf(Dye::Cy5)});
    return isDye ? ExperimentPlots::tr("Sample in %1").arg(qt(factor.column)) : qt(factor.column);
}

QStringList arrayTitles(const Snapshot& snapshot) {
    QStringList titles;
    for (const ArrayData& array : snapshot.analysis().experiment) {
        const Slide* slide = snapshot.project().find(array.slide.id);
        titles << (slide ? titleOf(*slide, array.hybridisation) : qt(array.sample()));
    }
    // An extension that all have only takes room.
    static const QRegularExpression extension(R"(\.[A-Za-z]{2,4}(\.gz|\.bz2|\.xz)?$)");
    const QString ending = extension.match(titles.value(0)).captured();
    if (std::ranges::all_of(titles, [&](const QString& title) { return title.endsWith(ending); }))
        for (QString& title : titles)
            title.chop(ending.size());
    return titles;
}

std::vector<Factor> sheetGroupings(const Snapshot& snapshot) {
    std::vector<Factor> groupings = groupingsOf(snapshot.analysis().experiment);
    const std::vector<std::string> compared = snapshot.contrast().columns;
    std::ranges::stable_sort(groupings, std::greater(), [&](const Factor& factor) {
        return std::pair(groupsTheArrays(factor), std::ranges::contains(compared, factor.column));
    });
    return groupings;
}

bool comparesDirectly(const Snapshot& snapshot) {
    return std::ranges::all_of(snapshot.analysis().experiment, [&](const ArrayData& array) {
        return array.isRatio() && orientation(array.hybridisation, snapshot.contrast()) != 0;
    });
}

PrincipalComponents componentsOfArrays(const Snapshot& snapshot, const Progress& progress) {
    return principalComponents(orientedValues(snapshot.analysis().callInput(), snapshot.contrast()),
                               shownComponents, progress);
}

Chart pcaChart(const Snapshot& snapshot, const PrincipalComponents& components, const std::string& colourBy,
               std::size_t across, std::size_t upwards) {
    if (std::max(across, upwards) >= components.varianceShares.size())
        return {.excuse = ExperimentPlots::tr("Principal components need three or more arrays.")};
    const auto axis = [&](std::size_t component) {
        return Chart::Axis{ExperimentPlots::tr("PC%1 (%2% of the variance)")
                               .arg(component + 1)
                               .arg(decimal(100 * components.varianceShares[component], 0))};
    };
    const std::vector<Factor> groupings = sheetGroupings(snapshot);
    const Factor* factor = groupingNamed(groupings, colourBy);
    Chart chart{.title = ExperimentPlots::tr("Principal components of %1 probes").arg(components.genes),
                .x = axis(across),
                .y = axis(upwards),
                .legendAt = Qt::AlignRight};
    if (factor) {
        chart.title = ExperimentPlots::tr("%1, by %2").arg(chart.title, titleOf(*factor));
        chart.legend = legendOf(*factor);
    }
    for (int array = 0; const QString& title : arrayTitles(snapshot)) {
        const int value = factor ? factor->valueOf[array] : Factor::blank;
        const std::span<const float> scores = components.scores.row(array);
        const bool isBlank = value == Factor::blank;
        chart.markers.push_back({isBlank ? title : title + '\n' + chart.legend[value].first,
                                 isBlank ? colours::unchanged : chart.legend[value].second,
                                 {scores[across], scores[upwards]},
                                 array});
        constexpr std::size_t mostArraysNamed = 12;
        if (!snapshot.blind() && snapshot.analysis().verdicts[array].grade == SlideGrade::Poor)
            chart.markers.back().label = ExperimentPlots::tr("%1 (poor)").arg(title);
        else if (components.scores.rows <= mostArraysNamed)
            chart.markers.back().label = title;
        ++array;
    }
    return chart;
}

HeatMap correlationMap(const Snapshot& snapshot, const Progress& progress) {
    constexpr double highestScaleStart = 0.99;
    if (snapshot.analysis().experiment.size() < 2)
        return {.excuse = ExperimentPlots::tr("Correlations need two or more arrays.")};
    const bool areRatios = snapshot.analysis().channel.empty();
    HeatMap map{.title = areRatios ? ExperimentPlots::tr("Correlation of the arrays' log ratios")
                                   : ExperimentPlots::tr("Correlation of the arrays' log intensities"),
                .values = correlationsOfColumns(
                    orientedValues(snapshot.analysis().callInput(), snapshot.contrast()), progress),
                .rowNames = arrayTitles(snapshot),
                .columnNames = arrayTitles(snapshot),
                .bars = barsOfSheet(snapshot)};
    map.rowTree = map.columnTree = clusterRows(map.values);
    const double lowest = std::ranges::fold_left(map.values.values, highestScaleStart,
                                                 [](double a, double b) { return std::fmin(a, b); });
    map.scale = {ExperimentPlots::tr("Pearson's r"), {lowest, 1}};
    map.title = withColumnsLeftOut(map, snapshot);
    map.colourCells();
    return map;
}

HeatMap geneMap(const Snapshot& snapshot, const HeatMapChoice& choice) {
    const CallInput input = snapshot.analysis().callInput();
    HeatMap map{.columnNames = arrayTitles(snapshot), .bars = barsOfSheet(snapshot)};
    if (choice.listed)
        map.genes = listedRows(snapshot);
    if (map.genes.empty()) {
        map.genes = mostVariableRows(orientedValues(input, snapshot.contrast()), choice.mostGenes);
        map.title = (choice.listed ? ExperimentPlots::tr("None is listed. The most variable genes: %1")
                                   : ExperimentPlots::tr("The most variable genes: %1"))
                        .arg(map.genes.size());
    } else if (map.genes.size() > choice.mostGenes) {
        map.title = ExperimentPlots::tr("The strongest %1 of %2 listed genes")
                        .arg(choice.mostGenes)
                        .arg(map.genes.size());
        map.genes.resize(choice.mostGenes);
    } else {
        map.title = ExperimentPlots::tr("Listed genes: %1").arg(map.genes.size());
    }
    if (map.genes.empty())
        return {.excuse = ExperimentPlots::tr("A heat map needs listed genes, or two or more arrays.")};
    for (const std::size_t gene : map.genes) {
        map.rowNames << titleOf(input.matrix.genes[gene].probe);
        map.rowIds << qt(input.matrix.genes[gene].probe.id);
    }
    const RowScaling scaling = choice.scaling.value_or(suitableScaling(snapshot));
    map.values = withRowsScaled(orientedValues(input, snapshot.contrast(), map.genes), scaling);
    map.rowTree = clusterRows(map.values);
    map.columnTree = choice.clusterArrays ? clusterRows(map.values.transposed())
                                          : Dendrogram::unclustered(map.values.columns);
    map.scale = scaleOfMap(snapshot, map.values, scaling);
    map.title = withColumnsLeftOut(map, snapshot);
    map.colourCells();
    return map;
}

Chart profileChart(const Snapshot& snapshot, std::size_t gene, const std::string& along,
                   const std::string& split) {
    constexpr double meanPenPx = 1.6;
    constexpr double meanHalfWidth = 0.3; // Along x, shared between the series.
    constexpr std::size_t mostTicks = 16;
    const CallInput input = snapshot.analysis().callInput();
    const QStringList titles = arrayTitles(snapshot);
    const std::vector<Factor> groupings = sheetGroupings(snapshot);
    Factor eachArray{ExperimentPlots::tr("Array").toStdString()};
    for (const QString& title : titles)
        eachArray.add(title.toStdString());
    const Factor* named = groupingNamed(groupings, along);
    const Factor& across = named ? *named : eachArray;
    const Factor* lines = groupingNamed(groupings, split);
    const ValueTable values = orientedValues(input, snapshot.contrast(), std::array{gene});
    const GeneProfile profile = profileOf(values.row(0), across, lines);

    Chart chart{.title = titleOf(input.matrix.genes[gene].probe),
                .x = {titleOf(across)},
                .y = {commonValueTitle(snapshot)},
                .legend = lines ? legendOf(*lines) : Legend(),
                .legendAt = Qt::AlignRight};
    if (!profile.isNumeric)
        chart.x.range = {-0.5, static_cast<double>(profile.places.size()) - 0.5};
    for (std::size_t i = 0; i < profile.places.size(); i += profile.places.size() / mostTicks + 1)
        chart.x.ticks[profile.places[i]] = qt(across.values[i]);
    for (const auto [index, series] : std::views::enumerate(profile.series)) {
        const QColor colour = lines ? chart.legend[index].second : colours::ofGroup(0);
        const QString meanName = ExperimentPlots::tr("Mean") + ' ' + qt(series.name);
        if (profile.isNumeric)
            chart.lines.push_back({meanName, QPen(colour, meanPenPx), series.means});
        else // Groups have no order, so nothing joins them.
            for (const Point half{meanHalfWidth / static_cast<double>(profile.series.size()), 0};
                 const Point mean : series.means)
                chart.lines.push_back({meanName, QPen(colour, meanPenPx), {mean - half, mean + half}});
        for (const auto& [array, place] : series.replicates)
            chart.markers.push_back({titles[static_cast<qsizetype>(array)] + '\n' + decimal(place.y, 2),
                                     colour, place, static_cast<int>(array)});
    }
    return chart;
}

std::vector<ListOverlap> overlapOfContrasts(const Snapshot& snapshot) {
    const Settings& settings = snapshot.project().settings;
    std::vector<std::vector<std::size_t>> lists;
    for (const Calls& calls : snapshot.analysis().calls)
        lists.push_back(calls.table.list(settings.thresholds, settings.limits));
    return overlapsOf(lists);
}

Chart overlapChart(const Snapshot& snapshot, std::span<const ListOverlap> overlaps) {
    constexpr std::size_t mostOverlaps = 15;
    constexpr double headroomFactor = 1.05;
    const std::vector<Calls>& calls = snapshot.analysis().calls;
    if (calls.size() < 2)
        return {.excuse = ExperimentPlots::tr(
                    "This shows which genes several contrasts share. Add a second one with Choose…, above.")};
    if (overlaps.empty())
        return {.excuse = ExperimentPlots::tr("No contrast has a listed gene.")};
    Chart chart{.title = ExperimentPlots::tr("Overlap between contrasts"),
                .x = {ExperimentPlots::tr("Listed genes"),
                      Chart::Range{0, headroomFactor * static_cast<double>(overlaps.front().genes.size())}},
                .y = {.reversed = true}};
    for (int place = 0; const ListOverlap& overlap : overlaps | std::views::take(mostOverlaps)) {
        QStringList names;
        for (const auto [own, isOnList] : std::views::zip(calls, overlap.isOnList))
            if (isOnList)
                names << qt(own.table.contrast.text());
        const QString count = QString::number(overlap.genes.size());
        const QString which =
            names.size() == 1 ? ExperimentPlots::tr("only %1").arg(names.front()) : names.join(" ∩ ");
        chart.y.ticks[place] = shortened(which) + ": " + count;
        chart.bars.push_back({which + ": " + count,
                              colours::ofGroup(static_cast<int>(names.size()) - 1),
                              {static_cast<double>(overlap.genes.size()), 1.0 * place},
                              place});
        ++place;
    }
    return chart;
}

} // namespace spotcheck
