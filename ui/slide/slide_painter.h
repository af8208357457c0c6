#pragma once

#include "ui/common/overlay.h"
#include "ui/document/document.h"

#include <QCoreApplication>
#include <QTransform>

namespace spotcheck {

/// How far a block's outline lies beyond its outer spots, in steps.
inline constexpr double outlineMargin = 0.6;

/// How the user has set the view, relative to what suits each scan.
struct ViewOptions {
    double gain = 1.0;
    double gamma = 0.6;
    std::optional<Dye> onlyDye;
    bool showGrid = true;
    bool showMarks = true;
    bool showMasks = false;
};

/// Draws one frame of the slide view.
class SlidePainter {
    Q_DECLARE_TR_FUNCTIONS(SlidePainter)
public:
    SlidePainter(QPainter& painter, const QRectF& area, const QTransform& toWidget,
                 const ViewOptions& options);

    void paintScan(const Pyramid& pyramid);
    /// Blocks that differ from those `measured` show their lattice points, for their marks have not caught
    /// up.
    void paintGrid(const Grid& shown, const Grid& measured);
    void paintSpots(const SlideResults& results, const Scan& scan, const Grid& shown);
    void paintGroup(const SlideResults& results, std::span<const std::size_t> group);
    void paintSelection(const Spot& spot, double pitchPx);

private:
    [[nodiscard]] QPointF place(Point pixel) const { return m_toWidget.map(QPointF(pixel.x, pixel.y)); }

    QPainter& m_painter;
    QRectF m_area;
    QTransform m_toWidget;
    double m_zoom;
    const ViewOptions& m_options;
};

} // namespace spotcheck
