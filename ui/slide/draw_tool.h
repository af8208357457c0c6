#pragma once

#include "core/grid/edit_grid.h"
#include "ui/slide/slide_view.h"

#include <QCoreApplication>

namespace spotcheck {

/// Collects the three or four clicks that fix a grid of known shape.
class DrawTool final : public SlideTool {
    Q_DECLARE_TR_FUNCTIONS(DrawTool)
public:
    DrawTool(const SlideView& view, LayoutShape shape, std::function<void(const GridMarks&)> done)
        : m_view(view), m_shape(shape), m_done(std::move(done)) {}

    bool click(Point place) override;
    bool abandon() override;
    QString hint() const override;
    void paint(QPainter& painter) const override;

private:
    const SlideView& m_view;
    LayoutShape m_shape;
    std::function<void(const GridMarks&)> m_done;
    std::vector<Point> m_marks;
};

} // namespace spotcheck
