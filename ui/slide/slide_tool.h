#pragma once

#include "core/base/geometry.h"

#include <QString>

class QPainter;

namespace spotcheck {

class Grid;

/// Gives the left mouse button another meaning in the slide view. Places are in the scan's pixels.
class SlideTool {
public:
    virtual ~SlideTool() = default;

    /// Whether the tool takes the drag that starts here. If not, it pans.
    virtual bool press(Point /*place*/, Qt::KeyboardModifiers /*keys*/) { return false; }
    virtual void drag(Point /*place*/) {}
    virtual void release() {}
    /// Whether the tool takes a click. If not, it selects a spot.
    virtual bool click(Point /*place*/) { return false; }
    /// Whether Escape had something to abandon. If not, it puts the tool away.
    virtual bool abandon() { return false; }

    /// A grid to show in place of the slide's.
    [[nodiscard]] virtual const Grid* preview() const { return nullptr; }
    [[nodiscard]] virtual QString hint() const = 0;
    virtual void paint(QPainter& painter) const = 0;
};

} // namespace spotcheck
