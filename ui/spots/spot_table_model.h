#pragma once

#include "core/model/spot_columns.h"
#include "ui/document/snapshot.h"

#include <QAbstractTableModel>

namespace spotcheck {

/// Some of one slide's spots, in an order. It is made in the background, and holds what it reads.
struct SpotListing {
    enum Column { Name, Id, Block, Row, InRow, Type, Quality, FirstNumber };
    struct Request {
        std::string rule; // Empty for all spots.
        int sortColumn = -1;
        Qt::SortOrder order = Qt::AscendingOrder;
    };

    Snapshot snapshot;
    SlideResults results;
    std::vector<SpotColumn> numbers; // Those that any spot has.
    std::vector<std::uint32_t> spots;
    std::optional<Error> fault; // In the rule, which is then not applied.

    [[nodiscard]] static SpotListing of(const Snapshot& snapshot, SlideId slide, const Request& request);
    [[nodiscard]] static bool isText(int column) {
        return column == Name || column == Id || column == Type || column == Quality;
    }
    /// It is `missing` in a column of text.
    [[nodiscard]] float numberAt(std::size_t spot, int column) const;
    [[nodiscard]] QString textAt(std::size_t spot, int column) const;
};

class SpotTableModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setListing(SpotListing listing);
    [[nodiscard]] const SpotListing& listing() const { return m_listing; }
    /// What a rule calls a column.
    [[nodiscard]] QString nameInRules(int column) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    SpotListing m_listing;
};

} // namespace spotcheck
