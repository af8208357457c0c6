#include "ui/slide/edit_tool.h"

#include "core/grid/edit_grid.h"
#include "ui/common/colours.h"

#include <QPainter>

namespace spotcheck {
namespace {

constexpr double handleReach = 7.0; // On the screen.

} // namespace

const Spot* EditTool::selectedSpot() const {
    const auto spot = m_document.selection().spot;
    return spot ? &(*m_document.current().table)[*spot] : nullptr;
}

bool EditTool::press(Point place, Qt::KeyboardModifiers keys) {
    return grabCorner(place, keys.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier)) || grabSpot(place) ||
           grabBlock(place);
}

bool EditTool::grabCorner(Point place, bool rotate) {
    constexpr double cornerReachPx = 1.5 * handleReach;
    constexpr double tinyMargin = 0.01;
    const Spot* spot = selectedSpot();
    if (!spot)
        return false;
    const std::size_t index = spot->probe.position.block - 1;
    const BlockGrid block = m_view.shownGrid().blocks()[index];
    for (std::size_t corner = 0; corner < 4; ++corner) {
        const Point handle = block.corners(outlineMargin)[corner];
        if ((handle - place).length() * m_view.zoom() > cornerReachPx)
            continue;
        // It is the corner spots that move and stay, though the handles lie outside them.
        const std::size_t opposite = (corner + 2) % 4;
        const Point moving = block.corners(tinyMargin)[corner];
        const Point fixed = block.corners(tinyMargin)[opposite];
        m_title = rotate ? tr("Rotate Block") : tr("Stretch Block");
        m_gesture = [=](Grid& grid, Point to) {
            grid.setBlock(index, rotate ? rotatedBlock(block, place, to)
                                        : stretchedBlock(block, fixed, moving, moving + to - place));
        };
        return true;
    }
    return false;
}

bool EditTool::grabSpot(Point place) {
    const Spot* spot = selectedSpot();
    if (!spot || spot->diameterPx * m_view.zoom() < 2 * handleReach)
        return false;
    const Disc disc = spot->disc();
    const double beyondRim = ((place - disc.centre).length() - disc.radiusPx) * m_view.zoom();
    if (beyondRim > handleReach / 2)
        return false;
    const bool resize = beyondRim > -handleReach / 2;
    m_title = resize ? tr("Resize Spot") : tr("Move Spot");
    m_gesture = [=, position = spot->probe.position](Grid& grid, Point to) {
        grid.placeSpot(position, resize ? Disc{disc.centre, (to - disc.centre).length()}
                                        : Disc{disc.centre + to - place, disc.radiusPx});
    };
    return true;
}

bool EditTool::grabBlock(Point place) {
    const std::vector<BlockGrid>& blocks = m_view.shownGrid().blocks();
    const Spot* spot = selectedSpot();
    // Where blocks overlap, the selected one is on top.
    auto found = spot ? blocks.begin() + spot->probe.position.block - 1 : blocks.end();
    if (found == blocks.end() || !found->contains(place, outlineMargin))
        found = std::ranges::find_if(
            blocks, [&](const BlockGrid& block) { return block.contains(place, outlineMargin); });
    if (found == blocks.end())
        return false;
    m_title = tr("Move Block");
    m_gesture = [place, block = *found, index = found - blocks.begin()](Grid& grid, Point to) {
        grid.setBlock(index, movedBlock(block, to - place));
    };
    return true;
}

void EditTool::drag(Point place) {
    if (!m_gesture)
        return;
    m_preview = m_document.regridder().gridOf(*m_document.current().slide);
    m_gesture(*m_preview, place);
}

void EditTool::release() {
    if (m_preview)
        m_document.regridder().edit(m_title, *m_preview);
    abandon();
}

bool EditTool::abandon() {
    m_preview.reset();
    return std::exchange(m_gesture, {}) != nullptr;
}

QString EditTool::hint() const {
    if (!selectedSpot())
        return tr("Drag a block to move it, or click a spot for its block's handles. The right button pans.");
    return tr("Drag a corner to stretch the block, or with Ctrl to rotate it. Drag the spot or its rim. "
              "Shift+arrow: a whole line. L: align.");
}

void EditTool::paint(QPainter& painter) const {
    constexpr double penPx = 1.5;
    constexpr double handleSidePx = 9;
    const Spot* spot = selectedSpot();
    if (!spot)
        return;
    const Grid& grid = m_view.shownGrid();
    painter.setPen(QPen(colours::selected, penPx));
    painter.setBrush(Qt::NoBrush);
    if (const auto placed = grid.placedSpots().find(spot->probe.position); placed != grid.placedSpots().end())
        painter.drawEllipse(m_view.toWidget(placed->second.centre), placed->second.radiusPx * m_view.zoom(),
                            placed->second.radiusPx * m_view.zoom());
    painter.setBrush(Qt::black);
    for (const Point corner : grid.blockOf(spot->probe.position).corners(outlineMargin))
        painter.drawRect(QRectF(m_view.toWidget(corner) - QPointF(handleSidePx, handleSidePx) / 2,
                                QSizeF(handleSidePx, handleSidePx)));
}

} // namespace spotcheck
