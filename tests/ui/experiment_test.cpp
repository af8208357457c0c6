#include "core/storage/project_file.h"
#include "tests/support/slides.h"
#include "tests/ui/support/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/common/wording.h"
#include "ui/plots/slide_charts.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolTip>
#include <QTreeWidget>

using namespace spotcheck;
using namespace spotcheck::test;

namespace {

/// A window on four tables, in which g0 to g9 are up in B. The first gene's ID looks like markup.
struct OpenTables {
    TempFolder home;
    Driver user{home.path()};
    Document& document = user.document();

    OpenTables() {
        std::vector<Path> files;
        for (const PlantedSlide& slide : plantedSlides(swapDesign(2, 2), {.genes = 900, .dyeBiasSd = 0.1})) {
            std::string text = "Block\tRow\tColumn\tID\tName\tG\tR\n";
            for (int i = 0; const Spot& spot : *slide.table.spots) {
                text += Message("{0}\t{1}\t{2}\t{3}\t{4}\t{5}\t{6}\n", i % 4 + 1, i / 60 + 1, i / 4 % 15 + 1,
                                spot.probe.id, i == 0 ? "<b>x</b>" : "",
                                std::to_string(spot.signal[Dye::Cy3].foreground),
                                std::to_string(spot.signal[Dye::Cy5].foreground))
                            .text();
                ++i;
            }
            files.push_back(home.write(std::to_string(files.size()) + ".txt", text));
        }
        user.open(files);
        auto* sheet = static_cast<QDialog*>(QApplication::activeModalWidget());
        const QList<QLineEdit*> cells = sheet->findChild<QAbstractItemView*>()->findChildren<QLineEdit*>();
        for (int row = 0; row < 4; ++row) {
            cells[4 * row]->setText(row < 2 ? "A" : "B");
            cells[4 * row + 1]->setText(row < 2 ? "B" : "A");
        }
        promised = sheet->findChild<QComboBox*>("contrast")->currentText();
        sheet->accept();
        user.settle();
    }

    QString promised;
};

void clickRow(QAbstractItemView* view, int row, Qt::KeyboardModifiers modifiers = {}) {
    QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers,
                      view->visualRect(view->model()->index(row, 0)).center());
}

} // namespace

class ExperimentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tablesOpenOnThePlots() {
        OpenTables open;
        QVERIFY(open.user.find("rankSpacePlot")->isVisible());
    }

    void everyPlotHasHoverClickLassoAndThreeFileFormats() {
        OpenTables at;
        QCOMPARE(at.promised, "Ratios are log₂(B/A): up means more in B");
        QCOMPARE(at.user.find<QLabel>("direction")->text(), at.promised);
        at.user.show(Tab::Plots);
        auto* kinds = at.user.find<QComboBox>("plotKind");
        for (int kind = 0; kind < plotKindCount; ++kind) {
            if (static_cast<PlotKind>(kind) == PlotKind::Scans)
                continue; // It needs several scans.
            if (static_cast<PlotKind>(kind) == PlotKind::AgainstOthers ||
                static_cast<PlotKind>(kind) == PlotKind::ReplicateCv)
                continue; // They need intensities, or replicate spots.
            kinds->setCurrentIndex(kind);
            at.document.select({at.document.selection().slide});
            at.user.settle();
            const QByteArray title = kinds->currentText().toUtf8();
            auto* plot = kinds->parentWidget()->findChild<SpotPlot*>(
                kind == plotKindCount - 1 ? "rankSpacePlot" : "flatPlot");
            const QPoint place = placeIn(*plot, 0).toPoint();
            QWidget* canvas = plot->childAt(place) ? plot->childAt(place) : plot;
            QTest::mouseClick(canvas, Qt::LeftButton, {}, place);
            QVERIFY2(at.document.selection().spot, title);
            QHelpEvent rest(QEvent::ToolTip, place, canvas->mapToGlobal(place));
            QApplication::sendEvent(canvas, &rest);
            QVERIFY2(QToolTip::text().contains(
                         titleOf((*at.document.current().table)[*at.document.selection().spot].probe)
                             .toHtmlEscaped()),
                     title);
            QVERIFY2(QToolTip::text().contains("log₂(B/A)") && !QToolTip::text().contains("<b>"), title);

            at.user.lasso(canvas, QRect(place - QPoint(40, 40), QSize(80, 80)));
            QVERIFY2(std::ranges::count(at.document.selection().spots(), 0U) == 1, title);
            QVERIFY2(at.document.selection().spots().size() < 900, title);
            QVERIFY2(figureBytes(plot->drawing(), {}, "a.pdf").startsWith("%PDF"), title);
            QVERIFY2(figureBytes(plot->drawing(), {}, "a.svg").contains("</text>"), title);
        }
        at.user.saveFigure(at.home / "plot.png");
        QVERIFY(QImage(qtPath(at.home / "plot.png")).width() > 900);
    }

    void boxesPickTheirSlideAndTheRankSpaceShowsItsNoise() {
        OpenTables at;
        at.user.show(Tab::Plots);
        at.user.find<QComboBox>("plotKind")->setCurrentIndex(static_cast<int>(PlotKind::SlideBoxes));
        at.user.settle();
        auto* view = at.user.find("flatPlot")->findChild<ChartView*>();
        QTest::mouseClick(view->canvas(), Qt::LeftButton, {}, view->toPixels().map(QPointF(3, 0)).toPoint());
        QCOMPARE(at.document.selection().slide, at.document.project().slides[2].id);

        at.user.find<QCheckBox>("noiseOnly")->click();
        std::size_t shown = 0;
        at.user.find<SpotPlot>("rankSpacePlot")->visitSpots([&](std::size_t, QPointF) { ++shown; });
        QCOMPARE(shown, at.document.current().rankSpace->noise.size());
    }

    void theListIsLimitedExplainedCopiedAndExported() {
        OpenTables at;
        at.user.show(Tab::Genes);
        auto* table = at.user.find<QAbstractItemView>("geneTable");
        QCOMPARE(table->model()->rowCount(), 10);
        clickRow(table, 0);
        QVERIFY(at.user.find<QLabel>("geneWhy")->text().contains("Called: its replicates agree"));
        QAbstractItemModel* replicates = at.user.find<QAbstractItemView>("replicates")->model();
        QCOMPARE(replicates->rowCount(), 4);
        QVERIFY(replicates->index(3, 0).data().toString().contains("margin"));

        at.user.find<QDoubleSpinBox>("leastIntensity")->setValue(10);
        const int bright = table->model()->rowCount();
        QVERIFY(bright > 0 && bright < 10);
        at.user.choose("Copy IDs of Gene List");
        QCOMPARE(QApplication::clipboard()->text().count('\n'), bright);
        at.user.answerFileDialog(at.home / "list.tsv");
        at.user.press(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(std::ssize(recordsOf(at.home / "list.tsv")), bright);
        for (const auto& [item, file, start] :
             {std::tuple{"Export All Genes…", "a.xlsx", "PK"},
              {"Export Ranks for GSEA…", "a.rnk", "# log2(B/A)"},
              {"Export Matrix for GEO…", "geo.txt", "ID_REF"},
              {"Export List for Cluster and TreeView…", "c.txt", "UNIQID"}}) {
            at.user.answerFileDialog(at.home / file);
            at.user.choose(item);
            QVERIFY2(bytesOf(at.home / file).starts_with(start), item);
        }
        QTest::keyClicks(at.user.find("geneSearch"), "g899");
        clickRow(table, 0);
        QVERIFY(at.user.find<QLabel>("geneWhy")->text().contains("g899. Not called"));
    }

    void knownGenesFeedTheSweepAndAreKeptWithSpotTypes() {
        OpenTables at;
        at.user.show(Tab::Genes);
        auto* table = at.user.find<QAbstractItemView>("geneTable");
        clickRow(table, 0);
        clickRow(table, 5, Qt::ShiftModifier);
        at.user.choose("Mark as Known Positive");
        at.user.open({at.home.write("known.txt", "ID\tTruth\ng500\tnegative\n"),
                      at.home.write("types.txt", "SpotType\tID\nspike\tg89*\n")});
        at.user.choose("Compare Filters…");
        auto* results = at.user.find("sweep")->findChild<QTreeWidget*>();
        QCOMPARE(results->topLevelItem(0)->text(2), "6");
        QCOMPARE(results->topLevelItem(0)->text(3), "0");
        clickRow(results, 3);
        at.user.settle();
        QCOMPARE(at.document.calls()->table.filter, Filter::Mash);

        Settings settings = at.document.project().settings;
        settings.normalise = {BackgroundCorrection::Normexp, WithinSlides::Linear, NormaliseOn::Invariant,
                              true, BetweenSlides::Quantile};
        settings.call = {{"A/B", "B/A"},
                         Filter::B,
                         GroupBy::Spot,
                         Outliers::Keep,
                         true,
                         12,
                         {},
                         std::vector<std::string>(),
                         1.5};
        settings.thresholds.logOdds = 2;
        settings.limits = {false, 2, 0.1, 9, 0.5};
        at.document.setSettings(settings);
        at.document.saveAs(at.home / "p.spotcheck");
        const Project saved = ProjectFile(at.home / "p.spotcheck").project();
        QCOMPARE(saved.settings, settings);
        QCOMPARE(saved.settings.known.size(), 7U);
        QCOMPARE(saved.slides[0].source.setup, at.document.project().slides[0].source.setup);
        QCOMPARE(saved.slides[0].table.spots->back().probe.type, ProbeType::Control);
    }

    void enrichmentFollowsTheListAndPicksItsGenes() {
        OpenTables at;
        at.user.show(Tab::Genes);
        at.user.choose("Enrichment…");
        at.user.find<QComboBox>("source")->setCurrentIndex(1);
        at.user.find<QLineEdit>("gmt")->setText(
            qtPath(at.home.write("s.gmt", "dull\t\tg1\tg50\tg51\tg52\nrich\t\tg2\tg3\tg4\tg60\n")));
        at.user.settle();
        auto* sets = at.user.find("enrichment")->findChild<QTreeWidget*>();
        QCOMPARE(sets->topLevelItem(0)->text(0), "rich");
        clickRow(sets, 0);
        QCOMPARE(at.user.find<QAbstractItemView>("geneTable")->model()->rowCount(), 3);
        at.user.answerFileDialog(at.home / "e.tsv");
        QTest::mouseClick(at.user.find("saveTable"), Qt::LeftButton);
        QCOMPARE(recordsOf(at.home / "e.tsv").at(0).at("genes"), "g2, g3, g4");
    }

    void aReplicateLeadsToItsSpotWhereALabelChangesTheList() {
        const TempFolder home;
        Driver user(home.path());
        user.openDemo();
        user.show(Tab::Genes);
        auto* table = user.find<QAbstractItemView>("geneTable");
        const int before = table->model()->rowCount();
        clickRow(table, 0);
        for (const int replicate : {2, 3}) { // Both of the second slide's.
            clickRow(user.find<QAbstractItemView>("replicates"), replicate);
            user.settle();
            QVERIFY(user.find("slideView")->isVisible());
            QCOMPARE(user.document().selection().slide, user.document().project().slides[1].id);
            user.document().pauseTraining(true);
            user.press(Qt::Key_1);
            user.show(Tab::Genes);
        }
        QCOMPARE(table->model()->rowCount(), before - 1);
        QVERIFY(user.find<QLabel>("geneWhy")->text().contains("needs a usable spot in each dye orientation"));
    }

    void theSheetSplitsASlideIntoArrays() {
        const TempFolder home;
        Driver user(home.path());
        user.open({home.write(
            "s.txt", "Block\tID\tG\tR\n1\tx\t100\t400\n1\ty\t90\t90\n2\tx\t800\t200\n2\ty\t70\t70\n")});
        static_cast<QDialog*>(QApplication::activeModalWidget())->accept();
        user.settle();
        user.choose("Samples…");
        user.choose("An Array for Each Block");
        user.find<QAbstractItemView>("sheet")->setCurrentIndex(
            user.find<QAbstractItemView>("sheet")->model()->index(1, 2));
        user.choose("Swap the Samples of Cy3 and Cy5");
        QCOMPARE(user.document().project().slides.size(), 1U);
        QCOMPARE(user.document().calls()->table.results.at(0).log2Ratio, 1.0F); // 2, less the median.
        user.document().saveAs(home / "p.spotcheck");
        QCOMPARE(ProjectFile(home / "p.spotcheck").project().sheet.arrays.at(1).hybridisation.blocks.text(),
                 "2");
    }
};

QTEST_MAIN(ExperimentTest)
#include "experiment_test.moc"
