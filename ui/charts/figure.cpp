#include "ui/charts/figure.h"

#include "core/formats/text/output_files.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/wording.h"
#include "ui/document/document.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImage>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <QToolButton>

namespace spotcheck {
namespace {

struct Figures {
    Q_DECLARE_TR_FUNCTIONS(Figures)
};

} // namespace

QImage figureImage(Figure& figure, double scale) {
    QImage image(figure.figureSize() * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    image.fill(Qt::white);
    figure.paintFigure(image);
    return image;
}

QByteArray figureBytes(Figure& figure, const Path& file) {
    const QSize size = figure.figureSize();
    const int dotsPerInch =
        QImage(1, 1, QImage::Format_RGB32).logicalDpiX(); // The screen's, so that text fits.
    const std::string extension = lowerCase(file.extension().string());
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (extension == ".png") {
        figureImage(figure, figureScale).save(&buffer, "PNG", 70);
    } else if (extension == ".svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(dotsPerInch);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setTitle("Spotcheck");
        figure.paintFigure(svg);
    } else if (extension == ".pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(dotsPerInch);
        pdf.setPageSize(QPageSize(QSizeF(size) / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        figure.paintFigure(pdf);
    } else {
        throw Error(file, Message("{0} is not a format that a plot can be saved in; use .png, .svg or .pdf",
                                  extension));
    }
    return buffer.data();
}

void saveFigure(const Document& document, QWidget* window, Figure& figure) try {
    const Path file = chooseFileToSave(window, Figures::tr("Save Picture"), Figures::tr("picture"),
                                       {{"PNG", "png"}, {"SVG", "svg"}, {"PDF", "pdf"}});
    if (!file.empty())
        writeFile(file, figureBytes(figure, file).toStdString(), document.inputs());
} catch (const Error& error) {
    showError(window, inWords(error));
}

QToolButton* saveFigureButton(const Document& document, const std::function<Figure*()>& current) {
    auto* button = new QToolButton;
    button->setObjectName("savePlot");
    button->setText(Figures::tr("Save…"));
    button->setToolTip(Figures::tr("Save this plot as PNG, SVG or PDF"));
    QObject::connect(button, &QToolButton::clicked, button,
                     [&document, current, button] { saveFigure(document, button->window(), *current()); });
    return button;
}

} // namespace spotcheck
