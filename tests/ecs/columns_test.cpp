#include "ecs/rig.hpp"

#include <karat/columns.hpp>

#include <gmock/gmock.h>

#include <cmath>
#include <limits>

namespace karat::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::IsNan;

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

template <typename Number>
NumberView view_of(std::vector<Number>& numbers) {
    return {reinterpret_cast<std::byte*>(numbers.data()), numbers.size(), sizeof(Number),
            detail::Field<Number>::type, true};
}

template <typename Number>
class ColumnsOf : public testing::Test {};
using NumberTypes = testing::Types<float, double>;
TYPED_TEST_SUITE(ColumnsOf, NumberTypes, testing::internal::DefaultNameGenerator);

TYPED_TEST(ColumnsOf, GiveEachOperationsResult) {
    std::vector<TypeParam> numbers(3);
    std::vector<float> others{1, -2, 4};
    const NumberView target = view_of(numbers);
    columns::fill(target, 7);
    EXPECT_THAT(numbers, ElementsAre(7, 7, 7));
    columns::copy(target, view_of(others));
    EXPECT_THAT(numbers, ElementsAre(1, -2, 4));
    columns::add(target, 0.5);
    EXPECT_THAT(numbers, ElementsAre(1.5, -1.5, 4.5));
    columns::scale(target, 2);
    EXPECT_THAT(numbers, ElementsAre(3, -3, 9));
    columns::add_scaled(target, view_of(others), 0.5);
    EXPECT_THAT(numbers, ElementsAre(3.5, -4, 11));
    columns::multiply(target, view_of(others));
    EXPECT_THAT(numbers, ElementsAre(3.5, 8, 44));
    columns::clamp(target, 4, 10);
    EXPECT_THAT(numbers, ElementsAre(4, 8, 10));
    columns::add_scaled(target, target);
    EXPECT_THAT(numbers, ElementsAre(8, 16, 20));
    EXPECT_EQ(columns::sum(target), 44);
    EXPECT_THAT(columns::rows_between(target, 8, 16), ElementsAre(0, 1));
    EXPECT_THAT(columns::rows_outside(target, 16, 16), ElementsAre(0, 2));
}

TYPED_TEST(ColumnsOf, MoveAndFindPoints) {
    std::vector<TypeParam> x{0, 1, 2, 3, 1};
    std::vector<TypeParam> y{0, 1, 2, 1, std::numeric_limits<TypeParam>::quiet_NaN()};
    std::vector<float> speed_x{2, 0, 0, 2, 0};
    std::vector<float> speed_y{2, -4, 2, 0, 0};
    columns::add_scaled_points(view_of(x), view_of(y), view_of(speed_x), view_of(speed_y), 0.5);
    EXPECT_THAT(x, ElementsAre(1, 1, 2, 4, 1));
    EXPECT_THAT(y, ElementsAre(1, -1, 3, 1, IsNan()));
    EXPECT_THAT(columns::rows_in_rect(view_of(x), view_of(y), {1, 1, 2, 2}), ElementsAre(0, 2));
    EXPECT_THAT(columns::rows_outside_rect(view_of(x), view_of(y), {1, 1, 2, 2}),
                ElementsAre(1, 3));
    y.pop_back();
    EXPECT_TRUE(fails_with([&] { columns::rows_in_rect(view_of(x), view_of(y), {}); },
                           ErrorCode::InvalidArgument, {"5 rows"}));
}

TEST(Columns, MoveAndFindPointsWhoseYFollowsTheirX) {
    std::vector<float> points{0, 1, 9, 2, 3, 9, 4, 0, 9};
    std::vector<float> speeds{2, 2, 0, 4, -4, 2};
    const auto field = [](std::vector<float>& numbers, std::size_t index, std::uint32_t stride) {
        return NumberView{reinterpret_cast<std::byte*>(&numbers[index]), 3, stride, FieldType::F32,
                          true};
    };
    const NumberView x = field(points, 0, 12);
    const NumberView y = field(points, 1, 12);
    columns::add_scaled_points(x, y, field(speeds, 0, 8), field(speeds, 1, 8), 0.5);
    EXPECT_THAT(points, ElementsAre(1, 2, 9, 2, 5, 9, 2, 1, 9));
    EXPECT_THAT(columns::rows_in_rect(x, y, {1, 1, 1, 3}), ElementsAre(0, 2));
    EXPECT_THAT(columns::rows_outside_rect(x, y, {1, 1, 1, 3}), ElementsAre(1));
}

TEST(Columns, RoundOnceAsAScriptsLoopDoes) {
    Random random(1);
    std::vector<float> positions(1000);
    std::vector<float> speeds(1000);
    std::vector<float> expected(1000);
    std::int32_t differing_in_f32 = 0;
    for (std::size_t row = 0; row < positions.size(); ++row) {
        positions[row] = static_cast<float>(random.integer(-999, 999)) / 77;
        speeds[row] = static_cast<float>(random.integer(-999, 999)) / 3;
        expected[row] = static_cast<float>(positions[row] + (speeds[row] * tick_seconds));
        const float in_f32 = positions[row] + (speeds[row] * static_cast<float>(tick_seconds));
        differing_in_f32 += in_f32 != expected[row] ? 1 : 0;
    }
    ASSERT_GT(differing_in_f32, 0);
    columns::add_scaled(view_of(positions), view_of(speeds), tick_seconds);
    EXPECT_EQ(positions, expected);
}

