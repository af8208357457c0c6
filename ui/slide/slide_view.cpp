#include "ui/slide/slide_view.h"

#include "ui/common/colours.h"
#include "ui/common/wording.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace spotcheck {

SlideView::SlideView(Document& document) : m_document(document) {
    setObjectName("slideView");
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&document, &Document::selectionChanged, this, &SlideView::followSelection);
    connect(&document, &Document::verdictsChanged, this, qOverload<>(&QWidget::update));
    connect(&document.scans(), &ScanCache::loaded, this, &SlideView::followSelection);
}

void SlideView::setOptions(const ViewOptions& options) {
    m_options = options;
    update();
}

QPointF SlideView::toWidget(Point pixel) const {
    const Point offset = m_zoom * (pixel - m_centre);
    return QRectF(rect()).center() + QPointF(offset.x, offset.y);
}

Point SlideView::toPixel(QPointF widget) const {
    const QPointF offset = (widget - QRectF(rect()).center()) / m_zoom;
    return m_centre + Point{offset.x(), offset.y()};
}

double SlideView::fittingZoom() const {
    return std::max(1e-3, std::min(1.0 * width() / std::max(m_scanSize.width(), 1),
                                   1.0 * height() / std::max(m_scanSize.height(), 1)));
}

void SlideView::zoomToFit() {
    m_fitted = true;
    m_zoom = fittingZoom();
    m_centre = PixelRect{0, 0, m_scanSize.width(), m_scanSize.height()}.middle();
    update();
}

void SlideView::zoomAbout(QPointF widget, double factor) {
    if (m_zoom * factor <= fittingZoom())
        return zoomToFit();
    const Point fixed = toPixel(widget);
    m_fitted = false;
    m_zoom = std::min(m_zoom * factor, 48.0);
    m_centre = m_centre + fixed - toPixel(widget);
    update();
}

void SlideView::followSelection() {
    update();
    const SlideResults results = m_document.current();
    const auto pyramid = results.slide ? m_document.scans().find(*results.slide) : nullptr;
    if (!pyramid)
        return;
    const PixelRect bounds = pyramid->level(0).bounds();
    const QSize before = std::exchange(m_scanSize, {bounds.width, bounds.height});
    // Slides of one experiment are much alike, so the view stays where it was.
    if (m_fitted || std::abs(before.width() - bounds.width) > bounds.width / 10)
        zoomToFit();
    const Selection& selection = m_document.selection();
    if (std::exchange(m_shown, selection) == selection || !selection.spot)
        return;
    const Point centre = (*results.table)[*selection.spot].centre();
    const double legibleZoom = 40 / results.slide->grid->pitchPx();
    if (!isVisible() && m_zoom < legibleZoom) { // Picked in another workspace: show it close up.
        m_zoom = legibleZoom;
        m_fitted = false;
        m_centre = centre;
    } else if (!m_fitted && !rect().adjusted(12, 12, -12, -12).contains(toWidget(centre).toPoint())) {
        m_centre = centre;
    }
}

std::optional<std::size_t> SlideView::spotAt(QPointF widget) const {
    const SlideResults results = m_document.current();
    if (!results.slide || !results.slide->grid)
        return std::nullopt;
    return results.table->nearest(toPixel(widget), 0.75 * results.slide->grid->pitchPx());
}

void SlideView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(24, 26, 30));
    const SlideResults results = m_document.current();
    if (!results.slide)
        return;
    const auto pyramid = m_document.scans().find(*results.slide);
    if (!pyramid) {
        const QString failure = m_document.scans().failure(results.slide->id);
        painter.setPen(Qt::lightGray);
        painter.drawText(
            rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap,
            !results.slide->grid ? tr("This slide came from a table, so it has no image.\nSee its spots "
                                      "under Plots and Genes.")
            : failure.isEmpty()
                ? tr("Loading the scan…")
                : tr("%1\n\nThe slide's measurements and labels are safe in the project.").arg(failure));
        return;
    }
    paintScan(painter, *pyramid);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_options.showGrid)
        paintGrid(painter, *results.slide->grid);
    paintMarks(painter, results);
}

void SlideView::paintScan(QPainter& painter, const Pyramid& pyramid) const {
    const double screenZoom = m_zoom * devicePixelRatioF();
    const int level = std::clamp(static_cast<int>(-std::log2(screenZoom) + 0.3), 0, pyramid.levelCount() - 1);
    const double binning = 1 << level;
    const Point half{0.5, 0.5};
    const Point first = (1 / binning) * (toPixel({0, 0}) + half),
                size = (1 / (binning * m_zoom)) * Point{1.0 * width(), 1.0 * height()};
    const PixelRect region =
        PixelRect{roundToInt(first.x), roundToInt(first.y), roundToInt(size.x), roundToInt(size.y)}
            .grown(2)
            .clippedTo(pyramid.level(level).bounds());
    if (region.area() == 0)
        return;
    Display display{pyramid.usualRange(), m_options.gamma, m_options.onlyDye};
    for (const Dye dye : dyes)
        display.range[dye].high = std::lerp(display.range[dye].low, display.range[dye].high,
                                            static_cast<float>(1 / m_options.gain));
    const auto corner = [&](int x, int y) { return toWidget(binning * Point{1.0 * x, 1.0 * y} - half); };
    painter.setRenderHint(QPainter::SmoothPixmapTransform, screenZoom < 2);
    painter.drawImage(QRectF(corner(region.left, region.top), corner(region.right(), region.bottom())),
                      renderOverlay(pyramid.level(level), region, display));
}

