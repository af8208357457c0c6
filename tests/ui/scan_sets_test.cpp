#include "core/formats/images/tiff.h"
#include "core/simulate/slide.h"
#include "tests/ui/support/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/common/wording.h"
#include "ui/slide/slide_view.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QSpinBox>

using namespace spotcheck;
using namespace spotcheck::test;

class ScanSetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void threeScansBecomeOneSlideThatCanBeSeenApart() {
        const TempFolder home;
        const SimulatedSlide slide = randomSlide({{2, 2}, {14, 14}}, {.rescanGains = {4, 15}}, 1);
        std::vector<Path> files;
        for (const auto& [scan, gain] :
             {std::pair{&slide.scan, "400"}, {slide.rescans.data(), "500"}, {&slide.rescans[1], "600"}})
            for (const Dye dye : dyes)
                writeTiff(
                    files.emplace_back(home / (std::string("a_pmt") + gain + "_" + titleOf(dye) + ".tif")),
                    scan->images[dye].image, {});
        Driver user(home.path());
        user.open(files);
        static_cast<QDialog*>(QApplication::activeModalWidget())->accept();
        user.settle();
        QCOMPARE(user.document().project().slides.size(), 1U);
        QCOMPARE(user.document().current().table->scanCount(), 3U);

        auto* view = user.find<SlideView>("slideView");
        const auto whitePixels = [&] {
            const QImage image = view->grab().toImage();
            return std::ranges::count(
                std::span(reinterpret_cast<const QRgb*>(image.bits()), image.sizeInBytes() / 4),
                qRgb(255, 255, 255));
        };
        user.press(Qt::Key_T);
        const auto atLeastGain = whitePixels();
        user.press(Qt::Key_T);
        user.press(Qt::Key_T);
        QCOMPARE(user.find<QComboBox>("scanChoice")->currentText(), "a_pmt600_Cy3.tif");
        QVERIFY(whitePixels() > atLeastGain + 2000);
        user.press(Qt::Key_S);
        QVERIFY(whitePixels() <= atLeastGain);

        user.show(Tab::Plots);
        user.find<QComboBox>("plotKind")->setCurrentText("Scan against scan");
        user.find<QComboBox>("mapColumn")->setCurrentText("Cy5");
        user.settle();
        QCOMPARE(user.find("flatPlot")->findChild<ChartView*>()->chart().lines.size(), 2U);
    }

    void thePlannerWritesATargetsFile() {
        const TempFolder home;
        Driver user(home.path());
        QString refusal;
        user.onNextDialog([&](QDialog* dialog) {
            dialog->findChild<QSpinBox*>("conditions")->setValue(5);
            dialog->findChild<QSpinBox*>("arrays")->setValue(2);
            user.settle();
            refusal = dialog->findChild<QLabel*>("planState")->text();
            dialog->findChild<QSpinBox*>("arrays")->setValue(7);
            user.settle();
            user.answerFileDialog(home / "targets.tsv");
            QTest::mouseClick(dialog->findChild<QWidget*>("saveTable"), Qt::LeftButton);
            dialog->reject();
        });
        user.choose("Plan an Experiment…");
        QVERIFY2(refusal.contains("at least 5"), qPrintable(refusal));
        QCOMPARE(recordsOf(home / "targets.tsv").size(), 7U);
    }
};

QTEST_MAIN(ScanSetsTest)
#include "scan_sets_test.moc"
