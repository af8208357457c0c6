#include "ui/experiment/quality_table.h"

#include "ui/common/colours.h"
#include "ui/common/wording.h"
#include "ui/document/edits.h"

#include <QHeaderView>
#include <QLabel>
#include <QSortFilterProxyModel>
#include <QTableView>
#include <QVBoxLayout>

namespace spotcheck {

struct MeasureColumn {
    QString title;
    QString help;
    double SlideMeasures::* value;
    bool isShare;
};

namespace {

std::vector<MeasureColumn> measureColumns() {
    return {{QualityTable::tr("Agreement"),
             QualityTable::tr("The correlation of its intensities with the median of the other arrays"),
             &SlideMeasures::agreement, false},
            {QualityTable::tr("Noise"),
             QualityTable::tr("The robust SD of its log₂ values about those of its replicates"),
             &SlideMeasures::noise, false},
            {QualityTable::tr("Weight"), QualityTable::tr("Its weight in the tests, where 1 is usual"),
             &SlideMeasures::weight, false},
            {QualityTable::tr("Bad, %"), QualityTable::tr("Printed spots that are bad"),
             &SlideMeasures::badShare, true},
            {QualityTable::tr("No signal, %"),
             QualityTable::tr("Printed spots with no signal in any channel"), &SlideMeasures::noSignalShare,
             true},
            {QualityTable::tr("Dye lost, %"),
             QualityTable::tr("How many more spots are at the background in one dye than in the other"),
             &SlideMeasures::lostDyeShare, true},
            {QualityTable::tr("Dye balance"),
             QualityTable::tr("log₂(Cy5/Cy3) of the median good spot, before normalisation"),
             &SlideMeasures::log2DyeBalance, false},
            {QualityTable::tr("Saturated, %"), QualityTable::tr("Printed spots that are saturated"),
             &SlideMeasures::saturatedShare, true},
            {QualityTable::tr("Damaged, %"), QualityTable::tr("Printed spots in damaged or excluded regions"),
             &SlideMeasures::regionShare, true}};
}

constexpr int sortKeyRole = Qt::UserRole;

} // namespace

/// A row for each of the sheet's.
class QualityTable::Model : public QAbstractTableModel {
public:
    struct Row {
        SlideId slide{};
        int firstBlock = 1;
        QString title;
        bool included = true;
        std::optional<SlideVerdict> verdict;
    };
    enum Column { Title, Grade, FirstMeasure };

    Model(Document& document, QObject* parent) : QAbstractTableModel(parent), m_document(document) {}

    void rebuild() {
        std::vector<Row> fresh = rowsOfDocument();
        const bool sameShape = fresh.size() == rows.size();
        if (!sameShape)
            beginResetModel();
        rows = std::move(fresh);
        if (!sameShape)
            endResetModel();
        else if (!rows.empty())
            Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    }
    [[nodiscard]] bool isEmpty(int column) const {
        const MeasureColumn* measure = measureIn(column);
        return measure && std::ranges::all_of(rows, [&](const Row& row) {
                   return !row.verdict || std::isnan(row.verdict->measures.*measure->value);
               });
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows.size());
    }
    int columnCount(const QModelIndex&) const override {
        return FirstMeasure + static_cast<int>(m_measures.size()) + 1;
    }
    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.column() == Title);
    }
    bool setData(const QModelIndex& index, const QVariant& value, int) override {
        setIncluded(m_document, {static_cast<std::size_t>(index.row())}, value.toInt() == Qt::Checked);
        return true;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const MeasureColumn* measure = measureIn(section);
        if (orientation == Qt::Horizontal && role == Qt::ToolTipRole && measure)
            return measure->help;
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
            return {};
        if (measure)
            return measure->title;
        return section == Title   ? QualityTable::tr("Array")
               : section == Grade ? QualityTable::tr("Verdict")
                                  : QualityTable::tr("Why");
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Row& row = rows[index.row()];
        if (role == Qt::ForegroundRole && !row.included)
            return QPalette().placeholderText();
        if (index.column() == Title) {
            if (role == Qt::CheckStateRole)
                return row.included ? Qt::Checked : Qt::Unchecked;
            return role == Qt::DisplayRole || role == sortKeyRole ? row.title : QVariant();
        }
        return row.verdict ? ofVerdict(*row.verdict, index.column(), role) : QVariant();
    }

    std::vector<Row> rows;

