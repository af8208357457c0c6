#include "app/command_line.h"

#include "app/command.h"
#include "app/console.h"
#include "core/base/build_info.h"
#include "core/base/parallel.h"

#include <CLI/CLI.hpp>

namespace spotcheck {

void Options::file(const std::string& names, Path& value, const std::string& help, Need need) {
    const auto set = [&value, names](const std::string& text) {
        if (text.empty())
            throw CLI::ValidationError(names, "the file name is empty");
        value = text;
    };
    m_app.add_option_function<std::string>(names, set, help)
        ->type_name("FILE")
        ->required(need == Need::Required);
}

void Options::files(const std::string& names, std::vector<Path>& values, const std::string& help) {
    const auto set = [&values](const std::vector<std::string>& texts) {
        values.assign(texts.begin(), texts.end());
    };
    m_app.add_option_function<std::vector<std::string>>(names, set, help)->type_name("FILE");
}

void Options::text(const std::string& names, std::string& value, const std::string& help) {
    m_app.add_option(names, value, help);
}

void Options::texts(const std::string& names, const std::string& type, const std::string& help,
                    const std::function<void(const std::string&)>& add) {
    m_app.add_option_function<std::string>(names, add, help)->type_name(type)->trigger_on_parse();
}

void Options::flag(const std::string& names, bool& value, const std::string& help) {
    m_app.add_flag(names, value, help);
}

void Options::readNumber(const std::string& names, double least, double most, const std::string& help,
                         const std::function<void(double)>& set) {
    const auto read = [=](const std::string& text) {
        const double value = parseNumber(text).value_or(least - 1);
        if (!(value >= least && value <= most))
            throw CLI::ValidationError(
                names, Message("{0} is not a number from {1} to {2}", text, least, most).text());
        set(value);
    };
    m_app.add_option_function<std::string>(names, read, help)->type_name("NUMBER");
}

void Options::number(const std::string& names, double& value, double least, double most,
                     const std::string& help) {
    readNumber(names, least, most, Message("{0} (default {1})", help, value).text(),
               [&value](double read) { value = read; });
}

void Options::number(const std::string& names, std::optional<double>& value, double least, double most,
                     const std::string& help) {
    readNumber(names, least, most, help, [&value](double read) { value = read; });
}

void Options::number(const std::string& names, int& value, int least, int most, const std::string& help,
                     Need need) {
    m_app
        .add_option(names, value,
                    need == Need::Required ? help : Message("{0} (default {1})", help, value).text())
        ->required(need == Need::Required)
        ->check(CLI::Range(least, most).description(""));
}

void Options::choose(const std::string& names, std::span<const char* const> choices, const std::string& help,
                     const std::function<void(const std::string&)>& set, Count count) {
    const auto setEach = [set](const std::vector<std::string>& values) {
        std::ranges::for_each(values, set);
    };
    (count == Count::One ? m_app.add_option_function<std::string>(names, set, help)
                         : m_app.add_option_function<std::vector<std::string>>(names, setEach, help)
                               ->delimiter(',')
                               ->allow_extra_args(false))
        ->type_name("NAME")
        ->check(CLI::IsMember(std::vector<std::string>(choices.begin(), choices.end()), CLI::ignore_case));
}

void Options::orientation(ScanSetup& setup) {
    choice("--flip", setup.orientation.flip, "The flip that makes the scan or table lie as its layout says");
    choice("--rotate", setup.orientation.turn, "The same for a clockwise turn, after any flip");
    choice("--names", setup.names,
           "Whether the layout's names are checked against the slide, or taken on trust");
}

void Options::columns(GivenColumns& value) {
    const auto set = [&value](const std::string& text) {
        try {
            value = parseGivenColumns(text);
        } catch (const Error& error) {
            throw CLI::ValidationError("--columns", error.what());
        }
    };
    m_app
        .add_option_function<std::string>(
            "--columns", set,
            "The headings of a table in no known format, or others than the usual, as in id=Probe,cy5_fg=Red")
        ->type_name("LIST");
}

void Options::scanSetup(ScanSetup& setup) {
    file("--gal", setup.gal, "The GAL that says what is printed where");
    const auto set = [&setup](const std::string& text) {
        setup.shape = LayoutShape::parse(text);
        if (!setup.shape)
            throw CLI::ValidationError("--layout", text + " is not of the form 4x4:19x21");
    };
    m_app
        .add_option_function<std::string>("--layout", set,
                                          "Block rows x block columns : spot rows x spot columns")
        ->type_name("4x4:19x21");
    choice("--first-page", setup.firstPage, "The dye on the first page of a scan whose tags do not say");
    orientation(setup);
    choice("--polarity", setup.polarity, "Whether spots are bright or dark (default: as the image shows)");
    choice("--segmentation", setup.measuring.segmentation, "Which pixels are a spot's");
    choice("--summary", setup.measuring.summary, "How they become its foreground");
}

std::variant<ExitStatus, WindowRequest> runCommandLine(int argc, char** argv) {
    CLI::App app("Reviews microarray scans and calls genes. Without a subcommand, opens the window.",
                 "spotcheck");
    app.set_version_flag("--version", "spotcheck " + std::string(programVersion()));
    app.require_subcommand(0, 1);

    int threads = 0;
    const auto declareThreads = [&](CLI::App& owner) {
        Options(owner).number("--threads", threads, 0, 4096, "How many threads to use; 0 is all cores");
    };
    WindowRequest request;
    Options(app).files("files", request.files, "A project, scans, a GAL, tables or a targets file");
    Options(app).flag("--demo", request.demo, "Open a simulated dye-swap experiment");
    declareThreads(app);

    std::map<const CLI::App*, std::unique_ptr<Command>> commands;
    const auto add = [&](const char* name, const char* help, std::unique_ptr<Command> command) {
        CLI::App* subcommand = app.add_subcommand(name, help);
        Options options(*subcommand);
        command->declare(options);
        declareThreads(*subcommand);
        commands[subcommand] = std::move(command);
        return subcommand;
    };
    add("measure", "Grid, measure and judge the spots of a scan", measureCommand());
    add("convert", "Rewrite another program's table as a table of spots", convertCommand());
    add("analyse", "Go from the slides of a targets file to a gene list", analyseCommand())->alias("analyze");
    add("combine-scans", "Combine several scans of one slide into one signal for each spot",
        combineScansCommand());
    add("plan", "Find the best design for an experiment", planCommand());
    add("enrich", "Test a gene list against GO terms or other gene sets", enrichCommand());
    add("train", "Train the spot quality model on labelled tables of spots", trainCommand());
    add("evaluate", "Cross-validate every classifier on labelled tables of spots", evaluateCommand());
    add("report", "Write a page or a PDF with the slides, plots, gene list and methods", reportCommand());
    add("simulate", "Make the scans of a dye swap, or of protein arrays, with known answers",
        simulateCommand());

    try {
        app.parse(argc, argv);
        limitThreads(threads);
        if (app.get_subcommands().empty()) {
            for (const Path& file : request.files)
                if (std::error_code ignored;
                    !file.has_extension() && !file.has_parent_path() && !exists(file, ignored))
                    throw UsageError(file.string() + " is neither a subcommand nor a file");
            return request;
        }
        if (!request.files.empty() || request.demo)
            throw UsageError("files and --demo before a subcommand have no meaning");
        commands.at(app.get_subcommands().front())->run();
        return ExitStatus::Done;
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitStatus::Done : ExitStatus::WrongUsage;
    } catch (const UsageError& error) {
        say(Message("spotcheck: {0}\nRun with --help for more information.", error.what()));
        return ExitStatus::WrongUsage;
    } catch (const std::exception& error) {
        say(Message("spotcheck: {0}", error.what()));
        return ExitStatus::BadInput;
    }
}

} // namespace spotcheck
