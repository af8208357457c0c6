#include "ui/slide/slide_workspace.h"

#include "ui/common/choices.h"
#include "ui/common/icons.h"
#include "ui/common/wording.h"
#include "ui/slide/display_panel.h"
#include "ui/slide/grid_actions.h"
#include "ui/slide/region_actions.h"
#include "ui/slide/slide_notice.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QToolBar>
#include <QToolButton>
#include <QToolTip>

namespace spotcheck {

SlideWorkspace::SlideWorkspace(Document& document)
    : m_document(document), m_view(new SlideView(document)), m_beside(new SlideCanvas(document)),
      m_display(new DisplayPanel), m_tools(new QToolBar), m_shading(new QComboBox),
      m_shadingMenu(new QMenu(tr("Show the Scan As"), this)), m_scan(new QComboBox), m_other(new QComboBox) {
    auto* gridActions = new GridActions(document, *m_view);
    m_gridActions = gridActions->actions();
    auto* regionActions = new RegionActions(document, *m_view);
    m_regionActions = regionActions->actions();
    auto* views = new QHBoxLayout;
    views->setSpacing(2);
    views->addWidget(m_view, 1);
    views->addWidget(m_beside, 1);
    views->addWidget(m_display);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_tools);
    layout->addWidget(new SlideNotice(document, *gridActions));
    layout->addLayout(views, 1);
    setFocusProxy(m_view);
    m_beside->setObjectName("besideView");
    m_beside->setAccessibleName(tr("The other slide"));
    m_beside->setCaptioned(true);
    m_display->hide();

    static constexpr double zoomStepFactor = 1.5;
    connect(add(tr("Zoom In"), "+", {Qt::Key_Plus, Qt::Key_Equal}), &QAction::triggered, this,
            [this] { m_view->zoomBy(zoomStepFactor); });
    connect(add(tr("Zoom Out"), "−", {Qt::Key_Minus}), &QAction::triggered, this,
            [this] { m_view->zoomBy(1 / zoomStepFactor); });
    connect(add(tr("Zoom to Fit"), tr("Fit", "to the window"), {Qt::Key_F}), &QAction::triggered, m_view,
            &SlideView::zoomToFit);
    m_tools->addSeparator();
    m_grid = addToggle(tr("Show Grid"), tr("Grid"), Qt::Key_G, true);
    m_marks = addToggle(tr("Show Quality Marks"), tr("Marks"), Qt::Key_M, true);
    m_masks = addToggle(tr("Show Masks, Close Up"), tr("Masks"), Qt::Key_K, false);
    m_saturated = addToggle(tr("Show Saturated Pixels"), {}, Qt::Key_S, true);
    m_tools->addAction(gridActions->editAction());
    m_tools->addAction(regionActions->editAction());
    m_tools->addSeparator();
    m_viewActions << m_shadingMenu->menuAction();
    m_tools->addWidget(named(m_shading, "shading",
                             tr("Overlay: each channel in its colour, which Contrast lets you choose. Ratio: "
                                "Cy3 is blue, and Cy5 orange.")));
    offerShadings(Channels::bothDyes());
    m_scanChoice = m_tools->addWidget(named(m_scan, "scanChoice", tr("Which of the slide's scans is shown")));
    connect(add(tr("Next Scan of This Slide"), {}, {Qt::Key_T}), &QAction::triggered, this,
            [this] { m_scan->setCurrentIndex((m_scan->currentIndex() + 1) % m_scan->count()); });
    m_contrast = addToggle(tr("Contrast and Colours"), tr("Contrast"), Qt::Key_C, false);
    connect(m_contrast, &QAction::toggled, m_display, &QWidget::setVisible);
    connect(add(tr("Automatic Contrast"), {}, {Qt::Key_A}), &QAction::triggered, m_display,
            &DisplayPanel::resetContrast);
    m_compare = addToggle(tr("Two Slides Side by Side"), tr("Compare"), Qt::Key_V, false);
    m_otherChoice = m_tools->addWidget(named(m_other, "otherSlide", tr("The other slide")));
    addSearch();
    addIcons(gridActions->editAction(), regionActions->editAction());

