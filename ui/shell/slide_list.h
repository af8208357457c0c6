#pragma once

#include <QListWidget>

namespace spotcheck {

class Document;

/// The slides with their samples, a badge for the share of bad spots, and a box to leave each out.
class SlideList : public QListWidget {
    Q_OBJECT
public:
    explicit SlideList(Document& document);

    QSize sizeHint() const override { return {200, 300}; }

private:
    void refresh();

    Document& m_document;
};

} // namespace spotcheck
