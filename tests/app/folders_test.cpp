#include "tests/support/files.h"

#include <gmock/gmock.h>

#include <regex>
#include <sstream>

namespace spotcheck::test {
namespace {

/// The first group of each line that starts with the pattern.
std::vector<std::string> matchesIn(const Path& file, const std::regex& pattern) {
    std::vector<std::string> found;
    std::istringstream lines(bytesOf(file));
    std::smatch match;
    for (std::string line; std::getline(lines, line);)
        if (std::regex_search(line, match, pattern, std::regex_constants::match_continuous))
            found.push_back(match[1]);
    return found;
}

TEST(Folders, IncludeOnlyFromThoseAboveThemInTheArchitecturePage) {
    const std::vector<std::string> order =
        matchesIn(sourceFolder() / "docs/architecture.md", std::regex(R"(\| `(app|core/\S+|ui/\S+)` \|)"));
    for (const std::string& folder : order)
        EXPECT_TRUE(is_directory(sourceFolder() / folder)) << folder;

    const std::regex includedFolder(R"(#include "(\S+)/[^/]+")");
    int includes = 0;
    for (const char* target : {"core", "ui", "app"})
        for (const auto& entry : std::filesystem::recursive_directory_iterator(sourceFolder() / target)) {
            const Path file = entry.path().lexically_relative(sourceFolder());
            if ((file.extension() != ".cpp" && file.extension() != ".h") ||
                file.parent_path() == "app/allocator")
                continue;
            const auto own = std::ranges::find(order, file.parent_path().generic_string());
            ASSERT_NE(own, order.end()) << file << " is in a folder that the table lacks";
            for (const std::string& folder : matchesIn(entry.path(), includedFolder)) {
                EXPECT_TRUE(std::ranges::find(order, folder) <= own) << file << " includes from " << folder;
                ++includes;
            }
        }
    EXPECT_GT(includes, 500);
}

} // namespace
} // namespace spotcheck::test
