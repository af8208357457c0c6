#include "ui/review/review_workspace.h"

#include "ui/common/wording.h"
#include "ui/review/gallery.h"
#include "ui/review/model_panel.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QStandardItemModel>

namespace spotcheck {

ReviewWorkspace::ReviewWorkspace(Document& document) : m_gallery(new Gallery(document)) {
    auto* show = new QComboBox;
    named(show, "galleryShow", tr("Which spots are shown"));
    show->addItems({tr("Most doubtful first"), tr("Called bad"), tr("Called good"), tr("Called faint"),
                    tr("Labelled"), tr("Labelled against the model"), tr("Experts disagree"),
                    tr("Labelled only by others")});
    auto* reason = new QComboBox;
    named(reason, "galleryReason", tr("Only spots that are bad for this reason"));
    reason->addItem(tr("Any reason"), static_cast<int>(Reason::None));
    for (int i = static_cast<int>(Reason::Intensity); i <= static_cast<int>(Reason::Spill); ++i)
        reason->addItem(tr("Bad: %1").arg(topicOf(static_cast<Reason>(i))), i);
    reason->addItem(tr("Bad: %1").arg(topicOf(Reason::Region)), static_cast<int>(Reason::Region));
    auto* block = new QSpinBox;
    named(block, "galleryBlock", tr("Only spots in this block"));
    block->setRange(0, 9999);
    block->setPrefix(tr("Block "));
    block->setSpecialValueText(tr("All blocks"));
    auto* sort = new QPushButton(tr("Sort Again"));
    sort->setToolTip(tr("Start again from the top, in the order of the retrained model's doubts"));
    auto* controls = new QHBoxLayout;
    for (QWidget* control : std::initializer_list<QWidget*>{show, reason, block, sort})
        controls->addWidget(control);
    controls->addStretch();

    auto* layout = new QGridLayout(this);
    layout->addLayout(controls, 0, 0);
    layout->addWidget(m_gallery, 1, 0);
    layout->addWidget(plainLabel(tr("Keys 1 to 4 label and move on. Drag to take several spots.")), 2, 0);
    layout->addWidget(new ModelPanel(document), 0, 1, 3, 1);
    layout->setColumnStretch(0, 1);
    setFocusProxy(m_gallery);

    const auto filter = [this, show, reason, block] {
        m_gallery->setFilter({static_cast<Show>(show->currentIndex()),
                              static_cast<Reason>(reason->currentData().toInt()), block->value()});
        if (!block->hasFocus())
            setFocus();
    };
    for (QComboBox* box : {show, reason})
        connect(box, &QComboBox::currentIndexChanged, this, filter);
    // Filters that would give away what the model or the others think.
    connect(&document, &Document::verdictsChanged, this, [this, &document, show, reason] {
        show->setItemText(0, document.blind() ? tr("Not yet labelled") : tr("Most doubtful first"));
        if (std::exchange(m_wasBlind, document.blind()) != document.blind())
            m_gallery->sortAgain();
        for (const Show telling :
             {Show::CalledBad, Show::CalledGood, Show::CalledFaint, Show::AgainstModel, Show::Disputed}) {
            const int row = static_cast<int>(telling);
            qobject_cast<QStandardItemModel*>(show->model())->item(row)->setEnabled(!document.blind());
            if (document.blind() && show->currentIndex() == row)
                show->setCurrentIndex(0);
        }
        reason->setEnabled(!document.blind());
        if (document.blind())
            reason->setCurrentIndex(0);
    });
    connect(block, &QSpinBox::valueChanged, this, filter);
    connect(sort, &QPushButton::clicked, this, filter);
    addAction(tr("Sort the Gallery Again"), Qt::Key_R, this, filter);
    for (const auto signal : {&Document::selectionChanged, &Document::verdictsChanged})
        connect(&document, signal, this, &Workspace::invalidate);
}

void ReviewWorkspace::moveOn() {
    if (isVisible())
        m_gallery->selectNext();
}

void ReviewWorkspace::refresh() {
    m_gallery->followDocument();
}

} // namespace spotcheck
