#include "ui/document/slide_queue.h"

#include "core/pipeline/batch.h"
#include "core/pipeline/scan_slide.h"
#include "ui/common/wording.h"
#include "ui/document/edits.h"

namespace spotcheck {
namespace {

/// The undo stack stays clean until the user has done something that could be lost.
void editOnOwnAccount(Document& document, const std::function<void()>& edit) {
    const bool wasClean = document.undoStack().isClean();
    edit();
    if (wasClean)
        document.undoStack().setClean();
}

} // namespace

SlideQueue::SlideQueue(Document& document) : m_document(document) {
    connect(&document, &Document::projectChanged, this, &SlideQueue::forgetAdded);
    connect(&m_jobs, &JobQueue::failed, this, [this](const QString& message) {
        if (!m_batches.empty())
            m_batches.pop_front();
        if (!m_failures.contains(message))
            m_failures << message;
    });
    connect(&m_jobs, &JobQueue::busyChanged, this, [this] {
        if (!m_jobs.busy()) {
            m_batches.clear();
            compareAdded();
        }
        forgetAdded();
        Q_EMIT changed();
        if (!m_jobs.busy() && !m_failures.empty())
            Q_EMIT failed(std::exchange(m_failures, {}).join("\n\n"));
    });
}

SlideQueue::Loaded SlideQueue::loadInView(const std::vector<Target>& batch, const Progress& progress) {
    std::shared_ptr<const Scan> opened;
    const auto onOpened = [&](const Slide& slide, const std::shared_ptr<const Scan>& scan) {
        constexpr int longestSidePx = 2000;
        opened = scan;
        const int binning = 1 + std::max(scan->bounds().width, scan->bounds().height) / longestSidePx;
        const auto small =
            std::make_shared<const Pyramid>(std::make_shared<Scan>(binnedScan(*scan, binning)));
        QMetaObject::invokeMethod(this, [this, title = titleOf(slide), small, binning] {
            Q_EMIT firstScanOpened(title, small, binning);
        });
    };
    const auto onFound = [this](std::vector<Disc> spots) {
        QMetaObject::invokeMethod(this, [this, found = std::move(spots)] { Q_EMIT firstSpotsFound(found); });
    };
    Project project =
        loadSlides(batch, progress, OnGridFailure::Keep, {.onOpened = onOpened, .onFound = onFound});
    return {std::move(project), opened ? std::make_shared<const Pyramid>(opened) : nullptr};
}

void SlideQueue::add(const std::vector<Target>& targets) {
    m_showNext = m_showNext || !m_jobs.busy();
    for (const std::vector<Target>& batch : inBatches(targets)) {
        const bool isFirst = m_batches.empty() && m_document.project().slides.empty();
        m_batches.push_back(batch);
        for (const Target& target : batch)
            if (!std::ranges::contains(m_notAdded, target.source.mainFile(), &SlideSource::mainFile))
                m_notAdded.push_back(target.source);
        const auto load = [this, batch, isFirst](const Progress& progress) {
            return isFirst ? loadInView(batch, progress)
                           : Loaded{loadSlides(batch, progress, OnGridFailure::Keep)};
        };
        m_jobs.start(load, [this](const Loaded& loaded) { take(loaded); });
    }
    Q_EMIT changed();
}

void SlideQueue::take(const Loaded& loaded) {
    m_batches.pop_front();
    if (loaded.pixels)
        m_document.scans().offer(loaded.project.slides.front(), loaded.pixels);
    const std::size_t first = m_document.project().slides.size();
    editOnOwnAccount(m_document, [&] { addSlides(m_document, loaded.project); });
    for (const Slide& slide : std::span(m_document.project().slides).subspan(first))
        m_added.insert(slide.id);
    m_needComparing = m_needComparing || first > 0;
    if (std::exchange(m_showNext, false)) // Later ones must not take the user from their work.
        m_document.select({m_document.project().slides[first].id});
}

void SlideQueue::forgetAdded() {
    const std::vector<Slide>& slides = m_document.project().slides;
    for (const Slide& slide : slides)
        std::erase_if(m_notAdded,
                      [&](const SlideSource& own) { return own.mainFile() == slide.source.mainFile(); });
    if (slides.empty() && !m_jobs.busy())
        m_notAdded.clear();
}

void SlideQueue::compareAdded() {
    const std::set<SlideId> added = std::exchange(m_added, {});
    if (!std::exchange(m_needComparing, false))
        return;
    const std::vector<Slide> before = m_document.project().slides;
    m_jobs.start(
        [before, added](const Progress& progress) {
            std::vector<Slide> slides = before;
            settleTogether(slides, added, progress);
            return slides;
        },
        [this, before](const std::vector<Slide>& after) { takeChanges(before, after); });
}

void SlideQueue::takeChanges(const std::vector<Slide>& before, const std::vector<Slide>& after) {
    std::vector<Slide> changed;
    for (std::size_t i = 0; i < before.size(); ++i) {
        // What the user has done to a slide meanwhile stands.
        const Slide* now = m_document.project().find(before[i].id);
        if (!now || now->revision != before[i].revision ||
            (after[i].revision == now->revision && after[i].notes == now->notes))
            continue;
        Slide slide = after[i];
        slide.excluded = now->excluded;
        if (slide.isMeasuredHere())
            carryLabels(*now, slide);
        else if (now->opinions.all() != before[i].opinions.all())
            continue;
        changed.push_back(std::move(slide));
    }
    const auto putChanged = [&](Project& project) {
        for (const Slide& slide : changed)
            *project.find(slide.id) = slide;
    };
    if (!changed.empty())
        editOnOwnAccount(m_document, [&] { editProject(m_document, tr("Compare the Slides"), putChanged); });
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
