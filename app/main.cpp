#include "app/command_line.h"
#include "app/console.h"
#include "core/formats/text/output_files.h"
#include "ui/shell/application.h"

#include <iostream>

#ifdef __MINGW32__
// Windows' shells leave *.tif to the program, and this has MinGW expand it.
extern "C" {
int _dowildcard = -1;
}
#endif

int main(int argc, char** argv) try {
    spotcheck::setUpConsole();
    spotcheck::removeTemporariesOnInterrupt();
    const auto outcome = spotcheck::runCommandLine(argc, argv);
    if (const auto* request = std::get_if<spotcheck::WindowRequest>(&outcome))
        return spotcheck::runWindow(argv[0], request->files, request->demo);
    return static_cast<int>(*std::get_if<spotcheck::ExitStatus>(&outcome));
} catch (const std::exception& error) {
    std::cerr << "spotcheck: " << error.what() << '\n';
    return static_cast<int>(spotcheck::ExitStatus::BadInput);
}
