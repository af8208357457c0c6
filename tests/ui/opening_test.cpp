#include "core/formats/text/output_files.h"
#include "core/simulate/simulation_files.h"
#include "tests/ui/support/driver.h"
#include "ui/common/wording.h"
#include "ui/shell/first_look.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QTreeWidget>

using namespace spotcheck;
using namespace spotcheck::test;

namespace {

void acceptSlides(Driver& user) {
    if (auto* dialog = static_cast<QDialog*>(QApplication::activeModalWidget()))
        dialog->accept();
    user.settle();
}

} // namespace

class OpeningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void slidesThatAreCancelledStayNamed() {
        const TempFolder home;
        const SimulationFiles files = writeSimulation(simulateExperiment({.spots = 1200}), home / "scans");
        Driver user(home.path());
        JobQueue& jobs = user.window().projectActions().queue().jobs();
        const auto cancelAfterFirst = connect(&jobs, &JobQueue::busyChanged, this, [&] {
            if (jobs.busy() && user.document().project().slides.size() == 1)
                jobs.cancelAll();
        });
        user.open({files.targets, files.gal});
        disconnect(cancelAfterFirst);

        QCOMPARE(user.document().project().slides.size(), 1U);
        auto* notice = user.find<QLabel>("notAdded");
        QVERIFY(notice->isVisible());
        QCOMPARE(notice->text(), "Not added: slide2");
        user.document().reset(std::nullopt);
        QVERIFY(!notice->isVisible());
    }

    void theFirstScanShowsWhileItIsMeasured() {
        const TempFolder home;
        const SimulationFiles files = writeSimulation(simulateExperiment({.spots = 1200}), home / "scans");
        Driver user(home.path());
        auto* firstLook = user.find<FirstLook>("firstLook");
        std::vector<std::size_t> spotsShown;
        connect(&user.window().projectActions().queue(), &SlideQueue::firstSpotsFound, this, [&] {
            if (firstLook->isVisible() && user.document().project().slides.empty())
                spotsShown.push_back(firstLook->spotCount());
        });
        user.open({files.targets, files.gal});

        QVERIFY(spotsShown.size() > 1);
        QVERIFY(spotsShown.front() < spotsShown.back());
        QVERIFY(spotsShown.back() >= user.document().current().table->count(Status::Good));
        QVERIFY(!firstLook->isVisible());
        user.document().reset(std::nullopt);
        QVERIFY(!firstLook->isVisible());
    }

    void theFirstScanIsNotReadAgainToBeShown() {
        const TempFolder home;
        const SimulationFiles files = writeSimulation(simulateExperiment({.spots = 1200}), home / "scans");
        Driver user(home.path());
        Document& document = user.document();
        std::optional<bool> hasPixelsAtOnce;
        const QObject whileOpening;
        connect(&document, &Document::projectChanged, &whileOpening, [&] {
            if (!hasPixelsAtOnce && !document.project().slides.empty())
                hasPixelsAtOnce = document.scans().find(document.project().slides.front()) != nullptr;
        });
        user.open({files.targets, files.gal});

        QVERIFY(hasPixelsAtOnce.value_or(false));
        const Slide& slide = document.project().slides.front();
        const Scan fromFiles = scanAsMeasured(slide);
        for (const Channel channel : fromFiles.channels)
            QVERIFY(document.scans().find(slide)->level(0).images[channel].image.pixels() ==
                    fromFiles.images[channel].image.pixels());
    }

    void anUnknownTableIsAskedAboutOnce() {
        const TempFolder home;
        Driver user(home.path());
        user.onNextDialog([](QDialog* dialog) {
            const QList<QComboBox*> roles = dialog->findChildren<QComboBox*>();
            for (int i = 0; const char* role : {"id", "cy5_fg", "cy3_fg"}) {
                roles[i]->setCurrentIndex(roles[i]->findData(role));
                ++i;
            }
            dialog->accept();
        });
        user.open({home.write("a.csv", "Probe,Rot,Gruen\na,400,100\nb,200,210\n")});
        acceptSlides(user);
        user.open({home.write("b.csv", "Probe,Rot,Gruen\na,500,100\nb,200,220\n")});
        acceptSlides(user);
        QCOMPARE(user.document().project().slides.size(), 2U);
        QCOMPARE(user.document().project().slides[1].table[0].signal[Dye::Cy5].foreground, 500);
    }

    void aFolderSaysWhatIsNotUsedAndNamesItsSlidesApart() {
        const TempFolder home, data;
        for (const std::string day : {"1", "2"}) {
            create_directory(data / day);
            data.write(day + "/000.txt",
                       "ID\tG\tR\n" + std::string(200, 'W') + "\t10" + day + "\t400\nb\t200\t210\n");
        }
        data.write("notes.txt", "Hybridised overnight.\n");
        const Path sheet =
            data.write("targets.txt", "FileName\tCy3\tCy5\n1/000.txt\ta\tb\n2/000.txt\tb\ta\n");
        Driver user(home.path());
        user.open({data.path()});
        const auto* summary = user.find<QTreeWidget>("dropSummary");
        QCOMPARE(summary->topLevelItemCount(), 4);
        QVERIFY(summary->topLevelItem(0)->text(0).endsWith("notes.txt"));
        QVERIFY(summary->topLevelItem(0)->text(1).startsWith("Not used"));
        acceptSlides(user);
        const std::vector<Slide>& slides = user.document().project().slides;
        QCOMPARE(titleOf(slides.at(1)), "2/000.txt");
        QVERIFY(errorOf([&] {
                    writeFile(sheet, "x", user.document().inputs());
                }).ends_with("will not be replaced"));

        const int width = user.window().width();
        user.document().select({slides[0].id, 0});
        user.settle();
        QCOMPARE(user.window().width(), width);
    }

    void aLockFromAnotherComputerCanBeTakenOver() {
        const TempFolder home;
        const Path file =
            home.write("p.spotcheck", bytesOf(sourceFolder() / "tests/projects/version-3.spotcheck"));
        home.write("p.spotcheck.lock", "123\nspotcheck\nscanner-pc\n");
        Driver user(home.path());
        QString question;
        user.onNextDialog([&](QDialog* dialog) {
            auto* box = static_cast<QMessageBox*>(dialog);
            question = box->text();
            for (QAbstractButton* button : box->buttons())
                if (box->buttonRole(button) == QMessageBox::DestructiveRole)
                    button->click();
        });
        user.open({file});
        QVERIFY(question.contains("scanner-pc"));
        QVERIFY(!user.document().project().slides.empty());
    }
};

QTEST_MAIN(OpeningTest)
#include "opening_test.moc"
