#pragma once

#include "ui/common/workspace.h"
#include "ui/document/document.h"

namespace spotcheck {

/// A plot of the current slide's spots, which shares the selection: a click picks the nearest spot, a lasso
/// several, and resting on one names it.
class SpotPlot : public Workspace {
    Q_OBJECT
public:
    explicit SpotPlot(Document& document);

    /// Where a spot is drawn, if it is.
    [[nodiscard]] virtual std::optional<QPointF> placeOf(const SlideResults& results,
                                                         std::size_t spot) const = 0;

protected:
    /// Watches the widget that draws the spots, which must fill this one.
    void takeClicksFrom(QWidget* canvas);
    bool eventFilter(QObject* watched, QEvent* event) override;

    [[nodiscard]] Document& document() const { return m_document; }

    /// Marks the spots that are selected together.
    void paintGroup(QPainter& painter) const;

    /// Why the current slide has no ratios to plot.
    [[nodiscard]] QString excuse() const;

private:
    [[nodiscard]] std::optional<std::size_t> spotNear(QPointF place) const;

    Document& m_document;
    QPointF m_pressedAt;
};

} // namespace spotcheck
