#include "ui/slide/slide_guides.h"

#include "ui/common/colours.h"
#include "ui/common/wording.h"

#include <QPainter>

namespace spotcheck {
namespace {

constexpr QColor band{0, 0, 0, 190};
constexpr int inset = 10;
constexpr int bandPadXPx = 6;
constexpr int bandPadYPx = 4;

} // namespace

void paintPixelValues(QPainter& painter, const Viewport& view, const Scan& scan) {
    constexpr int leastZoom = 44;
    constexpr int mostFontPx = 14;
    constexpr double leastFontsPerPixel = 4.2; // The side of a scan's pixel, in sizes of the font.
    constexpr double fontsPerLine = 1.5;
    constexpr int significantDigits = 5;
    constexpr int backdropAlpha = 150;
    if (view.zoom < leastZoom)
        return;
    const QRect seen = view.transform().inverted().mapRect(QRectF({}, view.area)).toAlignedRect();
    const PixelRect region =
        PixelRect{seen.x(), seen.y(), seen.width() + 1, seen.height() + 1}.clippedTo(scan.bounds());
    painter.save();
    QFont small = painter.font();
    const int lines = static_cast<int>(scan.channels.size());
    const double fontsPerPixel = std::max(leastFontsPerPixel, fontsPerLine * lines);
    const int fittingFontPx = static_cast<int>(view.zoom / fontsPerPixel);
    small.setPixelSize(std::min(mostFontPx, fittingFontPx));
    painter.setFont(small);
    const int line = small.pixelSize() + 2;
    const PerChannel<QRgb> tints = tintsOf(scan.channels);
    for (int place = 0; place < lines; ++place) {
        const Channel channel = scan.channels[place];
        const QColor tint(tints[channel]);
        const int paleSaturation = tint.saturation() * 2 / 5; // To be read on the tint itself.
        painter.setPen(QColor::fromHsv(tint.hue(), paleSaturation, 255));
        for (int i = 0; const float counts : scan.images[channel].image.read(region)) {
            const int x = region.left + i % region.width;
            const int y = region.top + i / region.width;
            const QPoint centre = view.toArea({1.0 * x, 1.0 * y}).toPoint();
            const QString text = QString::number(counts, 'g', significantDigits);
            const int width = static_cast<int>(text.size()) * small.pixelSize() * 2 / 3;
            const int top = centre.y() + (2 * place - lines) * line / 2;
            const QRect box(centre.x() - width / 2, top, width, line);
            painter.fillRect(box, colours::withAlpha(band, backdropAlpha));
            painter.drawText(box.bottomLeft() + QPoint(1, -2), text);
            ++i;
        }
    }
    painter.restore();
}

void paintScaleBar(QPainter& painter, const Viewport& view, std::optional<double> pixelSizeUm) {
    constexpr int mostBarPx = 130;
    constexpr int barThicknessPx = 3;
    constexpr int roomForBarPx = 6;
    constexpr int padAbovePx = 2;
    constexpr int umPerMm = 1000;
    const double pxPerUnit = view.zoom / pixelSizeUm.value_or(1);
    const double mostLength = mostBarPx / pxPerUnit;
    const double decade = std::pow(10, std::floor(std::log10(mostLength)));
    const int leadingDigit = mostLength >= 5 * decade ? 5 : mostLength >= 2 * decade ? 2 : 1;
    const double length = decade * leadingDigit;
    const QString text = !pixelSizeUm        ? SlidePainter::tr("%1 px").arg(decimal(length, 0))
                         : length >= umPerMm ? decimal(length / umPerMm, 0) + " mm"
                                             : decimal(length, length < 1 ? 1 : 0) + " µm";
    const double barPx = length * pxPerUnit;
    const double textPx = painter.fontMetrics().horizontalAdvance(text);
    const double width = std::max(barPx, textPx);
    const double height = painter.fontMetrics().height() + roomForBarPx;
    const QRectF box(inset + bandPadXPx, view.area.height() - inset - height - bandPadYPx, width, height);
    painter.fillRect(box.adjusted(-bandPadXPx, -padAbovePx, bandPadXPx, bandPadYPx), band);
    painter.fillRect(QRectF(box.left(), box.bottom() - barThicknessPx, barPx, barThicknessPx), Qt::white);
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignTop | Qt::AlignLeft | Qt::TextDontClip, text);
}

void paintColourKey(QPainter& painter, const Viewport& view, const Chart::ColourScale& scale) {
    constexpr int leastWidthPx = 160;
    constexpr int roomForStripPx = 14;
    constexpr int stripGapPx = 2;
    constexpr int gradientSteps = 8;
    constexpr int mostSpanWithDecimals = 50;
    const int line = painter.fontMetrics().height();
    const int width = std::max(leastWidthPx, painter.fontMetrics().horizontalAdvance(scale.label));
    const int left = view.area.width() - inset - width - bandPadXPx;
    const QRect box(left, inset + bandPadYPx, width, 2 * line + roomForStripPx);
    painter.fillRect(box.adjusted(-bandPadXPx, -bandPadYPx, bandPadXPx, bandPadYPx), band);
    QLinearGradient gradient(box.topLeft(), box.topRight());
    for (int step = 0; step <= gradientSteps; ++step) {
        const double share = static_cast<double>(step) / gradientSteps;
        gradient.setColorAt(share, scale.colourAt(share));
    }
    painter.fillRect(box.adjusted(0, line + stripGapPx, 0, -line - stripGapPx), gradient);
    painter.setPen(Qt::white);
    const int places = scale.range.high - scale.range.low > mostSpanWithDecimals ? 0 : 2;
    painter.drawText(box, Qt::AlignTop | Qt::AlignHCenter, scale.label);
    painter.drawText(box, Qt::AlignBottom | Qt::AlignLeft, decimal(scale.range.low, places));
    painter.drawText(box, Qt::AlignBottom | Qt::AlignRight, decimal(scale.range.high, places));
}

void paintCaption(QPainter& painter, const Viewport& view, Qt::Alignment where, const QString& text) {
    constexpr int marginXPx = inset + bandPadXPx;
    constexpr int marginYPx = inset + bandPadYPx;
    const int flags = where.toInt() | Qt::TextWordWrap;
    const QRect area = QRect({}, view.area).adjusted(marginXPx, marginYPx, -marginXPx, -marginYPx);
    const QRect textBox = painter.boundingRect(area, flags, text);
    painter.fillRect(textBox.adjusted(-bandPadXPx, -bandPadYPx, bandPadXPx, bandPadYPx), band);
    painter.setPen(Qt::white);
    painter.drawText(area, flags, text);
}

Overview::Overview(const Viewport& view) : map(view) {
    constexpr int longerSidePx = 150;
    map.area = view.shownSize().scaled(longerSidePx, longerSidePx, Qt::KeepAspectRatio);
    map.fit();
    if (!view.fitted)
        box = {QPoint(view.area.width() - map.area.width() - inset,
                      view.area.height() - map.area.height() - inset),
               map.area};
    seen = (view.transform().inverted() * map.transform()).mapRect(QRectF({}, view.area));
}

void Overview::paint(QPainter& painter, const std::shared_ptr<const Pyramid>& pyramid,
                     const ViewOptions& options, TileCache& tiles) const {
    constexpr double seenPenPx = 1.5;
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
    painter.setPen(QPen(colours::selected, seenPenPx));
    painter.drawRect(seen.adjusted(-1, -1, 1, 1));
    painter.restore();
}

} // namespace spotcheck
