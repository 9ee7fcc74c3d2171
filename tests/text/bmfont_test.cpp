#include "support/errors.hpp"
#include "text/bmfont.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace karat::bmfont_test {
namespace {

using test::fails_with;

constexpr std::string_view as_text =
    R"(info face="Two Words" size=-12 smooth=0 aa=1 outline=2
common lineHeight=14 base=11 pages=2 packed=1 alphaChnl=1 redChnl=2 greenChnl=3 blueChnl=4
page id=0 file="a b.png"
page id=1 file="art\é.png"
chars count=2
char id=128512 x=300 y=2 width=3 height=4 xoffset=-5 yoffset=-6 xadvance=7 page=1 chnl=4
char id=-1 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=2 page=0 chnl=15
kernings count=1
kerning first=128512 second=65 amount=-2
)";

constexpr std::string_view as_xml = R"(<?xml version="1.0"?>
<font>
<info face="Two Words" size="-12" smooth="0" aa="1" outline="2"/>
<common lineHeight="14" base="11" packed="1" alphaChnl="1" redChnl="2" greenChnl="3" blueChnl="4"/>
<pages><page id="1" file="art\&#233;.png"/><page id="0" file="a b.png"/></pages>
<chars count="9">
<char id="128512" x="300" y="2" width="3" height="4" xoffset="-5" yoffset="-6" xadvance="7"
      page="1" chnl="4" letter="""/>
<char id="4294967295" x="0" y="0" width="1" height="1" xadvance="2" letter="<" char="&"/>
</chars>
<kernings><kerning first="128512" second="65" amount="-2"/></kernings>
</font>)";

/// Each value is little-endian, in as many bytes as the next digit of `widths` says.
std::string packed(std::string_view widths, std::initializer_list<std::int32_t> values) {
    std::string bytes;
    for (const std::int32_t value : values) {
        for (int shift = 0; shift < 8 * (widths.front() - '0'); shift += 8) {
            bytes += static_cast<char>(static_cast<std::uint32_t>(value) >> shift);
        }
        widths.remove_prefix(1);
    }
    return bytes;
}

std::string block(std::int32_t type, const std::string& contents) {
    return packed("14", {type, static_cast<std::int32_t>(contents.size())}) + contents;
}

std::string as_binary() {
    using namespace std::string_literals;
    return "BMF\3" +
           block(1, packed("21121421", {-12, 0x40, 0, 100, 1, 0, 0, 2}) + "Two Words\0"s) +
           block(2, packed("2222211111", {14, 11, 512, 512, 2, 1, 1, 2, 3, 4})) +
           block(3, "a b.png\0art\\é.png\0"s) + block(9, "of an unknown type") +
           block(4, packed("4222222211", {128512, 300, 2, 3, 4, -5, -6, 7, 1, 4}) +
                        packed("4222222211", {-1, 0, 0, 1, 1, 0, 0, 2, 0, 15})) +
           block(5, packed("442", {128512, 65, -2}));
}

BmFont parse(std::string_view bytes) {
    return parse_bmfont(std::as_bytes(std::span(bytes)), "pixel.fnt");
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result(text);
    for (std::size_t at = result.find(from); at != std::string::npos;
         at = result.find(from, at + to.size())) {
        result.replace(at, from.size(), to);
    }
    return result;
}

std::vector<std::int32_t> numbers_of(const BmGlyph* glyph) {
    if (glyph == nullptr) {
        return {};
    }
    return {glyph->x,        glyph->y,       glyph->width, glyph->height,  glyph->x_offset,
            glyph->y_offset, glyph->advance, glyph->page,  glyph->channels};
}

void expect_sample(const BmFont& font, BmFont::Encoding encoding) {
    using enum BmFont::Channel;
    EXPECT_EQ(font.encoding, encoding);
    EXPECT_EQ(font.face, "Two Words");
    EXPECT_EQ((std::vector{font.size, font.line_height, font.base}), (std::vector{12, 14, 11}));
    EXPECT_FALSE(font.smooth);
    EXPECT_EQ(font.outline, 2);
    EXPECT_TRUE(font.packed);
    EXPECT_EQ((std::vector{font.alpha, font.red, font.green, font.blue}),
              (std::vector{Outline, GlyphAndOutline, Zero, One}));
    EXPECT_EQ(font.pages, (std::vector<std::string>{"a b.png", "art/é.png"}));
    EXPECT_EQ(numbers_of(font.find(U'😀')), (std::vector{300, 2, 3, 4, -5, -6, 7, 1, 4}));
    EXPECT_EQ(numbers_of(font.find(BmFont::missing_glyph)),
              (std::vector{0, 0, 1, 1, 0, 0, 2, 0, 15}));
    EXPECT_EQ(font.find(U'A'), nullptr);
    EXPECT_EQ(font.kerning(U'😀', U'A'), -2);
    EXPECT_EQ(font.kerning(U'A', U'😀'), 0);
}

TEST(BmFont, ThreeFormsGiveOneFont) {
    expect_sample(parse(as_text), BmFont::Encoding::Text);
    expect_sample(parse(as_xml), BmFont::Encoding::Xml);
    expect_sample(parse(as_binary()), BmFont::Encoding::Binary);
}

TEST(BmFont, LineEndsMarksAndCountsDoNotMatter) {
    for (const std::string& text :
         {"\xEF\xBB\xBF" + replaced(as_text, "\n", "\r\n"), replaced(as_text, "\n", "\r"),
          "\n  " + replaced(as_text, "\n", " \n\n\t"), replaced(as_text, " x", "\t  x"),
          replaced(as_text, "count=", "count=99999999999"), replaced(as_text, "pages=2", "pages=0"),
          std::string(as_text.substr(0, as_text.size() - 1))}) {
        expect_sample(parse(text), BmFont::Encoding::Text);
    }
    expect_sample(parse("\xEF\xBB\xBF" + replaced(as_xml, "\n", "\r\n")), BmFont::Encoding::Xml);
}

TEST(BmFont, ReadsWhatExportersAdd) {
    const BmFont font = parse("info face=Caf\xE9"
                              R"( charset= ,!,",=,x size=0 smooth=false aa=2
common lineHeight=20.4
page id=0 file=plain.png
distanceField fieldType=msdf distanceRange=4.5
char id=34 letter=""" x=1 y=2 width=3 height=4 xoffset=-0.6 yoffset=1.5 xadvance=6.75 chnl=0
char id=32 char=" " x=0 y=0 width=0 height=0 xadvance=9
char id=32 x=0 y=0 width=0 height=0 xadvance=5 letter="space"
char id=92 letter="\" x=5 y=0 width=1 height=1 xadvance=3 letter="
kernings count=-1
kerning first=34 second=32 amount=-1
kerning first=34 second=32 amount=-3
metrics ascent=3)");
    EXPECT_EQ(font.face, "Caf\uFFFD");
    EXPECT_EQ((std::vector{font.size, font.line_height, font.base}), (std::vector{20, 20, 20}));
    EXPECT_TRUE(font.smooth);
    EXPECT_EQ(font.distance_range, 4.5F);
    EXPECT_EQ(font.glyphs.size(), 3U);
    EXPECT_EQ(numbers_of(font.find(U'"')), (std::vector{1, 2, 3, 4, -1, 2, 7, 0, 15}));
    EXPECT_EQ(numbers_of(font.find(U' ')), (std::vector{0, 0, 0, 0, 0, 0, 5, 0, 15}));
    EXPECT_EQ(numbers_of(font.find(U'\\')), (std::vector{5, 0, 1, 1, 0, 0, 3, 0, 15}));
    EXPECT_EQ(font.kerning(U'"', U' '), -3);
}

