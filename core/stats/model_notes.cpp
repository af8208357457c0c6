#include "core/stats/model_notes.h"

#include "core/design/column_numbers.h"
#include "core/stats/matrix.h"

#include <set>

namespace spotcheck {
namespace {

using Form = ColumnTerm::Form;

Message clauseFor(const ModelTerm& term, bool isSecondOfItsColumn) {
    const auto& [column, variance, wasAskedFor] = term;
    if (column.form == Form::Spot)
        return Message(
            "the dyes are analysed as separate channels, since no chain of slides joins the groups");
    if (column.form == Form::Replicates)
        return Message("arrays that share a value under {0} are technical replicates", column.column);
    if (column.form == Form::Slope)
        return wasAskedFor ? Message("{0} is adjusted for as a slope, as you asked", column.column)
                           : Message("{0} is adjusted for as a slope, since genes follow it", column.column);
    if (variance == Effect::fixed)
        return wasAskedFor
                   ? Message("{0} is adjusted for, as you asked", column.column)
                   : Message("{0} is adjusted for, since it varies within the groups and genes differ by it",
                             column.column);
    if (isSecondOfItsColumn)
        return Message("{0} within each group is the unit of replication", column.column);
    if (column.namesSamples || column.column == dyeHeadings)
        return Message("the samples under {0} are the units of replication", column.column);
    return wasAskedFor ? Message("{0} is the unit of replication, as you asked", column.column)
                       : Message("{0} is the unit of replication, since arrays that share it are more alike "
                                 "than their group",
                                 column.column);
}

/// Those that could have had an effect.
std::vector<std::string> varyingColumns(const Factors& factors) {
    std::vector<std::string> names;
    for (const Factor& factor : factors.columns)
        if (factor.values.size() > 1 &&
            !(factor.column == sampleHeading && factor.values.size() == factors.arrays))
            names.push_back(factor.column);
    if (!factors.sampleOf.empty())
        names.emplace_back(dyeSampleHeadings);
    if (factors.replicates.column == replicateHeading)
        names.emplace_back(replicateHeading);
    return names;
}

std::vector<std::string> columnsLeftOut(const ChosenModel& model, const Factors& factors,
                                        const Contrast& contrast) {
    std::vector<std::string> names = varyingColumns(factors);
    std::erase_if(names, [&](const std::string& name) {
        return std::ranges::count(contrast.columns, name) > 0 ||
               std::ranges::count(model.confounded, name) > 0 ||
               std::ranges::any_of(model.terms,
                                   [&](const ModelTerm& own) { return own.column.column == name; });
    });
    return names;
}

void noteArraysLeftOut(const ChosenModel& model, const Experiment& experiment, const Factors& factors,
                       const Contrast& contrast, Notes& notes) {
    std::vector<bool> isIn(experiment.size());
    for (const DesignRow& row : model.design.rows)
        isIn[row.array] = true;
    std::map<std::string, std::vector<std::string>> unplaced; // By column.
    for (std::size_t array = 0; array < experiment.size(); ++array) {
        if (isIn[array])
            continue;
        const auto blank = std::ranges::find_if(contrast.columns, [&](const std::string& column) {
            const auto own = factors.find(column);
            return own && factors.columns[*own].valueOf[array] == Factor::blank;
        });
        if (blank == contrast.columns.end())
            notes.emplace_back("{0} has no usable value, and is left out of the comparison",
                               distinctNameOf(array, experiment));
        else
            unplaced[*blank].push_back(experiment[array].sample());
    }
    for (const auto& [column, samples] : unplaced)
        notes.emplace_back("Left out of the comparison, since they have nothing under {0}: {1}", column,
                           joined(samples));
}

/// A slip of the finger makes a value that only one array has.
void noteLoneValues(const Factors& factors, const Comparison& comparison, Notes& notes) {
    if (comparison.contrast.kind != Contrast::Kind::Ratio)
        return;
    std::set<Level> named;
    for (const SignedMean& mean : comparison.differences.front())
        for (const std::vector<Level>& part : mean.groups)
            named.insert(part.begin(), part.end());
    for (const int column : comparison.columns) {
        if (column == Level::dyeGroups || factors.columns[column].column == sampleHeading)
            continue;
        const Factor& factor = factors.columns[column];
        std::vector<std::string> others;
        for (int value = 0; value < std::ssize(factor.values); ++value)
            if (!named.contains({column, value}) && std::ranges::count(factor.valueOf, value) == 1)
                others.push_back(factor.values[value]);
        if (!others.empty())
            notes.emplace_back(
                "These values under {0} are groups of their own, on neither side of the contrast: {1}",
                factor.column, joined(others));
    }
}

/// Such a sample is a slip in the sheet, or the name of a person who gave several.
void noteSamplesInSeveralGroups(const ChosenModel& model, const Experiment& experiment, Notes& notes) {
    const auto pairsThem = [](const ModelTerm& own) {
        return own.column.column == sampleHeading && own.column.form == Form::Shift;
    };
    if (experiment.front().isRatio() || std::ranges::any_of(model.terms, pairsThem))
        return;
    std::map<std::string, int> groupOfSample;
    std::vector<std::string> divided;
    for (std::size_t row = 0; row < model.design.rows.size(); ++row) {
        const std::string& sample = experiment[model.design.rows[row].array].hybridisation.sample;
        const int group = model.design.groupOfSide[row];
        if (!sample.empty() && groupOfSample.try_emplace(lowerCase(sample), group).first->second != group)
            findOrAdd(divided, sample);
    }
    if (!divided.empty())
        notes.emplace_back(
            "These samples are in several groups, and count as another sample in each, not as pairs: {0}",
            joined(divided));
}

void noteGapsInColumns(const ChosenModel& model, const Factors& factors, Notes& notes) {
    for (const Factor& factor : factors.columns) {
        if (!factor.notNumbers.empty())
            notes.emplace_back("{0} holds numbers, so these count as empty cells: {1}", factor.column,
                               joined(factor.notNumbers));
        if (const auto doubt = doubtAboutNumbers(factor.values, factor.column))
            notes.push_back(*doubt);
        const auto isItsFreeEffect = [&](const ModelTerm& own) {
            return own.column.column == factor.column && own.variance == Effect::fixed;
        };
        const auto term = std::ranges::find_if(model.terms, isItsFreeEffect);
        if (const auto blanks = std::ranges::count(factor.valueOf, Factor::blank);
            blanks > 0 && term != model.terms.end())
            notes.emplace_back(
                term->column.form == Form::Slope
                    ? Message("Arrays with nothing under {0}, which are given its mean: {1}", factor.column,
                              blanks)
                    : Message(
                          "Arrays with nothing under {0}, which cannot be matched and so do not count: {1}",
                          factor.column, blanks));
    }
}

void noteNoisyArrays(const ChosenModel& model, const Experiment& experiment, Notes& notes) {
    constexpr double notableVariance = 3;
    std::vector<std::string> noisy;
    for (std::size_t row = 0; row < model.rowNoise.size(); ++row)
        if (const double variance = model.rowNoise[row]; variance > notableVariance)
            noisy.push_back(Message("{0} ({1})", distinctNameOf(model.design.rows[row].array, experiment),
                                    std::round(10 * std::sqrt(variance)) / 10)
                                .text());
    if (!noisy.empty())
        notes.emplace_back("These arrays scatter more than the rest, and count for less (in brackets, their "
                           "SD over the usual one): {0}",
                           joined(noisy));
}

} // namespace

Message describeModel(const ChosenModel& model, const Factors& factors, const Comparison& comparison,
                      bool columnsWereGiven) {
    const std::size_t arrays = model.design.rows.size() / (model.design.hasSeparateChannels() ? 2 : 1);
    Message text =
        model.weighting == Weighting::ByNoise
            ? Message("{0} arrays, each value weighted by its intensity and its array's noise", arrays)
            : Message("{0} arrays of equal weight", arrays);
    const auto add = [&](const Message& clause) { text = Message("{0}; {1}", text, clause); };
    if (model.dyeBias == DyeBias::Fitted)
        add(Message("each gene's dye bias is fitted"));
    if (model.dyeBias == DyeBias::Confounded)
        add(Message("dye bias cannot be fitted"));
    if (const std::size_t tested = comparison.differences.size() + 1;
        comparison.contrast.kind == Contrast::Kind::Any && comparison.namesDyeGroups() &&
        tested < factors.groups.size())
        add(Message("{0} is the common reference, and is not tested",
                    factors.groups[factors.groupsOnEverySlide().front()]));
    if (const auto reference = std::ranges::find_if(model.design.sides, &RowSide::isReference);
        reference != model.design.sides.end() && !comparison.namesDyeGroups())
        add(Message("ratios are over {0}, which is on every slide", factors.groups[reference->dyeGroup]));
    std::set<std::string> met;
    for (const ModelTerm& term : model.terms)
        add(clauseFor(term, !met.insert(term.column.column).second));
    if (const auto names = columnsLeftOut(model, factors, comparison.contrast); !names.empty())
        add(columnsWereGiven ? Message("not adjusted for: {0}", joined(names))
                             : Message("left out, for showing no clear further effect: {0}", joined(names)));
    if (!model.confounded.empty())
        add(Message("not separable from the contrast: {0}", joined(model.confounded)));
    return Message("Model for {0}: {1}", comparison.contrast.text(), text);
}

void noteWeaknesses(const ChosenModel& model, const Experiment& experiment, const Factors& factors,
                    const Comparison& comparison, Notes& notes) {
    const std::string contrast = comparison.contrast.text();
    if (model.isReplicated && !model.confounded.empty())
        notes.emplace_back("{0} cannot be told from the contrast {1}: a gene on the list may differ because "
                           "of either. If it names "
                           "the animal or the sample, there is no replication, and the FDR does not hold",
                           joined(model.confounded), contrast);
    if (model.isReplicated && model.loneRows > 0)
        notes.emplace_back(
            "Arrays in {0} that have no replicate, and are taken to be as noisy as the others: {1}", contrast,
            model.loneRows);
    if (!model.needless.empty())
        notes.emplace_back("Adjusting for {0} adds nothing to {1}: the groups already hold it, or no two "
                           "arrays share a value",
                           joined(model.needless), contrast);
    noteGapsInColumns(model, factors, notes);
    noteArraysLeftOut(model, experiment, factors, comparison.contrast, notes);
    noteLoneValues(factors, comparison, notes);
    noteSamplesInSeveralGroups(model, experiment, notes);
    noteNoisyArrays(model, experiment, notes);
}

void noteUnusedColumns(const Factors& factors, std::string_view filter, Notes& notes) {
    if (const std::vector<std::string> names = varyingColumns(factors); !names.empty())
        notes.emplace_back(
            "{0} judges each slide's spots, and cannot adjust for these columns, as weighted-t can: {1}",
            filter, joined(names));
}

} // namespace spotcheck
