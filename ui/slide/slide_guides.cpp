#include "ui/slide/slide_guides.h"

#include "ui/common/colours.h"
#include "ui/common/wording.h"

#include <QPainter>

namespace spotcheck {
namespace {

constexpr QColor band{0, 0, 0, 190};
constexpr int inset = 10;

} // namespace

void paintPixelValues(QPainter& painter, const Viewport& view, const Scan& scan) {
    if (view.zoom < 44)
        return;
    const QRect seen = view.transform().inverted().mapRect(QRectF({}, view.area)).toAlignedRect();
    const PixelRect region =
        PixelRect{seen.x(), seen.y(), seen.width() + 1, seen.height() + 1}.clippedTo(scan.bounds());
    painter.save();
    QFont small = painter.font();
    const int lines = static_cast<int>(scan.channels.size());
    small.setPixelSize(std::min(14, static_cast<int>(view.zoom / std::max(4.2, 1.5 * lines))));
    painter.setFont(small);
    const int line = small.pixelSize() + 2;
    const PerChannel<QRgb> tints = tintsOf(scan.channels);
    for (int place = 0; place < lines; ++place) {
        const Channel channel = scan.channels[place];
        const QColor tint(tints[channel]);
        painter.setPen(
            QColor::fromHsv(tint.hue(), tint.saturation() * 2 / 5, 255)); // Pale, to be read on it.
        for (int i = 0; const float counts : scan.images[channel].image.read(region)) {
            const int x = region.left + i % region.width, y = region.top + i / region.width;
            const QPoint centre = view.toArea({1.0 * x, 1.0 * y}).toPoint();
            const QString text = QString::number(counts, 'g', 5);
            const int width = static_cast<int>(text.size()) * small.pixelSize() * 2 / 3;
            const QRect box(centre.x() - width / 2, centre.y() + (2 * place - lines) * line / 2, width, line);
            painter.fillRect(box, colours::withAlpha(band, 150));
            painter.drawText(box.bottomLeft() + QPoint(1, -2), text);
            ++i;
        }
    }
    painter.restore();
}

void paintScaleBar(QPainter& painter, const Viewport& view, std::optional<double> pixelSizeUm) {
    const double perUnit = view.zoom / pixelSizeUm.value_or(1), most = 130 / perUnit,
                 decade = std::pow(10, std::floor(std::log10(most)));
    const double length = decade * (most >= 5 * decade ? 5 : most >= 2 * decade ? 2 : 1);
    const QString text = !pixelSizeUm     ? SlidePainter::tr("%1 px").arg(decimal(length, 0))
                         : length >= 1000 ? decimal(length / 1000, 0) + " mm"
                                          : decimal(length, length < 1 ? 1 : 0) + " µm";
    const double width = std::max(length * perUnit, 1.0 * painter.fontMetrics().horizontalAdvance(text)),
                 height = painter.fontMetrics().height() + 6;
    const QRectF box(inset + 6, view.area.height() - inset - height - 4, width, height);
    painter.fillRect(box.adjusted(-6, -2, 6, 4), band);
    painter.fillRect(QRectF(box.left(), box.bottom() - 3, length * perUnit, 3), Qt::white);
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignTop | Qt::AlignLeft | Qt::TextDontClip, text);
}

void paintColourKey(QPainter& painter, const Viewport& view, const Chart::ColourScale& scale) {
    const int line = painter.fontMetrics().height(),
              width = std::max(160, painter.fontMetrics().horizontalAdvance(scale.label));
    const QRect box(view.area.width() - inset - width - 6, inset + 4, width, 2 * line + 14);
    painter.fillRect(box.adjusted(-6, -4, 6, 4), band);
    QLinearGradient gradient(box.topLeft(), box.topRight());
    for (int step = 0; step <= 8; ++step)
        gradient.setColorAt(step / 8.0, scale.colourAt(step / 8.0));
    painter.fillRect(box.adjusted(0, line + 2, 0, -line - 2), gradient);
    painter.setPen(Qt::white);
    const int places = scale.range.high - scale.range.low > 50 ? 0 : 2;
    painter.drawText(box, Qt::AlignTop | Qt::AlignHCenter, scale.label);
    painter.drawText(box, Qt::AlignBottom | Qt::AlignLeft, decimal(scale.range.low, places));
    painter.drawText(box, Qt::AlignBottom | Qt::AlignRight, decimal(scale.range.high, places));
}

void paintCaption(QPainter& painter, const Viewport& view, Qt::Alignment where, const QString& text) {
    const int flags = where.toInt() | Qt::TextWordWrap;
    const QRect area = QRect({}, view.area).adjusted(inset + 6, inset + 4, -inset - 6, -inset - 4);
    painter.fillRect(painter.boundingRect(area, flags, text).adjusted(-6, -4, 6, 4), band);
    painter.setPen(Qt::white);
    painter.drawText(area, flags, text);
}

Overview::Overview(const Viewport& view) : map(view) {
    map.area = view.shownSize().scaled(150, 150, Qt::KeepAspectRatio);
    map.fit();
    if (!view.fitted)
        box = {QPoint(view.area.width() - map.area.width() - inset,
                      view.area.height() - map.area.height() - inset),
               map.area};
    seen = (view.transform().inverted() * map.transform()).mapRect(QRectF({}, view.area));
}

void Overview::paint(QPainter& painter, const std::shared_ptr<const Pyramid>& pyramid,
                     const ViewOptions& options, TileCache& tiles) const {
    if (box.isEmpty())
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Qt::gray, 2));
    painter.drawRect(box);
    painter.setClipRect(box);
    painter.translate(box.topLeft());
    SlidePainter(painter, map, options, painter.device()->devicePixelRatioF()).paintScan(pyramid, tiles);
    painter.setPen(QPen(colours::selected, 1.5));
    painter.drawRect(seen.adjusted(-1, -1, 1, 1));
    painter.restore();
}

} // namespace spotcheck
