#include "ui/slide/viewport.h"

namespace spotcheck {
namespace {

double fittingZoom(const Viewport& view) {
    constexpr double leastZoom = 1e-3;
    const QSize shown = view.shownSize();
    const double zoomForWidth = 1.0 * view.area.width() / shown.width();
    const double zoomForHeight = 1.0 * view.area.height() / shown.height();
    return std::max(leastZoom, std::min(zoomForWidth, zoomForHeight));
}

} // namespace

QTransform Viewport::transform() const {
    const auto [origin, across, down] = orientation.applyTo().inverse();
    return QTransform::fromTranslate(-centre.x, -centre.y) *
           QTransform(zoom * across.x, zoom * across.y, zoom * down.x, zoom * down.y, area.width() / 2.0,
                      area.height() / 2.0);
}

Point Viewport::toPixel(QPointF place) const {
    const QPointF pixel = transform().inverted().map(place);
    return {pixel.x(), pixel.y()};
}

QSize Viewport::shownSize() const {
    return (orientation.exchangesAxes() ? scan.transposed() : scan).expandedTo({1, 1});
}

void Viewport::fit() {
    fitted = true;
    zoom = fittingZoom(*this);
    centre = PixelRect{0, 0, scan.width(), scan.height()}.middle();
}

void Viewport::lookAt(Point pixel, double newZoom) {
    constexpr double mostZoom = 96.0;
    fitted = false;
    zoom = std::min(newZoom, mostZoom);
    centre = {std::clamp(pixel.x, 0.0, std::max(1.0, 1.0 * scan.width())),
              std::clamp(pixel.y, 0.0, std::max(1.0, 1.0 * scan.height()))};
}

void Viewport::zoomAbout(QPointF place, double factor) {
    if (zoom * factor <= fittingZoom(*this))
        return fit();
    const Point fixed = toPixel(place);
    lookAt(centre, zoom * factor);
    lookAt(centre + fixed - toPixel(place), zoom);
}

} // namespace spotcheck
