#pragma once

#include "ui/charts/chart.h"
#include "ui/charts/figure.h"
#include "ui/common/colours.h"

#include <QWidget>

class QCustomPlot;

namespace spotcheck {

class ChartLayer;

/// Draws a chart. Drag to pan, turn the wheel to zoom, and double-click to see all again. Resting on a line,
/// a box or a bar names it.
class ChartView : public QWidget, public Figure {
    Q_OBJECT

public:
    ChartView();

    /// Keeps the user's zoom while the axes keep their labels.
    void setChart(Chart chart);
    [[nodiscard]] const Chart& chart() const { return m_chart; }
    /// Changes only the dots' looks.
    void restyle(const std::function<void(std::span<Chart::Dot>)>& style);
    void setThresholds(std::vector<Chart::Guide> thresholds);
    /// Rings the markers that have this tag.
    void markTag(int tag);
    /// Rings the dots of one spot, and tints those of a group.
    void mark(std::optional<std::size_t> spot, std::vector<std::size_t> group);

    /// From the chart's coordinates to the canvas's pixels.
    [[nodiscard]] QTransform toPixels() const;
    [[nodiscard]] QRect plotArea() const;
    /// It fills this widget, and gets the mouse's events.
    [[nodiscard]] QWidget* canvas() const;

    [[nodiscard]] Drawing drawing() override;
    /// With the axes as the user has zoomed them.
    [[nodiscard]] Chart chartAsShown() const;
    /// For a Drawing. Gives the names that had no room.
    static QStringList paintChart(Chart chart, QPaintDevice& device, const FigureStyle& style);

Q_SIGNALS:
    /// A click on something that has a tag, at or near this point of it.
    void picked(int tag, spotcheck::Point point);
    /// A double click on it.
    void activated();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Hit {
        QString text;
        int tag;
        Point point;
    };

    [[nodiscard]] std::optional<Hit> hitAt(QPointF place) const;
    /// Makes everything but the dots again. Black lines take the colour of the text.
    void setInk(const colours::Ink& ink);
    void applyFont();
    void addItems();
    void addKeys();
    void showAll();

    QCustomPlot* m_plot;
    ChartLayer* m_layer;
    Chart m_chart;
    colours::Ink m_ink;
    QPointF m_pressedAt;
    bool m_zoomed = false;
};

[[nodiscard]] Drawing drawingOf(const Chart& chart);

} // namespace spotcheck
