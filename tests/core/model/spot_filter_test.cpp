#include "core/model/spot_filter.h"
#include "tests/support/files.h"
#include "tests/support/slides.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

TEST(SpotFilter, MicrometresNeedTheSizeOfAPixel) {
    PlantedSlide slide = tableSlide({"a", "b"}, {{"g", 100, 100}});
    changeSpots(slide, [](Spot& spot, std::size_t) { spot.diameterPx = 10; });
    const auto isSmall = [&] { return SpotFilter("diameter under 60 um", slide.table, true).matches(0); };
    EXPECT_THAT(errorOf(isSmall), testing::HasSubstr("do not give the size of a pixel"));

    slide.table.pixelSizeUm = 5;
    EXPECT_TRUE(isSmall());
    slide.table.pixelSizeUm = 10;
    EXPECT_FALSE(isSmall());
}

} // namespace
} // namespace spotcheck::test
