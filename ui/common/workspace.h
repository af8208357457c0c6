#pragma once

#include <QWidget>

namespace spotcheck {

/// A part of the window that brings itself up to date only when it can be seen.
class Workspace : public QWidget {
public:
    void invalidate() {
        m_stale = !isVisible();
        if (!m_stale)
            refresh();
    }

protected:
    virtual void refresh() = 0;

    void showEvent(QShowEvent* event) override {
        QWidget::showEvent(event);
        if (std::exchange(m_stale, false))
            refresh();
    }

private:
    bool m_stale = true;
};

} // namespace spotcheck
