#pragma once

#include "ui/slide/slide_painter.h"
#include "ui/slide/slide_tool.h"

#include <QWidget>

namespace spotcheck {

/// The current slide's overlay. Drag to pan, turn the wheel to zoom, click or use the arrows to select.
class SlideView : public QWidget {
    Q_OBJECT
public:
    explicit SlideView(Document& document);

    void setOptions(const ViewOptions& options);
    void zoomBy(double factor) { zoomAbout(QRectF(rect()).center(), factor); }
    void zoomToFit();
    void zoomTo(const BlockGrid& block);
    /// Null for none. Another slide puts the tool away too.
    void setTool(std::shared_ptr<SlideTool> tool);

    [[nodiscard]] QPointF toWidget(Point pixel) const;
    [[nodiscard]] Point toPixel(QPointF widget) const;
    [[nodiscard]] double zoom() const { return m_zoom; }
    /// The grid with the edits under way. The slide must have a scan.
    [[nodiscard]] const Grid& shownGrid() const;

Q_SIGNALS:
    void toolChanged();
    void visibilityChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QTransform transform() const;
    [[nodiscard]] std::optional<std::size_t> spotAt(QPointF widget) const;
    [[nodiscard]] double fittingZoom() const;
    void zoomAbout(QPointF widget, double factor);
    void followSelection();
    void paintHint(QPainter& painter) const;

    Document& m_document;
    ViewOptions m_options;
    std::shared_ptr<SlideTool> m_tool;
    Selection m_shown;
    Orientation m_orientation;
    QSize m_scanSize;
    Point m_centre;
    double m_zoom = 1.0; // Widget pixels for each of the scan's.
    bool m_fitted = true;
    QPointF m_lastMouse;
    bool m_dragged = false;
    bool m_toolHasDrag = false;
};

} // namespace spotcheck
