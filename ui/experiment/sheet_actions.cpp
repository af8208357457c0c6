#include "ui/experiment/sheet_actions.h"

#include "core/design/sorting.h"
#include "core/formats/sheets/targets.h"
#include "core/import/likely_arrays.h"
#include "ui/common/icons.h"
#include "ui/common/wording.h"
#include "ui/document/edits.h"
#include "ui/experiment/fill_from_names_dialog.h"
#include "ui/experiment/sheet_model.h"
#include "ui/experiment/sheet_view.h"

#include <QAction>
#include <QInputDialog>

#include <ranges>

namespace spotcheck {

SheetActions::SheetActions(Document& document, SheetModel& model, SheetView& view)
    : QObject(&view), m_document(document), m_model(model), m_view(view) {
    const auto action = [this](const QString& title, const auto& slot) {
        auto* made = new QAction(title, this);
        made->setIconText(title);
        connect(made, &QAction::triggered, this, slot);
        return made;
    };
    const auto splitByBlocks = [this] {
        const SpotTable& table = m_document.current().slide->table;
        std::vector<BlockSet> blocks;
        for (const SpotRange block : table.blocks())
            blocks.emplace_back(std::vector{table[block.begin].probe.position.block});
        split(blocks);
    };
    m_addColumn = action(tr("Add Column…"), [this] { addColumn(); });
    m_removeColumn = action(tr("Remove Column"), [this] { removeColumn(); });
    m_splitByRepeats = action(tr("An Array for Each Repeat"), [this] { split(m_repeats); });
    m_join = action(tr("One Array for the Whole Slide"), [this] { join(); });
    m_swap = action(tr("Swap the Samples of Cy3 and Cy5"), [this] { swapDyes(); });
    m_asRatios = action(tr("Analyse Cy5 and Cy3 as a Ratio"), [this](bool ratios) { readAsRatios(ratios); });
    m_asRatios->setCheckable(true);
    m_forArrays = {m_splitByRepeats,
                   action(tr("An Array for Each Block"), splitByBlocks),
                   m_join,
                   action(tr("Add an Array to This Slide"), [this] { addArray(); }),
                   action(tr("Remove the Selected Arrays"), [this] { removeArrays(); }),
                   m_swap,
                   m_asRatios};
    m_fillFromNames = action(tr("Fill from Names…"), [this] { fillFromNames(); });
    m_fillFromNames->setToolTip(tr("Fill a column from a part of the files' or the folders' names"));
    m_forSorting = {action(tr("Sort by This Column, Rising"), [this] { sort(Qt::AscendingOrder); }),
                    action(tr("Sort by This Column, Falling"), [this] { sort(Qt::DescendingOrder); })};
    for (const auto& [own, icon] : {std::pair{m_addColumn, "plus-square"},
                                    {m_removeColumn, "trash"},
                                    {m_fillFromNames, "input-cursor-text"},
                                    {m_forSorting[0], "sort-alpha-down"},
                                    {m_forSorting[1], "sort-alpha-up"}})
        own->setIcon(iconNamed(icon));
    view.addActions(m_forSorting + QList{m_fillFromNames, m_addColumn, m_removeColumn, m_swap});
    connect(view.selectionModel(), &QItemSelectionModel::currentChanged, this, &SheetActions::enable);
}

void SheetActions::enable() {
    const Project& project = m_document.project();
    const Slide* slide = m_document.current().slide;
    for (QAction* action : m_forArrays)
        action->setEnabled(slide && slide->table.size() > 0);
    if (!slide)
        return;
    if (std::exchange(m_repeatsOf, slide->version()) != slide->version())
        m_repeats = findRepeats(slide->table);
    const QModelIndex current = m_view.currentIndex();
    m_removeColumn->setEnabled(current.isValid() &&
                               m_model.columns()[current.column()].kind == SheetColumn::Kind::Own);
    m_splitByRepeats->setEnabled(!m_repeats.empty());
    m_swap->setVisible(project.isRatio(*slide));
    m_asRatios->setVisible(slide->table.channels.hasBothDyes());
    m_asRatios->setChecked(project.isRatio(*slide));
}

void SheetActions::addColumn() {
    const std::vector<std::string> present = m_document.project().sheet.columns();
    const QString heading =
        QInputDialog::getText(&m_view, tr("Add Column"), tr("Its heading, such as Group, Patient or Batch:"),
                              QLineEdit::Normal, present.empty() ? "Group" : "")
            .trimmed();
    const std::string name = heading.toStdString();
    if (name.empty())
        return;
    if (isReservedColumn(name) || std::ranges::any_of(present, [&](const std::string& other) {
            return equalIgnoringCase(other, name);
        }))
        return showError(&m_view, tr("The heading %1 is taken.").arg(heading));
    editSheet(m_document, tr("Add Column"), [&](SampleSheet& sheet) {
        for (Array& array : sheet.arrays)
            array.hybridisation.setTrait(name, {});
    });
    const std::vector<std::size_t> rows = m_document.project().sheet.rowsOf(m_document.selection().slide);
    m_view.setCurrentIndex(
        m_model.index(rows.empty() ? 0 : static_cast<int>(rows.front()), m_model.columnCount() - 1));
}

void SheetActions::removeColumn() {
    if (!m_view.currentIndex().isValid())
        return;
    const std::string name = m_model.columns()[m_view.currentIndex().column()].name;
    editSheet(m_document, tr("Remove Column"), [&](SampleSheet& sheet) {
        for (Array& array : sheet.arrays)
            std::erase_if(array.hybridisation.traits,
                          [&](const Trait& trait) { return equalIgnoringCase(trait.column, name); });
    });
}

void SheetActions::fillFromNames() {
    const Project& project = m_document.project();
    std::vector<Path> files;
    files.reserve(project.sheet.arrays.size());
    for (const Array& array : project.sheet.arrays)
        files.push_back(project.find(array.slide)->source.mainFile());
    const std::vector<NamePart> parts = namePartsOf(files);
    if (parts.empty())
        return showError(&m_view, tr("All rows have the same file, so its name cannot tell them apart."));
    FillFromNamesDialog dialog(parts, m_model.columns(), &m_view);
    if (dialog.exec() != QDialog::Accepted || std::cmp_not_equal(m_model.rowCount(), files.size()))
        return;
    std::vector<SheetModel::Cell> cells;
    for (const auto [row, text] : std::views::enumerate(parts[dialog.part()].values))
        cells.push_back({static_cast<std::size_t>(row), dialog.column(), qt(text)});
    m_model.setCells(tr("Fill from Names"), cells);
}

void SheetActions::sort(Qt::SortOrder order) {
    const int column = std::max(0, m_view.currentIndex().column());
    std::vector<std::string> cells;
    cells.reserve(m_model.rowCount());
    for (int row = 0; row < m_model.rowCount(); ++row)
        cells.push_back(m_model.index(row, column).data(Qt::EditRole).toString().toStdString());
    auto rows = std::views::iota(0UZ, cells.size()) | std::ranges::to<std::vector>();
    std::ranges::stable_sort(rows, [&](std::size_t a, std::size_t b) {
        return order == Qt::AscendingOrder ? sortsBefore(cells[a], cells[b])
                                           : sortsBefore(cells[b], cells[a]);
    });
    if (std::ranges::is_sorted(rows))
        return;
    // Where nothing else does, the order of the rows says which group is the denominator. Sorting must not
    // turn the ratios over.
    const bool mustNameContrast = m_document.project().settings.call.contrasts.empty() &&
                                  m_document.calls() &&
                                  orderChangesContrast(m_document.analysis().experiment, rows);
    editProject(m_document, tr("Sort the Sheet"), [&](Project& project) {
        if (mustNameContrast)
            project.settings.call.contrasts = {m_document.contrast().text()};
        SampleSheet& sheet = project.sheet;
        const std::vector<Array> before = std::exchange(sheet.arrays, {});
        for (const std::size_t row : rows)
            sheet.arrays.push_back(before[row]);
    });
}

void SheetActions::split(const std::vector<BlockSet>& parts) {
    const Slide& current = *m_document.current().slide;
    editSheet(m_document, tr("Divide into Arrays"), [&](SampleSheet& sheet) {
        for (const Slide& slide : m_document.project().slides) {
            const std::vector<std::size_t> rows = sheet.rowsOf(slide.id);
            const Hybridisation first = sheet.arrays[rows.front()].hybridisation;
            const bool isUntouched = rows.size() == 1 && first.blocks.wholeSlide() && first.sample.empty();
            if (&slide != &current &&
                !(isUntouched && std::ranges::equal(*slide.table.spots, *current.table.spots, {},
                                                    &Spot::probe, &Spot::probe)))
                continue;
            std::vector<Array> arrays;
            for (const Hybridisation& part : splitInto(parts, first)) {
                const auto same = std::ranges::find_if(rows, [&](std::size_t row) {
                    return sheet.arrays[row].hybridisation.blocks == part.blocks;
                });
                arrays.push_back(same != rows.end() ? sheet.arrays[*same] : Array{slide.id, part});
            }
            sheet.replaceArraysOf(slide.id, arrays);
        }
    });
}

void SheetActions::join() {
    const SlideId slide = m_document.selection().slide;
    editSheet(m_document, tr("Join the Arrays"), [&](SampleSheet& sheet) {
        Array whole = sheet.arrays[sheet.rowsOf(slide).front()];
        whole.hybridisation.blocks = {};
        sheet.replaceArraysOf(slide, {whole});
    });
}

void SheetActions::addArray() {
    const SlideId slide = m_document.selection().slide;
    const std::size_t last = m_document.project().sheet.rowsOf(slide).back();
    editSheet(m_document, tr("Add Array"), [&](SampleSheet& sheet) {
        // Most likely as many blocks again, after the last array's.
        const Hybridisation& before = sheet.arrays[last].hybridisation;
        std::vector<int> blocks = before.blocks.blocks();
        const int span = blocks.empty() ? 0 : blocks.back() - blocks.front() + 1;
        for (int& block : blocks)
            block += span;
        const Array next{slide, splitInto(std::array{BlockSet(blocks)}, before).front()};
        sheet.arrays.insert(sheet.arrays.begin() + static_cast<std::ptrdiff_t>(last) + 1, next);
    });
    m_view.setCurrentIndex(m_model.index(static_cast<int>(last) + 1, 1));
}

void SheetActions::removeArrays() {
    std::vector<std::size_t> rows = m_view.selectedRows();
    std::ranges::reverse(rows); // So that erasing one moves none that is still to come.
    editSheet(m_document, tr("Remove Arrays"), [&](SampleSheet& sheet) {
        for (const std::size_t row : rows)
            if (sheet.rowsOf(sheet.arrays[row].slide).size() > 1)
                sheet.arrays.erase(sheet.arrays.begin() + static_cast<std::ptrdiff_t>(row));
            else // A slide keeps a row, to be found by.
                sheet.arrays[row].included = false;
    });
}

void SheetActions::swapDyes() {
    editSheet(m_document, tr("Swap Samples"), [&](SampleSheet& sheet) {
        for (const std::size_t row : m_view.selectedRows())
            sheet.arrays[row].hybridisation.swapDyes();
    });
}

void SheetActions::readAsRatios(bool ratios) {
    editSheet(m_document, ratios ? tr("Analyse as Ratios") : tr("Analyse as Intensities"),
              [&](SampleSheet& sheet) {
                  for (Array& array : sheet.arrays)
                      if (Hybridisation& own = array.hybridisation;
                          own.isRatio() != ratios &&
                          m_document.project().find(array.slide)->table.channels.hasBothDyes()) {
                          own.samples = ratios ? PerDye<std::string>{"Cy3", "Cy5"} : PerDye<std::string>();
                          own.channel.clear();
                          own.sample.clear();
                      }
              });
}

} // namespace spotcheck
