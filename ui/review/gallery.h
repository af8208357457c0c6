#pragma once

#include "ui/review/gallery_filter.h"

#include <QListView>

namespace spotcheck {

/// Thumbnails of the current slide's spots, the most doubtful first. While the user labels, the tiles up to
/// a row ahead hold still and the rest follow the retrained model.
class Gallery : public QListView {
    Q_OBJECT
public:
    explicit Gallery(Document& document);

    void setFilter(const GalleryFilter& filter);
    void sortAgain();
    /// Sorts only if the slide is another one, or has just been judged.
    void followDocument();
    void selectNext();

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

    void paintEvent(QPaintEvent* event) override;

private:
    class Model;
    class Tile;

    void sortTail();
    void selectRow(int row);
    [[nodiscard]] std::vector<std::size_t> selectedSpots() const;

    Document& m_document;
    Model* m_model;
    GalleryFilter m_filter;
    bool m_movedOn = false; // Since the last judgement.
    bool m_quiet = false;   // While the tiles follow the document.
    std::optional<SlideVersion> m_sortedFor;
};

} // namespace spotcheck
