#pragma once

#include <QWidget>

namespace spotcheck {

class Document;

/// The overlay, under the controls for its zoom, contrast and marks. Its actions() go in the View menu.
class SlideWorkspace : public QWidget {
    Q_OBJECT
public:
    explicit SlideWorkspace(Document& document);

    [[nodiscard]] const QList<QAction*>& gridActions() const { return m_gridActions; }

private:
    QList<QAction*> m_gridActions;
};

} // namespace spotcheck
