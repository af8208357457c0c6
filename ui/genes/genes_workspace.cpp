#include "ui/genes/genes_workspace.h"

#include "ui/common/icons.h"
#include "ui/common/wording.h"
#include "ui/controls/threshold_control.h"
#include "ui/controls/view_chooser.h"
#include "ui/genes/analysis_controls.h"
#include "ui/genes/contrast_bar.h"
#include "ui/genes/gene_actions.h"
#include "ui/genes/gene_panel.h"
#include "ui/genes/gene_views.h"
#include "ui/genes/list_limits.h"
#include "ui/genes/replicate_strip.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>
#include <QToolButton>
#include <QVBoxLayout>

#include <ranges>

namespace spotcheck {

GenesWorkspace::GenesWorkspace(Document& document, const GeneActions& actions, const QList<QAction*>& exports)
    : m_document(document), m_model(new GeneModel(document, this)), m_search(new QLineEdit),
      m_pickedOnly(new QCheckBox), m_count(new QLabel), m_notes(noticeLabel()), m_table(new QTableView) {
    m_search->setObjectName("geneSearch");
    m_search->setPlaceholderText(tr("Search all genes"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_pickedOnly->setObjectName("pickedOnly");
    m_pickedOnly->setToolTip(
        tr("Show the genes of the spots that you selected together, in place of the list"));
    for (const auto& [action, icon] : std::views::zip(actions.forList() + exports.first(1),
                                                      std::array{"graph-up", "diagram-3", "download"}))
        action->setIcon(iconNamed(icon));
    auto* tools = new QHBoxLayout;
    tools->addWidget(m_search, 1);
    tools->addWidget(m_pickedOnly);
    tools->addWidget(m_count);
    for (QAction* action : actions.forList() + exports.first(1)) {
        QToolButton* button = buttonFor(action);
        tools->addWidget(button);
        if (action != exports.first())
            continue;
        button->setMenu(new QMenu(button));
        button->menu()->addActions(exports + QList{actions.copyList()});
        button->setPopupMode(QToolButton::MenuButtonPopup);
    }
    setUpTable();
    m_table->addActions(actions.forSelection());
    auto* panel = new GenePanel(document);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(new ContrastBar(document));
    auto* methods = new AnalysisControls(document);
    layout->addWidget(methods);
    auto* threshold = new QHBoxLayout;
    threshold->addWidget(new ViewChooser(document, ViewChooser::Offer::Channel));
    threshold->addWidget(new ThresholdControl(document), 1);
    layout->addLayout(threshold);
    layout->addWidget(m_notes);
    layout->addWidget(new ListLimitsBar(document));
    auto* tablePage = new QWidget;
    auto* tableLayout = new QVBoxLayout(tablePage);
    tableLayout->setContentsMargins(0, 4, 0, 0);
    tableLayout->addLayout(tools);
    tableLayout->addWidget(m_table, 1);
    tableLayout->addWidget(panel);
    QTabWidget* views = buildViews(tablePage);
    layout->addWidget(views, 1);
    // The plots need the height.
    connect(views, &QTabWidget::currentChanged, methods,
            [methods](int view) { methods->setVisible(view == 0); });

    connect(&document, &Document::callsChanged, this, &Workspace::invalidate);
    connect(m_search, &QLineEdit::textChanged, this, &Workspace::invalidate);
    connect(m_pickedOnly, &QCheckBox::clicked, this, &Workspace::invalidate);
    connect(&document, &Document::selectionChanged, this, &GenesWorkspace::selectionChanged);
    connect(m_model, &QAbstractItemModel::modelReset, this, &GenesWorkspace::followSelection);
    connect(&document.scans(), &ScanCache::loaded, m_table->viewport(), qOverload<>(&QWidget::update));
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &GenesWorkspace::selectRows);
    connect(m_table, &QTableView::activated, this, &GenesWorkspace::spotActivated);
    connect(panel, &GenePanel::spotActivated, this, &GenesWorkspace::spotActivated);
}

QTabWidget* GenesWorkspace::buildViews(QWidget* tablePage) {
    auto* views = new QTabWidget;
    views->setObjectName("geneViews");
    views->setDocumentMode(true);
    views->tabBar()->setAccessibleName(tr("Views of the genes"));
    views->addTab(tablePage, tr("Table"));
    auto* overlap = new OverlapView(m_document);
    for (const auto& [view, title] :
         {std::pair<ResultsView*, QString>{new GeneMapView(m_document), tr("Heat map")},
          {new ProfileView(m_document), tr("Profile")},
          {overlap, tr("Overlap")}}) {
        views->addTab(view, title);
        connect(view, &ResultsView::activated, this, &GenesWorkspace::spotActivated);
    }
    connect(overlap, &OverlapView::genesPicked, this, [this, views](const std::vector<std::size_t>& genes) {
        m_document.selectGenes(genes);
        m_picked = m_document.selection();
        m_pickedOnly->setChecked(true);
        views->setCurrentIndex(0);
        invalidate();
    });
    return views;
}

void GenesWorkspace::setUpTable() {
    m_table->setObjectName("geneTable");
    m_table->setAccessibleName(tr("Genes"));
    m_table->setModel(m_model);
    m_table->setItemDelegateForColumn(GeneModel::Spots, new ReplicateStrip(m_document, *m_model));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setAlternatingRowColors(true);
    m_table->setTabKeyNavigation(false);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(ReplicateStrip::side + ReplicateStrip::captionHeight +
                                                     2);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->horizontalHeader()->setResizeContentsPrecision(20);
    m_table->sortByColumn(GeneModel::CallColumn, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    for (const int column : {GeneModel::Sample, GeneModel::OtherChannels})
        m_table->setColumnHidden(column, true);
    m_table->horizontalHeader()->moveSection(GeneModel::Sample, GeneModel::Name);
    for (int column = 0; const int letters : {9, 16, 12, 14, 9, 10, 10, 8, 9, 14, 14})
        m_table->setColumnWidth(column++, letters * fontMetrics().averageCharWidth());
    setFocusProxy(m_table);
}

void GenesWorkspace::showNotes() {
    constexpr std::size_t mostNotes = 2;
    const Analysis& analysis = m_document.analysis();
    const Notes& notes = analysis.notes;
    QString text = inWords(
        Notes(notes.begin(), notes.begin() + static_cast<std::ptrdiff_t>(std::min(notes.size(), mostNotes))));
    if (notes.size() > mostNotes)
        text +=
            "\n" + tr("Further notes: %1. Rest the pointer here to read them.").arg(notes.size() - mostNotes);
    if (analysis.failure)
        text = inWords(*analysis.failure) +
               (analysis.nothingToCompare
                    ? '\n' + tr("Choose…, above, builds a contrast from the sheet's columns.")
                    : QString());
    m_notes->setText(text);
    m_notes->setToolTip(plainToolTip(inWords(notes)));
    m_notes->setVisible(!m_notes->text().isEmpty());
}

void GenesWorkspace::refresh() {
    showNotes();
    const std::vector<std::size_t> picked = m_document.genesOf(m_picked), listed = m_document.geneList();
    m_pickedOnly->setText(tr("%L1 picked").arg(picked.size()));
    m_pickedOnly->setVisible(!picked.empty());
    m_count->setText(tr("%L1 listed").arg(listed.size()));
    const int scrolled = m_table->verticalScrollBar()->value();
    m_model->rebuild(m_pickedOnly->isChecked() && !picked.empty() ? picked : listed,
                     m_search->text().trimmed());
    m_table->verticalScrollBar()->setValue(scrolled);
    if (const Calls* calls = m_document.calls()) {
        m_table->setColumnHidden(GeneModel::Fdr, !givesFdr(calls->table.filter));
        m_table->setColumnHidden(GeneModel::Known, m_document.project().settings.known.empty());
        m_table->setColumnHidden(GeneModel::Sample, !calls->table.isByArray());
        m_table->setColumnHidden(GeneModel::OtherChannels, m_document.analyses().size() < 2);
        for (const int column : {GeneModel::Score, GeneModel::OtherChannels})
            m_table->resizeColumnToContents(column);
    }
    m_table->resizeColumnToContents(GeneModel::Ratio);
}

void GenesWorkspace::selectionChanged() {
    const Selection& selection = m_document.selection();
    if (m_syncing)
        return m_table->viewport()->update();
    if (!selection.group.empty() && selection != m_picked && selection != m_ownSelection) {
        m_picked = selection;
        m_pickedOnly->setChecked(true);
        return invalidate();
    }
    if (isVisible())
        followSelection();
    else
        invalidate();
}

void GenesWorkspace::followSelection() {
    const QScopedValueRollback syncing(m_syncing, true);
    const QItemSelection rows = m_model->rowsOf(m_document.genesOf(m_document.selection()));
    if (!rows.contains(m_table->currentIndex()))
        m_table->setCurrentIndex(rows.empty() ? QModelIndex() : m_model->index(rows.front().top(), 0));
    m_table->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    m_table->viewport()->update();
}

void GenesWorkspace::selectRows() {
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    std::vector<std::size_t> genes;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            genes.push_back(m_model->indexAt(row));
    m_document.selectGenes(genes);
    m_ownSelection = m_document.selection();
}

} // namespace spotcheck
