#include "core/base/parallel.h"
#include "ui/common/language.h"
#include "ui/common/wording.h"
#include "ui/report/report.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextDocument>

namespace spotcheck {
namespace {

QString pageOf(const QString& title, const QString& body) {
    return QStringLiteral("<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">"
                          "<meta name=\"viewport\" content=\"width=device-width\"><title>%1</title><style>\n"
                          "body { font-family: sans-serif; font-size: 14px; color: #111; background: #fff; "
                          "max-width: 920px; margin: auto; padding: 16px }\n"
                          "table { border-collapse: collapse; margin-bottom: 12px }\n"
                          "th, td { padding: 3px 8px; text-align: left; vertical-align: middle }\n"
                          "th { background-color: #e8eaee }\n"
                          ".figures td { vertical-align: top; font-size: 12px; padding: 3px }\n"
                          ".notice { background-color: #fff1c7; padding: 6px }\n"
                          "</style></head><body>\n%2</body></html>\n")
        .arg(title.toHtmlEscaped(), body);
}

std::string htmlOf(const Report& report) {
    constexpr int pngQuality = 80;
    std::vector<QByteArray> sources(report.figures.size());
    parallelFor(sources.size(), [&](std::size_t i) {
        QBuffer buffer;
        std::get<QImage>(report.figures[i]).save(&buffer, "PNG", pngQuality);
        sources[i] = "data:image/png;base64," + buffer.data().toBase64();
    });
    // Users' text has no quotation marks left, so it cannot be taken for a figure.
    QStringList pieces = pageOf(report.title, report.body).split("src=\"figure:");
    std::string page = pieces.takeFirst().toStdString();
    for (const QString& piece : pieces) {
        const qsizetype end = piece.indexOf('"');
        page.append("src=\"")
            .append(sources[piece.left(end).toInt()].constData())
            .append(piece.mid(end).toStdString());
    }
    return page;
}

constexpr double footerHeight = 36;

/// The body with the contents' pages filled in, from a document that has been laid out without them.
QString withPageNumbers(const Report& report, const QTextDocument& document) {
    QString body = report.body;
    qsizetype section = 0;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.begin().atEnd() || !block.begin().fragment().charFormat().anchorNames().contains(
                                         QStringLiteral("section-%1").arg(section)))
            continue;
        const double bottom = document.documentLayout()->blockBoundingRect(block).bottom() - 1;
        body.replace(pageMarkOf(section++),
                     QString::number(static_cast<int>(bottom / document.pageSize().height()) + 1));
    }
    return body;
}

void paintPages(QTextDocument& document, const QString& title, QPdfWriter& pdf) {
    const QSizeF page = document.pageSize();
    QPainter painter(&pdf);
    painter.scale(pdf.width() / page.width(), pdf.width() / page.width());
    QFont small;
    small.setPixelSize(12);
    for (int index = 0; index < document.pageCount(); ++index) {
        if (index > 0)
            pdf.newPage();
        painter.save();
        painter.translate(0, -index * page.height());
        document.drawContents(&painter, {QPointF(0, index * page.height()), page});
        painter.restore();
        const QRectF footer(0, page.height(), page.width(), footerHeight);
        painter.setFont(small);
        painter.drawText(footer, Qt::AlignLeft | Qt::AlignBottom, shortened(title));
        painter.drawText(footer, Qt::AlignRight | Qt::AlignBottom,
                         QStringLiteral("Page %1 of %2").arg(index + 1).arg(document.pageCount()));
    }
}

std::string pdfOf(const Report& report) {
    constexpr int besideFiguresPx = 110;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter pdf(&buffer);
        pdf.setTitle(report.title);
        pdf.setCreator("Spotcheck");
        pdf.setPageSize(QPageSize(QPageSize::A4));
        pdf.setPageMargins({15, 15, 15, 15}, QPageLayout::Millimeter);
        QTextDocument document;
        for (std::size_t i = 0; i < report.figures.size(); ++i)
            document.addResource(QTextDocument::ImageResource, QUrl("figure:" + QString::number(i)),
                                 std::get<QImage>(report.figures[i]));
        const double width = 2 * reportFigureSize.width() + besideFiguresPx; // Scaled to the paper.
        const QSizeF page(width, width * pdf.height() / pdf.width() - footerHeight);
        const auto layOut = [&](const QString& body) {
            document.setHtml(pageOf(report.title, body));
            document.setPageSize(page);
        };
        layOut(report.body);
        layOut(withPageNumbers(report, document));
        paintPages(document, report.title, pdf);
    }
    return buffer.data().toStdString();
}

} // namespace

bool drawNextChart(Report& report) {
    const auto next = std::ranges::find_if(
        report.figures, [](const auto& figure) { return std::holds_alternative<Report::Pending>(figure); });
    if (next == report.figures.end())
        return false;
    const InEnglish english;
    const Report::Pending& pending = std::get<Report::Pending>(*next);
    QImage image = figureImage(pending.drawing, pending.style);
    *next = std::move(image);
    return true;
}

ReportFormat reportFormatFor(const Path& file) {
    const std::string extension = file.extension().string();
    if (file == "-" || isOneOf(extension, {".html", ".htm"}))
        return ReportFormat::Html;
    if (!isOneOf(extension, {".pdf"}))
        throw Error(file, Message("is not the name of a report; use .html or .pdf"));
    return ReportFormat::Pdf;
}

std::string reportBytes(const Report& report, ReportFormat format) {
    return format == ReportFormat::Html ? htmlOf(report) : pdfOf(report);
}

} // namespace spotcheck
