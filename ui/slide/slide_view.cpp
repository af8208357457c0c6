#include "ui/slide/slide_view.h"

#include "ui/common/arrow_keys.h"
#include "ui/common/lasso.h"
#include "ui/slide/slide_guides.h"

#include <QMouseEvent>
#include <QPainter>

namespace spotcheck {

SlideView::SlideView(Document& document) : SlideCanvas(document) {
    setObjectName("slideView");
    setAccessibleName(tr("Slide"));
    setFocusPolicy(Qt::StrongFocus);
    connect(&document, &Document::selectionChanged, this, [this, &document] {
        if (m_tool && (m_toolSlide != document.selection().slide || !document.current().slide))
            setTool(nullptr);
        if (m_tool && m_tool->preview()) // The grid under it may have changed.
            m_tool->abandon();
    });
    new Lasso(
        this, [this, &document] { return !m_tool && document.current().slide; },
        [this, &document](const Lasso::Encloses& encloses) {
            const SlideResults results = document.current();
            std::vector<std::size_t> spots;
            const QTransform toArea = view().transform();
            for (std::size_t spot = 0; spot < results.table->size(); ++spot)
                if (encloses(toArea.map(QPointF((*results.table)[spot].xPx, (*results.table)[spot].yPx))))
                    spots.push_back(spot);
            document.select(Selection::of(results.slide->id, std::move(spots)));
        });
}

void SlideView::setTool(std::shared_ptr<SlideTool> tool) {
    m_tool = std::move(tool);
    m_toolSlide = document().selection().slide;
    m_toolHasDrag = false;
    setCursor(m_tool ? Qt::CrossCursor : Qt::ArrowCursor);
    setFocus();
    update();
    Q_EMIT toolChanged();
}

const Grid& SlideView::shownGrid() const {
    return m_tool && m_tool->preview() ? *m_tool->preview() : SlideCanvas::shownGrid();
}

void SlideView::paintEvent(QPaintEvent* event) {
    SlideCanvas::paintEvent(event);
    if (!m_tool || !pyramid())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    m_tool->paint(painter);
    paintCaption(painter, view(), Qt::AlignTop | Qt::AlignHCenter, m_tool->hint());
}

bool SlideView::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        Q_EMIT visibilityChanged();
    return SlideCanvas::event(event);
}

void SlideView::mousePressEvent(QMouseEvent* event) {
    m_toolHasDrag = m_tool && event->button() == Qt::LeftButton && !isOnOverview(event->position()) &&
                    m_tool->press(toPixel(event->position()), event->modifiers());
    SlideCanvas::mousePressEvent(event);
}

void SlideView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_toolHasDrag)
        return SlideCanvas::mouseMoveEvent(event);
    if (dragged(*event))
        m_tool->drag(toPixel(event->position()));
    update();
}

void SlideView::mouseReleaseEvent(QMouseEvent* event) {
    const std::shared_ptr<SlideTool> tool = m_tool; // It may put itself away.
    if (std::exchange(m_toolHasDrag, false))
        tool->release();
    if (!tool || dragged(*event) || event->button() != Qt::LeftButton ||
        !tool->click(toPixel(event->position())))
        SlideCanvas::mouseReleaseEvent(event);
    update();
}

void SlideView::keyPressEvent(QKeyEvent* event) {
    constexpr double anyDistancePx = 1e9;
    constexpr int stepLimit = 30; // Across the gap to the next block, too.
    if (event->key() == Qt::Key_Escape && m_tool) {
        if (!m_tool->abandon())
            setTool(nullptr);
        return update();
    }
    const Point step = arrowStep(*event);
    const SlideResults results = document().current();
    if (step == Point{} || !results.slide || !results.slide->grid || results.slide->grid->empty())
        return QWidget::keyPressEvent(event);
    const Grid& grid = *results.slide->grid;
    const auto selected = document().selection().spot;
    if (!selected)
        return document().select({results.slide->id, results.table->nearest(view().centre, anyDistancePx)});
    const Position position = (*results.table)[*selected].probe.position;
    const Lattice& lattice = grid.blockOf(position).lattice;
    for (int distance = 1; distance < stepLimit; ++distance) {
        const Point target = grid.centreOf(position) + lattice.toPixels(distance * step) - lattice.origin;
        if (const auto next = results.table->nearest(target, 0.75 * grid.pitchPx()); next && next != selected)
            return document().select({results.slide->id, next});
    }
}

} // namespace spotcheck
