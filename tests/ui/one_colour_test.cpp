#include "core/formats/tables/spot_writer.h"
#include "core/grid/edit_grid.h"
#include "core/simulate/simulation_files.h"
#include "core/storage/project_file.h"
#include "tests/ui/support/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/common/wording.h"
#include "ui/experiment/well_map.h"
#include "ui/genes/gene_model.h"
#include "ui/genes/replicate_strip.h"
#include "ui/slide/slide_view.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QColorDialog>
#include <QComboBox>

#include <set>

using namespace spotcheck;
using namespace spotcheck::test;

namespace {

void paste(Driver& user, QWidget* onto, const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    onto->setFocus();
    user.press(Qt::Key_V, Qt::ControlModifier);
}

void clickWell(Driver& user, std::size_t row, Qt::KeyboardModifiers modifiers = {}) {
    auto* map = user.find<WellMap>("wellMap");
    QTest::mouseClick(map, Qt::LeftButton, modifiers, map->boxOf(row).center().toPoint());
}

void type(Driver& user, const QString& text) {
    QTest::keyClicks(user.window().focusWidget(), text);
    user.press(Qt::Key_Return);
}

} // namespace

class OneColourTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fromDroppedScansToAnExportedHitList() {
        const TempFolder home;
        const SimulatedSera sera = simulateSera({.slide = {.seed = 5}, .slides = 3});
        const SimulationFiles files = writeSimulation(sera, home / "lab");
        Driver user(home.path());
        user.drop({home / "lab/slide1.tif", home / "lab/slide2.tif", home / "lab/slide3.tif", files.gal});
        QCOMPARE(QApplication::activeModalWidget()->windowTitle(),
                 "Add Slides"); // And no question about dyes.
        user.acceptDialog();
        QCOMPARE(user.document().project().sheet.arrays.size(), 48U);
        QVERIFY(user.find("wellMap")->isVisible());

        // The first slide by clicks, the second by a plate map, and the third by a paste into the sheet.
        user.onNextDialog([](QDialog* dialog) { dialog->accept(); });
        QTest::mouseClick(user.find("addColumn"), Qt::LeftButton);
        user.settle();
        const auto groupOf = [&](std::size_t slide, std::size_t well) {
            return qt(sera.arrays[slide][well].trait("Group"));
        };
        for (const QString group : {"patient", "healthy"}) {
            bool first = true;
            for (std::size_t well = 0; well < 16; ++well)
                if (groupOf(0, well) == group)
                    clickWell(user, well, std::exchange(first, false) ? Qt::NoModifier : Qt::ControlModifier);
            type(user, group);
        }
        user.press(Qt::Key_PageDown, Qt::ControlModifier);
        QString plateMap, column = "Sample\tGroup\n";
        for (std::size_t well = 0; well < 16; ++well) {
            plateMap += groupOf(1, well) + (well % 2 == 0 ? "\t" : "\r\n");
            column += QStringLiteral("third %1\t%2\n").arg(well).arg(groupOf(2, well));
        }
        paste(user, user.find("wellMap"), plateMap);
        auto* table = user.find<QAbstractItemView>("sheet");
        table->selectionModel()->setCurrentIndex(table->model()->index(32, 0),
                                                 QItemSelectionModel::ClearAndSelect);
        paste(user, table, column);
        const SampleSheet& sheet = user.document().project().sheet;
        for (std::size_t row = 0; row < 48; ++row)
            QCOMPARE(qt(sheet.arrays[row].hybridisation.trait("Group")), groupOf(row / 16, row % 16));

        user.show(Tab::Genes);
        user.answerFileDialog(home / "hits.tsv");
        user.choose("Export Gene List…");
        std::set<std::string> hits;
        for (const Record& gene : recordsOf(home / "hits.tsv"))
            hits.insert(gene.at("id") + gene.at("call"));
        std::size_t planted = 0;
        for (const PlantedAntigen& antigen : sera.antigens)
            if (antigen.patientCounts != antigen.healthyCounts) {
                QVERIFY2(hits.contains(antigen.id + "up"), antigen.id.c_str());
                ++planted;
            }
        QCOMPARE(planted, 13U);
        QVERIFY(hits.size() <= planted + 2);

