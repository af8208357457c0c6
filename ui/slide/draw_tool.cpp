#include "ui/slide/draw_tool.h"

#include "ui/common/colours.h"

#include <QPainter>

namespace spotcheck {

bool DrawTool::click(Point place) {
    m_marks.push_back(place);
    if (m_marks.size() == (m_shape.blocks.count() > 1 ? 4U : 3U)) {
        const std::vector<Point> marks = std::exchange(m_marks, {});
        m_done({marks[0], marks[1], marks[2], marks.size() > 3 ? marks[3] : marks[0]});
    }
    return true;
}

bool DrawTool::abandon() {
    if (m_marks.empty())
        return false;
    m_marks.pop_back();
    return true;
}

QString DrawTool::hint() const {
    const std::array hints{tr("Click the first spot of the first block."),
                           tr("Click the last spot in that row of the block."),
                           tr("Click the last spot of the block's last row, or where it would be."),
                           tr("Click the first spot of the last block.")};
    return hints[m_marks.size()] + " " + tr("Escape goes back.");
}

void DrawTool::paint(QPainter& painter) const {
    painter.setPen(QPen(colours::selected, 1.5));
    painter.setBrush(Qt::NoBrush);
    for (std::size_t i = 0; i < m_marks.size(); ++i) {
        painter.drawEllipse(m_view.toWidget(m_marks[i]), 6, 6);
        if (i > 0)
            painter.drawLine(m_view.toWidget(m_marks[i - 1]), m_view.toWidget(m_marks[i]));
    }
}

} // namespace spotcheck
