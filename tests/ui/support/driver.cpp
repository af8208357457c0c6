#include "tests/ui/support/driver.h"

#include "ui/common/preferences.h"
#include "ui/common/wording.h"
#include "ui/shell/application.h"
#include "ui/slide/slide_view.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QTabWidget>

namespace spotcheck::test {

namespace {

void moveTo(QWidget* widget, QPoint place) {
    QMouseEvent move(QEvent::MouseMove, place, widget->mapToGlobal(place), Qt::NoButton, Qt::LeftButton, {});
    QApplication::sendEvent(widget, &move);
}

} // namespace

QPointF placeIn(const SpotPlot& plot, std::size_t spot) {
    std::optional<QPointF> found;
    plot.visitSpots([&](std::size_t own, QPointF place) { found = own == spot ? place : found; });
    return found.value();
}

Driver::Driver(const Path& home) {

    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    qputenv("SPOTCHECK_DATA", (home / "data").string().c_str());
    QSettings::setDefaultFormat(QSettings::IniFormat); // Not the registry.
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, qtPath(home));
    setUpApplication();
    m_window = std::make_unique<MainWindow>();
    m_window->resize(1366, 768);
    m_window->show();
    if (!QTest::qWaitForWindowActive(m_window.get()))
        throw std::runtime_error("the window did not open");
    settle();
}

void Driver::settle() {
    const QDeadlineTimer deadline(120'000);
    for (int quietTurns = 0; quietTurns < 3; quietTurns = m_window->idle() ? quietTurns + 1 : 0) {
        QApplication::processEvents(m_window->idle() ? QEventLoop::AllEvents : QEventLoop::WaitForMoreEvents);
        if (deadline.hasExpired())
            throw std::runtime_error("the window did not settle");
    }
    if (!QApplication::activeModalWidget() && !m_window->isActiveWindow()) {
        m_window->activateWindow();
        static_cast<void>(QTest::qWaitForWindowActive(m_window.get()));
    }
}

void Driver::openDemo() {
    QTest::mouseClick(find("demo"), Qt::LeftButton);
    settle();
}

void Driver::open(const std::vector<Path>& files) {
    m_window->projectActions().open(files);
    settle();
}

void Driver::drop(const std::vector<Path>& files) {
    QList<QUrl> urls;
    for (const Path& file : files)
        urls << QUrl::fromLocalFile(qtPath(file));
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent dropped({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(m_window.get(), &enter);
    QApplication::sendEvent(m_window.get(), &dropped);
    settle();
}

void Driver::acceptDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog)
        throw std::runtime_error("no dialog is open");
    dialog->accept();
    settle();
}

void Driver::pick(const QString& box, const QString& text) {
    auto* choices = find<QComboBox>(box);
    if (choices->findText(text) < 0)
        throw std::runtime_error("no choice " + text.toStdString());
    choices->setCurrentIndex(choices->findText(text));
    Q_EMIT choices->activated(choices->currentIndex());
    settle();
}

void Driver::show(Tab tab) {
    press(static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(tab)), Qt::ControlModifier);
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(m_window->focusWidget() ? m_window->focusWidget() : m_window.get(), key, modifiers);
    settle();
}

void Driver::choose(const QString& menuItem) {
    QList<QAction*> actions;
    for (const QMenu* menu : m_window->findChildren<QMenu*>())
        actions << menu->actions();
    for (QAction* action : actions)
        if (action->text().remove('&') == menuItem && action->isEnabled()) {
            action->trigger();
            return settle();
        }
    throw std::runtime_error("no menu item " + menuItem.toStdString());
}

void Driver::drag(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers) {
    QTest::mousePress(widget, Qt::LeftButton, modifiers, from);
    for (const QPoint place : {(from + to) / 2, to})
        moveTo(widget, place);
    QTest::mouseRelease(widget, Qt::LeftButton, modifiers, to);
    settle();
}

void Driver::lasso(QWidget* widget, const QRect& around) {
    QTest::mousePress(widget, Qt::LeftButton, Qt::ShiftModifier, around.topLeft());
    for (const QPoint corner : {around.topRight(), around.bottomRight()})
        moveTo(widget, corner);
    QTest::mouseRelease(widget, Qt::LeftButton, Qt::ShiftModifier, around.bottomLeft());
    settle();
}

void Driver::clickSpotOnSlide(std::size_t spot) {
    auto* view = find<SlideView>("slideView");
    QTest::mouseClick(view, Qt::LeftButton, {},
                      view->toWidget((*document().current().table)[spot].centre()).toPoint());
    settle();
}

void Driver::onNextDialog(const std::function<void(QDialog*)>& handle) {
    auto* timer = new QTimer(m_window.get());
    QObject::connect(timer, &QTimer::timeout, [timer, handle] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            timer->stop();
            handle(dialog);
        }
    });
    timer->start(5);
}

void Driver::answerFileDialog(const Path& file) {
    onNextDialog([file](QDialog* dialog) {
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(qtPath(file));
        dialog->accept();
    });
}

void Driver::answerFigureDialog(const Path& file, const std::function<void(QDialog*)>& adjust) {
    onNextDialog([=, this](QDialog* dialog) {
        adjust(dialog);
        QApplication::processEvents();
        if (const QString folder = qEnvironmentVariable("SPOTCHECK_PICTURES"); !folder.isEmpty())
            dialog->grab().save(folder + "/saving-" + qtPath(file.filename()) + ".png");
        answerFileDialog(file);
        dialog->findChild<QAbstractButton*>("saveFigure")->click();
    });
}

void Driver::saveFigure(const Path& file, const std::function<void(QDialog*)>& adjust) {
    answerFigureDialog(file, adjust);
    find<QAbstractButton>("savePlot")->click();
    settle();
}

void Driver::showView(const QString& title) {
    auto* views = find<QTabWidget>(find("geneViews")->isVisible() ? "geneViews" : "experimentViews");
    for (int index = 0; index < views->count(); ++index)
        if (views->tabText(index) == title) {
            views->setCurrentIndex(index);
            return settle();
        }
    throw std::runtime_error("no view " + title.toStdString());
}

void Driver::photograph(const QString& name) {
    const QString folder = qEnvironmentVariable("SPOTCHECK_PICTURES");
    if (folder.isEmpty())
        return;
    for (const auto& [own, suffix] : {std::pair{Theme::Dark, "-dark.png"}, {Theme::Light, "-light.png"}}) {
        setTheme(own);
        settle();
        m_window->grab().save(folder + '/' + name + suffix);
    }
}

QString Driver::takeMessage() {
    auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    if (!box)
        return "no message";
    QString text = box->text();
    box->accept();
    settle();
    return text;
}

} // namespace spotcheck::test
