#include "ui/slide/slide_notice.h"

#include "core/pipeline/scan_slide.h"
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
    QWidget* forMissing = buttonsFor({actions.locateAction()});
    QWidget* forChanged = buttonsFor({actions.measureAgainAction()});
    hide();

    const auto refresh = [=, this, &document] {
        const Slide* slide = document.current().slide;
        const FileState state = slide ? document.scans().stateOf(slide->id) : FileState::AsMeasured;
        text->setText(state == FileState::Missing ? tr("This slide's scan has been moved or deleted.")
                      : state == FileState::Changed
                          ? tr("This slide's scan has changed since it was measured.")
                      : slide ? inWords(notesOn(*slide))
                              : QString());
        setVisible(!text->text().isEmpty());
        const bool scanned = slide && slide->isMeasuredHere(),
                   sound = scanned && state == FileState::AsMeasured;
        forDoubt->setVisible(sound && std::ranges::any_of(slide->grid->blocks(), &BlockGrid::doubtful));
        forFailure->setVisible(sound && (slide->grid->empty() || slide->names == Names::Contradicted));
        forMissing->setVisible(state != FileState::AsMeasured);
        forChanged->setVisible(scanned && state == FileState::Changed);
    };
    connect(&document, &Document::selectionChanged, this, refresh);
    connect(&document.scans(), &ScanCache::loaded, this, refresh);
}

} // namespace spotcheck
