#include "core/design/factors.h"

#include "core/design/column_numbers.h"

namespace spotcheck {
namespace {

std::string sampleHeadingOf(Dye dye) {
    return std::string(titleOf(dye)).append(sampleHeading);
}

Factor factorOf(const Experiment& experiment, std::string_view column) {
    constexpr std::size_t leastNumbersPerWord = 4;
    Factor factor{std::string(column)}, numbers = factor;
    for (const ArrayData& array : experiment) {
        const std::string cell = cellOf(array, column);
        const bool isWord = !cell.empty() && !numberInCell(cell);
        factor.add(cell);
        numbers.add(isWord ? "" : cell);
        if (isWord)
            findOrAdd(numbers.notNumbers, cell);
    }
    const bool wordsAreGaps = column != sampleHeading && numbers.isMeasurement() &&
                              numbers.values.size() >= leastNumbersPerWord * numbers.notNumbers.size() &&
                              2 * numbers.values.size() > experiment.size();
    return wordsAreGaps ? numbers : factor;
}

std::vector<PerDye<int>> samplesInDyes(const Experiment& experiment) {
    Factor samples;
    std::vector<PerDye<int>> sampleOf(experiment.size());
    for (std::size_t array = 0; array < experiment.size(); ++array)
        for (const Dye dye : dyes) {
            samples.add(experiment[array].hybridisation.trait(sampleHeadingOf(dye)));
            sampleOf[array][dye] = samples.valueOf.back();
        }
    return samples.values.empty() ? std::vector<PerDye<int>>() : sampleOf;
}

std::string firstFew(std::span<const std::string> values) {
    constexpr std::size_t mostShown = 8;
    return joined(values.first(std::min(values.size(), mostShown))) +
           (values.size() > mostShown ? ", …" : "");
}

} // namespace

void Factor::add(std::string_view cell) {
    valueOf.push_back(cell.empty() ? blank : static_cast<int>(findOrAdd(values, cell)));
}

std::vector<double> Factor::numbers() const {
    return numbersOfColumn(values);
}

bool Factor::isMeasurement() const {
    const std::size_t filled = valueOf.size() - std::ranges::count(valueOf, blank);
    return values.size() > 2 && 2 * values.size() > filled && canBeQuantity(values, column);
}

Factors::Factors(const Experiment& experiment, std::span<const int> printRunOf)
    : arrays(experiment.size()), replicates{std::string(replicateHeading)} {
    const bool ratios = !experiment.empty() && experiment.front().isRatio();
    std::vector<std::string> headings;
    for (const ArrayData& array : experiment) {
        const Hybridisation& own = array.hybridisation;
        addColumnsOf(own, headings);
        replicates.add(own.replicate.empty() && !ratios ? own.sample : own.replicate);
        if (!ratios)
            continue;
        groupOf.emplace_back();
        for (const Dye dye : dyes)
            groupOf.back()[dye] = static_cast<int>(findOrAdd(groups, own.samples[dye]));
    }
    if (ratios)
        sampleOf = samplesInDyes(experiment);
    for (const std::string& heading : headings)
        if (!ratios || !isOneOf(heading, {sampleHeadingOf(Dye::Cy3), sampleHeadingOf(Dye::Cy5)}))
            columns.push_back(factorOf(experiment, heading));
    const auto anyHas = [&](std::string Hybridisation::* cell) {
        return std::ranges::any_of(
            experiment, [&](const ArrayData& array) { return !(array.hybridisation.*cell).empty(); });
    };
    if (!ratios || anyHas(&Hybridisation::sample))
        columns.push_back(factorOf(experiment, sampleHeading));
    if (!anyHas(&Hybridisation::replicate))
        replicates.column = sampleHeading;
    Factor printRun{std::string(printRunHeading)};
    for (const int run : printRunOf)
        printRun.add(std::to_string(run + 1));
    if (printRun.values.size() > 1 && !find(printRunHeading))
        columns.push_back(printRun);
}

std::optional<std::size_t> Factors::find(std::string_view column) const {
    for (std::size_t index = 0; index < columns.size(); ++index)
        if (equalIgnoringCase(columns[index].column, column))
            return index;
    return std::nullopt;
}

std::vector<int> Factors::groupsOnEverySlide() const {
    std::vector<int> found;
    for (int group = 0; group < std::ssize(groups); ++group)
        if (std::ranges::all_of(groupOf,
                                [&](PerDye<int> own) { return own.cy3 == group || own.cy5 == group; }))
            found.push_back(group);
    return found;
}

std::string Factors::describe() const {
    std::string text = areRatios() ? std::string(dyeHeadings) + ": " + firstFew(groups) : "";
    for (const Factor& factor : columns)
        text.append(text.empty() ? "" : "; ")
            .append(factor.column)
            .append(": ")
            .append(firstFew(factor.values));
    return text;
}

std::string cellOf(const ArrayData& array, std::string_view column) {
    return column == sampleHeading ? array.sample() : array.hybridisation.trait(column);
}

} // namespace spotcheck
