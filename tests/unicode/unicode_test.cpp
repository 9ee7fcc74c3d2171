#include "support/allocations.hpp"
#include "unicode/breaks.hpp"
#include "unicode/utf8.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <random>
#include <sstream>

namespace karat {
namespace {

using Offsets = std::vector<std::size_t>;
using Pieces = std::vector<std::string>;

Offsets line_ends(std::string_view text) {
    std::vector<LineBreak> breaks;
    find_line_breaks(text, breaks);
    Offsets ends(breaks.size());
    std::ranges::transform(breaks, ends.begin(), &LineBreak::offset);
    return ends;
}

Offsets cluster_ends(std::string_view text) {
    Offsets ends;
    find_graphemes(text, ends);
    return ends;
}

Pieces split(std::string_view text, Offsets (*find_ends)(std::string_view)) {
    Pieces pieces;
    std::size_t begin = 0;
    for (const std::size_t end : find_ends(text)) {
        pieces.emplace_back(text.substr(begin, end - begin));
        begin = end;
    }
    return pieces;
}

/// Whether stepping from each byte, and from past the end, finds what `find_graphemes` does.
testing::AssertionResult steps_agree(std::string_view text) {
    Offsets boundaries = cluster_ends(text);
    boundaries.insert(boundaries.begin(), 0);
    for (std::size_t offset = 0; offset <= text.size() + 1; ++offset) {
        const auto [same, later] = std::ranges::equal_range(boundaries, offset);
        const std::size_t next = later == boundaries.end() ? text.size() : *later;
        const std::size_t previous = same == boundaries.begin() ? 0 : *(same - 1);
        if (next_grapheme(text, offset) != next || previous_grapheme(text, offset) != previous ||
            is_grapheme_boundary(text, offset) != (same != later)) {
            return testing::AssertionFailure()
                   << "at " << offset << " of " << testing::PrintToString(text);
        }
    }
    return testing::AssertionSuccess();
}

std::string repeated(std::string_view piece, std::size_t count) {
    std::string text;
    for (std::size_t made = 0; made < count; ++made) {
        text += piece;
    }
    return text;
}

/// A line of a conformance file, such as "÷ 0041 × 0308 ÷ # comment".
struct Case {
    std::string line;
    std::string text;
    Offsets ends;
};

std::vector<Case> read_cases(const std::string& path) {
    std::vector<Case> cases;
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        Case read{.line = line};
        std::istringstream words(line.substr(0, line.find('#')));
        for (std::string word; words >> word;) {
            if (word != "÷" && word != "×") {
                append_utf8(read.text, static_cast<char32_t>(std::stoul(word, nullptr, 16)));
            } else if (word == "÷" && !read.text.empty()) {
                read.ends.push_back(read.text.size());
            }
        }
        if (!read.text.empty()) {
            cases.push_back(std::move(read));
        }
    }
    return cases;
}

/// The parameter is a folder of conformance files.
class Conformance : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override {
        if (!std::ifstream(GetParam() + "/LineBreakTest.txt")) {
            GTEST_SKIP() << GetParam() << " is absent";
        }
    }
};

TEST_P(Conformance, EveryLineBreak) {
    const std::vector<Case> cases = read_cases(GetParam() + "/LineBreakTest.txt");
    EXPECT_EQ(cases.size(), 7654U);
    for (const auto& [line, text, ends] : cases) {
        EXPECT_EQ(line_ends(text), ends) << line;
    }
}

TEST_P(Conformance, EveryGraphemeCluster) {
    const std::vector<Case> cases = read_cases(GetParam() + "/GraphemeBreakTest.txt");
    EXPECT_EQ(cases.size(), 602U);
    for (const auto& [line, text, ends] : cases) {
        EXPECT_EQ(cluster_ends(text), ends) << line;
        EXPECT_TRUE(steps_agree(text)) << line;
    }
}

INSTANTIATE_TEST_SUITE_P(Database, Conformance, testing::Values(KARAT_UCD "/auxiliary"));
INSTANTIATE_TEST_SUITE_P(Corpus, Conformance, testing::Values("../shared/corpus/unicode/15.0.0"));

TEST(Utf8, EveryScalarValueComesBackFromEitherSide) {
    std::string text;
    for (char32_t value = 0; value <= 0x110000; ++value) {
        text = "a";
        append_utf8(text, value);
        const bool is_scalar = value < 0xD800 || (value > 0xDFFF && value <= 0x10FFFF);
        for (const CodePoint found :
             {code_point_at(text, 1), code_point_before(text, text.size())}) {
            if (found.value != (is_scalar ? value : replacement_character) || found.begin != 1 ||
                found.end != text.size()) {
                FAIL() << static_cast<unsigned>(value);
            }
        }
    }
}

TEST(Utf8, KeepsValidTextOfEveryLength) {
    EXPECT_EQ(code_point_at("aé€😀", 6).value, U'😀');
    EXPECT_EQ(valid_utf8("aé€😀"), "aé€😀");
    EXPECT_TRUE(is_utf8("aé€😀\uFFFD"));
}

