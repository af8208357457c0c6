#pragma once

#include "core/pipeline/project.h"

namespace spotcheck {

/// A folder of slides as they were measured, so that the same scans need not be measured twice. A slide is
/// found by its files' contents and names, its settings and the program's build. Nothing here fails: what
/// cannot be read or kept is measured again.
class MeasuredSlides {
public:
    static constexpr std::uintmax_t usualLimitBytes = 1'000'000'000;

    /// Beyond the limit, those that were used longest ago go.
    explicit MeasuredSlides(Path folder, std::uintmax_t limitBytes = usualLimitBytes)
        : m_folder(std::move(folder)), m_limitBytes(limitBytes) {}

    /// `wanted` needs its source and its hashes, and lends the result those and its ID.
    [[nodiscard]] std::optional<Slide> recall(const Slide& wanted) const;
    void keep(const Slide& slide) const;

private:
    [[nodiscard]] Path fileOf(const Slide& slide) const;
    void keepWithinLimit() const;

    Path m_folder;
    std::uintmax_t m_limitBytes;
};

} // namespace spotcheck
