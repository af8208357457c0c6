#include "ui/document/slide_queue.h"

#include "core/pipeline/load_slides.h"
#include "ui/common/wording.h"
#include "ui/document/edits.h"

namespace spotcheck {

SlideQueue::SlideQueue(Document& document) : m_document(document) {
    connect(&m_jobs, &JobQueue::failed, this, [this](const QString& message) {
        m_batches.pop_front();
        if (!m_failures.contains(message))
            m_failures << message;
    });
    connect(&m_jobs, &JobQueue::busyChanged, this, [this] {
        if (!m_jobs.busy())
            m_batches.clear();
        Q_EMIT changed();
        if (!m_jobs.busy() && !m_failures.empty())
            Q_EMIT failed(std::exchange(m_failures, {}).join("\n\n"));
    });
}

void SlideQueue::add(const std::vector<Target>& targets) {
    m_showNext = m_showNext || !m_jobs.busy();
    for (const std::vector<Target>& batch : inBatches(targets)) {
        m_batches.push_back(batch);
        m_jobs.start(
            [batch](const Progress& progress) { return loadSlides(batch, progress, OnGridFailure::Keep); },
            [this](const Project& loaded) {
                m_batches.pop_front();
                const std::size_t first = m_document.project().slides.size();
                addSlides(m_document, loaded);
                if (std::exchange(m_showNext, false)) // Later ones must not take the user from their work.
                    m_document.select({m_document.project().slides[first].id});
            });
    }
    Q_EMIT changed();
}

std::vector<Target> SlideQueue::waiting() const {
    std::vector<Target> targets;
    for (const std::vector<Target>& batch : m_batches)
        for (const Target& target : batch)
            if (std::ranges::count(targets, target.source, &Target::source) == 0)
                targets.push_back(target);
    return targets;
}

} // namespace spotcheck
