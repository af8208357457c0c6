#include "ui/inspector/spot_pictures.h"

#include "core/measure/cell_fits.h"
#include "ui/common/colours.h"
#include "ui/common/marks.h"
#include "ui/common/overlay.h"
#include "ui/common/wording.h"

#include <QPainter>
#include <QtMath>

namespace spotcheck {
namespace {

constexpr int usualSide = 84;
constexpr int gap = 4;

} // namespace

SpotPictures::SpotPictures(Document& document) : m_document(document) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setToolTip(tr("The outline is what was measured; dust that was left out is hatched. The dashed ellipse "
                  "is where the fitted Gaussian falls to 1/e."));
    connect(&document, &Document::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&document.scans(), &ScanCache::loaded, this, qOverload<>(&QWidget::update));
}

QSize SpotPictures::sizeHint() const {
    return {3 * usualSide + 2 * gap, 2 * (usualSide + fontMetrics().height() + gap)};
}

void SpotPictures::paintEvent(QPaintEvent*) {
    const Slide* slide = m_document.current().slide;
    const auto index = m_document.selection().spot;
    const auto pyramid = index ? m_document.scans().find(*slide) : nullptr;
    if (!pyramid || std::isnan(slide->table[*index].xPx))
        return;
    const Spot& spot = slide->table[*index];
    const Scan& scan = pyramid->level(0);
    const PixelRect region = surroundings(*slide->grid, spot.probe.position);
    const CellFits fits = fitCells(scan, *slide->grid, {&spot.probe, 1}).front();
    const Scan fitted = fittedScan(scan, fits, region);
    const PerChannel<CountRange> range = pyramid->rangeFor(slide->grid->cellOf(spot.probe.position));

    Segmenter segmenter(scan, slide->source.setup.measuring.segmentation, slide->grid->pitchPx());
    const Mask* mask = slide->isMeasuredHere() && spot.features.known() ? &segmenter.segment(spot) : nullptr;

    // Three or four channels share the room of two.
    const int columns = std::max<int>(3, static_cast<int>(scan.channels.size()) + 1);
    const int side = (width() + gap) / columns - gap;
    const PerChannel<QRgb> tints = tintsOf(scan.channels);
    QPainter painter(this);
    const int caption = fontMetrics().height();
    const auto picture = [&](int row, int column, const QString& title, const QImage& image) {
        const QRect box(column * (side + gap), row * (side + caption + gap) + caption, side, side);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(box.adjusted(0, -caption, 0, -side), Qt::AlignCenter,
                         fontMetrics().elidedText(title, Qt::ElideRight, side));
        painter.drawImage(box, image);
        return box;
    };
    picture(0, 0, tr("Overlay"), spotThumbnail(*pyramid, *slide->grid, spot.probe.position));
    picture(1, 0, tr("Fit"), renderOverlay(fitted, fitted.bounds(), {range, tints, 0.75}));
    for (int column = 1; column <= std::ssize(scan.channels); ++column) {
        const Channel channel = scan.channels[column - 1];
        const QString title = channelInWords(scan.channels.name(channel));
        const Display grey{range, tints, 0.75, {Shading::Kind::Grey, channel}};
        picture(1, column, columns > 3 ? tr("Fit") : tr("%1 fit").arg(title),
                renderOverlay(fitted, fitted.bounds(), grey));
        const QRect box = picture(0, column, title, renderOverlay(scan, region, grey));

        const double scale = 1.0 * side / region.width;
        const QTransform fromPixels = QTransform::fromTranslate(0.5 - region.left, 0.5 - region.top) *
                                      QTransform::fromScale(scale, scale) *
                                      QTransform::fromTranslate(box.left(), box.top());
        const auto place = [&](Point pixel) { return fromPixels.map(QPointF(pixel.x, pixel.y)); };
        painter.save();
        painter.setClipRect(box);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colours::selected, 1.2));
        if (mask)
            drawMask(painter, *mask, fromPixels, colours::selected);
        else if (spot.diameterPx > 0)
            painter.drawEllipse(place(spot.centre()), scale * spot.diameterPx / 2,
                                scale * spot.diameterPx / 2);
        if (const Gaussian::Axes axes = fits.byChannel[channel].gaussian.axes();
            spot.features.hasSignal(channel)) {
            painter.setPen(QPen(colours::doubtful, 1.2, Qt::DashLine));
            painter.translate(place(fits.centre(channel)));
            painter.rotate(qRadiansToDegrees(axes.majorAngleRad));
            painter.drawEllipse(QPointF(), std::min(scale * axes.majorPx, 4.0 * side),
                                std::min(scale * axes.minorPx, 4.0 * side));
        }
        painter.restore();
    }
}

} // namespace spotcheck
