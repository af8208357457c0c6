#include "ui/plots/spot_plot.h"

#include "ui/common/lasso.h"
#include "ui/common/wording.h"

#include <QHelpEvent>
#include <QMouseEvent>
#include <QToolTip>

#include <set>

namespace spotcheck {

SpotPlot::SpotPlot(Document& document) : m_document(document) {
    setMinimumSize(240, 200);
    connect(&document, &Document::selectionChanged, this, &Workspace::invalidate);
    connect(&document, &Document::analysisChanged, this, [this] { m_rebuild = true; });
    connect(&document, &Document::callsChanged, this, [this] {
        m_newCalls = true;
        invalidate();
    });
}

void SpotPlot::startAfresh() {
    m_rebuild = true;
    invalidate();
}

void SpotPlot::refresh() {
    const SlideResults results = m_document.current();
    const std::pair inView{results.slide ? results.slide->version() : SlideVersion(), results.arrayIndex};
    m_rebuild = std::exchange(m_plotted, inView) != inView || m_rebuild;
    if (m_rebuild)
        rebuild();
    if (m_rebuild || m_newCalls)
        showCalls();
    m_rebuild = m_newCalls = false;
    showSelection();
}

void SpotPlot::takeClicksFrom(QWidget* canvas) {
    canvas->installEventFilter(this);
    new Lasso(
        canvas, [] { return true; },
        [this](const Lasso::Encloses& encloses) {
            std::set<std::size_t> spots;
            visitSpots([&](std::size_t spot, QPointF place) {
                if (encloses(place))
                    spots.insert(spot);
            });
            m_document.select(Selection::of(m_document.selection().slide, {spots.begin(), spots.end()}));
        });
}

QString SpotPlot::excuse(PlotKind kind) const {
    const Slide* slide = m_document.current().slide;
    if (const auto obstacle = slide ? obstacleTo(kind, m_document.project(), *slide) : std::nullopt)
        return *obstacle;
    if (slide && !m_document.project().isAnalysed(*slide))
        return tr("This slide is left out of the analysis.");
    const auto& failure = m_document.analysis().failure;
    return failure && !m_document.jobs().busy() ? inWords(*failure) : tr("Analysing…");
}

std::optional<std::size_t> SpotPlot::spotNear(QPointF place) const {
    constexpr double reachPx = 8;
    std::optional<std::size_t> nearest;
    double leastSquaredPx = reachPx * reachPx;
    visitSpots([&](std::size_t spot, QPointF own) {
        const QPointF offset = own - place;
        if (const double squaredPx = QPointF::dotProduct(offset, offset); squaredPx < leastSquaredPx) {
            leastSquaredPx = squaredPx;
            nearest = spot;
        }
    });
    return nearest;
}

QString SpotPlot::describe(std::size_t spot) const {
    const SlideResults results = m_document.resultsOf(m_document.selection().slide, spot);
    const Probe& probe = (*results.table)[spot].probe;
    QStringList lines{titleOf(probe), inWords(probe.position)};
    if (const SpotValue* own = results.valueOf(spot)) {
        const auto [contrast, sign] = m_document.directionOf(*results.array);
        lines << tr("This spot: %1 = %2").arg(valueTitle(contrast), decimal(sign * own->value, 2));
    }
    lines.removeDuplicates();
    return lines.join('\n');
}

bool SpotPlot::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress) {
        m_pressedAt = static_cast<QMouseEvent*>(event)->position();
    } else if (event->type() == QEvent::MouseButtonRelease) {
        const QPointF place = static_cast<QMouseEvent*>(event)->position();
        if ((place - m_pressedAt).manhattanLength() < 4)
            m_document.select({m_document.selection().slide, spotNear(place)});
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const auto spot = spotNear(help->pos());
        QToolTip::showText(help->globalPos(), spot ? plainToolTip(describe(*spot)) : QString(), this);
        return spot.has_value();
    }
    return false;
}

} // namespace spotcheck
