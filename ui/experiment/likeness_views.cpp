#include "ui/experiment/likeness_views.h"

#include "ui/charts/chart_view.h"
#include "ui/charts/heat_map_view.h"
#include "ui/common/choices.h"
#include "ui/common/wording.h"

#include <QLabel>

namespace spotcheck {

CorrelationView::CorrelationView(Document& document) : ResultsView(document), m_map(new HeatMapView) {
    m_map->setObjectName("correlations");
    layOut({new QLabel(tr("An array that is unlike all the others has a dark row and column."))}, m_map,
           m_map);
    connect(&document, &Document::analysisChanged, this, &Workspace::invalidate);
    connect(&document, &Document::selectionChanged, this, &CorrelationView::markSelection);
    connect(m_map, &HeatMapView::picked, &document, &Document::showArray); // That of the row.
    connect(m_map, &HeatMapView::activated, this, &ResultsView::activated);
}

void CorrelationView::refresh() {
    m_map->setMap({.excuse = obstacle().value_or(tr("Comparing the arrays…"))});
    if (!obstacle())
        makeInBackground(correlationMap, [this](HeatMap map) {
            m_map->setMap(std::move(map));
            markSelection();
        });
}

void CorrelationView::markSelection() {
    m_map->mark(m_document.arrayInView(m_document.selection().slide), std::nullopt);
}

PcaView::PcaView(Document& document)
    : ResultsView(document),
      m_colourBy(named(new QComboBox, "pcaColour", tr("The column of the sheet that colours the arrays"))),
      m_components(named(new QComboBox, "pcaComponents",
                         tr("Principal components are the directions in which the arrays differ most. "
                            "Replicates should lie together."))),
      m_plot(new ChartView) {
    m_plot->setObjectName("pca");
    for (std::size_t across = 0; across + 1 < shownComponents; ++across)
        m_components->addItem(tr("PC%1 and PC%2").arg(across + 1).arg(across + 2));
    m_colourBy->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    layOut({new QLabel(tr("Colour by")), m_colourBy, m_components}, m_plot, m_plot);
    for (const QComboBox* box : {m_colourBy, m_components})
        connect(box, &QComboBox::currentIndexChanged, this, &PcaView::showChart);
    connect(&document, &Document::analysisChanged, this, &Workspace::invalidate);
    connect(&document, &Document::selectionChanged, this, &PcaView::markSelection);
    connect(m_plot, &ChartView::picked, this, [this](int array) { m_document.showArray(array); });
    connect(m_plot, &ChartView::activated, this, &ResultsView::activated);
}

void PcaView::refresh() {
    m_found.reset();
    m_plot->setChart({.excuse = obstacle().value_or(tr("Comparing the arrays…"))});
    if (obstacle())
        return;
    std::vector<Choice> choices;
    for (const Factor& factor : sheetGroupings(m_document))
        choices.push_back({titleOf(factor), qt(factor.column)});
    choices.push_back({tr("Nothing"), {}});
    if (m_colourBy->count() == 1) // "Nothing" was no choice of the user's.
        m_colourBy->clear();
    replaceChoices(*m_colourBy, choices);
    makeInBackground(componentsOfArrays, [this](PrincipalComponents found) {
        m_found = std::move(found);
        showChart();
    });
}

void PcaView::showChart() {
    if (!m_found)
        return;
    const std::size_t across = m_components->currentIndex();
    m_plot->setChart(pcaChart(m_document, *m_found, m_colourBy->currentData().toString().toStdString(),
                              across, across + 1));
    markSelection();
}

void PcaView::markSelection() {
    const auto array = m_document.arrayInView(m_document.selection().slide);
    m_plot->markTag(array ? static_cast<int>(*array) : -1);
}

} // namespace spotcheck
