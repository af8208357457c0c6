#include "ui/review/reports.h"

#include "core/base/text.h"
#include "ui/common/colours.h"
#include "ui/common/wording.h"

#include <qcustomplot.h>

namespace spotcheck {
namespace {

/// A few words above a plot and a table, either of which may be left out.
class Report : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(Report)
public:
    Report(QWidget* parent, const QString& title, const QString& text)
        : QDialog(parent), m_layout(new QVBoxLayout(this)) {
        setObjectName("report");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(title);
        setMinimumWidth(780);
        m_layout->addWidget(plainLabel(text));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::close);
        m_layout->addWidget(buttons);
        QTimer::singleShot(0, this, &QWidget::show);
    }

    QCustomPlot* addPlot(const QString& across, const QString& up, Qt::Alignment legendAt) {
        auto* plot = new QCustomPlot;
        plot->setMinimumHeight(300);
        plot->xAxis->setLabel(across);
        plot->yAxis->setLabel(up);
        plot->legend->setVisible(true);
        plot->legend->setBorderPen(Qt::NoPen);
        plot->legend->setRowSpacing(-3);
        plot->axisRect()->insetLayout()->setInsetAlignment(0, legendAt);
        m_layout->insertWidget(m_layout->count() - 1, plot, 1);
        return plot;
    }

    void addTable(const QStringList& headings, const QList<QStringList>& rows) {
        auto* table = new QTreeWidget;
        table->setRootIsDecorated(false);
        table->setHeaderLabels(headings);
        for (const QStringList& row : rows)
            new QTreeWidgetItem(table, row);
        table->header()->setSectionResizeMode(QHeaderView::Stretch);
        table->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
        table->setFixedHeight(table->header()->sizeHint().height() + 8 +
                              static_cast<int>(std::min<qsizetype>(rows.size(), 12)) *
                                  table->sizeHintForRow(0));
        m_layout->insertWidget(m_layout->count() - 1, table);
    }

private:
    QVBoxLayout* m_layout;
};

QStringList statesOf(const Network& network, const Node& node) {
    if (network.published && node.cuts.size() == 2)
        return {Report::tr("low"), Report::tr("medium"), Report::tr("high")};
    QStringList states;
    QString from;
    for (const float cut : node.cuts) {
        const QString to = QLocale().toString(cut);
        states << (from.isEmpty() ? "< " + to : Report::tr("%1 to %2").arg(from, to));
        from = to;
    }
    states << (from.isEmpty() ? Report::tr("any") : "≥ " + from);
    return states;
}

} // namespace

void showNodeTable(QWidget* parent, const Network& network, std::size_t node) {
    const Node& own = network.nodes[node];
    const QStringList states = statesOf(network, own);
    auto* report = new Report(parent, qt(nameOf(own.feature)),
                              Report::tr("How often good and bad spots are in each state."));
    QCustomPlot* plot = report->addPlot(!network.published && isStandardised(own.feature)
                                            ? Report::tr("SDs from spots of like brightness")
                                            : QString(),
                                        Report::tr("Probability"), Qt::AlignTop | Qt::AlignRight);
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    QList<QStringList> rows;
    for (const bool good : {true, false}) {
        const QString quality = inWords(good ? Status::Good : Status::Bad);
        auto* bars = new QCPBars(plot->xAxis, plot->yAxis);
        bars->setName(quality);
        bars->setWidth(0.3);
        bars->setPen(Qt::NoPen);
        bars->setBrush(good ? colours::forGood : colours::forBad);
        const auto addRow = [&](const QString& given, const std::vector<double>& probabilities) {
            rows << QStringList(given);
            for (const double probability : probabilities)
                rows.back() << decimal(probability, 4);
        };
        const std::vector<double> marginal = network.marginal(node, good);
        addRow(quality, marginal);
        for (int state = 0; const double probability : marginal) {
            bars->addData(state + (good ? -0.15 : 0.15), probability);
            ticker->addTick(state, states[state]);
            ++state;
        }
        if (!own.parent)
            continue;
        const Node& above = network.nodes[*own.parent];
        for (std::size_t state = 0; const QString& name : statesOf(network, above))
            addRow(QStringLiteral("%1, %2 %3").arg(quality, qt(nameOf(above.feature)), name),
                   own.probabilities(good, state++));
    }
    plot->xAxis->setTicker(ticker);
    plot->xAxis->setRange(-0.5, states.size() + 0.3);
    plot->yAxis->setRange(0, 1);
    report->addTable(QStringList(Report::tr("Given")) + states, rows);
}

