#pragma once

#include "core/grid/blobs.h"
#include "core/grid/placement.h"
#include "core/grid/steps.h"
#include "core/model/grid.h"
#include "core/model/orientation.h"
#include "core/model/scan.h"

namespace spotcheck {

/// Finds a scan's spots once, and lays layouts on them.
class GridFinder {
public:
    /// The steps of a `sister` from the same print run serve where the scan is too faint to show its own.
    explicit GridFinder(const Scan& scan, const Grid* sister = nullptr);

    /// The best placement first, and then its rivals. Throws if the scan shows no array, or one that the
    /// layout does not describe.
    [[nodiscard]] std::vector<Placement> place(const std::optional<Layout>& layout,
                                               Orientation orientation) const;

private:
    [[nodiscard]] std::vector<Placement> placeOnRepeats(const std::optional<Layout>& layout,
                                                        Orientation orientation,
                                                        const std::vector<Blob>& faintSpots) const;

    Brightness m_brightness;
    std::optional<Repeats> m_repeats;

    std::vector<Blob> m_blobs;
};

/// The layout with its blocks where another slide's grid has them.
[[nodiscard]] Layout withOriginsOf(const Grid& grid, Layout layout);

/// A layout with no names, and the blocks of a grid.
[[nodiscard]] Layout unnamedLayoutOf(const Grid& grid);

/// Places a layout on a scan, or with no layout the blocks that the scan shows. Throws if it shows no
/// array, or one that the layout does not describe.
[[nodiscard]] Grid findGrid(const Scan& scan, const std::optional<Layout>& layout,
                            Orientation orientation = {});

/// Another slide's grid fitted to this scan, or if that fails, just as it is and in doubt.
[[nodiscard]] Grid transferGrid(const Scan& scan, const Grid& grid, Orientation orientation);

} // namespace spotcheck
