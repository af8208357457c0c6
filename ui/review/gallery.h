#pragma once

#include "ui/document/document.h"

#include <QListView>

namespace spotcheck {

/// Thumbnails of the current slide's spots, the most doubtful first. The order holds still while the user
/// labels, until sortAgain().
class Gallery : public QListView {
    Q_OBJECT
public:
    enum class Show { Unlabelled, CalledBad, Labelled };

    explicit Gallery(Document& document);

    void setShow(Show show);
    void sortAgain();
    /// Sorts only if the slide is another one, or has just been judged.
    void followDocument();
    void selectNext();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;
    class Tile;

    Document& m_document;
    Model* m_model;
    Show m_show = Show::Unlabelled;
    std::weak_ptr<const std::vector<Spot>> m_sortedFor;
};

} // namespace spotcheck
