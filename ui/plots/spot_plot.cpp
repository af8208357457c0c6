#include "ui/plots/spot_plot.h"

#include "ui/common/colours.h"
#include "ui/common/lasso.h"
#include "ui/common/wording.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace spotcheck {

SpotPlot::SpotPlot(Document& document) : m_document(document) {
    setMinimumSize(240, 200);
    for (const auto signal : {&Document::selectionChanged, &Document::callsChanged})
        connect(&document, signal, this, &Workspace::invalidate);
}

void SpotPlot::takeClicksFrom(QWidget* canvas) {
    canvas->installEventFilter(this);
    new Lasso(
        canvas, m_document, [this] { return m_document.current().ratios != nullptr; },
        [this](const SlideResults& results, std::size_t spot) { return placeOf(results, spot); });
}

void SpotPlot::paintGroup(QPainter& painter) const {
    const SlideResults results = m_document.current();
    for (const std::size_t spot : m_document.selection().group)
        if (const auto place = placeOf(results, spot))
            painter.fillRect(QRect(place->toPoint() - QPoint(2, 2), QSize(5, 5)),
                             colours::withAlpha(colours::selected, 150));
}

QString SpotPlot::excuse() const {
    const ProjectSlide* slide = m_document.current().slide;
    if (slide && !slide->isAnalysed())
        return tr("This slide is left out of the analysis.");
    const auto& failure = m_document.analysis().failure;
    return failure && m_document.settled() ? inWords(*failure) : tr("Analysing…");
}

std::optional<std::size_t> SpotPlot::spotNear(QPointF place) const {
    const SlideResults results = m_document.current();
    std::optional<std::size_t> nearest;
    double least = 100; // Squared pixels.
    for (std::size_t spot = 0; results.ratios && spot < results.ratios->size(); ++spot)
        if (const auto own = placeOf(results, spot))
            if (const double distance = QPointF::dotProduct(*own - place, *own - place); distance < least) {
                least = distance;
                nearest = spot;
            }
    return nearest;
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
        QToolTip::showText(
            help->globalPos(),
            spot ? plainToolTip(titleOf((*m_document.current().table)[*spot].probe)) : QString(), this);
        return true;
    }
    return false;
}

} // namespace spotcheck
