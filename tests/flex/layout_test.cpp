// What the boxes are. chromium_boxes.txt covers all that CSS has too.
#include "flex/rig.hpp"
#include "support/errors.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>
#include <limits>
#include <utility>

namespace karat::test {
namespace {

using flex::BoxId;

TEST(FlexChromium, BoxesAreTheSame) {
    // `./dev test chromium` gives fresh cases this way.
    const char* given = std::getenv("KARAT_FLEX_CASES"); // NOLINT(concurrency-mt-unsafe)
    std::ifstream file(given != nullptr ? given : "tests/flex/chromium_boxes.txt");
    int count = 0;
    for (std::string line; std::getline(file, line);) {
        if (!line.starts_with('#')) {
            ++count;
            const std::string differences = differences_in_case(line);
            EXPECT_TRUE(differences.empty()) << "differs: " << line << '\n' << differences;
        }
    }
    EXPECT_GT(count, 300);
}

TEST(FlexChromium, AWrongBoxIsNoticed) {
    const std::string start = "case ( width=50 height=20 ( grow=1 @0,0,";
    EXPECT_EQ(differences_in_case(start + "50,20 ) )"), "");
    EXPECT_NE(differences_in_case(start + "50.2,20 ) )"), "");
}

TEST(FlexLengths, AreWrittenAsNumbersOrText) {
    const Layout layout{
        .width = 200, .height = percent(50), .padding = 8, .margin = {0, automatic}};
    EXPECT_EQ(layout.width, parse_length(" 200px "));
    EXPECT_EQ(layout.height, parse_length("50%"));
    EXPECT_EQ(layout.padding, Edges(8, 8, 8, 8));
    EXPECT_EQ(layout.margin, parse_edges("0 auto"));
    EXPECT_EQ(parse_length("-1.5"), pixels(-1.5F));
    EXPECT_EQ(parse_edges("1 2% 3"), Edges(1, percent(2), 3, percent(2)));
    EXPECT_EQ(parse_edges("1 2 3 4").left, pixels(4));
    for (const char* text : {"", "px", "%", "12em", "1 2", "12 px", "nan", "inf", "1e99", "1,5"}) {
        EXPECT_TRUE(fails_with([&] { parse_length(text); }, ErrorCode::InvalidArgument,
                               {"is not a length", "50%"}))
            << text;
    }
    for (const char* text : {" ", "1 2 3 4 5"}) {
        EXPECT_TRUE(
            fails_with([&] { parse_edges(text); }, ErrorCode::InvalidArgument, {"one to four"}));
    }
}

TEST(FlexAnchors, PinEachPointInsideThePadding) {
    FlexRig rig;
    rig.tree.set_layout(rig.root, {.padding = {10, 20}});
    const BoxId filler = rig.add(rig.root, {.grow = 1});
    const BoxId box = rig.add(rig.root);
    auto number = static_cast<int>(Anchor::TopLeft);
    for (const float y : {15.0F, 285.0F, 555.0F}) {
        for (const float x : {25.0F, 350.0F, 675.0F}) {
            const auto anchor = static_cast<Anchor>(number++);
            rig.tree.set_layout(box, {.width = 100, .height = 30, .margin = 5, .anchor = anchor});
            rig.update();
            EXPECT_EQ(rig.tree.rect(box), (Rect{x, y, 100, 30}));
        }
    }
    EXPECT_EQ(rig.tree.rect(filler), rig.tree.inner_rect(rig.root));
}

TEST(FlexAnchors, APivotAndAnOffsetMoveTheBox) {
    FlexRig rig;
    const BoxId button = rig.add(rig.root, {.width = 100, .height = 40, .margin = 200});
    const BoxId tip = rig.add_label(button, {{30, 30}},
                                    {.anchor = Anchor::Top, .pivot = Anchor::Bottom, .y = -4});
    const BoxId wrapped = rig.add_label(button, {{60, 60}}, {.anchor = Anchor::Right});
    const BoxId marker = rig.add(rig.root, {.width = percent(10),
                                            .aspect_ratio = 2,
                                            .anchor = Anchor::TopLeft,
                                            .pivot = Anchor::Center,
                                            .x = percent(25),
                                            .y = percent(75)});
    rig.update();
    EXPECT_EQ(rig.tree.rect(tip), (Rect{20, -14, 60, 10}));
    EXPECT_EQ(rig.tree.rect(wrapped), (Rect{0, 10, 100, 20}));
    EXPECT_EQ(rig.tree.rect(marker), (Rect{160, 430, 80, 40}));
}

TEST(FlexScrolling, AReversedListOverflowsUpward) {
    FlexRig rig;
    const BoxId log = rig.add(rig.root, {.direction = FlexDirection::ColumnReverse,
                                         .width = 50,
                                         .height = 30,
                                         .padding = 2,
                                         .overflow = Overflow::Scroll});
    for (int line = 0; line < 10; ++line) {
        rig.add_label(log, {{20}});
    }
    rig.update();
    EXPECT_EQ(rig.tree.content_rect(log), (Rect{0, -74, 50, 104}));
}

TEST(FlexMeasuring, TextIsNeverGivenLessThanItAskedFor) {
    FlexRig rig;
    const BoxId label =
        rig.add_label(rig.root, {{10.001F, 20.002F}}, {.align_self = FlexAlign::Start});
    rig.update();
    EXPECT_EQ(rig.tree.rect(label), (Rect{0, 0, 30.015625F, 10}));
}

TEST(FlexMeasuring, AMeasurerThatThrowsLosesNothing) {
    FlexRig rig;
    const BoxId row = rig.add(rig.root);
    rig.add_label(row, {{10}});
    const BoxId label = rig.add_label(row, {{20}});
    rig.update();
    rig.set_words(label, {{35}});
    const auto texts = std::exchange(rig.texts, {});
    EXPECT_THROW(rig.update(), std::out_of_range);
    rig.texts = texts;
    rig.update();
    EXPECT_EQ(rig.tree.rect(row).width, 45);
}

TEST(FlexTree, RefusesCyclesStaleBoxesAndDeepNesting) {
    FlexRig rig;
    BoxId deepest = rig.root;
    for (std::size_t depth = 1; depth < flex::max_depth; ++depth) {
        deepest = rig.add(deepest);
    }
    EXPECT_TRUE(fails_with([&] { rig.add(deepest); }, ErrorCode::LimitExceeded, {"128 levels"}));
    const BoxId other = rig.tree.create();
    EXPECT_TRUE(fails_with([&] { rig.tree.insert(other, rig.root); }, ErrorCode::LimitExceeded));
    const BoxId top = rig.tree.children(rig.root)[0];
    EXPECT_TRUE(fails_with([&] { rig.tree.insert(deepest, top); }, ErrorCode::InvalidArgument,
                           {"inside itself"}));
    EXPECT_EQ(rig.tree.parent(top), rig.root);
    EXPECT_TRUE(
        fails_with([&] { rig.tree.update(top, {}, rig); }, ErrorCode::InvalidArgument, {"root"}));
    rig.tree.destroy(top);
    EXPECT_TRUE(rig.tree.children(rig.root).empty());
    EXPECT_TRUE(fails_with([&] { rig.tree.content_changed(deepest); }, ErrorCode::StaleHandle));
    EXPECT_TRUE(fails_with([&] { rig.tree.destroy(BoxId::None); }, ErrorCode::StaleHandle));
}

TEST(FlexTree, RefusesABadLayoutByItsField) {
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    FlexRig rig;
    const std::initializer_list<std::pair<Layout, std::string_view>> refused{
        {{.width = nan}, "width"},
        {{.max_height = percent(-1)}, "max_height"},
        {{.padding = {0, -1}}, "padding"},
        {{.grow = std::numeric_limits<float>::infinity()}, "grow"},
        {{.x = nan}, "x must"},
    };
    for (const auto& each : refused) {
        EXPECT_TRUE(fails_with([&] { rig.tree.set_layout(rig.root, each.first); },
                               ErrorCode::InvalidArgument, {each.second}));
    }
    EXPECT_EQ(rig.tree.layout(rig.root), Layout());
}

} // namespace
} // namespace karat::test
