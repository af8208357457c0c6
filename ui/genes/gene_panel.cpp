#include "ui/genes/gene_panel.h"

#include "ui/common/colours.h"
#include "ui/common/icons.h"
#include "ui/common/wording.h"
#include "ui/genes/replicate_strip.h"

#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QScrollBar>
#include <QVBoxLayout>

#include <ranges>

namespace spotcheck {
namespace {

constexpr int side = 48;

} // namespace

GenePanel::GenePanel(Document& document)
    : m_document(document), m_why(plainLabel()), m_replicates(new QListWidget) {
    m_why->setObjectName("geneWhy");
    m_replicates->setObjectName("replicates");
    m_replicates->setAccessibleName(tr("Replicates"));
    m_replicates->setFlow(QListView::LeftToRight);
    m_replicates->setIconSize({side, side});
    m_replicates->setSpacing(3);
    m_replicates->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_replicates->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_replicates->setFixedHeight(std::max(side, 3 * fontMetrics().lineSpacing()) + 14 +
                                 m_replicates->horizontalScrollBar()->sizeHint().height());
    m_replicates->viewport()->setCursor(Qt::PointingHandCursor);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_why);
    layout->addWidget(m_replicates);

    for (const auto signal : {&Document::selectionChanged, &Document::callsChanged})
        connect(&document, signal, this, &Workspace::invalidate);
    connect(&document.scans(), &ScanCache::loaded, this, &Workspace::invalidate);
    const auto follow = [this](const QModelIndex& index) {
        if (!index.isValid() || index.row() >= std::ssize(m_spots))
            return;
        // Later, for selecting rebuilds the list that is still handling the click.
        QTimer::singleShot(0, this, [this, selection = m_spots[index.row()]] {
            m_document.select(selection);
            if (const Slide* slide = m_document.current().slide; slide && slide->grid)
                Q_EMIT spotActivated();
        });
    };
    // Not from a list, in which GCC for Windows gives a library's signals the wrong addresses.
    connect(m_replicates, &QAbstractItemView::clicked, this, follow);
    connect(m_replicates, &QAbstractItemView::activated, this, follow);
}

void GenePanel::refresh() {
    const int scrolled = m_replicates->horizontalScrollBar()->value();
    m_replicates->clear();
    m_spots.clear();
    const std::vector<std::size_t> genes =
        m_document.genesOf({m_document.selection().slide, m_document.selection().spot});
    m_replicates->setEnabled(!genes.empty());
    if (genes.empty())
        return m_why->setText(tr("Select a gene to see its replicates, and why it was or was not called."));
    const GeneTable& table = m_document.calls()->table;
    const Settings& settings = m_document.project().settings;
    const Gene& gene = table.genes[genes.front()];
    constexpr std::size_t mostReplicates = 100;
    QString why = titleOf(gene.probe) + ". " + inWords(table.explain(genes.front(), settings.thresholds));
    if (gene.spots.size() > mostReplicates)
        why += ' ' + tr("These are the first %1 of its %2 spots; the profile has them all.")
                         .arg(mostReplicates)
                         .arg(gene.spots.size());
    m_why->setText(why);
    for (const SpotRef ref : gene.spots | std::views::take(mostReplicates))
        addReplicate(ref, table.results[genes.front()]);
    m_replicates->horizontalScrollBar()->setValue(scrolled);
}

void GenePanel::addReplicate(SpotRef ref, const GeneResult& result) {
    const Selection selection = m_document.selectionOf(ref);
    const SlideResults results = m_document.resultsOf(selection.slide, selection.spot);
    if (!results.values)
        return;
    const SpotValue& ratio = (*results.values)[ref.spot];
    const RankSpace& space = *results.rankSpace;
    const auto [contrast, sign] = m_document.directionOf(*results.array);
    QStringList about;
    for (const std::string& column : results.calls->table.contrast.columns)
        about << qt(column) + ": " + qt(cellOf(*results.array, column));
    if (!results.calls->valueWeights.empty())
        about << tr("weight %1").arg(decimal(results.calls->weightOf(ref), 2));
    else if (results.array->isRatio())
        about << tr("A %1").arg(decimal(ratio.intensity, 1));
    const QString state =
        m_document.blind()          ? QString()
        : ratio.use == Use::Outlier ? tr("outlier, left out")
        : ratio.use == Use::Blank   ? tr("no signal")
        : !ratio.counts() ? tr("%1, left out").arg(inWords(results.array->spots.status(ref.spot)).toLower())
        : space.takesPart(ref.spot) && !space.columns.empty()
            ? tr("margin %1")
                  .arg(decimal(space.columns[ref.spot].margin(space.points[ref.spot].z, result.log2Ratio > 0),
                               1))
            : about.join(", ");
    const QString value = (!results.array->isRatio() ? QStringLiteral("log₂ %1")
                           : ratio.anyFloored()      ? tr("log₂ ratio %1, floored")
                                                     : tr("log₂ ratio %1"))
                              .arg(decimal(1.0 * sign * ratio.value, 2));

    QPixmap picture(QSize(side, side) * devicePixelRatioF());
    picture.setDevicePixelRatio(devicePixelRatioF());
    QPainter painter(&picture);
    paintReplicate(painter, {0, 0, side, side}, m_document, selection);
    painter.end();
    auto* item =
        new QListWidgetItem(untintedIcon(picture),
                            fontMetrics().elidedText(titleOf(*results.slide, results.array->hybridisation),
                                                     Qt::ElideMiddle, 130) +
                                '\n' + value + '\n' + state,
                            m_replicates);
    item->setToolTip(plainToolTip(replicateText(m_document, selection)));
    m_spots.push_back(selection);
}

} // namespace spotcheck
