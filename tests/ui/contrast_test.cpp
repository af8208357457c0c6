#include "core/storage/project_file.h"
#include "tests/support/designs.h"
#include "tests/ui/support/driver.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

using namespace spotcheck;
using namespace spotcheck::test;

namespace {

/// A window on four subjects before and after a treatment, two of them from each of two sites.
struct OpenPairs {
    TempFolder home;
    Driver user{home.path()};
    Document& document = user.document();

    OpenPairs() {
        KnownExperiment experiment = plantedDesign(DesignKind::Paired, {.genes = 1200});
        for (int row = 0; PlantedSlide& slide : experiment.project.slides)
            slide.hybridisation.setTrait("R&D <site>", row++ < 4 ? "north" : "south");
        user.open({experiment.write(home)});
        static_cast<QDialog*>(QApplication::activeModalWidget())->accept();
        user.settle();
        user.show(Tab::Genes);
    }

    void pick(const char* box, int item) {
        auto* choices = user.find<QComboBox>(box);
        choices->setCurrentIndex(item);
        Q_EMIT choices->activated(item);
    }
    void click(const char* button) {
        QTest::mouseClick(user.find(button), Qt::LeftButton);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        user.settle();
    }
    void clickGroup(const char* side, int row) {
        auto* list = user.find<QListWidget>(side);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->item(row)).center());
    }
    [[nodiscard]] QString shown() { return QString::fromStdString(document.calls()->table.contrast.text()); }
};

} // namespace

class ContrastTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theModelIsSaidAndItsColumnsCanBeChosen() {
        OpenPairs at;
        QVERIFY(at.user.find<QLabel>("model")->text().contains("Subject is adjusted for"));
        const std::size_t paired = at.document.geneList().size();
        QMenu* menu = at.user.find<QToolButton>("allowFor")->menu();
        Q_EMIT menu->aboutToShow();
        QCOMPARE(menu->actions().back()->text(), "R&&D <site>");
        menu->actions()[1]->trigger();
        at.user.settle();
        QVERIFY(at.user.find<QLabel>("model")->text().contains("not adjusted for: Subject, R&D <site>"));
        QVERIFY(at.document.geneList().size() < paired / 4);
    }

    void contrastsAreBuiltKeptAndRemoved() {
        OpenPairs at;
        const std::vector<std::size_t> listed = at.document.geneList();
        at.click("buildContrast");
        at.pick("question", 1);
        QVERIFY(!at.user.find("add")->isEnabled());
        at.pick("secondColumn", 2);
        at.click("add");
        QCOMPARE(at.shown(), "(south:treated/south:control)/(north:treated/north:control)");
        QVERIFY(at.document.geneList().size() < 3); // The treatment does the same at both.

        at.document.saveAs(at.home / "p.spotcheck");
        QCOMPARE(ProjectFile(at.home / "p.spotcheck").project().settings.call.contrasts.size(), 2U);
        at.pick("compare", 0);
        QCOMPARE(at.document.geneList(), listed);
        at.pick("compare", 1);
        at.click("removeContrast");
        QCOMPARE(at.shown(), "treated/control");
    }

    void aClickOnAGroupPicksItAlone() {
        OpenPairs at;
        at.click("buildContrast");
        at.clickGroup("numerator", 0);
        QVERIFY(at.user.find<QLabel>("preview")->text().contains("same groups on both sides"));
        at.clickGroup("denominator", 1);
        at.click("use");
        QCOMPARE(at.shown(), "control/treated");
        QCOMPARE(at.user.find<QComboBox>("compare")->count(), 1);
    }
};

QTEST_MAIN(ContrastTest)
#include "contrast_test.moc"