TEST(BmFont, OtherFilesAreNotMistakenForIt) {
    for (const std::string_view other :
         {"", "BM", "information", "<map><info/></map>", "<font color='red'>Hi</font>",
          R"({"common": {"lineHeight": 9}})", "[label]\nlineHeight=9"}) {
        EXPECT_FALSE(is_bmfont(std::as_bytes(std::span(other)))) << other;
    }
}

TEST(BmFont, ErrorsNameTheFileAndTheCause) {
    const std::string binary = as_binary();
    const std::vector<std::pair<std::string, std::string_view>> damaged{
        {"", "is empty"},
        {"hello", "not a BMFont"},
        {"\xFF\xFEi", "UTF-16"},
        {replaced(as_text, "x=300", "x=3o0"), "pixel.fnt:6"},
        {replaced(as_text, "width=3", "width=-3"), "width is '-3', and not a number from 0"},
        {replaced(as_text, " xadvance=7", ""), "'char' has no xadvance"},
        {replaced(as_text, "page=1", "page=2"), "on page 2, but the last page is 1"},
        {replaced(as_text, "id=1 ", "id=2 "), "page 1 has no file"},
        {replaced(as_text, "id=1 ", "id=2000000000 "), "from 0 to 255"},
        {replaced(as_text, "id=128512", "id=1114112"), "outside Unicode"},
        {replaced(replaced(as_text, "-12", "0"), "=14", "=0"), "both 0"},
        {replaced(as_text, "char ", "chat "), "no characters"},
        {replaced(as_text, "page ", "cage "), "no page image"},
        {replaced(as_xml, R"(y="2")", R"(y="nan")"), "pixel.fnt:7"},
        {replaced(as_xml, "</font>", ""), "damaged or cut short"},
        {binary.substr(0, binary.size() - 1), "the file is cut short"},
        {binary + block(4, "short"), "the chars block is cut short"}};
    for (const auto& example : damaged) {
        EXPECT_TRUE(fails_with([&] { parse(example.first); }, ErrorCode::BadFormat,
                               {"pixel.fnt", example.second}));
    }
    EXPECT_TRUE(fails_with([] { parse("BMF\2"); }, ErrorCode::Unsupported, {"version 2"}));
    EXPECT_TRUE(fails_with([&] { parse(binary + block(3, std::string(300, '\0'))); },
                           ErrorCode::LimitExceeded, {"256 pages"}));
    EXPECT_TRUE(fails_with([] { parse(std::string(33 << 20, ' ')); }, ErrorCode::LimitExceeded,
                           {"32 MiB"}));
}

