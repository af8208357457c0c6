#include "ui/slide/slide_picture.h"

#include "ui/slide/slide_guides.h"

#include <QPainter>

namespace spotcheck {

QImage slidePicture(const SlideResults& results, const std::shared_ptr<const Pyramid>& pyramid, QSize size,
                    double scale, SpotMarks marks) {
    const Scan& scan = pyramid->level(0);
    Viewport view{size, {scan.bounds().width, scan.bounds().height}, results.slide->orientation()};
    view.fit();
    QImage image(size * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    image.fill(Qt::black);
    QPainter painter(&image);
    const ViewOptions options;
    TileCache tiles;
    SlidePainter frame(painter, view, options, scale);
    frame.paintScan(pyramid, tiles);
    if (marks == SpotMarks::Shown) {
        frame.paintGrid(*results.slide->grid, *results.slide->grid);
        frame.paintSpots(results, scan, *results.slide->grid);
        frame.paintRegions(results);
        paintScaleBar(painter, view, scan.pixelSizeUm);
    }
    return image;
}

} // namespace spotcheck
