#include "ui/slide/grid_actions.h"

#include "core/grid/find_grid.h"
#include "core/grid/placement.h"
#include "core/pipeline/scan_slide.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/wording.h"
#include "ui/document/edits.h"
#include "ui/slide/draw_tool.h"
#include "ui/slide/edit_tool.h"
#include "ui/slide/rivals_dialog.h"
#include "ui/slide/scan_settings_dialog.h"

#include <QAction>
#include <QInputDialog>
#include <QToolTip>

namespace spotcheck {

GridActions::GridActions(Document& document, SlideView& view)
    : QObject(&view), m_document(document), m_view(view) {
    m_edit = add(tr("Edit Grid"), Needs::Grid, Qt::Key_E, [this] {
        const bool on = m_edit->isChecked();
        m_view.setTool(on ? std::make_shared<EditTool>(m_document, m_view) : nullptr);
        m_edit->setChecked(on);
    });
    m_edit->setCheckable(true);
    connect(&view, &SlideView::toolChanged, m_edit, [this] { m_edit->setChecked(false); });
    add(tr("Align to the Spots"), Needs::Spot, Qt::Key_L, [this] { align(); });
    for (const auto& [title, key, step] : {std::tuple{tr("Shift Block Left"), Qt::Key_Left, QPointF(-1, 0)},
                                           {tr("Shift Block Right"), Qt::Key_Right, {1, 0}},
                                           {tr("Shift Block Up"), Qt::Key_Up, {0, -1}},
                                           {tr("Shift Block Down"), Qt::Key_Down, {0, 1}}})
        add(title, Needs::Spot, Qt::SHIFT | key, [this, onScreen = step] {
            editBlock(tr("Shift Block"), [&](const BlockGrid& block) {
                return shiftedBlock(block, m_view.toPixel(onScreen) - m_view.toPixel({}));
            });
        });
    add(tr("Larger Spot"), Needs::Spot, Qt::Key_BracketRight, [this] { resizeSpot(0.5); });
    add(tr("Smaller Spot"), Needs::Spot, Qt::Key_BracketLeft, [this] { resizeSpot(-0.5); });
    addSeparator();
    m_forDoubt << add(tr("Next Doubtful Block"), Needs::Grid, Qt::Key_N, [this] { showNextDoubtfulBlock(); });
    m_forDoubt << add(tr("Compare Placements…"), Needs::Grid, Qt::Key_P, [this] { comparePlacements(); });
    m_forDoubt << add(tr("Block Is Right"), Needs::Spot, Qt::Key_Y, [this] {
        editBlock(tr("Accept Block"), [](const BlockGrid& block) { return movedBlock(block, {}); });
    });
    addSeparator();
    m_forFailure << add(tr("Draw Grid by Hand…"), Needs::Scan, {}, [this] { drawByHand(); });
    add(tr("Use This Grid on the Other Slides"), Needs::Grid, {}, [this] { useOnOtherSlides(); });
    m_forFailure << add(tr("Scan Settings…"), Needs::Scan, {}, [this] { changeSettings(); });
    addSeparator();
    m_measureAgain = add(tr("Measure Again"), Needs::Scan, {}, [this] {
        m_document.regridder().replace(
            tr("Measure Again"), {slide().id},
            [](const Slide& own, const Progress& progress) { return withSource(own, own.source, progress); });
    });
    m_locate = new QAction(tr("Locate Moved Files…"), this);
    m_actions << m_locate;
    connect(m_locate, &QAction::triggered, this, &GridActions::locate);
    connect(&document, &Document::projectChanged, m_locate,
            [this] { m_locate->setEnabled(!m_document.project().slides.empty()); });
    m_locate->setEnabled(false);
}

void GridActions::locate() {
    const Path found = chooseFileToOpen(
        &m_view, tr("Where Is %1 Now?").arg(qtPath(slide().source.mainFile().filename())), {});
    if (!found.empty())
        m_document.locating().start(
            [found, project = m_document.project()](const Progress& progress) {
                return findMovedFiles(project, found, progress);
            },
            [this](const Moves& moves) {
                editProject(m_document, tr("Locate Moved Files"),
                            [&](Project& project) { applyMoves(moves, project); });
            });
}

QAction* GridActions::add(const QString& title, Needs needs, const QKeySequence& key,
                          const std::function<void()>& slot) {
    auto* action = new QAction(title, this);
    action->setShortcut(key);
    m_actions << action;
    connect(action, &QAction::triggered, this, slot);
    // Only in view, so that a stray key elsewhere cannot move a block unseen.
    const auto enable = [this, action, needs] {
        const Slide* own = m_document.current().slide;
        action->setEnabled(m_view.isVisible() && own && own->isMeasuredHere() &&
                           (needs == Needs::Scan || !own->grid->empty()) &&
                           (needs != Needs::Spot || m_document.selection().spot));
    };
    connect(&m_document, &Document::selectionChanged, action, enable);
    connect(&m_view, &SlideView::visibilityChanged, action, enable);
    enable();
    return action;
}

void GridActions::addSeparator() {
    m_actions << new QAction(this);
    m_actions.back()->setSeparator(true);
}

std::vector<SlideId> GridActions::scannedSlides() const {
    std::vector<SlideId> slides;
    for (const Slide& other : m_document.project().slides)
        if (other.isMeasuredHere())
            slides.push_back(other.id);
    return slides;
}

void GridActions::editBlock(const QString& title, const std::function<BlockGrid(const BlockGrid&)>& change) {
    Grid grid = m_view.shownGrid();
    grid.setBlock(spot().probe.position.block - 1, change(grid.blockOf(spot().probe.position)));
    m_document.regridder().edit(title, grid);
    m_view.update();
}

void GridActions::resizeSpot(double byPx) {
    Grid grid = m_view.shownGrid();
    const Position position = spot().probe.position;
    grid.placeSpot(position,
                   (grid.placedSpots().contains(position) ? grid.placedSpots().at(position) : spot().disc())
                       .grown(byPx));
    m_document.regridder().edit(tr("Resize Spot"), grid);
}

/// A spot that was placed by hand is searched for again; otherwise it is the block that is fitted.
void GridActions::align() {
    Grid grid = m_view.shownGrid();
    const Position position = spot().probe.position;
    if (!grid.placedSpots().contains(position))
        return m_document.regridder().edit(tr("Align Block"), grid, position.block - 1);
    grid.placeSpot(position, std::nullopt);
    m_document.regridder().edit(tr("Align Spot"), grid);
}

void GridActions::showNextDoubtfulBlock() {
    const std::vector<BlockGrid>& blocks = slide().grid->blocks();
    const std::size_t first = m_document.selection().spot ? spot().probe.position.block : 0;
    for (std::size_t i = 0; i < blocks.size(); ++i)
        if (const std::size_t index = (first + i) % blocks.size(); blocks[index].doubtful()) {
            m_document.select({slide().id, slide().table.find({static_cast<int>(index) + 1, 1, 1})});
            return m_view.zoomTo(blocks[index]);
        }
    const auto other = std::ranges::find_if(
        m_document.project().slides, [](const Slide& own) { return !own.table.doubtfulBlocks.empty(); });
    const QString text =
        other == m_document.project().slides.end()
            ? tr("No block is doubtful.")
            : tr("No block of this slide is doubtful, but %1 has some.").arg(titleOf(*other));
    QToolTip::showText(m_view.mapToGlobal(m_view.rect().center()), plainToolTip(text), &m_view);
}

void GridActions::comparePlacements() {
    const bool hasDoubt = !slide().table.doubtfulBlocks.empty();
    if (hasDoubt &&
        (!m_document.selection().spot || !slide().grid->blockOf(spot().probe.position).doubtful()))
        showNextDoubtfulBlock();
    const std::shared_ptr<const Pyramid> pyramid = m_document.scans().find(slide());
    if (!pyramid)
        return;
    const Slide shown = slide();
    const std::size_t block = m_document.selection().spot ? spot().probe.position.block - 1 : 0;
    RivalsDialog dialog(shown, pyramid, block, &m_view);
    if (dialog.exec() != QDialog::Accepted || !m_document.current().slide ||
        slide().version() != shown.version())
        return;
    Grid grid = *shown.grid;
    for (std::size_t i = 0; i < grid.blocks().size(); ++i)
        if (const BlockGrid own = grid.blocks()[i];
            i == block || (dialog.isForAllDoubtful() && own.doubtful()))
            grid.setBlock(i, movedBlock(translated(own, dialog.chosenShift()), {}));
    m_document.regridder().edit(tr("Choose Placement"), grid, std::nullopt, Regridder::Check::No);
}

void GridActions::drawByHand() try {
    SlideSource source = slide().source;
    const std::optional<Layout> layout = layoutOf({.gal = source.setup.gal});
    const LayoutShape likely =
        source.setup.shape.value_or(layout ? layout->likelyShape() : LayoutShape{{4, 4}, {20, 20}});
    const QString text = QInputDialog::getText(&m_view, tr("Draw Grid by Hand"),
                                               tr("Block rows x block columns : spot rows x spot columns"),
                                               QLineEdit::Normal, qt(likely.text()));
    if (text.isEmpty())
        return;
    source.setup.shape = LayoutShape::parse(text.toStdString());
    if (!source.setup.shape)
        throw Error(Message("{0} is not of the form 4x4:19x21", text.toStdString()));
    static_cast<void>(layoutOf(source.setup)); // So that a clash with the GAL shows before the clicks.
    m_view.setTool(std::make_shared<DrawTool>(
        m_view, *source.setup.shape, [this, shape = source.setup.shape](const GridMarks& marks) {
            m_document.regridder().replace(tr("Draw Grid"), {slide().id},
                                           [shape, marks](const Slide& own, const Progress& progress) {
                                               SlideSource drawn = own.source;
                                               drawn.setup.shape = shape;
                                               return withDrawnGrid(own, drawn, marks, progress);
                                           });
            m_view.setTool(nullptr);
        }));
} catch (const Error& error) {
    showError(&m_view, inWords(error));
}

void GridActions::changeSettings() {
    const SlideId current = slide().id;
    ScanSettingsDialog dialog(slide().source, &m_view);
    if (dialog.exec() != QDialog::Accepted)
        return;
    // Only what the dialog sets is taken, since the files may be relinked before this has its turn.
    const auto changed = [current, setup = dialog.appliedTo(slide().source.setup),
                          counterstain = dialog.counterstain()](const Slide& own) {
        SlideSource source = own.source;
        source.setup = {
            setup.gal,      setup.shape,     setup.orientation,          own.source.setup.firstPage,
            setup.polarity, setup.measuring, own.source.setup.spotTypes, setup.names};
        if (own.id == current)
            source.counterstain = counterstain;
        return source;
    };
    std::vector<SlideId> slides = dialog.forAllSlides() ? scannedSlides() : std::vector{current};
    std::erase_if(slides, [&](SlideId id) {
        const Slide* own = m_document.project().find(id);
        return !own || (changed(*own) == own->source && !m_document.regridder().jobs().busy());
    });
    if (!slides.empty())
        m_document.regridder().replace(tr("Scan Settings"), slides,
                                       [changed](const Slide& own, const Progress& progress) {
                                           return withSource(own, changed(own), progress);
                                       });
}

void GridActions::useOnOtherSlides() {
    std::vector<SlideId> others = scannedSlides();
    std::erase(others, slide().id);
    if (others.empty())
        return showError(&m_view, tr("There is no other scan in the project."));
    m_document.regridder().replace(tr("Use Grid on Other Slides"), others,
                                   [model = slide()](const Slide& own, const Progress& progress) {
                                       return withGridOf(model, own, progress);
                                   });
}

} // namespace spotcheck