        // The sheet that the window writes gives the command line the same list.
        user.answerFileDialog(home / "sheet.tsv");
        user.choose("Export Sample Sheet…");
        QCOMPARE(runSpotcheck({"analyse", home / "sheet.tsv", "--gal", files.gal, "-o", home / "out"}).status,
                 0);
        QCOMPARE(bytesOf(home / "out/gene-list.tsv"), bytesOf(home / "hits.tsv"));
    }

    void aLoneGreyImageOpensWithNoQuestionAndTakesItsSheetLater() {
        const TempFolder home;
        const SimulationFiles files =
            writeSimulation(simulateSera({.slide = {.spots = 2304}, .slides = 1}), home / "lab");
        Driver user(home.path());
        user.drop({home / "lab/slide1.tif", files.gal});
        QVERIFY(!QApplication::activeModalWidget());
        QCOMPARE(user.document().current().table->channels.names(), std::vector<std::string>{"ch1"});
        QVERIFY(user.document().analysis().nothingToCompare);

        paste(user, user.find("wellMap"), "a\tb\tc\n");
        QCOMPARE(user.takeMessage(),
                 "The clipboard has 1 rows of 3 cells, and this slide has 8 rows of 2 arrays");
        user.drop({home.write("lab/bad.txt", "FileName\tBlocks\nslide1.tif\t1-2\nslide1.tif\t2\n")});
        QVERIFY(user.takeMessage().contains("bad.txt: line 3"));
        user.drop({files.targets});
        QCOMPARE(user.document().project().slides.size(), 1U);
        QCOMPARE(user.document().calls()->table.contrast.text(), "patient/healthy");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.document().project().sheet.columns().empty());
    }

    void theSecondDemoHasHitsOnEachArrayAndPlotsThatSayWhatCannotApply() {
        const TempFolder home;
        Driver user(home.path());
        QTest::mouseClick(user.find("proteinDemo"), Qt::LeftButton);
        user.settle();
        QVERIFY(user.document().geneList().size() >= 13);
        user.show(Tab::Plots);
        auto* kinds = user.find<QComboBox>("plotKind");
        user.pick("array", "serum 7");
        for (int index = 0; index < plotKindCount - 1; ++index) {
            kinds->setCurrentIndex(index);
            user.settle();
            const Chart& chart = kinds->parentWidget()->findChild<ChartView*>()->chart();
            const auto kind = static_cast<PlotKind>(index);
            QCOMPARE(chart.excuse.contains("needs the ratio of two dyes"), needsRatios(kind));
            QCOMPARE(chart.dots.empty(), needsRatios(kind) || kind == PlotKind::Scans);
            if (!chart.dots.empty() && kind != PlotKind::Map)
                QCOMPARE((*user.document().current().table)[chart.dots.front().spot].probe.position.block, 7);
        }

        user.show(Tab::Genes);
        auto* genes = user.find<QAbstractItemView>("geneTable");
        const QRect strip = genes->visualRect(genes->model()->index(0, GeneModel::Spots));
        std::set<std::string> groupsShown;
        for (int x = strip.left() + 1; x < strip.right(); x += ReplicateStrip::side) {
            QTest::mouseClick(genes->viewport(), Qt::LeftButton, {}, {x, strip.center().y()});
            groupsShown.insert(user.document().current().array->hybridisation.trait("Group"));
        }
        QCOMPARE(groupsShown, (std::set<std::string>{"healthy", "patient"}));

        user.pick("filter", "Above the negative controls");
        genes->setCurrentIndex(genes->model()->index(0, 0));
        user.settle();
        const SlideResults results = user.document().current();
        QCOMPARE(genes->model()->index(0, GeneModel::Sample).data().toString(), qt(results.array->sample()));
        QCOMPARE(user.document().callOf(results, *user.document().selection().spot), Call::Up);
    }

    void fourChannelsAreShownLabelledAndAnalysedSideBySide() {
        const TempFolder home;
        writeSimulation(simulateSera({.slide = {.spots = 2304}, .slides = 1, .channels = 4}), home / "lab");
        Driver user(home.path());
        user.drop({home / "lab/slide1_w488.tif", home / "lab/slide1_cy5.tif", home / "lab/slide1_w594.tif",
                   home / "lab/slide1_cy3.tif", home / "lab/layout.gal"});
        QCOMPARE(user.document().current().table->channels.size(), 4U);
        user.drop({home / "lab/targets.txt"});
        user.show(Tab::Genes);
        user.pick("channel", "594 nm");
        QCOMPARE(user.document().analysis().channel, "w594");
        const QString others = user.find<QAbstractItemView>("geneTable")
                                   ->model()
                                   ->index(0, GeneModel::OtherChannels)
                                   .data()
                                   .toString();
        QVERIFY2(others.contains("Cy3") && others.contains("488 nm") && !others.contains("594"),
                 qPrintable(others));

        user.show(Tab::Review);
        user.press(Qt::Key_1);
        user.press(Qt::Key_4);
        QCOMPARE(user.document().judgement().model.labelCount, 2);

        user.show(Tab::Slide);
        user.press(Qt::Key_C);
        const QImage before = user.find("slideView")->grab().toImage();
        user.onNextDialog([](QDialog* dialog) {
            static_cast<QColorDialog*>(dialog)->setCurrentColor(Qt::cyan);
            dialog->accept();
        });
        QTest::mouseClick(user.window().findChildren<QWidget*>("tint").back(), Qt::LeftButton);
        user.settle();
        QCOMPARE(tintsOf(user.document().current().table->channels)[Channel::Fourth], 0x00FFFFU);
        QVERIFY(user.find("slideView")->grab().toImage() != before);

        user.document().saveAs(home / "four.spotcheck");
        const Project reopened = ProjectFile(home / "four.spotcheck").project();
        QCOMPARE(spotTableText(reopened.slides[0].table),
                 spotTableText(user.document().project().slides[0].table));
    }

    void sixtyFourArraysShareOneSlideAndOneGrid() {
        const TempFolder home;
        const SimulationFiles files =
            writeSimulation(simulateSera({.slides = 1, .arrays = 64}), home / "lab");
        Driver user(home.path());
        Document& document = user.document();
        user.open({files.targets, files.gal});
        Project asOne = document.project();
        asOne.sheet.arrays = {{asOne.slides[0].id}};
        QVERIFY(file_size(ProjectFile::create(home / "64.spotcheck", document.project()).path()) <
                1.2 * file_size(ProjectFile::create(home / "1.spotcheck", asOne).path()));

        const std::vector<ArrayValues> before = document.analysis().values;
        Grid grid = *document.current().slide->grid;
        for (std::size_t block = 0; block < 64; ++block)
            grid.setBlock(block, shiftedBlock(grid.blocks()[block], {1, 0}));
        document.regridder().edit("Shift", grid);
        user.settle();
        // Each array's first spot is now where its second was; its last in that row is on bare glass.
        int bare = 0;
        for (std::size_t array = 0; array < 64; ++array) {
            const ArrayValues& now = document.analysis().values.at(array);
            QVERIFY(std::abs(now[0].net.cy3 / before[array][1].net.cy3 - 1) < 0.05);
            bare += now[11].net.cy3 < 0.2 * before[array][11].net.cy3 ? 1 : 0;
        }
        QVERIFY(bare >= 62); // The glass has dust on it.
    }
};

QTEST_MAIN(OneColourTest)
#include "one_colour_test.moc"
