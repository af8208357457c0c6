#include "ui/slide/slide_canvas.h"

#include "ui/charts/figure.h"
#include "ui/common/wording.h"
#include "ui/plots/map_chart.h"
#include "ui/slide/slide_guides.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace spotcheck {

SlideCanvas::SlideCanvas(Document& document) : m_document(document) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(160, 160);
    connect(&document, &Document::selectionChanged, this, &SlideCanvas::followSelection);
    for (const auto signal :
         {&Document::projectChanged, &Document::verdictsChanged, &Document::analysisChanged})
        connect(&document, signal, this, &SlideCanvas::forgetColours);
    connect(&document.regridder().jobs(), &JobQueue::busyChanged, this, qOverload<>(&QWidget::update));
    connect(&document.scans(), &ScanCache::loaded, this, &SlideCanvas::followSelection);
}

void SlideCanvas::pin(std::optional<SlideId> slide) {
    if (std::exchange(m_pinned, slide) != slide)
        forgetColours();
    followSelection();
}

void SlideCanvas::setOptions(const ViewOptions& options) {
    if (std::exchange(m_options, options).column != options.column)
        forgetColours();
    update();
}

void SlideCanvas::setCaptioned(bool captioned) {
    m_captioned = captioned;
    update();
}

void SlideCanvas::forgetColours() {
    m_colours.reset();
    update();
}

SlideResults SlideCanvas::results() const {
    return m_document.resultsOf(m_pinned.value_or(m_document.selection().slide));
}

std::shared_ptr<const Pyramid> SlideCanvas::pyramid() const {
    const Slide* slide = results().slide;
    return slide ? m_options.chosenOf(m_document.scans().find(*slide)) : nullptr;
}

const Grid& SlideCanvas::shownGrid() const {
    return m_document.regridder().gridOf(*results().slide);
}

void SlideCanvas::announceMove() {
    update();
    Q_EMIT moved();
}

void SlideCanvas::zoomBy(double factor) {
    m_view.zoomAbout(QRectF(rect()).center(), factor);
    announceMove();
}

void SlideCanvas::zoomToFit() {
    m_view.fit();
    announceMove();
}

void SlideCanvas::zoomTo(const BlockGrid& block) {
    const auto corners = block.corners(4);
    m_view.lookAt(0.5 * (corners[0] + corners[2]), std::min(width() / (corners[1] - corners[0]).length(),
                                                            height() / (corners[3] - corners[0]).length()));
    announceMove();
}

void SlideCanvas::goTo(std::size_t spot) {
    constexpr int leastPitchOnScreenPx = 40;
    const SlideResults own = results();
    if (const Point centre = (*own.table)[spot].centre(); own.slide->grid && !std::isnan(centre.x + centre.y))
        m_view.lookAt(centre, std::max(m_view.zoom, leastPitchOnScreenPx / own.slide->grid->pitchPx()));
    announceMove();
}

void SlideCanvas::follow(const SlideCanvas& leader) {
    const Slide *from = leader.results().slide, *to = results().slide;
    if (leader.m_view.fitted)
        m_view.fit();
    else if (from && from->grid && to && to->grid)
        m_view.lookAt(correspondingPlace(leader.m_view.centre, *from->grid, *to->grid),
                      leader.zoom() * (to->grid->empty() || from->grid->empty()
                                           ? 1
                                           : from->grid->pitchPx() / to->grid->pitchPx()));
    update();
}

std::optional<std::size_t> SlideCanvas::selectedSpot() const {
    const auto spot = m_document.selection().spot;
    return spot && m_pinned ? results().table->find((*m_document.current().table)[*spot].probe.position)
                            : spot;
}

void SlideCanvas::followSelection() {
    const Selection& selection = m_document.selection();
    if (!m_pinned && m_shown.slide != selection.slide)
        m_colours.reset();
    update();
    const auto scan = m_pinned && !isVisible() ? nullptr : pyramid();
    if (!scan)
        return;
    m_view.orientation = results().slide->orientation();
    const PixelRect bounds = scan->level(0).bounds();
    const QSize before = std::exchange(m_view.scan, {bounds.width, bounds.height});
    // Slides of one experiment are much alike, so the view stays where it was.
    const bool widthDiffers = std::abs(before.width() - bounds.width) > bounds.width / 10;
    if (m_view.fitted || widthDiffers)
        m_view.fit();
    if (m_pinned)
        return;
    if (std::exchange(m_shown, selection) != selection && selection.spot) {
        constexpr int edgePx = 12;
        const QRect wellInView = rect().adjusted(edgePx, edgePx, -edgePx, -edgePx);
        const Point centre = (*results().table)[*selection.spot].centre();
        if (!isVisible()) // Picked in another workspace.
            goTo(*selection.spot);
        else if (!m_view.fitted && !std::isnan(centre.x + centre.y) &&
                 !wellInView.contains(toWidget(centre).toPoint()))
            m_view.lookAt(centre, m_view.zoom);
    }
    announceMove();
}

std::optional<std::size_t> SlideCanvas::spotAt(QPointF widget) const {
    const SlideResults own = results();
    return own.slide && own.slide->grid
               ? own.table->nearest(toPixel(widget), 0.75 * own.slide->grid->pitchPx())
               : std::nullopt;
}

