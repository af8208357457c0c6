#pragma once

#include "ui/charts/figure.h"
#include "ui/document/snapshot.h"

#include <QImage>

#include <variant>

// A report is made in three steps, of which only the second needs the window's thread. Like every file that
// the program writes, it is the same in any language and locale.

namespace spotcheck {

struct Report {
    struct Pending {
        Drawing drawing;
        FigureStyle style;
    };

    QString title;
    QString body; // HTML, in which figure i is an image whose source is "figure:i".
    std::vector<std::variant<QImage, Pending>> figures;
    QStringList sections; // Section i has the anchor "section-i".
};

/// Of each plot and overlay in the page; its image has twice as many pixels each way.
inline constexpr QSize reportFigureSize{440, 330};
/// In the contents, it stands for a section's page.
[[nodiscard]] inline QString pageMarkOf(qsizetype section) {
    return QStringLiteral("<!--page %1-->").arg(section);
}

/// A scan that can no longer be read costs only its pictures.
[[nodiscard]] Report composeReport(const Snapshot& snapshot, const QString& title, const Progress& progress);

/// Turns the next chart into an image. False if there was none left.
bool drawNextChart(Report& report);

enum class ReportFormat { Html, Pdf };
/// By its extension. Throws for any other.
[[nodiscard]] ReportFormat reportFormatFor(const Path& file);
[[nodiscard]] std::string reportBytes(const Report& report, ReportFormat format);

} // namespace spotcheck
