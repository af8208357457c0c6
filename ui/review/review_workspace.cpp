#include "ui/review/review_workspace.h"

#include "ui/common/wording.h"
#include "ui/review/gallery.h"
#include "ui/review/network_view.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace spotcheck {

ReviewWorkspace::ReviewWorkspace(Document& document)
    : m_document(document), m_gallery(new Gallery(document)), m_summary(plainLabel()),
      m_network(new NetworkView) {
    auto* show = new QComboBox;
    show->addItems({tr("Most doubtful first"), tr("Called bad"), tr("Labelled")});
    auto* sort = new QPushButton(tr("Sort Again"));
    sort->setToolTip(tr("Order the spots by the doubts of the retrained model"));
    auto* controls = new QHBoxLayout;
    controls->addWidget(show);
    controls->addWidget(sort);
    controls->addWidget(plainLabel(tr("Keys 1 to 4 label and move on.")), 1);

    m_summary->setObjectName("modelSummary");
    auto* scroll = new QScrollArea;
    scroll->setWidget(m_network);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setMinimumWidth(250);
    auto* model = new QVBoxLayout;
    model->addWidget(m_summary);
    model->addWidget(scroll, 1);

    auto* layout = new QGridLayout(this);
    layout->addLayout(controls, 0, 0);
    layout->addWidget(m_gallery, 1, 0);
    layout->addLayout(model, 0, 1, 2, 1);
    layout->setColumnStretch(0, 1);
    setFocusProxy(m_gallery);

    connect(show, &QComboBox::activated, this, [this](int index) {
        m_gallery->setShow(static_cast<Gallery::Show>(index));
        setFocus();
    });
    connect(sort, &QPushButton::clicked, this, [this] {
        m_gallery->sortAgain();
        setFocus();
    });
    for (const auto signal : {&Document::selectionChanged, &Document::verdictsChanged})
        connect(&document, signal, this, &Workspace::invalidate);
}

void ReviewWorkspace::moveOn() {
    if (isVisible())
        m_gallery->selectNext();
}

void ReviewWorkspace::refresh() {
    m_gallery->followDocument();
    const Judgement& judgement = m_document.judgement();
    const std::size_t labels = judgement.exampleCount;
    m_summary->setText(labels == 0 ? tr("No labels yet.\nEach one retrains the model.")
                                   : tr("Labels learnt from: %1\nLeave-one-out accuracy: %2%")
                                         .arg(labels)
                                         .arg(decimal(100.0 * judgement.rightWhenLeftOut / labels, 0)));
    const ProjectSlide* slide = m_document.current().slide;
    const auto spot = m_document.selection().spot;
    m_network->setNetwork(judgement.model,
                          spot && slide->observations ? &(*slide->observations)[*spot] : nullptr);
}

} // namespace spotcheck
