#include "ui/genes/gene_model.h"

#include "core/base/text.h"
#include "ui/common/colours.h"
#include "ui/common/wording.h"

#include <QLocale>

namespace spotcheck {

namespace {

QString arrowOf(Call call) {
    return call == Call::Up ? "▲ " : call == Call::Down ? "▼ " : "";
}

/// The same in every channel.
QString keyOf(const GeneTable& table, std::size_t gene) {
    return qt(table.genes[gene].key() + '\n' + (table.isByArray() ? table.sampleOf(gene) : ""));
}

} // namespace

GeneModel::GeneModel(const Document& document, QObject* parent)
    : QAbstractTableModel(parent), m_document(document) {}

void GeneModel::rebuild(std::vector<std::size_t> genes, const QString& search) {
    beginResetModel();
    if (std::exchange(m_calls, m_document.sharedCalls()) != m_calls)
        indexOtherChannels();
    m_genes = std::move(genes);
    // A search looks among all genes: one that is not called is as much of an answer.
    if (m_calls && !search.isEmpty()) {
        m_genes = table().all();
        std::erase_if(m_genes, [&](std::size_t gene) {
            const Probe& probe = table().genes[gene].probe;
            return !qt(probe.name).contains(search, Qt::CaseInsensitive) &&
                   !qt(probe.id).contains(search, Qt::CaseInsensitive);
        });
    }
    sortRows();
    endResetModel();
}

void GeneModel::indexOtherChannels() {
    m_analyses = m_document.sharedAnalyses();
    m_otherChannels.clear();
    for (const Analysis& analysis : *m_analyses) {
        const Calls* calls = m_document.callsIn(analysis);
        if (!calls || calls == m_calls.get())
            continue;
        OtherChannel& other = m_otherChannels.emplace_back(OtherChannel{analysis.channel, &calls->table});
        for (std::size_t gene = 0; gene < calls->table.genes.size(); ++gene)
            other.geneOfKey[keyOf(calls->table, gene)] = gene;
    }
}

QString GeneModel::otherChannelsText(std::size_t gene) const {
    QStringList texts;
    for (const auto& [name, theirs, genes] : m_otherChannels)
        if (const auto same = genes.find(keyOf(table(), gene)); same != genes.end()) {

            texts << channelInWords(name) + ' ' +
                         arrowOf(theirs->call(*same, m_document.project().settings.thresholds)) +
                         decimal(theirs->results[*same].log2Ratio, 2);
        }
    return texts.join(",  ");
}

QItemSelection GeneModel::rowsOf(const std::vector<std::size_t>& genes) const {
    QItemSelection rows;
    for (int first = 0, end = 0; first < std::ssize(m_genes); first = ++end) {
        while (end < std::ssize(m_genes) && std::ranges::binary_search(genes, m_genes[end]))
            ++end;
        if (end > first)
            rows.select(index(first, 0), index(end - 1, ColumnCount - 1));
    }
    return rows;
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
        return arrowOf(call) + inWords(call);
    }
    case Name:
        return probe.name.empty() && probe.id.empty() ? inWords(probe.position) : qt(probe.name);
    case Id:
        return qt(probe.id);
    case Ratio:
        return decimal(result.log2Ratio, 2);
    case Score:
        return decimal(result.score, table().filter == Filter::Integrated ? 3 : 1);
    case Fdr:
        return std::isnan(result.fdr) ? decimal(result.fdr, 0) : QLocale().toString(result.fdr, 'g', 2);
    case Intensity:
        return decimal(result.log2Intensity, 1);
    case Type:
        return inWords(probe.type);
    case Sample:
        return table().isByArray() ? qt(table().sampleOf(gene)) : QString();
    case OtherChannels:
        return otherChannelsText(gene);
    case Known: {
        const KnownGenes& known = m_document.project().settings.known;
        const auto found = findGene(known, table().genes[gene]);
        return found == known.end()               ? QString()
               : found->second == Truth::Positive ? tr("positive")
                                                  : tr("negative");
    }
    default:
        return {};
    }
}

QVariant GeneModel::data(const QModelIndex& index, int role) const {
    const std::size_t gene = m_genes[index.row()];
    const int column = index.column();
    if (role == Qt::DisplayRole)
        return textOf(gene, column);
    if (role == Qt::ToolTipRole && (column == Name || column == Id || column == Sample))
        return plainToolTip(textOf(gene, column));
    if (role == Qt::ToolTipRole && column == CallColumn)
        return inWords(table().explain(gene, m_document.project().settings.thresholds));
    if (role == Qt::ForegroundRole && column == CallColumn)
        return colours::of(table().call(gene, m_document.project().settings.thresholds));
    if (role == Qt::TextAlignmentRole && column >= Ratio && column <= Intensity)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    return {};
}

QVariant GeneModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};

    constexpr qsizetype longestHeading = 30; // The whole contrast stands above the table.
    const QString ratio = m_calls ? ratioTitle(table().contrast) : QString();
    return std::array{tr("Call"),
                      tr("Name"),
                      tr("ID"),
                      ratio.isEmpty() || ratio.size() > longestHeading ? tr("Change (log₂)") : ratio,
                      m_calls ? scoreTitle(table()) : tr("Score"),
                      tr("FDR"),
                      tr("Intensity"),
                      tr("Type"),
                      tr("Known"),
                      tr("Sample"),
                      tr("Other channels"),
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
    const auto sortBy = [&](const auto& sortKeyOf) {
        std::vector<std::pair<decltype(sortKeyOf(0)), std::size_t>> keyed;
        keyed.reserve(m_genes.size());
        for (const std::size_t gene : m_genes)
            keyed.emplace_back(sortKeyOf(gene), gene);
        std::ranges::sort(keyed);
        if (m_sortOrder == Qt::DescendingOrder)
            std::ranges::reverse(keyed);
        std::ranges::transform(keyed, m_genes.begin(), [](const auto& entry) { return entry.second; });
    };
    if (m_sortColumn == Name || m_sortColumn == Id || (m_sortColumn >= Type && m_sortColumn <= OtherChannels))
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
