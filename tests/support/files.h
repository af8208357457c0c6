#pragma once

#include "core/base/error.h"

#include <functional>
#include <map>

namespace spotcheck::test {

#ifdef _WIN32
inline constexpr bool onWindows = true;
#else
inline constexpr bool onWindows = false;
#endif

[[nodiscard]] Path sourceFolder();
[[nodiscard]] Path spotcheckFile();

/// A file under ../shared/data.
[[nodiscard]] Path shared(const Path& file = {});

#define SKIP_WITHOUT_SHARED_DATA()                                                                           \
    if (!std::filesystem::exists(spotcheck::test::shared()))                                                 \
    GTEST_SKIP() << "../shared/data is not there"

/// A folder that is removed with all that is in it.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    [[nodiscard]] const Path& path() const { return m_path; }
    [[nodiscard]] Path operator/(const Path& name) const { return m_path / name; }
    Path write(const Path& name, std::string_view bytes) const;

private:
    Path m_path;
};

[[nodiscard]] std::string bytesOf(const Path& file);

/// The rows of a tab-separated file without quoting, split here and not by the code under test.
using Record = std::map<std::string, std::string>;
[[nodiscard]] std::vector<Record> recordsOf(const Path& file);

/// The message of the Error that `step` throws, or "no error".
[[nodiscard]] std::string errorOf(const std::function<void()>& step);

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

/// Paths, since text converts to them on every system and they do not to text.
using Arguments = std::vector<Path>;

/// Runs a program with no display. The status is 127 if there is none such. Unless a `cache` is given, no run
/// finds what another has measured.
Outcome runProgram(const Path& program, const Arguments& arguments, const Path& cache = {});
Outcome runSpotcheck(const Arguments& arguments);

} // namespace spotcheck::test
