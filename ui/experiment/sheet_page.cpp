#include "ui/experiment/sheet_page.h"

#include "ui/common/choices.h"
#include "ui/common/icons.h"
#include "ui/common/wording.h"
#include "ui/document/document.h"
#include "ui/document/edits.h"
#include "ui/experiment/sheet_actions.h"
#include "ui/experiment/sheet_model.h"
#include "ui/experiment/sheet_view.h"
#include "ui/experiment/well_map.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSplitter>
#include <QToolButton>
#include <QVBoxLayout>

namespace spotcheck {

SheetPage::SheetPage(Document& document, QAction* openSheet, QAction* exportSheet)
    : m_document(document), m_model(new SheetModel(document, this)), m_sheet(new SheetView(*m_model)),
      m_actions(new SheetActions(document, *m_model, *m_sheet)), m_map(new WellMap(document)),
      m_column(named(new QComboBox, "wellColumn", tr("The column that is shown on the slide"))),
      m_value(named(new QLineEdit, "wellValue", tr("Enter gives this to the selected arrays"))),
      m_advice(noticeLabel()), m_split(buttonFor(m_actions->splitAction())),
      m_join(buttonFor(m_actions->joinAction())), m_relabel(new QToolButton), m_slideSide(buildSlideSide()) {
    auto* arrays = new QToolButton;
    arrays->setText(tr("Arrays"));
    arrays->setPopupMode(QToolButton::InstantPopup);
    arrays->setMenu(new QMenu(arrays));
    arrays->menu()->addActions(m_actions->forArrays());
    auto* tools = new QHBoxLayout;
    QToolButton* addColumn = buttonFor(m_actions->addColumnAction());
    addColumn->setObjectName("addColumn");
    for (QToolButton* button : {addColumn, buttonFor(m_actions->fillFromNamesAction()), arrays})
        tools->addWidget(button);
    openSheet->setIcon(iconNamed("folder2-open"));
    exportSheet->setIcon(iconNamed("download"));
    for (QAction* action : m_actions->forSorting() + QList{openSheet, exportSheet}) {
        QToolButton* button = buttonFor(action);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        button->setAccessibleName(action->text());
        tools->addWidget(button);
    }
    tools->addStretch();
    auto* sheetSide = new QWidget;
    auto* sheetLayout = new QVBoxLayout(sheetSide);
    sheetLayout->setContentsMargins({});
    sheetLayout->addLayout(tools);
    sheetLayout->addWidget(m_sheet);

    auto* sides = new QSplitter;
    sides->setObjectName("experiment");
    sides->addWidget(m_slideSide);
    sides->addWidget(sheetSide);
    sides->setSizes({3500, 6500});
    auto* top = new QHBoxLayout;
    m_advice->setObjectName("sheetAdvice");
    top->addWidget(m_advice, 1);
    top->addWidget(m_split);
    top->addWidget(m_join);
    top->addWidget(m_relabel);
    m_relabel->setObjectName("relabelSuspects");
    m_relabel->setText(tr("Relabel as Suggested"));
    connect(m_relabel, &QToolButton::clicked, this, &SheetPage::relabelSuspects);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addLayout(top);
    layout->addWidget(sides, 1);
    setFocusProxy(m_sheet);

    for (const auto signal : {&Document::selectionChanged, &Document::analysisChanged})
        connect(&document, signal, this, &Workspace::invalidate);
    connect(m_model, &SheetModel::refused, this, [this](const QString& why) { showError(this, why); });
    connect(m_model, &QAbstractItemModel::modelReset, this, &SheetPage::offerColumns);
    connect(m_sheet->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &SheetPage::followSheetSelection);
}

QWidget* SheetPage::buildSlideSide() {
    auto* side = new QWidget;
    auto* entry = new QHBoxLayout;
    entry->addWidget(m_column);
    entry->addWidget(m_value, 1);
    m_column->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_column->setMinimumContentsLength(12);
    m_value->setPlaceholderText(tr("Select arrays, type, Enter"));
    auto* paste = new QAction(tr("Paste a Plate Map"), this);
    paste->setToolTip(tr("Fills this column from cells that lie as the arrays do, or from one line of them"));
    paste->setShortcut(QKeySequence::Paste);
    paste->setShortcutContext(Qt::WidgetShortcut);
    m_map->addAction(paste);
    QToolButton* pasteButton = buttonFor(paste);
    pasteButton->setObjectName("pastePlateMap");
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins({});
    layout->addLayout(entry);
    layout->addWidget(m_map, 1);
    layout->addWidget(pasteButton);

    connect(paste, &QAction::triggered, this, &SheetPage::pastePlateMap);
    connect(m_map, &WellMap::picked, this, &SheetPage::selectRows);
    connect(m_value, &QLineEdit::returnPressed, this, &SheetPage::fillSelected);
    connect(m_column, &QComboBox::activated, this, [this] { selectRows(m_sheet->selectedRows()); });
    return side;
}

void SheetPage::offerColumns() {
    QStringList titles;
    for (int column = 2; column < m_model->columnCount(); ++column) // After the slide and its blocks.
        titles << m_model->columns()[column].title();
    replaceChoices(*m_column, titles);
    followSheetSelection();
}

int SheetPage::shownColumn() const {
    return 2 + m_column->currentIndex();
}

const Analysis* SheetPage::analysisWithSuspects() const {
    for (const Analysis& analysis : m_document.analyses())
        if (!analysis.suspects.empty() && !m_document.jobs().busy())
            return &analysis;
    return nullptr;
}

void SheetPage::relabelSuspects() {
    if (const Analysis* analysis = analysisWithSuspects())
        editSheet(m_document, tr("Relabel as Suggested"), [&](SampleSheet& sheet) {
            for (const Suspect& suspect : analysis->suspects)
                sheet.arrays[analysis->experiment[suspect.array].row].hybridisation = suspect.mended;
        });
}

QString SheetPage::advice() const {
    if (const Analysis* doubted = analysisWithSuspects()) {
        Notes notes;
        std::ranges::transform(doubted->suspects, std::back_inserter(notes), &Suspect::note);
        return inWords(notes);
    }
    const Analysis& analysis = m_document.analysis();
    if (analysis.failure && !analysis.nothingToCompare && !m_document.jobs().busy())
        return inWords(*analysis.failure);
    const std::size_t repeats = m_actions->repeatCount();
    if (!m_split->isHidden())
        return tr("The layout repeats %1 times. The repeats count as replicates of one sample.").arg(repeats);
    if (!m_join->isHidden())
        return tr("The layout repeats %1 times, so each repeat is an array with a sample of its own.")
            .arg(repeats);
    if (analysis.nothingToCompare && m_document.project().sheet.columns().empty())
        return tr("To compare groups, add a column such as Group and fill it in.");
    return {};
}

void SheetPage::refresh() {
    m_actions->enable();
    const SampleSheet& sheet = m_document.project().sheet;
    const std::vector<std::size_t> rows = sheet.rowsOf(m_document.selection().slide);
    // Only until the user has named a sample, which settles it.
    const auto isUnnamed = [&](std::size_t row) { return sheet.arrays[row].hybridisation.sample.empty(); };
    const bool inDoubt =
        !rows.empty() && m_actions->repeatCount() > 0 && std::ranges::all_of(rows, isUnnamed);
    const bool whole = inDoubt && sheet.arrays[rows.front()].hybridisation.blocks.wholeSlide();
    m_split->setVisible(whole);
    m_join->setVisible(inDoubt && !whole && rows.size() == m_actions->repeatCount() &&
                       sheet.columns().empty());
    m_relabel->setVisible(analysisWithSuspects() != nullptr);
    m_slideSide->setVisible(sheet.arrays.size() > m_document.project().slides.size() ||
                            m_actions->repeatCount() > 0);
    m_advice->setText(advice());
    m_advice->setVisible(!m_advice->text().isEmpty());
    if (const std::vector<std::size_t> selected = m_sheet->selectedRows(); !rows.empty() && selected.empty())
        m_sheet->scrollTo(m_model->index(static_cast<int>(rows.front()), 0));
}

void SheetPage::selectRows(const std::vector<std::size_t>& rows) {
    QItemSelection selection;
    for (const std::size_t row : rows) {
        const QModelIndex cell = m_model->index(static_cast<int>(row), shownColumn());
        selection.select(cell, cell);
    }
    if (!rows.empty())
        m_sheet->selectionModel()->setCurrentIndex(selection.front().topLeft(),
                                                   QItemSelectionModel::NoUpdate);
    m_sheet->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    followSheetSelection();
    m_value->setFocus();
    m_value->selectAll();
}

void SheetPage::followSheetSelection() {
    const std::vector<std::size_t> rows = m_sheet->selectedRows();
    const QModelIndex current = m_sheet->currentIndex();
    if (!rows.empty() && current.column() >= 2)
        m_column->setCurrentIndex(current.column() - 2);
    m_map->setSelected(rows);
    if (m_column->count() > 0)
        m_map->showColumn(m_model->columns()[shownColumn()]);
    m_value->setText(
        rows.empty()
            ? QString()
            : m_model->index(static_cast<int>(rows.front()), shownColumn()).data(Qt::EditRole).toString());
    if (rows.empty() || !current.isValid())
        return;
    const Array& array = m_document.project().sheet.arrays[current.row()];
    const std::vector<int>& blocks = array.hybridisation.blocks.blocks();
    m_document.showBlock(array.slide, blocks.empty() ? 1 : blocks.front());
}

void SheetPage::fillSelected() {
    const std::vector<std::size_t> rows = m_sheet->selectedRows();
    std::vector<SheetModel::Cell> cells;
    cells.reserve(rows.size());
    for (const std::size_t row : rows)
        cells.push_back({row, m_model->columns()[shownColumn()], m_value->text()});
    m_model->setCells(tr("Edit Sheet"), cells);
    if (rows.size() == 1 && static_cast<int>(rows.front()) + 1 < m_model->rowCount())
        selectRows({rows.front() + 1});
}

void SheetPage::pastePlateMap() try {
    std::vector<SheetModel::Cell> cells;
    for (const auto& [row, text] : m_map->matchPlateMap(cellsIn(QGuiApplication::clipboard()->text())))
        cells.push_back({row, m_model->columns()[shownColumn()], text});
    m_model->setCells(tr("Paste a Plate Map"), cells);
} catch (const Error& error) {
    showError(this, inWords(error));
}

} // namespace spotcheck
