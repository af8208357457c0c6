#include "core/simulate/simulation_files.h"
#include "tests/ui/support/driver.h"
#include "ui/slide/slide_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

using namespace spotcheck;
using namespace spotcheck::test;

namespace {

/// A window on a small simulated pair, with the layout 2x2:12x12.
struct OpenPair {
    TempFolder home;
    SimulatedExperiment experiment = simulateExperiment({.spots = 576});
    SimulationFiles files = writeSimulation(experiment, home.path());
    Driver user{home.path()};
    SlideView* view = user.find<SlideView>("slideView");

    [[nodiscard]] const Slide& slide() { return *user.document().current().slide; }
    [[nodiscard]] BlockGrid block() { return slide().grid->blocks()[0]; }
    [[nodiscard]] QPoint at(Point pixel) const { return view->toWidget(pixel).toPoint(); }
    [[nodiscard]] double missPx() {
        return (block().corners(0)[2] - experiment.slides[0].grid.blocks()[0].corners(0)[2]).length();
    }
};

} // namespace

class GridEditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void blocksAreMovedStretchedRotatedAlignedAndUndone() {
        OpenPair pair;
        Driver& user = pair.user;
        user.open({pair.files.targets, pair.files.gal});
        const Grid found = *pair.slide().grid;
        user.press(Qt::Key_E);
        user.clickSpotOnSlide(30);

        const Point inside = pair.block().centreOf({8, 8});
        user.drag(pair.view, pair.at(inside), pair.at(inside + Point{5, -4}));
        QVERIFY((pair.block().lattice.origin - found.blocks()[0].lattice.origin - Point{5, -4}).length() < 1);
        user.press(Qt::Key_L);
        QVERIFY(pair.missPx() < 0.5);

        const Point corner = pair.block().corners(outlineMargin)[2], origin = pair.block().lattice.origin;
        user.drag(pair.view, pair.at(corner), pair.at(corner + Point{11, 0}));
        QVERIFY(std::abs(pair.block().lattice.columnStep.length() - 17) < 0.1);
        QVERIFY((pair.block().lattice.origin - origin).length() < 0.1);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.drag(pair.view, pair.at(corner), pair.at(corner + Point{-10, 10}), Qt::ControlModifier);
        QVERIFY(pair.block().lattice.columnStep.y > 1.2);
        QVERIFY(std::abs(pair.block().lattice.columnStep.length() - 16) < 0.1);

