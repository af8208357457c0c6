#pragma once

#include "ui/document/document.h"

#include <QAbstractTableModel>
#include <QItemSelection>

namespace spotcheck {

/// The rows of the gene table: some genes or the result of a search, sorted.
class GeneModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column {
        CallColumn,
        Name,
        Id,
        Ratio,
        Score,
        Fdr,
        Intensity,
        Type,
        Known,
        Sample,
        OtherChannels,
        Spots,
        ColumnCount
    };

    GeneModel(const Document& document, QObject* parent);

    /// Must be called whenever the document's calls change, before any row is asked for.
    void rebuild(std::vector<std::size_t> genes, const QString& search);
    [[nodiscard]] std::size_t indexAt(int row) const { return m_genes[row]; }

    [[nodiscard]] const Gene& geneAt(int row) const { return table().genes[m_genes[row]]; }
    /// The genes are in order.
    [[nodiscard]] QItemSelection rowsOf(const std::vector<std::size_t>& genes) const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    struct OtherChannel {
        std::string name;
        const GeneTable* table;
        QHash<QString, std::size_t> geneOfKey;
    };

    [[nodiscard]] const GeneTable& table() const { return m_calls->table; }
    [[nodiscard]] QString textOf(std::size_t gene, int column) const;
    /// The gene's call and ratio in each of the other channels.
    [[nodiscard]] QString otherChannelsText(std::size_t gene) const;
    void indexOtherChannels();
    void sortRows();

    const Document& m_document;
    std::shared_ptr<const Calls> m_calls;
    std::shared_ptr<const Analyses> m_analyses;
    std::vector<OtherChannel> m_otherChannels;
    std::vector<std::size_t> m_genes;
    int m_sortColumn = CallColumn;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace spotcheck
