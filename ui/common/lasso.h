#pragma once

#include "ui/document/document.h"

#include <QPolygonF>
#include <QWidget>

namespace spotcheck {

/// Lies over a view of the current slide's spots. A drag with Shift selects those that it goes round.
class Lasso : public QWidget {
public:
    using PlaceOf = std::function<std::optional<QPointF>(const SlideResults&, std::size_t spot)>;

    Lasso(QWidget* view, Document& document, std::function<bool()> isOffered, PlaceOf placeOf);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void selectEnclosed();

    Document& m_document;
    std::function<bool()> m_isOffered;
    PlaceOf m_placeOf;
    QPolygonF m_path;
};

} // namespace spotcheck
