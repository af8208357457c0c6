#include "ui/slide/slide_workspace.h"

#include "ui/slide/grid_actions.h"
#include "ui/slide/slide_notice.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QToolBar>

namespace spotcheck {

SlideWorkspace::SlideWorkspace(Document& document) {
    auto* view = new SlideView(document);
    auto* gridActions = new GridActions(document, *view);
    m_gridActions = gridActions->actions();
    auto* tools = new QToolBar;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(tools);
    layout->addWidget(new SlideNotice(document, *gridActions));
    layout->addWidget(view, 1);
    setFocusProxy(view);

    const auto addTool = [&](const QString& title, const QString& shortTitle,
                             const QList<QKeySequence>& keys) {
        QAction* action = addAction(title);
        action->setIconText(shortTitle);
        action->setShortcuts(keys);
        action->setToolTip(
            QStringLiteral("%1 (%2)").arg(title, keys.front().toString(QKeySequence::NativeText)));
        tools->addAction(action);
        return action;
    };
    connect(addTool(tr("Zoom In"), "+", {Qt::Key_Plus, Qt::Key_Equal}), &QAction::triggered, view,
            [view] { view->zoomBy(1.5); });
    connect(addTool(tr("Zoom Out"), "−", {Qt::Key_Minus}), &QAction::triggered, view,
            [view] { view->zoomBy(1 / 1.5); });
    connect(addTool(tr("Zoom to Fit"), tr("Fit"), {Qt::Key_F}), &QAction::triggered, view,
            &SlideView::zoomToFit);
    tools->addSeparator();
    QAction* grid = addTool(tr("Show Grid"), tr("Grid"), {Qt::Key_G});
    QAction* marks = addTool(tr("Show Quality Marks"), tr("Marks"), {Qt::Key_M});
    QAction* masks = addTool(tr("Show Masks, Close Up"), tr("Masks"), {Qt::Key_K});
    tools->addAction(gridActions->editAction());
    tools->addSeparator();

    auto* dye = new QComboBox;
    dye->addItems({tr("Overlay"), tr("Cy3 only"), tr("Cy5 only")});
    dye->setToolTip(tr("In the overlay Cy5 is red and Cy3 is green"));
    tools->addWidget(dye);
    const auto addSlider = [&](const QString& title, const char* name) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setObjectName(name);
        slider->setAccessibleName(title);
        slider->setRange(-100, 100);
        slider->setMinimumWidth(60);
        slider->setMaximumWidth(160);
        slider->setFocusPolicy(Qt::TabFocus);
        tools->addWidget(new QLabel("  " + title + " "));
        tools->addWidget(slider);
        return slider;
    };
    QSlider* brightness = addSlider(tr("Brightness"), "brightness");
    QSlider* contrast = addSlider(tr("Contrast"), "contrast");
    connect(addTool(tr("Automatic Contrast"), tr("Auto"), {Qt::Key_A}), &QAction::triggered, this, [=] {
        brightness->setValue(0);
        contrast->setValue(0);
    });

    const auto apply = [=] {
        view->setOptions(
            {.gain = std::exp2(brightness->value() / 20.0),
             .gamma = ViewOptions().gamma * std::exp2(contrast->value() / 70.0),
             .onlyDye = dye->currentIndex() > 0 ? std::optional(dyes[dye->currentIndex() - 1]) : std::nullopt,
             .showGrid = grid->isChecked(),
             .showMarks = marks->isChecked(),
             .showMasks = masks->isChecked()});
    };
    for (QAction* toggle : {grid, marks, masks}) {
        toggle->setCheckable(true);
        toggle->setChecked(toggle != masks);
        connect(toggle, &QAction::toggled, this, apply);
    }
    for (QSlider* slider : {brightness, contrast})
        connect(slider, &QSlider::valueChanged, this, apply);
    connect(dye, &QComboBox::currentIndexChanged, this, apply);
}

} // namespace spotcheck
