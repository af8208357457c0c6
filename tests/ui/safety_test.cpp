#include "core/base/random.h"
#include "core/simulate/simulation_files.h"
#include "core/storage/database.h"
#include "tests/ui/support/driver.h"
#include "ui/common/wording.h"
#include "ui/slide/slide_view.h"

#include <QLabel>
#include <QProcess>
#include <QThread>

#ifndef _WIN32
#include <sys/resource.h>
#endif

#include <csignal>
#include <iostream>

using namespace spotcheck;
using namespace spotcheck::test;

namespace {

/// A window on a named project of two small slides, whose scans are in a folder beside it.
struct Saved {
    TempFolder home;
    Path project = home / "work.spotcheck";
    Driver user{home.path()};

    explicit Saved(int spots = 400) {
        const SimulationFiles files = writeSimulation(simulateExperiment({.spots = spots}), home / "scans");
        user.open({files.targets, files.gal});
        user.document().saveAs(project);
    }
    void reopenAfter(const std::function<void()>& mishap) {
        user.choose("Close Project");
        mishap();
        user.open({project});
    }
    void expectLabelInRecoveryFile() {
        user.clickSpotOnSlide(5);
        user.press(Qt::Key_1);
        QVERIFY(user.takeMessage().contains("recovery file"));
        QCOMPARE(ProjectFile(user.document().store().file()).project().slides[0].opinions.all().size(), 1U);
    }
    [[nodiscard]] bool showsScan() { return user.find<SlideView>("slideView")->pyramid() != nullptr; }
};

/// The program to be killed. It labels without end, and prints each label as the window first learns of it.
int labelForever(const Path& project) {
    Driver user(project.parent_path());
    user.open({project});
    Document& document = user.document();
    std::size_t spot = document.project().slides.at(0).opinions.all().size();
    QObject::connect(&document, &Document::projectChanged, [&] { std::cout << spot << '\n' << std::flush; });
    for (; spot < document.current().table->size(); ++spot) {
        document.select({document.selection().slide, spot});
        QTest::keyClick(user.find("slideView"), static_cast<Qt::Key>(Qt::Key_1 + spot % 4));
    }
    return 1;
}

} // namespace

class SafetyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHundredKillsLoseNoLabel() {
        if (qEnvironmentVariableIsSet("TSAN_OPTIONS"))
            QSKIP("ThreadSanitizer aborts in the clone() that starts a QProcess");
        Saved saved(4000);
        saved.user.choose("Close Project");
        Random random(7);
        std::size_t shown = 0;
        for (int kill = 0; kill < 100; ++kill) {
            QProcess program;
            program.start(QCoreApplication::applicationFilePath(), {"--label", qtPath(saved.project)});
            QVERIFY2(program.waitForReadyRead(60'000), program.readAllStandardError());
            QThread::usleep(static_cast<unsigned long>(40'000 * random.uniform()));
            program.kill();
            QVERIFY(program.waitForFinished());
            const Opinions kept = HeldProject::open(saved.project).file.project().slides.at(0).opinions;
            for (const QByteArray& line : program.readAllStandardOutput().trimmed().split('\n')) {
                const Label* label = kept.find(line.toUInt(), expertName().toStdString());
                QVERIFY(label);
                QCOMPARE(label->grade, static_cast<Grade>(line.toUInt() % 4));
                ++shown;
            }
            QVERIFY(kept.all().size() >= shown);
        }
        qInfo() << shown << "labels were shown, and kept";
    }

    void aSecondWindowIsToldAndChangesNothing() {
        Saved first;
        const std::string before = bytesOf(first.project);
        Driver second(first.home.path());
        second.open({first.project});
        QVERIFY(second.takeMessage().contains("work.spotcheck: is open in another Spotcheck window"));
        QVERIFY(second.document().project().slides.empty());
        QCOMPARE(bytesOf(first.project), before);
        first.user.choose("Close Project");
        second.open({first.project});
        QCOMPARE(second.document().project().slides.size(), 2U);
    }

    void movedScansAreAllFoundFromOne() {
        Saved saved;
        saved.reopenAfter([&] {
            create_directories(saved.home / "archive");
            rename(saved.home / "scans", saved.home / "archive/2003");
        });
        QVERIFY(saved.user.find<QLabel>("slideNotice")->text().contains("moved"));
        QVERIFY(saved.user.document().calls());
        saved.user.answerFileDialog(saved.home.write("other.tif", "other pixels"));
        saved.user.choose("Locate Moved Files…");
        QVERIFY(saved.user.takeMessage().contains("other.tif: does not have the content"));

        saved.user.answerFileDialog(saved.home / "archive/2003/slide1_cy3.tif");
        saved.user.choose("Locate Moved Files…");
        saved.reopenAfter([] {});
        QVERIFY(saved.showsScan());
        for (const Path& file : saved.user.document().project().inputs())
            QVERIFY(exists(file));
    }

    void aChangedScanIsNoticedAndMeasuredAgainOnlyWhenAsked() {
        Saved saved;
        saved.user.clickSpotOnSlide(5);
        saved.user.press(Qt::Key_1);
        const auto foreground = [&] {
            return saved.user.document().project().slides[0].table[5].signal[Dye::Cy3].foreground;
        };
        const float before = foreground();
        saved.reopenAfter(
            [&] { writeSimulation(simulateExperiment({.spots = 400, .seed = 9}), saved.home / "scans"); });
        QVERIFY(saved.user.find<QLabel>("slideNotice")->text().contains("changed"));
        QVERIFY(!saved.showsScan());
        QCOMPARE(foreground(), before);
        saved.user.choose("Measure Again");
        QVERIFY(saved.showsScan());
        QVERIFY(foreground() != before);
        const Slide& slide = saved.user.document().project().slides[0];
        QCOMPARE(slide.opinions.all().size() + slide.unattachedLabels.size(), 1U);
    }

    void aFullDiskIsReportedAndTheLabelIsKeptOnceThereIsRoom() {
#ifdef _WIN32
        QSKIP("Windows has no limit on the size of a process's files, which stands for a full disk");
#else
        Saved saved;
        saved.user.clickSpotOnSlide(5);
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{100, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
        saved.user.press(Qt::Key_1);
        setrlimit(RLIMIT_FSIZE, &usual);
        const QString message = saved.user.takeMessage();
        QVERIFY2(message.contains("work.spotcheck: ") && message.contains("Save As"), qPrintable(message));
        saved.reopenAfter([] {});
        QCOMPARE(saved.user.document().project().slides[0].opinions.all().size(), 1U);
#endif
    }

    void aProjectThatIsDeletedGoesOnInARecoveryFile() {
        Saved saved;
        std::error_code refusal;
        remove(saved.project, refusal);
        if (onWindows && refusal)
            QSKIP("Windows does not let an open project be deleted");
        saved.expectLabelInRecoveryFile();
    }

    void aProjectThatAnotherProgramLocksGoesOnInARecoveryFile() {
        Saved saved;
        Database other(saved.project);
        other.transaction([&] { saved.expectLabelInRecoveryFile(); });
    }
};

int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    if (QApplication::arguments().value(1) == "--label")
        return labelForever(toPath(QApplication::arguments().value(2)));
    SafetyTest test;
    return QTest::qExec(&test, argc, argv);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

#include "safety_test.moc"
