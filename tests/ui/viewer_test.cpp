#include "core/model/spot_columns.h"
#include "core/simulate/simulation_files.h"
#include "tests/ui/support/driver.h"
#include "ui/common/wording.h"
#include "ui/slide/slide_guides.h"
#include "ui/slide/slide_view.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>

using namespace spotcheck;
using namespace spotcheck::test;

namespace {

Scan scanOf(int width, std::vector<std::uint16_t> cy3, std::vector<std::uint16_t> cy5) {
    const int height = static_cast<int>(cy3.size()) / width;
    return {Channels::bothDyes(),
            {{{{Image(width, height, std::move(cy3))}, {Image(width, height, std::move(cy5))}}}}};
}

QColor colourAt(SlideCanvas& view, Point pixel) {
    return view.grab().toImage().pixelColor(view.toWidget(pixel).toPoint());
}

} // namespace

class ViewerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachShadingGivesItsColours() {
        const Scan scan = scanOf(4, {1000, 0, 1000, 65535}, {0, 1000, 1000, 0});
        const auto shown = [&](Shading shading, QRgb cy5 = 0xFF0000) {
            const QImage image = renderOverlay(
                scan, scan.bounds(), {{{{{0, 1000}, {0, 1000}}}}, {0x00FF00, cy5}, 1, shading, true});
            QStringList names;
            for (int x = 0; x < 4; ++x)
                names << image.pixelColor(x, 0).name();
            return names.join(' ');
        };
        QCOMPARE(shown({}), "#00ff00 #ff0000 #ffff00 #ffffff");
        QCOMPARE(shown({}, 0xFF00FF), "#00ff00 #ff00ff #ffffff #ff0000");
        QCOMPARE(shown({Shading::Kind::Grey, Channel::Second}), "#000000 #ffffff #ffffff #000000");
        QCOMPARE(shown({Shading::Kind::Rainbow}), "#ff0000 #000000 #ff0000 #ffffff");
        QCOMPARE(shown({Shading::Kind::Ratio}), "#0072ff #ff7200 #ffffff #ff0000");
    }

    void tilesJoinToTheWholePictureAndStayWithinTheirBudget() {
        std::vector<std::uint16_t> pixels(std::size_t{5000} * 4000);
        for (std::size_t i = 0; i < pixels.size(); ++i)
            pixels[i] = static_cast<std::uint16_t>(i * 7919);
        const auto pyramid = std::make_shared<Pyramid>(std::make_shared<Scan>(scanOf(5000, pixels, pixels)));
        const spotcheck::Display display{pyramid->range()};
        TileCache tiles;
        tiles.use(pyramid, display);
        for (const PixelRect region : {PixelRect{100, 77, 300, 290}, {150, 100, 500, 30}})
            QCOMPARE(tiles.picture(1, region), renderOverlay(pyramid->level(1), region, display));
        for (int top = 0; top < 4000; top += 500)
            QVERIFY(!tiles.picture(0, {0, top, 5000, 500}).isNull());
        QVERIFY(tiles.byteCount() > 60 << 20 && tiles.byteCount() <= 64 << 20);
    }

    void aUserInspectsASlide() {
        const TempFolder home;
        Driver user(home.path());
        user.openDemo();
        auto* view = user.find<SlideView>("slideView");
        const SpotTable table = *user.document().current().table;
        const Spot& red = *std::ranges::max_element(*table.spots, {}, [](const Spot& spot) {
            return spot.signal[Dye::Cy5].median / (spot.signal[Dye::Cy3].median + 2000);
        });

        user.press(Qt::Key_G, Qt::ControlModifier);
        QTest::keyClicks(user.window().focusWidget(), qt(red.probe.id).toLower());
        for (int replicate = 0;
             replicate < 2 && user.document().selection().spot != table.find(red.probe.position); ++replicate)
            user.press(Qt::Key_Return);
        user.press(Qt::Key_Escape);
        QCOMPARE(user.find<QLabel>("spotTitle")->text(), titleOf(red.probe));
        QVERIFY((view->toWidget(red.centre()) - view->rect().center()).manhattanLength() < 3);

        for (const Qt::Key key : {Qt::Key_M, Qt::Key_S})
            user.press(key);
        QVERIFY(colourAt(*view, red.centre()).red() > 200 && colourAt(*view, red.centre()).blue() == 0);
        user.choose("Magenta and Green, for Colour-Blind Eyes");
        QVERIFY(colourAt(*view, red.centre()).blue() > 200);
        user.choose("Red and Green");
        user.press(Qt::Key_2, Qt::AltModifier);
        QCOMPARE(colourAt(*view, red.centre()).saturation(), 0);

        const int usual = colourAt(*view, red.centre()).value();
        user.press(Qt::Key_C);
        QWidget* histogram = user.find("histogramCy3");
        user.drag(histogram, {histogram->width() - 5, 40}, {histogram->width() / 2, 40});
        QVERIFY(colourAt(*view, red.centre()).value() > usual + 10);
        user.press(Qt::Key_A);
        QVERIFY(std::abs(colourAt(*view, red.centre()).value() - usual) < 10);

        // The overview's corner is the scan's.
        QTest::mouseClick(view, Qt::LeftButton, {}, view->rect().bottomRight() - QPoint(11, 11));
        QVERIFY(view->toPixel(view->rect().center()).x > 0.95 * view->pyramid()->level(0).bounds().width);
        QCOMPARE(user.find<QLabel>("spotTitle")->text(), titleOf(red.probe));

        user.press(Qt::Key_F);
        user.find<QComboBox>("colourBy")->setCurrentText("Foreground, Cy5");
        QVERIFY(colourAt(*view, red.centre()).saturation() > 100);
        user.answerFigureDialog(home / "view.png");
        user.choose("Save the Slide as Shown…");
        const QImage saved(qtPath(home / "view.png"));
        QCOMPARE(saved.size(), QSize(4016, 2835)); // 170 x 120 mm at 600 dpi.
        const double zoom =
            std::min(1.0 * saved.width() / view->width(), 1.0 * saved.height() / view->height());
        const QPointF fromCentre = view->toWidget(red.centre()) - QRectF(view->rect()).center();
        QCOMPARE(saved.pixelColor((saved.rect().center() + zoom * fromCentre).toPoint()),
                 colourAt(*view, red.centre()));
    }

    void onlyTheLastTwoScansStayInMemory() {
        const TempFolder home;
        Driver user(home.path());
        for (const std::uint64_t seed : {1, 2, 3}) {
            const SimulationFiles files = writeSimulation(simulateExperiment({.spots = 400, .seed = seed}),
                                                          home / std::to_string(seed));
            user.open({files.targets, files.gal});
        }
        for (int slide = 0; slide < 6; ++slide)
            user.choose("Next Slide");
        const double one = user.find<SlideView>("slideView")->pyramid()->byteCount();
        QCOMPARE(std::round(user.document().scans().byteCount() / one), 2);
    }

    void twoSlidesShowTheSameSpots() {
        const TempFolder home;
        Driver user(home.path());
        user.openDemo();
        user.press(Qt::Key_V);
        auto* left = user.find<SlideCanvas>("slideView");
        auto* right = user.find<SlideCanvas>("besideView");
        const auto& slides = user.document().project().slides;
        QCOMPARE(right->results().slide, &slides[1]);
        left->goTo(700);
        user.drag(right, {100, 100}, {130, 120});
        const Position position = slides[0].table[700].probe.position;
        const QPointF place = right->toWidget(slides[1].grid->centreOf(position));
        QVERIFY((place - right->rect().center() - QPoint(30, 20)).manhattanLength() < 12);
        QVERIFY((place - left->toWidget(slides[0].grid->centreOf(position))).manhattanLength() < 3);
        QTest::mouseClick(right, Qt::LeftButton, {}, place.toPoint());
        QCOMPARE(user.document().selection(), (Selection{slides[0].id, 700}));
        user.press(Qt::Key_PageDown, Qt::ControlModifier);
        QCOMPARE(right->results().slide, &slides[0]);
    }
};

QTEST_MAIN(ViewerTest)
#include "viewer_test.moc"
