#pragma once

#include "core/design/contrasts.h"
#include "core/pipeline/pipeline.h"

namespace spotcheck {

/// One slide's part of a snapshot. That of the document is valid until its next signal.
struct SlideResults {
    const Slide* slide = nullptr;     // Null if there is no such slide, and then so is the rest.
    const SpotTable* table = nullptr; // With verdicts and the labels that count, unless the user works blind.
    const SpotTable* judged = nullptr;     // The same in any case, but null until the slide has been judged.
    const SlideVerdict* verdict = nullptr; // Null until then, and for a user who works blind.
    const std::vector<Observation>* observations =
        nullptr;                                         // Null until then, and for another program's spots.
    const std::vector<DamagedRegion>* regions = nullptr; // The same, and null for a user who works blind.

    const Analysis* analysis =
        nullptr; // Null if the slide has no values in the one that is shown, as are the rest.
    const std::map<int, std::size_t>* arrayOfBlock = nullptr;
    // Of the one array that is in view, and numbered as its spots are.
    std::size_t arrayIndex = 0;
    const ArrayData* array = nullptr;
    const ArrayValues* values = nullptr;
    const Calls* calls = nullptr;
    const RankSpace* rankSpace = nullptr; // Null without calls.

    // These take any of the slide's spots, whichever array it is in.
    [[nodiscard]] std::optional<SpotRef> refOf(std::size_t spot) const;
    [[nodiscard]] const SpotValue* valueOf(std::size_t spot) const;
    [[nodiscard]] std::optional<std::size_t> geneOf(std::size_t spot) const;
};

/// A project with its latest results, which may trail it by a moment, and which of them are in view. A copy
/// is cheap, and is what work in the background reads.
class Snapshot {
public:
    Snapshot() = default;
    /// Judges and analyses the project.
    Snapshot(Project project, const std::optional<Model>& frozen, const Progress& progress,
             const Judgement* earlier = nullptr);

    Snapshot(Project project, Judgement judgement, Analyses analyses);

    [[nodiscard]] const Project& project() const { return *m_project; }
    [[nodiscard]] const Judgement& judgement() const { return *m_judgement; }
    [[nodiscard]] const Analyses& analyses() const { return *m_analyses; }
    [[nodiscard]] const std::shared_ptr<const Analyses>& sharedAnalyses() const { return m_analyses; }
    /// That of the channel in view.
    [[nodiscard]] const Analysis& analysis() const;
    [[nodiscard]] std::shared_ptr<const Analysis> sharedAnalysis() const { return {m_analyses, &analysis()}; }
    /// Of the contrast in view; null if there are none.
    [[nodiscard]] const Calls* calls() const { return callsIn(analysis()); }
    [[nodiscard]] const Calls* callsIn(const Analysis& channel) const;
    [[nodiscard]] std::shared_ptr<const Calls> sharedCalls() const { return {m_analyses, calls()}; }
    /// Its place among the project's contrasts.
    [[nodiscard]] std::size_t contrastInView() const { return m_contrast; }
    /// Whether what the model and the other experts think is hidden.
    [[nodiscard]] bool blind() const { return m_blind; }

    /// The same with each contrast of each channel in view.
    [[nodiscard]] std::vector<Snapshot> eachView() const;
    /// The same with the channel and contrast in view that another has, and nothing hidden.
    [[nodiscard]] Snapshot viewedAs(const Snapshot& other) const;
    /// The same with another array in view.
    [[nodiscard]] Snapshot showing(const ArrayData& array) const;

    /// The genes within the list's limits, strongest first.
    [[nodiscard]] std::vector<std::size_t> geneList() const;
    /// That of the array in view on a slide, if it is analysed.
    [[nodiscard]] std::optional<std::size_t> arrayInView(SlideId slide) const;
    /// Empty without calls.
    [[nodiscard]] Contrast contrast() const { return calls() ? calls()->table.contrast : Contrast(); }
    /// In all channels and contrasts.
    [[nodiscard]] std::size_t countListed() const;
    /// With the array of `spot` in view, if one is given.
    [[nodiscard]] SlideResults resultsOf(SlideId id, std::optional<std::size_t> spot = std::nullopt) const;
    [[nodiscard]] Call callOf(const SlideResults& results, std::size_t spot) const;
    /// For an intensity, the sign is 1.
    [[nodiscard]] Direction directionOf(const ArrayData& array) const;

private:
    friend class Document;

    std::shared_ptr<const Project> m_project = std::make_shared<Project>();
    std::shared_ptr<const Judgement> m_judgement = std::make_shared<Judgement>();
    std::shared_ptr<const Analyses> m_analyses = std::make_shared<Analyses>(1);
    bool m_blind = false;
    std::string m_channel;
    std::size_t m_contrast = 0;
    int m_block = 1; // On any slide, the array that has it is in view.
};

/// The innermost folder that holds all of a project's slides, of which there must be some.
[[nodiscard]] Path folderOf(const Project& project);

} // namespace spotcheck
