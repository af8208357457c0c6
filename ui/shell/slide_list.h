#pragma once

#include <QSet>
#include <QWidget>

class QComboBox;
class QLineEdit;
class QListWidget;
class QListWidgetItem;

namespace spotcheck {

class Document;
class SlideQueue;
struct Slide;

/// The slides, each with a dot for its verdict and a box to leave it out; then those in the queue. Among
/// many, each has one line, and they can be grouped and searched.
class SlideList : public QWidget {
    Q_OBJECT
public:
    SlideList(Document& document, const SlideQueue& queue);

    QSize sizeHint() const override { return {200, 300}; }
    /// Goes to the next or the previous of the slides that are listed, and round again.
    void step(int by);

private:
    struct Line;

    void offerGroupings();
    [[nodiscard]] QString groupOf(const Slide& slide) const;
    [[nodiscard]] bool isFound(const Slide& slide) const;
    [[nodiscard]] std::vector<Line> lines() const;
    void refresh();
    void followSelection();
    void select(const QListWidgetItem* item);

    Document& m_document;
    const SlideQueue& m_queue;
    QLineEdit* m_search;
    QComboBox* m_groupBy;
    QListWidget* m_list;
    QSet<QString> m_folded;
    bool m_groupingChosen = false;
};

} // namespace spotcheck
