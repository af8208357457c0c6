#include "ui/review/findings.h"

#include "core/base/text.h"
#include "ui/charts/chart_view.h"
#include "ui/common/colours.h"
#include "ui/common/wording.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QTimer>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace spotcheck {
namespace {

/// A few words above a plot and a table, either of which may be left out.
class Findings : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(Findings)
public:
    Findings(QWidget* parent, const QString& title, const QString& text)
        : QDialog(parent), m_layout(new QVBoxLayout(this)) {
        setObjectName("report");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(title);
        setMinimumWidth(780);
        m_layout->addWidget(plainLabel(text));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::close);
        m_layout->addWidget(buttons);
        QTimer::singleShot(0, this, [this] {
            setMinimumHeight(m_layout->minimumHeightForWidth(minimumWidth()));
            show();
        });
    }

    void addPlot(Chart chart, int height) {
        auto* plot = new ChartView;
        plot->setMinimumHeight(height);
        plot->setChart(std::move(chart));
        m_layout->insertWidget(m_layout->count() - 1, plot, 1);
    }

    void addTable(const QStringList& headings, const QList<QStringList>& rows) {
        constexpr qsizetype mostShownRows = 12;
        constexpr int paddingPx = 8;
        auto* table = new QTreeWidget;
        table->setRootIsDecorated(false);
        table->setHeaderLabels(headings);
        for (const QStringList& row : rows)
            new QTreeWidgetItem(table, row);
        table->header()->setSectionResizeMode(QHeaderView::Stretch);
        table->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
        const int headerHeight = table->header()->sizeHint().height();
        const int shownRows = static_cast<int>(std::min<qsizetype>(rows.size(), mostShownRows));
        table->setFixedHeight(headerHeight + paddingPx + shownRows * table->sizeHintForRow(0));
        m_layout->insertWidget(m_layout->count() - 1, table);
    }

private:
    QVBoxLayout* m_layout;
};

QStringList statesOf(const Network& network, const Node& node) {
    if (network.published && node.cuts.size() == 2)
        return {Findings::tr("low"), Findings::tr("medium"), Findings::tr("high")};
    QStringList states;
    QString from;
    for (const float cut : node.cuts) {
        const QString to = QLocale().toString(cut);
        states << (from.isEmpty() ? "< " + to : Findings::tr("%1 to %2").arg(from, to));
        from = to;
    }
    states << (from.isEmpty() ? Findings::tr("any") : "≥ " + from);
    return states;
}

} // namespace

void showNodeTable(QWidget* parent, const Network& network, std::size_t node) {
    constexpr double barThickness = 0.4; // The states are 1 apart.
    constexpr int plotHeightPx = 300;
    const Node& own = network.nodes[node];
    const QStringList states = statesOf(network, own);
    auto* report = new Findings(parent, inWords(own.feature),
                                Findings::tr("How often good and bad spots are in each state."));
    Chart chart{.x = {Findings::tr("Probability"), Chart::Range{0, 1}},
                .y = {.label = !network.published && isStandardised(own.feature)
                                   ? Findings::tr("SDs from spots of like brightness")
                                   : QString(),
                      .reversed = true}};
    QList<QStringList> rows;
    for (const bool good : {true, false}) {
        const QString quality = inWords(good ? Status::Good : Status::Bad);
        const QColor colour = good ? colours::forGood : colours::forBad;
        chart.legend.emplace_back(quality, colour);
        const auto addRow = [&](const QString& given, const std::vector<double>& probabilities) {
            rows << QStringList(given);
            for (const double probability : probabilities)
                rows.back() << decimal(probability, 4);
        };
        const std::vector<double> marginal = network.marginal(node, good);
        addRow(quality, marginal);
        for (int state = 0; const double probability : marginal) {
            chart.bars.push_back({.name = quality,
                                  .colour = colour,
                                  .end = {probability, state + (good ? -barThickness : barThickness) / 2},
                                  .thickness = barThickness});
            chart.y.ticks[state] = states[state];
            ++state;
        }
        if (!own.parent)
            continue;
        const Node& above = network.nodes[*own.parent];
        for (std::size_t state = 0; const QString& name : statesOf(network, above))
            addRow(QStringLiteral("%1, %2 %3").arg(quality, inWords(above.feature), name),
                   own.probabilities(good, state++));
    }
    report->addPlot(std::move(chart), plotHeightPx);
    report->addTable(QStringList(Findings::tr("Given")) + states, rows);
}