QString SlideCanvas::excuse() const {
    const Slide* slide = results().slide;
    if (!slide)
        return {};
    const QString failure = m_document.scans().failure(slide->id);
    return !slide->grid
               ? tr("This slide came from a table, so it has no image.\nSee its spots under Plots and Genes.")
           : failure.isEmpty()
               ? tr("Loading the scan…")
               : tr("%1\n\nThe slide's measurements and labels are safe in the project.").arg(failure);
}

bool SlideCanvas::paintScene(QPainter& painter, double sharpness) {
    constexpr int excuseMarginPx = 40;
    painter.setFont(font());
    painter.fillRect(rect(), slideBackdrop);
    const auto scan = pyramid();
    if (!scan) {
        painter.setPen(Qt::lightGray);
        painter.drawText(rect().adjusted(excuseMarginPx, 0, -excuseMarginPx, 0),
                         Qt::AlignCenter | Qt::TextWordWrap, excuse());
        return false;
    }
    const SlideResults own = results();
    if (m_options.column && !m_colours)
        m_colours = mapChart(m_document, own, *m_options.column);
    SlidePainter frame(painter, m_view, m_options, sharpness);
    frame.paintScan(scan, m_tiles);
    if (m_colours)
        frame.paintColours(*m_colours);
    frame.paintGrid(shownGrid(), *own.slide->grid);
    frame.paintSpots(own, m_document.scans().find(*own.slide)->level(0), shownGrid());
    frame.paintRegions(own);
    paintPixelValues(painter, m_view, scan->level(0));
    paintScaleBar(painter, m_view, scan->level(0).pixelSizeUm);
    if (m_colours && m_colours->colourScale)
        paintColourKey(painter, m_view, *m_colours->colourScale);
    else if (m_colours)
        paintCaption(painter, m_view, Qt::AlignTop | Qt::AlignRight, m_colours->excuse);
    if (m_captioned)
        paintCaption(painter, m_view, Qt::AlignTop | Qt::AlignLeft,
                     titleOf(*own.slide) + '\n' + samplesInWords(m_document.project(), *own.slide));
    return true;
}

void SlideCanvas::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (!paintScene(painter, devicePixelRatioF()))
        return;
    const SlideResults own = results();
    SlidePainter frame(painter, m_view, m_options, devicePixelRatioF());
    if (!m_pinned)
        frame.paintGroup(own, m_document.selection().group);
    if (const auto spot = selectedSpot())
        frame.paintSelection((*own.table)[*spot], own.slide->grid->pitchPx());
    Overview(m_view).paint(painter, pyramid(), m_options, m_tiles);
}

void SlideCanvas::paintFigure(QPainter& painter, double scale) {
    painter.save();
    painter.setClipRect(rect());
    static_cast<void>(paintScene(painter, scale));
    painter.restore();
}

bool SlideCanvas::event(QEvent* event) {
    if (event->type() == QEvent::Show)
        followSelection();
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto spot = spotAt(help->pos());
    QToolTip::showText(
        help->globalPos(),
        spot ? plainToolTip(
                   titleOf((*results().table)[*spot].probe) +
                   (m_document.blind() ? QString() : '\n' + inWords(results().table->verdicts[*spot])))
             : QString(),
        this);
    return true;
}

void SlideCanvas::resizeEvent(QResizeEvent*) {
    m_view.area = size();
    if (m_view.fitted)
        m_view.fit();
}

bool SlideCanvas::isOnOverview(QPointF place) const {
    return Overview(m_view).box.contains(place.toPoint());
}

void SlideCanvas::mousePressEvent(QMouseEvent* event) {
    m_lastMouse = event->position();
    m_dragged = m_steering = isOnOverview(m_lastMouse);
    if (m_steering)
        SlideCanvas::mouseMoveEvent(event);
}

bool SlideCanvas::dragged(const QMouseEvent& event) {
    m_dragged = m_dragged ||
                (event.position() - m_lastMouse).manhattanLength() >= QApplication::startDragDistance() / 2.0;
    return m_dragged;
}

void SlideCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!dragged(*event))
        return;
    const QPointF from = std::exchange(m_lastMouse, event->position());
    m_view.lookAt(m_steering ? Overview(m_view).toPixel(m_lastMouse)
                             : m_view.centre + toPixel(from) - toPixel(m_lastMouse),
                  m_view.zoom);
    announceMove();
}

void SlideCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (dragged(*event) || event->button() != Qt::LeftButton || !m_document.current().slide)
        return;
    const auto spot = spotAt(event->position());
    m_document.select({m_document.selection().slide,
                       spot && m_pinned
                           ? m_document.current().table->find((*results().table)[*spot].probe.position)
                           : spot});
}

void SlideCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    m_dragged = true; // The second release is no click.
    m_lastMouse = event->position();
    if (!isOnOverview(m_lastMouse))
        m_view.zoomAbout(m_lastMouse, 3);
    announceMove();
}

void SlideCanvas::wheelEvent(QWheelEvent* event) {
    constexpr double wheelDeltaPerDoubling = 300.0;
    m_view.zoomAbout(event->position(), std::exp2(event->angleDelta().y() / wheelDeltaPerDoubling));
    announceMove();
}

} // namespace spotcheck
