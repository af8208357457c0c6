#pragma once

#include "ui/charts/figure.h"
#include "ui/common/workspace.h"
#include "ui/document/document.h"
#include "ui/plots/slide_charts.h"

namespace spotcheck {

/// A plot of the current slide's spots, which shares the selection: a click picks the nearest spot, a lasso
/// several, and resting on one names it.
class SpotPlot : public Workspace, public Figure {
    Q_OBJECT

public:
    using Visit = std::function<void(std::size_t spot, QPointF place)>;

    explicit SpotPlot(Document& document);

    /// Goes through the places where spots are drawn. A spot may have several.
    virtual void visitSpots(const Visit& visit) const = 0;

protected:
    /// What is plotted has changed.
    virtual void rebuild() = 0;
    /// Only the threshold has.
    virtual void showCalls() = 0;
    virtual void showSelection() = 0;
    /// For a change in what the plot is to show.
    void startAfresh();

    /// Watches the widget that draws the spots, which must fill this one.
    void takeClicksFrom(QWidget* canvas);
    bool eventFilter(QObject* watched, QEvent* event) override;
    [[nodiscard]] Document& document() const { return m_document; }
    /// Why the current slide has nothing to show in a kind of plot.
    [[nodiscard]] QString excuse(PlotKind kind) const;

private:
    void refresh() final;
    [[nodiscard]] std::optional<std::size_t> spotNear(QPointF place) const;
    [[nodiscard]] QString describe(std::size_t spot) const;

    Document& m_document;
    QPointF m_pressedAt;
    std::pair<SlideVersion, std::size_t> m_plotted; // With the array.
    bool m_rebuild = true;
    bool m_newCalls = true;
};

} // namespace spotcheck
