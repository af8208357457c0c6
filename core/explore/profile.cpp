#include "core/explore/profile.h"

#include "core/design/contrasts.h"

#include <map>
#include <ranges>

namespace spotcheck {

namespace {

Factor inRisingOrder(const Factor& factor) {
    const std::vector<double> numbers = factor.numbers();
    if (numbers.empty())
        return factor;
    const std::vector<std::uint32_t> order = risingOrder(numbers | std::ranges::to<std::vector<float>>());
    Factor sorted{factor.column};
    for (const std::uint32_t value : order)
        sorted.values.push_back(factor.values[value]);
    for (const int value : factor.valueOf)
        sorted.valueOf.push_back(value == Factor::blank
                                     ? value
                                     : static_cast<int>(std::ranges::find(order, value) - order.begin()));
    return sorted;
}

} // namespace

std::vector<Factor> groupingsOf(const Experiment& experiment) {
    std::vector<Factor> columns = Factors(experiment).columns;
    for (const Dye dye : {Dye::Cy5, Dye::Cy3}) {
        Factor& samples = columns.emplace_back(Factor{std::string(titleOf(dye))});
        for (const ArrayData& array : experiment)
            samples.add(array.hybridisation.samples[dye]);
    }
    if (columns.back().valueOf == columns[columns.size() - 2].valueOf) // In a dye swap, one says it all.
        columns.pop_back();
    std::erase_if(columns, [](const Factor& factor) { return factor.values.size() < 2; });
    std::ranges::transform(columns, columns.begin(), inRisingOrder);
    return columns;
}

std::vector<std::optional<std::string>> rolesInContrast(const CallInput& input,
                                                        const Comparison& comparison) {
    const Factors factors(input.experiment, input.matrix.printRunOf);
    std::vector<Level> levels;
    for (const SignedMean& mean : comparison.differences | std::views::join)
        levels.append_range(mean.groups | std::views::join);
    std::vector<std::optional<std::string>> roles(factors.arrays);
    for (std::size_t array = 0; array < factors.arrays; ++array) {
        // Its two dyes hold both sides of the contrast, so it belongs to neither.
        if (const ArrayData& own = input.experiment[array];
            own.isRatio() && orientation(own.hybridisation, comparison.contrast) != 0) {
            roles[array] = Message("#{0}", own.row + 1).text();
            continue;
        }
        std::vector<std::string> words;
        for (const int column : comparison.columns) {
            const bool inDyes = column == Level::dyeGroups;
            const std::vector<int> values =
                inDyes ? std::vector{factors.groupOf[array].cy5, factors.groupOf[array].cy3}
                       : std::vector{factors.columns[column].valueOf[array]};
            const auto named = std::ranges::find_if(values, [&](int value) {
                const bool isAskedFor = comparison.contrast.kind != Contrast::Kind::Ratio ||
                                        std::ranges::contains(levels, Level{column, value});
                return value != Factor::blank && isAskedFor;
            });
            if (named != values.end())
                words.push_back(valuesIn(factors, column)[*named]);
        }
        if (words.size() == comparison.columns.size())
            roles[array] = joined(words);
    }
    return roles;
}

GeneProfile profileOf(std::span<const float> values, const Factor& along, const Factor* split) {
    GeneProfile profile{.places = along.numbers()};
    profile.isNumeric = !profile.places.empty();
    if (!profile.isNumeric)
        profile.places = std::views::iota(0UZ, along.values.size()) | std::ranges::to<std::vector<double>>();
    const auto [first, last] = std::ranges::minmax(profile.places);
    const std::size_t seriesCount = split ? split->values.size() : 1;
    const double room = profile.isNumeric ? 0.03 * (last - first) : 0.6; // For all series at one place.
    const double lane = room / static_cast<double>(seriesCount);
    for (std::size_t index = 0; index < seriesCount; ++index) {
        GeneProfile::Series& series = profile.series.emplace_back(split ? split->values[index] : "");
        std::map<double, std::vector<std::size_t>> arraysAt;
        for (std::size_t array = 0; array < values.size(); ++array)
            if (!std::isnan(values[array]) && along.valueOf[array] != Factor::blank &&
                (!split || std::cmp_equal(split->valueOf[array], index)))
                arraysAt[profile.places[along.valueOf[array]]].push_back(array);
        for (const auto& [place, arrays] : arraysAt) {
            const double laneStart = place - room / 2 + lane * static_cast<double>(index);
            Moments moments;
            for (const std::size_t array : arrays) {
                const double shareOfLane = (moments.count + 1) / (static_cast<double>(arrays.size()) + 1);
                series.replicates.push_back({array, {laneStart + lane * shareOfLane, values[array]}});
                moments.add(values[array]);
            }
            series.means.push_back({laneStart + lane / 2, moments.mean()});
        }
    }
    return profile;
}

std::vector<ListOverlap> overlapsOf(std::span<const std::vector<std::size_t>> lists) {
    std::map<std::size_t, std::vector<bool>> listsOfGene;
    for (std::size_t list = 0; list < lists.size(); ++list)
        for (const std::size_t gene : lists[list])
            listsOfGene.try_emplace(gene, lists.size(), false).first->second[list] = true;
    std::map<std::vector<bool>, std::vector<std::size_t>> genesOn;
    for (const auto& [gene, isOnList] : listsOfGene)
        genesOn[isOnList].push_back(gene);
    std::vector<ListOverlap> overlaps;
    overlaps.reserve(genesOn.size());
    for (const auto& [isOnList, genes] : genesOn)
        overlaps.push_back({isOnList, genes});
    std::ranges::stable_sort(overlaps, std::greater(),
                             [](const ListOverlap& own) { return own.genes.size(); });
    return overlaps;
}

} // namespace spotcheck
