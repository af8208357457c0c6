#include "core/simulate/simulation_files.h"
#include "tests/support/designs.h"
#include "tests/ui/support/driver.h"
#include "ui/document/edits.h"
#include "ui/slide/slide_view.h"

#include <QApplication>
#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

using namespace spotcheck;
using namespace spotcheck::test;

namespace {

struct OpenPair {
    TempFolder home;
    Driver user{home.path()};
    Document& document = user.document();
    SlideView* view = user.find<SlideView>("slideView");

    explicit OpenPair(const SimulationOptions& options = {.spots = 576}) {
        const SimulationFiles files = writeSimulation(simulateExperiment(options), home.path());
        user.open({files.targets, files.gal});
    }
    [[nodiscard]] const std::vector<ExcludedRegion>& regions() const {
        return document.current().slide->excluded;
    }
    [[nodiscard]] QPoint at(Point site) const {
        return view->toWidget(document.current().slide->grid->blocks()[0].lattice.toPixels(site)).toPoint();
    }
    [[nodiscard]] std::ptrdiff_t excludedCount() const {
        return std::ranges::count(document.current().table->verdicts, Reason::Excluded, &Verdict::reason);
    }
    void draw(std::initializer_list<Point> sites) {
        QTest::mousePress(view, Qt::LeftButton, {}, at(*sites.begin()));
        for (const Point site : sites) {
            QMouseEvent move(QEvent::MouseMove, at(site), view->mapToGlobal(at(site)), Qt::NoButton,
                             Qt::LeftButton, {});
            QApplication::sendEvent(view, &move);
        }
        QTest::mouseRelease(view, Qt::LeftButton, {}, at(*std::rbegin(sites)));
        user.settle();
    }
};

} // namespace

class RegionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRegionIsDrawnMovedReshapedNamedRemovedAndRestored() {
        OpenPair pair;
        Driver& user = pair.user;
        user.press(Qt::Key_X);
        pair.draw({{0.5, 0.5}, {4.5, 0.5}, {4.5, 3.5}, {0.5, 3.5}});
        QCOMPARE(pair.excludedCount(), 12);
        QCOMPARE(pair.document.judgement().model, defaultModel());

        pair.draw({{2, 2}, {2, 4}, {2, 6}});
        QCOMPARE(pair.document.current().table->verdicts[5 * 12 + 1].reason, Reason::Excluded);
        QCOMPARE(pair.excludedCount(), 12);
        pair.draw({{4.5, 7.5}, {6, 8}, {8.5, 7.5}});
        QVERIFY(pair.excludedCount() > 12);

        user.onNextDialog([](QDialog* dialog) {
            static_cast<QInputDialog*>(dialog)->setTextValue("<i>bubble</i>");
            dialog->accept();
        });
        user.press(Qt::Key_F2);
        QCOMPARE(pair.regions().at(0).name, "<i>bubble</i>");
        user.press(Qt::Key_Delete);
        QCOMPARE(pair.excludedCount(), 0);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(pair.regions().at(0).name, "<i>bubble</i>");
        QVERIFY(pair.excludedCount() > 12);
    }

    void labellingAPatchOffersARegion() {
        OpenPair pair;
        pair.user.lasso(pair.view, QRect(pair.at({0.5, 0.5}), pair.at({5.5, 4.5})));
        pair.user.onNextDialog(
            [](QDialog* dialog) { static_cast<QMessageBox*>(dialog)->defaultButton()->click(); });
        pair.user.press(Qt::Key_1);
        QCOMPARE(pair.excludedCount(), 20);
        QVERIFY(pair.document.current().slide->opinions.all().empty());
    }

    void replicatesTeachTheModelUntilUndone() {
        OpenPair pair({.spots = 4096, .style = {.damagedShare = 0.1}});
        pair.user.choose("Learn from Replicates");
        QVERIFY(pair.user.takeMessage().contains("has learnt from"));
        QVERIFY(pair.document.judgement().model != defaultModel());
        pair.document.undoStack().undo();
        pair.user.settle();
        QCOMPARE(pair.document.judgement().model, defaultModel());
    }

    void aWrongSwapIsNamedAndMendedOnRequest() {
        const TempFolder home;
        Driver user(home.path());
        const KnownExperiment experiment = plantedDesign(DesignKind::DyeBias, {.genes = 2000});
        user.open({experiment.write(home)});
        if (auto* dialog = static_cast<QDialog*>(QApplication::activeModalWidget()))
            dialog->accept();
        user.settle();
        const SampleSheet right = user.document().project().sheet;
        editSheet(user.document(), "Mistake",
                  [](SampleSheet& sheet) { sheet.arrays[2].hybridisation.swapDyes(); });
        user.show(Tab::Experiment);
        QVERIFY(user.find<QLabel>("sheetAdvice")->text().contains("Check the sample sheet"));
        QTest::mouseClick(user.find("relabelSuspects"), Qt::LeftButton);
        user.settle();
        QVERIFY(user.document().project().sheet == right);
        QVERIFY(!user.find("relabelSuspects")->isVisible());
    }
};

QTEST_MAIN(RegionsTest)
#include "regions_test.moc"
