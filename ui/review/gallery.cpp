#include "ui/review/gallery.h"

#include "core/quality/judge.h"
#include "ui/common/colours.h"
#include "ui/common/overlay.h"
#include "ui/common/wording.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace spotcheck {
namespace {

constexpr int pictureSide = 88;
constexpr int border = 4;
constexpr std::size_t mostTiles = 3000; // More than anyone labels before sorting again.

} // namespace

class Gallery::Model : public QAbstractListModel {
public:
    Model(const Document& document, QObject* parent) : QAbstractListModel(parent), m_document(document) {}

    [[nodiscard]] const std::vector<std::size_t>& spots() const { return m_spots; }
    void setSpots(std::vector<std::size_t> spots) {
        beginResetModel();
        m_spots = std::move(spots);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_spots.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const SpotTable* table = m_document.current().table;
        const std::size_t spot = m_spots[index.row()];
        if ((role != Qt::ToolTipRole && role != Qt::AccessibleTextRole) || !table || spot >= table->size())
            return {};
        const QString text = titleOf((*table)[spot].probe) + '\n' + inWords(table->verdicts[spot]);
        return role == Qt::ToolTipRole ? plainToolTip(text) : text;
    }

private:
    const Document& m_document;
    std::vector<std::size_t> m_spots;
};

class Gallery::Tile : public QStyledItemDelegate {
public:
    explicit Tile(Gallery& gallery) : QStyledItemDelegate(&gallery), m_gallery(gallery) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {pictureSide + 2 * border, pictureSide + 2 * border + option.fontMetrics.height() + 2};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const SlideResults results = m_gallery.m_document.current();
        const std::size_t spot = m_gallery.m_model->spots()[index.row()];
        const QRect inner = option.rect.adjusted(border, border, -border, -border);
        const QRect picture(inner.topLeft(), QSize(pictureSide, pictureSide)),
            caption = inner.adjusted(0, pictureSide, 0, 0);
        painter->save();
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, colours::selected);
        painter->fillRect(picture, Qt::black);
        if (const auto pyramid = m_gallery.m_document.scans().find(*results.slide))
            painter->drawImage(picture, spotThumbnail(*pyramid, *results.slide->grid,
                                                      (*results.table)[spot].probe.position));

        // A label fills the caption with its colour; the model's belief only tints the text.
        const Verdict& verdict = results.table->verdicts[spot];
        const Label* label = results.slide->table.labelOf(spot);
        const QColor colour = (label ? isGood(label->grade) : verdict.status != Status::Bad)
                                  ? colours::forGood
                                  : colours::forBad;
        painter->fillRect(caption, label ? colour : option.palette.color(QPalette::AlternateBase));
        painter->setPen(label ? Qt::white : colour);
        painter->drawText(caption, Qt::AlignCenter,
                          label ? inWords(label->grade)
                                : inWords(verdict.status).toLower() + " " + decimal(verdict.pGood, 2));
        painter->restore();
    }

private:
    Gallery& m_gallery;
};

Gallery::Gallery(Document& document) : m_document(document), m_model(new Model(document, this)) {
    setObjectName("gallery");
    setModel(m_model);
    setItemDelegate(new Tile(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    connect(&document.scans(), &ScanCache::loaded, viewport(), qOverload<>(&QWidget::update));
}

void Gallery::setShow(Show show) {
    m_show = show;
    sortAgain();
}

void Gallery::sortAgain() {
    const SlideResults results = m_document.current();
    std::vector<std::size_t> spots;
    m_sortedFor.reset();
    if (results.slide && results.slide->observations && results.table != &results.slide->table) {
        m_sortedFor = results.table->spots;
        spots = orderByDoubt(*results.table);
        std::erase_if(spots, [&](std::size_t spot) {
            if (m_show == Show::CalledBad)
                return results.table->verdicts[spot].status != Status::Bad;
            return (results.slide->table.labelOf(spot) != nullptr) != (m_show == Show::Labelled);
        });
        spots.resize(std::min(spots.size(), mostTiles));
    }
    m_model->setSpots(std::move(spots));
    if (!m_model->spots().empty())
        setCurrentIndex(m_model->index(0));
}

void Gallery::followDocument() {
    const Selection wanted = m_document.selection();
    if (const SpotTable* table = m_document.current().table; !table || m_sortedFor.lock() != table->spots)
        sortAgain();
    // A spot picked elsewhere comes to the user's place in the gallery, so that the place is not lost.
    const int place = std::max(0, currentIndex().row());
    if (std::vector<std::size_t> spots = m_model->spots();
        wanted.spot && !m_sortedFor.expired() && (spots.empty() || spots[place] != *wanted.spot)) {
        std::erase(spots, *wanted.spot);
        const auto row = std::min<std::ptrdiff_t>(place, std::ssize(spots));
        spots.insert(spots.begin() + row, *wanted.spot);
        m_model->setSpots(std::move(spots));
        setCurrentIndex(m_model->index(static_cast<int>(row)));
    }
    viewport()->update();
}

void Gallery::selectNext() {
    if (const QModelIndex next = m_model->index(currentIndex().row() + 1); next.isValid())
        setCurrentIndex(next);
}

void Gallery::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (current.isValid())
        m_document.select({m_document.selection().slide, m_model->spots()[current.row()]});
}

void Gallery::paintEvent(QPaintEvent* event) {
    if (!m_model->spots().empty())
        return QListView::paintEvent(event);
    const ProjectSlide* slide = m_document.current().slide;
    QPainter painter(viewport());
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                     slide && !slide->isMeasuredHere()
                         ? tr("The spots of this slide came from a table, so the model has not judged them.\n"
                              "A label keeps or excludes its spot, and trains nothing.")
                         : tr("No spots of this kind."));
}

} // namespace spotcheck
