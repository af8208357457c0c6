// Makes the manual's pictures from the demo: spotcheck-screenshots FOLDER
#include "tests/ui/support/driver.h"
#include "ui/common/wording.h"
#include "ui/document/edits.h"
#include "ui/slide/slide_view.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>

#include <iostream>

using namespace spotcheck;
using namespace spotcheck::test;

int main(int argc, char** argv) try {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const Path folder = toPath(QApplication::arguments().value(1, "."));
    const TempFolder home;
    Driver user(home.path());
    setExpertName("demo");
    user.openDemo();
    const Path demo = Store::dataFolder() / "demo";

    Document& document = user.document();
    const auto save = [&](const char* name) {
        user.settle();
        if (!user.window().grab().save(qtPath(folder / name), "PNG", 0))
            throw Error(folder / name, Message("cannot be written"));
    };

    auto* view = user.find<SlideView>("slideView");
    view->zoomBy(3.2);
    const SpotTable& table = *document.current().table;
    for (std::size_t spot = 0; spot < table.size() && !document.selection().spot; ++spot)
        if (table.verdicts[spot].status == Status::Bad &&
            view->rect()
                .adjusted(150, 150, -150, -150)
                .contains(view->toWidget(table[spot].centre()).toPoint()))
            user.clickSpotOnSlide(spot);
    save("slide.png");

    user.show(Tab::Genes);
    auto* genes = user.find<QAbstractItemView>("geneTable");
    genes->setCurrentIndex(genes->model()->index(2, 0));
    save("genes.png");
    user.show(Tab::Plots);
    save("plots.png");

    document.select({document.selection().slide});
    user.show(Tab::Review);
    const std::vector<Record> truth = recordsOf(demo / "truth-spots.tsv");
    for (int label = 0; label < 14; ++label)
        user.press(truth.at(*document.selection().spot).at("damage") == "none" ? Qt::Key_4 : Qt::Key_1);
    QTest::qWait(1000); // The learning curve waits for a rest.
    save("review.png");

    document.reset(std::nullopt);
    user.choose("Open Protein Array Demo");
    user.show(Tab::Experiment);
    auto* sheet = user.find<QAbstractItemView>("sheet");
    sheet->setCurrentIndex(sheet->model()->index(4, sheet->model()->columnCount() - 1));
    save("samples.png");
    user.showView("PCA");
    save("pca.png");
    user.show(Tab::Genes);
    user.showView("Heat map");
    save("heat-map.png");
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
