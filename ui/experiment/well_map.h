#pragma once

#include "core/model/wells.h"
#include "ui/experiment/sheet_cells.h"
#include "ui/slide/tile_cache.h"
#include "ui/slide/viewport.h"

#include <QWidget>

#include <set>

namespace spotcheck {

class Document;

/// A picture of the current slide, with each array outlined and showing its cell in one column of the sheet.
/// A click or a drag selects arrays, and Ctrl adds to those selected.
class WellMap : public QWidget {
    Q_OBJECT
public:
    explicit WellMap(Document& document);

    void showColumn(const SheetColumn& column);
    /// By their rows in the sheet.
    void setSelected(const std::vector<std::size_t>& rows);
    /// Where a row's array is drawn; empty for one of another slide.
    [[nodiscard]] QRectF boxOf(std::size_t row) const;
    /// A text for each array from cells that lie as the wells do, or from one line of as many. Throws for
    /// others.
    [[nodiscard]] std::map<std::size_t, QString> matchPlateMap(const QList<QStringList>& cells) const;

Q_SIGNALS:
    void picked(const std::vector<std::size_t>& rows);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    void followDocument();
    [[nodiscard]] Viewport viewport() const;
    [[nodiscard]] std::vector<std::size_t> rowsWithin(const QRectF& area) const;
    void paintSlide(QPainter& painter);
    void paintWell(QPainter& painter, std::size_t row, const QColor& colour) const;

    Document& m_document;
    SheetColumn m_column;
    std::pair<SlideVersion, std::vector<BlockSet>> m_placedFor;
    SpotPlaces m_places;
    std::vector<std::size_t> m_rows; // Of the current slide.
    std::vector<Well> m_wells;       // Of each.
    QRectF m_extent;                 // Of the spots.
    std::set<std::size_t> m_selected;
    std::set<std::size_t> m_selectedBeforeDrag;
    QPointF m_pressedAt;
    TileCache m_tiles;
};

} // namespace spotcheck
