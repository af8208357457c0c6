#include "ui/common/overlay.h"

#include "core/base/parallel.h"
#include "ui/common/colours.h"

#include <QPainter>

namespace spotcheck {

QImage renderOverlay(const Scan& scan, const PixelRect& region, const Display& display) {
    constexpr int steps = 2048;
    thread_local std::array<std::uint8_t, steps> sharedCurve;
    thread_local double curveGamma = 0;
    if (std::exchange(curveGamma, display.gamma) != display.gamma)
        for (int i = 0; i < steps; ++i)
            sharedCurve[i] =
                static_cast<std::uint8_t>(std::lround(255 * std::pow(i / (steps - 1.0), display.gamma)));
    const auto curve = sharedCurve;

    QImage image(region.width, region.height, QImage::Format_RGB32);
    image.fill(Qt::black);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    parallelRuns(region.height, 128, [&](std::size_t begin, std::size_t end) {
        std::vector<float> counts(region.width);
        for (const Dye dye : scan.scannedDyes()) {
            if (display.onlyDye.value_or(dye) != dye)
                continue;
            const QRgb unit = display.onlyDye ? 0x010101 : dye == Dye::Cy5 ? 0x010000 : 0x000100;
            const auto [low, high] = display.range[dye];
            const float scale = (steps - 1) / std::max(high - low, 1e-20F);
            for (std::size_t y = begin; y < end; ++y) {
                scan.channels[dye].image.read(
                    {region.left, region.top + static_cast<int>(y), region.width, 1}, counts);
                for (float& value : counts)
                    value = std::clamp((value - low) * scale, 0.0F, steps - 1.0F);
                QRgb* line = pixels + y * region.width;
                for (int x = 0; x < region.width; ++x)
                    line[x] |= unit * curve[static_cast<int>(counts[x])];
            }
        }
    });
    return image;
}

PixelRect surroundings(const Grid& grid, Position position) {
    const PixelRect cell = grid.cellOf(position);
    return cell.grown(cell.width / 4);
}

QImage spotThumbnail(const Pyramid& pyramid, const Grid& grid, Position position) {
    return renderOverlay(pyramid.level(0), surroundings(grid, position),
                         {pyramid.rangeFor(grid.cellOf(position)), 0.75});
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
    painter.setPen(QPen(colours::bad, 0));
    painter.drawLines(dust);
    painter.restore();
}

void drawMark(QPainter& painter, QPointF centre, double radius, Status status, bool labelled) {
    const QColor colour = colours::of(status);
    painter.setBrush(Qt::NoBrush);
    if (status == Status::Bad) {
        painter.setPen(QPen(colour, radius > 5 ? 1.6 : 1.0));
        const double arm = std::max(2.0, 0.8 * radius);
        painter.drawLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm));
        painter.drawLine(centre - QPointF(arm, -arm), centre + QPointF(arm, -arm));
    } else if (status == Status::Absent) {
        painter.fillRect(QRectF(centre - QPointF(1, 1), QSizeF(2, 2)), colour);
    } else {
        painter.setPen(
            QPen(colours::withAlpha(colour, 170), 0, status == Status::Faint ? Qt::DotLine : Qt::SolidLine));
        painter.drawEllipse(centre, radius, radius);
    }
    if (labelled) {
        const double half = radius + 2.5;
        painter.setPen(QPen(status == Status::Bad ? colours::bad : colours::good, 1.5));
        painter.drawRect(QRectF(centre - QPointF(half, half), QSizeF(2 * half, 2 * half)));
    }
}

} // namespace spotcheck