    connect(m_display, &DisplayPanel::changed, this, &SlideWorkspace::apply);
    for (QComboBox* box : {m_shading, m_scan, m_other}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(box == m_shading ? 10 : 7);
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QComboBox::currentIndexChanged, this, &SlideWorkspace::apply);
    }
    connect(m_compare, &QAction::toggled, this, &SlideWorkspace::offerScansAndSlides);
    connect(&document, &Document::selectionChanged, this, &SlideWorkspace::offerScansAndSlides);
    connect(&document.scans(), &ScanCache::loaded, this, &SlideWorkspace::apply);
    connect(m_view, &SlideCanvas::moved, this, [this] { m_beside->follow(*m_view); });
    connect(m_beside, &SlideCanvas::moved, this, [this] { m_view->follow(*m_beside); });
    offerScansAndSlides();
}

QAction* SlideWorkspace::add(const QString& title, const QString& shortTitle,
                             const QList<QKeySequence>& keys) {
    auto* action = new QAction(title, this);
    action->setShortcuts(keys);
    action->setIconText(shortTitle);
    action->setToolTip(QStringLiteral("%1 (%2)").arg(title, keys.front().toString(QKeySequence::NativeText)));
    if (!shortTitle.isEmpty())
        m_tools->addAction(action);
    m_viewActions << action;
    return action;
}

QAction* SlideWorkspace::addToggle(const QString& title, const QString& shortTitle, Qt::Key key, bool on) {
    QAction* action = add(title, shortTitle, {key});
    action->setCheckable(true);
    action->setChecked(on);
    connect(action, &QAction::toggled, this, &SlideWorkspace::apply);
    return action;
}

