#include "core/pipeline/pipeline.h"

#include "core/base/merge_notes.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/check/array_checks.h"
#include "core/design/contrasts.h"
#include "core/pipeline/compare_slides.h"
#include "core/pipeline/experiments.h"
#include "core/pipeline/spot_rules.h"
#include "core/quality/find_regions.h"
#include "core/quality/judge.h"

namespace spotcheck {

namespace {

/// Sets one slide's observations and regions.
void look(const Slide& slide, std::size_t index, const Judgement* earlier, Judgement& judgement) {
    if (!slide.isMeasuredHere() || slide.table.size() == 0)
        return;
    if (const auto known = earlier ? earlier->indexOf(slide.version()) : std::nullopt) {
        judgement.observations[index] = earlier->observations[*known];
        judgement.regions[index] = earlier->regions[*known];
        return;
    }
    const auto observations = std::make_shared<std::vector<Observation>>(observe(slide.table));
    judgement.regions[index] =
        std::make_shared<std::vector<DamagedRegion>>(findRegions(slide.table, *observations));
    judgement.observations[index] = observations;
}

/// Results that are already normalised are left as they are, unless the user asks.
NormaliseOptions normalisingOf(const Project& project, Analysis& analysis) {
    NormaliseOptions options = project.settings.normalise;
    const auto isFinal = [&](const ArrayData& array) {
        return project.find(array.slide.id)->source.setup.hasFinalValues;
    };
    if (options.between == BetweenSlides::Automatic && std::ranges::all_of(analysis.experiment, isFinal)) {
        options.between = BetweenSlides::None;
        analysis.notes.emplace_back("These are the submitters' own results, and are not normalised again. "
                                    "Logarithms are used as they are, in whatever base they have");
    }
    return options;
}

void normaliseAndCall(Analysis& analysis, const Project& project, const Progress& progress) try {
    const Settings& settings = project.settings;
    progress.report(0.0, Message("Normalising"));
    const auto hasUsableSpots = [](const ArrayData& array) {
        return array.spots.count(Status::Good) + array.spots.count(Status::Faint) > 0;
    };
    if (!settings.rules.empty() && std::ranges::none_of(analysis.experiment, hasUsableSpots))
        throw Error(Message("the rules leave no spot to analyse"));
    Normalised normalised = normalise(analysis.experiment, normalisingOf(project, analysis), analysis.notes);
    analysis.values = std::move(normalised.values);
    analysis.normalisedBy = normalised.used;
    progress.report(0.1, Message("Calling genes"));
    requireDistinctData(analysis.experiment);
    analysis.matrix = buildMatrix(analysis.experiment, analysis.values, settings.call.groupBy,
                                  settings.call.outliers, analysis.notes);
    Notes onDesign; // These bear most on the list, so they go first.
    analysis.calls = callGenes(analysis.callInput(), settings.call, onDesign, progress.part(0.1, 1));
    analysis.notes.insert(analysis.notes.begin(), onDesign.begin(), onDesign.end());
} catch (const NothingToCompare& error) {
    analysis.failure = error;
    analysis.nothingToCompare = true;
} catch (const Error& error) {
    analysis.failure = error;
}

} // namespace

std::optional<std::size_t> Judgement::indexOf(SlideVersion version) const {
    const auto found = std::ranges::find(versions, version);
    return found == versions.end() ? std::nullopt : std::optional<std::size_t>(found - versions.begin());
}

Judgement judge(const Project& project, const std::optional<Model>& frozen, const Judgement* earlier) {
    Judgement judgement;
    judgement.slides.resize(project.slides.size());
    judgement.observations.resize(project.slides.size());
    judgement.regions.resize(project.slides.size());
    parallelFor(project.slides.size(),
                [&](std::size_t index) { look(project.slides[index], index, earlier, judgement); });
    std::multimap<std::int64_t, Example> byTime;
    for (const Slide& slide : project.slides) {
        const auto& observations = judgement.observations[judgement.versions.size()];
        judgement.versions.push_back(slide.version());
        SpotTable& table = judgement.tables.emplace_back(slide.table);
        if (slide.names == Names::Contradicted)
            for (const SpotRange block : table.blocks())
                table.doubtfulBlocks.insert(table[block.begin].probe.position.block);
        table.labels = resolve(slide.opinions, project.settings.labels);
        for (const auto& [spot, label] : table.labels)
            if (observations && table[spot].features.known() && (*observations)[spot].canTeach() &&
                !isExcluded(table[spot], slide.excluded))
                byTime.emplace(label.unixTimeS, Example{(*observations)[spot], isGood(label.grade)});
    }
    for (const auto& [time, example] : byTime)
        judgement.examples.push_back(example);

    TrainOptions options = project.settings.training;
    if (!canTrain(project.model, options, judgement.examples)) {
        judgement.notes.emplace_back(
            "Until there are a good and a bad label for {0} to learn from, {1} judges the spots",
            nameOf(*options.kind), nameOf(project.model.kind));
        options.kind.reset();
    }
    judgement.model = frozen ? *frozen : train(project.model, options, judgement.examples);
    const Classifier classifier(judgement.model);
    parallelFor(project.slides.size(), [&](std::size_t index) {
        const Slide& slide = project.slides[index];
        SpotTable& table = judgement.tables[index];
        const auto& observations = judgement.observations[index];
        table = observations ? judged(std::move(table), *observations, classifier)
                             : withLabelsApplied(std::move(table));
        table = withRegionsExcluded(std::move(table), slide.excluded);

        judgement.slides[index] = judgeSlide(table, project.isRatio(slide));
    });
    applyRules(project, judgement); // They say nothing of a slide's quality.
    return judgement;
}

std::size_t countChangedCalls(const Judgement& before, const Judgement& after) {
    std::size_t changed = 0;
    for (std::size_t slide = 0; slide < after.tables.size(); ++slide) {
        const auto earlier = before.indexOf(after.versions[slide]);
        if (!earlier)
            continue;
        const std::vector<Verdict>&now = after.tables[slide].verdicts,
              &then = before.tables[*earlier].verdicts;
        for (std::size_t i = 0; i < now.size(); ++i)
            changed += (now[i].status == Status::Bad) != (then[i].status == Status::Bad);
    }
    return changed;
}

Analyses analyse(const Project& project, const Judgement& judgement, const Progress& progress) {
    Analyses analyses;
    try {
        analyses = gatherExperiments(project, judgement);
    } catch (const Error& error) {
        analyses.emplace_back().failure = error;
        return analyses;
    }
    const double share = 1.0 / static_cast<double>(analyses.size());
    for (std::size_t i = 0; i < analyses.size(); ++i) {
        analyses[i].notes.append_range(judgement.onRules);
        normaliseAndCall(analyses[i], project, progress.part(i * share, (i + 1) * share));
        compareSlides(analyses[i]);
    }
    return analyses;
}

Notes notesOf(const Analyses& analyses) {
    std::vector<NotesOnPart> parts;
    for (const Analysis& analysis : analyses) {
        parts.push_back({analysis.channel.empty() ? "" : channelTitle(analysis.channel), analysis.notes});
        Notes& notes = parts.back().notes;
        for (const Calls& calls : analysis.calls)
            if (calls.model)
                notes.push_back(*calls.model);
        if (analysis.nothingToCompare)
            notes.push_back(analysis.failure->cause());
    }
    Notes all;
    mergeNotes(parts, all);
    return all;
}

void requireSuccess(const Analyses& analyses) {
    for (const Analysis& analysis : analyses) {
        if (!analysis.failure || analysis.nothingToCompare)
            continue;
        if (analyses.size() == 1 || analysis.channel.empty())
            throw Error(*analysis.failure);
        throw Error(analysis.failure->file(),
                    Message("{0}: {1}", channelTitle(analysis.channel), analysis.failure->cause()));
    }
}

} // namespace spotcheck
