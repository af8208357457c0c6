#pragma once

#include "ui/charts/figure.h"
#include "ui/document/snapshot.h"

namespace spotcheck {

struct StandardFigure {
    std::string name; // For its file.
    QString caption;
    Drawing drawing;
    bool isLarge = false;
};

// Each gives only those that the data allow.

/// Of all arrays in the channel in view: their boxes, densities, principal components and correlations.
[[nodiscard]] std::vector<StandardFigure> figuresOfArrays(const Snapshot& snapshot);
/// Of the contrast in view: the volcano, the swap, the heat map, and the strongest gene's profile. The first
/// has the overlap too.
[[nodiscard]] std::vector<StandardFigure> figuresOfGenes(const Snapshot& snapshot);
/// Of one array: its MA plots, and its rank space or its map.
[[nodiscard]] std::vector<StandardFigure> figuresOfArray(const Snapshot& snapshot, const ArrayData& array);

enum class FigureTitles { Own, None };

/// All of them for `--export figures`, by file name. The extension, with its dot, gives the format. Needs the
/// window's thread.
[[nodiscard]] std::map<std::string, std::string> figureFiles(const Snapshot& snapshot,
                                                             const FigureStyle& style,
                                                             const std::string& extension,
                                                             FigureTitles titles, Notes& notes);

} // namespace spotcheck
