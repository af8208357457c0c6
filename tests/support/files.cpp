#include "tests/support/files.h"

#include "core/formats/text/input_file.h"

#include <QProcess>

#include <fstream>
#include <random>
#include <sstream>

namespace spotcheck::test {

Path sourceFolder() {
    return std::filesystem::absolute(SOURCE_FOLDER);
}

Path spotcheckFile() {
    return std::filesystem::absolute(PROGRAM_FILE);
}

Path shared(const Path& file) {
    return sourceFolder().parent_path() / "shared" / "data" / file;
}

TempFolder::TempFolder()
    : m_path(std::filesystem::temp_directory_path() /
             ("spotcheck-test-" + std::to_string(std::random_device()()))) {
    std::filesystem::create_directory(m_path);
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

Path TempFolder::write(const Path& name, std::string_view bytes) const {
    std::ofstream(m_path / name, std::ios::binary) << bytes;
    return m_path / name;
}

std::string bytesOf(const Path& file) {
    return (std::ostringstream() << std::ifstream(file, std::ios::binary).rdbuf()).str();
}

std::vector<Record> recordsOf(const Path& file) {
    std::istringstream lines(readText(file));
    std::vector<std::string> headings;
    std::vector<Record> records;
    for (std::string line; std::getline(lines, line);) {
        if (line.ends_with('\r'))
            line.pop_back();
        std::vector<std::string> cells;
        std::istringstream stream(line + '\t');
        for (std::string cell; std::getline(stream, cell, '\t');)
            cells.push_back(cell);
        if (headings.empty()) {
            headings = cells;
            continue;
        }
        Record& record = records.emplace_back();
        for (std::size_t i = 0; i < std::min(headings.size(), cells.size()); ++i)
            record[headings[i]] = cells[i];
    }
    return records;
}

std::string errorOf(const std::function<void()>& step) {
    try {
        step();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

Outcome runProgram(const Path& program, const Arguments& arguments, const Path& cache) {
    const auto textOf = [](const Path& own) { return QString::fromStdString(own.string()); };
    const TempFolder folder;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    environment.insert("SPOTCHECK_CACHE", textOf(cache.empty() ? folder / "cache" : cache));
    QStringList words;
    for (const Path& argument : arguments)
        words << textOf(argument);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(textOf(folder / "out"));
    process.setStandardErrorFile(textOf(folder / "err"));
    process.start(textOf(program), words);
    constexpr int notFound = 127;
    constexpr int crashed = 128;
    if (!process.waitForFinished(-1))
        return {notFound};
    std::string said = bytesOf(folder / "err");
    std::erase(said, '\r'); // Messages have the system's line ends.
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : crashed,
            bytesOf(folder / "out"), said};
}

Outcome runSpotcheck(const Arguments& arguments) {
    return runProgram(spotcheckFile(), arguments);
}

} // namespace spotcheck::test
