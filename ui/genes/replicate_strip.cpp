#include "ui/genes/replicate_strip.h"

#include "core/design/sorting.h"
#include "core/explore/profile.h"
#include "ui/common/colours.h"
#include "ui/common/marks.h"
#include "ui/common/overlay.h"
#include "ui/common/wording.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace spotcheck {
namespace {

constexpr int stride = ReplicateStrip::side + 14; // Room for a caption.

} // namespace

void paintReplicate(QPainter& painter, const QRect& box, Document& document, const Selection& selection) {
    const SlideResults results = document.resultsOf(selection.slide, selection.spot);
    const std::size_t spot = *selection.spot;
    const SpotValue& ratio = *results.valueOf(spot);
    if (const auto pyramid = document.scans().find(*results.slide, ScanCache::Urgency::IfRoom)) {
        painter.drawImage(
            box, spotThumbnail(*pyramid, *results.slide->grid, (*results.table)[spot].probe.position));
    } else {
        const double shown = document.directionOf(*results.array).sign * ratio.value;
        // A log ratio of 3 has the full tint, as has a log intensity of 16.
        constexpr double fullTintAlpha = 150;
        constexpr int alphaPerLogRatio = 55;
        constexpr int alphaPerLogIntensity = 15;
        constexpr int untintedLogIntensity = 6;
        const double strength = results.array->isRatio()
                                    ? alphaPerLogRatio * std::abs(shown)
                                    : alphaPerLogIntensity * (shown - untintedLogIntensity);
        const int tintAlpha = roundToInt(std::fmin(fullTintAlpha, std::fmax(strength, 0)));
        painter.fillRect(box, QPalette().base());
        painter.fillRect(box, colours::withAlpha(shown > 0 ? colours::up : colours::down, tintAlpha));
        painter.setPen(QPalette().text().color());
        painter.drawText(box, Qt::AlignCenter, decimal(shown, 1));
    }
    if (!ratio.hasSoundNet() && !document.blind())
        drawMark(painter, QRectF(box).center(), box.width() / 2.0, Status::Bad, false);
    if (selection == document.selection()) {
        painter.setPen(QPen(colours::selected, 2));
        painter.drawRect(box.adjusted(1, 1, -1, -1));
    }
}

QString replicateText(const Document& document, const Selection& selection) {
    const SlideResults results = document.resultsOf(selection.slide, selection.spot);
    const std::size_t spot = *selection.spot;
    const SpotValue& ratio = *results.valueOf(spot);
    const auto [contrast, sign] = document.directionOf(*results.array);
    QStringList lines{titleOf(*results.slide, results.array->hybridisation),
                      inWords((*results.table)[spot].probe.position),
                      valueTitle(contrast) + " = " + decimal(1.0 * sign * ratio.value, 2)};
    if (!document.blind())
        lines << (ratio.use == Use::Outlier ? ReplicateStrip::tr("Left out: far from its replicates")
                                            : inWords(results.table->verdicts[spot]));
    return lines.join('\n');
}

ReplicateStrip::ReplicateStrip(Document& document, GeneModel& model)
    : QStyledItemDelegate(&model), m_document(document), m_model(model) {
    connect(&model, &QAbstractItemModel::modelReset, this, &ReplicateStrip::findRoles);
}

void ReplicateStrip::findRoles() {
    const Calls* calls = m_document.calls();
    m_roles.clear();
    if (calls && !calls->table.isByArray())
        m_roles = rolesInContrast(m_document.analysis().callInput(), calls->comparison);
    else if (calls)
        m_roles.assign(calls->table.samples.begin(), calls->table.samples.end());
    std::vector<std::string> sorted;
    sorted.reserve(m_roles.size());
    for (const std::optional<std::string>& role : m_roles)
        sorted.push_back(role.value_or(""));
    std::ranges::sort(sorted, sortsBefore);
    m_placeOfRole.clear();
    for (const std::optional<std::string>& role : m_roles)
        m_placeOfRole.push_back(std::ranges::find(sorted, role.value_or("")) - sorted.begin());
}

std::vector<SpotRef> ReplicateStrip::spotsOf(int row, int widthPx) const {
    std::vector<SpotRef> spots = m_model.geneAt(row).spots;
    std::erase_if(spots, [&](SpotRef ref) { return ref.array >= m_roles.size() || !m_roles[ref.array]; });
    std::map<std::ptrdiff_t, std::vector<SpotRef>> byGroup;
    for (const SpotRef ref : spots)
        byGroup[m_placeOfRole[ref.array]].push_back(ref);
    const std::size_t count = std::min<std::size_t>(spots.size(), std::max(1, widthPx / stride));
    std::vector<SpotRef> shown;
    for (std::size_t turn = 0; shown.size() < count; ++turn)
        for (const auto& [place, own] : byGroup)
            if (turn < own.size() && shown.size() < count)
                shown.push_back(own[turn]);
    std::ranges::stable_sort(shown, {}, [&](SpotRef ref) { return m_placeOfRole[ref.array]; });
    return shown;
}

std::optional<Selection> ReplicateStrip::spotAt(int x, const QStyleOptionViewItem& option, int row) const {
    const std::vector<SpotRef> spots = spotsOf(row, option.rect.width());
    const auto place = static_cast<std::size_t>((x - option.rect.left()) / stride);
    if (place >= spots.size())
        return std::nullopt;
    const Selection selection = m_document.selectionOf(spots[place]);
    return m_document.resultsOf(selection.slide).values ? std::optional(selection) : std::nullopt;
}

void ReplicateStrip::paint(QPainter* painter, const QStyleOptionViewItem& option,
                           const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    painter->save();
    painter->setClipRect(option.rect);
    QFont small = option.font;
    small.setPointSizeF(0.85 * small.pointSizeF());
    painter->setFont(small);
    QFont tiny = option.font;
    tiny.setPixelSize(captionHeight - 2);
    int left = option.rect.left();
    for (const SpotRef ref : spotsOf(index.row(), option.rect.width())) {
        const Selection selection = m_document.selectionOf(ref);
        if (!m_document.resultsOf(selection.slide).values)
            break;
        const QRect tile(left + (stride - side) / 2, option.rect.top() + 1, side, side);
        painter->setFont(small);
        paintReplicate(*painter, tile, m_document, selection);
        painter->setFont(tiny);
        painter->setPen(option.palette.color(option.state & QStyle::State_Selected ? QPalette::HighlightedText
                                                                                   : QPalette::Text));
        painter->drawText(
            QRect(left, tile.bottom() + 1, stride, captionHeight), Qt::AlignCenter,
            QFontMetrics(tiny).elidedText(qt(*m_roles[ref.array]), Qt::ElideMiddle, stride - 2));
        left += stride;
    }
    painter->restore();
}

bool ReplicateStrip::editorEvent(QEvent* event, QAbstractItemModel*, const QStyleOptionViewItem& option,
                                 const QModelIndex& index) {
    if (event->type() == QEvent::MouseButtonRelease && m_document.selection().group.empty())
        if (const auto selection = spotAt(static_cast<QMouseEvent*>(event)->pos().x(), option, index.row()))
            m_document.select(*selection);
    return false;
}

bool ReplicateStrip::helpEvent(QHelpEvent* event, QAbstractItemView*, const QStyleOptionViewItem& option,
                               const QModelIndex& index) {
    const auto selection = index.isValid() ? spotAt(event->x(), option, index.row()) : std::nullopt;
    if (!selection)
        return false;
    QToolTip::showText(event->globalPos(), plainToolTip(replicateText(m_document, *selection)));
    return true;
}

} // namespace spotcheck
