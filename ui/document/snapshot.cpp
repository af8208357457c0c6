#include "ui/document/snapshot.h"

#include "core/base/paths.h"

namespace spotcheck {

std::optional<SpotRef> SlideResults::refOf(std::size_t spot) const {
    if (!analysis || spot >= slide->table.size())
        return std::nullopt;
    const auto own = arrayOfBlock->find(slide->table[spot].probe.position.block);
    if (own == arrayOfBlock->end())
        return std::nullopt;
    return SpotRef(own->second, *analysis->experiment[own->second].spots.indexOf(spot));
}

const SpotValue* SlideResults::valueOf(std::size_t spot) const {
    const auto ref = refOf(spot);
    return ref ? &analysis->values[ref->array][ref->spot] : nullptr;
}

std::optional<std::size_t> SlideResults::geneOf(std::size_t spot) const {
    const auto ref = calls ? refOf(spot) : std::nullopt;
    const int gene = ref ? calls->geneOfSpot[ref->array][ref->spot] : -1;
    return gene < 0 ? std::nullopt : std::optional<std::size_t>(gene);
}

Snapshot::Snapshot(Project project, const std::optional<Model>& frozen, const Progress& progress,
                   const Judgement* earlier) {
    Judgement judgement = judge(project, frozen, earlier);
    Analyses analyses = analyse(project, judgement, progress);
    *this = Snapshot(std::move(project), std::move(judgement), std::move(analyses));
}

Snapshot::Snapshot(Project project, Judgement judgement, Analyses analyses)
    : m_judgement(std::make_shared<Judgement>(std::move(judgement))),
      m_analyses(std::make_shared<Analyses>(std::move(analyses))) {
    project.nameSlidesApart();
    m_project = std::make_shared<Project>(std::move(project));
}

std::optional<std::size_t> Snapshot::arrayInView(SlideId slide) const {
    const SlideResults results = resultsOf(slide);
    return results.array ? std::optional(results.arrayIndex) : std::nullopt;
}

const Analysis& Snapshot::analysis() const {
    const auto shown = std::ranges::find(*m_analyses, m_channel, &Analysis::channel);
    return shown != m_analyses->end() ? *shown : m_analyses->front();
}

const Calls* Snapshot::callsIn(const Analysis& channel) const {
    return m_contrast < channel.calls.size() ? &channel.calls[m_contrast] : channel.firstCalls();
}

std::vector<Snapshot> Snapshot::eachView() const {
    std::vector<Snapshot> views;
    for (const Analysis& own : analyses())
        for (std::size_t contrast = 0; contrast < std::max<std::size_t>(1, own.calls.size()); ++contrast) {
            Snapshot& view = views.emplace_back(*this);
            view.m_channel = own.channel;
            view.m_contrast = contrast;
        }
    return views;
}

Snapshot Snapshot::viewedAs(const Snapshot& other) const {
    Snapshot view = *this;
    view.m_channel = other.analysis().channel;
    view.m_contrast = other.m_contrast;
    view.m_blind = false;
    return view;
}

Snapshot Snapshot::showing(const ArrayData& array) const {
    Snapshot other = *this;
    other.m_block = array.spots[0].probe.position.block;
    return other;
}

std::vector<std::size_t> Snapshot::geneList() const {
    return calls() ? calls()->table.list(m_project->settings.thresholds, m_project->settings.limits)
                   : std::vector<std::size_t>();
}

std::size_t Snapshot::countListed() const {
    std::size_t count = 0;
    for (const Snapshot& view : eachView())
        count += view.geneList().size();
    return count;
}

SlideResults Snapshot::resultsOf(SlideId id, std::optional<std::size_t> spot) const {
    const Slide* slide = m_project->find(id);
    if (!slide)
        return {};
    SlideResults results{slide, &slide->table};
    if (const auto index = m_judgement->indexOf(slide->version())) {
        results.judged = &m_judgement->tables[*index];
        results.observations = m_judgement->observations[*index].get();
        if (!m_blind) {
            results.table = results.judged;
            results.verdict = &m_judgement->slides[*index];
            results.regions = m_judgement->regions[*index].get();
        }
    }
    const Analysis& shown = analysis();
    const auto arrays = shown.arrayOfBlock.find(id);
    if (arrays == shown.arrayOfBlock.end() || shown.values.empty() ||
        shown.experiment[arrays->second.begin()->second].slide != slide->version())
        return results;
    results.analysis = &shown;
    results.arrayOfBlock = &arrays->second;
    const auto inView = arrays->second.find(
        spot && *spot < slide->table.size() ? slide->table[*spot].probe.position.block : m_block);
    const std::size_t index = (inView != arrays->second.end() ? inView : arrays->second.begin())->second;
    results.arrayIndex = index;
    results.array = &shown.experiment[index];
    results.values = &shown.values[index];
    if (results.verdict &&
        results.array->hybridisation.blocks.wholeSlide()) // It has been held against the others.
        results.verdict = &shown.verdicts[index];
    results.calls = calls();
    if (results.calls)
        results.rankSpace = &results.calls->rankSpaces[index];
    return results;
}

Direction Snapshot::directionOf(const ArrayData& array) const {
    if (!array.isRatio())
        return {{}, 1};
    return spotcheck::directionOf(array.hybridisation, analysis().experiment, contrast());
}

Call Snapshot::callOf(const SlideResults& results, std::size_t spot) const {
    const auto gene = results.geneOf(spot);
    return gene ? calls()->table.call(*gene, m_project->settings.thresholds) : Call::None;
}

Path folderOf(const Project& project) {
    Path common = wholePath(project.slides.front().source.mainFile()).parent_path();
    for (const Slide& slide : project.slides) {
        const Path file = wholePath(slide.source.mainFile());
        while (common.has_relative_path() && std::ranges::mismatch(common, file).in1 != common.end())
            common = common.parent_path();
    }
    return common;
}

} // namespace spotcheck
