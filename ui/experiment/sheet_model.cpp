#include "ui/experiment/sheet_model.h"

#include "ui/common/wording.h"
#include "ui/document/edits.h"

#include <QPalette>

namespace spotcheck {

SheetModel::SheetModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent), m_document(document) {
    connect(&document, &Document::projectChanged, this, &SheetModel::followDocument);
    followDocument();
}

void SheetModel::followDocument() {
    const Project& project = m_document.project();
    const std::vector<SheetColumn> columns = sheetColumnsOf(project);
    const bool sameShape = columns == m_columns && project.sheet.arrays.size() == m_sheet.arrays.size();
    if (!sameShape)
        beginResetModel();
    const bool changed = std::exchange(m_sheet, project.sheet) != project.sheet;
    m_columns = columns;
    if (!sameShape)
        endResetModel();
    else if (changed)
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

void SheetModel::setCells(const QString& title, const std::vector<Cell>& cells) try {
    editSheet(m_document, title, [&](SampleSheet& sheet) {
        for (const auto& [row, column, text] : cells)
            column.setCell(sheet.arrays[row].hybridisation, text.trimmed().toStdString());
    });
} catch (const Error& error) {
    Q_EMIT refused(inWords(error));
}

void SheetModel::paste(const QList<QStringList>& rows, const QModelIndex& corner) {
    const QStringList& top = rows.front();
    const auto isKnown = [&](const QString& heading) {
        const SheetColumn column = SheetColumn::headed(heading);
        return column.kind != SheetColumn::Kind::Own ||
               std::ranges::any_of(m_columns, [&](const SheetColumn& own) {
                   return equalIgnoringCase(own.name, column.name);
               });
    };
    const bool hasHeadings = rows.size() > 1 && std::ranges::any_of(top, isKnown);
    const qsizetype count = rows.size() - (hasHeadings ? 1 : 0);
    if (corner.row() + count > rowCount())
        return Q_EMIT refused(tr("The clipboard has %1 rows, and there are only %2 from here down.")
                                  .arg(count)
                                  .arg(rowCount() - corner.row()));
    const int firstColumn = std::max(corner.column(), 1); // The slides' names cannot be edited.
    if (!hasHeadings && firstColumn + top.size() > columnCount())
        return Q_EMIT refused(tr("The clipboard has %1 columns, and there are only %2 from here. Add columns "
                                 "first, or copy their headings too.")
                                  .arg(top.size())
                                  .arg(columnCount() - firstColumn));
    std::vector<Cell> cells;
    for (qsizetype across = 0; across < top.size(); ++across) {
        const SheetColumn column =
            hasHeadings ? SheetColumn::headed(top[across]) : m_columns[firstColumn + across];
        if (column.kind == SheetColumn::Kind::Slide)
            return Q_EMIT refused(tr("Rows that name their files are not pasted, since their order may "
                                     "differ. Save them as a sheet, and open that."));
        if (column.name.empty())
            return Q_EMIT refused(tr("Column %1 of the clipboard has no heading.").arg(across + 1));
        for (qsizetype down = 0; down < count; ++down)
            cells.push_back({static_cast<std::size_t>(corner.row() + down), column,
                             rows[rows.size() - count + down][across]});
    }
    setCells(tr("Paste"), cells);
}

int SheetModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_sheet.arrays.size());
}

int SheetModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant SheetModel::data(const QModelIndex& index, int role) const {
    const Array& array = m_sheet.arrays[index.row()];
    const SheetColumn& column = m_columns[index.column()];
    const Slide* slide = m_document.project().find(array.slide);
    if (column.kind == SheetColumn::Kind::Slide && role == Qt::CheckStateRole)
        return array.included ? Qt::Checked : Qt::Unchecked;
    const QString text = column.kind == SheetColumn::Kind::Slide && slide
                             ? titleOf(*slide)
                             : qt(column.cellOf(array.hybridisation));
    const bool meansAll =
        text.isEmpty() &&
        (column.kind == SheetColumn::Kind::Blocks || column.kind == SheetColumn::Kind::Channel) &&
        column.appliesTo(array.hybridisation);
    if (role == Qt::DisplayRole)
        return meansAll ? tr("all") : text;
    if (role == Qt::EditRole)
        return text;
    if (role == Qt::ForegroundRole && (meansAll || !array.included))
        return QPalette().placeholderText();
    if (role == Qt::ToolTipRole && !text.isEmpty())
        return plainToolTip(text);
    return {};
}

bool SheetModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const auto row = static_cast<std::size_t>(index.row());
    if (role == Qt::CheckStateRole) {
        setIncluded(m_document, {row}, value.toInt() == Qt::Checked);
    } else {
        setCells(tr("Edit Sheet"), {{row, m_columns[index.column()], value.toString()}});
    }
    return true;
}

Qt::ItemFlags SheetModel::flags(const QModelIndex& index) const {
    if (!index.isValid())
        return {};
    const Qt::ItemFlags usual = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    const SheetColumn& column = m_columns[index.column()];
    if (column.kind == SheetColumn::Kind::Slide)
        return usual | Qt::ItemIsUserCheckable;
    return column.appliesTo(m_sheet.arrays[index.row()].hybridisation) ? usual | Qt::ItemIsEditable : usual;
}

QVariant SheetModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole)
        return {};
    return orientation == Qt::Horizontal ? m_columns[section].title() : QString::number(section + 1);
}

} // namespace spotcheck