void showComparison(QWidget* parent, std::span<const Evaluation> results) {
    constexpr int plotHeightPx = 300;
    auto* report =
        new Findings(parent, Findings::tr("Compare Classifiers"),
                     Findings::tr("Each of your labels is judged by a classifier that was trained "
                                  "without it (%1 folds). Spots from the top of the gallery are the "
                                  "hardest, so they give lower figures than a whole slide would.")
                         .arg(results.front().folds));
    Chart chart{.x = {Findings::tr("Share of good spots lost")},
                .y = {Findings::tr("Share of bad spots caught")},
                .legendAt = Qt::AlignBottom | Qt::AlignRight};
    QList<QStringList> rows;
    for (const Evaluation& result : results) {
        const QString name =
            inWords(result.kind) +
            (result.prior ? Findings::tr(", prior: %1").arg(inWords(*result.prior)) : QString());
        rows << QStringList{name, decimal(100 * result.accuracy(), 1) + '%', decimal(result.auc, 3)};
        for (const int count : {result.goodKept, result.goodLost, result.badCaught, result.badMissed})
            rows.back() << QString::number(count);
        if (result.prior) // A prior moves the cut along the curve.
            continue;
        const QColor colour = colours::ofSeries(static_cast<int>(result.kind) + 1);
        chart.lines.push_back({name, QPen(colour, 2), result.roc});
        chart.legend.emplace_back(name, colour);
    }
    report->addPlot(std::move(chart), plotHeightPx);
    report->addTable({Findings::tr("Classifier"), Findings::tr("Accuracy"), Findings::tr("AUC"),
                      Findings::tr("Good kept"), Findings::tr("Good lost"), Findings::tr("Bad caught"),
                      Findings::tr("Bad missed")},
                     rows);
}

void showAgreement(QWidget* parent, std::span<const Agreement> pairs) {
    auto* report = new Findings(
        parent, Findings::tr("Agreement Between Experts"),
        pairs.empty()
            ? Findings::tr(
                  "No spot has labels from two experts yet. Each gives a name under Label > Your Name.")
            : Findings::tr("Cohen's kappa on good against bad: 0 is chance, and 1 is full agreement. The "
                           "gallery's “Experts disagree” lists the spots in dispute."));
    QList<QStringList> rows;
    for (const Agreement& pair : pairs)
        rows << QStringList{qt(pair.first), qt(pair.second), QString::number(pair.shared),
                            decimal(pair.kappa, 2)};
    if (!rows.empty())
        report->addTable({Findings::tr("Expert"), Findings::tr("Expert"), Findings::tr("Spots in common"),
                          Findings::tr("Kappa")},
                         rows);
}

void showSelfSelf(QWidget* parent, const SelfSelfCheck& check, const ArraySpots& spots,
                  const ArrayValues& ratios) {
    constexpr int plotHeightPx = 520;
    auto* report = new Findings(
        parent, Findings::tr("Self-Self Check"),
        Findings::tr(
            "This check holds only for a slide with one sample in both dyes, where every ratio is error. The "
            "SD of the %L1 log₂ ratios is %2, and %3 "
            "without the %4 bad spots. Of %L5 random deletions of as many spots, %L6 did as well (p = %7).")
            .arg(check.spots)
            .arg(decimal(check.sdOfAll, 3), decimal(check.sdWithoutBad, 3))
            .arg(check.bad)
            .arg(check.deletions)
            .arg(check.asLow)
            .arg(check.pValue(), 0, 'g', 2));
    Chart chart{
        .x = {Findings::tr("log₂ Cy3, normalised")},
        .y = {Findings::tr("log₂ Cy5, normalised")},
        .legend = {{Findings::tr("kept"), colours::unchanged}, {Findings::tr("bad spot"), colours::forBad}},
        .legendAt = Qt::AlignTop | Qt::AlignLeft};
    for (std::uint32_t spot = 0; spot < spots.size(); ++spot)
        if (const bool bad = spots.status(spot) == Status::Bad;
            !std::isnan(ratios[spot].value) && spots.status(spot) != Status::Absent)
            chart.dots.push_back({ratios[spot].normalisedLog2(Dye::Cy3),
                                  ratios[spot].normalisedLog2(Dye::Cy5), spot,
                                  (bad ? colours::forBad : colours::unchanged).rgb(), bad});
    report->addPlot(std::move(chart), plotHeightPx);
}

} // namespace spotcheck
