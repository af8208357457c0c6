#include "ui/document/regridder.h"

#include "core/grid/edit_grid.h"
#include "core/grid/one_block.h"
#include "core/pipeline/block_rivals.h"
#include "core/pipeline/relink.h"
#include "core/pipeline/scan_slide.h"
#include "ui/document/edits.h"

namespace spotcheck {

Regridder::Regridder(Document& document) : m_document(document) {
    connect(&m_jobs, &JobQueue::busyChanged, this, [this] {
        if (m_jobs.busy())
            return;
        if (std::exchange(m_firstIsRunning, false)) // It has failed, or was cancelled.
            m_requests.pop_front();
        startNext();
    });
    connect(&document, &Document::projectChanged, this, &Regridder::showPendingEdits);
}

bool Regridder::Request::fits(const Slide& slide) const {
    return slide.grid && haveSameBlocks(*slide.grid, editedGrid) && slide.orientation() == editedOrientation;
}

const Grid& Regridder::gridOf(const Slide& slide) const {
    const auto shown = m_shown.find(slide.id);
    return shown != m_shown.end() ? shown->second : *slide.grid;
}

void Regridder::showPendingEdits() {
    m_shown.clear();
    for (const Request& request : m_requests)
        if (const Slide* slide = m_document.project().find(request.slides.front());
            slide && request.fits(*slide))
            for (const Edit& edit : request.edits)
                m_shown.insert_or_assign(slide->id, edit.change.appliedTo(gridOf(*slide)));
}

void Regridder::edit(const QString& title, const Grid& grid, std::optional<std::size_t> blockToAlign,
                     Check check) {
    const Slide& slide = *m_document.current().slide;
    if (!haveSameBlocks(gridOf(slide), grid)) // It was gridded afresh in the middle of a drag.
        return;
    const Edit edit{GridChange::between(gridOf(slide), grid), blockToAlign, check};
    const bool joinsLast = !m_requests.empty() && m_requests.back().slides.front() == slide.id &&
                           m_requests.back().fits(slide) && !m_requests.back().edits.empty();
    if (!joinsLast)
        m_requests.push_back(
            {.slides = {slide.id}, .editedGrid = grid, .editedOrientation = slide.orientation()});
    m_requests.back().title = title;
    m_requests.back().edits.push_back(edit);
    if (m_requests.size() == 1 && std::exchange(m_firstIsRunning, false))
        m_jobs.cancelCurrent(); // It starts again, with this edit too.
    startNext();
}

void Regridder::replace(const QString& title, const std::vector<SlideId>& slides, const Change& change) {
    m_requests.push_back({title, slides, change});
    startNext();
}

void Regridder::clear() {
    m_requests.clear();
    m_firstIsRunning = false;
    m_shown.clear();
    m_jobs.cancelAll();
}

Regridder::Change Regridder::changeFor(const Request& request, const Slide& slide) {
    if (request.change)
        return request.change;
    return [request, pyramid = m_document.scans().find(slide)](const Slide& own, const Progress& progress) {
        if (!request.fits(own))
            throw Error(own.source.mainFile(),
                        Message("was gridded afresh, so an edit of its earlier grid is dropped"));
        const Scan read = pyramid ? Scan() : scanAsMeasured(own);
        const Scan& scan = pyramid ? pyramid->level(0) : read;
        Grid grid = *own.grid;
        std::set<std::size_t> toCheck;
        for (const auto& [change, blockToAlign, check] : request.edits) {
            for (const auto& [index, block] : change.blocks)
                if (check == Check::Again && block.lattice != grid.blocks()[index].lattice)
                    toCheck.insert(index);
                else
                    toCheck.erase(index);
            grid = change.appliedTo(grid);
            if (blockToAlign) {
                grid.setBlock(*blockToAlign, alignBlock(scan, grid.blocks()[*blockToAlign]));
                // Only a fault that an edit made is mended by aligning: a placement that was a guess still
                // is.
                if (grid.blocks()[*blockToAlign].confidence == failedCheckConfidence ||
                    !grid.blocks()[*blockToAlign].doubtful())
                    toCheck.insert(*blockToAlign);
            }
        }
        return withEditedGrid(own, scan, withMovedBlocksChecked(own, scan, grid, toCheck), progress);
    };
}

void Regridder::startNext() {
    while (!m_jobs.busy() && !m_requests.empty()) {
        std::vector<Slide> slides;
        for (const SlideId id : m_requests.front().slides)
            if (const Slide* slide = m_document.project().find(id))
                slides.push_back(*slide);
        if (slides.empty()) {
            m_requests.pop_front();
            continue;
        }
        const auto work = [slides,
                           change = changeFor(m_requests.front(), slides.front())](const Progress& progress) {
            std::vector<Slide> changed;
            changed.reserve(slides.size());
            const double share = 1.0 / static_cast<double>(slides.size());
            for (const Slide& slide : slides)
                changed.push_back(
                    change(slide, progress.part(changed.size() * share, (changed.size() + 1) * share)));
            return changed;
        };
        m_firstIsRunning = true;
        m_jobs.start(work,
                     [this, slides](std::vector<Slide> changed) { finish(slides, std::move(changed)); });
    }
    showPendingEdits();
}

void Regridder::finish(const std::vector<Slide>& before, std::vector<Slide> after) {
    m_firstIsRunning = false;
    const auto isOutdated = [&](const Slide& was) {
        const Slide* now = m_document.project().find(was.id);
        return !now || now->revision != was.revision || now->source != was.source;
    };
    if (std::ranges::any_of(before, isOutdated)) // As by an undo. The request stays, and starts again.
        return;
    const QString title = m_requests.front().title;
    m_requests.pop_front();
    editProject(m_document, title, [&](Project& project) {
        for (Slide& slide : after) {
            Slide& now = *project.find(slide.id);
            carryLabels(now, slide); // The user may have gone on labelling meanwhile.
            now = std::move(slide);
        }
    });
}

} // namespace spotcheck
