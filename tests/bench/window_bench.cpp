// Each action in the window: the time until all is done and drawn, and the longest that it kept the window
// waiting.
#include "core/simulate/simulation_files.h"
#include "tests/bench/timing.h"
#include "tests/support/slides.h"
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
        {"open scans", Slide, 1, [](OpenPair& p) { p.user.open({p.files.targets, p.files.gal}); },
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
        {"lasso", Slide, 3, [](OpenPair& p) { p.user.lasso(&p.view(), {100, 100, 300 + p.turn, 300}); },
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

/// Calls run(turn) and lets the window settle, some times over.
void timeTurns(benchmark::State& state, Driver& user, int runs, const std::function<void(int turn)>& run) {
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
    for (int turn = 0; turn < runs; ++turn) {
        run(turn);
        user.settle();
        tick();
    }
    while (state.KeepRunning())
        state.SetIterationTime(whole.nsecsElapsed() / 1e9 / runs);
    state.counters["blocked_ms"] = longestMs;
}

void time(benchmark::State& state, OpenPair& pair, const Action& action) {
    if (!pair.user.document().calls())
        pair.user.open({pair.files.targets, pair.files.gal});
    pair.user.show(action.tab);
    action.prepare(pair);
    pair.user.settle();
    QElapsedTimer sinceStart;
    const QObject whileTimed;
    QObject::connect(&pair.user.window().projectActions().queue(), &SlideQueue::firstScanOpened, &whileTimed,
                     [&] {
                         pair.user.find("firstLook")->repaint();
                         state.counters["first_picture_ms"] = static_cast<double>(sinceStart.elapsed());
                     });
    QObject::connect(&pair.user.document(), &Document::analysisChanged, &whileTimed, [&] {
        if (action.runs == 1 && pair.user.document().calls()) // A scan may come later.
            state.counters["genes_ms"] = static_cast<double>(sinceStart.elapsed());
    });
    sinceStart.start();
    timeTurns(state, pair.user, action.runs, [&](int turn) {
        pair.turn = turn;
        action.run(pair);
    });
}

/// A window on 500 tables of 20,000 spots, in two groups and ten batches.
struct OpenCohort {
    TempFolder home;
    Driver user{home.path()};

    OpenCohort() {
        Design design;
        for (int slide = 0; slide < 500; ++slide)
            design.push_back({"ref", slide % 2 == 0 ? "A" : "B"});
        PlantedProject planted{plantedSlides(design, {.genes = 20'000, .changed = 600, .seed = freshSeed()})};
        for (int number = 0; PlantedSlide& slide : planted.slides) {
            slide.source.file = Message("{0}.tsv", number).text();
            slide.hybridisation.setTrait("Batch", Message("b{0}", number++ / 50).text());
        }
        user.document().replace(planted.whole());
        user.settle();
    }
};

using CohortAction = std::pair<std::string, std::function<void(Driver&)>>;

std::vector<CohortAction> cohortActions() {
    std::vector<CohortAction> all;
    const auto addViews = [&](Tab tab, std::initializer_list<const char*> titles) {
        for (const char* title : titles)
            all.emplace_back(title, [=](Driver& user) {
                user.show(tab);
                user.showView(title);
            });
    };
    addViews(Tab::Experiment, {"Sample sheet", "Contact sheet", "Correlations", "PCA", "Quality"});
    all.emplace_back("leave a slide out",
                     [](Driver& user) { user.find<QAbstractButton>("leaveOut")->click(); });
    all.emplace_back("undo", [](Driver& user) { user.press(Qt::Key_Z, Qt::ControlModifier); });
    all.emplace_back("sort by quality", [](Driver& user) {
        user.find<QTableView>("qualityTable")->sortByColumn(3, Qt::AscendingOrder);
    });
    all.emplace_back("search slides",
                     [](Driver& user) { user.find<QLineEdit>("slideSearch")->setText("b"); });
    all.emplace_back("next slide", [](Driver& user) { user.choose("Next Slide"); });
    all.emplace_back("Plots", [](Driver& user) { user.show(Tab::Plots); });
    for (const char* kind : {"Boxes by array", "Densities"})
        all.emplace_back(kind, [=](Driver& user) { user.pick("plotKind", kind); });
    addViews(Tab::Genes, {"Profile", "Heat map", "Table"});
    all.emplace_back("select a gene", [](Driver& user) { user.find<QTableView>("geneTable")->selectRow(3); });
    all.emplace_back("new threshold", [](Driver& user) { user.find<QSlider>("threshold")->setValue(20); });
    all.emplace_back("label a spot", [](Driver& user) { user.choose("Bad"); });
    all.emplace_back("Spots", [](Driver& user) { user.show(Tab::Spots); });
    all.emplace_back("type a rule",
                     [](Driver& user) { user.find<QLineEdit>("spotRule")->setText("cy3_fg < 500"); });
    return all;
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
    struct Windows {
        std::unique_ptr<OpenPair> pair;
        std::unique_ptr<OpenCohort> cohort;
    };
    auto open = std::make_shared<Windows>();
    for (const Size& size : sizes)
        for (const Action& action : actions())
            registerTimed(std::string("window/") + size.name + '/' + action.name,
                          [&pair = open->pair, &size, action](benchmark::State& state) {
                              if (!pair || pair->size.spots != size.spots) {
                                  pair.reset();
                                  pair = std::make_unique<OpenPair>(size);
                              }
                              time(state, *pair, action);
                          });
    for (const auto& [name, run] : cohortActions())
        registerTimed("window/500 slides/" + name, [&windows = *open, run](benchmark::State& state) {
            windows.pair.reset();
            if (!windows.cohort)
                windows.cohort = std::make_unique<OpenCohort>();
            timeTurns(state, windows.cohort->user, 1, [&](int) { run(windows.cohort->user); });
        });
    return open;
}

} // namespace spotcheck::test
