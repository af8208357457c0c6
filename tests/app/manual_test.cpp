// Keeps the manual true: its commands run, its links lead somewhere, and the messages that it quotes exist.
#include "core/base/text.h"
#include "core/formats/tables/spot_reader.h"
#include "core/formats/tables/spot_writer.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

#include <iomanip>
#include <ranges>
#include <regex>
#include <set>
#include <sstream>

namespace spotcheck::test {
namespace {

/// Relative to the source folder.
std::vector<Path> manualPages() {
    std::vector<Path> pages{"README.md", "CHANGELOG.md"};
    for (const auto& entry : std::filesystem::directory_iterator(sourceFolder() / "docs"))
        if (entry.path().extension() == ".md")
            pages.push_back("docs" / entry.path().filename());
    std::ranges::sort(pages);
    return pages;
}

std::vector<std::string> linesOfPage(const Path& page) {
    std::vector<std::string> lines;
    std::istringstream text(bytesOf(sourceFolder() / page));
    for (std::string line; std::getline(text, line);)
        lines.emplace_back(trimmed(line));
    return lines;
}

/// The first group of every match.
std::vector<std::string> groupsIn(const std::string& line, const std::regex& pattern) {
    return {std::sregex_token_iterator(line.begin(), line.end(), pattern, 1), {}};
}

/// Those on a line of their own, and those between backticks.
std::vector<std::string> commandsOnPage(const Path& page) {
    const std::regex inText("`(spotcheck [^`]+)`");
    std::vector<std::string> commands;
    for (const std::string& line : linesOfPage(page)) {
        if (line.starts_with("spotcheck "))
            commands.push_back(line);
        std::ranges::copy(groupsIn(line, inText), std::back_inserter(commands));
    }
    return commands;
}

std::vector<Path> pagesWithCommands() {
    std::vector<Path> pages = manualPages();
    std::erase_if(pages, [](const Path& page) { return commandsOnPage(page).empty(); });
    return pages;
}

/// The words after "spotcheck", as a shell splits them. Windows' D:\a\b becomes a/b.
Arguments argumentsOfCommand(const std::string& command) {
    constexpr std::string_view drive = "D:\\";
    Arguments arguments;
    std::istringstream words(command.substr(command.find(' ')));
    for (std::string word; words >> std::quoted(word);) {
        if (word.starts_with(drive)) {
            word.erase(0, drive.size());
            std::ranges::replace(word, '\\', '/');
        }
        arguments.emplace_back(word);
    }
    return arguments;
}

bool opensTheWindow(const Arguments& arguments) {
    return arguments.front() == "--demo" || arguments.front().has_extension();
}

/// A page's commands are run in order, in an empty folder, as its reader would run them.
class ManualPage : public testing::TestWithParam<Path> {
protected:
    void SetUp() override { std::filesystem::current_path(m_folder.path()); }
    void TearDown() override { std::filesystem::current_path(m_formerFolder); }

    /// A block that opens with "```csv sheet.csv" is a file for the reader to save.
    void saveExampleFiles() const {
        const std::regex opening(R"(```\w+ (\S+))");
        std::string name, content;
        for (const std::string& line : linesOfPage(GetParam())) {
            if (std::smatch match; std::regex_match(line, match, opening)) {
                name = match[1];
                content.clear();
            } else if (line == "```" && !name.empty()) {
                m_folder.write(name, content);
                name.clear();
            } else {
                content += line + '\n';
            }
        }
    }

    /// Stands in for a file that the reader makes by hand or already has.
    void provide(const Path& file) const {
        if (file == "labelled.tsv" && !exists(file))
            labelSomeSpots("slide1.tsv", file);
        else if (file == "experiment.spotcheck")
            copy_file(sourceFolder() / "tests/projects/version-3.spotcheck", file);
        else if (file == "slides/targets.txt")
            simulateInto("slides");
        else if (file == "resources/model-labelled-spots.tsv")
            simulateSourcesOfShippedModel();
    }

private:
    static void simulateInto(const Path& folder) {
        ASSERT_EQ(runSpotcheck({"simulate", "--spots", "2500", "-o", folder}).status, 0);
    }

    void labelSomeSpots(const Path& measured, const Path& labelled) const {
        constexpr int labelsOfEachKind = 15;
        SpotTable table = readSpotTable(measured);
        std::map<Grade, int> given;
        for (std::size_t spot = 0; spot < table.size(); ++spot) {
            const Grade grade = table.verdicts[spot].status == Status::Bad ? Grade::Bad : Grade::Good;
            if (++given[grade] <= labelsOfEachKind)
                table.labels[spot] = {grade};
        }
        m_folder.write(labelled, spotTableText(table));
    }

    /// The real scans are other people's, and are not distributed.
    void simulateSourcesOfShippedModel() const {
        ASSERT_EQ(runSpotcheck({"simulate", "--arrays", "16", "-o", "scans"}).status, 0);
        std::filesystem::create_directory("resources");
        m_folder.write("resources/model-labelled-spots.tsv",
                       "scan\tblock\trow\tcolumn\tlabel\tweight\nslide1.tif\t1\t1\t1\tgood\t1\n");
        m_folder.write("resources/replicate-slides.tsv", "set\tfile\tgal\nsera\tslide1.tif\tlayout.gal\n");
    }

