#include "ui/plots/plots_workspace.h"

#include "ui/common/threshold_control.h"
#include "ui/plots/ma_plot.h"
#include "ui/plots/rank_space_plot.h"

#include <QBoxLayout>
#include <QSplitter>

namespace spotcheck {

PlotsWorkspace::PlotsWorkspace(Document& document) {
    auto* plots = new QSplitter;
    plots->addWidget(new MaPlot(document));
    plots->addWidget(new RankSpacePlot(document));
    plots->setSizes({4400, 5600});
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(new ThresholdControl(document));
    layout->addWidget(plots, 1);
}

} // namespace spotcheck
