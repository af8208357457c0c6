#include "ui/common/marks.h"

#include "ui/common/colours.h"
#include "ui/common/preferences.h"

#include <QPainter>

namespace spotcheck {

QColor markColour(Status status) {
    constexpr QColor yellow(255, 220, 0);
    constexpr QColor pink(255, 90, 230);
    constexpr QColor offWhite(235, 235, 235);
    if (status == Status::Bad)
        return dyeColours() == DyeColours::MagentaGreen ? yellow : pink;
    return status == Status::Good ? offWhite : colours::faint;
}

void drawMask(QPainter& painter, const Mask& mask, const QTransform& fromPixels, const QColor& colour) {
    QList<QLineF> edges, dust;
    const auto inside = [&](int x, int y) { return mask.at(x, y) == Mask::Pixel::Spot; };
    for (int y = mask.bounds.top; y <= mask.bounds.bottom(); ++y)
        for (int x = mask.bounds.left; x <= mask.bounds.right(); ++x) {
            const auto fromCorner = [&](double dx, double dy) {
                return fromPixels.map(QLineF(x - 0.5, y - 0.5, x - 0.5 + dx, y - 0.5 + dy));
            };
            if (inside(x, y) != inside(x - 1, y))
                edges << fromCorner(0, 1);
            if (inside(x, y) != inside(x, y - 1))
                edges << fromCorner(1, 0);
            if (mask.at(x, y) == Mask::Pixel::Dust)
                dust << fromCorner(1, 1);
        }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(colour, 0));
    painter.drawLines(edges);
    painter.setPen(QPen(markColour(Status::Bad), 0));
    painter.drawLines(dust);
    painter.restore();
}

void drawMark(QPainter& painter, QPointF centre, double radius, Status status, bool labelled) {
    constexpr int mostThinCrossRadiusPx = 5;
    constexpr double thickCrossPenPx = 1.6;
    constexpr double leastArmPx = 2.0;
    constexpr double armShare = 0.8; // Of the radius.
    constexpr int circleAlpha = 170;
    constexpr double boxMarginPx = 2.5;
    constexpr double boxPenPx = 1.5;
    const QColor colour = markColour(status);
    painter.setBrush(Qt::NoBrush);
    if (status == Status::Bad) {
        painter.setPen(QPen(colour, radius > mostThinCrossRadiusPx ? thickCrossPenPx : 1.0));
        const double arm = std::max(leastArmPx, armShare * radius);
        painter.drawLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm));
        painter.drawLine(centre - QPointF(arm, -arm), centre + QPointF(arm, -arm));
    } else if (status == Status::Absent) {
        painter.fillRect(QRectF(centre - QPointF(1, 1), QSizeF(2, 2)), colour);
    } else {
        const Qt::PenStyle lineStyle = status == Status::Faint ? Qt::DotLine : Qt::SolidLine;
        painter.setPen(QPen(colours::withAlpha(colour, circleAlpha), 0, lineStyle));
        painter.drawEllipse(centre, radius, radius);
    }
    if (labelled) {
        const double half = radius + boxMarginPx;
        painter.setPen(QPen(markColour(status == Status::Bad ? status : Status::Good), boxPenPx));
        painter.drawRect(QRectF(centre - QPointF(half, half), QSizeF(2 * half, 2 * half)));
    }
}

} // namespace spotcheck
