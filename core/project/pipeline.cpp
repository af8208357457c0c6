#include "core/project/pipeline.h"

#include "core/base/parallel.h"
#include "core/project/scan_slide.h"
#include "core/quality/judge.h"

namespace spotcheck {

Judgement judge(const Project& project) {
    std::vector<Example> examples;
    for (const ProjectSlide& slide : project.slides)
        if (slide.observations)
            std::ranges::copy(examplesIn(slide.table, *slide.observations), std::back_inserter(examples));
    Judgement judgement{withExamples(project.model, examples), examples.size(),
                        rightWhenLeftOut(project.model, examples),
                        std::vector<SpotTable>(project.slides.size())};
    const Classifier classifier(judgement.model);
    parallelFor(project.slides.size(), [&](std::size_t index) {
        const ProjectSlide& slide = project.slides[index];
        judgement.tables[index] = slide.observations ? judged(slide.table, *slide.observations, classifier)
                                                     : withLabelsApplied(slide.table);
    });
    return judgement;
}

Analysis analyse(const Project& project, const Judgement& judgement, const Progress& progress) {
    Analysis analysis;
    for (std::size_t i = 0; i < project.slides.size(); ++i)
        if (const ProjectSlide& slide = project.slides[i]; slide.isAnalysed()) {
            analysis.experiment.push_back(
                {slide.source.mainFile(), slide.hybridisation, judgement.tables[i]});
            analysis.slideIds.push_back(slide.id);
            std::ranges::copy(notesOn(slide), std::back_inserter(analysis.notes));
        }
    try {
        if (analysis.experiment.empty())
            throw Error(Message("no slide with spots is included in the analysis"));
        progress.report(0.0, Message("Normalising"));
        analysis.ratios = normalise(analysis.experiment, project.settings.normalise, analysis.notes);
        progress.report(0.4, Message("Calling genes"));
        analysis.calls =
            callGenes(analysis.experiment, analysis.ratios, project.settings.call, analysis.notes);
    } catch (const Error& error) {
        analysis.failure = error;
    }
    return analysis;
}

} // namespace spotcheck
