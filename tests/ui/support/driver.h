#pragma once

#include "tests/support/files.h"
#include "ui/plots/spot_plot.h"
#include "ui/shell/main_window.h"

#include <QTest>

class QDialog;

namespace spotcheck::test {

enum class Tab { Slide, Review, Experiment, Plots, Genes, Spots };

/// Where a plot draws a spot. Throws if it does not.
[[nodiscard]] QPointF placeIn(const SpotPlot& plot, std::size_t spot);

/// A window worked by mouse and keys, as a user would. Throws where it gets stuck.
class Driver {
public:
    /// Preferences, the demo and recovery files are kept in `home`.
    explicit Driver(const Path& home);

    [[nodiscard]] MainWindow& window() { return *m_window; }
    [[nodiscard]] Document& document() { return m_window->document(); }

    template <class Widget = QWidget>
    [[nodiscard]] Widget* find(const QString& name) {
        // Of several with one name, the first that can be seen.
        const QList<Widget*> all = m_window->findChildren<Widget*>(name);
        if (all.empty())
            throw std::runtime_error("no widget named " + name.toStdString());
        const auto seen = std::ranges::find_if(all, &QWidget::isVisible);
        Widget* widget = seen != all.end() ? *seen : all.front();
        return widget;
    }

    /// Until all background work is done and drawn.
    void settle();
    void openDemo();
    void open(const std::vector<Path>& files);
    void drop(const std::vector<Path>& files);
    void acceptDialog();
    /// Chooses an item of the box with that name. Throws if it has none such.
    void pick(const QString& box, const QString& text);
    void show(Tab tab);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void choose(const QString& menuItem);
    void drag(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    void lasso(QWidget* widget, const QRect& around);
    void clickSpotOnSlide(std::size_t spot);

    /// Handles the next modal dialog when it comes up.
    void onNextDialog(const std::function<void(QDialog*)>& handle);
    void answerFileDialog(const Path& file);
    /// Has the next figure dialog worked by `adjust`, and saved.
    void answerFigureDialog(const Path& file, const std::function<void(QDialog*)>& adjust = [](QDialog*) {});
    /// The same for the plot in view.
    void saveFigure(const Path& file, const std::function<void(QDialog*)>& adjust = [](QDialog*) {});
    /// One of the views inside the workspace that is showing.
    void showView(const QString& title);
    /// With SPOTCHECK_PICTURES naming a folder, leaves the window there in both themes.
    void photograph(const QString& name);
    /// Closes the message that is showing, and gives its text.
    QString takeMessage();

private:
    std::unique_ptr<MainWindow> m_window;
};

} // namespace spotcheck::test