void expect_sound_or_refused(std::string_view bytes) {
    try {
        const BmFont font = parse(bytes);
        EXPECT_GT(font.size, 0);
        EXPECT_GT(font.line_height, 0);
        for (const BmGlyph& glyph : font.glyphs) {
            EXPECT_EQ(font.find(glyph.code_point), &glyph);
            EXPECT_LT(static_cast<std::size_t>(glyph.page), font.pages.size());
            EXPECT_GE(std::min({glyph.x, glyph.y, glyph.width, glyph.height}), 0);
        }
    } catch (const Error& error) {
        EXPECT_EQ(error.info().file, "pixel.fnt");
    }
}

TEST(BmFont, SurvivesEveryCutAndRandomDamage) {
    std::mt19937 random(5); // NOLINT(bugprone-random-generator-seed): the test has to repeat.
    for (const std::string& whole : {std::string(as_text), std::string(as_xml), as_binary()}) {
        for (std::size_t length = 0; length < whole.size(); ++length) {
            expect_sound_or_refused(whole.substr(0, length));
        }
        for (int round = 0; round < 2000; ++round) {
            std::string damaged = whole;
            damaged[random() % whole.size()] = static_cast<char>(random());
            damaged[random() % whole.size()] = whole[random() % whole.size()];
            expect_sound_or_refused(damaged);
        }
    }
}

} // namespace
} // namespace karat::bmfont_test
