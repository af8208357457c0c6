#pragma once

#include "app/command.h"
#include "ui/document/snapshot.h"

namespace spotcheck {

enum class FigureFormat { Pdf, Svg, Png };
constexpr auto namesOf(FigureFormat) {
    return std::array{"pdf", "svg", "png"};
}

/// The options of `--export figures`, which are those of the window's dialog.
struct FigureOptions {
    FigureFormat format = FigureFormat::Pdf;
    double widthMm = 170;
    std::optional<double> heightMm;
    int dotsPerInch = 300;
    std::string font;
    double fontPt = 8;
    int topGenes = 0;
    std::string genes;
    bool noLegend = false;
    bool noThresholds = false;
    bool noTitles = false;

    void declare(Options& options);
    /// By file name.
    [[nodiscard]] std::map<std::string, std::string> draw(const Snapshot& snapshot) const;

    bool operator==(const FigureOptions&) const = default;
};

} // namespace spotcheck
