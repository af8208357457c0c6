#pragma once

#include "ui/slide/region_tool.h"

class QAction;

namespace spotcheck {

/// The commands for the current slide's excluded regions.
class RegionActions : public QObject {
    Q_OBJECT
public:
    RegionActions(Document& document, SlideView& view);

    [[nodiscard]] QList<QAction*> actions() const { return {m_edit, m_rename, m_remove}; }
    [[nodiscard]] QAction* editAction() const { return m_edit; }

private:
    [[nodiscard]] std::optional<std::size_t> chosen() const {
        return m_tool ? m_tool->chosen() : std::nullopt;
    }
    void takeUpTool(bool on);
    void rename();
    void remove();
    void enable();

    Document& m_document;
    SlideView& m_view;
    QAction* m_edit;
    QAction* m_rename;
    QAction* m_remove;
    std::shared_ptr<RegionTool> m_tool; // While the view has it.
};

} // namespace spotcheck
