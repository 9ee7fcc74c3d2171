// Layout in the built-in font.
#include "support/allocations.hpp"
#include "text/type_shop.hpp"

#include <random>

namespace karat::test {
namespace {

using testing::ElementsAre;
using Layout = TypeShop;

TEST_F(Layout, IsInProportionToTheSize) {
    const SharedLayout small = lay("Hello\nworld!", {.size = 10});
    const SharedLayout large = lay("Hello\nworld!", {.size = 35});
    EXPECT_NEAR(large->size.x, small->size.x * 3.5, 0.01);
    // Ubuntu's lines are 1149 of its 1000 units high.
    EXPECT_NEAR(small->size.y, 2 * 11.49, 0.01);
    EXPECT_EQ(lay("", {.size = 10})->size, (Vec2{0, small->line_height}));
    EXPECT_NEAR(lay("a\nb\nc", {.size = 10, .line_spacing = 2})->size.y, 5 * 11.49, 0.01);
}

TEST_F(Layout, KernsAndLigates) {
    EXPECT_LT(width("AV"), width("A") + width("V") - 0.5);
    EXPECT_EQ(glyphs("fi").size(), 1);
    EXPECT_EQ(glyphs("e\u0301"), glyphs("\u00E9"));
    EXPECT_EQ(glyphs("fi", {.letter_spacing = 1}).size(), 2);
    EXPECT_NEAR(width("HHH", {.letter_spacing = 5}), width("HHH") + 15, 0.01);
}

TEST_F(Layout, BreaksOnceAtEveryKindOfLineEnd) {
    EXPECT_THAT(lines("a\nb\r\nc\rd\u2028e\n\nf\n"),
                ElementsAre("a", "b", "c", "d", "e", "", "f", ""));
}

TEST_F(Layout, StopsTabsEveryFourSpaces) {
    const float stop = width("    ");
    EXPECT_NEAR(width("i\tH"), stop + width("H"), 0.01);
    EXPECT_NEAR(width("    \tH"), (2 * stop) + width("H"), 0.01);
}

TEST_F(Layout, WrapsWhereUnicodeAllows) {
    EXPECT_THAT(lines("one two three", {.width = width("one two")}),
                ElementsAre("one two ", "three"));
    EXPECT_THAT(lines("a well-known", {.width = width("a well-kno")}),
                ElementsAre("a well-", "known"));
    EXPECT_THAT(lines("is 10\u00A0km", {.width = width("is 10 k")}),
                ElementsAre("is ", "10\u00A0km"));
    EXPECT_THAT(lines("a HHHHHHH b", {.width = width("HHH")}),
                ElementsAre("a ", "HHH", "HHH", "H b"));
    EXPECT_THAT(lines("ae\u0301b", {.width = 0.5}), ElementsAre("a", "e\u0301", "b"));
    EXPECT_NEAR(width("one   one", {.width = width("one t")}), width("one"), 0.01);
}

TEST_F(Layout, ShowsASoftHyphenOnlyAtABreak) {
    EXPECT_EQ(glyphs("up\u00ADdown"), glyphs("updown"));
    EXPECT_EQ(glyphs("up\u00ADdown", {.width = width("up-dow")}), glyphs("up-\ndown"));
}

TEST_F(Layout, KnowsItsLeastAndGreatestWidths) {
    const SharedLayout layout = lay("a mammoth is big", {.width = 50});
    EXPECT_NEAR(layout->min_content_width, width("mammoth"), 0.01);
    EXPECT_EQ(lines("a mammoth is big", {.width = layout->max_content_width}).size(), 1);
    EXPECT_EQ(lines("a mammoth is big", {.width = layout->max_content_width - 1}).size(), 2);
}

TEST_F(Layout, AlignsLinesInTheBox) {
    const float spare = 200 - width("ab");
    const auto left = [&](TextAlign align, TextDirection direction = {}) {
        return lay("ab", {.align = align, .width = 200, .direction = direction})->lines[0].left;
    };
    EXPECT_EQ(left(TextAlign::Start), 0);
    EXPECT_EQ(left(TextAlign::Center), spare / 2);
    EXPECT_EQ(left(TextAlign::Right), spare);
    EXPECT_EQ(left(TextAlign::End), spare);
    EXPECT_EQ(left(TextAlign::Start, TextDirection::RightToLeft), spare);
    EXPECT_EQ(left(TextAlign::End, TextDirection::RightToLeft), 0);
    EXPECT_EQ(left(TextAlign::Left, TextDirection::RightToLeft), 0);
}

TEST_F(Layout, EndsInAnEllipsisAtItsLimit) {
    const TextStyle style{.width = width("one thr…") + 3, .max_lines = 2};
    EXPECT_EQ(glyphs("one two one three four", style), glyphs("one two\none thr…"));
    EXPECT_TRUE(lay("one two one three four", style)->is_truncated);
    EXPECT_FALSE(lay("one two one\n", style)->is_truncated);
    EXPECT_EQ(glyphs("a\nb\nc", {.max_lines = 2}), glyphs("a\nb…"));
    EXPECT_EQ(glyphs("wide", {.width = 1, .max_lines = 1}), glyphs("…"));
}

TEST_F(Layout, ReadsColourTags) {
    const SharedLayout layout =
        lay("a[color=#f80]b[color=#01020304]c[/color]d[/color]e[color=gold]g", {.markup = true});
    std::vector<Color> colors;
    for (const PlacedGlyph& glyph : layout->glyphs) {
        colors.push_back(glyph.span > 0 ? layout->span_colors[glyph.span - 1] : Color());
    }
    EXPECT_THAT(colors, ElementsAre(Color(), rgb(0xFF8800), Color{1, 2, 3, 4}, rgb(0xFF8800),
                                    Color(), rgb(0xFFD700)));
    EXPECT_EQ(glyphs("[[color=red] [x] [color=#12] [/color] [", {.markup = true}),
              glyphs("[color=red] [x] [color=#12] [/color] ["));
}

TEST_F(Layout, MarksWhatItCannotShowAndHidesControls) {
    EXPECT_THAT(glyphs("\u4E2D"), ElementsAre(0));
    EXPECT_FALSE(fonts.covers("a\u4E2D"));
    EXPECT_TRUE(fonts.covers("a\te\u0301\r\n\u200D"));
    EXPECT_EQ(glyphs("a\xFF\xE2\x82z"), glyphs("a\uFFFD\uFFFDz"));
    EXPECT_EQ(width("H\x01\u200B\uFEFFH"), width("HH"));
}

TEST_F(Layout, PlacesCaretsAndSelections) {
    const SharedLayout layout = lay("Hfi one\nx", {.width = width("Hfi o")});
    const float height = layout->line_height;
    EXPECT_NEAR(layout->caret(2).x, width("H") + (width("fi") / 2), 0.01);
    EXPECT_EQ(layout->caret(4), (Rect{0, height, 0, height}));
    EXPECT_NEAR(layout->caret(7).x, width("one"), 0.01);
    EXPECT_EQ(layout->caret(99), layout->caret(9));
    EXPECT_EQ(layout->offset_at({-1e30F, -1e30F}), 0);
    EXPECT_EQ(layout->offset_at({1e30F, 0}), 3);
    EXPECT_EQ(layout->offset_at({1e30F, height * 1.5F}), 7);
    EXPECT_EQ(layout->offset_at({1e30F, 1e30F}), 9);

    std::vector<Rect> rects;
    layout->selection(1, 5, rects);
    ASSERT_EQ(rects.size(), 2);
    EXPECT_NEAR(rects[0].x, width("H"), 0.01);
    EXPECT_EQ(rects[1], (Rect{0, height, layout->caret(5).x, height}));
    layout->selection(5, 5, rects);
    EXPECT_TRUE(rects.empty());
}

TEST_F(Layout, TakesAnyBytes) {
    // NOLINTBEGIN(misc-misleading-bidirectional): unclosed overrides are part of the test.
    constexpr auto pieces = std::to_array<std::string_view>(
        {"a",      "fi",     " ",      "\t",           "\n",     "\r",     "\xFF",      "\xE2",
         "\u0301", "\u05D0", "\u0644", "\u202E",       "\u2067", "\u2069", "\u200D",    "\u00AD",
         "(",      ")",      "1",      "\u0915\u094D", "\u4E2D", "\u0600", "\U0001F1E9"});
    // NOLINTEND(misc-misleading-bidirectional)
    std::mt19937 random(5); // NOLINT(cert-msc32-c,cert-msc51-cpp,bugprone-random-generator-seed)
    for (int round = 0; round < 2000; ++round) {
        std::string text;
        for (auto count = random() % 24; count > 0; --count) {
            text += pieces[random() % pieces.size()];
        }
        const TextStyle style{.width = static_cast<float>(random() % 80),
                              .max_lines = static_cast<std::int32_t>(random() % 2 * 3)};
        const SharedLayout layout = lay(text, style);
        std::size_t covered = 0;
        for (const TextCell& cell : layout->cells) {
            covered += cell.end - cell.begin;
        }
        for (const TextLine& line : layout->lines) {
            covered -= line.end - line.begin;
        }
        ASSERT_EQ(covered, 0) << text;
        ASSERT_TRUE(style.max_lines > 0 || layout->lines.back().end == text.size()) << text;
        const Rect caret = layout->caret(random() % (text.size() + 2));
        ASSERT_LE(layout->offset_at({caret.x, caret.y}), text.size());
    }
}

TEST_F(Layout, IsMadeOnceAndItsMemoryIsUsedAgain) {
    const SharedLayout kept = lay("Kept");
    int score = 1000;
    const auto run_frames = [&] {
        for (int frame = 0; frame < 50; ++frame) {
            lay("A line that stays the same", {.color = rgb(score)});
            lay(std::to_string(score++));
            typesetter.end_frame();
        }
    };
    run_frames();
    EXPECT_EQ(count_allocations(run_frames), 0);
    EXPECT_EQ(typesetter.layouts_made(), 102);
    EXPECT_EQ(lay("Kept"), kept);
}

} // namespace
} // namespace karat::test
