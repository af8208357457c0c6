#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/base/text.h"
#include "core/model/slide_source.h"

#include <functional>
#include <set>
#include <span>

namespace CLI {
class App;
}

namespace spotcheck {

/// Wrong usage that only shows once the options are taken together. Exit status 2.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

enum class Need { Optional, Required };

/// A subcommand's options, declared against the variables that they fill. Keeps CLI11's heavy headers in
/// one file.
class Options {
public:
    explicit Options(CLI::App& app) : m_app(app) {}

    void file(const std::string& names, Path& value, const std::string& help, Need need = Need::Optional);
    void files(const std::string& names, std::vector<Path>& values, const std::string& help);
    void text(const std::string& names, std::string& value, const std::string& help);
    /// One that may be given several times. Each goes to add(), in the order of the command line.
    void texts(const std::string& names, const std::string& type, const std::string& help,
               const std::function<void(const std::string&)>& add);
    void flag(const std::string& names, bool& value, const std::string& help);
    void number(const std::string& names, double& value, double least, double most, const std::string& help);
    void number(const std::string& names, std::optional<double>& value, double least, double most,
                const std::string& help);
    void number(const std::string& names, int& value, int least, int most, const std::string& help,
                Need need = Need::Optional);

    template <NamedEnum Enum>
    void choice(const std::string& names, Enum& value, const std::string& help) {
        choose(names, namesOf(value), help + " (default " + std::string(nameOf(value)) + ")",
               [&value](const std::string& name) { value = *parseName<Enum>(name); });
    }
    template <NamedEnum Enum>
    void choice(const std::string& names, std::optional<Enum>& value, const std::string& help) {
        choose(names, namesOf(Enum{}), help,
               [&value](const std::string& name) { value = parseName<Enum>(name); });
    }

    /// Several, with commas between them.
    template <NamedEnum Enum>
    void choices(const std::string& names, std::set<Enum>& values, const std::string& help) {
        choose(
            names, namesOf(Enum{}), help,
            [&values](const std::string& name) { values.insert(*parseName<Enum>(name)); }, Count::Several);
    }
    /// --gal, --layout and the other options for scans.
    void columns(GivenColumns& value);
    void scanSetup(ScanSetup& setup);
    /// Those of them that bear on tables too.
    void orientation(ScanSetup& setup);

private:
    enum class Count { One, Several };

    void readNumber(const std::string& names, double least, double most, const std::string& help,
                    const std::function<void(double)>& set);
    void choose(const std::string& names, std::span<const char* const> choices, const std::string& help,
                const std::function<void(const std::string&)>& set, Count count = Count::One);

    CLI::App& m_app;
};

class Command {
public:
    virtual ~Command() = default;
    virtual void declare(Options& options) = 0;
    virtual void run() = 0;
};

std::unique_ptr<Command> measureCommand();
std::unique_ptr<Command> convertCommand();
std::unique_ptr<Command> analyseCommand();
std::unique_ptr<Command> combineScansCommand();
std::unique_ptr<Command> planCommand();
std::unique_ptr<Command> enrichCommand();
std::unique_ptr<Command> trainCommand();
std::unique_ptr<Command> evaluateCommand();
std::unique_ptr<Command> reportCommand();
std::unique_ptr<Command> simulateCommand();

} // namespace spotcheck
