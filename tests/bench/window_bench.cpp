#include "core/simulate/simulation_files.h"
#include "tests/bench/timing.h"
#include "tests/ui/support/driver.h"
#include "ui/slide/slide_view.h"

#include <QApplication>
#include <QSlider>

namespace spotcheck::test {
namespace {

/// A window on a simulated pair of slides with state.range() spots each.
struct OpenPair {
    TempFolder home;
    SimulationFiles files;
    Driver user{home.path()};

    explicit OpenPair(const benchmark::State& state)
        : files(writeSimulation(
              simulateExperiment({.spots = static_cast<int>(state.range()), .seed = freshSeed()}),
              home.path())) {
        user.open({files.targets, files.gal});
    }
};

void windowOpenPair(benchmark::State& state) {
    OpenPair pair(state);
    report(state, [&] {
        pair.user.document().reset(std::nullopt);
        pair.user.open({pair.files.targets, pair.files.gal});
    });
}
TIMED(windowOpenPair)->Arg(4000)->Arg(40'000);

void windowKeyToNewMarks(benchmark::State& state) {
    OpenPair pair(state);
    Document& document = pair.user.document();
    QWidget* view = pair.user.find("slideView");
    QEventLoop untilJudged;
    QObject::connect(&document, &Document::verdictsChanged, &untilJudged, &QEventLoop::quit);
    std::size_t spot = 0;
    report(state, [&] {
        document.select({document.selection().slide, ++spot});
        QTest::keyClick(view, Qt::Key_1);
        untilJudged.exec();
        view->repaint();
    });
}
TIMED(windowKeyToNewMarks)->Arg(4000)->Arg(40'000);

void windowKeyToNewGenes(benchmark::State& state) {
    OpenPair pair(state);
    pair.user.show(Tab::Review);
    report(state, [&] { pair.user.press(Qt::Key_1); });
}
TIMED(windowKeyToNewGenes)->Arg(4000)->Arg(40'000);

void windowDrawSlide(benchmark::State& state) {
    OpenPair pair(state);
    auto* view = pair.user.find<SlideView>("slideView");
    view->zoomBy(static_cast<double>(state.range(1)));
    report(state, [&] { view->repaint(); });
}
TIMED(windowDrawSlide)->ArgsProduct({{40'000}, {1, 3, 8}});

void windowNewThreshold(benchmark::State& state) {
    OpenPair pair(state);
    pair.user.show(static_cast<Tab>(state.range(1)));
    auto* slider = pair.user.find<QSlider>("threshold");
    state.SetLabel(static_cast<Tab>(state.range(1)) == Tab::Plots ? "Plots" : "Genes");
    report(state, [&] {
        slider->setValue(slider->value() + 1);
        pair.user.settle();
    });
}
TIMED(windowNewThreshold)->ArgsProduct({{40'000}, {2, 3}});

void windowTurnRankSpace(benchmark::State& state) {
    OpenPair pair(state);
    pair.user.show(Tab::Plots);
    report(state, [&] { pair.user.drag(pair.user.find("rankSpacePlot"), {100, 100}, {120, 100}); });
}
TIMED(windowTurnRankSpace)->Arg(40'000);

} // namespace
} // namespace spotcheck::test