TEST(Utf8, ReplacesMalformedSequencesAndCarriesOn) {
    for (const std::string bad : {"\x80", "\xFF", "\xC3", "\xE2\x82", "\xC0\xAF", "\xE0\x80\xAF",
                                  "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
        EXPECT_EQ(valid_utf8(std::string(bad).append("x").append(bad)), "\uFFFDx\uFFFD");
        EXPECT_EQ(code_point_at(bad + "x", 0).end, bad.size());
        EXPECT_FALSE(is_utf8("x" + bad));
    }
    EXPECT_EQ(valid_utf8("é\x80\x80"), "é\uFFFD\uFFFD");
}

TEST(LineBreaks, OnlyNewlinesAreMandatory) {
    std::vector<LineBreak> breaks(9);
    find_line_breaks("a b\r\n\nc\u2028d", breaks);
    EXPECT_EQ(breaks, (std::vector<LineBreak>{{2}, {5, true}, {6, true}, {10, true}, {11}}));
    find_line_breaks("a\n", breaks);
    EXPECT_EQ(breaks, (std::vector<LineBreak>{{2, true}}));
    find_line_breaks("", breaks);
    EXPECT_TRUE(breaks.empty());
}

TEST(LineBreaks, IsNewlineAgreesWithTheTables) {
    std::vector<LineBreak> breaks;
    for (char32_t value = 0; value < 0x3000; ++value) {
        std::string text;
        append_utf8(text, value);
        find_line_breaks(text, breaks);
        ASSERT_EQ(breaks.back().mandatory, is_newline(value)) << static_cast<unsigned>(value);
    }
}

TEST(LineBreaks, KeepPunctuationAndNumbersWithTheirWords) {
    EXPECT_EQ(split("A well-made (sword) costs $(1,200.50)!", line_ends),
              (Pieces{"A ", "well-", "made ", "(sword) ", "costs ", "$(1,200.50)!"}));
    EXPECT_EQ(split("「剣」を、取った。", line_ends), (Pieces{"「剣」", "を、", "取っ", "た。"}));
}

TEST(Graphemes, KeepEmojiFlagsAndConjunctsWhole) {
    EXPECT_EQ(split("e\u0301🇫🇷🇯🇵👩🏽\u200D🚀\r\n", cluster_ends),
              (Pieces{"e\u0301", "🇫🇷", "🇯🇵", "👩🏽\u200D🚀", "\r\n"}));
    EXPECT_EQ(split("क्षत्रिय", cluster_ends), (Pieces{"क्ष", "त्रि", "य"}));
    EXPECT_EQ(split("क्\u200Cष", cluster_ends), (Pieces{"क्\u200C", "ष"}));
}

TEST(Breaks, DamagedTextBreaksAsItsRepairDoes) {
    constexpr auto parts =
        std::to_array<std::string_view>({"a", " ", "\r", "\n", "1", "$", "(", "\u0301", "\u200D",
                                         "🇫", "👩", "क", "्", "剣", "\x80", "\xF0\x9F", "\xFF"});
    std::mt19937 random(5); // NOLINT(bugprone-random-generator-seed): the test has to repeat.
    for (int round = 0; round < 2000; ++round) {
        std::string text;
        while (text.size() < 24) {
            text += parts[random() % parts.size()];
        }
        text.resize(24);
        ASSERT_TRUE(steps_agree(text));
        for (const auto find_ends : {line_ends, cluster_ends}) {
            Pieces pieces = split(text, find_ends);
            std::ranges::transform(pieces, pieces.begin(), valid_utf8);
            ASSERT_EQ(pieces, split(valid_utf8(text), find_ends));
        }
    }
}

// Quadratic work on any of these would take hours.
TEST(Breaks, LongRunsFinishWithNoAllocation) {
    constexpr std::size_t count = 500'000;
    struct Run {
        std::string text;
        std::size_t lines;
        std::size_t clusters;
    };
    std::vector<LineBreak> breaks(count);
    Offsets ends(count + 2);
    for (const Run& run :
         {Run{repeated("🇫", count), count / 2, count / 2},
          Run{"(" + repeated(" ", count) + "a", 1, count + 2},
          Run{"$(" + repeated("\u0301", count) + "1", 1, 3},
          Run{repeated("1,", count / 2), 1, count}, Run{repeated("👩\u200D", count), 1, 1},
          Run{repeated("क्", count), 1, 1}, Run{repeated("\x80", count), 1, count}}) {
        const std::size_t allocations = test::count_allocations([&] {
            find_line_breaks(run.text, breaks);
            find_graphemes(run.text, ends);
        });
        EXPECT_EQ(allocations, 0U);
        EXPECT_EQ(breaks.size(), run.lines);
        ASSERT_EQ(ends.size(), run.clusters);
        EXPECT_EQ(previous_grapheme(run.text, run.text.size()),
                  ends.size() > 1 ? ends[ends.size() - 2] : 0);
    }
}

} // namespace
} // namespace karat
