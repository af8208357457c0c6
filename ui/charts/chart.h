#pragma once

#include "core/base/distribution.h"
#include "core/base/geometry.h"
#include "ui/charts/labels.h"

#include <QPen>
#include <QString>

#include <map>
#include <optional>

namespace spotcheck {

/// What a two-dimensional plot shows, in its own coordinates.
struct Chart {
    struct Dot {
        float x, y;
        std::uint32_t spot;
        QRgb colour = 0;
        bool prominent = false; // Larger, and in front.
    };
    /// A `tag` says what a click on the thing picks; its meaning is the maker's.
    struct Line {
        QString name;
        QPen pen;
        std::vector<Point> points;
        int tag = -1;
    };
    /// One of a few points, drawn as a shape.
    struct Marker {
        QString name;
        QColor colour;
        Point place;
        int tag = -1;
        QString label; // Written beside it.
    };
    struct Box {
        QString name;
        QColor colour;
        double x;
        BoxSummary summary;
        int tag = -1;
    };
    /// Lying down, from x = 0.
    struct Bar {
        QString name;
        QColor colour;
        Point end;
        int tag = -1;
        double thickness = 0.75;
    };
    /// A dashed line without ends.
    struct Guide {
        Point through;
        Point direction{1, 0};
    };
    struct Range {
        double low, high;
    };
    struct Axis {
        QString label;
        std::optional<Range> range; // Nothing to fit what is shown.
        std::map<double, QString> ticks;
        bool symmetric = false;
        bool reversed = false;
    };
    struct ColourScale {
        QString label;
        Range range{0, 1};
        bool diverging = false;

        /// For a share of the range, from 0 to 1.
        [[nodiscard]] QColor colourAt(double share) const;
    };

    QString title;
    QString excuse; // Shown in place of all the rest.
    Axis x, y;
    std::vector<Dot> dots;
    std::optional<Point> tileSize; // The dots are tiles of a map, which has one scale on both axes.
    std::vector<std::pair<std::uint32_t, QString>> spotNames; // Written beside their dots.
    std::vector<Marker> markers;
    std::vector<Line> lines;
    std::vector<Box> boxes;
    std::vector<Bar> bars;
    std::vector<Guide> guides;
    std::vector<Guide> thresholds;
    Legend legend;
    Qt::Alignment legendAt = Qt::AlignTop | Qt::AlignRight; // Qt::AlignRight alone is beside the plot.
    std::optional<ColourScale> colourScale;

    [[nodiscard]] bool awaitsColours() const { return !dots.empty() && dots.front().colour == 0; }
    void addCurve(const QString& name, const QPen& pen, const Curve& curve, int tag = -1);
    /// What an axis must span to show everything, with a margin.
    [[nodiscard]] Range extent(double Point::* along) const;
};

} // namespace spotcheck
