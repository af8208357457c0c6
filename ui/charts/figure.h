#pragma once

#include "core/base/error.h"

#include <QFont>
#include <QImage>

#include <functional>

namespace spotcheck {

/// How a figure is saved.
struct FigureStyle {
    QSizeF sizeMm{170, 120};
    int dotsPerInch = 300; // In SVG and PDF that is for scans and clouds of dots; the rest is lines and text.
    QString fontFamily;    // Empty for the window's.
    double fontPt = 8;
    QString title;
    bool legend = true;
    bool thresholds = true;
    int topGenes = 0; // How many of the strongest are named.
    QStringList namedGenes;

    /// For a figure as large as this many of the screen's pixels.
    [[nodiscard]] static FigureStyle ofPixels(QSize size, double scale);
    /// Figures are laid out in pixels as large as the screen's, so that text has the same measures.
    [[nodiscard]] QSize size() const;
    /// The saved pixels across each of those.
    [[nodiscard]] double scale() const;
    [[nodiscard]] QFont font() const;
};

/// A plot or a view that can be saved. It holds what it shows, and is painted on the window's thread.
struct Drawing {
    QString title;
    /// Gives the genes that it was asked to name and could not.
    std::function<QStringList(QPaintDevice&, const FigureStyle&)> paint;
    bool hasLegend = false;
    bool hasThresholds = false;
    bool namesGenes = false;
};

/// A widget whose picture can be saved.
class Figure {
public:
    virtual ~Figure() = default;
    [[nodiscard]] virtual Drawing drawing() = 0;
};

/// A widget's picture as it is, fitted under the title.
[[nodiscard]] Drawing fittedDrawing(QSize size, const std::function<void(QPainter&, double scale)>& paint);

[[nodiscard]] QImage figureImage(const Drawing& drawing, const FigureStyle& style,
                                 QStringList* unnamed = nullptr);

/// As PNG, SVG or PDF, by the file's extension. Throws for any other.
[[nodiscard]] QByteArray figureBytes(const Drawing& drawing, const FigureStyle& style, const Path& file);

} // namespace spotcheck
