#include "ui/slide/slide_notice.h"

#include "core/project/scan_slide.h"
#include "ui/common/wording.h"
#include "ui/slide/grid_actions.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace spotcheck {

SlideNotice::SlideNotice(Document& document, const GridActions& actions) {
    QLabel* text = noticeLabel();
    text->setObjectName("slideNotice");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(text, 1);
    const auto buttonsFor = [row](const QList<QAction*>& offered) {
        auto* group = new QWidget;
        auto* buttons = new QHBoxLayout(group);
        buttons->setContentsMargins({});
        for (QAction* action : offered) {
            auto* button = new QToolButton;
            button->setDefaultAction(action);
            buttons->addWidget(button);
        }
        row->addWidget(group);
        return group;
    };
    QWidget* forDoubt = buttonsFor(actions.forDoubt());
    QWidget* forFailure = buttonsFor(actions.forFailure());
    hide();

    connect(&document, &Document::selectionChanged, this, [=, this, &document] {
        const ProjectSlide* slide = document.current().slide;
        text->setText(slide ? inWords(notesOn(*slide)) : QString());
        setVisible(!text->text().isEmpty());
        const bool scanned = slide && slide->isMeasuredHere();
        forDoubt->setVisible(scanned && std::ranges::any_of(slide->grid->blocks(), &BlockGrid::doubtful));
        forFailure->setVisible(scanned && slide->grid->empty());
    });
}

} // namespace spotcheck
