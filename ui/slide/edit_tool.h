#pragma once

#include "ui/slide/slide_view.h"

#include <QCoreApplication>

namespace spotcheck {

/// Drags a block, the corners of the selected spot's block, or the selected spot and its rim.
class EditTool final : public SlideTool {
    Q_DECLARE_TR_FUNCTIONS(EditTool)
public:
    EditTool(Document& document, const SlideView& view) : m_document(document), m_view(view) {}

    bool press(Point place, Qt::KeyboardModifiers keys) override;
    void drag(Point place) override;
    void release() override;
    bool abandon() override;
    const Grid* preview() const override { return m_preview ? &*m_preview : nullptr; }
    QString hint() const override;
    void paint(QPainter& painter) const override;

private:
    [[nodiscard]] const Spot* selectedSpot() const;
    bool grabCorner(Point place, bool rotate);
    bool grabSpot(Point place);
    bool grabBlock(Point place);

    Document& m_document;
    const SlideView& m_view;
    QString m_title;
    std::function<void(Grid&, Point to)> m_gesture; // What the drag under way does.
    std::optional<Grid> m_preview;
};

} // namespace spotcheck
