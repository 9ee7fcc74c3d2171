#include "image/pixels.hpp"

#include <gmock/gmock.h>

namespace karat {
namespace {

using testing::ElementsAre;

Color grey(int level) {
    const auto channel = static_cast<std::uint8_t>(level);
    return {channel, channel, channel, channel};
}

TEST(Pixels, PremultiplyRoundsToNearest) {
    std::vector<Color> pixels{{255, 128, 1, 128}, {9, 8, 7, 255}, {200, 100, 50, 0}};
    premultiply(pixels);
    EXPECT_THAT(pixels, ElementsAre(Color{128, 64, 1, 128}, Color{9, 8, 7, 255}, grey(0)));
}

TEST(Pixels, UnpremultiplyLosesNothing) {
    std::vector<Color> every;
    for (int alpha = 0; alpha <= 255; ++alpha) {
        for (int level = 0; level <= alpha; ++level) {
            every.push_back({grey(level).r, 0, grey(alpha - level).b, grey(alpha).a});
        }
    }
    std::vector<Color> pixels = every;
    unpremultiply(pixels);
    EXPECT_NE(pixels, every);
    premultiply(pixels);
    EXPECT_EQ(pixels, every);
}

TEST(Pixels, UnpremultiplyClampsAddedLight) {
    std::vector<Color> pixels{{200, 50, 0, 100}, {200, 50, 0, 0}};
    unpremultiply(pixels);
    EXPECT_THAT(pixels, ElementsAre(Color{255, 128, 0, 100}, grey(0)));
}

TEST(Pixels, HalvingAveragesBlocksOfFour) {
    const Image half = half_size({4,
                                  2,
                                  {grey(0),
                                   grey(40),
                                   {4, 0, 0, 0},
                                   {0, 8, 0, 0}, //
                                   grey(80),
                                   grey(120),
                                   {0, 0, 12, 0},
                                   {0, 0, 0, 16}}});
    EXPECT_EQ((Size{half.width, half.height}), (Size{2, 1}));
    EXPECT_THAT(half.pixels, ElementsAre(grey(60), Color{1, 2, 3, 4}));
}

TEST(Pixels, HalvingAnOddSideWeighsEveryTexelAlike) {
    const std::vector<std::vector<Color>> expected{{grey(100), grey(0)},
                                                   {grey(100), grey(0)},
                                                   {grey(50), grey(50)},
                                                   {grey(0), grey(100)},
                                                   {grey(0), grey(100)}};
    for (std::size_t lit = 0; lit < expected.size(); ++lit) {
        std::vector<Color> line(5, grey(0));
        line[lit] = grey(250);
        EXPECT_EQ(half_size({5, 1, line}).pixels, expected[lit]) << lit;
        EXPECT_EQ(half_size({1, 5, line}).pixels, expected[lit]) << lit;
    }
}

TEST(Pixels, MipCountReachesOneTexel) {
    EXPECT_EQ(mip_count({1, 1}), 1);
    EXPECT_EQ(mip_count({255, 3}), 8);
    EXPECT_EQ(mip_count({3, 256}), 9);

    Image image{37, 11, std::vector<Color>(37 * 11, grey(77))};
    for (std::int32_t level = 1; level < mip_count({37, 11}); ++level) {
        image = half_size(image);
    }
    EXPECT_THAT(image.pixels, ElementsAre(grey(77)));
}

} // namespace
} // namespace karat
