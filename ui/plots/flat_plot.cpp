#include "ui/plots/flat_plot.h"

#include "ui/charts/chart_view.h"
#include "ui/plots/volcano.h"

#include <QVBoxLayout>

namespace spotcheck {

FlatPlot::FlatPlot(Document& document) : SpotPlot(document), m_view(new ChartView) {
    setObjectName("flatPlot");
    m_jobs.setParent(this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view);
    takeClicksFrom(m_view->canvas());
    connect(m_view, &ChartView::picked, this, &FlatPlot::pick);
}

void FlatPlot::choose(const PlotChoice& choice) {
    m_choice = choice;
    startAfresh();
}

void FlatPlot::rebuild() {
    const SlideResults results = document().current();
    const bool possible = showsGenes(m_choice.kind)     ? results.calls != nullptr
                          : !needsValues(m_choice.kind) ? results.slide != nullptr
                                                        : results.values != nullptr;
    m_jobs.cancelAll();
    // The old chart may stay until the new one comes, so long as its dots are the same spots.
    if (!possible || m_plotted != results.slide->version()) {
        m_colouredByCall = false;
        m_view->setChart({.excuse = possible ? QStringLiteral(" ") : excuse(m_choice.kind)});
    }
    if (possible)
        m_jobs.start([snapshot = document().snapshot(), slide = results.slide->id,
                      choice = m_choice](const Progress&) { return slideChart(snapshot, slide, choice); },
                     [this, version = results.slide->version()](Chart chart) {
                         if (const Slide* slide = document().current().slide;
                             !slide || slide->version() != version)
                             return;
                         m_plotted = version;
                         m_colouredByCall = chart.awaitsColours();
                         m_view->setChart(std::move(chart));
                         showCalls();
                     });
}

void FlatPlot::showCalls() {
    if (m_choice.kind == PlotKind::Volcano && m_colouredByCall)
        m_view->setThresholds(volcanoThresholds(document()));
    if (m_colouredByCall)
        m_view->restyle([&](std::span<Chart::Dot> dots) {
            colourByCall(document(), document().selection().slide, m_choice.kind, dots);
        });
}

void FlatPlot::showSelection() {
    m_view->mark(document().selection().spot, document().selection().group);
}

void FlatPlot::visitSpots(const Visit& visit) const {
    const QTransform toPixels = m_view->toPixels();
    const QRectF area = m_view->plotArea();
    for (const Chart::Dot& dot : m_view->chart().dots)
        if (const QPointF place = toPixels.map(QPointF(dot.x, dot.y)); area.contains(place))
            visit(dot.spot, place);
}

Drawing FlatPlot::drawing() {
    return drawingOfSpots(m_view->chartAsShown(), document().snapshot(), document().selection().slide);
}

void FlatPlot::pick(int tag) {
    if (document().selection().spot) // The same click found a spot.
        return;
    if (m_choice.kind != PlotKind::TipBoxes)
        return document().showArray(tag);
    std::vector<std::size_t> spots;
    for (const Chart::Dot& dot : m_view->chart().dots)
        if ((*document().current().table)[dot.spot].probe.position.block == tag)
            spots.push_back(dot.spot);
    document().select(Selection::of(document().selection().slide, spots));
}

} // namespace spotcheck
