#include "app/command_line.h"

int main(int argc, char** argv) {
    const auto outcome = spotcheck::runCommandLine(argc, argv);
    if (const auto* status = std::get_if<spotcheck::ExitStatus>(&outcome))
        return static_cast<int>(*status);
    return 0;
}
