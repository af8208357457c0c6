#include "app/figure_options.h"

#include "app/console.h"
#include "ui/common/wording.h"
#include "ui/report/figure_set.h"
#include "ui/shell/application.h"

namespace spotcheck {

void FigureOptions::declare(Options& options) {
    options.choice("--figure-format", format, "For --export figures");
    options.number("--figure-width", widthMm, 30, 600, "In mm");
    options.number("--figure-height", heightMm, 30, 600, "In mm (default: the width, up to 120)");
    options.number("--figure-dpi", dotsPerInch, 72, 1200, "The resolution of PNG, and of clouds of dots");
    options.text("--figure-font", font, "The font's family");
    options.number("--figure-font-size", fontPt, 4, 40, "In points");
    options.number("--figure-top", topGenes, 0, 100, "How many of the strongest genes are named");
    options.text("--figure-genes", genes, "Names or IDs of genes to name, with commas between them");
    options.flag("--figure-no-legend", noLegend, "Leave out legends and colour scales");
    options.flag("--figure-no-thresholds", noThresholds, "Leave out the threshold lines");
    options.flag("--figure-no-title", noTitles, "Leave out the titles");
}

std::map<std::string, std::string> FigureOptions::draw(const Snapshot& snapshot) const {
    constexpr double usualHeightMm = 120;
    std::map<std::string, std::string> files;
    Notes notes;
    withoutDisplay([&] {
        const FigureStyle style{.sizeMm = {widthMm, heightMm.value_or(std::min(widthMm, usualHeightMm))},
                                .dotsPerInch = dotsPerInch,
                                .fontFamily = qt(font),
                                .fontPt = fontPt,
                                .legend = !noLegend,
                                .thresholds = !noThresholds,
                                .topGenes = topGenes,
                                .namedGenes = splitAtCommas(qt(genes))};
        files = figureFiles(snapshot, style, "." + std::string(nameOf(format)),
                            noTitles ? FigureTitles::None : FigureTitles::Own, notes);
    });
    sayNotes(notes);
    return files;
}

} // namespace spotcheck
