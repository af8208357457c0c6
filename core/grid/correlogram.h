#pragma once

#include "core/grid/brightness.h"

namespace spotcheck {

/// How alike two images are at each displacement of up to about a hundred pixels, estimated on the tiles that
/// show most spots. It works on logarithms, so that a faint spot counts nearly as much as dust.
class Correlogram {
public:
    Correlogram(const Brightness& first, const Brightness& second);

    /// From -1 to 1: the correlation of the first image at p with the second at p + lag.
    [[nodiscard]] double at(Point lag) const;

private:
    std::vector<float> m_values;
};

} // namespace spotcheck
