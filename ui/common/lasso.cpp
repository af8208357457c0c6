#include "ui/common/lasso.h"

#include "ui/common/colours.h"

#include <QMouseEvent>
#include <QPainter>

namespace spotcheck {

Lasso::Lasso(QWidget* view, Document& document, std::function<bool()> isOffered, PlaceOf placeOf)
    : QWidget(view), m_document(document), m_isOffered(std::move(isOffered)), m_placeOf(std::move(placeOf)) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    view->installEventFilter(this);
}

bool Lasso::eventFilter(QObject*, QEvent* event) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    const bool starts = mouse && event->type() == QEvent::MouseButtonPress &&
                        mouse->button() == Qt::LeftButton && mouse->modifiers() == Qt::ShiftModifier &&
                        m_isOffered();
    if (!mouse || (m_path.empty() && !starts))
        return false;
    m_path << mouse->position();
    if (event->type() == QEvent::MouseButtonRelease) {
        selectEnclosed();
        m_path.clear();
    }
    setGeometry(parentWidget()->rect());
    setVisible(!m_path.empty());
    update();
    return true;
}

void Lasso::selectEnclosed() {
    const SlideResults results = m_document.current();
    if (!results.slide || !m_isOffered())
        return;
    const QRectF bounds = m_path.boundingRect();
    std::vector<std::size_t> spots;
    for (std::size_t spot = 0; spot < results.table->size(); ++spot)
        if (const auto place = m_placeOf(results, spot);
            place && bounds.contains(*place) && m_path.containsPoint(*place, Qt::OddEvenFill))
            spots.push_back(spot);
    m_document.select(Selection::of(results.slide->id, std::move(spots)));
}

void Lasso::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colours::selected, 1.5));
    painter.setBrush(colours::withAlpha(colours::selected, 40));
    painter.drawPolygon(m_path);
}

} // namespace spotcheck
