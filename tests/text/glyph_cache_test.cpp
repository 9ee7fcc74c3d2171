#include "text/glyph_cache.hpp"

#include "support/allocations.hpp"
#include "support/errors.hpp"
#include "unicode/utf8.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>

namespace karat {
namespace {

using test::fails_with;

constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

class Text : public testing::Test {
protected:
    std::vector<GlyphQuad> layout(std::string_view text, std::int32_t size = 40,
                                  LineAlign align = LineAlign::Left) {
        std::vector<GlyphQuad> quads;
        cache.layout(text, size, align, quads);
        return quads;
    }

    float width(std::string_view text) { return cache.measure(text, 40).x; }

    std::vector<Color> texels(PixelRect region) {
        const Image& atlas = cache.atlas();
        std::vector<Color> found;
        for (std::int32_t y = region.y; y < region.y + region.height; ++y) {
            for (std::int32_t x = region.x; x < region.x + region.width; ++x) {
                found.push_back(atlas.pixels.at((y * atlas.width) + x));
            }
        }
        return found;
    }

    GlyphCache cache;
};

std::u32string decode(std::string_view text) {
    std::u32string code_points;
    while (!text.empty()) {
        code_points += take_code_point(text);
    }
    return code_points;
}

TEST(Utf8, DecodesEveryLength) {
    EXPECT_EQ(decode("aé€😀"), U"aé€😀");
}

TEST(Utf8, ReplacesMalformedSequencesAndCarriesOn) {
    for (const std::string_view bad :
         {"\x80", "\xFF", "\xC3", "\xE2\x82", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
        EXPECT_EQ(decode(fmt::format("{0}x{0}", bad)), U"\uFFFDx\uFFFD");
    }
}

TEST_F(Text, GlyphsLieOnWholePixelsInsideTheMeasuredBox) {
    for (const std::int32_t size : {13, 40}) {
        std::vector<GlyphQuad> quads(99);
        const Vec2 box = cache.layout("Hé, Play\nnow", size, LineAlign::Center, quads);
        EXPECT_EQ(box, cache.measure("Hé, Play\nnow", static_cast<float>(size)));
        ASSERT_EQ(quads.size(), 10U);
        for (const auto& [to, from] : quads) {
            EXPECT_EQ((Vec2{to.x, to.y}), (Vec2{std::floor(to.x), std::floor(to.y)}));
            EXPECT_EQ(to.width, from.width);
            EXPECT_EQ(to.height, from.height);
            EXPECT_GE(std::min(to.x, to.y), -2);
            EXPECT_LE(to.x + to.width, box.x + 2);
            EXPECT_LE(to.y + to.height, box.y + 2);
        }
    }
}

TEST_F(Text, AGlyphIsUprightPremultipliedWhiteWithAClearBorder) {
    const auto [x, y, wide, high] = layout("L").at(0).source;
    EXPECT_NEAR(high, 2 + (40 * 0.69), 1.5); // The font's capitals are 0.69 em high.
    for (const Color texel : texels({x, y, wide, high})) {
        EXPECT_EQ(texel, (Color{texel.a, texel.a, texel.a, texel.a}));
    }
    for (const PixelRect edge : {PixelRect{x, y, wide, 1}, PixelRect{x, y + high - 1, wide, 1},
                                 PixelRect{x, y, 1, high}, PixelRect{x + wide - 1, y, 1, high}}) {
        EXPECT_THAT(texels(edge), testing::Each(Color{0, 0, 0, 0}));
    }
    EXPECT_EQ(texels({x + wide - 4, y + high - 3, 1, 1})[0].a, 255);
    EXPECT_EQ(texels({x + wide - 4, y + 2, 1, 1})[0].a, 0);
}

TEST_F(Text, MetricsAreInProportionToTheSize) {
    const Vec2 unit = cache.measure("Score:\t1234\nBest", 1);
    for (const float size : {0.0F, 7.3F, 16.0F, 5000.5F}) {
        EXPECT_FLOAT_EQ(cache.measure("Score:\t1234\nBest", size).x, unit.x * size);
        EXPECT_FLOAT_EQ(cache.measure("Score:\t1234\nBest", size).y, unit.y * size);
    }
    EXPECT_GT(unit.x, 1);
    EXPECT_TRUE(cache.atlas().pixels.empty());
}

TEST_F(Text, PairsAreKerned) {
    EXPECT_LT(width("AV"), width("A") + width("V") - 0.5F);
    EXPECT_LT(layout("AV").at(1).destination.x,
              width("A") + layout("V").at(0).destination.x - 0.5F);
}

TEST_F(Text, EveryKindOfLineEndBreaksOnce) {
    const Vec2 line = cache.measure("", 40);
    EXPECT_EQ(line.x, 0);
    for (const std::string_view text : {"H\nH", "H\r\nH", "H\rH", "\uFEFFH\r\nH"}) {
        EXPECT_EQ(cache.measure(text, 40), (Vec2{width("H"), 2 * line.y}));
        const auto quads = layout(text);
        ASSERT_EQ(quads.size(), 2U);
        EXPECT_EQ(quads[1].destination.x, quads[0].destination.x);
        EXPECT_NEAR(quads[1].destination.y - quads[0].destination.y, line.y, 1);
    }
}

TEST_F(Text, TabsStopEveryFourSpaces) {
    EXPECT_FLOAT_EQ(width("\t"), width("    "));
    EXPECT_FLOAT_EQ(width("i\t"), width("    "));
    EXPECT_FLOAT_EQ(width("\t\t"), 2 * width("    "));
}

TEST_F(Text, ShortLinesAreAlignedInTheBox) {
    const auto first_x = [&](LineAlign align) {
        return layout("H\nHHHHH", 40, align).at(0).destination.x;
    };
    const float slack = width("HHHHH") - width("H");
    EXPECT_NEAR(first_x(LineAlign::Center) - first_x(LineAlign::Left), slack / 2, 0.5);
    EXPECT_NEAR(first_x(LineAlign::Right) - first_x(LineAlign::Left), slack, 0.5);
}

TEST_F(Text, MissingAndMalformedCharactersShowAMark) {
    const auto quads = layout("猫\xFF"
                              "a");
    ASSERT_EQ(quads.size(), 3U);
    EXPECT_EQ(quads[0].source, quads[1].source);
    EXPECT_NE(quads[0].source, quads[2].source);
}

TEST_F(Text, TheDirtyRegionCoversWhatIsNew) {
    EXPECT_FALSE(cache.take_dirty_region());
    layout("a");
    EXPECT_EQ(cache.take_dirty_region(),
              (PixelRect{0, 0, cache.atlas().width, cache.atlas().height}));
    layout("a");
    EXPECT_FALSE(cache.take_dirty_region());
    const PixelRect cell = layout("ab").at(1).source;
    EXPECT_EQ(cache.take_dirty_region(), cell);
}

TEST_F(Text, GlyphsKeepTheirTexelsWhenTheAtlasGrows) {
    const PixelRect cell = layout("xyg").at(2).source;
    const std::vector<Color> before = texels(cell);
    const std::int32_t first_width = cache.atlas().width;
    std::ignore = cache.take_dirty_region();

    EXPECT_EQ(layout(alphabet, GlyphCache::max_raster_size).size(), alphabet.size());
    EXPECT_GT(cache.atlas().width, first_width);
    EXPECT_EQ(texels(cell), before);
    EXPECT_EQ(cache.take_dirty_region(),
              (PixelRect{0, 0, cache.atlas().width, cache.atlas().height}));
}

TEST_F(Text, AnimatedSizesNeverLoseAGlyph) {
    const std::vector<Color> label = texels(layout("Q", 20).at(0).source);
    for (std::int32_t frame = 0; frame < 500; ++frame) {
        cache.begin_frame();
        ASSERT_EQ(layout("GAME OVER! Try again", 1 + (frame % GlyphCache::max_raster_size)).size(),
                  17U);
        ASSERT_EQ(texels(layout("Q", 20).at(0).source), label);
    }
    EXPECT_EQ(cache.atlas().width, GlyphCache::max_atlas_size);
    EXPECT_EQ(cache.atlas().height, GlyphCache::max_atlas_size);
}

TEST_F(Text, AnOverfullFrameKeepsItsEarlierGlyphsAndTheNextRecovers) {
    const PixelRect cell = layout("g").at(0).source;
    const std::vector<Color> before = texels(cell);
    std::int32_t size = GlyphCache::max_raster_size;
    while (layout(alphabet, size).size() == alphabet.size()) {
        --size;
    }
    EXPECT_EQ(texels(cell), before);
    cache.begin_frame();
    EXPECT_EQ(layout(alphabet, size).size(), alphabet.size());
}

TEST_F(Text, ASteadyFrameAllocatesAndUploadsNothing) {
    std::vector<GlyphQuad> quads;
    const auto frame = [&] {
        cache.begin_frame();
        cache.layout(alphabet, 256, LineAlign::Left, quads);
        cache.layout(alphabet, 230, LineAlign::Left, quads);
        cache.layout("Score\t12\nBest 30", 14, LineAlign::Right, quads);
        return cache.take_dirty_region();
    };
    EXPECT_TRUE(frame());
    EXPECT_EQ(test::count_allocations([&] { EXPECT_FALSE(frame()); }), 0U);
}

TEST_F(Text, SizesAreChecked) {
    EXPECT_EQ(GlyphCache::raster_size(15.6F), 16);
    EXPECT_EQ(GlyphCache::raster_size(NAN), 1);
    EXPECT_EQ(GlyphCache::raster_size(INFINITY), GlyphCache::max_raster_size);
    EXPECT_TRUE(fails_with([&] { layout("a", 0); }, ErrorCode::InvalidArgument));
    EXPECT_TRUE(fails_with([&] { layout("a", 257); }, ErrorCode::InvalidArgument));
    EXPECT_TRUE(fails_with([&] { layout("a", 9, LineAlign{3}); }, ErrorCode::InvalidArgument));
    for (const float size : {NAN, -1.0F}) {
        EXPECT_TRUE(fails_with([&] { std::ignore = cache.measure("a", size); },
                               ErrorCode::InvalidArgument));
    }
}

} // namespace
} // namespace karat
