#include "ui/genes/sweep_dialog.h"

#include "core/export/gene_exports.h"
#include "ui/charts/chart_view.h"
#include "ui/charts/figure_dialog.h"
#include "ui/common/colours.h"
#include "ui/common/method_names.h"
#include "ui/common/wording.h"
#include "ui/controls/save_table.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>

namespace spotcheck {
namespace {

QString titleOfSwept(const FilterSweep& filter) {
    const QString title = methodWords(filter.filter).title;
    return filter.withCutoff && isFs(filter.filter) ? SweepDialog::tr("%1, with the cutoff").arg(title)
                                                    : title;
}

} // namespace

SweepDialog::SweepDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_summary(plainLabel(tr("Trying each filter…"))),
      m_table(new QTreeWidget) {
    setObjectName("sweep");
    m_jobs.setParent(this); // So that the window knows when it is busy.
    setWindowTitle(tr("Compare Filters"));
    auto* grid = new QGridLayout(this);
    grid->addWidget(m_summary, 0, 0, 1, 3);
    for (int i = 0; i < PlotCount; ++i) {
        ChartView* plot = m_plots[i] = new ChartView;
        grid->addWidget(plot, 1 + i / 2, i % 2);
        grid->addWidget(saveFigureButton(document, [plot] { return plot; }), 1 + i / 2, i % 2,
                        Qt::AlignTop | Qt::AlignRight);
        grid->setRowStretch(1 + i / 2, 1);
        grid->setColumnStretch(i % 2, 1);
        connect(plot, &ChartView::picked, this, [this, i](int filter, Point point) {
            takeUp(filter, i == Curves ? std::nullopt : std::optional(point.x));
        });
    }
    m_table->setRootIsDecorated(false);
    m_table->setHeaderLabels({tr("Filter"), tr("Called"), tr("Found"), tr("False"), tr("AUC")});
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->setMinimumWidth(54 * fontMetrics().averageCharWidth());
    grid->addWidget(m_table, 1, 2, 2, 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(
        saveTableButton(document, "sweep", [this](SheetFormat format) { return sweepText(m_sweep, format); }),
        QDialogButtonBox::ActionRole);
    grid->addWidget(buttons, 3, 0, 1, 3);
    resize(1180, 680);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::close);
    connect(m_table, &QTreeWidget::clicked, this,
            [this](const QModelIndex& index) { takeUp(index.row(), std::nullopt); });
    connect(&document, &Document::callsChanged, this, &SweepDialog::start);
    connect(&m_jobs, &JobQueue::failed, m_summary, &QLabel::setText);
    start();
}

void SweepDialog::start() {
    m_jobs.cancelAll();
    m_jobs.start(
        [analysis = m_document.sharedAnalysis(), calls = m_document.sharedCalls(),
         settings = m_document.project().settings](const Progress& progress) {
            return calls ? sweepFilters(analysis->callInput(), *calls, settings.thresholds, settings.known,
                                        progress)
                         : Sweep();
        },
        [this](Sweep sweep) {
            m_sweep = std::move(sweep);
            showSweep();
        });
}

Chart SweepDialog::chartOf(Plot plot) const {
    constexpr double penPx = 1.6;
    constexpr double marginShare = 0.03;
    constexpr double leastTop = 1.03;
    const QString title =
        std::array{tr("Genes called"), tr("Sensitivity"), tr("False calls"), tr("ROC")}[plot];
    if ((plot != CallsByN && plot != FalseCalls && m_sweep.positives == 0) ||
        (plot >= FalseCalls && m_sweep.negatives == 0))
        return {title, plot == FalseCalls ? tr("Needs known negatives") : tr("Needs known positives")};
    Chart chart{title, {}, {"n"}, {plot == Sensitivity ? tr("Share of positives found") : tr("Genes")}};
    if (plot == Curves)
        chart = {title, {}, {tr("Share of negatives called")}, {tr("Share of positives found")}};
    else
        chart.guides = {{{m_document.project().settings.thresholds.n, 0}, {0, 1}}};
    for (int i = 0; const FilterSweep& filter : m_sweep.filters) {
        Chart::Line line{titleOfSwept(filter), QPen(colours::ofSeries(i), penPx), {}, i};
        ++i;
        for (const CallCounts& counts : filter.byN)
            line.points.push_back({counts.n, plot == CallsByN ? counts.called
                                             : plot == Sensitivity
                                                 ? 1.0 * counts.positivesFound / m_sweep.positives
                                                 : counts.falseCalls});
        if (plot == Curves)
            line.points = filter.roc.curve;
        if (line.points.empty())
            continue;
        if (plot == CallsByN || plot == Curves)
            chart.legend.emplace_back(line.name, line.pen.color());
        chart.lines.push_back(line);
    }
    if (plot == Curves)
        chart.legendAt = Qt::AlignBottom | Qt::AlignRight;
    std::ranges::reverse(chart.lines); // The default filter lies on top.
    const double highest = chart.extent(&Point::y).high;
    chart.y.range = {-marginShare * std::max(1.0, highest), std::max(leastTop, highest)};
    return chart;
}

void SweepDialog::showSweep() {
    const QString known = m_sweep.negativesAssumed
                              ? tr("Known positives: %1. The other %2 genes stand as negatives.")
                              : tr("Known positives: %1. Known negatives: %2.");
    m_summary->setText(
        (m_sweep.positives + m_sweep.negatives > 0 ? known.arg(m_sweep.positives).arg(m_sweep.negatives)
                                                   : tr("For sensitivity and false calls, mark known genes "
                                                        "in the Genes menu, or drop a table with the "
                                                        "headings ID and Truth on the main window.")) +
        ' ' + tr("The table is at the present thresholds. Click a curve or a row to use that filter."));
    for (int plot = 0; plot < PlotCount; ++plot)
        m_plots[plot]->setChart(chartOf(static_cast<Plot>(plot)));
    m_table->clear();
    const auto countOf = [](int count, int among) {
        return among > 0 ? QString::number(count) : decimal(missing, 0);
    };
    for (int i = 0; const FilterSweep& filter : m_sweep.filters) {
        const CallCounts& counts = filter.atThresholds;
        auto* row = new QTreeWidgetItem(m_table, {titleOfSwept(filter), QString::number(counts.called),
                                                  countOf(counts.positivesFound, m_sweep.positives),
                                                  countOf(counts.falseCalls, m_sweep.negatives),
                                                  decimal(filter.roc.area, 3)});
        row->setData(0, Qt::DecorationRole, colours::ofSeries(i++));
        if (m_document.calls() && filter.filter == m_document.calls()->table.filter &&
            (filter.filter != Filter::Fs ||
             filter.withCutoff == m_document.project().settings.call.cutoffForFs))
            m_table->setCurrentItem(row);
    }
}

void SweepDialog::takeUp(int filter, std::optional<double> n) {
    Settings settings = m_document.project().settings;
    settings.call.filter = m_sweep.filters[filter].filter;
    settings.call.cutoffForFs = m_sweep.filters[filter].withCutoff;
    settings.thresholds.n = n.value_or(settings.thresholds.n);
    m_document.setSettings(settings);
}

} // namespace spotcheck
