#pragma once

#include "core/model/spot_table.h"

#include <span>

namespace spotcheck {

/// Every expert's labels on one slide, by the spot's index: at most one for each expert and spot.
class Opinions {
public:
    using Labels = std::multimap<std::size_t, Label>;

    Opinions() = default;
    explicit Opinions(const SpotLabels& labels) : m_labels(labels.begin(), labels.end()) {}

    [[nodiscard]] const Labels& all() const { return m_labels; }
    [[nodiscard]] std::vector<Label> on(std::size_t spot) const;
    [[nodiscard]] const Label* find(std::size_t spot, std::string_view expert) const;
    /// Whether some call the spot good and others bad.
    [[nodiscard]] bool disagreeOn(std::size_t spot) const;

    /// Sets or, given nothing, clears an expert's label, and gives the one that was there.
    std::optional<Label> exchange(std::size_t spot, std::string_view expert, std::optional<Label> label);
    /// Takes a label unless its expert has the same or a later one there. Says whether it did.
    bool merge(std::size_t spot, const Label& label);

private:
    Labels m_labels;
};

enum class Consensus : std::uint8_t { Majority, Unanimous, OneExpert };
constexpr auto namesOf(Consensus) {
    return std::array{"majority", "unanimous", "one-expert"};
}

/// Whose labels count.
struct LabelPolicy {
    Consensus consensus = Consensus::Majority;
    std::string expert; // For OneExpert.

    bool operator==(const LabelPolicy&) const = default;
};

/// For each spot that the policy settles, the latest label on the side that wins. A tie settles nothing.
[[nodiscard]] SpotLabels resolve(const Opinions& opinions, const LabelPolicy& policy);

struct Agreement {
    std::string first, second;
    int shared = 0;         // Spots that both have labelled.
    double kappa = missing; // Cohen's, on good against bad.
};

/// For each pair of experts who share a spot on any of the slides.
[[nodiscard]] std::vector<Agreement> agreementAmong(std::span<const Opinions* const> slides);

} // namespace spotcheck