TEST(Columns, SumInOrderAndInDoublePrecision) {
    std::vector<float> singles{16'777'216, 1, 1};
    EXPECT_EQ(columns::sum(view_of(singles)), 16'777'218);
    std::vector<double> doubles{1, 1e100, -1e100, 2};
    EXPECT_EQ(columns::sum(view_of(doubles)), 2);
}

TEST(Columns, ChangeOneFieldOfAQuerysBatch) {
    World world;
    const Entities entities = world.spawn_many(300, Position{1, 2}, Velocity{10, 20});
    const auto y_of = [](ColumnView column) {
        return NumberView{column.data + sizeof(float), column.count, column.stride, FieldType::F32,
                          column.writable};
    };
    for (QueryRun run(world, world.query<Position, const Velocity>().id()); run.next();) {
        columns::add_scaled(y_of(run.column(0)), y_of(run.column(1)), 0.5);
        EXPECT_TRUE(
            fails_with([&] { columns::fill(y_of(run.column(1)), 0); }, ErrorCode::AccessViolation));
    }
    for (const Entity entity : entities) {
        ASSERT_EQ(world.read<Position>(entity).x, 1);
        ASSERT_EQ(world.read<Position>(entity).y, 12);
    }
}

TEST(Columns, TakeAnyStrideAndAlignment) {
    std::vector<std::byte> bytes(1 + (3 * 9), std::byte{0xAB});
    const NumberView odd{bytes.data() + 1, 3, 9, FieldType::F64, true};
    float one_for_all = 2.5F;
    columns::copy(odd, {reinterpret_cast<std::byte*>(&one_for_all), 3, 0});
    EXPECT_EQ(columns::sum(odd), 7.5);
    for (std::size_t gap = 0; gap < bytes.size(); gap += 9) {
        EXPECT_EQ(bytes[gap], std::byte{0xAB});
    }
}

TEST(Columns, MayBeEmpty) {
    const NumberView nothing{.writable = true};
    columns::multiply(nothing, nothing);
    EXPECT_EQ(columns::sum(nothing), 0);
    EXPECT_THAT(columns::rows_outside(nothing, 0, 1), IsEmpty());
}

TEST(Columns, CarryNotANumberAlongAndPutItInNoRange) {
    std::vector<double> numbers{not_a_number, infinity, 1};
    const NumberView view = view_of(numbers);
    EXPECT_THAT(columns::rows_between(view, -infinity, infinity), ElementsAre(1, 2));
    EXPECT_THAT(columns::rows_outside(view, 0, 2), ElementsAre(1));
    EXPECT_THAT(columns::sum(view), IsNan());
    columns::clamp(view, 2, 5);
    EXPECT_THAT(numbers, ElementsAre(IsNan(), 5, 2));
    columns::fill(view, 0);
    EXPECT_THAT(numbers, ElementsAre(0, 0, 0));

    std::vector<float> singles{1};
    columns::scale(view_of(singles), 1e300);
    EXPECT_EQ(singles[0], infinity);
}

TEST(Columns, RefuseBadArgumentsAndChangeNothing) {
    std::vector<float> numbers{1, 2};
    std::vector<float> longer{1, 2, 3};
    std::vector<std::int32_t> integers{1, 2};
    const NumberView good = view_of(numbers);
    NumberView read_only = good;
    read_only.writable = false;

    for (const auto change : {columns::fill, columns::add, columns::scale}) {
        EXPECT_TRUE(
            fails_with([&] { change(read_only, 9); }, ErrorCode::AccessViolation, {"read-only"}));
    }
    const auto add_twice = +[](NumberView a, NumberView b) { columns::add_scaled(a, b, 2); };
    for (const auto combine : {columns::copy, columns::multiply, add_twice}) {
        EXPECT_TRUE(fails_with([&] { combine(read_only, good); }, ErrorCode::AccessViolation));
        EXPECT_TRUE(fails_with([&] { combine(good, view_of(longer)); }, ErrorCode::InvalidArgument,
                               {"2 rows", "3"}));
        EXPECT_TRUE(fails_with([&] { combine(good, view_of(integers)); },
                               ErrorCode::InvalidArgument, {"i32"}));
        EXPECT_TRUE(
            fails_with([&] { combine(good, {.count = 2}); }, ErrorCode::InvalidArgument, {"null"}));
    }
    EXPECT_TRUE(fails_with([&] { columns::clamp(read_only, 0, 0); }, ErrorCode::AccessViolation));
    EXPECT_TRUE(fails_with([&] { columns::clamp(good, 5, 4); }, ErrorCode::InvalidArgument));
    EXPECT_TRUE(
        fails_with([&] { columns::clamp(good, not_a_number, 4); }, ErrorCode::InvalidArgument));
    EXPECT_THAT(numbers, ElementsAre(1, 2));
}

} // namespace
} // namespace karat::test
