#include <karat/math.hpp>
#include <karat/random.hpp>

#include "core/hash.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <vector>

namespace karat {
namespace {

constexpr auto quarter_turn = static_cast<float>(math::pi / 2);

testing::AssertionResult near(Vec3 actual, Vec3 expected) {
    if (math::distance3(actual, expected) < 1e-5F) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure()
           << "got " << actual.x << ", " << actual.y << ", " << actual.z;
}

TEST(Vec2, LengthsAndProducts) {
    EXPECT_EQ(math::length({3, 4}), 5);
    EXPECT_EQ(math::distance({1, 1}, {4, 5}), 5);
    EXPECT_EQ(math::dot({1, 2}, {3, 4}), 11);
    EXPECT_EQ(math::cross({1, 0}, {0, 1}), 1);
    EXPECT_EQ(math::lerp2({0, 4}, {8, 0}, 0.25F), (Vec2{2, 3}));
}

TEST(Vec2, NormalizesVectorsOfAnySize) {
    EXPECT_EQ(math::normalize({3, 4}), (Vec2{0.6F, 0.8F}));
    EXPECT_EQ(math::normalize({0, 1e-40F}), (Vec2{0, 1}));
    EXPECT_EQ(math::normalize({-1e38F, 0}), (Vec2{-1, 0}));
    EXPECT_EQ(math::normalize({}), Vec2{});
}

TEST(Vec2, PositiveAnglesTurnFromRightToDown) {
    EXPECT_LT(math::distance(math::rotate({2, 1}, quarter_turn), {-1, 2}), 1e-6);
    EXPECT_EQ(math::angle_of({0, 3}), quarter_turn);
}

TEST(Rect, HoldsItsLeftAndTopEdgesOnly) {
    const Rect rect = {10, 20, 30, 40};
    EXPECT_TRUE(math::contains(rect, {10, 20}));
    EXPECT_FALSE(math::contains(rect, {40, 30}));
    EXPECT_FALSE(math::contains(rect, {20, 60}));
    EXPECT_EQ(math::center(rect), (Vec2{25, 40}));
}

TEST(Rect, OverlapsOnlyWhereAreaIsShared) {
    const Rect rect = {0, 0, 10, 10};
    EXPECT_EQ(math::intersection(rect, {6, -2, 10, 5}), (Rect{6, 0, 4, 3}));
    EXPECT_EQ(math::intersection(rect, {20, 20, 1, 1}), Rect{});
    EXPECT_FALSE(math::overlaps(rect, {10, 0, 5, 5}));
    EXPECT_FALSE(math::overlaps(rect, {5, 5, 0, 1}));
    EXPECT_FALSE(math::overlaps(rect, {NAN, 5, 1, 1}));
    EXPECT_EQ(math::enclose(rect, {6, -2, 10, 5}), (Rect{0, -2, 16, 12}));
}

TEST(Vec3, LengthsAndProducts) {
    EXPECT_EQ(math::length3({2, 3, 6}), 7);
    EXPECT_EQ(math::dot3({1, 2, 3}, {4, 5, 6}), 32);
    EXPECT_EQ(math::cross3({1, 0, 0}, {0, 1, 0}), (Vec3{0, 0, 1}));
    EXPECT_EQ(math::normalize3({0, 0, 1e-30F}), (Vec3{0, 0, 1}));
    EXPECT_EQ(math::normalize3({}), Vec3{});
    EXPECT_EQ(math::lerp3({}, {2, 4, 6}, 0.5F), (Vec3{1, 2, 3}));
}

TEST(Quat, TurnsRightHandedAndComposesRightToLeft) {
    const Quat about_z = math::quat_from_axis_angle({0, 0, 5}, quarter_turn);
    const Quat about_x = math::quat_from_axis_angle({1, 0, 0}, quarter_turn);
    EXPECT_TRUE(near(math::rotate3({1, 0, 0}, about_z), {0, 1, 0}));
    EXPECT_TRUE(near(math::rotate3({1, 0, 0}, math::quat_multiply(about_x, about_z)), {0, 0, 1}));
    EXPECT_TRUE(near(math::rotate3({0, 1, 0}, math::quat_inverse(about_z)), {1, 0, 0}));
    EXPECT_EQ(math::quat_from_axis_angle({}, 1), Quat{});
    EXPECT_EQ(math::quat_normalize({0, 2, 0, 0}), (Quat{0, 1, 0, 0}));
    EXPECT_EQ(math::quat_normalize({0, 0, 0, 0}), Quat{});
}

TEST(Quat, SlerpTakesTheShortWayAtASteadySpeed) {
    const Quat three_quarters = math::quat_from_axis_angle({0, 0, 1}, 3 * quarter_turn);
    const Quat third = math::quat_slerp({}, three_quarters, 1.0F / 3);
    EXPECT_TRUE(near(math::rotate3({2, 0, 0}, third), {std::numbers::sqrt3_v<float>, -1, 0}));
    EXPECT_EQ(math::quat_slerp(third, third, 0.5F), third);
}

TEST(Mat4, ScalesThenRotatesThenMoves) {
    const Quat about_z = math::quat_from_axis_angle({0, 0, 1}, quarter_turn);
    const Mat4 matrix = math::mat4_compose({10, 0, 0}, about_z, {2, 3, 4});
    const Mat4 lift = math::mat4_compose({0, 1, 0}, {}, {1, 1, 1});
    EXPECT_TRUE(near(math::transform_point(matrix, {1, 1, 1}), {7, 2, 4}));
    EXPECT_TRUE(near(math::transform_direction(matrix, {1, 1, 1}), {-3, 2, 4}));
    EXPECT_TRUE(near(math::transform_point(math::mat4_inverse(matrix), {7, 2, 4}), {1, 1, 1}));
    EXPECT_TRUE(near(math::transform_point(math::mat4_multiply(matrix, lift), {}), {7, 0, 0}));
}

TEST(Mat4, CamerasLookDownMinusZWithDepthFromZeroToOne) {
    const Mat4 view = math::mat4_look_at({5, 0, 0}, {}, {0, 1, 0});
    EXPECT_TRUE(near(math::transform_point(view, {0, 1, -2}), {2, 1, -5}));
    const Mat4 perspective = math::mat4_perspective(quarter_turn, 2, 1, 10);
    EXPECT_TRUE(near(math::transform_point(perspective, {2, 1, -1}), {1, 1, 0}));
    EXPECT_TRUE(near(math::transform_point(perspective, {-20, 0, -10}), {-1, 0, 1}));
    const Mat4 box = math::mat4_orthographic(0, 8, 0, 4, 1, 3);
    EXPECT_TRUE(near(math::transform_point(box, {8, 0, -2}), {1, -1, 0.5F}));
}

// A version of GLM that orders its arithmetic differently would change recordings' hashes.
TEST(Mat4, ResultsArePinned) {
    Random random(1);
    const auto number = [&] { return static_cast<float>(random.range(-4, 4)); };
    const auto vector = [&] { return Vec3{number(), number(), number()}; };
    std::vector<Vec3> results;
    Quat rotation;
    for (int round = 0; round < 100; ++round) {
        const Vec3 a = vector();
        const Vec3 b = vector();
        const Quat turn = math::quat_multiply(math::quat_from_axis_angle(a, b.x), rotation);
        rotation = math::quat_normalize(math::quat_slerp(rotation, turn, 0.7F));
        const Mat4 matrix = math::mat4_multiply(math::mat4_look_at(a, b, {0, 1, 0}),
                                                math::mat4_compose(a, rotation, b));
        results.push_back(math::rotate3(math::cross3(a, b), rotation) * math::dot3(a, b));
        results.push_back(math::transform_point(math::mat4_inverse(matrix), a));
    }
    EXPECT_EQ(hash_bytes(std::as_bytes(std::span(results))), 0x9f56a7e384724f1cU);
}

} // namespace
} // namespace karat
