#pragma once

#include "ui/slide/slide_view.h"

#include <QCoreApplication>

namespace spotcheck {

/// Draws excluded regions, and chooses, moves and reshapes them.
class RegionTool final : public SlideTool {
    Q_DECLARE_TR_FUNCTIONS(RegionTool)
public:
    RegionTool(Document& document, const SlideView& view, std::function<void()> choiceChanged)
        : m_document(document), m_view(view), m_choiceChanged(std::move(choiceChanged)) {}

    /// Its index among the slide's.
    [[nodiscard]] std::optional<std::size_t> chosen() const;
    void choose(std::optional<std::size_t> region);

    bool press(Point place, Qt::KeyboardModifiers keys) override;
    void drag(Point place) override;
    void release() override;
    bool click(Point place) override;
    bool abandon() override;
    [[nodiscard]] QString hint() const override;
    void paint(QPainter& painter) const override;

private:
    enum class Gesture { None, Draw, Move, Reshape };

    [[nodiscard]] const std::vector<ExcludedRegion>& regions() const {
        return m_document.current().slide->excluded;
    }
    [[nodiscard]] double zoom() const;
    [[nodiscard]] std::optional<std::size_t> cornerAt(Point place) const;
    [[nodiscard]] std::optional<std::size_t> regionAt(Point place) const;

    Document& m_document;
    const SlideView& m_view;
    std::function<void()> m_choiceChanged;
    std::optional<std::size_t> m_chosen;
    Gesture m_gesture = Gesture::None;
    Outline m_outline; // As the gesture has it.
    std::size_t m_corner = 0;
    Point m_last;
    bool m_moved = false;
};

} // namespace spotcheck
