#pragma once

#include "ui/genes/gene_model.h"

#include <QStyledItemDelegate>

namespace spotcheck {

/// Draws a gene's spots side by side in the table: a thumbnail each, or for a slide without a scan its
/// log ratio. A click on one selects it.
class ReplicateStrip : public QStyledItemDelegate {
    Q_OBJECT
public:
    static constexpr int side = 34;

    ReplicateStrip(Document& document, GeneModel& model);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

private:
    [[nodiscard]] std::optional<Selection> spotAt(int x, const QStyleOptionViewItem& option, int row) const;

    Document& m_document;
    GeneModel& m_model;
};

} // namespace spotcheck