private:
    [[nodiscard]] const MeasureColumn* measureIn(int column) const {
        const int index = column - FirstMeasure;
        return index >= 0 && index < std::ssize(m_measures) ? &m_measures[index] : nullptr;
    }

    [[nodiscard]] QVariant ofVerdict(const SlideVerdict& verdict, int column, int role) const {
        if (const MeasureColumn* measure = measureIn(column)) {
            const double value = verdict.measures.*measure->value;
            if (role == Qt::DisplayRole)
                return measure->isShare ? decimal(100 * value, 1) : decimal(value, 2);
            if (role == Qt::TextAlignmentRole)
                return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
            return role == sortKeyRole && !std::isnan(value) ? value : QVariant();
        }
        if (role == Qt::ToolTipRole && !verdict.reasons.empty())
            return plainToolTip(inWords(verdict.reasons));
        if (column != Grade)
            return role == Qt::DisplayRole || role == sortKeyRole
                       ? inWords(verdict.reasons).replace('\n', "; ")
                       : QVariant();
        if (role == Qt::DecorationRole)
            return colours::of(verdict.grade);
        if (role == sortKeyRole) // The worst come first.
            return -static_cast<int>(verdict.grade);
        return role == Qt::DisplayRole ? verdictInWords(verdict) : QVariant();
    }

    [[nodiscard]] std::vector<Row> rowsOfDocument() const {
        std::vector<Row> fresh;
        for (const Array& array : m_document.project().sheet.arrays) {
            const BlockSet& blocks = array.hybridisation.blocks;
            const SlideResults results = m_document.resultsOf(array.slide);
            Row& row = fresh.emplace_back(array.slide, blocks.wholeSlide() ? 1 : blocks.blocks().front(),
                                          titleOf(*results.slide, array.hybridisation), array.included);
            if (!results.verdict)
                continue;
            if (blocks.wholeSlide())
                row.verdict = *results.verdict;
            else if (results.arrayOfBlock && results.arrayOfBlock->contains(row.firstBlock))
                row.verdict = results.analysis->verdicts[results.arrayOfBlock->at(row.firstBlock)];
        }
        return fresh;
    }

    Document& m_document;
    std::vector<MeasureColumn> m_measures = measureColumns();
};

QualityTable::QualityTable(Document& document)
    : m_document(document), m_model(new Model(document, this)), m_sorted(new QSortFilterProxyModel(this)),
      m_table(new QTableView), m_reasons(noticeLabel()) {
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(sortKeyRole);
    m_table->setObjectName("qualityTable");
    m_table->setAccessibleName(tr("The quality of each array"));
    m_table->setModel(m_sorted);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setAlternatingRowColors(true);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setTabKeyNavigation(false);
    m_table->setIconSize({10, 10});
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->horizontalHeader()->setResizeContentsPrecision(30);
    m_table->sortByColumn(Model::Grade, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_reasons);
    for (const auto signal : {&Document::projectChanged, &Document::analysisChanged})
        connect(&document, signal, this, &Workspace::invalidate);
    connect(&document, &Document::selectionChanged, this, &QualityTable::followSelection);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (!index.isValid())
                    return;
                const Model::Row& row = m_model->rows[m_sorted->mapToSource(index).row()];
                m_document.showBlock(row.slide, row.firstBlock);
            });
    connect(m_table, &QTableView::doubleClicked, this, &QualityTable::activated);
}

void QualityTable::refresh() {
    m_model->rebuild();
    for (int column = 0; column < m_sorted->columnCount(); ++column)
        m_table->setColumnHidden(column, m_model->isEmpty(column));
    m_table->resizeColumnsToContents();
    followSelection();
}

void QualityTable::followSelection() {
    const SlideResults results = m_document.current();
    const bool isJudged = results.analysis && results.verdict;
    const SlideVerdict* verdict =
        isJudged ? &results.analysis->verdicts[results.arrayIndex] : results.verdict;
    m_reasons->setText(verdict ? inWords(verdict->reasons) : QString());
    m_reasons->setVisible(!m_reasons->text().isEmpty());
    const std::vector<std::size_t> rows = m_document.project().sheet.rowsOf(m_document.selection().slide);
    const int shown = m_sorted->mapToSource(m_table->currentIndex()).row();
    if (rows.empty() || std::ranges::contains(rows, static_cast<std::size_t>(shown)))
        return;
    const QSignalBlocker quiet(m_table->selectionModel());
    m_table->setCurrentIndex(m_sorted->mapFromSource(
        m_model->index(static_cast<int>(results.array ? results.array->row : rows.front()), 0)));
    m_table->viewport()->update();
}

} // namespace spotcheck
