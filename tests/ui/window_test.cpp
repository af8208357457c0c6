#include "core/simulate/simulation_files.h"
#include "tests/ui/support/driver.h"
#include "ui/common/wording.h"
#include "ui/plots/spot_plot.h"
#include "ui/slide/slide_view.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QSlider>

using namespace spotcheck;
using namespace spotcheck::test;

namespace {

std::size_t firstWith(Status status, const SpotTable& table) {
    return std::ranges::find(table.verdicts, status, &Verdict::status) - table.verdicts.begin();
}

std::vector<float> beliefs(const SpotTable& table) {
    std::vector<float> values(table.size());
    std::ranges::transform(table.verdicts, values.begin(), &Verdict::pGood);
    return values;
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void labelsTrainUndoExportAndSurviveReopening() {
        const TempFolder home;
        std::size_t spot = 0;
        {
            Driver user(home.path());
            user.openDemo();
            Document& document = user.document();
            QVERIFY(user.find("simulatedNotice")->isVisible());
            const std::vector<float> otherSlideBefore = beliefs(document.judgement().tables[1]);

            spot = firstWith(Status::Bad, *document.current().table);
            user.clickSpotOnSlide(spot);
            QCOMPARE(document.selection().spot, spot);
            QVERIFY(user.find<QLabel>("spotVerdict")->text().startsWith("Bad: "));
            const QImage marksBefore = user.find("slideView")->grab().toImage();

            user.press(Qt::Key_4);
            QCOMPARE(document.judgement().model.labelCount, 1);
            QVERIFY(document.judgement().model.body != defaultModel().body);
            QVERIFY(beliefs(document.judgement().tables[1]) != otherSlideBefore);
            QVERIFY(isUsable(document.current().table->verdicts[spot].status));
            QVERIFY(user.find("slideView")->grab().toImage() != marksBefore);

            user.press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(document.judgement().model, defaultModel());
            QCOMPARE(beliefs(document.judgement().tables[1]), otherSlideBefore);
            QCOMPARE(user.find("slideView")->grab().toImage(), marksBefore);

            // The window and the command line give the same list.
            user.answerFileDialog(home / "list.tsv");
            user.press(Qt::Key_E, Qt::ControlModifier);
            const Path demo = Store::dataFolder() / "demo";
            runSpotcheck({"analyse", demo / "targets.txt", "--gal", demo / "layout.gal", "-o", home / "cli"});
            QVERIFY(recordsOf(home / "list.tsv").size() > 100);
            QCOMPARE(bytesOf(home / "list.tsv"), bytesOf(home / "cli/gene-list.tsv"));

            user.choose("Redo Label Spot");
            user.answerFileDialog(home / "work");
            user.choose("Save As…");
            user.press(Qt::Key_Right);
            user.press(Qt::Key_1); // After the last save, which must make no difference.
        }
        Driver user(home.path());
        QVERIFY(!user.find("recover")->isVisible());
        user.open({home / "work.spotcheck"});
        const SpotLabels& labels = user.document().judgement().tables.at(0).labels;
        QCOMPARE(labels.size(), 2U);
        QCOMPARE(labels.at(spot).grade, Grade::Good);
        QCOMPARE(labels.at(spot + 1).grade, Grade::Bad);
        QCOMPARE(user.document().judgement().model.labelCount, 2);
        QVERIFY(user.find("simulatedNotice")->isVisible());
    }

    void unnamedWorkIsOfferedAfterACrash() {
        const TempFolder home;
        {
            Driver user(home.path());
            user.openDemo();
            user.show(Tab::Review);
            for (const Qt::Key key : {Qt::Key_1, Qt::Key_2, Qt::Key_4})
                user.press(key);
            QVERIFY(user.find<QLabel>("modelSummary")->text().contains("learn from: 3"));
        }
        Driver user(home.path());
        QTest::mouseClick(user.find("recover"), Qt::LeftButton);
        user.settle();
        QCOMPARE(user.document().project().slides.at(0).opinions.all().size(), 3U);

        user.onNextDialog(
            [](QDialog* dialog) { static_cast<QMessageBox*>(dialog)->button(QMessageBox::Cancel)->click(); });
        QVERIFY(!user.window().close());
        user.onNextDialog([](QDialog* dialog) {
            static_cast<QMessageBox*>(dialog)->button(QMessageBox::Discard)->click();
        });
        QVERIFY(user.window().close());
        QVERIFY(Store::abandoned().empty());
    }

    void closingSimulatedSlidesAsksOnlyOnceTheyAreEdited() {
        const TempFolder home;
        Driver user(home.path());
        user.openDemo();
        user.choose("Close Project");
        QVERIFY(user.document().project().slides.empty());

        user.openDemo();
        user.clickSpotOnSlide(5);
        user.choose("Shift Block Left");
        user.onNextDialog(
            [](QDialog* dialog) { static_cast<QMessageBox*>(dialog)->button(QMessageBox::Cancel)->click(); });
        QVERIFY(!user.window().close());
    }

    void theSlidePansZoomsAndBrightens() {
        const TempFolder home;
        Driver user(home.path());
        user.openDemo();
        auto* view = user.find<SlideView>("slideView");
        const double fitted = view->zoom();
        user.press(Qt::Key_Plus);
        QCOMPARE(view->zoom(), 1.5 * fitted);
        const QPointF before = view->toWidget({500, 500});
        user.drag(view, {200, 200}, {260, 230});
        QCOMPARE(view->toWidget({500, 500}).toPoint(), (before + QPointF(60, 30)).toPoint());
        QVERIFY(!user.document().selection().spot);

        const auto meanGreen = [&] {
            return view->grab()
                .toImage()
                .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .pixelColor(0, 0)
                .green();
        };
        const int usual = meanGreen();
        user.find<QSlider>("brightness")->setValue(60);
        QVERIFY(meanGreen() > usual + 10);
    }

    void plotsAndTableShareTheSelectionAndFollowN() {
        const TempFolder home;
        Driver user(home.path());
        user.openDemo();
        Document& document = user.document();
        user.show(Tab::Genes);
        auto* table = user.find<QAbstractItemView>("geneTable");
        const int atThree = table->model()->rowCount();
        QCOMPARE(atThree, std::ssize(document.calls()->table.list({})));
        user.find<QSlider>("threshold")->setValue(100);
        QVERIFY(table->model()->rowCount() < atThree);
        QCOMPARE(document.project().settings.thresholds.n, 10.0);

        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(0, 1)).center());
        const Selection strongest = document.selection();
        QCOMPARE(user.find<QLabel>("spotTitle")->text(), table->model()->index(0, 1).data().toString());

