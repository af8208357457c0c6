#include "ui/document/document.h"

#include "ui/common/wording.h"

namespace spotcheck {

Document::Document() {
    m_saveLater.setSingleShot(true);
    m_saveLater.setInterval(400); // A dragged slider is written once.
    connect(&m_saveLater, &QTimer::timeout, this, &Document::save);
    connect(&m_job, &Job::failed, this, &Document::failed);
    connect(&m_regridder.job(), &Job::failed, this, &Document::failed);
    reset(std::nullopt);
}

void Document::reset(std::optional<ProjectFile> file) {
    m_saveLater.stop();
    m_project = file ? file->project() : Project();
    m_store.replace(std::move(file));
    m_undoStack.clear();
    m_scans.clear();
    m_regridder.job().cancel();
    m_selection = {};
    m_frozenModel.reset();
    m_lastSlideId = 0;
    for (const ProjectSlide& slide : m_project.slides)
        m_lastSlideId = std::max(m_lastSlideId, static_cast<std::int64_t>(slide.id));
    m_judgement = std::make_shared<Judgement>(Judgement{m_project.model});
    m_analysis = std::make_shared<Analysis>();
    announceProject();
    Q_EMIT verdictsChanged();
    Q_EMIT analysisChanged();
    Q_EMIT callsChanged();
}

void Document::saveAs(const Path& file) {
    m_store.saveAs(file, m_project);
    Q_EMIT projectChanged();
}

void Document::save() {
    m_saveLater.stop();
    const bool alreadySaid = m_store.behind();
    try {
        m_store.write(m_project);
    } catch (const Error& error) {
        if (!alreadySaid)
            Q_EMIT failed(tr("%1\n\nYour changes are still in this window. Use File > Save As to keep them.")
                              .arg(inWords(error)));
    }
}

void Document::change(const std::function<void(Project&)>& edit) {
    edit(m_project);
    save();
    announceProject();
}

void Document::announceProject() {
    recompute();
    if (current().slide && !holds(m_selection))
        m_selection = {m_selection.slide};
    if (!current().slide)
        m_selection = {m_project.slides.empty() ? SlideId() : m_project.slides.front().id};
    Q_EMIT projectChanged();
    Q_EMIT selectionChanged();
}

void Document::setSettings(const Settings& settings) {
    const Settings before = std::exchange(m_project.settings, settings);
    m_saveLater.start();
    if (before.normalise != settings.normalise || before.call != settings.call)
        recompute();
    if (before.thresholds != settings.thresholds)
        Q_EMIT callsChanged();
}

void Document::pauseTraining(bool paused) {
    m_frozenModel = paused ? std::optional(m_judgement->model) : std::nullopt;
    recompute();
}

void Document::setBlind(bool blind) {
    m_blind = blind;
    Q_EMIT verdictsChanged();
    Q_EMIT callsChanged();
}

void Document::recompute() {
    m_job.cancel();
    const auto project = std::make_shared<const Project>(m_project);
    m_job.start([project, frozen = m_frozenModel](const Progress&) { return judge(*project, frozen); },
                [this, project](Judgement judgement) {
                    m_changedCalls = countChangedCalls(*m_judgement, judgement);
                    m_judgement = std::make_shared<Judgement>(std::move(judgement));
                    m_job.start(
                        [project, judged = m_judgement](const Progress& progress) {
                            return analyse(*project, *judged, progress);
                        },
                        [this](Analysis analysis) {
                            m_analysis = std::make_shared<Analysis>(std::move(analysis));
                            Q_EMIT analysisChanged();
                            Q_EMIT callsChanged();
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
    if (holds(selection) && std::exchange(m_selection, selection) != selection)
        Q_EMIT selectionChanged();
}

SlideResults Document::resultsOf(SlideId id) const {
    const auto slide = std::ranges::find(m_project.slides, id, &ProjectSlide::id);
    if (slide == m_project.slides.end())
        return {};
    // A table is known by its measurements, which results share with the project.
    const auto isOwn = [&](const SpotTable& table) { return table.spots == slide->table.spots; };
    const auto judged = std::ranges::find_if(m_judgement->tables, isOwn);
    SlideResults results{&*slide, &slide->table};
    if (judged != m_judgement->tables.end())
        results.judged = &*judged;
    if (results.judged && !m_blind) {
        results.table = results.judged;
        results.verdict = &m_judgement->slides[judged - m_judgement->tables.begin()];
    }
    const std::size_t index =
        std::ranges::find_if(m_analysis->experiment, isOwn, &Slide::table) - m_analysis->experiment.begin();
    if (index < m_analysis->ratios.size())
        results.ratios = &m_analysis->ratios[index];
    if (results.ratios && calls()) {
        results.rankSpace = &calls()->rankSpaces[index];
        results.geneOfSpot = &calls()->geneOfSpot[index];
    }
    return results;
}

Direction Document::directionOf(const SlideResults& results) const {
    if (results.rankSpace && results.rankSpace->orientation != 0)
        return {calls()->table.contrast, results.rankSpace->orientation};
    const PerDye<std::string>& samples = results.slide->hybridisation.samples;
    return {{samples.cy5, samples.cy3}, 1};
}

Call Document::callOf(const SlideResults& results, std::size_t spot) const {
    const int gene = results.geneOfSpot ? (*results.geneOfSpot)[spot] : -1;
    return gene < 0 ? Call::None : calls()->table.call(gene, m_project.settings.thresholds);
}

} // namespace spotcheck
