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
    Composer(const Snapshot& snapshot, Report& report)
        : m_snapshot(snapshot), m_report(report), m_listed(snapshot.geneList()) {}

    [[nodiscard]] QString summary() const {
        QString html;
        if (m_snapshot.project().hasSimulatedSlides())
            html += notice("Simulated data: these slides and genes were made by Spotcheck's simulator.");
        if (const Calls* calls = m_snapshot.calls())
            html += element("p", QStringLiteral("%1 of %2 genes are listed. %3.")
                                     .arg(m_listed.size())
                                     .arg(calls->table.genes.size())
                                     .arg(directionText(calls->table.contrast)));
        else
            html += notice("No genes were called: " + inWords(*m_snapshot.analysis().failure));
        for (const Message& note : m_snapshot.analysis().notes)
            html += notice(inWords(note));
        QList<QStringList> rows;
        for (const ProjectSlide& slide : m_snapshot.project().slides) {
            const SlideResults own = m_snapshot.resultsOf(slide.id);
            QStringList row{titleOf(slide), qt(slide.hybridisation.samples.cy3),
                            qt(slide.hybridisation.samples.cy5),
                            inWords(own.verdict->grade) + (slide.isAnalysed() ? "" : ", left out")};
            for (const Status status : valuesOf<Status>())
                row << QString::number(own.table->count(status));
            rows << safe(row << QString::number(own.table->labels.size()));
        }
        return html +
               table({"Slide", "Cy3", "Cy5", "Verdict", "Good", "Faint", "Bad", "Absent", "Labelled"}, rows);
    }

    [[nodiscard]] QString experiment() {
        const Analysis& analysis = m_snapshot.analysis();
        if (!analysis.calls)
            return {};
        const SlideId first = analysis.slideIds.front();
        return element("h2", "Experiment") + "<p>" + plot(first, {PlotKind::Volcano}) +
               plot(first, {PlotKind::Swap}) + plot(first, {PlotKind::SlideBoxes}) +
               plot(first, {PlotKind::Densities}) + "</p>\n";
    }

    [[nodiscard]] QString slide(const ProjectSlide& slide) {
        const SlideResults own = m_snapshot.resultsOf(slide.id);
        QString html =
            element("h3", titleOf(slide)) +
            element("p", QStringLiteral("%1. %2. %3")
                             .arg(inWords(slide.hybridisation.samples), inWords(own.verdict->grade),
                                  inWords(own.verdict->reasons).replace('\n', "; ")));
        QString figures;
        try {
            if (slide.grid)
                figures +=
                    overlay(own, std::make_shared<Pyramid>(std::make_shared<Scan>(scanAsMeasured(slide))));
        } catch (const Error& error) {
            html += notice(inWords(error));
        }
        if (own.ratios)
            figures += plot(slide.id, {PlotKind::Ma, Stage::Raw}) + plot(slide.id, {PlotKind::Ma}) +
                       (own.rankSpace && own.rankSpace->orientation != 0 &&
                                worksOnRanks(m_snapshot.calls()->table.filter)
                            ? rankSpace(own)
                            : plot(slide.id, {PlotKind::Map, Stage::Normalised, "M"}));
        return html + "<p>" + figures + "</p>\n";
    }

    /// After the slides, which supply its pictures.
    [[nodiscard]] QString geneList() {
        if (!m_snapshot.calls())
            return {};
        const GeneTable& genes = m_snapshot.calls()->table;
        QList<QStringList> rows;
        for (const std::size_t gene : std::span(m_listed).first(std::min(m_listed.size(), mostRows))) {
            const GeneResult& result = genes.results[gene];
            rows << safe({qt(genes.genes[gene].probe.id), qt(genes.genes[gene].probe.name),
                          inWords(genes.call(gene, m_snapshot.project().settings.thresholds)),
                          decimal(result.log2Ratio, 2), decimal(result.log2Intensity, 1),
                          decimal(result.score, 2),
                          std::isnan(result.fdr) ? "–" : QString::number(result.fdr, 'g', 2),
                          QString::number(result.replicates)});
            rows.back() << m_pictures[gene].join(' ');
        }
        return element("h2", "Gene list") +
               (m_listed.size() > mostRows
                    ? notice(QStringLiteral("These are the strongest %1. Export the list for all of them.")
                                 .arg(mostRows))
                    : QString()) +
               (rows.empty() ? element("p", "No gene is on the list.")
                             : table({"ID", "Name", "Call", ratioTitle(genes.contrast), "A",
                                      scoreTitle(genes.filter), "FDR", "Spots", ""},
                                     rows));
    }

    [[nodiscard]] QString methods() const {
        const Project& project = m_snapshot.project();
        QList<QStringList> settings, files;
        for (const auto& [name, value] : everySetting(project, m_snapshot.judgement(), m_snapshot.analysis()))
            settings << safe({qt(name), qt(value)});
        for (const ProjectSlide& slide : project.slides)
            for (std::size_t i = 0; i < slide.hashes.size(); ++i)
                if (const QStringList row =
                        safe({qtPath(slide.source.files()[i].filename()), qt(slide.hashes[i])});
                    !files.contains(row))
                    files << row;
        return element("h2", "Methods") +
               element("p", qt(methodsParagraph(project, m_snapshot.judgement(), m_snapshot.analysis()))) +
               table({"Setting", "Value"}, settings) + table({"File", "SHA-256"}, files);
    }