    Path m_formerFolder = std::filesystem::current_path();
    TempFolder m_folder;
};

TEST_P(ManualPage, HasCommandsThatRun) {
    saveExampleFiles();
    for (const std::string& command : commandsOnPage(GetParam())) {
        SCOPED_TRACE(command);
        const Arguments arguments = argumentsOfCommand(command);
        for (const Path& argument : arguments)
            provide(argument);
        if (!opensTheWindow(arguments)) {
            const Outcome outcome = runSpotcheck(arguments);
            ASSERT_EQ(outcome.status, 0) << outcome.err;
            continue;
        }
        // The window would wait for its user, so it is taken only as far as asking for a display.
        for (const Path& argument : arguments)
            EXPECT_TRUE(argument == "--demo" || exists(argument)) << argument;
        if (!onWindows) { // That always has a display.
            EXPECT_THAT(runSpotcheck(arguments).err, testing::HasSubstr("no display"));
        }
    }
}

std::string testNameOfPage(const testing::TestParamInfo<Path>& page) {
    std::string name = page.param.stem().string();
    std::ranges::replace(name, '-', '_');
    return name;
}

INSTANTIATE_TEST_SUITE_P(Manual, ManualPage, testing::ValuesIn(pagesWithCommands()), testNameOfPage);

TEST(Manual, HasAnExampleOfEverySubcommand) {
    std::set<Path> shown;
    for (const std::string& command : commandsOnPage("docs/commands.md"))
        shown.insert(argumentsOfCommand(command).front());

    const std::regex listedSubcommand("\n  ([a-z][a-z-]+)[ ,]");
    const std::string help = runSpotcheck({"--help"}).out;
    const auto subcommands = groupsIn(help.substr(help.find("Subcommands:")), listedSubcommand);
    ASSERT_FALSE(subcommands.empty());
    for (const std::string& subcommand : subcommands)
        EXPECT_TRUE(shown.contains(subcommand)) << subcommand;
}

/// As GitHub makes them from the headings.
std::set<std::string> anchorsOnPage(const Path& page) {
    const std::regex heading("#+ (.*)"), punctuation("[^a-z0-9 _-]");
    std::set<std::string> anchors;
    for (const std::string& line : linesOfPage(page))
        if (std::smatch match; std::regex_match(line, match, heading)) {
            std::string anchor = std::regex_replace(lowerCase(match.str(1)), punctuation, "");
            std::ranges::replace(anchor, ' ', '-');
            anchors.insert(anchor);
        }
    return anchors;
}

void expectLinkLeadsSomewhere(const Path& page, const std::string& link) {
    SCOPED_TRACE(page.string() + " links to " + link);
    const std::size_t hash = link.find('#');
    const Path target = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
    ASSERT_TRUE(exists(sourceFolder() / target));
    if (hash != std::string::npos) {
        EXPECT_TRUE(anchorsOnPage(target).contains(link.substr(hash + 1)));
    }
}

TEST(Manual, LinksLeadToPagesAndHeadingsThatExist) {
    const std::regex localLink(R"(\]\(([^):]+)\))");
    int links = 0;
    for (const Path& page : manualPages())
        for (const std::string& line : linesOfPage(page))
            for (const std::string& link : groupsIn(line, localLink)) {
                expectLinkLeadsSomewhere(page, link);
                ++links;
            }
    EXPECT_GT(links, 0);
}

/// The program's sources as one text, in which literals that go on over several lines are joined.
std::string sourcesWithJoinedLiterals() {
    std::string text;
    for (const char* target : {"core", "ui", "app"})
        for (const auto& entry : std::filesystem::recursive_directory_iterator(sourceFolder() / target))
            if (entry.path().extension() == ".cpp")
                for (const std::string& line : linesOfPage(entry.path())) {
                    const bool continuesLiteral = text.ends_with('"') && line.starts_with('"');
                    if (continuesLiteral)
                        text.pop_back();
                    text += continuesLiteral ? line.substr(1) : '\n' + line;
                }
    return text;
}

TEST(Manual, QuotesOnlyMessagesThatTheProgramHas) {
    constexpr std::string_view argumentMark = "…";
    const std::string sources = sourcesWithJoinedLiterals();
    const std::regex code("`([^`]+)`");
    int quotes = 0;
    for (const std::string& line : linesOfPage("docs/messages.md")) {
        if (!line.starts_with("| `"))
            continue;
        const std::string firstCell = line.substr(0, line.find('|', 1));
        for (const std::string& quote : groupsIn(firstCell, code)) {
            for (const auto words : std::views::split(quote, argumentMark))
                EXPECT_TRUE(sources.contains(std::string_view(words))) << quote;
            ++quotes;
        }
    }
    EXPECT_GT(quotes, 0);
}

} // namespace
} // namespace spotcheck::test
