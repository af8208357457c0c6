#include "ui/genes/replicate_strip.h"

#include "ui/common/colours.h"
#include "ui/common/marks.h"
#include "ui/common/overlay.h"
#include "ui/common/wording.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace spotcheck {
namespace {

constexpr int stride = ReplicateStrip::side + 3;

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
        const double strength = results.array->isRatio() ? 55 * std::abs(shown) : 15 * (shown - 6);
        painter.fillRect(box, QPalette().base());
        painter.fillRect(box, colours::withAlpha(shown > 0 ? colours::up : colours::down,
                                                 roundToInt(std::fmin(150, std::fmax(strength, 0)))));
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
    : QStyledItemDelegate(&model), m_document(document), m_model(model) {}

std::optional<Selection> ReplicateStrip::spotAt(int x, const QStyleOptionViewItem& option, int row) const {
    const std::vector<SpotRef>& spots = m_model.geneAt(row).spots;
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
    for (int left = option.rect.left(); left < option.rect.right(); left += stride)
        if (const auto selection = spotAt(left, option, index.row()))
            paintReplicate(*painter,
                           {left + 2, option.rect.top() + (option.rect.height() - side) / 2, side, side},
                           m_document, *selection);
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
