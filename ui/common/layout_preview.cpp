#include "ui/common/layout_preview.h"

#include "core/model/expectation.h"
#include "ui/common/colours.h"
#include "ui/common/wording.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace spotcheck {

void LayoutPreview::showLayout(Layout layout) {
    m_layout = std::move(layout);
    if (!m_layout.blocks.empty()) {
        const BlockLayout& last = m_layout.blocks.back();
        m_extentPitches = *last.originPitches + Point{1.0 * last.spots.columns, 1.0 * last.spots.rows};
    }
    update();
}

double LayoutPreview::pitch() const {
    constexpr double widest = 40;
    return std::min({width() / m_extentPitches.x, height() / m_extentPitches.y, widest});
}

QPointF LayoutPreview::placeOf(Position position) const {
    const Point place = *m_layout.blocks[position.block - 1].originPitches +
                        Point{position.column - 0.5, position.row - 0.5} - 0.5 * m_extentPitches;
    return QRectF(rect()).center() + pitch() * QPointF(place.x, place.y);
}

bool LayoutPreview::event(QEvent* event) {
    constexpr double reachShare = 0.6; // Of the pitch.
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    for (const Probe& probe : m_layout.probes)
        if ((placeOf(probe.position) - help->pos()).manhattanLength() < reachShare * pitch())
            QToolTip::showText(help->globalPos(),
                               plainToolTip(titleOf(probe) + '\n' + inWords(probe.position)), this);
    return true;
}

void LayoutPreview::paintEvent(QPaintEvent* /*event*/) {
    constexpr double leastPitchForDots = 3;
    constexpr double radiusShare = 0.36; // Of the pitch.
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor ink = palette().color(QPalette::Mid);
    if (pitch() < leastPitchForDots) {
        for (int block = 1; const BlockLayout& own : m_layout.blocks) {
            painter.fillRect(
                QRectF(placeOf({block, 1, 1}), placeOf({block, own.spots.rows, own.spots.columns})), ink);
            ++block;
        }
        return;
    }
    for (const Probe& probe : m_layout.probes) {
        const Expectation expectation = expectationOf(probe);
        painter.setPen(ink);
        painter.setBrush(expectation == Expectation::Dark  ? QBrush()
                         : expectation == Expectation::Any ? QBrush(ink)
                                                           : QBrush(colours::doubtful));
        painter.drawEllipse(placeOf(probe.position), radiusShare * pitch(), radiusShare * pitch());
    }
}

} // namespace spotcheck
