#pragma once

#include "core/model/layout.h"

#include <QWidget>

namespace spotcheck {

/// A layout's positions as dots, with the blanks hollow, the controls coloured, and a name in each tooltip.
class LayoutPreview : public QWidget {
public:
    /// Its blocks have origins.
    void showLayout(Layout layout);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] double pitch() const;
    [[nodiscard]] QPointF placeOf(Position position) const;

    Layout m_layout;
    Point m_extentPitches{1, 1};
};

} // namespace spotcheck
