#pragma once

#include "core/explore/clustering.h"
#include "ui/charts/chart.h"
#include "ui/charts/figure.h"

#include <QFontMetricsF>

namespace spotcheck {

/// A table of values as colours, with its trees and the sheet's columns above it.
struct HeatMap {
    /// One column of the sheet.
    struct Bar {
        QString name;
        Legend legend;
        std::vector<int> entryOf; // By the map's column; -1 for a blank.
    };

    QString title;
    QString excuse; // Shown in place of all the rest.
    ValueTable values;
    QStringList rowNames;
    QStringList rowIds;
    QStringList columnNames;
    Dendrogram rowTree;
    Dendrogram columnTree;
    std::vector<Bar> bars;
    Chart::ColourScale scale{};
    std::vector<std::size_t> genes; // By row, strongest first. Empty where the rows are arrays too.
    QImage cells;                   // A pixel each, in the trees' order.

    /// Makes `cells` from the rest.
    void colourCells();
};

/// Lays a heat map out and paints it, on any thread.
class HeatMapPainter {
public:
    struct Cell {
        std::size_t row;
        std::size_t column;
    };

    /// Takes the font, the title, the legend and the genes to name from `style`.
    HeatMapPainter(const HeatMap& map, QSize size, const FigureStyle& style);

    /// Gives the genes that it was asked to name and could not.
    QStringList paint(QPainter& painter, const colours::Ink& ink) const;
    [[nodiscard]] std::optional<Cell> cellAt(QPointF place) const;
    [[nodiscard]] QRectF rowBox(std::size_t row) const;
    [[nodiscard]] QRectF columnBox(std::size_t column) const;

private:
    void paintCells(QPainter& painter) const;
    void paintTree(QPainter& painter, const Dendrogram& tree, const QTransform& toPicture) const;
    void paintBars(QPainter& painter) const;
    void paintColumnNames(QPainter& painter) const;
    QStringList paintRowNames(QPainter& painter) const;
    void paintKeys(QPainter& painter) const;

    const HeatMap& m_map;
    QSizeF m_size;
    FigureStyle m_style;
    QFontMetricsF m_metrics;
    double m_line;
    QRectF m_cells;
    double m_treeTop = 0;
    double m_namesWidth = 0;
    double m_keysWidth = 0;
};

[[nodiscard]] Drawing drawingOf(const HeatMap& map);

} // namespace spotcheck
