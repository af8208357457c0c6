#pragma once

#include "ui/document/document.h"
#include "ui/slide/slide_painter.h"

#include <QWidget>

namespace spotcheck {

/// Shows one slide's scan with its marks. Drag to pan, turn the wheel to zoom, and click to select.
class SlideCanvas : public QWidget {
    Q_OBJECT
public:
    explicit SlideCanvas(Document& document);

    /// Nothing for the current slide. Another shows the selected position, and a click on it selects that
    /// position on the current slide.
    void pin(std::optional<SlideId> slide);
    void setOptions(const ViewOptions& options);
    /// Names the slide in a corner.
    void setCaptioned(bool captioned);

    void zoomBy(double factor);
    void zoomToFit();
    void zoomTo(const BlockGrid& block);
    /// Centres a spot, close enough to see it well.
    void goTo(std::size_t spot);
    /// Shows the same spots as another view, at the same size.
    void follow(const SlideCanvas& leader);

    [[nodiscard]] QPointF toWidget(Point pixel) const { return m_view.toArea(pixel); }
    [[nodiscard]] Point toPixel(QPointF widget) const { return m_view.toPixel(widget); }
    [[nodiscard]] double zoom() const { return m_view.zoom; }
    [[nodiscard]] SlideResults results() const;
    /// Of the scan that is shown; null while there is none.
    [[nodiscard]] std::shared_ptr<const Pyramid> pyramid() const;
    /// The grid with the edits under way. The slide must have a scan.
    [[nodiscard]] virtual const Grid& shownGrid() const;

    /// What is in view, without the selection or the overview.
    void paintFigure(QPainter& painter, double scale);

Q_SIGNALS:
    void moved();

protected:
    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] const Viewport& view() const { return m_view; }
    /// Whether the mouse has moved since its button went down.
    [[nodiscard]] bool dragged(const QMouseEvent& event);
    [[nodiscard]] bool isOnOverview(QPointF place) const;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] std::optional<std::size_t> spotAt(QPointF widget) const;
    [[nodiscard]] std::optional<std::size_t> selectedSpot() const;
    [[nodiscard]] QString excuse() const;
    [[nodiscard]] bool paintScene(QPainter& painter, double sharpness);
    void followSelection();
    void forgetColours();
    void announceMove();

    Document& m_document;
    std::optional<SlideId> m_pinned;
    ViewOptions m_options;
    Viewport m_view;
    TileCache m_tiles;
    std::optional<Chart> m_colours;
    Selection m_shown;
    QPointF m_lastMouse;
    bool m_dragged = false;
    bool m_steering = false; // By the overview.
    bool m_captioned = false;
};

} // namespace spotcheck