void showComparison(QWidget* parent, std::span<const Evaluation> results) {
    auto* report = new Report(parent, Report::tr("Compare Classifiers"),
                              Report::tr("Each of your labels is judged by a classifier that was trained "
                                         "without it (%1 folds). Spots from the top of the gallery are the "
                                         "hardest, so they give lower figures than a whole slide would.")
                                  .arg(results.front().folds));
    QCustomPlot* plot =
        report->addPlot(Report::tr("Share of good spots lost"), Report::tr("Share of bad spots caught"),
                        Qt::AlignBottom | Qt::AlignRight);
    QList<QStringList> rows;
    for (const Evaluation& result : results) {
        const QString name =
            inWords(result.kind) +
            (result.prior ? Report::tr(", %1 prior").arg(qt(nameOf(*result.prior))) : QString());
        rows << QStringList{name, decimal(100 * result.accuracy(), 1) + '%', decimal(result.auc, 3)};
        for (const int count : {result.goodKept, result.goodLost, result.badCaught, result.badMissed})
            rows.back() << QString::number(count);
        if (result.prior) // A prior moves the cut along the curve.
            continue;
        auto* curve = new QCPCurve(plot->xAxis, plot->yAxis);
        const int kind = static_cast<int>(result.kind);
        curve->setName(inWords(result.kind));
        curve->setPen(QPen(kind == 0 ? QColor(Qt::black) : QColor::fromHsv(kind * 50, 220, 200), 2));
        for (const Point point : result.roc)
            curve->addData(point.x, point.y);
    }
    for (QCPAxis* axis : {plot->xAxis, plot->yAxis})
        axis->setRange(-0.02, 1.02);
    report->addTable({Report::tr("Classifier"), Report::tr("Accuracy"), Report::tr("AUC"),
                      Report::tr("Good kept"), Report::tr("Good lost"), Report::tr("Bad caught"),
                      Report::tr("Bad missed")},
                     rows);
}

void showAgreement(QWidget* parent, std::span<const Agreement> pairs) {
    auto* report = new Report(
        parent, Report::tr("Agreement Between Experts"),
        pairs.empty()
            ? Report::tr(
                  "No spot has labels from two experts yet. Each gives a name under Label > Your Name.")
            : Report::tr("Cohen's kappa on good against bad: 0 is chance, and 1 is full agreement. The "
                         "gallery's “Experts disagree” lists the spots in dispute."));
    QList<QStringList> rows;
    for (const Agreement& pair : pairs)
        rows << QStringList{qt(pair.first), qt(pair.second), QString::number(pair.shared),
                            decimal(pair.kappa, 2)};
    if (!rows.empty())
        report->addTable(
            {Report::tr("Expert"), Report::tr("Expert"), Report::tr("Spots in common"), Report::tr("Kappa")},
            rows);
}

void showSelfSelf(QWidget* parent, const SelfSelfCheck& check, const SpotTable& table,
                  const SlideRatios& ratios) {
    auto* report = new Report(
        parent, Report::tr("Self-Self Check"),
        Report::tr(
            "This check holds only for a slide with one sample in both dyes, where every ratio is error. The "
            "SD of the %L1 log₂ ratios is %2, and %3 "
            "without the %4 bad spots. Of %L5 random deletions of as many spots, %L6 did as well (p = %7).")
            .arg(check.spots)
            .arg(decimal(check.sdOfAll, 3), decimal(check.sdWithoutBad, 3))
            .arg(check.bad)
            .arg(check.deletions)
            .arg(check.asLow)
            .arg(check.pValue(), 0, 'g', 2));
    QCustomPlot* plot = report->addPlot(Report::tr("log₂ Cy3, normalised"),
                                        Report::tr("log₂ Cy5, normalised"), Qt::AlignTop | Qt::AlignLeft);
    plot->setMinimumHeight(520);
    for (const bool bad : {false, true}) {
        QVector<double> cy3, cy5;
        for (std::size_t spot = 0; spot < table.size(); ++spot)
            if (const Status status = table.verdicts[spot].status;
                !std::isnan(ratios[spot].m) && (bad ? status == Status::Bad : isUsable(status))) {
                cy3 << ratios[spot].normalisedLog2(Dye::Cy3);
                cy5 << ratios[spot].normalisedLog2(Dye::Cy5);
            }
        QCPGraph* graph = plot->addGraph();
        graph->setName(bad ? Report::tr("bad spot") : Report::tr("kept"));
        graph->setLineStyle(QCPGraph::lsNone);
        graph->setScatterStyle(bad ? QCPScatterStyle(QCPScatterStyle::ssCross, colours::forBad, 6)
                                   : QCPScatterStyle(QCPScatterStyle::ssDisc, colours::unchanged, 2));
        graph->setData(cy3, cy5);
    }
    plot->rescaleAxes();
    plot->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
}

} // namespace spotcheck
