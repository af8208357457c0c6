#include "ui/shell/application.h"

#include "ui/common/language.h"
#include "ui/common/preferences.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QOperatingSystemVersion>

#include <clocale>
#include <iostream>

namespace spotcheck {

void setUpApplication() {
    std::setlocale(LC_NUMERIC, "C"); // Qt has taken the user's, whose commas would reach Excel files.
    QApplication::setOrganizationName("Spotcheck");
    QApplication::setApplicationName("Spotcheck");
    QApplication::setApplicationDisplayName("Spotcheck");
    QApplication::setDesktopFileName("spotcheck");
    QApplication::setWindowIcon(QIcon(":/spotcheck.svg"));
    if (theme() != Theme::System)
        setTheme(theme());
    speakChosenLanguage();
}

void withoutDisplay(const std::function<void()>& work) {
    // Windows always has a desktop, and without it Qt finds no fonts there.
    const char* platform =
        QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows ? "windows" : "offscreen";
    std::array<std::string, 3> words{"spotcheck", "-platform", platform};
    std::array arguments{words[0].data(), words[1].data(), words[2].data()};
    int count = arguments.size();
    // Qt would warn of all that a desktop has and a server lacks.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
        if (type == QtFatalMsg)
            std::cerr << text.toStdString() << '\n';
    });
    const QApplication application(count, arguments.data());
    std::setlocale(LC_NUMERIC, "C");
    work();
}

int runWindow(char* programName, const std::vector<Path>& files, bool demo) {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    // Qt would abort.
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            qEnvironmentVariableIsEmpty)) {
        std::cerr
            << "spotcheck: there is no display for the window. The subcommands need none: see --help.\n";
        return 1;
    }
#endif
    int count = 1;
    const QApplication application(count, &programName);
    setUpApplication();
    MainWindow window;
    window.show();
    QTimer::singleShot(0, &window, [&] {
        if (demo)
            window.projectActions().openDemo(Demo::DyeSwap);
        else
            window.projectActions().open(files);
    });
    return QApplication::exec();
}

} // namespace spotcheck
