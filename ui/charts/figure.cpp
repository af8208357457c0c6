#include "ui/charts/figure.h"

#include "core/base/geometry.h"
#include "core/base/text.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace spotcheck {

namespace {

constexpr double mmPerInch = 25.4;

int screenDotsPerInch() {
    return QImage(1, 1, QImage::Format_RGB32).logicalDpiX();
}

QByteArray svgOf(const Drawing& drawing, const FigureStyle& style) {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(screenDotsPerInch());
    svg.setSize(style.size());
    svg.setViewBox(QRect({}, style.size()));
    svg.setTitle("Spotcheck");
    drawing.paint(svg, style);
    // Qt rounds the size to whole pixels.
    const QString exact = QStringLiteral("<svg width=\"%1mm\" height=\"%2mm\"")
                              .arg(style.sizeMm.width())
                              .arg(style.sizeMm.height());
    return QString::fromUtf8(buffer.data())
        .replace(QRegularExpression(R"(<svg width="[^"]*" height="[^"]*")"), exact)
        .toUtf8();
}

} // namespace

FigureStyle FigureStyle::ofPixels(QSize size, double scale) {
    return {.sizeMm = QSizeF(size) * mmPerInch / screenDotsPerInch(),
            .dotsPerInch = roundToInt(scale * screenDotsPerInch())};
}

QSize FigureStyle::size() const {
    return (sizeMm * screenDotsPerInch() / mmPerInch).toSize();
}

double FigureStyle::scale() const {
    return 1.0 * dotsPerInch / screenDotsPerInch();
}

QFont FigureStyle::font() const {
    QFont own = fontFamily.isEmpty() ? QFont() : QFont(fontFamily);
    own.setPointSizeF(fontPt);
    own.setHintingPreference(QFont::PreferNoHinting); // Hinted letters do not scale.
    return own;
}

Drawing fittedDrawing(QSize size, const std::function<void(QPainter&, double)>& paint) {
    constexpr double headingInLines = 1.6;
    return {.paint = [size, paint](QPaintDevice& device, const FigureStyle& style) {
        QPainter painter(&device);
        painter.setFont(style.font());
        QRectF area({}, style.size());
        if (!style.title.isEmpty()) {
            const QRectF heading(0, 0, area.width(), headingInLines * painter.fontMetrics().height());
            painter.drawText(heading, Qt::AlignCenter, style.title);
            area.setTop(heading.bottom());
        }
        const double zoom = std::min(area.width() / size.width(), area.height() / size.height());
        painter.translate(area.center());
        painter.scale(zoom, zoom);
        painter.translate(-size.width() / 2.0, -size.height() / 2.0);
        QFont unzoomed = style.font();
        unzoomed.setPointSizeF(style.fontPt / zoom);
        painter.setFont(unzoomed);
        paint(painter, zoom * style.scale());
        return QStringList();
    }};
}

QImage figureImage(const Drawing& drawing, const FigureStyle& style, QStringList* unnamed) {
    QImage image((style.sizeMm * style.dotsPerInch / mmPerInch).toSize(), QImage::Format_RGB32);
    if (image.isNull())
        throw Error(Message("the figure is too large. Choose a smaller size or resolution"));
    image.setDevicePixelRatio(style.scale());
    image.fill(Qt::white);
    const QStringList left = drawing.paint(image, style);
    if (unnamed)
        *unnamed = left;
    const int dotsPerMetre = roundToInt(1000 * style.dotsPerInch / mmPerInch);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return image;
}

QByteArray figureBytes(const Drawing& drawing, const FigureStyle& style, const Path& file) {
    constexpr int pngQuality = 70;
    const std::string extension = lowerCase(file.extension().string());
    if (extension == ".svg")
        return svgOf(drawing, style);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (extension == ".png") {
        figureImage(drawing, style).save(&buffer, "PNG", pngQuality);
    } else if (extension == ".pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setCreator("Spotcheck");
        pdf.setResolution(screenDotsPerInch());
        pdf.setPageSize(QPageSize(style.sizeMm, QPageSize::Millimeter, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        drawing.paint(pdf, style);
    } else {
        throw Error(file, Message("{0} is not a format that a plot can be saved in; use .png, .svg or .pdf",
                                  extension));
    }
    return buffer.data();
}

} // namespace spotcheck
