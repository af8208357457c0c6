#include "ui/plots/plots_workspace.h"

#include "ui/controls/threshold_control.h"
#include "ui/plots/plot_pane.h"

#include <QBoxLayout>
#include <QSplitter>

namespace spotcheck {

PlotsWorkspace::PlotsWorkspace(Document& document) {
    auto* plots = new QSplitter;
    plots->setObjectName("plots");
    auto* right = new PlotPane(document, PlotKind::RankSpace);
    plots->addWidget(new PlotPane(document, PlotKind::Ma));
    plots->addWidget(right);
    connect(&document, &Document::analysisChanged, this, [&document, right] {
        if (const Calls* calls = document.calls())
            right->suggest(worksOnRanks(calls->table.filter) ? PlotKind::RankSpace : PlotKind::Volcano);
    });
    plots->setSizes({4700, 5300});
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(new ThresholdControl(document));
    layout->addWidget(plots, 1);
}

} // namespace spotcheck