        QCOMPARE(pair.slide().grid->blocks()[1], found.blocks()[1]);
        for (int step = 0; step < 3; ++step)
            user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(*pair.slide().grid, found);
    }

    void aShiftByKeyTakesLabelsAlongAndASpotIsPlacedByHand() {
        OpenPair pair;
        Driver& user = pair.user;
        user.open({pair.files.targets, pair.files.gal});
        user.clickSpotOnSlide(0);
        user.press(Qt::Key_1);
        user.press(Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(std::abs(pair.missPx() - 16) < 0.5);
        QVERIFY(user.find<QLabel>("slideNotice")->text().contains("no spot under them"));
        user.press(Qt::Key_Left, Qt::ShiftModifier);
        QVERIFY(pair.slide().opinions.all().contains(0));

        user.clickSpotOnSlide(40);
        const Disc before = pair.slide().table[40].disc();
        user.press(Qt::Key_BracketRight);
        QCOMPARE(pair.slide().table[40].disc().radiusPx, before.radiusPx + 0.5);
        user.press(Qt::Key_E);
        pair.view->zoomTo(pair.block());
        user.drag(pair.view, pair.at(before.centre), pair.at(before.centre + Point{4, 0}));
        QVERIFY((pair.slide().table[40].centre() - before.centre - Point{4, 0}).length() < 0.6);
        user.press(Qt::Key_L);
        QVERIFY((pair.slide().table[40].centre() - before.centre).length() < 0.1);
    }

    void aBlockThatIsPutARowOffBecomesDoubtfulAndOneKeyPutsItBack() {
        OpenPair pair;
        Driver& user = pair.user;
        user.open({pair.files.targets, pair.files.gal});
        user.press(Qt::Key_E);
        user.clickSpotOnSlide(30);
        const Point inside = pair.block().centreOf({8, 8});
        user.drag(pair.view, pair.at(inside), pair.at(inside + pair.block().lattice.rowStep));
        QCOMPARE(pair.slide().table.doubtfulBlocks, std::set{1});
        QVERIFY(user.find<QLabel>("slideNotice")->text().contains("doubtful"));
        QVERIFY(user.find<QLabel>("spotGene")->text().contains("left out, since its block is doubtful"));

        user.onNextDialog([](QDialog* dialog) {
            const auto second = [&] {
                for (const QAbstractButton* panel : dialog->findChildren<QAbstractButton*>())
                    if (panel->accessibleName().startsWith("2:"))
                        return panel->accessibleName();
                return QString();
            };
            QTRY_VERIFY(second().contains("1 up"));
            dialog->activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(dialog));
            QTest::keyClick(dialog, Qt::Key_2);
        });
        user.choose("Compare Placements…");
        QVERIFY(pair.missPx() < 1);
        QVERIFY(pair.slide().table.doubtfulBlocks.empty());
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(pair.slide().table.doubtfulBlocks, std::set{1});
    }

    void aLayoutIsDescribedNamedAndSavedAsAGal() {
        OpenPair pair;
        Driver& user = pair.user;
        user.open({pair.home / "slide1_cy3.tif", pair.home / "slide1_cy5.tif"});
        auto* opening = static_cast<QDialog*>(QApplication::activeModalWidget());
        const Path gal = pair.home / "described.gal";
        user.onNextDialog([&](QDialog* dialog) {
            dialog->findChild<QSpinBox*>("blocksDown")->setValue(2);
            dialog->findChild<QSpinBox*>("blocksAcross")->setValue(2);
            dialog->findChild<QLineEdit*>("rows")->setText("12, 12, 12");
            auto* save = dialog->findChild<QAbstractButton*>("save");
            QVERIFY(!save->isEnabled());
            dialog->findChild<QLineEdit*>("rows")->setText("12");
            dialog->findChild<QLineEdit*>("columns")->setText("12");
            QString names = "Well\tName\n";
            for (int spot = 0; spot < 576; ++spot)
                names += QString("%1%2\tprobe %3\n").arg(QChar('A' + spot / 24)).arg(spot % 24 + 1).arg(spot);
            dialog->findChild<QPlainTextEdit*>("names")->setPlainText(names);
            user.answerFileDialog(gal);
            save->click();
        });
        opening->findChild<QAbstractButton*>("describeLayout")->click();
        opening->accept();
        user.settle();
        QCOMPARE(pair.slide().source.setup.gal, gal);
        QVERIFY(pair.missPx() < 0.5);
        QCOMPARE(pair.slide().table[*pair.slide().table.find({2, 2, 1})].probe.name, "probe 36");
    }

    void aSlideThatCannotBeGriddedIsDrawnByHand() {
        OpenPair pair;
        Driver& user = pair.user;
        user.open({pair.home / "slide1_cy3.tif", pair.home / "slide1_cy5.tif"});
        auto* dialog = static_cast<QDialog*>(QApplication::activeModalWidget());
        dialog->findChild<QLineEdit*>("layout")->setText("2x2:9x9");
        dialog->findChild<QLineEdit*>("gal")->clear();
        dialog->accept();
        user.settle();
        const QString notice = user.find<QLabel>("slideNotice")->text();
        QVERIFY2(notice.contains("more rows"), qPrintable(notice));
        for (const Tab tab : {Tab::Review, Tab::Plots, Tab::Genes, Tab::Slide})
            user.show(tab);

        user.onNextDialog([](QDialog* question) {
            static_cast<QInputDialog*>(question)->setTextValue("2x2:12x12");
            question->accept();
        });
        user.choose("Draw Grid by Hand…");
        for (const Position position : {Position{1, 1, 1}, {1, 1, 12}, {1, 12, 12}, {4, 1, 1}})
            QTest::mouseClick(pair.view, Qt::LeftButton, {},
                              pair.at(pair.experiment.slides[0].grid.centreOf(position)));
        user.settle();
        QVERIFY(pair.missPx() < 0.5);
        QVERIFY(user.document().calls());
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(pair.slide().grid->empty());
    }

    void settingsTurnTheSlideAndChangeItsMasks() {
        OpenPair pair;
        Driver& user = pair.user;
        user.open({pair.files.targets, pair.files.gal});
        const Point lastSpot = pair.slide().table[575].centre();
        user.onNextDialog([](QDialog* dialog) {
            dialog->findChild<QComboBox*>("turn")->setCurrentIndex(2);
            dialog->findChild<QComboBox*>("segmentation")->setCurrentIndex(2);
            dialog->accept();
        });
        user.choose("Scan Settings…");
        QVERIFY((pair.slide().table[0].centre() - lastSpot).length() < 0.5);
        QVERIFY(pair.at(lastSpot).y() < pair.view->height() / 4);
        QCOMPARE(user.document().project().slides[1].source.setup.measuring.segmentation,
                 Segmentation::Intensity);

        pair.view->zoomBy(4);
        const QImage circles = pair.view->grab().toImage();
        user.press(Qt::Key_K);
        QVERIFY(pair.view->grab().toImage() != circles);
    }
};

QTEST_MAIN(GridEditingTest)
#include "grid_editing_test.moc"
