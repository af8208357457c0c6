#include "ui/review/gallery.h"

#include "ui/common/colours.h"
#include "ui/common/overlay.h"
#include "ui/common/wording.h"
#include "ui/document/edits.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace spotcheck {
namespace {

constexpr int pictureSide = 88;
constexpr int border = 4;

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

    void replaceFrom(int row, const std::vector<std::size_t>& spots) {
        if (row < std::ssize(m_spots)) {
            beginRemoveRows({}, row, static_cast<int>(m_spots.size()) - 1);
            m_spots.resize(row);
            endRemoveRows();
        }
        if (!spots.empty()) {
            beginInsertRows({}, row, row + static_cast<int>(spots.size()) - 1);
            m_spots.insert(m_spots.end(), spots.begin(), spots.end());
            endInsertRows();
        }
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_spots.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const SpotTable* table = m_document.current().table;
        const std::size_t spot = m_spots[index.row()];
        if ((role != Qt::ToolTipRole && role != Qt::AccessibleTextRole) || !table || spot >= table->size())
            return {};
        const QString text = titleOf((*table)[spot].probe) +
                             (m_document.blind() ? QString() : '\n' + inWords(table->verdicts[spot]));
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
        const Label* own = results.slide->opinions.find(spot, expertName().toStdString());
        const Label* label = own ? own : results.table->labelOf(spot);
        const QColor colour = (label ? isGood(label->grade) : verdict.status != Status::Bad)
                                  ? colours::forGood
                                  : colours::forBad;
        painter->fillRect(caption, label ? colour : option.palette.color(QPalette::AlternateBase));
        painter->setPen(label ? Qt::white : colour);
        painter->drawText(caption, Qt::AlignCenter,
                          label ? inWords(label->grade)
                          : m_gallery.m_document.blind()
                              ? QString()
                              : inWords(verdict.status).toLower() + " " + decimal(verdict.pGood, 2));
        painter->restore();
    }

private:
    Gallery& m_gallery;
};

Gallery::Gallery(Document& document) : m_document(document), m_model(new Model(document, this)) {
    setObjectName("gallery");
    setAccessibleName(tr("Spots to label"));
    setModel(m_model);
    setItemDelegate(new Tile(*this));
    setViewMode(IconMode);
    setMovement(Static);
    setSelectionMode(ExtendedSelection);
    setSelectionRectVisible(true);

    setResizeMode(Adjust);
    setUniformItemSizes(true);
    connect(&document, &Document::verdictsChanged, this, &Gallery::sortTail);
    connect(&document.scans(), &ScanCache::loaded, viewport(), qOverload<>(&QWidget::update));
}

void Gallery::setFilter(const GalleryFilter& filter) {
    m_filter = filter;
    sortAgain();
}

void Gallery::sortAgain() {
    const SlideResults results = m_document.current();
    m_sortedFor = results.observations ? std::optional(results.slide->version()) : std::nullopt;
    m_model->setSpots(spotsToShow(m_document, m_filter));
    selectRow(0);
}

void Gallery::sortTail() {
    if (!std::exchange(m_movedOn, false) || m_filter.show != Show::Unlabelled || !m_sortedFor ||
        selectedSpots().size() != 1)
        return;
    const std::vector<std::size_t>& shown = m_model->spots();
    const int perRow = std::max(1, viewport()->width() / (pictureSide + 2 * border));
    const int kept = std::min((currentIndex().row() / perRow + 2) * perRow, static_cast<int>(shown.size()));
    const std::set<std::size_t> staying(shown.begin(), shown.begin() + kept);
    std::vector<std::size_t> tail = spotsToShow(m_document, m_filter);
    std::erase_if(tail, [&](std::size_t spot) { return staying.contains(spot); });
    m_model->replaceFrom(kept, tail);
}

void Gallery::followDocument() {
    const Selection wanted = m_document.selection();
    {
        const QScopedValueRollback quiet(m_quiet, wanted.spot.has_value());
        if (const Slide* slide = m_document.current().slide; !slide || m_sortedFor != slide->version())
            sortAgain();
        // Spots picked elsewhere come to the user's place in the gallery, so that the place is not lost.
        if (const std::vector<std::size_t> picked = wanted.spots();
            wanted.spot && m_sortedFor && picked != selectedSpots()) {
            std::vector<std::size_t> spots = m_model->spots();
            const std::set<std::size_t> moved(picked.begin(), picked.end());
            std::erase_if(spots, [&](std::size_t spot) { return moved.contains(spot); });
            const int row = std::clamp(currentIndex().row(), 0, static_cast<int>(spots.size()));
            spots.insert(spots.begin() + row, picked.begin(), picked.end());
            m_model->setSpots(std::move(spots));
            selectRow(row);
            selectionModel()->select(
                {m_model->index(row), m_model->index(row + static_cast<int>(picked.size()) - 1)},
                QItemSelectionModel::Select);
        }
    }
    viewport()->update();
}

void Gallery::selectRow(int row) {
    if (const QModelIndex index = m_model->index(row); index.isValid())
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
}

void Gallery::selectNext() {
    int last = currentIndex().row();
    for (const QModelIndex& index : selectedIndexes())
        last = std::max(last, index.row());
    selectRow(last + 1);
    m_movedOn = true;
}

std::vector<std::size_t> Gallery::selectedSpots() const {
    QModelIndexList indexes = selectedIndexes();
    std::ranges::sort(indexes, {}, &QModelIndex::row);
    std::vector<std::size_t> spots;
    for (const QModelIndex& index : indexes)
        spots.push_back(m_model->spots()[index.row()]);
    return spots;
}

void Gallery::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QListView::selectionChanged(selected, deselected);
    if (!m_quiet)
        m_document.select(Selection::of(m_document.selection().slide, selectedSpots()));
}

void Gallery::paintEvent(QPaintEvent* event) {
    if (!m_model->spots().empty())
        return QListView::paintEvent(event);
    const Slide* slide = m_document.current().slide;
    QPainter painter(viewport());
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                     slide && !slide->isMeasuredHere()
                         ? tr("The spots of this slide came from a table, so the model has not judged them.\n"
                              "A label keeps or excludes its spot, and trains nothing.")
                         : tr("No spots of this kind."));
}

} // namespace spotcheck
