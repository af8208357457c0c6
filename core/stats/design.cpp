#include "core/stats/design.h"

#include "core/base/text.h"

#include <map>

namespace spotcheck {
namespace {

bool isNamedLikeControl(std::string_view sample) {
    return isOneOf(sample, {"control", "ctrl", "wild type", "wild-type", "wild_type", "wildtype", "wt",
                            "normal", "untreated", "mock", "reference", "ref"});
}

const std::string* findSample(const std::vector<std::string>& samples, std::string_view name) {
    const auto found =
        std::ranges::find_if(samples, [&](const std::string& s) { return equalIgnoringCase(s, name); });
    return found == samples.end() ? nullptr : &*found;
}

bool isOnEverySlide(std::string_view sample, const Experiment& experiment) {
    return std::ranges::all_of(experiment, [&](const ArrayData& slide) {
        const PerDye<std::string>& own = slide.hybridisation.samples;
        return equalIgnoringCase(own.cy3, sample) || equalIgnoringCase(own.cy5, sample);
    });
}

Contrast impliedContrast(const Experiment& experiment, std::vector<std::string> samples) {
    if (samples.size() < 2)
        throw NothingToCompare(Message("the same sample is in every dye, so there is nothing to compare"));
    const std::string all = joined(samples);
    if (samples.size() == 3)
        std::erase_if(samples, [&](const std::string& sample) { return isOnEverySlide(sample, experiment); });
    if (samples.size() != 2)
        throw Error(Message("the samples are {0}: give the contrast to test, as A/B", all));
    if (isNamedLikeControl(samples[1]) && !isNamedLikeControl(samples[0]))
        return {samples[0], samples[1]};
    return {samples[1], samples[0]};
}

const std::string sampleColumn = "Sample";

/// A column of the sheet, with its different values in the order that they are met.
struct Factor {
    std::string column; // Empty for the samples of ratios.
    std::vector<std::string> values;
};

/// For intensities, the user's own columns and then Sample.
std::vector<Factor> factorsOf(const Experiment& experiment) {
    if (experiment.empty() || experiment.front().isRatio())
        return {{"", samplesOf(experiment)}};
    std::vector<std::string> columns;
    for (const ArrayData& array : experiment)
        addColumnsOf(array.hybridisation, columns);
    columns.push_back(sampleColumn);
    std::vector<Factor> factors;
    for (const std::string& column : columns) {
        Factor& factor = factors.emplace_back(Factor{column});
        for (const ArrayData& array : experiment)
            if (const std::string value = cellOf(array, column); !value.empty())
                findOrAdd(factor.values, value);
    }
    return factors;
}

std::string describe(std::span<const Factor> factors) {
    constexpr std::size_t mostShown = 8;
    std::string text;
    for (const auto& [column, values] : factors) {
        text.append(text.empty() ? "" : "; ").append(column).append(": ");
        text += joined(std::span(values).first(std::min(values.size(), mostShown)));
        text += values.size() > mostShown ? ", …" : "";
    }
    return text;
}

/// A column with another value on every row names the samples, and is no grouping.
bool namesTheSamples(std::span<const std::string> values, const Experiment& experiment) {
    return values.size() == experiment.size() && experiment.size() > 2;
}

/// That of the one column that has several values, if it has two.
Contrast impliedByColumns(const Experiment& experiment) {
    std::vector<Factor> factors = factorsOf(experiment);
    factors.pop_back();
    std::erase_if(factors, [&](const Factor& factor) {
        return factor.values.size() < 2 || namesTheSamples(factor.values, experiment);
    });
    if (factors.empty())
        throw NothingToCompare(Message("the sheet has no column that puts the arrays in groups, so nothing "
                                       "is compared. The filter above-controls needs none"));
    if (factors.size() > 1 || factors.front().values.size() > 2)
        throw NothingToCompare(
            Message("nothing is compared until a contrast is chosen, as A/B, from {0}", describe(factors)));
    const auto& [column, values] = factors.front();
    const auto isBaseline = [](std::string_view value) {
        return isNamedLikeControl(value) ||
               isOneOf(value, {"healthy", "placebo", "pre", "before", "baseline", "negative", "neg", "hc"});
    };
    const bool secondIsBaseline = isBaseline(values[1]) && !isBaseline(values[0]);
    return {values[secondIsBaseline ? 0 : 1], values[secondIsBaseline ? 1 : 0], column};
}

std::optional<Contrast> contrastIn(const Factor& factor, std::string_view text) {
    if (const std::string prefix = factor.column + "=";
        equalIgnoringCase(text.substr(0, prefix.size()), prefix))
        text.remove_prefix(prefix.size());
    // A sample's own name may hold a slash, as "+/+" does.
    for (std::size_t slash = 0; (slash = text.find('/', slash)) != std::string_view::npos; ++slash) {
        const std::string* numerator = findSample(factor.values, trimmed(text.substr(0, slash)));
        const std::string* denominator = findSample(factor.values, trimmed(text.substr(slash + 1)));
        if (numerator && denominator && numerator != denominator)
            return Contrast{*numerator, *denominator, factor.column};
    }
    return std::nullopt;
}

/// Such a sample is a slip in the sheet, or the name of a person who gave several.
void noteSamplesInSeveralGroups(const Experiment& experiment, const std::string& column, Notes& notes) {
    std::vector<std::string> samples, divided;
    std::map<std::size_t, std::string> groupOfSample;
    for (const ArrayData& array : experiment) {
        const std::string& sample = array.hybridisation.sample;
        const std::string group = cellOf(array, column);
        if (sample.empty() || group.empty())
            continue;
        const std::string& first = groupOfSample.try_emplace(findOrAdd(samples, sample), group).first->second;
        if (!equalIgnoringCase(first, group))
            findOrAdd(divided, sample);
    }
    if (!divided.empty())
        notes.emplace_back("These samples have several values under {0}, and count as another sample in "
                           "each, not as pairs: {1}",
                           column, joined(divided));
}

} // namespace

std::vector<std::string> samplesOf(const Experiment& experiment) {
    std::vector<std::string> samples;
    for (const ArrayData& slide : experiment)
        for (const Dye dye : dyes)
            findOrAdd(samples, slide.hybridisation.samples[dye]);
    return samples;
}

std::vector<Contrast> contrastsOf(const Experiment& experiment) {
    constexpr std::size_t mostGroups = 12; // A column with more names samples, not groups.
    std::vector<Contrast> contrasts;
    for (const auto& [column, values] : factorsOf(experiment)) {
        if (!column.empty() && (values.size() > mostGroups || namesTheSamples(values, experiment)))
            continue;
        for (const std::string& numerator : values)
            for (const std::string& denominator : values)
                if (numerator != denominator)
                    contrasts.push_back({numerator, denominator, column});
    }
    return contrasts;
}

Contrast resolveContrast(const Experiment& experiment, std::string_view text) {
    const bool ratios = experiment.front().isRatio();
    if (text.empty())
        return ratios ? impliedContrast(experiment, samplesOf(experiment)) : impliedByColumns(experiment);
    const std::vector<Factor> factors = factorsOf(experiment);
    std::vector<Contrast> found;
    for (const Factor& factor : factors)
        if (const auto contrast = contrastIn(factor, text))
            found.push_back(*contrast);
    if (found.size() > 1)
        throw Error(Message("the contrast {0} fits both {1} and {2}: give it as {3}", text, found[0].column,
                            found[1].column, found[0].request()));
    if (!found.empty())
        return found.front();
    if (ratios)
        throw Error(Message("the contrast {0} is not of the form A/B for two of the samples: {1}", text,
                            joined(factors.front().values)));
    throw Error(Message("the contrast {0} is not of the form A/B for two values of one column. {1}", text,
                        describe(factors)));
}

int orientation(const Hybridisation& hybridisation, const Contrast& contrast) {
    const auto holds = [&](Dye numeratorDye) {
        return equalIgnoringCase(hybridisation.samples[numeratorDye], contrast.numerator) &&
               equalIgnoringCase(hybridisation.samples[otherDye(numeratorDye)], contrast.denominator);
    };
    return holds(Dye::Cy5) ? 1 : holds(Dye::Cy3) ? -1 : 0;
}

Direction directionOf(const Hybridisation& hybridisation, const Experiment& experiment,
                      const Contrast& contrast) {
    if (const int sign = orientation(hybridisation, contrast); sign != 0)
        return {contrast, sign};
    const auto& [cy3, cy5] = hybridisation.samples;
    if (isOnEverySlide(cy5, experiment) && !isOnEverySlide(cy3, experiment))
        return {{cy3, cy5}, -1};
    return {{cy5, cy3}, 1};
}

std::string cellOf(const ArrayData& array, const std::string& column) {
    return column == sampleColumn ? array.sample() : array.hybridisation.trait(column);
}

void noteWhatIsLeftOut(const Experiment& experiment, const Contrast& contrast, Notes& notes) {
    noteSamplesInSeveralGroups(experiment, contrast.column, notes);
    std::vector<std::string> unplaced, otherGroups, unused;
    for (const ArrayData& array : experiment) {
        const std::string cell = cellOf(array, contrast.column);
        if (cell.empty())
            unplaced.push_back(array.sample());
        else if (!isOneOf(cell, {contrast.numerator, contrast.denominator}))
            findOrAdd(otherGroups, cell);
    }
    if (!otherGroups.empty() && contrast.column != sampleColumn) // A slip of the finger makes one.
        notes.emplace_back(
            "These values under {0} are groups of their own, on neither side of the contrast: {1}",
            contrast.column, joined(otherGroups));
    if (!unplaced.empty())
        notes.emplace_back("Left out of the comparison, since they have nothing under {0}: {1}",
                           contrast.column, joined(unplaced));
    for (const Factor& factor : factorsOf(experiment))
        if (factor.column != contrast.column && factor.column != sampleColumn && factor.values.size() > 1 &&
            factor.values.size() < experiment.size())
            unused.push_back(factor.column);
    if (!unused.empty())
        notes.emplace_back(
            "The arrays are compared by {0} as independent samples. These columns are not allowed for: {1}",
            contrast.column, joined(unused));
}

} // namespace spotcheck
