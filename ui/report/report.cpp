#include "ui/report/report.h"

#include "core/base/build_info.h"
#include "core/export/methods_text.h"
#include "core/pipeline/relink.h"
#include "core/pipeline/scan_slide.h"
#include "ui/common/language.h"
#include "ui/common/overlay.h"
#include "ui/common/wording.h"
#include "ui/report/figure_set.h"
#include "ui/slide/slide_picture.h"

#include <QDate>
#include <QLocale>

namespace spotcheck {
namespace {

constexpr auto figureNumberMark = "<!--number-->"; // Figures are not made in the order of the page.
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

    /// What a reader must know before trusting the rest.
    [[nodiscard]] QString attention() {
        QString html;
        const Project& project = m_snapshot.project();
        if (project.hasSimulatedSlides())
            html += notice("Simulated data: these slides and genes were made by Spotcheck's simulator.");
        for (const Part& part : m_parts)
            if (const Analysis& analysis = part.snapshot.analysis();
                analysis.failure && !analysis.nothingToCompare)
                html += notice("No genes were called" + part.suffix + ": " + inWords(*analysis.failure));
        Notes models;
        for (const Part& part : m_parts)
            if (const Calls* calls = part.snapshot.calls(); calls && calls->model)
                models.push_back(*calls->model);
        for (const Message& note : notesOf(m_snapshot.analyses()))
            if (!std::ranges::contains(models, note)) // Those are in the methods.
                html += notice(inWords(note));
        QStringList leftOut;
        QStringList doubtful;
        for (const Slide& slide : project.slides)
            if (!project.isAnalysed(slide))
                leftOut << titleOf(slide);
            else if (m_snapshot.resultsOf(slide.id).verdict->grade == SlideGrade::Doubtful)
                doubtful << titleOf(slide);
        if (!doubtful.empty())
            html += notice("Doubtful slides, which are in the analysis: " + doubtful.join(", "));
        if (!leftOut.empty())
            html += notice("Slides that are left out: " + leftOut.join(", "));
        return section("What needs attention") + (html.isEmpty() ? element("p", "Nothing was found.") : html);
    }

    [[nodiscard]] QString contents() const {
        QString html = "<table>";
        for (qsizetype index = 0; index < m_report.sections.size(); ++index)
            html +=
                QStringLiteral(
                    "<tr><td><a href=\"#section-%1\">%2</a></td><td align=\"right\">%3</td></tr>\n")
                    .arg(QString::number(index), m_report.sections[index].toHtmlEscaped(), pageMarkOf(index));
        return element("h2", "Contents") + html + "</table>\n";
    }

    [[nodiscard]] QString summary() {
        QString html = section("Summary");
        const bool hasRules = !m_snapshot.project().settings.rules.empty();
        for (const Part& part : m_parts)
            if (const Calls* calls = part.snapshot.calls())
                html += element("p", QStringLiteral("%1 of %2 %3 are listed%4. %5.")
                                         .arg(part.listed.size())
                                         .arg(calls->table.genes.size())
                                         .arg(calls->table.isByArray() ? "probes on all arrays" : "genes",
                                              part.suffix, directionText(calls->table.contrast)));
        QList<QStringList> rows;
        for (const Slide& slide : m_snapshot.project().slides) {
            const SlideResults own = m_snapshot.resultsOf(slide.id);
            QStringList row{titleOf(slide), samplesInWords(m_snapshot.project(), slide),
                            inWords(own.verdict->grade) +
                                (m_snapshot.project().isAnalysed(slide) ? "" : ", left out")};
            const std::size_t byRules =
                std::ranges::count(own.table->verdicts, Reason::Rule, &Verdict::reason);
            for (const Status status : valuesOf<Status>())
                row << QString::number(own.table->count(status) - (status == Status::Bad ? byRules : 0));
            if (hasRules)
                row << QString::number(byRules);
            rows << safe(row << QString::number(own.table->labels.size()));
        }
        QStringList headings{"Slide", "Samples", "Verdict", "Good", "Faint", "Bad", "Absent"};
        if (hasRules)
            headings << "Left out by rules";
        return html + table(headings << "Labelled", rows);
    }

    /// Unless the table of slides says it all.
    [[nodiscard]] QString sampleSheet() {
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
        return section("Sample sheet") + table(headings, rows);
    }