void SlideWorkspace::addIcons(QAction* editGrid, QAction* excludeRegions) {
    m_tools->setIconSize({16, 16});
    for (const auto& [action, icon] : {std::pair{m_viewActions[0], "zoom-in"},
                                       {m_viewActions[1], "zoom-out"},
                                       {m_viewActions[2], "arrows-fullscreen"},
                                       {m_grid, "grid-3x3"},
                                       {m_marks, "x-circle"},
                                       {m_masks, "record-circle"},
                                       {m_compare, "layout-split"}})
        action->setIcon(iconNamed(icon));
    for (const auto& [action, icon] : {std::pair{editGrid, "bounding-box-circles"},
                                       {excludeRegions, "slash-circle"},
                                       {m_contrast, "circle-half"}}) {
        action->setIcon(iconNamed(icon));
        static_cast<QToolButton*>(m_tools->widgetForAction(action))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
}

void SlideWorkspace::offerShadings(const Channels& channels) {
    if (std::exchange(m_shadedChannels, channels) == channels)
        return;
    QStringList titles{tr("Overlay")};
    m_shadings = {{}};
    for (const auto& [kind, title] :
         {std::pair{Shading::Kind::Grey, tr("%1 in grey")}, {Shading::Kind::Rainbow, tr("%1 in rainbow")}})
        for (const Channel channel : channels) {
            titles << title.arg(channelInWords(channels.name(channel)));
            m_shadings.push_back({kind, channel});
        }
    if (channels.hasBothDyes()) {
        titles << tr("Ratio");
        m_shadings.push_back({Shading::Kind::Ratio});
    }
    replaceChoices(*m_shading, titles);
    m_shadingMenu->clear();
    for (int index = 0; index < titles.size(); ++index)
        m_shadingMenu
            ->addAction(titles[index], QKeySequence(QStringLiteral("Alt+%1").arg((index + 1) % 10)), this,
                        [this, index] {
                            m_shading->setCurrentIndex(index);
                            apply();
                        })
            ->setCheckable(true);
}

void SlideWorkspace::addSearch() {
    auto* search = named(new QLineEdit, "goToGene", tr("A gene's name or ID. Enter goes to its next spot."));
    search->setPlaceholderText(tr("Go to gene"));
    search->setMaximumWidth(150);
    m_tools->addWidget(search);
    connect(add(tr("Go to Gene…"), {}, {Qt::CTRL | Qt::Key_G}), &QAction::triggered, this, [this, search] {
        Q_EMIT wanted();
        search->setFocus();
        search->selectAll();
    });
    connect(search, &QLineEdit::returnPressed, this, [this, search] {
        const auto spot = m_document.current().table->search(search->text().trimmed().toStdString(),
                                                             m_document.selection().spot);
        if (!spot)
            return QToolTip::showText(search->mapToGlobal(QPoint(0, search->height())),
                                      tr("No spot on this slide has that name."), search);
        m_document.select({m_document.selection().slide, spot});
        m_view->goTo(*spot);
    });
    auto* leave = search->addAction(QString(), Qt::Key_Escape, this, [this] { m_view->setFocus(); });
    leave->setShortcutContext(Qt::WidgetShortcut);
}

void SlideWorkspace::offerScansAndSlides() {
    const QSignalBlocker quietScan(m_scan), quietOther(m_other);
    const Slide* current = m_document.current().slide;
    if (current && current->table.size() > 0) {
        offerShadings(current->table.channels);
        m_display->offerColumns(spotColumns(current->table, m_document.project().isRatio(*current)));
    }
    const int scan = m_scan->currentIndex();
    m_scan->clear();
    m_scan->addItem(tr("Combined"));
    if (current && current->grid && !current->source.rescans.empty())
        for (const Path& file : current->source.mainFiles())
            m_scan->addItem(qtPath(file.filename()));
    m_scan->setCurrentIndex(scan < m_scan->count() ? std::max(scan, 0) : 0);
    m_scanChoice->setVisible(m_scan->count() > 1);

    const QVariant other = m_other->currentData();
    m_other->clear();
    for (const Slide& slide : m_document.project().slides)
        if (&slide != current && slide.grid)
            m_other->addItem(titleOf(slide), static_cast<qlonglong>(slide.id));
    m_other->setCurrentIndex(std::max(0, m_other->findData(other)));
    m_compare->setEnabled(m_other->count() > 0);
    apply();
}

void SlideWorkspace::apply() {
    const ViewOptions options = m_display->appliedTo(
        {.shading = m_shadings[m_shading->currentIndex()],
         .scan = m_scan->currentIndex() > 0 ? std::optional<std::size_t>(m_scan->currentIndex() - 1)
                                            : std::nullopt,
         .showSaturated = m_saturated->isChecked(),
         .showGrid = m_grid->isChecked(),
         .showMarks = m_marks->isChecked(),
         .showMasks = m_masks->isChecked()});
    for (int index = 0; QAction* action : m_shadingMenu->actions())
        action->setChecked(index++ == m_shading->currentIndex());
    const bool comparing = m_compare->isChecked() && m_compare->isEnabled();
    m_view->setOptions(options);
    m_view->setCaptioned(comparing);
    m_otherChoice->setVisible(comparing);
    m_beside->setOptions(options);
    m_beside->setVisible(comparing);
    m_beside->pin(SlideId(comparing ? m_other->currentData().toLongLong() : 0));
    m_beside->follow(*m_view);
    m_display->showHistogramsOf(m_view->pyramid().get());
}

Drawing SlideWorkspace::drawing() {
    const QSize size =
        m_beside->isVisible() ? m_view->geometry().united(m_beside->geometry()).size() : m_view->size();
    return fittedDrawing(size, [this](QPainter& painter, double scale) {
        m_view->paintFigure(painter, scale);
        painter.translate(m_beside->pos() - m_view->pos());
        if (m_beside->isVisible())
            m_beside->paintFigure(painter, scale);
    });
}

} // namespace spotcheck
