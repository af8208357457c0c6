#pragma once

#include "ui/genes/gene_model.h"

#include <QStyledItemDelegate>

namespace spotcheck {

/// A spot of an analysed slide as a thumbnail, or for a slide without a scan as its log ratio. It is crossed
/// if it does not count.
void paintReplicate(QPainter& painter, const QRect& box, Document& document, const Selection& selection);
[[nodiscard]] QString replicateText(const Document& document, const Selection& selection);

/// Draws a gene's spots side by side in the table, each over the name of its group. A click on one selects
/// it.
class ReplicateStrip : public QStyledItemDelegate {
    Q_OBJECT
public:
    static constexpr int side = 34;
    static constexpr int captionHeight = 11;

    ReplicateStrip(Document& document, GeneModel& model);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

private:
    [[nodiscard]] std::optional<Selection> spotAt(int x, const QStyleOptionViewItem& option, int row) const;

    void findRoles();
    /// Those on the arrays of the contrast, with each group's together. Where not all fit, the groups share
    /// the room.
    [[nodiscard]] std::vector<SpotRef> spotsOf(int row, int widthPx) const;

    Document& m_document;
    GeneModel& m_model;
    std::vector<std::optional<std::string>> m_roles; // By array, as is the next.
    std::vector<std::ptrdiff_t> m_placeOfRole;
};

} // namespace spotcheck
