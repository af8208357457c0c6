#include "core/storage/project_file.h"
#include "tests/support/designs.h"
#include "tests/ui/support/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/charts/heat_map_view.h"
#include "ui/common/wording.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTableView>
#include <QTreeWidget>

#include <ranges>

using namespace spotcheck;
using namespace spotcheck::test;

namespace {

void click(Driver& user, const char* button) {
    user.find<QAbstractButton>(button)->click();
    user.settle();
}

void trigger(Driver& user, const char* widget, const QString& title) {
    const QList<QAction*> actions = user.find(widget)->actions();
    actions.at(std::ranges::find(actions, title, &QAction::text) - actions.begin())->trigger();
    user.settle();
}

void fillFromNames(Driver& user, const QString& part, const QString& heading) {
    user.onNextDialog([&](QDialog* dialog) {
        auto* parts = dialog->findChild<QTreeWidget*>("nameParts");
        parts->setCurrentItem(parts->findItems(part, Qt::MatchExactly).at(0));
        dialog->findChild<QComboBox*>("nameColumn")->setCurrentText(heading);
        dialog->accept();
    });
    trigger(user, "sheet", "Fill from Names…");
}

void clickMarker(Driver& user, const char* plot, std::size_t marker) {
    auto* view = user.find<ChartView>(plot);
    const Point place = view->chart().markers.at(marker).place;
    QTest::mouseClick(view->canvas(), Qt::LeftButton, {},
                      view->toPixels().map(QPointF(place.x, place.y)).toPoint());
    user.settle();
}

/// Six animals in each of two groups, of which the first is the denominator only because it comes first.
struct OpenGroups {
    TempFolder home;
    Driver user{home.path()};
    Document& document = user.document();

    OpenGroups() {
        Design design(6, {"pool", "Z"});
        design.insert(design.end(), 6, {"pool", "B"});
        KnownExperiment experiment{{plantedSlides(design, {.genes = 600, .changed = 30})}};
        for (int number = 0; PlantedSlide& slide : experiment.project.slides)
            slide.source.file = Message("{0}.tsv", number++).text();
        user.open({experiment.write(home)});
        if (QApplication::activeModalWidget())
            user.acceptDialog();
    }
};

} // namespace

class WholeExperimentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTimeCourseGoesFromItsFolderToAHeatMap() {
        if (!exists(shared()))
            QSKIP("../shared/data is not there");
        const TempFolder home;
        for (const Record& row :
             recordsOf(shared("experiments/timecourse/targets.txt"))) { // All but that sheet.
            const Path file = "yeast" / Path(row.at("FileName"));
            create_directories(home / file.parent_path());
            home.write(file, bytesOf(shared("experiments/timecourse") / row.at("FileName")));
        }
        Driver user(home.path());
        const Document& document = user.document();
        user.drop({home / "yeast"});
        user.acceptDialog();
        user.show(Tab::Experiment);
        fillFromNames(user, "File name", "Minutes");
        fillFromNames(user, "Folder, part 1", "Treatment");
        user.photograph("time-sheet");

        for (const char* view : {"PCA", "Correlations", "Contact sheet", "Quality"}) {
            user.showView(view);
            user.photograph(QString("time-") + view);
        }
        auto* quality = user.find<QTableView>("qualityTable");
        QCOMPARE(quality->model()->index(0, 1).data().toString(), "Poor slide");
        QVERIFY(quality->model()->index(1, 1).data().toString() != "Poor slide");
        quality->setCurrentIndex(quality->model()->index(0, 1));
        QVERIFY(titleOf(*document.current().slide).startsWith("A+B/180"));
        click(user, "leaveOut");
        QCOMPARE(document.analysis().experiment.size(), 19U);

