#include "ui/report/report.h"

#include "core/export/methods_text.h"
#include "core/pipeline/relink.h"
#include "core/pipeline/scan_slide.h"
#include "ui/common/language.h"
#include "ui/common/wording.h"
#include "ui/plots/rank_space_painter.h"
#include "ui/plots/slide_charts.h"
#include "ui/slide/slide_guides.h"

#include <QPainter>

namespace spotcheck {
namespace {

constexpr std::size_t mostRows = 5000;
constexpr std::size_t genesWithPictures = 25;
constexpr qsizetype mostPicturesOfAGene = 8;

/// All text comes through here or safe().
QString element(const char* tag, const QString& text) {
    return QStringLiteral("<%1>%2</%1>\n").arg(tag, text.toHtmlEscaped());
}

QStringList safe(QStringList texts) {
    for (QString& text : texts)
        text = text.toHtmlEscaped();
    return texts;
}

QString notice(const QString& text) {
    return "<p class=\"notice\">" + text.toHtmlEscaped() + "</p>\n";
}

/// The cells are HTML.
QString table(const QStringList& headings, const QList<QStringList>& rows) {
    QString html = "<table><thead><tr><th>" + safe(headings).join("</th><th>") + "</th></tr></thead>\n";
    for (const QStringList& row : rows)
        html += "<tr><td>" + row.join("</td><td>") + "</td></tr>\n";
    return html + "</table>\n";
}

class Composer {
public:
    Composer(const Snapshot& snapshot, Report& report) : m_snapshot(snapshot), m_report(report) {
        for (const Snapshot& view : snapshot.eachView()) {
            const Analysis& analysis = view.analysis();
            QString suffix;
            if (snapshot.analyses().size() > 1 && !analysis.channel.empty())
                suffix += ", " + channelInWords(analysis.channel);
            if (analysis.calls.size() > 1)
                suffix += ", " + qt(view.calls()->table.contrast.text());
            m_parts.push_back({view, suffix, view.geneList()});
        }
    }

    [[nodiscard]] QString summary() const {
        QString html;
        if (m_snapshot.project().hasSimulatedSlides())
            html += notice("Simulated data: these slides and genes were made by Spotcheck's simulator.");
        for (const Part& part : m_parts)
            if (const Calls* calls = part.snapshot.calls())
                html += element("p", QStringLiteral("%1 of %2 %3 are listed%4. %5.")
                                         .arg(part.listed.size())
                                         .arg(calls->table.genes.size())
                                         .arg(calls->table.isByArray() ? "probes on all arrays" : "genes",
                                              part.suffix, directionText(calls->table.contrast)));
            else if (!part.snapshot.analysis().nothingToCompare)
                html += notice("No genes were called" + part.suffix + ": " +
                               inWords(*part.snapshot.analysis().failure));
        for (const Message& note : notesOf(m_snapshot.analyses()))
            html += notice(inWords(note));
        QList<QStringList> rows;
        for (const Slide& slide : m_snapshot.project().slides) {
            const SlideResults own = m_snapshot.resultsOf(slide.id);
            QStringList row{titleOf(slide), samplesInWords(m_snapshot.project(), slide),
                            inWords(own.verdict->grade) +
                                (m_snapshot.project().isAnalysed(slide) ? "" : ", left out")};
            for (const Status status : valuesOf<Status>())
                row << QString::number(own.table->count(status));
            rows << safe(row << QString::number(own.table->labels.size()));
        }
        return html +
               table({"Slide", "Samples", "Verdict", "Good", "Faint", "Bad", "Absent", "Labelled"}, rows);
    }

    /// Unless the table of slides says it all.
    [[nodiscard]] QString sampleSheet() const {
        const Project& project = m_snapshot.project();
        const std::vector<std::string> columns = project.sheet.columns();
        if (columns.empty() && project.sheet.arrays.size() == project.slides.size())
            return {};
        QStringList headings{"Slide", "Blocks", "Sample"};
        for (const std::string& column : columns)
            headings << qt(column);
        QList<QStringList> rows;
        for (const Array& array : project.sheet.arrays) {
            const Hybridisation& own = array.hybridisation;
            QStringList row{titleOf(*project.find(array.slide)), qt(own.blocks.text()),
                            (own.isRatio() ? inWords(own.samples) : qt(own.sample)) +
                                (array.included ? "" : " (left out)")};
            for (const std::string& column : columns)
                row << qt(own.trait(column));
            rows << safe(row);
        }
        return element("h2", "Sample sheet") + table(headings, rows);
    }

