#include "app/console.h"

#include "core/formats/text/output_files.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

#include <iostream>
#include <mutex>

namespace spotcheck {
namespace {

bool onTerminal() {
    return isatty(2) != 0; // Neither Qt nor the standard library can tell.
}

constexpr std::string_view eraseLine = "\033[K";

} // namespace

void setUpConsole() {
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY); // Or else every line end in a table or a PDF would be changed.
    SetConsoleOutputCP(CP_UTF8);
    if (DWORD mode = 0; GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode))
        SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
#endif
}

Progress consoleProgress() {
    if (!onTerminal())
        return {};
    const auto show = [](double share, const Message& activity) {
        static std::mutex mutex;
        const std::scoped_lock lock(mutex);
        std::cerr << Message("{0}{1}% {2}\r", eraseLine, roundToInt(100 * share), activity.text()).text();
    };
    return {show, {}};
}

void say(const Message& message) {
    std::cerr << (onTerminal() ? eraseLine : "") << message.text() << '\n';
}

void sayNotes(const Notes& notes) {
    for (const Message& note : notes)
        say(Message("note: {0}", note.text()));
}

void writeOutput(const Path& output, std::string content, const std::vector<Path>& inputs) {
    writeOutputs(std::array{std::pair(output, std::move(content))}, inputs);
}

void writeOutputs(std::span<const std::pair<Path, std::string>> outputs, const std::vector<Path>& inputs) {
    OutputFiles files(inputs);
    for (const auto& [file, content] : outputs)
        if (file != "-")
            files.write(file, content);
        else if (!(std::cout << content << std::flush))
            throw Error(Message("standard output cannot be written"));
    files.commit();
}

void writeSpots(const Path& output, SpotsFormat format, const SpotTable& table,
                const std::vector<Path>& inputs) {
    writeOutput(output, exportSpots(table, format), inputs);
    say(Message("{0} spots: {1} good, {2} faint, {3} bad, {4} absent", table.size(),
                table.count(Status::Good), table.count(Status::Faint), table.count(Status::Bad),
                table.count(Status::Absent)));
}

} // namespace spotcheck
