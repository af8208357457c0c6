#include "core/base/paths.h"
#include "tests/support/files.h"

#include <gtest/gtest.h>

namespace spotcheck::test {

namespace {

TEST(Paths, AreStoredRelativeAndWithSlashes) {
    const TempFolder folder;
    EXPECT_EQ(portablePath(wholePath(folder / "扫描/../a b" / "x.tif"), wholePath(folder / "work")),
              "../a b/x.tif");
}

TEST(Paths, MayBeLongerThanWindowsOnceAllowed) {
    const TempFolder folder;
    const std::string longName(100, 'a');
    const Path deep = Path(longName) / longName / longName;
    create_directories(folder / deep / "inner");
    const Path file = folder.write(deep / "x.tif", "pixels");
    EXPECT_EQ(wholePath(folder / deep / "inner/../x.tif"), file);
    EXPECT_EQ(entriesOf(folder / deep), (std::vector{folder / deep / "inner", file}));
    EXPECT_TRUE(entriesOf(file).empty());
    for (const Path& made : {file, folder / deep / "inner", folder / deep, folder / deep.parent_path()})
        remove(made); // On Windows, remove_all cannot list such a folder.
}

#ifdef _WIN32
TEST(Paths, KeepTheirDriveOrShareWhereItDiffers) {
    EXPECT_EQ(portablePath(R"(D:\scans\x.tif)", R"(C:\work)"), "D:/scans/x.tif");
    EXPECT_EQ(portablePath(R"(c:\scans\x.tif)", R"(C:\work)"), "../scans/x.tif");
    EXPECT_EQ(portablePath(R"(\\lab\one\x.tif)", R"(\\lab\two\work)"), "//lab/one/x.tif");
    EXPECT_EQ(portablePath(R"(\\localhost\one\x.tif)", R"(\\localhost\one\work)"), "../x.tif");
    EXPECT_EQ(wholePath(Path(R"(\\lab\one\work)") / "../x.tif").string(), R"(\\lab\one\x.tif)");
    EXPECT_EQ(wholePath(pathFrom(R"(C:\work)", "//lab/one/x.tif")).string(), R"(\\lab\one\x.tif)");
}

TEST(Paths, HaveTheLetterCaseThatIsOnTheDisk) {
    const TempFolder folder;
    create_directories(folder / "Scans");
    folder.write("Scans/Slide.tif", "pixels");
    EXPECT_EQ(portablePath(folder / "scans/SLIDE.tif", folder / "SCANS"), "Slide.tif");
}
#endif

} // namespace

} // namespace spotcheck::test
