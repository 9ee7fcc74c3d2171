#include <karat/window.hpp>

#include "support/errors.hpp"

#include <gtest/gtest.h>

#include <array>
#include <random>

namespace karat::test {
namespace {

using enum AspectPolicy;

constexpr Size design{320, 180};
constexpr std::array policies{Letterbox, Stretch, Expand, PixelPerfect, Native};

WindowLayout fit(AspectPolicy policy, Size window, float density = 1) {
    return compute_layout(policy, design, window, density);
}

TEST(Layout, LetterboxKeepsTheShapeAndRendersAtTheWindowsResolution) {
    EXPECT_EQ(fit(Letterbox, {800, 800}),
              (WindowLayout{{320, 180}, {800, 450}, {0, 175, 800, 450}}));
    EXPECT_EQ(fit(Letterbox, {1000, 360}),
              (WindowLayout{{320, 180}, {640, 360}, {180, 0, 640, 360}}));
    EXPECT_EQ(fit(Letterbox, {160, 160}), (WindowLayout{{320, 180}, {160, 90}, {0, 35, 160, 90}}));
}

TEST(Layout, StretchFillsTheWindow) {
    EXPECT_EQ(fit(Stretch, {500, 700}), (WindowLayout{{320, 180}, {500, 700}, {0, 0, 500, 700}}));
}

TEST(Layout, ExpandGrowsOneAxis) {
    EXPECT_EQ(fit(Expand, {640, 640}), (WindowLayout{{320, 320}, {640, 640}, {0, 0, 640, 640}}));
    EXPECT_EQ(fit(Expand, {1001, 360}).logical_size, (Vec2{500.5F, 180}));
}

TEST(Layout, PixelPerfectEnlargesByAWholeNumber) {
    EXPECT_EQ(fit(PixelPerfect, {1000, 700}),
              (WindowLayout{{320, 180}, design, {20, 80, 960, 540}}));
    EXPECT_EQ(fit(PixelPerfect, {959, 540}).destination, (PixelRect{159, 90, 640, 360}));
    EXPECT_EQ(fit(PixelPerfect, {1920, 1080}, 2).destination, (PixelRect{0, 0, 1920, 1080}));
}

TEST(Layout, PixelPerfectShrinksToFitASmallWindow) {
    EXPECT_EQ(fit(PixelPerfect, {160, 160}), (WindowLayout{{320, 180}, design, {0, 35, 160, 90}}));
}

TEST(Layout, NativeHasOneUnitToThePoint) {
    EXPECT_EQ(fit(Native, {1000, 600}, 2),
              (WindowLayout{{500, 300}, {1000, 600}, {0, 0, 1000, 600}}));
}

TEST(Layout, AWindowWithNoAreaStillHasSomethingToDrawOn) {
    for (const AspectPolicy policy : policies) {
        const WindowLayout layout = fit(policy, {0, 300});
        EXPECT_EQ(layout, (WindowLayout{{320, 180}, design, {}}));
        EXPECT_EQ(layout.to_logical({3, 4}), (Vec2{3, 4}));
    }
}

TEST(Layout, ThePictureIsAlwaysInsideTheWindowAndMapsOntoTheLogicalArea) {
    std::mt19937 random(1);
    const auto side = [&] {
        return 1 + static_cast<std::int32_t>(random() % (random() % 2 == 0 ? 8 : 4000));
    };
    for (int round = 0; round < 5000; ++round) {
        const Size window{side(), side()};
        const WindowLayout layout =
            compute_layout(policies[round % policies.size()], {side(), side()}, window, 1.5F);
        const PixelRect area = layout.destination;
        ASSERT_TRUE(area.x >= 0 && area.width > 0 && area.x + area.width <= window.width);
        ASSERT_TRUE(area.y >= 0 && area.height > 0 && area.y + area.height <= window.height);
        ASSERT_TRUE(layout.render_size.width > 0 && layout.render_size.height > 0);

        const Vec2 corner{static_cast<float>(area.x + area.width),
                          static_cast<float>(area.y + area.height)};
        ASSERT_FLOAT_EQ(layout.to_logical(corner).x, layout.logical_size.x);
        ASSERT_FLOAT_EQ(layout.to_logical(corner).y, layout.logical_size.y);
        ASSERT_FLOAT_EQ(layout.to_pixels(layout.logical_size).x, corner.x);
        ASSERT_FLOAT_EQ(layout.to_pixels(layout.logical_size).y, corner.y);
    }
}

TEST(Layout, RefusesNonsense) {
    EXPECT_TRUE(fails_with([] { fit(AspectPolicy{9}, design); }, ErrorCode::InvalidArgument,
                           {"AspectPolicy"}));
    EXPECT_TRUE(
        fails_with([] { fit(Native, design, 0); }, ErrorCode::InvalidArgument, {"density"}));
    EXPECT_TRUE(fails_with([] { compute_layout(Native, {}, design, 1); },
                           ErrorCode::InvalidArgument, {"0x0"}));
}

} // namespace
} // namespace karat::test