void SlideView::paintGrid(QPainter& painter, const Grid& grid) const {
    painter.setBrush(Qt::NoBrush);
    for (std::size_t i = 0; i < grid.blocks.size(); ++i) {
        const BlockGrid& block = grid.blocks[i];
        const auto corner = [&](double column, double row) {
            return toWidget(block.lattice.toPixels({column - 0.6, row - 0.6}));
        };
        const double right = block.spots.columns + 0.2, bottom = block.spots.rows + 0.2;
        painter.setPen(block.doubtful() ? QPen(colours::doubtful, 2, Qt::DashLine)
                                        : QPen(colours::withAlpha(colours::faint, 200), 0));
        painter.drawPolygon(
            QPolygonF({corner(0, 0), corner(right, 0), corner(right, bottom), corner(0, bottom)}));
        if (block.doubtful() || (corner(right, 0) - corner(0, 0)).x() > 60)
            painter.drawText(corner(0, 0) - QPointF(0, 3),
                             block.doubtful() ? tr("%1: check the grid").arg(i + 1) : QString::number(i + 1));
    }
}

void SlideView::paintMarks(QPainter& painter, const SlideResults& results) const {
    const SpotTable& table = *results.table;
    const double pitch = results.slide->grid->pitchPx() * m_zoom;
    const QRectF visible = QRectF(rect()).adjusted(-pitch, -pitch, pitch, pitch);
    const bool outlines = m_options.showGrid && pitch >= 14; // Any smaller, and they would hide the spots.
    for (std::size_t i = 0; i < table.size(); ++i) {
        const Status status = table.verdicts[i].status;
        const bool marked = m_options.showMarks && (status == Status::Bad || results.slide->table.labelOf(i));
        if (!marked && !outlines)
            continue;
        if (const QPointF centre = toWidget(table[i].centre()); visible.contains(centre))
            drawMark(painter, centre,
                     status == Status::Bad && marked ? 0.35 * pitch : table[i].diameterPx * m_zoom / 2,
                     status == Status::Bad && !marked ? Status::Good : status,
                     marked && results.slide->table.labelOf(i));
    }
    if (const auto spot = m_document.selection().spot) {
        const double radius = std::max(7.0, 0.72 * pitch);
        painter.setPen(QPen(colours::selected, 2));
        painter.drawEllipse(toWidget(table[*spot].centre()), radius, radius);
    }
}

bool SlideView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const SpotTable* table = m_document.current().table;
    const auto spot = spotAt(help->pos());
    QToolTip::showText(
        help->globalPos(),
        spot ? plainToolTip(titleOf((*table)[*spot].probe) + '\n' + inWords(table->verdicts[*spot]))
             : QString(),
        this);
    return true;
}

void SlideView::resizeEvent(QResizeEvent*) {
    if (m_fitted)
        zoomToFit();
}

void SlideView::mousePressEvent(QMouseEvent* event) {
    m_lastMouse = event->position();
    m_dragged = false;
}

void SlideView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_dragged &&
        (event->position() - m_lastMouse).manhattanLength() < QApplication::startDragDistance() / 2.0)
        return;
    m_dragged = true;
    m_fitted = false;
    setCursor(Qt::ClosedHandCursor);
    const Point centre =
        m_centre + toPixel(std::exchange(m_lastMouse, event->position())) - toPixel(event->position());
    m_centre = {std::clamp(centre.x, 0.0, std::max(1.0, 1.0 * m_scanSize.width())),
                std::clamp(centre.y, 0.0, std::max(1.0, 1.0 * m_scanSize.height()))};
    update();
}

void SlideView::mouseReleaseEvent(QMouseEvent* event) {
    unsetCursor();
    if (!m_dragged && event->button() == Qt::LeftButton)
        m_document.select({m_document.selection().slide, spotAt(event->position())});
}

void SlideView::mouseDoubleClickEvent(QMouseEvent* event) {
    zoomAbout(event->position(), 3);
}

void SlideView::wheelEvent(QWheelEvent* event) {
    zoomAbout(event->position(), std::exp2(event->angleDelta().y() / 300.0));
}

void SlideView::keyPressEvent(QKeyEvent* event) {
    const Point step{1.0 * (event->key() == Qt::Key_Right) - (event->key() == Qt::Key_Left),
                     1.0 * (event->key() == Qt::Key_Down) - (event->key() == Qt::Key_Up)};
    const SlideResults results = m_document.current();
    if (step == Point{} || !results.slide || !results.slide->grid)
        return QWidget::keyPressEvent(event);
    const Grid& grid = *results.slide->grid;
    const auto selected = m_document.selection().spot;
    if (!selected)
        return m_document.select({results.slide->id, results.table->nearest(m_centre, 1e9)});
    const Position position = (*results.table)[*selected].probe.position;
    const Lattice& lattice = grid.blocks[position.block - 1].lattice;
    for (int distance = 1; distance < 30; ++distance) { // Across the gap to the next block, too.
        const Point target = grid.centreOf(position) + lattice.toPixels(distance * step) - lattice.origin;
        if (const auto next = results.table->nearest(target, 0.75 * grid.pitchPx()); next && next != selected)
            return m_document.select({results.slide->id, next});
    }
}

} // namespace spotcheck
