#pragma once

#include "ui/document/document.h"

#include <QAbstractTableModel>

namespace spotcheck {

/// The rows of the gene table: searched, sorted, and limited to the called genes or not.
class GeneModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { CallColumn, Name, Id, Ratio, Score, Fdr, Intensity, Type, Spots, ColumnCount };

    GeneModel(const Document& document, QObject* parent);

    /// Must be called whenever the document's calls change, before any row is asked for.
    void rebuild(const QString& search, bool calledOnly);

    [[nodiscard]] const Gene& geneAt(int row) const { return table().genes[m_genes[row]]; }
    /// -1 for a gene that is not shown.
    [[nodiscard]] int rowOf(int gene) const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    [[nodiscard]] const GeneTable& table() const { return m_analysis->calls->table; }
    [[nodiscard]] QString textOf(std::size_t gene, int column) const;
    void sortRows();

    const Document& m_document;
    std::shared_ptr<const Analysis> m_analysis;
    std::vector<std::size_t> m_genes;
    int m_sortColumn = CallColumn;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace spotcheck
