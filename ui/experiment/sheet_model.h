#pragma once

#include "ui/experiment/sheet_cells.h"

#include <QAbstractTableModel>

namespace spotcheck {

class Document;

/// The document's sample sheet, with a row for each array. Every edit is one step that can be undone.
class SheetModel : public QAbstractTableModel {
    Q_OBJECT
public:
    struct Cell {
        std::size_t row;
        SheetColumn column;
        QString text;
    };

    SheetModel(Document& document, QObject* parent);

    [[nodiscard]] const std::vector<SheetColumn>& columns() const { return m_columns; }
    /// All of them, or with a refusal none.
    void setCells(const QString& title, const std::vector<Cell>& cells);
    /// From a cell down and to the right. Under a line of headings, each column goes by its heading instead,
    /// from that row down, and a heading that is new adds a column.
    void paste(const QList<QStringList>& rows, const QModelIndex& corner);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

Q_SIGNALS:
    void refused(const QString& why);

private:
    void followDocument();

    Document& m_document;
    SampleSheet m_sheet; // As the views know it.
    std::vector<SheetColumn> m_columns;
};

} // namespace spotcheck
