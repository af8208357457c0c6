#include "ui/document/document.h"

#include "ui/common/wording.h"

#include <QCoreApplication>

#include <set>

namespace spotcheck {
namespace {

/// Freeing the results of hundreds of slides would hold up the window.
template <class T>
std::shared_ptr<const T> freedInBackground(T value) {
    return {new T(std::move(value)),
            [](const T* old) { QThreadPool::globalInstance()->start([old] { delete old; }); }};
}

} // namespace

Document::Document() {
    m_saveLater.setSingleShot(true);
    m_saveLater.setInterval(400); // A dragged slider is written once.
    connect(&m_saveLater, &QTimer::timeout, this, &Document::write);
    connect(&m_store, &Store::failed, this, &Document::failed);
    connect(&m_store, &Store::fileChanged, this, &Document::projectChanged);
    connect(&m_jobs, &JobQueue::failed, this, &Document::failed);
    connect(&m_regridder.jobs(), &JobQueue::failed, this, &Document::failed);
    for (const JobQueue* jobs : {&m_exports, &m_locating})
        connect(jobs, &JobQueue::failed, this, &Document::failed);
    reset(std::nullopt);
}

void Document::reset(std::optional<HeldProject> file) {
    m_saveLater.stop();
    adopt(file ? file->file.project() : Project());
    m_store.replace(std::move(file));
    m_undoStack.clear();
    m_undoFile.clear();
    m_openedFiles.clear();
    m_scans.clear();
    m_regridder.clear();
    m_locating.cancelAll();
    m_selection = {};
    m_frozenModel.reset();
    m_lastSlideId = 0;
    for (const Slide& slide : m_project->slides)
        m_lastSlideId = std::max(m_lastSlideId, static_cast<std::int64_t>(slide.id));
    m_judgement = std::make_shared<Judgement>(Judgement{m_project->model});
    m_analyses = std::make_shared<Analyses>(1);
    m_contrast = 0;
    announceProject();
    Q_EMIT verdictsChanged();
    announceAnalysis();
}

void Document::saveAs(const Path& file) {
    m_store.saveAs(file, *m_project);
    write(); // Anything that came meanwhile.
}

void Document::write() {
    m_saveLater.stop();
    m_store.write(*m_project);
}

void Document::save() {
    if (m_saveLater.isActive() || m_store.behind())
        write();
    m_store.finish();
}

bool Document::finishPendingWork() {
    bool sound = true;
    const auto watch = connect(this, &Document::failed, this, [&] { sound = false; });
    while (m_regridder.jobs().busy() || m_locating.busy() || m_exports.busy())
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
    disconnect(watch);
    return sound;
}

void Document::announceAnalysis() {
    Q_EMIT analysisChanged();
    Q_EMIT callsChanged();
}

void Document::change(const std::function<void(Project&)>& edit) {
    Project edited = project();
    edit(edited);
    replace(std::move(edited));
}

void Document::replace(Project project) {
    adopt(std::move(project));
    write();
    announceProject();
}

void Document::adopt(Project project) {
    project.nameSlidesApart();
    // The code that asked for the change may still be looking at the old one.
    QTimer::singleShot(0, this, [old = m_project] {});
    m_project = freedInBackground(std::move(project));
}

void Document::announceProject() {

    recompute();
    if (current().slide && !holds(m_selection))
        m_selection = {m_selection.slide};
    if (!current().slide)
        m_selection = {m_project->slides.empty() ? SlideId() : m_project->slides.front().id};
    Q_EMIT projectChanged();
    Q_EMIT selectionChanged();
}

void Document::setSettings(const Settings& settings) {
    Project edited = project();
    const Settings before = std::exchange(edited.settings, settings);
    adopt(std::move(edited));
    m_saveLater.start();
    if (before.normalise != settings.normalise || before.call != settings.call)
        recompute();
    if (before.thresholds != settings.thresholds || before.limits != settings.limits)
        Q_EMIT callsChanged();
}

void Document::pauseTraining(bool paused) {
    m_frozenModel = paused ? std::optional(m_judgement->model) : std::nullopt;
    recompute();
}

void Document::setBlind(bool blind) {
    m_blind = blind;
    Q_EMIT verdictsChanged();
    announceAnalysis();
}

void Document::recompute() {
    m_resultsAreCurrent = false;
    m_jobs.cancelAll();
    const std::shared_ptr<const Project> project = m_project;
    m_jobs.start(
        [project, frozen = m_frozenModel, earlier = m_judgement](const Progress&) {
            Judgement judgement = judge(*project, frozen, earlier.get());
            const std::size_t changedCalls = countChangedCalls(*earlier, judgement);
            return std::pair(freedInBackground(std::move(judgement)), changedCalls);
        },
        [this, project](const std::pair<std::shared_ptr<const Judgement>, std::size_t>& result) {
            std::tie(m_judgement, m_changedCalls) = result;
            m_jobs.start(
                [project, judged = m_judgement](const Progress& progress) {
                    return freedInBackground(analyse(*project, *judged, progress));
                },
                [this](std::shared_ptr<const Analyses> analyses) {
                    m_analyses = std::move(analyses);
                    m_resultsAreCurrent = true;
                    showChannelOfSlide();
                    announceAnalysis();
                });
            Q_EMIT verdictsChanged();
        });
}

bool Document::holds(const Selection& selection) const {
    const SpotTable* table = resultsOf(selection.slide).table;
    return table &&
           std::ranges::all_of(selection.spots(), [&](std::size_t spot) { return spot < table->size(); });
}

void Document::select(const Selection& selection) {
    if (!holds(selection) || std::exchange(m_selection, selection) == selection)
        return;
    if (selection.spot)
        m_block = (*current().table)[*selection.spot].probe.position.block;
    if (showChannelOfSlide())
        announceAnalysis();
    Q_EMIT selectionChanged();
}

bool Document::showChannelOfSlide() {
    const auto hasSlide = [&](const Analysis& own) { return own.arrayOfBlock.contains(m_selection.slide); };
    const auto other = std::ranges::find_if(analyses(), hasSlide);
    if (hasSlide(analysis()) || other == analyses().end())
        return false;
    m_channel = other->channel;
    return true;
}

void Document::showBlock(SlideId slide, int block) {
    if (!m_project->find(slide))
        return;
    m_block = block;
    const SlideResults results = resultsOf(slide);
    const auto ref =
        slide == m_selection.slide && m_selection.spot ? results.refOf(*m_selection.spot) : std::nullopt;
    if (!ref || ref->array != results.arrayIndex)
        m_selection = {slide};
    if (showChannelOfSlide())
        announceAnalysis();
    Q_EMIT selectionChanged();
}

void Document::showArray(std::size_t array) {
    if (const Experiment& arrays = analysis().experiment; array < arrays.size())
        showBlock(arrays[array].slide.id, arrays[array].spots[0].probe.position.block);
}

void Document::showChannel(const std::string& channel) {
    m_channel = channel;
    const auto& slides = analysis().arrayOfBlock;
    const bool needsOtherSlide =
        !slides.empty() && !slides.contains(m_selection.slide) && m_project->find(slides.begin()->first);
    if (needsOtherSlide)
        m_selection = {slides.begin()->first};
    announceAnalysis();
    Q_EMIT selectionChanged();
}

void Document::showContrast(std::size_t index) {
    if (std::exchange(m_contrast, index) != index)
        announceAnalysis();
}

std::vector<std::size_t> Document::genesOf(const Selection& selection) const {
    std::set<std::size_t> genes;
    const SlideResults results = resultsOf(selection.slide);
    for (const std::size_t spot : selection.spots())
        if (const auto gene = results.geneOf(spot))
            genes.insert(*gene);
    return {genes.begin(), genes.end()};
}

void Document::selectGenes(const std::vector<std::size_t>& genes) {
    SlideId slide = m_selection.slide;
    const std::size_t arrayInView = current().arrayIndex;
    std::vector<std::size_t> spots;
    for (const std::size_t gene : genes) {
        // The first gene settles the slide. It keeps a spot that is selected, and else takes one that counts.
        const auto likeness = [&](SpotRef ref) {
            const Selection own = selectionOf(ref);
            return std::tuple(own.slide == slide && !spots.empty(), own == m_selection,
                              analysis().values[ref.array][ref.spot].counts(), own.slide == slide,
                              ref.array == arrayInView);
        };
        const Selection best = selectionOf(std::ranges::max(calls()->table.genes[gene].spots, {}, likeness));
        slide = spots.empty() ? best.slide : slide;
        if (best.slide == slide)
            spots.push_back(*best.spot);
    }
    select(Selection::of(slide, spots));
}

std::vector<Path> Document::inputs() const {
    std::vector<Path> files = m_project->inputs();
    files.push_back(m_store.file());
    files.insert(files.end(), m_openedFiles.begin(), m_openedFiles.end());
    return files;
}

} // namespace spotcheck
