#include "core/storage/version_2.h"

#include "core/storage/slide_records.h"
#include "core/storage/version_2_spots.h"

#include <nlohmann/json.hpp>

namespace spotcheck {
namespace {

SampleSheet readArrays(Database& database) {
    SampleSheet sheet;
    database.run("SELECT slide, description FROM slides ORDER BY place", {}, [&](Database::Row row) {
        const auto id = SlideId(row.integer());
        const auto description = nlohmann::json::parse(row.text());
        const Hybridisation hybridisation{
            {description.at("cy3"), description.at("cy5")},
            description.at("replicate"),
            BlockSet::parse(description.value("blocks", "")).value_or(BlockSet())};
        sheet.arrays.push_back({id, hybridisation, description.at("included")});
    });
    return sheet;
}

/// A one-colour slide had to have a sample in both dyes, and could not be analysed.
void readAsIntensities(const Slide& slide, Hybridisation& hybridisation) {
    const PerDye<std::string> samples = std::exchange(hybridisation.samples, {});
    for (const Dye dye : dyes)
        if (samples[dye] != titleOf(dye)) // What the window filled in.
            hybridisation.setTrait(slide.table.channels.has(dye) ? "Group" : "Other dye", samples[dye]);
}

bool isSameGlass(const Slide& a, const Slide& b) {
    return a.source == b.source && a.hashes == b.hashes && a.table.size() > 0 &&
           a.grid.has_value() == b.grid.has_value() &&
           std::ranges::equal(*a.table.spots, *b.table.spots, {}, &Spot::probe, &Spot::probe) &&
           (!a.grid || a.grid->blocks().size() == b.grid->blocks().size());
}

/// Takes a copy's grid and spots for its own blocks, since each copy's grid was edited alone.
void takeBlocks(const Slide& copy, const BlockSet& blocks, Slide& slide) {
    std::vector<Spot> spots = *slide.table.spots;
    for (std::size_t i = 0; i < spots.size(); ++i)
        if (blocks.holds(spots[i].probe.position.block)) {
            spots[i] = copy.table[i];
            slide.table.verdicts[i] = copy.table.verdicts[i];
        }
    slide.table.spots = std::make_shared<std::vector<Spot>>(std::move(spots));
    if (!slide.grid)
        return;
    std::vector<BlockGrid> lattices = slide.grid->blocks();
    for (int block = 1; block <= std::ssize(lattices); ++block)
        if (blocks.holds(block))
            lattices[block - 1] = copy.grid->blocks()[block - 1];
    Grid grid(lattices);
    for (const Slide* from : {&std::as_const(slide), &copy})
        for (const auto& [position, disc] : from->grid->placedSpots())
            if (blocks.holds(position.block) == (from == &copy))
                grid.placeSpot(position, disc);
    slide.grid = grid;
}

/// False if one would lie on other pixels than it was set on, or in the place of another.
bool takeLabels(const Slide& from, Slide& slide) {
    for (const auto& [spot, label] : from.opinions.all()) {
        const Label* present = slide.opinions.find(spot, label.expert);
        const bool moved = (from.table[spot].centre() - slide.table[spot].centre()).length() >= 1;
        if (moved || (present && *present != label))
            return false;
        slide.opinions.exchange(spot, label.expert, label);
    }
    for (const Label& label : from.unattachedLabels)
        if (std::ranges::count(slide.unattachedLabels, label) == 0)
            slide.unattachedLabels.push_back(label);
    return true;
}

bool absorb(const Slide& copy, const BlockSet& blocks, Slide& slide, const SampleSheet& sheet) {
    const auto overlaps = [&](std::size_t row) {
        return sheet.arrays[row].hybridisation.blocks.overlaps(blocks);
    };
    if (!isSameGlass(slide, copy) || std::ranges::any_of(sheet.rowsOf(slide.id), overlaps))
        return false;
    Slide merged = slide;
    takeBlocks(copy, blocks, merged);
    if (!takeLabels(slide, merged) || !takeLabels(copy, merged))
        return false;
    slide = std::move(merged);
    return true;
}

} // namespace

void readVersion2Slides(Database& database, Project& project) {
    project.sheet = readArrays(database);
    std::vector<Slide> copies = readSlides(database, readVersion2Measurements);
    for (std::size_t i = 0; i < copies.size(); ++i) {
        Array& array = project.sheet.arrays[i];
        if (copies[i].table.channels.size() == 1)
            readAsIntensities(copies[i], array.hybridisation);
        const auto absorbs = [&](Slide& slide) {
            return absorb(copies[i], array.hybridisation.blocks, slide, project.sheet);
        };
        if (const auto glass = std::ranges::find_if(project.slides, absorbs); glass != project.slides.end())
            array.slide = glass->id;
        else
            project.slides.push_back(std::move(copies[i]));
    }
    // These were the defaults, and for ratios they still are.
    NormaliseOptions& normalise = project.settings.normalise;
    if (normalise.background == BackgroundCorrection::Subtract)
        normalise.background = BackgroundCorrection::Automatic;
    if (normalise.between == BetweenSlides::None)
        normalise.between = BetweenSlides::Automatic;
}

} // namespace spotcheck