    [[nodiscard]] QString experiment() {
        QString html;
        for (const Part& part : m_parts) {
            std::vector<StandardFigure> figures = figuresOfGenes(part.snapshot);
            if (part.isFirstOfItsChannel())
                figures.append_range(figuresOfArrays(part.snapshot));
            std::ranges::stable_sort(figures, {}, &StandardFigure::isLarge);
            if (!figures.empty())
                html += section("Experiment" + part.suffix) + layOut({}, figures);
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
        QImage overlay;
        try {
            if (slide.grid) {
                const auto pyramid = std::make_shared<Pyramid>(std::make_shared<Scan>(scanAsMeasured(slide)));
                for (Part& part : m_parts)
                    addGenePictures(part, slide, *pyramid);
                overlay = slidePicture(own, pyramid, reportFigureSize, 2, SpotMarks::Shown);
            }
        } catch (const Error& error) {
            html += notice(inWords(error));
        }
        std::vector<StandardFigure> figures;
        for (const Part& part : m_parts) {
            if (!part.isFirstOfItsChannel() || !part.snapshot.resultsOf(slide.id).values)
                continue;
            for (const ArrayData& array : part.snapshot.analysis().experiment) {
                if (array.slide.id != slide.id)
                    continue;
                figures.append_range(figuresOfArray(part.snapshot, array));
                if (!array.isRatio()) // Its map shows the slide's other arrays too.
                    break;
            }
        }
        return html + layOut(overlay, figures);
    }

    /// A heading that is in the contents. They must be made in the order of the page.
    [[nodiscard]] QString section(const QString& title) {
        m_report.sections << title;
        return QStringLiteral("<h2><a name=\"section-%1\">%2</a></h2>\n")
            .arg(QString::number(m_report.sections.size() - 1), title.toHtmlEscaped());
    }

    /// After the slides, which supply its pictures.
    [[nodiscard]] QString geneLists() {
        QString html;
        for (Part& part : m_parts)
            if (part.snapshot.calls())
                html += geneList(part);
        return html;
    }

    [[nodiscard]] QString methods() {
        const Project& project = m_snapshot.project();
        QList<QStringList> settings, files;
        for (const auto& [name, value] :
             settingsInEffect(project, m_snapshot.judgement(), m_snapshot.analyses()))
            settings << safe({qt(name), qt(value)});
        for (const Slide& slide : project.slides)
            for (std::size_t i = 0; i < slide.hashes.size(); ++i)
                if (const QStringList row =
                        safe({qtPath(slide.source.files()[i].filename()), qt(slide.hashes[i])});
                    !files.contains(row))
                    files << row;
        return section("Methods") +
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

    QString geneList(Part& part) {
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
        QString html = section("Gene list" + part.suffix);
        if (part.listed.size() > mostRows)
            html += notice(
                QStringLiteral("These are the strongest %1. Export the list for all of them.").arg(mostRows));
        if (rows.empty())
            return html + element("p", "No gene is on the list.");
        return html + table({"ID", "Name", "Call", ratioTitle(genes.contrast), "A", scoreTitle(genes), "FDR",
                             "Spots", ""},
                            rows);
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

    QString add(std::variant<QImage, Report::Pending> figure, QSize size, const QString& description) {
        m_report.figures.push_back(std::move(figure));
        return QStringLiteral("<img src=\"figure:%1\" width=\"%2\" height=\"%3\" alt=\"%4\">\n")
            .arg(m_report.figures.size() - 1)
            .arg(size.width())
            .arg(size.height())
            .arg(description.toHtmlEscaped());
    }

    /// Two to a row, each over its caption. A large one has a row to itself.
    QString layOut(const QImage& overlay, const std::vector<StandardFigure>& figures) {
        constexpr int namedGenes = 8;
        constexpr double fontPt = 8.5;
        constexpr QSize largeSize(2 * reportFigureSize.width(), 520);
        QString html;
        QStringList row;
        const auto endRow = [&] {
            if (!row.empty())
                html += "<table class=\"figures\"><tr>" + row.join(QString()) + "</tr></table>\n";
            row.clear();
        };
        const auto place = [&](std::variant<QImage, Report::Pending> figure, QSize size,
                               const QString& caption) {
            if (row.size() == 2 || size == largeSize)
                endRow();
            row << QStringLiteral("<td width=\"%1\">%2<br><b>Figure %3.</b> %4</td>")
                       .arg(QString::number(size.width()), add(std::move(figure), size, caption),
                            figureNumberMark, caption.toHtmlEscaped());
            if (size == largeSize)
                endRow();
        };
        if (!overlay.isNull())
            place(overlay, reportFigureSize, "Overlay, with bad spots marked.");
        for (const StandardFigure& figure : figures) {
            const QSize size = figure.isLarge ? largeSize : reportFigureSize;
            FigureStyle style = FigureStyle::ofPixels(size, 2);
            style.fontPt = fontPt;
            style.title = figure.drawing.title;
            style.topGenes = figure.name == "volcano" || figure.isLarge ? namedGenes : 0;
            place(Report::Pending{figure.drawing, style}, size, figure.caption);
        }
        endRow();
        return html;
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
    QString slidesPart;
    for (std::size_t done = 0; const Slide& slide : slides) {
        progress.report(1.0 * done++ / slides.size(),
                        Message("Drawing {0}", slide.source.mainFile().filename().string()));
        slidesPart += composer.slide(slide) + newPage;
    }
    const QString attention = composer.attention();
    QString rest = composer.summary();
    rest += composer.experiment();
    rest += composer.geneLists();
    rest += composer.sampleSheet();
    rest += newPage + composer.section("Slides") + slidesPart;
    rest += composer.methods();
    const QString date = QLocale::c().toString(QDate::currentDate(), u"d MMMM yyyy");
    report.body = element("h1", title) +
                  element("p", QStringLiteral("Microarray report, made by Spotcheck %1 on %2.")
                                   .arg(qt(programVersion()), date)) +
                  attention + composer.contents();
    QStringList pieces = rest.split(figureNumberMark);
    report.body += pieces.takeFirst();
    for (int number = 1; const QString& piece : pieces)
        report.body += QString::number(number++) + piece;
    return report;
}

} // namespace spotcheck
