#include "ui/genes/genes_workspace.h"

#include "ui/common/threshold_control.h"
#include "ui/common/wording.h"
#include "ui/genes/analysis_controls.h"
#include "ui/genes/replicate_strip.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QTableView>
#include <QToolButton>

namespace spotcheck {

GenesWorkspace::GenesWorkspace(Document& document, QAction* exportList)
    : m_document(document), m_model(new GeneModel(document, this)), m_search(new QLineEdit),
      m_calledOnly(new QCheckBox(tr("Called genes only"))), m_notes(noticeLabel()), m_table(new QTableView) {
    m_search->setObjectName("geneSearch");
    m_search->setPlaceholderText(tr("Search all genes by name or ID"));
    m_search->setClearButtonEnabled(true);
    m_calledOnly->setChecked(true);
    auto* exportButton = new QToolButton;
    exportButton->setDefaultAction(exportList);
    auto* tools = new QHBoxLayout;
    tools->addWidget(m_search, 1);
    tools->addWidget(m_calledOnly);
    tools->addWidget(exportButton);

    m_table->setObjectName("geneTable");
    m_table->setModel(m_model);
    m_table->setItemDelegateForColumn(GeneModel::Spots, new ReplicateStrip(document, *m_model));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setAlternatingRowColors(true);
    m_table->setTabKeyNavigation(false);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(ReplicateStrip::side + 4);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->horizontalHeader()->setResizeContentsPrecision(20);
    m_table->sortByColumn(GeneModel::CallColumn, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    for (int column = 0; const int letters : {11, 16, 13, 10, 9, 9, 10, 9})
        m_table->setColumnWidth(column++, letters * fontMetrics().averageCharWidth());
    setFocusProxy(m_table);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(new AnalysisControls(document));
    layout->addWidget(new ThresholdControl(document));
    layout->addWidget(m_notes);
    layout->addLayout(tools);
    layout->addWidget(m_table, 1);

    connect(&document, &Document::callsChanged, this, &Workspace::invalidate);
    connect(m_search, &QLineEdit::textChanged, this, &Workspace::invalidate);
    connect(m_calledOnly, &QCheckBox::toggled, this, &Workspace::invalidate);
    connect(&document, &Document::selectionChanged, this, &GenesWorkspace::followSelection);
    connect(m_model, &QAbstractItemModel::modelReset, this, &GenesWorkspace::followSelection);
    connect(&document.scans(), &ScanCache::loaded, m_table->viewport(), qOverload<>(&QWidget::update));
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { selectRow(index.row()); });
    connect(m_table, &QTableView::doubleClicked, this, &GenesWorkspace::spotActivated);
}

void GenesWorkspace::refresh() {
    constexpr std::size_t mostNotes = 3;
    const Analysis& analysis = m_document.analysis();
    const Notes& notes = analysis.notes;
    QString text = inWords(
        Notes(notes.begin(), notes.begin() + static_cast<std::ptrdiff_t>(std::min(notes.size(), mostNotes))));
    if (notes.size() > mostNotes)
        text += "\n" + tr("Rest here for %1 more.").arg(notes.size() - mostNotes);
    m_notes->setText(analysis.failure ? inWords(*analysis.failure) : text);
    m_notes->setToolTip(plainToolTip(inWords(notes)));
    m_notes->setVisible(!m_notes->text().isEmpty());

    const int scrolled = m_table->verticalScrollBar()->value();
    m_model->rebuild(m_search->text().trimmed(), m_calledOnly->isChecked());
    m_table->verticalScrollBar()->setValue(scrolled);
    followSelection();
    if (analysis.calls) {
        m_table->setColumnHidden(GeneModel::Fdr, analysis.calls->table.filter != Filter::ModeratedT);
        m_table->resizeColumnToContents(GeneModel::Ratio);
    }
}

void GenesWorkspace::followSelection() {
    const SlideResults results = m_document.current();
    const auto spot = m_document.selection().spot;
    const int row = spot && results.geneOfSpot ? m_model->rowOf((*results.geneOfSpot)[*spot]) : -1;
    if (!isVisible())
        return invalidate();
    if (row != m_table->currentIndex().row())
        m_table->setCurrentIndex(m_model->index(row, 0));
    m_table->viewport()->update();
}

void GenesWorkspace::selectRow(int row) {
    if (row < 0)
        return;
    // Keeps the selected spot if it is this gene's, and else the slide if it can.
    const std::vector<SpotRef>& spots = m_model->geneAt(row).spots;
    const auto likeness = [&](SpotRef ref) {
        const Selection own = m_document.selectionOf(ref);
        return std::tuple(
            own == m_document.selection(),
            isUsable(m_document.analysis().experiment[ref.slide].table.verdicts[ref.spot].status),
            own.slide == m_document.selection().slide);
    };
    m_document.select(m_document.selectionOf(std::ranges::max(spots, {}, likeness)));
}

} // namespace spotcheck
