#include "core/pipeline/compare_slides.h"

#include "core/compare/agreement.h"
#include "core/design/factors.h"

namespace spotcheck {
namespace {

/// Those that the contrasts name; without any, intensities are told apart by their samples.
std::vector<std::string> comparedColumns(const Analysis& analysis) {
    std::vector<std::string> columns;
    for (const Calls& calls : analysis.calls)
        for (const std::string& column : calls.table.contrast.columns)
            findOrAdd(columns, column);
    const bool compares = !analysis.calls.empty() && !analysis.calls.front().table.isByArray();
    if (!compares && !analysis.experiment.front().isRatio())
        columns = {std::string(sampleHeading)};
    return columns;
}

} // namespace

void compareSlides(Analysis& analysis) {
    const Experiment& experiment = analysis.experiment;
    Notes notes; // These go before the others.
    std::vector<std::string> alike;
    if (analysis.matrix) {
        const SampleClasses classes(experiment, comparedColumns(analysis));
        for (std::size_t array = 0; array < experiment.size(); ++array)
            analysis.verdicts[array].measures.weight =
                analysis.calls.empty() ? 1 : analysis.calls.front().weightOfArray(array);
        measureAgreement(analysis.callInput(), classes, analysis.verdicts);
        SampleFindings findings = checkSamples(experiment, *analysis.matrix, classes);
        analysis.suspects = std::move(findings.suspects);
        for (std::size_t array = 0; array < experiment.size(); ++array) {
            SlideVerdict& verdict = analysis.verdicts[array];
            verdict.sample = findings.ofArray[array];
            if (verdict.measures.departureIsShared && classes.isDescribed(experiment[array]))
                alike.push_back(distinctNameOf(array, experiment));
            verdict.weighMeasures();
            if (verdict.sample == SampleCheck::Suspect)
                verdict.reasons.emplace_back("it looks like another group than the sheet gives it");
        }
    }
    for (const Suspect& suspect : analysis.suspects)
        notes.push_back(suspect.note);
    for (std::size_t array = 0; array < experiment.size(); ++array)
        if (const SlideVerdict& verdict = analysis.verdicts[array]; verdict.grade == SlideGrade::Poor)
            for (const Message& reason : verdict.reasons)
                notes.emplace_back("{0} is a poor slide: {1}", distinctNameOf(array, experiment), reason);
    if (!alike.empty())
        notes.emplace_back("These arrays differ from their groups in a way that other arrays share: {0}. "
                           "That points to a treatment or a batch that the model lacks, or to a fault that "
                           "they have in common",
                           joined(alike));
    analysis.notes.insert(analysis.notes.begin(), notes.begin(), notes.end());
}

} // namespace spotcheck
