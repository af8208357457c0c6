#pragma once

#include "ui/common/overlay.h"
#include "ui/document/document.h"

#include <QWidget>

namespace spotcheck {

/// How the user has set the view, relative to what suits each scan.
struct ViewOptions {
    double gain = 1.0;
    double gamma = 0.6;
    std::optional<Dye> onlyDye;
    bool showGrid = true;
    bool showMarks = true;
};

/// The current slide's overlay. Drag to pan, turn the wheel to zoom, click or use the arrows to select.
class SlideView : public QWidget {
    Q_OBJECT
public:
    explicit SlideView(Document& document);

    void setOptions(const ViewOptions& options);
    void zoomBy(double factor) { zoomAbout(QRectF(rect()).center(), factor); }
    void zoomToFit();

    [[nodiscard]] QPointF toWidget(Point pixel) const;
    [[nodiscard]] double zoom() const { return m_zoom; }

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
    [[nodiscard]] Point toPixel(QPointF widget) const;
    [[nodiscard]] std::optional<std::size_t> spotAt(QPointF widget) const;
    [[nodiscard]] double fittingZoom() const;
    void zoomAbout(QPointF widget, double factor);
    void followSelection();
    void paintScan(QPainter& painter, const Pyramid& pyramid) const;
    void paintGrid(QPainter& painter, const Grid& grid) const;
    void paintMarks(QPainter& painter, const SlideResults& results) const;

    Document& m_document;
    ViewOptions m_options;
    Selection m_shown;
    QSize m_scanSize;
    Point m_centre;
    double m_zoom = 1.0; // Widget pixels for each of the scan's.
    bool m_fitted = true;
    QPointF m_lastMouse;
    bool m_dragged = false;
};

} // namespace spotcheck
