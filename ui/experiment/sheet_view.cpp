#include "ui/experiment/sheet_view.h"

#include "core/formats/text/table_writer.h"
#include "ui/common/wording.h"
#include "ui/experiment/sheet_model.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

#include <set>

namespace spotcheck {

SheetView::SheetView(SheetModel& sheet) : m_sheet(sheet) {
    setObjectName("sheet");
    setAccessibleName(tr("Sample sheet"));
    setModel(&sheet);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    horizontalHeader()->setResizeContentsPrecision(50);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    addAction(tr("Copy"), QKeySequence::Copy, this, &SheetView::copy);
    addAction(tr("Paste"), QKeySequence::Paste, this, &SheetView::paste);
    addAction(tr("Fill Down"), Qt::CTRL | Qt::Key_D, this, &SheetView::fillDown);
    addAction(tr("Clear Cells"), QKeySequence::Delete, this,
              [this] { fillSelection(tr("Clear Cells"), [](const QModelIndex&) { return QString(); }); });
    for (QAction* action : actions())
        action->setShortcutContext(Qt::WidgetShortcut);
    connect(&sheet, &QAbstractItemModel::modelReset, this, [this] {
        resizeColumnsToContents();
        for (int column = 2; column < m_sheet.columnCount(); ++column)
            setColumnWidth(column, std::max(columnWidth(column), 14 * fontMetrics().averageCharWidth()));
    });
}

bool SheetView::event(QEvent* event) {
    // Typing starts an edit, though single keys are the window's shortcuts elsewhere.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (!key->text().isEmpty() && key->text().front().isPrint() &&
            !(key->modifiers() & (Qt::ControlModifier | Qt::AltModifier))) {
            event->accept();
            return true;
        }
    }
    return QTableView::event(event);
}

std::vector<std::size_t> SheetView::selectedRows() const {
    std::set<std::size_t> rows;
    for (const QModelIndex& index : selectedIndexes())
        rows.insert(index.row());
    return {rows.begin(), rows.end()};
}

void SheetView::copy() const {
    std::set<int> columns;
    for (const QModelIndex& index : selectedIndexes())
        columns.insert(index.column());
    TableWriter out;
    for (const std::size_t row : selectedRows()) {
        for (const int column : columns)
            out.text(
                m_sheet.index(static_cast<int>(row), column).data(Qt::EditRole).toString().toStdString());
        out.endRow();
    }
    QGuiApplication::clipboard()->setText(qt(out.take()));
}

void SheetView::paste() {
    const QString text = QGuiApplication::clipboard()->text();
    if (text.isEmpty() || m_sheet.rowCount() == 0)
        return;
    const QList<QStringList> rows = cellsIn(text);
    if (rows.size() == 1 && rows.front().size() == 1)
        return fillSelection(tr("Paste"), [&](const QModelIndex&) { return rows.front().front(); });
    const QModelIndexList selected = selectedIndexes();
    m_sheet.paste(rows,
                  selected.empty() ? m_sheet.index(0, 0) : *std::ranges::min_element(selected, std::less()));
}

void SheetView::fillDown() {
    if (const std::vector<std::size_t> rows = selectedRows(); !rows.empty())
        fillSelection(tr("Fill Down"), [&](const QModelIndex& index) {
            return index.siblingAtRow(static_cast<int>(rows.front())).data(Qt::EditRole).toString();
        });
}

void SheetView::fillSelection(const QString& title,
                              const std::function<QString(const QModelIndex&)>& textFor) {
    std::vector<SheetModel::Cell> cells;
    for (const QModelIndex& index : selectedIndexes())
        if (index.flags().testFlag(Qt::ItemIsEditable))
            cells.push_back(
                {static_cast<std::size_t>(index.row()), m_sheet.columns()[index.column()], textFor(index)});
    m_sheet.setCells(title, cells);
}

} // namespace spotcheck
