#include "core/simulate/simulation_files.h"
#include "tests/ui/support/driver.h"
#include "ui/common/language.h"
#include "ui/common/preferences.h"
#include "ui/common/wording.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QDialog>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QSplitter>
#include <QTreeWidget>

#include <clocale>

using namespace spotcheck;
using namespace spotcheck::test;

namespace {

/// Of the controls that can be seen and take the keyboard.
QString withoutAccessibleNames(const QWidget& window) {
    QStringList nameless;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool isPart = widget->focusProxy() || qobject_cast<QAbstractSpinBox*>(widget->parent());
        const bool labelled = std::ranges::count(window.findChildren<QLabel*>(), widget, &QLabel::buddy) > 0;
        if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) && !isPart && !labelled &&
            (qobject_cast<QComboBox*>(widget)
                 ? widget->accessibleName()
                 : QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name))
                .isEmpty())
            nameless << widget->metaObject()->className() + (' ' + widget->objectName());
    }
    return nameless.join(", ");
}

} // namespace

class ShellTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDroppedFolderIsQueuedAndOneBadSlideStopsNoOther() {
        const TempFolder home;
        const SimulationFiles files = writeSimulation(simulateExperiment({.spots = 400}), home / "scans");
        remove(files.targets);
        for (const std::string dye : {"cy3", "cy5"}) {
            const std::string whole = bytesOf(home / ("scans/slide1_" + dye + ".tif"));
            home.write("scans/slide3_" + dye + ".tif", whole);
        }
        Driver user(home.path());
        user.drop({home / "scans"});
        auto* sheet = static_cast<QDialog*>(QApplication::activeModalWidget());
        QCOMPARE(withoutAccessibleNames(*sheet), "");
        resize_file(home / "scans/slide2_cy5.tif", 3000);
        QList<int> rows;
        connect(&user.window().projectActions().queue(), &SlideQueue::changed,
                [&] { rows << user.find<QListWidget>("slideList")->count(); });
        sheet->accept();
        user.settle();
        const QString message = user.takeMessage();
        QVERIFY2(message.contains("slide2_cy5.tif"), qPrintable(message));
        QVERIFY(rows.contains(3));
        QCOMPARE(rows.back(), 2);
        const auto& slides = user.document().project().slides;
        QCOMPARE(titleOf(slides.at(1)), "slide3");
        QCOMPARE(slides[1].source.setup.gal, files.gal);
        QCOMPARE(user.document().selection().slide, slides[0].id);
    }

    void thePaletteRunsAnyMenuItem() {
        const TempFolder home;
        Driver user(home.path());
        user.openDemo();
        user.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        auto* search = user.find<QLineEdit>("commandSearch");
        QTest::keyClicks(search, "grey scan");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Return})
            QTest::keyClick(search, key);
        user.settle();
        QCOMPARE(user.find<QComboBox>("shading")->currentText(), "Cy5 in grey");

        user.press(Qt::Key_F1);
        const auto* sheet = user.window().findChildren<QTreeWidget*>().back();
        QStringList keys;
        for (int row = 0; !sheet->topLevelItem(row)->text(1).isEmpty(); ++row)
            keys << sheet->topLevelItem(row)->text(1);
        QCOMPARE(keys.removeDuplicates(), 0);
        for (const QAction* action : user.window().findChildren<QAction*>())
            if (!action->shortcut().isEmpty())
                QVERIFY2(keys.contains(action->shortcut().toString()), qPrintable(action->text()));
    }

    void everyControlHasANameAndFitsASmallScreenInEveryLanguage() {
        const TempFolder home;
        {
            const Driver first(home.path());
        }
        for (const Language& language : languages()) {
            chooseLanguage(language.code);
            Driver user(home.path());
            user.openDemo();
            user.clickSpotOnSlide(5);
            user.press(Qt::Key_C);
            for (const Tab tab : {Tab::Slide, Tab::Review, Tab::Plots, Tab::Genes}) {
                user.show(tab);
                QCOMPARE(withoutAccessibleNames(user.window()), "");
            }
            QTest::mouseClick(user.find("moreChoices"), Qt::LeftButton);
            user.settle();
            QCOMPARE(user.window().minimumSizeHint().expandedTo({1366, 700}), QSize(1366, 700));
        }
    }

    void theLayoutThemeAndRecentProjectsAreRemembered() {
        const TempFolder home;
        QList<int> sizes;
        {
            Driver user(home.path());
            user.openDemo();
            user.document().saveAs(home / "a&b.spotcheck");
            user.choose("Dark"); // First, since a theme's handles may have another width.
            user.find<QSplitter>("panels")->setSizes({120, 900, 340});
            sizes = user.find<QSplitter>("panels")->sizes();
            user.show(Tab::Plots);
            for (const char* plot : {"flatPlot", "rankSpacePlot"})
                QVERIFY(user.find(plot)->grab().toImage().pixelColor(2, 2).value() < 60);
            user.answerFigureDialog(home / "plot.png");
            user.choose("Save the Left Plot…");
            QCOMPARE(QImage(qtPath(home / "plot.png")).pixelColor(2, 2), Qt::white);
            QVERIFY(user.window().close());
        }
        Driver user(home.path());
        QCOMPARE(theme(), Theme::Dark);
        auto* recent = user.find<QListWidget>("recent");
        recent->setCurrentRow(0);
        QTest::keyClick(recent, Qt::Key_Return);
        user.settle();
        QCOMPARE(user.window().windowTitle(), "a&b");
        QCOMPARE(user.find<QSplitter>("panels")->sizes(), sizes);
        user.choose("Light");
    }

    void aGermanWindowWritesTheSameFiles() {
        if (onWindows)
            QSKIP("It makes its locale with glibc's localedef");
        const TempFolder home;
        const SimulationFiles files = writeSimulation(simulateExperiment({.spots = 2500}), home / "scans");
        // A locale of our own making, for the machine need not have one.
        const bool made =
            runProgram("localedef", {"-i", "de_DE", "-f", "UTF-8", home / "de_DE.UTF-8"}).status == 0;
        QVERIFY(made);
        qputenv("LOCPATH", home.path().string().c_str());
        for (const std::string locale : {"C", "de_DE.UTF-8"}) {
            QVERIFY(std::setlocale(LC_ALL, locale.c_str()));
            QLocale::setDefault(QLocale(qt(locale)));
            Driver user(home.path());
            user.open({files.targets, files.gal});
            QCOMPARE(user.window().menuBar()->actions().front()->text(), locale == "C" ? "&File" : "&Datei");
            QCOMPARE(decimal(1.5, 1), locale == "C" ? "1.5" : "1,5");
            create_directory(home / locale);
            for (const auto& [item, name] : {std::pair{"Export Gene List…", "list.tsv"},
                                             {"Export All Genes…", "genes.csv"},
                                             {"Export All Genes…", "genes.xlsx"},
                                             {"Export Ranks for GSEA…", "genes.rnk"},
                                             {"Export List for Cluster and TreeView…", "cluster.txt"},
                                             {"Export Matrix for GEO…", "geo.txt"},
                                             {"Export This Slide's Spots…", "spots.gpr"},
                                             {"Export This Slide's Spots…", "spots.tsv"},
                                             {"Export Trained Model…", "model.json"},
                                             {"Report…", "report.html"}}) {
                user.answerFileDialog(home / locale / name);
                user.choose(QCoreApplication::translate("spotcheck::ExportActions", item));
                QVERIFY2(bytesOf(home / locale / name).size() > 500, name);
                QVERIFY2(bytesOf(home / locale / name) == bytesOf(home / "C" / name), name);
            }
        }
        std::setlocale(LC_ALL, "C");
        QLocale::setDefault(QLocale::c());
    }
};

QTEST_MAIN(ShellTest)
#include "shell_test.moc"