        user.show(Tab::Plots);
        for (const char* name : {"flatPlot", "rankSpacePlot"}) {
            auto* plot = user.find<SpotPlot>(name);
            const QPoint place = placeIn(*plot, *strongest.spot).toPoint();
            document.select({strongest.slide});
            QTest::mouseClick(plot->childAt(place) ? plot->childAt(place) : plot, Qt::LeftButton, {}, place);
            QVERIFY((placeIn(*plot, document.selection().spot.value()) - place).manhattanLength() < 1.5);
        }
        auto* space = user.find<SpotPlot>("rankSpacePlot");
        const QImage before = space->grab().toImage();
        const Selection selected = document.selection();
        user.drag(space, {100, 100}, {180, 120});
        QVERIFY(space->grab().toImage() != before);
        QCOMPARE(document.selection(), selected);
    }

    void looseScansAskForTheirSamplesAndBadFilesChangeNothing() {
        const TempFolder home;
        const SimulationFiles files = writeSimulation(simulateExperiment({.spots = 400}), home.path());
        Driver user(home.path());
        user.open({home / "slide1_cy5.tif", home / "slide1_cy3.tif", files.gal});
        auto* dialog = static_cast<QDialog*>(QApplication::activeModalWidget());
        QTest::keyClicks(dialog->focusWidget(), "<b>wt</b>");
        dialog->accept();
        user.settle();
        QCOMPARE(user.document().calls()->table.contrast.text(), "Cy5/<b>wt</b>");
        QVERIFY(plainToolTip("<b>wt</b>").contains("&lt;b&gt;"));

        user.open({home.write("notes.txt", "milk, eggs")});
        QVERIFY(user.takeMessage().contains("notes.txt: is not a scan"));
        user.open({home.write("t.txt", "FileName\tCy3\tCy5\nlost.gpr\ta\tb\n"), files.gal});
        QVERIFY(user.takeMessage().contains("lost.gpr: cannot be read"));
        QCOMPARE(user.document().project().slides.size(), 1U);

        user.choose("Remove Slide");
        QVERIFY(user.find("demo")->isVisible());
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.document().calls());
    }

    void loadingCanBeCancelled() {
        const TempFolder home;
        Driver user(home.path());
        user.window().projectActions().openDemo(Demo::DyeSwap);
        QVERIFY(!user.window().idle());
        for (auto* cancel : user.window().findChildren<QAbstractButton*>("cancel"))
            cancel->click();
        QVERIFY(!user.window().projectActions().jobs().busy());
        QTest::qWait(1500);
        QVERIFY(user.document().project().slides.empty());
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
