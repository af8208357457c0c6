#include "core/quality/opinions.h"

namespace spotcheck {
namespace {

std::ptrdiff_t goodAmong(const std::vector<Label>& labels) {
    return std::ranges::count_if(labels, isGood, &Label::grade);
}

} // namespace

std::vector<Label> Opinions::on(std::size_t spot) const {
    std::vector<Label> labels;
    for (auto [at, end] = m_labels.equal_range(spot); at != end; ++at)
        labels.push_back(at->second);
    return labels;
}

const Label* Opinions::find(std::size_t spot, std::string_view expert) const {
    for (auto [at, end] = m_labels.equal_range(spot); at != end; ++at)
        if (at->second.expert == expert)
            return &at->second;
    return nullptr;
}

bool Opinions::disagreeOn(std::size_t spot) const {
    const std::vector<Label> labels = on(spot);
    return goodAmong(labels) > 0 && goodAmong(labels) < std::ssize(labels);
}

std::optional<Label> Opinions::exchange(std::size_t spot, std::string_view expert,
                                        std::optional<Label> label) {
    const auto [first, end] = m_labels.equal_range(spot);
    const auto own =
        std::find_if(first, end, [&](const auto& entry) { return entry.second.expert == expert; });
    std::optional<Label> old;
    if (own != end)
        old = m_labels.extract(own).mapped();
    if (label)
        m_labels.emplace(spot, *label);
    return old;
}

bool Opinions::merge(std::size_t spot, const Label& label) {
    if (const Label* present = find(spot, label.expert); present && present->unixTimeS >= label.unixTimeS)
        return false;
    exchange(spot, label.expert, label);
    return true;
}

SpotLabels resolve(const Opinions& opinions, const LabelPolicy& policy) {
    SpotLabels settled;
    for (auto at = opinions.all().begin(); at != opinions.all().end();
         at = opinions.all().upper_bound(at->first)) {
        std::vector<Label> labels = opinions.on(at->first);
        if (policy.consensus == Consensus::OneExpert)
            std::erase_if(labels, [&](const Label& label) { return label.expert != policy.expert; });
        const std::ptrdiff_t good = goodAmong(labels), bad = std::ssize(labels) - good;
        if (good == bad || (policy.consensus == Consensus::Unanimous && std::min(good, bad) > 0))
            continue;
        settled[at->first] = std::ranges::max(labels, {}, [&](const Label& label) {
            return std::tuple(isGood(label.grade) == (good > bad), label.unixTimeS, label.expert);
        });
    }
    return settled;
}

std::vector<Agreement> agreementAmong(std::span<const Opinions* const> slides) {
    std::map<std::pair<std::string, std::string>, std::array<std::array<double, 2>, 2>> tables;
    for (const Opinions* opinions : slides)
        for (const auto& [spot, first] : opinions->all())
            for (const Label& second : opinions->on(spot))
                if (first.expert < second.expert)
                    tables[{first.expert, second.expert}][isGood(first.grade) ? 1 : 0]
                          [isGood(second.grade) ? 1 : 0] += 1;
    std::vector<Agreement> result;
    for (const auto& [experts, n] : tables) {
        const double total = n[0][0] + n[0][1] + n[1][0] + n[1][1], agreed = (n[0][0] + n[1][1]) / total;
        const double firstGood = (n[1][0] + n[1][1]) / total, secondGood = (n[0][1] + n[1][1]) / total;
        const double byChance = firstGood * secondGood + (1 - firstGood) * (1 - secondGood);
        result.push_back(
            {experts.first, experts.second, static_cast<int>(total), (agreed - byChance) / (1 - byChance)});
    }
    return result;
}

} // namespace spotcheck
