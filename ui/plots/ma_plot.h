#pragma once

#include "ui/plots/spot_plot.h"

class QCustomPlot;

namespace spotcheck {

/// Each spot's normalised log ratio against its log intensity. Drag to pan, turn the wheel to zoom, and
/// double-click to see all again.
class MaPlot : public SpotPlot {
    Q_OBJECT
public:
    explicit MaPlot(Document& document);

    std::optional<QPointF> placeOf(const SlideResults& results, std::size_t spot) const override;

protected:
    void refresh() override;

private:
    class Points;
    void showAll();

    QCustomPlot* m_plot;
    int m_sign = 1;
    bool m_zoomed = false;
};

} // namespace spotcheck
