#include "ui/document/regridder.h"

#include "core/grid/find_grid.h"
#include "core/pipeline/scan_slide.h"
#include "ui/document/edits.h"

namespace spotcheck {

Regridder::Regridder(Document& document) : m_document(document) {
    connect(&m_job, &Job::busyChanged, this, [this] {
        if (!m_job.busy())
            m_pending.reset();
    });
}

const Grid& Regridder::gridOf(const ProjectSlide& slide) const {
    return m_pending && m_pending->first == slide.id ? m_pending->second : *slide.grid;
}

void Regridder::edit(const QString& title, const Grid& grid, std::optional<std::size_t> blockToAlign) {
    const ProjectSlide& slide = *m_document.current().slide;
    const auto pyramid = m_document.scans().find(slide);
    if (!pyramid)
        return;
    std::pair pending{slide.id, grid};
    if (m_pending && m_pending->first == slide.id)
        m_job.cancel();
    m_pending = pending;
    replace(
        title, {slide},
        [pyramid, edited = pending.second, blockToAlign](const ProjectSlide& own, const Progress& progress) {
            Grid aligned = edited;
            if (blockToAlign)
                aligned.setBlock(*blockToAlign,
                                 alignBlock(pyramid->level(0), edited.blocks()[*blockToAlign]));
            return withEditedGrid(own, pyramid->level(0), aligned, progress);
        });
}

void Regridder::replace(const QString& title, const std::vector<ProjectSlide>& slides, const Change& change) {
    const auto work = [slides, change](const Progress& progress) {
        std::vector<ProjectSlide> changed;
        changed.reserve(slides.size());
        for (const ProjectSlide& slide : slides)
            changed.push_back(change(slide, progress.part(1.0 * changed.size() / slides.size(),
                                                          (changed.size() + 1.0) / slides.size())));
        return changed;
    };
    m_job.start(work, [this, title](std::vector<ProjectSlide> changed) {
        editProject(m_document, title, [&](Project& project) {
            for (ProjectSlide& slide : changed)
                if (const auto now = std::ranges::find(project.slides, slide.id, &ProjectSlide::id);
                    now != project.slides.end()) {
                    // The user may have gone on working meanwhile.
                    carryLabels(*now, slide);
                    slide.hybridisation = now->hybridisation;
                    slide.included = now->included;
                    *now = std::move(slide);
                }
        });
    });
}

} // namespace spotcheck
