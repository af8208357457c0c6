#pragma once

#include "core/pipeline/pipeline.h"
#include "core/stats/design.h"

namespace spotcheck {

/// One slide's part of a snapshot. That of the document is valid until its next signal.
struct SlideResults {
    const ProjectSlide* slide = nullptr; // Null if there is no such slide, and then so is the rest.
    const SpotTable* table = nullptr; // With verdicts and the labels that count, unless the user works blind.
    const SpotTable* judged = nullptr;     // The same in any case, but null until the slide has been judged.
    const SlideVerdict* verdict = nullptr; // Null until then, and for a user who works blind.
    const SlideRatios* ratios = nullptr;   // Null if the slide is not in the analysis, or that failed.
    const RankSpace* rankSpace = nullptr;
    const std::vector<int>* geneOfSpot = nullptr;
};

/// A project with its latest results, which may trail it by a moment. A copy is cheap, and is what work in
/// the background reads.
class Snapshot {
public:
    Snapshot() = default;
    /// Judges and analyses the project.
    Snapshot(Project project, const std::optional<Model>& frozen, const Progress& progress);

    [[nodiscard]] const Project& project() const { return m_project; }
    [[nodiscard]] const Judgement& judgement() const { return *m_judgement; }
    [[nodiscard]] const Analysis& analysis() const { return *m_analysis; }
    [[nodiscard]] std::shared_ptr<const Analysis> sharedAnalysis() const { return m_analysis; }
    [[nodiscard]] const Calls* calls() const { return m_analysis->calls ? &*m_analysis->calls : nullptr; }
    /// Whether what the model and the other experts think is hidden.
    [[nodiscard]] bool blind() const { return m_blind; }

    /// The genes within the list's limits, strongest first.
    [[nodiscard]] std::vector<std::size_t> geneList() const;
    [[nodiscard]] SlideResults resultsOf(SlideId id) const;
    [[nodiscard]] Call callOf(const SlideResults& results, std::size_t spot) const;
    [[nodiscard]] Direction directionOf(const SlideResults& results) const;

private:
    friend class Document;

    Project m_project;
    std::shared_ptr<const Judgement> m_judgement = std::make_shared<Judgement>();
    std::shared_ptr<const Analysis> m_analysis = std::make_shared<Analysis>();
    bool m_blind = false;
};

} // namespace spotcheck