        user.show(Tab::Genes);
        click(user, "buildContrast");
        user.pick("question", "Which genes differ between any of the groups? (F-test)");
        user.pick("column", "Minutes");
        click(user, "use");
        QVERIFY(document.geneList().size() > 100);
        // Treatment A has a strong effect of its own, which is no fault of its slides.
        for (const auto [array, verdict] :
             std::views::zip(document.analysis().experiment, document.analysis().verdicts))
            if (array.hybridisation.trait("Treatment") == "A")
                QCOMPARE(verdict.grade, SlideGrade::Good);
        for (const char* view : {"Table", "Profile", "Heat map"}) {
            user.showView(view);
            user.photograph(QString("time-") + view);
        }
        // The untreated start is alike in all five series, and unlike every later time.
        const HeatMap& map = user.find<HeatMapView>("geneMap")->map();
        const auto startsSeries = [&](std::size_t array) {
            return map.columnNames[static_cast<int>(array)].contains("000");
        };
        const auto first = std::ranges::find_if(map.columnTree.order, startsSeries);
        QVERIFY(std::all_of(first, first + 5, startsSeries));
        user.saveFigure(home / "time.svg");
        QVERIFY(bytesOf(home / "time.svg").contains(">Minutes</text>"));
    }

    void autoantigensGoFromTheirFilesToAHeatMap() {
        if (!exists(shared()))
            QSKIP("../shared/data is not there");
        const TempFolder home;
        Driver user(home.path());
        user.drop({shared("experiments/autoantigen/Slide1_532.gpr.gz"),
                   shared("experiments/autoantigen/Slide1_635.gpr.gz")});
        if (QApplication::activeModalWidget()) {
            user.find<QAbstractButton>("notRatio")->setChecked(true);
            user.acceptDialog();
        }
        user.photograph("antigen-sheet");
        user.show(Tab::Genes);
        user.showView("Heat map");
        user.photograph("antigen-map");
        const HeatMap& map = user.find<HeatMapView>("geneMap")->map();
        QCOMPARE(map.values.columns, 16U);
        QVERIFY(map.values.rows > 20);
        user.saveFigure(home / "antigens.png");
        QCOMPARE(QImage(qtPath(home / "antigens.png")).width(), 4016); // 170 mm at 600 dpi.
    }

    void swirlsVolcanoFitsAColumnWithItsGenesNamed() {
        if (!exists(shared()))
            QSKIP("../shared/data is not there");
        const TempFolder home;
        Driver user(home.path());
        user.drop({shared("experiments/swirl")});
        if (QApplication::activeModalWidget())
            user.acceptDialog();
        user.show(Tab::Plots);
        user.pick("plotKind", "Volcano");
        user.photograph("swirl-plots");
        for (const char* name : {"volcano.svg", "volcano.pdf"})
            user.saveFigure(home / name, [&](QDialog* dialog) {
                Q_EMIT dialog->findChild<QComboBox*>("figurePreset")->activated(0);
                dialog->findChild<QLineEdit*>("figureGenes")->setText("bmp2, Dlx3");
            });
        const std::string svg = bytesOf(home / "volcano.svg");
        for (const char* text : {"width=\"85mm\"", ">BMP2</text>", ">Dlx3</text>"})
            QVERIFY2(svg.contains(text), text);
        if (onWindows)
            QSKIP("The PDF is read with pdftotext");
        const QString pdf = qt(runProgram("pdftotext", {"-bbox", home / "volcano.pdf", "-"}).out);
        QVERIFY(pdf.contains(">BMP2</word>") && pdf.contains(">Dlx3</word>"));
        const double widthPt =
            QRegularExpression(R"re(page width="([\d.]+)")re").match(pdf).captured(1).toDouble();
        QVERIFY(std::abs(widthPt * 25.4 / 72 - 85) < 0.2);
    }

    void sortingTheSheetIsUndoneAndNeverTurnsTheRatiosOver() {
        OpenGroups at;
        const Contrast before = at.document.contrast();
        const SampleSheet sheet = at.document.project().sheet;
        const double agreement = at.document.analysis().verdicts[0].measures.agreement;
        at.user.show(Tab::Experiment);
        auto* view = at.user.find<QTableView>("sheet");
        view->setCurrentIndex(view->model()->index(0, 3));
        trigger(at.user, "sheet", "Sort by This Column, Rising");
        QCOMPARE(at.document.project().sheet.arrays.front().hybridisation.samples.cy5, "B");
        QCOMPARE(at.document.contrast(), before);
        QCOMPARE(at.document.analysis().verdicts[6].measures.agreement, agreement);
        at.document.undoStack().undo();
        QCOMPARE(at.document.project().sheet, sheet);
        QVERIFY(at.document.project().settings.call.contrasts.empty());
    }

    void pointsAndCellsLeadToTheirSlidesAndSpots() {
        OpenGroups at;
        at.user.show(Tab::Experiment);
        at.user.showView("PCA");
        clickMarker(at.user, "pca", 7);
        QCOMPARE(at.document.current().arrayIndex, 7U);
        click(at.user, "leaveOut");
        QCOMPARE(at.user.find<ChartView>("pca")->chart().markers.size(), 11U);

        at.user.show(Tab::Genes);
        at.user.showView("Heat map");
        auto* map = at.user.find<HeatMapView>("geneMap");
        const QPointF cell = (map->layOut().rowBox(3) & map->layOut().columnBox(2)).center();
        QTest::mouseClick(map, Qt::LeftButton, {}, cell.toPoint());
        QCOMPARE(at.user.find<QLabel>("spotTitle")->text(), map->map().rowNames[3]);
        QCOMPARE(at.document.current().arrayIndex, 2U);

        at.user.showView("Profile");
        clickMarker(at.user, "profile", 9);
        QCOMPARE(at.document.current().arrayIndex, 9U);
        QCOMPARE(at.user.find<QLabel>("spotTitle")->text(), map->map().rowNames[3]);
    }

    void aBarOfTheOverlapPicksItsGenes() {
        OpenGroups at;
        Settings settings = at.document.project().settings;
        settings.call.contrasts = {"B/Z", "B/pool"};
        at.document.setSettings(settings);
        at.user.show(Tab::Genes);
        at.user.showView("Overlap");
        at.user.photograph("overlap");
        auto* view = at.user.find<ChartView>("overlap");
        const Point end = view->chart().bars.at(0).end;
        QTest::mouseClick(view->canvas(), Qt::LeftButton, {},
                          view->toPixels().map(QPointF(end.x / 2, end.y)).toPoint());
        at.user.settle();
        QCOMPARE(at.user.find<QTableView>("geneTable")->model()->rowCount(), end.x);
    }

    void manySlidesAreSearchedAndGrouped() {
        OpenGroups at;
        const auto* list = at.user.find<QListWidget>("slideList");
        QCOMPARE(list->count(), 12);
        at.user.pick("slideGroups", "By verdict");
        QVERIFY(list->item(0)->text().contains("slide ("));
        at.user.pick("slideGroups", "Not grouped");
        at.user.find<QLineEdit>("slideSearch")->setText("z");
        QCOMPARE(list->count(), 6);
    }

    void aRuleCountsAsItIsTypedAndIsSavedAndUndone() {
        const TempFolder home;
        Driver user(home.path());
        Document& document = user.document();
        user.openDemo();
        user.show(Tab::Spots);
        const SpotTable table = document.current().slide->table;
        const auto expected = std::ranges::count_if(*table.spots, [&](const Spot& spot) {
            return spot.features.bestSnr() < 3 && spot.diameterPx * table.pixelSizeUm.value() < 110;
        });
        QVERIFY(expected > 0);
        user.find<QLineEdit>("spotRule")->setText("signal to noise under 3 and diameter under 110 µm");
        user.settle();
        auto* spots = user.find<QTableView>("spotTable");
        QCOMPARE(spots->model()->rowCount(), expected);
        spots->sortByColumn(3, Qt::DescendingOrder);
        user.settle();
        spots->selectRow(0);
        QCOMPARE(table[*document.selection().spot].probe.position.row,
                 spots->model()->index(0, 3).data().toInt());

        const Model model = document.judgement().model;
        const auto ruledOut = [&] {
            return std::ranges::count(document.current().table->verdicts, Reason::Rule, &Verdict::reason);
        };
        click(user, "excludeByRule");
        user.photograph("spots");
        QVERIFY(ruledOut() > 0 && document.judgement().model == model);
        document.saveAs(home / "p.spotcheck");
        QCOMPARE(ProjectFile(home / "p.spotcheck").project().settings.rules.size(), 1U);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(ruledOut(), 0);
    }

    void aLongLegendLeavesRoomForTheNext() {
        OpenGroups at;
        at.user.show(Tab::Genes);
        at.user.showView("Heat map");
        HeatMap map = at.user.find<HeatMapView>("geneMap")->map();
        const std::vector<int> firstEntry(map.values.columns);
        map.bars = {{"Age", {}, firstEntry}, {"Sex", {{"female", Qt::red}, {"male", Qt::blue}}, firstEntry}};
        for (const int years : std::views::iota(20, 90))
            map.bars.front().legend.emplace_back(QString::number(years), Qt::gray);
        const QByteArray svg = figureBytes(drawingOf(map), {}, "map.svg");
        for (const char* entry : {">20</text>", ">female</text>", ">male</text>"})
            QVERIFY2(svg.contains(entry), entry);
    }

    void labelsNeverOverlap() {
        std::vector<PointLabel> labels;
        for (const int index : std::views::iota(0, 30))
            labels.push_back(
                {QString("gene %1").arg(index), QPointF(150 + 7 * (index % 6), 150 + 5 * index % 40)});
        const QRectF area(0, 0, 320, 300);
        std::vector<QRectF> boxes = placeLabels(labels, QFontMetricsF(QFont()), area, {}, {});
        std::erase_if(boxes, std::mem_fn(&QRectF::isEmpty));
        QVERIFY(boxes.size() >= 20);
        for (const QRectF& box : boxes)
            QVERIFY(area.contains(box) && std::ranges::count_if(boxes, [&](const QRectF& other) {
                                              return box.intersects(other);
                                          }) == 1);
    }

    void wordsAreForPeople() {
        QCOMPARE(decimal(-0.04, 1), "0.0");
        QCOMPARE(inWords(PerDye<std::string>{"Cy3", "Cy5"}), "Samples not named");
        QCOMPARE(inWords(Error("/long/way/run/a.gpr", Message("is empty"))),
                 QDir::toNativeSeparators("run/a.gpr: is empty"));
    }
};

QTEST_MAIN(WholeExperimentTest)
#include "whole_experiment_test.moc"
