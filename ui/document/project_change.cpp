#include "ui/document/project_change.h"

#include "core/storage/spot_records.h"

namespace spotcheck {
namespace {

auto descriptionOf(auto& slide) {
    return std::tie(slide.source, slide.hashes, slide.checksums, slide.provenance, slide.notes, slide.names,
                    slide.table.doubtfulBlocks, slide.excluded);
}

auto learningOf(auto& project) {
    return std::tie(project.settings.training, project.settings.labels, project.settings.known,
                    project.settings.rules, project.settings.call.contrasts);
}

std::vector<SlideId> orderOf(const Project& project) {
    std::vector<SlideId> ids(project.slides.size());
    std::ranges::transform(project.slides, ids.begin(), &Slide::id);
    return ids;
}

void putSpots(std::string_view bytes, SpotTable& table) {
    std::vector<Spot> changed;
    std::vector<Verdict> verdicts;
    decodeSpots(bytes, table.channels, changed, verdicts);
    if (changed.empty())
        return;
    std::vector<Spot> spots = *table.spots;
    for (std::size_t i = 0; i < changed.size(); ++i) {
        const std::size_t index = *table.find(changed[i].probe.position);
        spots[index] = std::move(changed[i]);
        table.verdicts[index] = verdicts[i];
    }
    table.spots = std::make_shared<std::vector<Spot>>(std::move(spots));
}

} // namespace

ProjectChange::ProjectChange(const Project& from, const Project& to, UndoFile& file) {
    if (orderOf(from) != orderOf(to))
        m_order = orderOf(to);
    for (const Slide& slide : to.slides)
        if (const Slide* before = from.find(slide.id); !before || !addChange(*before, slide, file))
            m_wholeSlides.push_back(slide);
    if (from.sheet != to.sheet)
        m_sheet = to.sheet;
    if (from.model != to.model)
        m_model = to.model;
    if (learningOf(from) != learningOf(to))
        m_learning = learningOf(to);
}

bool ProjectChange::addChange(const Slide& from, const Slide& to, UndoFile& file) {
    SlideChange change{to.version()};
    if (from.revision != to.revision) {
        const bool sameGrid =
            from.grid && to.grid ? haveSameBlocks(*from.grid, *to.grid) : from.grid == to.grid;
        const auto differing = differingSpots(from.table, to.table);
        const auto keepsItsPlace = [&](std::size_t i) {
            return from.table[i].probe.position == to.table[i].probe.position;
        };
        if (!sameGrid || !differing || !std::ranges::all_of(*differing, keepsItsPlace) ||
            from.table.pixelSizeUm != to.table.pixelSizeUm)
            return false;
        if (to.grid)
            change.grid = GridChange::between(*from.grid, *to.grid);
        change.spots = file.put(encodeSpots(to.table, *differing));
    }
    if (descriptionOf(from) != descriptionOf(to))
        change.description = std::make_shared<Description>(descriptionOf(to));
    if (from.opinions.all() != to.opinions.all() || from.unattachedLabels != to.unattachedLabels)
        change.labels = {to.opinions, to.unattachedLabels};
    if (from.revision != to.revision || change.description || change.labels)
        m_slides.push_back(std::move(change));
    return true;
}

Project ProjectChange::appliedTo(Project project, UndoFile& file) const {
    for (const Slide& slide : m_wholeSlides)
        if (Slide* present = project.find(slide.id))
            *present = slide;
        else
            project.slides.push_back(slide);
    if (m_order) {
        std::vector<Slide> ordered;
        for (const SlideId id : *m_order)
            ordered.push_back(*project.find(id));
        project.slides = std::move(ordered);
    }
    for (const SlideChange& change : m_slides) {
        Slide& slide = *project.find(change.version.id);
        slide.revision = change.version.revision;
        if (change.description)
            descriptionOf(slide) = *change.description;
        if (change.labels)
            std::tie(slide.opinions, slide.unattachedLabels) = *change.labels;
        if (slide.grid)
            slide.grid = change.grid.appliedTo(*slide.grid);
        putSpots(file.get(change.spots), slide.table);
    }
    project.sheet = m_sheet.value_or(project.sheet);
    project.model = m_model.value_or(project.model);
    if (m_learning)
        learningOf(project) = *m_learning;
    return project;
}

} // namespace spotcheck
