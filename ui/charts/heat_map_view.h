#pragma once

#include "ui/charts/heat_map.h"

#include <QWidget>

namespace spotcheck {

/// Shows a heat map. Resting on a cell tells of it.
class HeatMapView : public QWidget, public Figure {
    Q_OBJECT
public:
    HeatMapView();

    void setMap(HeatMap map);
    [[nodiscard]] const HeatMap& map() const { return m_map; }
    void mark(std::optional<std::size_t> row, std::optional<std::size_t> column);
    [[nodiscard]] HeatMapPainter layOut() const;
    [[nodiscard]] Drawing drawing() override { return drawingOf(m_map); }

Q_SIGNALS:
    void picked(std::size_t row, std::size_t column);
    /// A double click on a cell.
    void activated();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QString describe(HeatMapPainter::Cell cell) const;

    HeatMap m_map{.excuse = " "};
    std::optional<std::size_t> m_markedRow;
    std::optional<std::size_t> m_markedColumn;
};

} // namespace spotcheck
