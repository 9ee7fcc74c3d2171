#include "support/allocations.hpp"
#include "text/glyph_cache.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace karat::test {
namespace {

/// Each glyph is a square as large as the em, filled with its own number.
class SquareFace final : public FontFace {
public:
    SquareFace() { id = 1; }

    static Color color_of(std::uint32_t glyph) { return rgb(glyph); }

    [[nodiscard]] bool has(char32_t /*code_point*/) const override { return true; }
    void shape(const ShapeRun& /*run*/, std::vector<ShapedGlyph>& /*glyphs*/) override {}
    [[nodiscard]] RasterPlan plan(float pixels) const override { return {pixels}; }
    void rasterize(const GlyphRequest& request, GlyphImage& image) override {
        const auto side = static_cast<std::int32_t>(request.size);
        image.reset(side, side);
        image.size = request.size;
        std::ranges::fill(image.texels.pixels, color_of(request.glyph));
    }
    [[nodiscard]] std::shared_ptr<FontFace> variant(const FaceOptions& /*options*/) const override {
        return nullptr;
    }
};

/// Draws frames as the renderer does, with a picture that stands for the GPU's.
struct GlyphFrames {
    explicit GlyphFrames(std::int32_t max_side) : cache(max_side) {}

    void use(std::uint32_t first, std::uint32_t count, float size) {
        for (std::uint32_t glyph = first; glyph < first + count; ++glyph) {
            used.push_back(cache.find(face, {glyph, size}));
        }
    }

    /// Returns how many of the frame's glyphs are not on the GPU, whole and with a clear border.
    std::size_t end_frame() {
        const Image& atlas = cache.atlas.image();
        if (gpu.pixels.size() != atlas.pixels.size()) {
            gpu = {atlas.width, atlas.height, std::vector(atlas.pixels.size(), white_with(0))};
        }
        while (const std::optional<AtlasPatch> patch = cache.atlas.take_patch()) {
            const auto [x, y, width, height] = patch->region;
            for (std::int32_t row = 0; row < height; ++row) {
                std::ranges::copy(patch->texels.subspan(std::size_t{1} * row * width, width),
                                  &at(x, y + row));
            }
            ++patches;
        }
        const std::size_t lost = std::ranges::count_if(used, [&](const CachedGlyph& glyph) {
            const auto [x, y, width, height] = glyph.slot.cell;
            const Color color = SquareFace::color_of(glyph.request.glyph);
            return width == 0 || at(x + 1, y + 1) != color ||
                   at(x + width - 2, y + height - 2) != color ||
                   at(x + width - 1, y + height - 1).a != 0;
        });
        used.clear();
        cache.end_frame();
        return lost;
    }

    Color& at(std::int32_t x, std::int32_t y) { return gpu.pixels[(y * gpu.width) + x]; }

    SquareFace face;
    GlyphCache cache;
    Image gpu;
    std::vector<CachedGlyph> used;
    int patches = 0;
};

TEST(GlyphCache, GrowsWithoutDrawingAGlyphAgain) {
    GlyphFrames frames(4096);
    frames.use(0, 10, 30);
    EXPECT_EQ(frames.end_frame(), 0);
    EXPECT_EQ(frames.gpu.width, 512);
    frames.use(0, 2000, 30);
    EXPECT_EQ(frames.end_frame(), 0);
    EXPECT_EQ(frames.gpu.width, 2048);
    EXPECT_EQ(frames.cache.rasterized, 2000);
}

TEST(GlyphCache, EvictsOnlyWhatHasGoneOutOfUse) {
    GlyphFrames frames(512);
    for (std::uint32_t frame = 0; frame < 200; ++frame) {
        frames.use(0, 50, 14);
        frames.use(100 + (frame * 20), 20, static_cast<float>(25 + (frame % 40)));
        ASSERT_EQ(frames.used.back().size, 25 + (frame % 40));
        ASSERT_EQ(frames.end_frame(), 0) << frame;
    }
    EXPECT_EQ(frames.cache.rasterized, 50 + (200 * 20));
}

TEST(GlyphCache, AFrameThatNeedsTooMuchGetsCoarserGlyphsAndTheNextRecovers) {
    GlyphFrames frames(1024);
    frames.use(0, 200, 120);
    EXPECT_EQ(frames.used.front().size, 120);
    EXPECT_LT(frames.used.back().size, 120);
    EXPECT_EQ(frames.end_frame(), 0);
    frames.use(199, 1, 120);
    EXPECT_EQ(frames.used.back().size, 120);
    EXPECT_EQ(frames.end_frame(), 0);
}

TEST(GlyphCache, ASteadyFrameAllocatesAndUploadsNothing) {
    GlyphFrames frames(4096);
    const auto run_frame = [&] {
        frames.use(0, 100, 20);
        frames.end_frame();
    };
    run_frame();
    frames.patches = 0;
    EXPECT_EQ(count_allocations(run_frame), 0);
    EXPECT_EQ(frames.patches, 0);
}

} // namespace
} // namespace karat::test
