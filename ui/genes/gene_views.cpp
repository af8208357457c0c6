#include "ui/genes/gene_views.h"

#include "ui/charts/chart_view.h"
#include "ui/charts/heat_map_view.h"
#include "ui/common/choices.h"
#include "ui/common/wording.h"

#include <QCheckBox>
#include <QLabel>
#include <QSpinBox>

namespace spotcheck {

namespace {

std::optional<std::size_t> selectedMatrixRow(const Document& document) {
    const auto spot = document.selection().spot;
    const auto ref = spot ? document.current().refOf(*spot) : std::nullopt;
    if (!ref || !document.analysis().matrix)
        return std::nullopt;
    if (const auto gene = document.current().geneOf(*spot))
        return document.calls()->table.matrixRowOf(*gene);
    const SharedList<Gene>& genes = document.analysis().matrix->genes;
    const Gene* found = std::ranges::find_if(
        genes, [&](const Gene& gene) { return std::ranges::binary_search(gene.spots, *ref); });
    return found == genes.end() ? std::nullopt : std::optional<std::size_t>(found - genes.begin());
}

/// Of several, one that counts.
void selectSpotOn(Document& document, std::size_t matrixRow, std::size_t array) {
    const Analysis& analysis = document.analysis();
    if (!analysis.matrix || matrixRow >= analysis.matrix->genes.size())
        return;
    const auto spots =
        std::ranges::equal_range(analysis.matrix->genes[matrixRow].spots, array, {}, &SpotRef::array);
    if (!spots.empty())
        document.select(document.selectionOf(std::ranges::max(
            spots, {}, [&](SpotRef ref) { return analysis.values[ref.array][ref.spot].counts(); })));
}

} // namespace

GeneMapView::GeneMapView(Document& document)
    : ResultsView(document), m_genes(named(new QComboBox, "mapGenes", tr("Which genes are shown"))),
      m_most(named(new QSpinBox, "mapMost", tr("The most genes that are shown. With few, all are named."))),
      m_scaling(named(new QComboBox, "mapScaling",
                      tr("Centring shows how a gene differs between arrays. z-scores also divide by its SD, "
                         "so that only the pattern counts."))),
      m_clusterArrays(new QCheckBox(tr("Cluster the arrays"))), m_map(new HeatMapView) {
    m_genes->addItems({tr("Listed genes"), tr("Most variable genes")});
    m_most->setRange(1, HeatMapChoice::mostGenesAllowed);
    m_most->setValue(static_cast<int>(HeatMapChoice().mostGenes));
    m_most->setPrefix(tr("At most "));
    m_most->setKeyboardTracking(false);
    m_scaling->addItems(
        {tr("Automatic scaling"), tr("Values as they are"), tr("Centred on each gene"), tr("z-scores")});
    m_clusterArrays->setChecked(true);
    m_clusterArrays->setToolTip(
        tr("Complete linkage on Euclidean distances. Otherwise they are in the order of the sheet."));
    m_map->setObjectName("geneMap");
    layOut({m_genes, m_most, m_scaling, m_clusterArrays}, m_map, m_map);
    for (const QComboBox* box : {m_genes, m_scaling})
        connect(box, &QComboBox::currentIndexChanged, this, &Workspace::invalidate);
    connect(m_most, &QSpinBox::valueChanged, this, &Workspace::invalidate);
    connect(m_clusterArrays, &QCheckBox::toggled, this, &Workspace::invalidate);
    connect(&document, &Document::callsChanged, this, &Workspace::invalidate);
    connect(&document, &Document::selectionChanged, this, &GeneMapView::markSelection);
    connect(m_map, &HeatMapView::picked, this, [this](std::size_t row, std::size_t array) {
        selectSpotOn(m_document, m_map->map().genes[row], array);
    });
    connect(m_map, &HeatMapView::activated, this, &ResultsView::activated);
}

void GeneMapView::refresh() {
    if (const auto why = obstacle())
        return m_map->setMap({.excuse = *why});
    const int scaling = m_scaling->currentIndex();
    const HeatMapChoice choice{m_genes->currentIndex() == 0, static_cast<std::size_t>(m_most->value()),
                               scaling > 0 ? std::optional(static_cast<RowScaling>(scaling - 1))
                                           : std::nullopt,
                               m_clusterArrays->isChecked()};
    makeInBackground(
        [choice](const Snapshot& snapshot, const Progress&) { return geneMap(snapshot, choice); },
        [this](HeatMap map) {
            m_map->setMap(std::move(map));
            markSelection();
        });
}

void GeneMapView::markSelection() {
    const std::vector<std::size_t>& genes = m_map->map().genes;
    const auto gene = isVisible() ? selectedMatrixRow(m_document) : std::nullopt;
    if (!gene)
        return m_map->mark(std::nullopt, std::nullopt);
    m_map->mark(std::ranges::find(genes, *gene) - genes.begin(),
                m_document.arrayInView(m_document.selection().slide));
}

ProfileView::ProfileView(Document& document)
    : ResultsView(document),
      m_along(named(new QComboBox, "profileAlong", tr("The column of the sheet that runs across"))),
      m_split(named(new QComboBox, "profileSplit", tr("The column whose values each have a colour"))),
      m_plot(new ChartView) {
    m_plot->setObjectName("profile");
    layOut({new QLabel(tr("Along")), m_along, new QLabel(tr("Colour by")), m_split}, m_plot, m_plot);
    for (QComboBox* box : {m_along, m_split}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(box, &QComboBox::activated, this, [this] {
            m_chosen = true;
            invalidate();
        });
    }
    for (const auto signal : {&Document::analysisChanged, &Document::selectionChanged})
        connect(&document, signal, this, &Workspace::invalidate);
    connect(m_plot, &ChartView::picked, this, [this](int array) {
        if (m_gene)
            selectSpotOn(m_document, *m_gene, array);
    });
    connect(m_plot, &ChartView::activated, this, &ResultsView::activated);
}

void ProfileView::offerColumns() {
    const std::vector<Factor> groupings = sheetGroupings(m_document);
    std::vector<Choice> choices;
    choices.reserve(groupings.size() + 1);
    for (const Factor& factor : groupings)
        choices.push_back({titleOf(factor), qt(factor.column)});
    choices.push_back({tr("Each array"), {}});
    replaceChoices(*m_along, choices);
    choices.back().title = tr("Nothing");
    replaceChoices(*m_split, choices);
    if (m_chosen)
        return;
    // A time or a dose runs across, and a few groups have a colour each.
    constexpr std::size_t mostLines = 7;
    const auto numeric =
        std::ranges::find_if(groupings, [](const Factor& own) { return own.numbers().size() > 2; });
    const auto along = numeric == groupings.end() ? groupings.begin() : numeric;
    const auto split = std::ranges::find_if(groupings, [&](const Factor& own) {
        return numeric != groupings.end() && own.numbers().empty() && own.values.size() <= mostLines;
    });
    m_along->setCurrentIndex(comparesDirectly(m_document) ? m_along->count() - 1
                                                          : static_cast<int>(along - groupings.begin()));
    m_split->setCurrentIndex(static_cast<int>(split - groupings.begin()));
}

void ProfileView::refresh() {
    m_gene = selectedMatrixRow(m_document);
    if (const auto why = obstacle())
        return m_plot->setChart({.excuse = *why});
    offerColumns();
    if (const std::vector<std::size_t> listed = m_gene ? std::vector<std::size_t>() : m_document.geneList();
        !listed.empty())
        m_gene = m_document.calls()->table.matrixRowOf(listed.front());
    if (!m_gene)
        return m_plot->setChart(
            {.excuse = tr("Select a gene in the table or the heat map, or a spot anywhere.")});
    m_plot->setChart(profileChart(m_document, *m_gene, m_along->currentData().toString().toStdString(),
                                  m_split->currentData().toString().toStdString()));
    m_plot->markTag(m_document.selection().spot ? static_cast<int>(m_document.current().arrayIndex) : -1);
}

OverlapView::OverlapView(Document& document) : ResultsView(document), m_plot(new ChartView) {
    m_plot->setObjectName("overlap");
    layOut({new QLabel(tr("Click a bar to see its genes in the table."))}, m_plot, m_plot);
    connect(&document, &Document::callsChanged, this, &Workspace::invalidate);
    connect(m_plot, &ChartView::picked, this, [this](int bar) { Q_EMIT genesPicked(m_overlaps[bar].genes); });
}

void OverlapView::refresh() {
    m_overlaps = overlapOfContrasts(m_document);
    m_plot->setChart(overlapChart(m_document, m_overlaps));
}

} // namespace spotcheck
