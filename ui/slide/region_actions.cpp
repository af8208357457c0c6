#include "ui/slide/region_actions.h"

#include "ui/common/wording.h"
#include "ui/document/edits.h"

#include <QAction>
#include <QInputDialog>

namespace spotcheck {

RegionActions::RegionActions(Document& document, SlideView& view)
    : QObject(&view), m_document(document), m_view(view), m_edit(new QAction(tr("Exclude Regions"), this)),
      m_rename(new QAction(tr("Name the Region…"), this)),
      m_remove(new QAction(tr("Remove the Region"), this)) {
    m_edit->setCheckable(true);
    m_edit->setShortcut(Qt::Key_X);
    m_edit->setIconText(tr("Exclude"));
    m_edit->setToolTip(tr("Draw regions whose spots are left out. They teach the model nothing (X)"));
    m_rename->setShortcut(Qt::Key_F2);
    m_remove->setShortcuts({Qt::Key_Backspace, Qt::Key_Delete});
    connect(m_edit, &QAction::triggered, this, &RegionActions::takeUpTool);
    connect(m_rename, &QAction::triggered, this, &RegionActions::rename);
    connect(m_remove, &QAction::triggered, this, &RegionActions::remove);
    connect(&view, &SlideView::toolChanged, this, [this] {
        m_tool.reset();
        enable();
    });
    connect(&view, &SlideView::visibilityChanged, this, &RegionActions::enable);
    connect(&document, &Document::selectionChanged, this, &RegionActions::enable);
    enable();
}

void RegionActions::takeUpTool(bool on) {
    const auto tool = on ? std::make_shared<RegionTool>(m_document, m_view, [this] { enable(); }) : nullptr;
    m_view.setTool(tool);
    m_tool = tool;
    enable();
}

void RegionActions::enable() {
    const Slide* slide = m_document.current().slide;
    m_edit->setEnabled(m_view.isVisible() && slide && slide->grid);
    m_edit->setChecked(m_tool != nullptr);
    for (QAction* action : {m_rename, m_remove})
        action->setEnabled(m_view.isVisible() && chosen());
}

void RegionActions::rename() {
    const QString present = qt(m_document.current().slide->excluded[*chosen()].name);
    const QString name = QInputDialog::getText(&m_view, tr("Name the Region"), tr("What is wrong there?"),
                                               QLineEdit::Normal, present)
                             .trimmed();
    if (const auto region = chosen(); region && !name.isEmpty() && name != present)
        editRegions(m_document, tr("Name the Region"),
                    [&](std::vector<ExcludedRegion>& all) { all[*region].name = name.toStdString(); });
}

void RegionActions::remove() {
    const auto region = static_cast<std::ptrdiff_t>(*chosen());
    m_tool->choose(std::nullopt);
    editRegions(m_document, tr("Remove the Region"),
                [&](std::vector<ExcludedRegion>& all) { all.erase(all.begin() + region); });
}

} // namespace spotcheck
