#include "core/model/wells.h"

namespace spotcheck {
namespace {

/// Numbers the lines that the wells lie in along one axis. A well starts a new line where its middle is
/// beyond the end of the well that started the last.
void numberLines(std::vector<Well*> wells, double Point::* axis, int Well::* line) {
    const auto middleOf = [axis](const Well* well) { return (well->least.*axis + well->most.*axis) / 2; };
    std::ranges::sort(wells, {}, middleOf);
    int number = -1;
    double end = -std::numeric_limits<double>::infinity();
    for (Well* well : wells) {
        if (middleOf(well) > end) {
            ++number;
            end = well->most.*axis;
        }
        well->*line = number;
    }
}

} // namespace

std::vector<Well> wellsOf(const SpotTable& table, const SpotPlaces& places,
                          std::span<const BlockSet> arrays) {
    const std::vector<SpotRange> blocks = table.blocks();
    std::vector<Well> wells(arrays.size(), {.row = -1});
    std::vector<Well*> placed;
    for (std::size_t array = 0; array < arrays.size(); ++array) {
        Point least{missing, missing}, most = least;
        for (const auto [begin, end] : blocks)
            if (arrays[array].holds(table[begin].probe.position.block))
                for (const Point centre : std::span(places.centres).subspan(begin, end - begin)) {
                    least = {std::fmin(least.x, centre.x), std::fmin(least.y, centre.y)};
                    most = {std::fmax(most.x, centre.x), std::fmax(most.y, centre.y)};
                }
        if (std::isnan(least.x + least.y))
            continue;
        wells[array] = {least - places.pitch, most + places.pitch};
        placed.push_back(&wells[array]);
    }
    numberLines(placed, &Point::y, &Well::row);
    numberLines(placed, &Point::x, &Well::column);
    return wells;
}

} // namespace spotcheck