    [[nodiscard]] QString experiment() {
        QString html;
        for (const Part& part : m_parts) {
            const Analysis& analysis = part.snapshot.analysis();
            const Calls* calls = part.snapshot.calls();
            if (analysis.values.empty())
                continue;
            html += element("h2", "Experiment" + part.suffix) + "<p>";
            for (const PlotKind kind :
                 {PlotKind::Volcano, PlotKind::Swap, PlotKind::SlideBoxes, PlotKind::Densities})
                if (showsGenes(kind) ? calls && !calls->table.isByArray() : part.isFirstOfItsChannel())
                    html += plot(part.snapshot, analysis.experiment.front().slide.id, {kind});
            html += "</p>\n";
        }
        return html;
    }

    [[nodiscard]] QString slide(const Slide& slide) {
        const SlideResults own = m_snapshot.resultsOf(slide.id);
        QString html =
            element("h3", titleOf(slide)) +
            element("p", QStringLiteral("%1. %2. %3")
                             .arg(samplesInWords(m_snapshot.project(), slide), inWords(own.verdict->grade),
                                  inWords(own.verdict->reasons).replace('\n', "; ")));
        QString figures;
        try {
            if (slide.grid)
                figures +=
                    overlay(own, std::make_shared<Pyramid>(std::make_shared<Scan>(scanAsMeasured(slide))));
        } catch (const Error& error) {
            html += notice(inWords(error));
        }
        for (const Part& part : m_parts) {
            const Analysis& analysis = part.snapshot.analysis();
            if (!part.isFirstOfItsChannel() || !part.snapshot.resultsOf(slide.id).values)
                continue;
            if (!analysis.channel.empty())
                figures += plot(part.snapshot, slide.id, {PlotKind::Map, Stage::Normalised, "value"});
            for (const ArrayData& array : analysis.experiment)
                if (array.isRatio() && array.slide.id == slide.id)
                    figures += ratioPlots(part.snapshot.showing(array), slide.id);
        }
        return html + "<p>" + figures + "</p>\n";
    }

    /// After the slides, which supply its pictures.
    [[nodiscard]] QString geneLists() {
        QString html;
        for (Part& part : m_parts)
            if (part.snapshot.calls())
                html += geneList(part);
        return html;
    }

    [[nodiscard]] QString methods() const {
        const Project& project = m_snapshot.project();
        QList<QStringList> settings, files;
        for (const auto& [name, value] : everySetting(project, m_snapshot.judgement(), m_snapshot.analyses()))
            settings << safe({qt(name), qt(value)});
        for (const Slide& slide : project.slides)
            for (std::size_t i = 0; i < slide.hashes.size(); ++i)
                if (const QStringList row =
                        safe({qtPath(slide.source.files()[i].filename()), qt(slide.hashes[i])});
                    !files.contains(row))
                    files << row;
        return element("h2", "Methods") +
               element("p", qt(methodsParagraph(project, m_snapshot.judgement(), m_snapshot.analyses()))) +
               table({"Setting", "Value"}, settings) + table({"File", "SHA-256"}, files);
    }

private:
    /// One contrast, in the ratios or in one channel.
    struct Part {
        Snapshot snapshot;
        QString suffix; // For its headings, where there are several.
        std::vector<std::size_t> listed;
        std::map<std::size_t, QStringList> pictures; // By gene.

        [[nodiscard]] bool isFirstOfItsChannel() const { return snapshot.contrastInView() == 0; }
    };

    static QString geneList(Part& part) {
        const GeneTable& genes = part.snapshot.calls()->table;
        QList<QStringList> rows;
        for (const std::size_t gene : std::span(part.listed).first(std::min(part.listed.size(), mostRows))) {
            const GeneResult& result = genes.results[gene];
            const Call call = genes.call(gene, part.snapshot.project().settings.thresholds);
            rows << safe({qt(genes.genes[gene].probe.id), qt(genes.genes[gene].probe.name),
                          inWords(call) + (genes.isByArray() ? " in " + qt(genes.sampleOf(gene)) : QString()),
                          decimal(result.log2Ratio, 2), decimal(result.log2Intensity, 1),
                          decimal(result.score, 2),
                          std::isnan(result.fdr) ? "–" : QString::number(result.fdr, 'g', 2),
                          QString::number(result.replicates)});
            rows.back() << part.pictures[gene].join(' ');
        }
        QString html = element("h2", "Gene list" + part.suffix);
        if (part.listed.size() > mostRows)
            html += notice(
                QStringLiteral("These are the strongest %1. Export the list for all of them.").arg(mostRows));
        if (rows.empty())
            return html + element("p", "No gene is on the list.");
        return html + table({"ID", "Name", "Call", ratioTitle(genes.contrast), "A", scoreTitle(genes), "FDR",
                             "Spots", ""},
                            rows);
    }

