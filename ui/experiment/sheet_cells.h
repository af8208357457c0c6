#pragma once

#include "core/pipeline/project.h"

#include <QStringList>

namespace spotcheck {

/// A column of the sample sheet as the window shows it.
struct SheetColumn {
    enum class Kind { Slide, Blocks, Cy3, Cy5, Sample, Channel, Replicate, Own };

    Kind kind = Kind::Own;
    std::string name; // Its heading in a file.

    /// By its heading in a file or in the window; one of the user's own if it is none of ours.
    [[nodiscard]] static SheetColumn headed(const QString& heading);
    [[nodiscard]] QString title() const;
    /// Whether an array has such a cell to be edited.
    [[nodiscard]] bool appliesTo(const Hybridisation& array) const;
    [[nodiscard]] std::string cellOf(const Hybridisation& array) const;
    /// Throws for text that means nothing in this column.
    void setCell(Hybridisation& array, const std::string& text) const;

    bool operator==(const SheetColumn&) const = default;
};

/// Those that apply to any of the project's arrays.
[[nodiscard]] std::vector<SheetColumn> sheetColumnsOf(const Project& project);

/// What a spreadsheet puts on the clipboard, as rows of equal length.
[[nodiscard]] QList<QStringList> cellsIn(const QString& clipboard);

} // namespace spotcheck
