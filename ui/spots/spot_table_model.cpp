#include "ui/spots/spot_table_model.h"

#include "core/model/spot_filter.h"
#include "ui/common/colours.h"
#include "ui/common/wording.h"

#include <ranges>

namespace spotcheck {

namespace {

void sortListing(SpotListing& listing, int column, Qt::SortOrder order) {
    const bool rises = order == Qt::AscendingOrder;
    const std::size_t count = listing.results.table->size();
    if (!SpotListing::isText(column)) {
        std::vector<std::pair<bool, float>> keys(count); // Missing values come last either way.
        for (const std::uint32_t spot : listing.spots) {
            const float value = listing.numberAt(spot, column);
            keys[spot] = std::isnan(value) ? std::pair(true, 0.0F) : std::pair(false, rises ? value : -value);
        }
        std::ranges::stable_sort(listing.spots, {}, [&](std::uint32_t spot) { return keys[spot]; });
        return;
    }
    std::vector<QString> keys(count);
    for (const std::uint32_t spot : listing.spots)
        keys[spot] = listing.textAt(spot, column).toCaseFolded();
    std::ranges::stable_sort(listing.spots, [&](std::uint32_t a, std::uint32_t b) {
        return rises ? keys[a] < keys[b] : keys[b] < keys[a];
    });
}

} // namespace

SpotListing SpotListing::of(const Snapshot& snapshot, SlideId slide, const Request& request) {
    SpotListing listing{snapshot, snapshot.resultsOf(slide)};
    if (!listing.results.slide)
        return listing;
    const SpotTable& table = *listing.results.table;
    const bool isRatio = snapshot.project().isRatio(*listing.results.slide);
    const auto valueOf = [&](std::size_t spot) {
        const SpotValue* value = listing.results.valueOf(spot);
        return value ? *value : SpotValue();
    };
    listing.spots =
        std::views::iota(0U, static_cast<std::uint32_t>(table.size())) | std::ranges::to<std::vector>();
    for (const SpotColumn& column : spotColumns(table, isRatio)) {
        const auto hasIt = [&](std::size_t spot) {
            return !std::isnan(column.valueOf(table[spot], table.verdicts[spot], {}));
        };
        if (column.followsNormalising || std::ranges::any_of(listing.spots, hasIt))
            listing.numbers.push_back(column);
    }
    try {
        if (!request.rule.empty()) {
            const SpotFilter filter(request.rule, table, isRatio);
            std::erase_if(listing.spots,
                          [&](std::size_t spot) { return !filter.matches(spot, valueOf(spot)); });
        }
    } catch (const Error& error) {
        listing.fault = error;
    }
    if (request.sortColumn >= 0 && request.sortColumn < FirstNumber + std::ssize(listing.numbers))
        sortListing(listing, request.sortColumn, request.order);
    return listing;
}

float SpotListing::numberAt(std::size_t spot, int column) const {
    const Spot& own = (*results.table)[spot];
    if (column >= FirstNumber) {
        const SpotValue* value = results.valueOf(spot);
        return numbers[column - FirstNumber].valueOf(own, results.table->verdicts[spot],
                                                     value ? *value : SpotValue());
    }
    const auto [block, row, inRow] = own.probe.position;
    return column == Block ? block : column == Row ? row : column == InRow ? inRow : missing;
}

QString SpotListing::textAt(std::size_t spot, int column) const {
    const Probe& probe = (*results.table)[spot].probe;
    switch (column) {
    case Name:
        return qt(probe.name);
    case Id:
        return qt(probe.id);
    case Type:
        return inWords(probe.type);
    case Quality:
        return snapshot.blind() ? QString() : inWords(results.table->verdicts[spot]);
    default:
        const float value = numberAt(spot, column);
        return decimal(value, column < FirstNumber || std::abs(value) >= 100 ? 0 : 2);
    }
}

void SpotTableModel::setListing(SpotListing listing) {
    beginResetModel();
    m_listing = std::move(listing);
    endResetModel();
}

QString SpotTableModel::nameInRules(int column) const {
    if (column >= SpotListing::FirstNumber)
        return qt(m_listing.numbers[column - SpotListing::FirstNumber].name);
    return std::array{"name", "id", "block", "row", "column", "type", "status"}[column];
}

int SpotTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_listing.spots.size());
}

int SpotTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : SpotListing::FirstNumber + static_cast<int>(m_listing.numbers.size());
}

QVariant SpotTableModel::data(const QModelIndex& index, int role) const {
    const std::size_t spot = m_listing.spots[index.row()];
    if (role == Qt::DisplayRole)
        return m_listing.textAt(spot, index.column());
    if (role == Qt::TextAlignmentRole && !SpotListing::isText(index.column()))
        return static_cast<int>(
            (index.column() < SpotListing::FirstNumber ? Qt::AlignHCenter : Qt::AlignRight) |
            Qt::AlignVCenter);
    if (role == Qt::ForegroundRole && index.column() == SpotListing::Quality &&
        m_listing.results.table->verdicts[spot].status == Status::Bad)
        return colours::forBad;
    return {};
}

QVariant SpotTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    const SpotColumn* number = section >= SpotListing::FirstNumber
                                   ? &m_listing.numbers[section - SpotListing::FirstNumber]
                                   : nullptr;
    if (role == Qt::ToolTipRole)
        return plainToolTip((number && number->isRatio ? "log₂(Cy5/Cy3)\n" : "") +
                            tr("In a rule: %1").arg(nameInRules(section)));
    if (role != Qt::DisplayRole)
        return {};
    if (number)
        return inWords(number->title).replace(", ", ",\n");
    return std::array{
        tr("Name"), tr("ID"), tr("Block"), tr("Row"), tr("Column"), tr("Type"), tr("Quality")}[section];
}

} // namespace spotcheck