    QString ratioPlots(const Snapshot& snapshot, SlideId slide) {
        const SlideResults own = snapshot.resultsOf(slide);
        const bool onRanks =
            own.rankSpace && own.rankSpace->orientation != 0 && worksOnRanks(snapshot.calls()->table.filter);
        QString html = plot(snapshot, slide, {PlotKind::Ma, Stage::Raw});
        html += plot(snapshot, slide, {PlotKind::Ma});
        return html + (onRanks ? rankSpace(snapshot, own)
                               : plot(snapshot, slide, {PlotKind::Map, Stage::Normalised, "M"}));
    }

    void addGenePictures(Part& part, const Slide& slide, const Pyramid& pyramid) {
        for (const std::size_t gene :
             std::span(part.listed).first(std::min(part.listed.size(), genesWithPictures)))
            for (const SpotRef ref : part.snapshot.calls()->table.genes[gene].spots)
                if (const ArrayData& array = part.snapshot.analysis().experiment[ref.array];
                    array.slide.id == slide.id && part.pictures[gene].size() < mostPicturesOfAGene) {
                    const Position position = array.spots[ref.spot].probe.position;
                    part.pictures[gene]
                        << add(spotThumbnail(pyramid, *slide.grid, position), {26, 26},
                               titleOf(slide, array.hybridisation) + ", " + inWords(position));
                }
    }

    QString add(std::variant<QImage, Chart> figure, QSize size, const QString& description) {
        m_report.figures.push_back(std::move(figure));
        return QStringLiteral("<img src=\"figure:%1\" width=\"%2\" height=\"%3\" alt=\"%4\">\n")
            .arg(m_report.figures.size() - 1)
            .arg(size.width())
            .arg(size.height())
            .arg(description.toHtmlEscaped());
    }

    QString paint(const QString& description, const std::function<void(QPainter&)>& draw) {
        QImage image(2 * reportFigureSize, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        image.fill(Qt::black);
        QPainter painter(&image);
        draw(painter);
        painter.end();
        return add(image, reportFigureSize, description);
    }

    QString plot(const Snapshot& snapshot, SlideId slide, const PlotChoice& choice) {
        Chart chart = slideChart(snapshot, slide, choice);
        if (!chart.excuse.isEmpty())
            return {};
        if (choice.kind == PlotKind::SlideBoxes) { // Its dots are one slide's, there to be clicked.
            chart.dots.clear();
            chart.legend.clear();
        }
        if (chart.awaitsColours())
            colourByCall(snapshot, slide, choice.kind, chart.dots);
        return add(std::move(chart), reportFigureSize, titleOf(choice.kind));
    }

    QString rankSpace(const Snapshot& snapshot, const SlideResults& own) {
        const RankSurfaces surfaces = RankSurfaces::of(*own.rankSpace, snapshot.calls()->table.filter);
        return paint(titleOf(PlotKind::RankSpace), [&](QPainter& painter) {
            RankSpacePainter(snapshot, own.slide->id, surfaces, {reportFigureSize}).paint(painter, 2);
        });
    }

    QString overlay(const SlideResults& own, const std::shared_ptr<const Pyramid>& pyramid) {
        for (Part& part : m_parts)
            addGenePictures(part, *own.slide, *pyramid);
        const Scan& scan = pyramid->level(0);
        Viewport view{
            reportFigureSize, {scan.bounds().width, scan.bounds().height}, own.slide->orientation()};
        view.fit();
        return paint("Overlay, with bad spots marked", [&](QPainter& painter) {
            const ViewOptions options;
            TileCache tiles;
            SlidePainter frame(painter, view, options, 2);
            frame.paintScan(pyramid, tiles);
            frame.paintGrid(*own.slide->grid, *own.slide->grid);
            frame.paintSpots(own, scan, *own.slide->grid);
            paintScaleBar(painter, view, scan.pixelSizeUm);
        });
    }

    const Snapshot& m_snapshot;
    Report& m_report;
    std::vector<Part> m_parts;
};

} // namespace

Report composeReport(const Snapshot& snapshot, const QString& title, const Progress& progress) {
    const InEnglish english;
    Report report{title};
    Composer composer(snapshot, report);
    const std::vector<Slide>& slides = snapshot.project().slides;
    const QString newPage = "<hr style=\"page-break-after: always\">\n";
    QString slidesPart = newPage + element("h2", "Slides");
    for (std::size_t done = 0; const Slide& slide : slides) {
        progress.report(1.0 * done++ / slides.size(),
                        Message("Drawing {0}", slide.source.mainFile().filename().string()));
        slidesPart += composer.slide(slide) + newPage;
    }
    report.body = element("h1", title) + composer.summary() + composer.experiment();
    report.body += composer.geneLists() + composer.sampleSheet() + slidesPart + composer.methods();
    return report;
}

} // namespace spotcheck
