#include "core/pipeline/pipeline.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/pipeline/scan_slide.h"
#include "core/quality/judge.h"

namespace spotcheck {

Judgement judge(const Project& project, const std::optional<Model>& frozen) {
    Judgement judgement{.slides = std::vector<SlideVerdict>(project.slides.size())};
    std::multimap<std::int64_t, Example> byTime;
    for (const ProjectSlide& slide : project.slides) {
        SpotTable& table = judgement.tables.emplace_back(slide.table);
        table.labels = resolve(slide.opinions, project.settings.labels);
        for (const auto& [spot, label] : table.labels)
            if (slide.observations && table[spot].features.known())
                byTime.emplace(label.unixTimeS, Example{(*slide.observations)[spot], isGood(label.grade)});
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
        const ProjectSlide& slide = project.slides[index];
        SpotTable& table = judgement.tables[index];
        table = slide.observations ? judged(std::move(table), *slide.observations, classifier)
                                   : withLabelsApplied(std::move(table));
        for (std::size_t i = 0; !slide.hybridisation.blocks.wholeSlide() && i < table.size(); ++i)
            if (!slide.hybridisation.blocks.holds(table[i].probe.position.block))
                table.verdicts[i] = {Status::Absent};
        judgement.slides[index] = judgeSlide(table, slide.grid ? &*slide.grid : nullptr);
    });
    return judgement;
}

std::size_t countChangedCalls(const Judgement& before, const Judgement& after) {
    std::size_t changed = 0;
    for (const SpotTable& table : after.tables)
        if (const auto was = std::ranges::find(before.tables, table.spots, &SpotTable::spots);
            was != before.tables.end())
            for (std::size_t i = 0; i < table.size(); ++i)
                changed +=
                    (table.verdicts[i].status == Status::Bad) != (was->verdicts[i].status == Status::Bad);
    return changed;
}

Analysis analyse(const Project& project, const Judgement& judgement, const Progress& progress) {
    Analysis analysis;
    for (std::size_t i = 0; i < project.slides.size(); ++i)
        if (const ProjectSlide& slide = project.slides[i]; slide.isAnalysed()) {
            analysis.experiment.push_back(
                {slide.source.mainFile(), slide.hybridisation, judgement.tables[i], slide.targetsRow});
            analysis.slideIds.push_back(slide.id);
            std::ranges::copy(notesOn(slide), std::back_inserter(analysis.notes));
            if (judgement.slides[i].grade == SlideGrade::Poor)
                for (const Message& reason : judgement.slides[i].reasons)
                    analysis.notes.emplace_back("{0} is a poor slide: {1}",
                                                slide.source.mainFile().filename().string(), reason);
        }
    try {
        if (analysis.experiment.empty())
            throw Error(Message("no slide with spots is included in the analysis"));
        progress.report(0.0, Message("Normalising"));
        analysis.ratios = normalise(analysis.experiment, project.settings.normalise, analysis.notes);
        progress.report(0.1, Message("Calling genes"));
        analysis.calls = callGenes(analysis.experiment, analysis.ratios, project.settings.call,
                                   analysis.notes, progress.part(0.1, 1));
    } catch (const Error& error) {
        analysis.failure = error;
    }
    return analysis;
}

} // namespace spotcheck
