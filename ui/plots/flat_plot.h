#pragma once

#include "ui/plots/slide_charts.h"
#include "ui/plots/spot_plot.h"

namespace spotcheck {

class ChartView;

/// Any of the two-dimensional plots. A click on a box or a curve picks its block or its slide.
class FlatPlot : public SpotPlot {
    Q_OBJECT

public:
    explicit FlatPlot(Document& document);

    void choose(const PlotChoice& choice);
    void visitSpots(const Visit& visit) const override;
    [[nodiscard]] Drawing drawing() override;

protected:
    void rebuild() override;
    void showCalls() override;
    void showSelection() override;

private:
    void pick(int tag);

    ChartView* m_view;
    PlotChoice m_choice;
    bool m_colouredByCall = false;
    SlideVersion m_plotted;
    JobQueue m_jobs;
};

} // namespace spotcheck
