#include "core/formats/tables/spot_writer.h"
#include "core/grid/edit_grid.h"
#include "core/pipeline/scan_slide.h"
#include "core/simulate/simulation_files.h"
#include "core/storage/project_file.h"
#include "tests/ui/support/driver.h"
#include "ui/document/edits.h"

#include <QAction>
#include <QMenuBar>
#include <QSemaphore>

using namespace spotcheck;
using namespace spotcheck::test;

namespace {

/// A window on a small dye swap, with the first slide's scan loaded.
struct OpenSlides {
    TempFolder home;
    Driver user{home.path()};
    Document& document = user.document();
    Regridder& regridder = document.regridder();

    OpenSlides() {
        const SimulationFiles files = writeSimulation(simulateExperiment({.spots = 1024}), home / "lab");
        user.open({files.targets, files.gal});
    }

    [[nodiscard]] const Slide& slide(std::size_t index) const { return document.project().slides[index]; }

    void shift(std::size_t index, std::size_t block) {
        document.select({slide(index).id});
        Grid grid = regridder.gridOf(slide(index));
        grid.setBlock(block, shiftedBlock(grid.blocks()[block], {1, 0}));
        regridder.edit("Shift", grid);
    }

    /// As Scan Settings does, but not before `gate` is opened.
    void measureByMedian(std::size_t index, QSemaphore& gate) {
        regridder.replace("Settings", {slide(index).id}, [&gate](const Slide& own, const Progress& progress) {
            gate.acquire();
            gate.release();
            SlideSource source = own.source;
            source.setup.measuring.summary = Summary::Median;
            return withSource(own, source, progress);
        });
    }
};

double shiftInPitches(const Grid& from, const Grid& to, std::size_t block) {
    return (to.blocks()[block].lattice.origin - from.blocks()[block].lattice.origin).length() /
           from.pitchPx();
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cancellingAJobLeavesThoseBehindIt() {
        JobQueue jobs;
        QSemaphore gate;
        std::vector<int> results;
        for (const int number : {1, 2, 3})
            jobs.start(
                [&gate, number](const Progress&) {
                    gate.acquire();
                    return number;
                },
                [&](int result) { results.push_back(result); });
        jobs.cancelCurrent();
        gate.release(3);
        jobs.finish();
        QCOMPARE(results, (std::vector{2, 3}));
    }

    void gridEditsAndScanSettingsAllHoldWhenTheyOverlap() {
        OpenSlides at;
        const Grid first = *at.slide(0).grid, second = *at.slide(1).grid;
        QSemaphore gate;
        at.measureByMedian(0, gate);
        at.shift(1, 2);
        at.shift(0, 0);
        at.shift(0, 0);
        at.shift(0, 1);
        gate.release();
        at.user.settle();
        QCOMPARE(at.slide(0).source.setup.measuring.summary, Summary::Median);
        QCOMPARE(roundToInt(shiftInPitches(first, *at.slide(0).grid, 0)), 2);
        QCOMPARE(roundToInt(shiftInPitches(first, *at.slide(0).grid, 1)), 1);
        QCOMPARE(roundToInt(shiftInPitches(second, *at.slide(1).grid, 2)), 1);
        for (const Spot& spot : *at.slide(0).table.spots)
            QCOMPARE(spot.signal[Dye::Cy3].foreground, spot.signal[Dye::Cy3].median);
    }

    void aJobDoesNotBringBackWhatWasUndoneWhileItRan() {
        OpenSlides at;
        const Grid original = *at.slide(0).grid;
        at.shift(0, 0);
        at.user.settle();
        QSemaphore gate;
        at.measureByMedian(0, gate);
        at.document.undoStack().undo();
        gate.release();
        at.user.settle();
        QCOMPARE(*at.slide(0).grid, original);
        QCOMPARE(at.slide(0).source.setup.measuring.summary, Summary::Median);
    }

    void undoKeepsNoCopyOfASlideYetRestoresItExactlyWithoutItsScan() {
        OpenSlides at;
        at.document.select({at.slide(0).id, 3});
        labelSelection(at.document, Grade::Bad);
        const auto stateOf = [&] {
            return std::tuple(spotTableText(at.slide(0).table), *at.slide(0).grid,
                              at.slide(0).opinions.all());
        };
        std::vector states{stateOf()};
        std::vector<std::weak_ptr<const std::vector<Spot>>> tables;
        for (std::size_t step = 0; step < 6; ++step) {
            tables.push_back(at.slide(0).table.spots);
            at.shift(0, step % 4);
            at.user.settle();
            states.push_back(stateOf());
        }
        QVERIFY(std::ranges::all_of(tables, [](const auto& table) { return table.expired(); }));
        std::filesystem::remove_all(at.home / "lab");
        for (int step = 5; step >= 0; --step) {
            at.document.undoStack().undo();
            QVERIFY(stateOf() == states[step]);
        }
        for (std::size_t step = 1; step <= 6; ++step) {
            at.document.undoStack().redo();
            QVERIFY(stateOf() == states[step]);
        }
    }

    void closingWaitsForAnEditAndAnExport() {
        OpenSlides at;
        at.document.saveAs(at.home / "p.spotcheck");
        QSemaphore gate;
        at.measureByMedian(0, gate);
        at.document.exports().start(
            [&gate](const Progress&) {
                gate.acquire();
                gate.release();
                return true;
            },
            [](bool) {});
        at.user.answerFileDialog(at.home / "genes.tsv");
        for (QAction* action : at.user.window().menuBar()->actions().front()->menu()->actions())
            if (action->text() == "Export All Genes…")
                action->trigger();
        QTimer::singleShot(50, [&] { gate.release(); });
        QVERIFY(at.user.window().close());
        QCOMPARE(recordsOf(at.home / "genes.tsv").size(), 512U);
        QCOMPARE(ProjectFile(at.home / "p.spotcheck").project().slides[0].source.setup.measuring.summary,
                 Summary::Median);
    }
};

QTEST_MAIN(DocumentTest)
#include "document_test.moc"
