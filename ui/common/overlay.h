#pragma once

#include "core/measure/segmenter.h"
#include "core/model/grid.h"
#include "core/model/pyramid.h"
#include "core/model/spot_table.h"

#include <QImage>

class QPainter;
class QTransform;

namespace spotcheck {

/// How counts become colours. It never changes the data.
struct Display {
    PerDye<CountRange> range;
    double gamma = 0.6;
    std::optional<Dye> onlyDye; // In grey. Otherwise Cy5 is red and Cy3 green.
};

[[nodiscard]] QImage renderOverlay(const Scan& scan, const PixelRect& region, const Display& display);

/// A spot's cell and the near edges of its neighbours'.
[[nodiscard]] PixelRect surroundings(const Grid& grid, Position position);

/// Those surroundings, with the brightness set for the spot.
[[nodiscard]] QImage spotThumbnail(const Pyramid& pyramid, const Grid& grid, Position position);

/// Outlines the pixels that were measured, and hatches those left out as dust.
void drawMask(QPainter& painter, const Mask& mask, const QTransform& fromPixels, const QColor& colour);

/// A bad spot is crossed, a faint one dotted, an absent one a dot, and a labelled one boxed.
void drawMark(QPainter& painter, QPointF centre, double radius, Status status, bool labelled);

} // namespace spotcheck