private:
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

    QString plot(SlideId slide, const PlotChoice& choice) {
        Chart chart = slideChart(m_snapshot, slide, choice);
        if (!chart.excuse.isEmpty())
            return {};
        if (choice.kind == PlotKind::SlideBoxes) { // Its dots are one slide's, there to be clicked.
            chart.dots.clear();
            chart.legend.clear();
        }
        if (chart.awaitsColours())
            colourByCall(m_snapshot, slide, choice.kind, chart.dots);
        return add(std::move(chart), reportFigureSize, titleOf(choice.kind));
    }

    QString rankSpace(const SlideResults& own) {
        const RankSurfaces surfaces = RankSurfaces::of(*own.rankSpace, m_snapshot.calls()->table.filter);
        return paint(titleOf(PlotKind::RankSpace), [&](QPainter& painter) {
            RankSpacePainter(m_snapshot, own.slide->id, surfaces, {reportFigureSize}).paint(painter, 2);
        });
    }

    QString overlay(const SlideResults& own, const std::shared_ptr<const Pyramid>& pyramid) {
        for (const std::size_t gene : std::span(m_listed).first(std::min(m_listed.size(), genesWithPictures)))
            for (const SpotRef ref : m_snapshot.calls()->table.genes[gene].spots)
                if (m_snapshot.analysis().slideIds[ref.slide] == own.slide->id &&
                    m_pictures[gene].size() < mostPicturesOfAGene) {
                    const Position position = (*own.table)[ref.spot].probe.position;
                    m_pictures[gene] << add(spotThumbnail(*pyramid, *own.slide->grid, position), {26, 26},
                                            titleOf(*own.slide) + ", " + inWords(position));
                }
        const Scan& scan = pyramid->level(0);
        Viewport view{reportFigureSize,
                      {scan.bounds().width, scan.bounds().height},
                      own.slide->source.setup.orientation};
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
    std::vector<std::size_t> m_listed;
    std::map<std::size_t, QStringList> m_pictures; // By gene.
};

} // namespace

Report composeReport(const Snapshot& snapshot, const QString& title, const Progress& progress) {
    const InEnglish english;
    Report report{title};
    Composer composer(snapshot, report);
    const std::vector<ProjectSlide>& slides = snapshot.project().slides;
    const QString newPage = "<hr style=\"page-break-after: always\">\n";
    QString slidesPart = newPage + element("h2", "Slides");
    for (std::size_t done = 0; const ProjectSlide& slide : slides) {
        progress.report(1.0 * done++ / slides.size(),
                        Message("Drawing {0}", slide.source.mainFile().filename().string()));
        slidesPart += composer.slide(slide) + newPage;
    }
    report.body = element("h1", title) + composer.summary() + composer.experiment();
    report.body += composer.geneList() + slidesPart + composer.methods();
    return report;
}

} // namespace spotcheck
