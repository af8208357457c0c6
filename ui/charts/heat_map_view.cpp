#include "ui/charts/heat_map_view.h"

#include "ui/common/wording.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace spotcheck {

HeatMapView::HeatMapView() {
    setMinimumSize(240, 200);
    setFocusPolicy(Qt::ClickFocus);
}

void HeatMapView::setMap(HeatMap map) {
    m_map = std::move(map);
    setAccessibleName(m_map.title);
    mark(std::nullopt, std::nullopt);
}

void HeatMapView::mark(std::optional<std::size_t> row, std::optional<std::size_t> column) {
    m_markedRow = row < m_map.values.rows ? row : std::nullopt;
    m_markedColumn = column < m_map.values.columns ? column : std::nullopt;
    update();
}

HeatMapPainter HeatMapView::layOut() const {
    constexpr int namedAmongMany = 10;
    FigureStyle style = FigureStyle::ofPixels(size(), devicePixelRatioF());
    style.fontPt = font().pointSizeF();
    style.title = m_map.title;
    style.topGenes = namedAmongMany;
    return {m_map, size(), style};
}

void HeatMapView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const HeatMapPainter picture = layOut();
    picture.paint(painter, colours::Ink::of(palette()));
    painter.setPen(QPen(Qt::black, 1));
    if (m_markedRow)
        painter.drawRect(picture.rowBox(*m_markedRow));
    if (m_markedColumn)
        painter.drawRect(picture.columnBox(*m_markedColumn));
}

QString HeatMapView::describe(HeatMapPainter::Cell cell) const {
    QStringList lines{m_map.rowNames[static_cast<qsizetype>(cell.row)],
                      m_map.columnNames[static_cast<qsizetype>(cell.column)]};
    for (const HeatMap::Bar& bar : m_map.bars)
        if (const int entry = bar.entryOf[cell.column]; entry >= 0)
            lines << bar.name + ": " + bar.legend[entry].first;
    lines << m_map.scale.label + ": " + decimal(m_map.values.row(cell.row)[cell.column], 2);
    return lines.join('\n');
}

bool HeatMapView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto cell = layOut().cellAt(help->pos());
    QToolTip::showText(help->globalPos(), cell ? plainToolTip(describe(*cell)) : QString(), this);
    return true;
}

void HeatMapView::mousePressEvent(QMouseEvent* event) {
    if (const auto cell = layOut().cellAt(event->position()))
        Q_EMIT picked(cell->row, cell->column);
}

void HeatMapView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (layOut().cellAt(event->position()))
        Q_EMIT activated();
}

} // namespace spotcheck
