#pragma once

#include "ui/charts/chart_view.h"

#include <qcustomplot.h>

namespace spotcheck {

/// Draws what QCustomPlot does not: dots, markers, names, and a legend beside the plot. The dots are stamped
/// into one image, which is many times faster than a QCPGraph's markers.
class ChartLayer : public QCPLayerable {
public:
    ChartLayer(QCustomPlot* plot, const ChartView& view, const colours::Ink& ink)
        : QCPLayerable(plot, "main"), m_view(view), m_ink(ink) {}

    QImage dots;                       // Kept until the chart or its zoom changes.
    std::optional<double> figureScale; // Only in a figure that is being saved.
    std::optional<std::size_t> spot;
    std::vector<std::size_t> group;
    std::optional<int> markedTag;
    QStringList unplacedNames;

protected:
    QRect clipRect() const override { return m_view.plotArea(); }
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(true); }
    void draw(QCPPainter* painter) override;

private:
    /// Marks are sized with the text.
    [[nodiscard]] double markSize() const;
    [[nodiscard]] QImage stamp(const QTransform& toImage, double scale) const;
    void drawDots(QPainter& painter);
    void drawSelection(QPainter& painter) const;
    void drawMarkers(QPainter& painter) const;
    void drawNames(QPainter& painter);

    const ChartView& m_view;
    const colours::Ink& m_ink;
    QTransform m_drawnAs;
};

} // namespace spotcheck
