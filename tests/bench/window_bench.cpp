// Each action in the window: the time until all is done and drawn, and the longest that it kept the window
// waiting.
#include "core/simulate/simulation_files.h"
#include "tests/bench/timing.h"
#include "tests/ui/support/driver.h"
#include "ui/common/wording.h"
#include "ui/plots/slide_charts.h"
#include "ui/slide/slide_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QSlider>
#include <QTableView>

#include <fstream>

namespace spotcheck::test {
namespace {

struct Size {
    const char* name;
    int spots;
    double pitchPx;
};
constexpr std::array sizes{Size{"4k", 4000, 16}, Size{"40k", 40'000, 16}, Size{"250k-300MP", 250'000, 32.8}};

/// A window on a simulated dye swap.
struct OpenPair {
    Size size;
    TempFolder home;
    SimulationFiles files = writeSimulation(
        simulateExperiment({.spots = size.spots, .seed = freshSeed(), .style = {.pitchPx = size.pitchPx}}),
        home.path());
    Driver user{home.path()};
    int turn = 0;

    explicit OpenPair(Size own) : size(own) {}
    SlideView& view() { return *user.find<SlideView>("slideView"); }
    void select(std::size_t spot) { user.document().select({user.document().selection().slide, spot}); }
    void choose(const char* name, int index) {
        auto* box = user.find<QComboBox>(name);
        box->setCurrentIndex(index);
        Q_EMIT box->activated(index);
    }
    /// One frame of a drag, to and fro.
    void pan(QWidget* widget, int pixels) {
        user.drag(widget, {200, 200},
                  QPoint(200, 200) + QPoint(pixels, pixels / 2) * (turn / 5 % 2 == 0 ? 1 : -1));
    }
    void wheel(QWidget* widget) const {
        QWheelEvent event({200, 200}, {}, {}, {0, turn % 20 < 10 ? 120 : -120}, {}, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(widget, &event);
    }
    void exportAs(const char* item, const char* name) {
        remove(home / name);
        user.answerFileDialog(home / name);
        user.choose(item);
    }
};

struct Action {
    std::string name;
    Tab tab;
    int runs;
    std::function<void(OpenPair&)> run;
    std::function<void(OpenPair&)> prepare = [](OpenPair&) {};
};

std::vector<Action> actions() {
    using enum Tab;
    std::vector<Action> all{
        {"open scans", Slide, 1,
         [](OpenPair& p) {
             p.user.open({p.files.targets, p.files.gal});
         },
         [](OpenPair& p) { p.user.document().reset(std::nullopt); }},
        {"save as", Slide, 1, [](OpenPair& p) { p.exportAs("Save As…", "work.spotcheck"); }},
        {"close and reopen", Slide, 1,
         [](OpenPair& p) {
             p.user.choose("Close Project");
             p.user.open({p.home / "work.spotcheck"});
         }},
        {"next slide", Slide, 4, [](OpenPair& p) { p.user.choose("Next Slide"); }},
        {"zoom slide", Slide, 20, [](OpenPair& p) { p.wheel(&p.view()); }},
        {"brightness", Slide, 10,
         [](OpenPair& p) { p.user.find<QSlider>("brightness")->setValue(9 - p.turn); }},
        {"colour by column", Slide, 4, [](OpenPair& p) { p.choose("colourBy", 3 - p.turn); }},
        {"click spot", Slide, 10, [](OpenPair& p) { p.user.clickSpotOnSlide(100 + 37 * p.turn); }},
        {"label", Slide, 5,
         [](OpenPair& p) {
             p.select(200 + p.turn);
             p.user.press(Qt::Key_1);
         }},
        {"undo", Slide, 4, [](OpenPair& p) { p.user.press(Qt::Key_Z, Qt::ControlModifier); }},
        {"shift block", Slide, 2,
         [](OpenPair& p) { p.user.choose(p.turn == 0 ? "Shift Block Left" : "Shift Block Right"); }},
        {"lasso", Slide, 3,
         [](OpenPair& p) {
             p.user.lasso(&p.view(), {100, 100, 300 + p.turn, 300});
         },
         [](OpenPair& p) { p.view().zoomToFit(); }},
        {"compare", Slide, 2, [](OpenPair& p) { p.user.press(Qt::Key_V); }},
        {"gallery filter", Review, 4, [](OpenPair& p) { p.choose("galleryShow", 3 - p.turn); }},
        {"label in gallery", Review, 5, [](OpenPair& p) { p.user.press(Qt::Key_4); }},
        {"switch workspace", Review, 8,
         [](OpenPair& p) {
             Q_EMIT p.user.document().analysisChanged();
             Q_EMIT p.user.document().callsChanged();
             p.user.show(static_cast<Tab>(p.turn % 4));
         }},
        {"each plot", Plots, plotKindCount, // Ends on the one that it began with.
         [](OpenPair& p) {
             p.choose("plotKind", (p.user.find<QComboBox>("plotKind")->currentIndex() + 1) % plotKindCount);
         }},
        {"zoom MA plot", Plots, 20, [](OpenPair& p) { p.wheel(p.user.find("flatPlot")->childAt(200, 200)); }},
        {"turn rank space", Plots, 10, [](OpenPair& p) { p.pan(p.user.find("rankSpacePlot"), 20); }},
        {"normalisation", Genes, 2, [](OpenPair& p) { p.choose("normalise", 3 + 3 * p.turn); }},
        {"filter", Genes, 2, [](OpenPair& p) { p.choose("filter", p.turn == 0 ? 9 : 0); }},
        {"list all genes", Genes, 1, [](OpenPair& p) { p.user.find<QCheckBox>("calledOnly")->click(); }},
        {"sort all genes", Genes, 5,
         [](OpenPair& p) {
             p.user.find<QTableView>("geneTable")->sortByColumn(4 - p.turn, Qt::AscendingOrder);
         }},
        {"search genes", Genes, 4,
         [](OpenPair& p) { p.user.find<QLineEdit>("geneSearch")->setText(QString("gen").left(3 - p.turn)); }},
        {"export all genes", Genes, 1, [](OpenPair& p) { p.exportAs("Export Gene List…", "genes.tsv"); }},
        {"list called genes", Genes, 1, [](OpenPair& p) { p.user.find<QCheckBox>("calledOnly")->click(); }},
        {"report", Genes, 1, [](OpenPair& p) { p.exportAs("Report…", "report.html"); }},
    };
    for (const Tab tab : {Plots, Genes})
        all.push_back({tab == Plots ? "new n, plots" : "new n, genes", tab, 10,
                       [](OpenPair& p) { p.user.find<QSlider>("threshold")->setValue(39 - p.turn); }});
    for (const int pitchPx : {3, 8, 16, 60, 2000})
        all.push_back({"pan slide, pitch " + std::to_string(pitchPx), Slide, 20,
                       [](OpenPair& p) { p.pan(&p.view(), 40); },
                       [pitchPx](OpenPair& p) {
                           p.select(0);
                           p.view().zoomToFit();
                           p.view().zoomBy(pitchPx / p.size.pitchPx / p.view().zoom());
                       }});
    return all;
}

void time(benchmark::State& state, OpenPair& pair, const Action& action) {
    if (!pair.user.document().calls())
        pair.user.open({pair.files.targets, pair.files.gal});
    pair.user.show(action.tab);
    action.prepare(pair);
    pair.user.settle();

    QElapsedTimer sinceTick, whole;
    double longestMs = 0;
    const auto tick = [&] {
        longestMs = std::max(longestMs, sinceTick.nsecsElapsed() / 1e6);
        sinceTick.start();
    };
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, tick);
    ticker.start(2);
    whole.start();
    sinceTick.start();
    for (pair.turn = 0; pair.turn < action.runs; ++pair.turn) {
        action.run(pair);
        pair.user.settle();
        tick();
    }
    while (state.KeepRunning())
        state.SetIterationTime(whole.nsecsElapsed() / 1e9 / action.runs);
    state.counters["blocked_ms"] = longestMs;
}

/// As Linux counts it; 0 elsewhere.
double residentMb() {
    constexpr double pagesPerMb = 256;
    double allPages = 0, residentPages = 0;
    std::ifstream("/proc/self/statm") >> allPages >> residentPages;
    return residentPages / pagesPerMb;
}

/// What 600 steps of undo add to the memory, once the first hundred have brought it to its working size.
void shiftBlocks(benchmark::State& state) {
    constexpr int warmUp = 100, steps = 600;
    OpenPair pair({"9k", 9216, 16});
    pair.user.open({pair.files.targets, pair.files.gal});
    double beforeMb = 0;
    const double seconds = fastestOf(1, [&] {
        for (int step = 0; step < warmUp + steps; ++step) {
            beforeMb = step == warmUp ? residentMb() : beforeMb;
            pair.select(576 * (step / 2 % 16));
            pair.user.press(step % 2 == 0 ? Qt::Key_Right : Qt::Key_Left, Qt::ShiftModifier);
        }
    });
    while (state.KeepRunning())
        state.SetIterationTime(seconds / (warmUp + steps));
    state.counters["undo steps"] = pair.user.document().undoStack().count();
    state.counters["added MB"] = residentMb() - beforeMb;
}

} // namespace

std::shared_ptr<void> registerWindowBenchmarks() {
    registerTimed("window/9k/600 block shifts", shiftBlocks);
    auto open = std::make_shared<std::unique_ptr<OpenPair>>();
    for (const Size& size : sizes)
        for (const Action& action : actions())
            registerTimed(std::string("window/") + size.name + '/' + action.name,
                          [&pair = *open, &size, action](benchmark::State& state) {
                              if (!pair || pair->size.spots != size.spots) {
                                  pair.reset();
                                  pair = std::make_unique<OpenPair>(size);
                              }
                              time(state, *pair, action);
                          });
    return open;
}

} // namespace spotcheck::test
