#include "ui/plots/plot_pane.h"

#include "core/model/spot_columns.h"
#include "ui/charts/figure_dialog.h"
#include "ui/common/choices.h"
#include "ui/common/wording.h"
#include "ui/plots/flat_plot.h"
#include "ui/plots/rank_space_plot.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QStackedWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace spotcheck {

PlotPane::PlotPane(Document& document, PlotKind kind)
    : m_document(document), m_kind(new QComboBox), m_raw(new QCheckBox(tr("Raw"))), m_column(new QComboBox),
      m_noiseOnly(new QCheckBox(tr("Noise"))), m_view(new QComboBox), m_plots(new QStackedWidget),
      m_flat(new FlatPlot(document)), m_space(new RankSpacePlot(document)) {
    for (int i = 0; i < plotKindCount; ++i)
        m_kind->addItem(titleOf(static_cast<PlotKind>(i)));
    m_kind->setCurrentIndex(static_cast<int>(kind));
    m_kind->setMaxVisibleItems(plotKindCount);
    m_column->view()->setMinimumWidth(32 * fontMetrics().averageCharWidth());

    m_view->addItems({tr("Oblique"), tr("Cy3 side"), tr("Cy5 side"), tr("Diagonal"), tr("Top")});
    m_plots->addWidget(m_flat);
    m_plots->addWidget(m_space);

    auto* tools = new QHBoxLayout;
    for (const auto& [widget, name, help] : std::initializer_list<std::tuple<QWidget*, const char*, QString>>{
             {m_kind, "plotKind", tr("Plot")},
             {m_raw, "raw", tr("Before normalisation")},
             {m_column, "mapColumn", tr("The column or channel that is shown")},
             {m_view, "view", tr("Point of view")},
             {m_noiseOnly, "noiseOnly", tr("Only the noise: genes whose replicates differ in sign")}}) {
        named(widget, name, help);
        widget->setMinimumWidth(60);
        tools->addWidget(widget);
    }
    tools->addStretch();
    tools->addWidget(
        saveFigureButton(document, [this] { return static_cast<SpotPlot*>(m_plots->currentWidget()); }));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(tools);
    layout->addWidget(m_plots, 1);

    connect(m_kind, &QComboBox::activated, this, [this] { m_chosen = true; });
    for (const QComboBox* box : {m_kind, m_column})
        connect(box, &QComboBox::currentIndexChanged, this, &PlotPane::showChoice);
    connect(m_raw, &QCheckBox::toggled, this, &PlotPane::showChoice);
    connect(m_noiseOnly, &QCheckBox::toggled, m_space, &RankSpacePlot::setNoiseOnly);
    connect(m_view, &QComboBox::activated, this,
            [this](int view) { m_space->setView(static_cast<RankSpacePlot::View>(view)); });
    for (const auto signal : {&Document::selectionChanged, &Document::analysisChanged})
        connect(&document, signal, this, [this] {
            if (offerColumns())
                showChoice();
        });
    showChoice();
}

bool PlotPane::offerColumns() {
    const SlideResults results = m_document.current();
    if (!results.table)
        return false;
    std::vector<Choice> choices;
    if (static_cast<PlotKind>(m_kind->currentIndex()) == PlotKind::Scans)
        for (const std::string& name : results.table->channels.names())
            choices.push_back({channelInWords(name), qt(name)});
    else
        for (const SpotColumn& column :
             spotColumns(*results.table, m_document.project().isRatio(*results.slide)))
            choices.push_back({inWords(column.title), qt(column.name)});
    const QVariant before = m_column->currentData();
    replaceChoices(*m_column, choices);
    return m_column->currentData() != before;
}

void PlotPane::suggest(PlotKind kind) {
    if (!m_chosen)
        m_kind->setCurrentIndex(static_cast<int>(kind));
}

void PlotPane::showChoice() {
    const auto kind = static_cast<PlotKind>(m_kind->currentIndex());
    m_raw->setVisible(hasStages(kind));
    offerColumns();
    m_column->setVisible(kind == PlotKind::Map || kind == PlotKind::Scans);
    m_view->setVisible(kind == PlotKind::RankSpace);
    m_noiseOnly->setVisible(kind == PlotKind::RankSpace);
    if (kind == PlotKind::RankSpace)
        return m_plots->setCurrentWidget(m_space);
    m_flat->choose({kind, m_raw->isChecked() ? Stage::Raw : Stage::Normalised,
                    m_column->currentData().toString().toStdString()});
    m_plots->setCurrentWidget(m_flat);
}

} // namespace spotcheck
