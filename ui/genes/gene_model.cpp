#include "ui/genes/gene_model.h"

#include "core/base/text.h"
#include "ui/common/colours.h"
#include "ui/common/wording.h"

#include <QLocale>

namespace spotcheck {

GeneModel::GeneModel(const Document& document, QObject* parent)
    : QAbstractTableModel(parent), m_document(document) {}

void GeneModel::rebuild(const QString& search, bool calledOnly) {
    beginResetModel();
    m_analysis = m_document.sharedAnalysis();
    m_genes.clear();
    const Thresholds& thresholds = m_document.project().settings.thresholds;
    const auto matches = [&](const std::string& text) {
        return qt(text).contains(search, Qt::CaseInsensitive);
    };
    for (std::size_t gene = 0; m_analysis->calls && gene < table().genes.size(); ++gene) {
        const Probe& probe = table().genes[gene].probe;
        // A search looks among all genes: one that is not called is as much of an answer.
        if (search.isEmpty() ? !calledOnly || isChange(table().call(gene, thresholds))
                             : matches(probe.name) || matches(probe.id))
            m_genes.push_back(gene);
    }
    sortRows();
    endResetModel();
}

int GeneModel::rowOf(int gene) const {
    const auto found = std::ranges::find(m_genes, static_cast<std::size_t>(gene));
    return found == m_genes.end() ? -1 : static_cast<int>(found - m_genes.begin());
}

int GeneModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_genes.size());
}

int GeneModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString GeneModel::textOf(std::size_t gene, int column) const {
    const Probe& probe = table().genes[gene].probe;
    const GeneResult& result = table().results[gene];
    switch (column) {
    case CallColumn: {
        const Call call = table().call(gene, m_document.project().settings.thresholds);
        return (call == Call::Up ? "▲ " : call == Call::Down ? "▼ " : "") + inWords(call);
    }
    case Name:
        return probe.name.empty() && probe.id.empty() ? inWords(probe.position) : qt(probe.name);
    case Id:
        return qt(probe.id);
    case Ratio:
        return decimal(result.log2Ratio, 2);
    case Score:
        return decimal(result.score, 1);
    case Fdr:
        return std::isnan(result.fdr) ? decimal(result.fdr, 0) : QLocale().toString(result.fdr, 'g', 2);
    case Intensity:
        return decimal(result.log2Intensity, 1);
    case Type:
        return qt(nameOf(probe.type));
    default:
        return {};
    }
}

QVariant GeneModel::data(const QModelIndex& index, int role) const {
    const std::size_t gene = m_genes[index.row()];
    const int column = index.column();
    if (role == Qt::DisplayRole)
        return textOf(gene, column);
    if (role == Qt::ToolTipRole && (column == Name || column == Id))
        return plainToolTip(textOf(gene, column));
    if (role == Qt::ToolTipRole && column == CallColumn && !table().results[gene].consistent)
        return tr("Its spots do not all agree, so it is not called at any threshold.");
    if (role == Qt::ForegroundRole && column == CallColumn)
        return colours::of(table().call(gene, m_document.project().settings.thresholds));
    if (role == Qt::TextAlignmentRole && column >= Ratio && column <= Intensity)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    return {};
}

QVariant GeneModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    const bool known = m_analysis && m_analysis->calls;
    const Filter filter = known ? table().filter : Filter::FsMean;
    return std::array{tr("Call"),
                      tr("Name"),
                      tr("ID"),
                      known ? ratioTitle(table().contrast) : tr("Ratio"),
                      isFs(filter) ? tr("Margin") : tr("Score"),
                      tr("FDR"),
                      tr("Intensity"),
                      tr("Type"),
                      tr("Spots")}[section];
}

void GeneModel::sort(int column, Qt::SortOrder order) {
    m_sortColumn = column;
    m_sortOrder = order;
    beginResetModel();
    sortRows();
    endResetModel();
}

void GeneModel::sortRows() {
    if (m_genes.empty())
        return;
    const Thresholds& thresholds = m_document.project().settings.thresholds;
    const auto sortBy = [&](const auto& keyOf) {
        std::vector<std::pair<decltype(keyOf(0)), std::size_t>> keyed;
        keyed.reserve(m_genes.size());
        for (const std::size_t gene : m_genes)
            keyed.emplace_back(keyOf(gene), gene);
        std::ranges::sort(keyed);
        if (m_sortOrder == Qt::DescendingOrder)
            std::ranges::reverse(keyed);
        std::ranges::transform(keyed, m_genes.begin(), [](const auto& entry) { return entry.second; });
    };
    if (m_sortColumn == Name || m_sortColumn == Id || m_sortColumn == Type)
        return sortBy([&](std::size_t gene) { return textOf(gene, m_sortColumn).toCaseFolded(); });
    if (m_sortColumn == CallColumn || m_sortColumn == Spots)
        return sortBy([&](std::size_t gene) {
            return std::pair(!isChange(table().call(gene, thresholds)), -table().strength(gene));
        });
    sortBy([&](std::size_t gene) {
        const GeneResult& result = table().results[gene];
        const double value = std::array<double, 4>{result.log2Ratio, result.score, result.fdr,
                                                   result.log2Intensity}[m_sortColumn - Ratio];
        const double last =
            (m_sortOrder == Qt::AscendingOrder ? 1 : -1) * std::numeric_limits<double>::infinity();
        return std::isnan(value) ? last : value;
    });
}

} // namespace spotcheck
