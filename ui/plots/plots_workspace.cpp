#include "ui/plots/plots_workspace.h"

#include "ui/common/wording.h"
#include "ui/controls/threshold_control.h"
#include "ui/controls/view_chooser.h"
#include "ui/plots/plot_pane.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>

namespace spotcheck {

PlotsWorkspace::PlotsWorkspace(Document& document) {
    auto* plots = new QSplitter;
    plots->setObjectName("plots");
    auto* right = new PlotPane(document, PlotKind::RankSpace);
    auto* left = new PlotPane(document, PlotKind::Ma);
    plots->addWidget(left);
    plots->addWidget(right);
    connect(&document, &Document::analysisChanged, this, [&document, left, right] {
        const Analysis& analysis = document.analysis();
        if (analysis.experiment.empty())
            return;
        const bool ratios = analysis.channel.empty();
        left->suggest(ratios                           ? PlotKind::Ma
                      : analysis.experiment.size() > 1 ? PlotKind::SlideBoxes
                                                       : PlotKind::Densities);
        if (document.calls())
            right->suggest(worksOnRanks(document.calls()->table.filter) ? PlotKind::RankSpace
                                                                        : PlotKind::Volcano);
        else if (!ratios)
            right->suggest(PlotKind::Map);
    });
    plots->setSizes({4700, 5300});
    auto* layout = new QVBoxLayout(this);
    auto* top = new QHBoxLayout;
    top->addWidget(new ViewChooser(document, ViewChooser::Offer::ChannelAndArray));
    top->addWidget(new ThresholdControl(document), 1);
    QLabel* doubts = noticeLabel();
    doubts->hide();
    connect(&document, &Document::analysisChanged, doubts, [&document, doubts] {
        Notes notes;
        for (const Suspect& suspect : document.analysis().suspects)
            notes.push_back(suspect.note);
        doubts->setText(inWords(notes));
        doubts->setVisible(!notes.empty());
    });
    layout->addWidget(doubts);
    layout->addLayout(top);
    layout->addWidget(plots, 1);
}

} // namespace spotcheck
