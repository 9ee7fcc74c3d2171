#include "ui/text_edit_words.hpp"

#include "unicode/breaks.hpp"
#include "unicode/utf8.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace karat {

namespace {

enum class WordPart : std::uint8_t { Letter, Space, Symbol, Han, Hiragana, Katakana };

struct WordPartRange {
    char32_t first;
    char32_t last;
    WordPart part;
};

/// The first match counts, and whatever is not here is a letter.
constexpr auto word_part_ranges = std::to_array<WordPartRange>({
    {U' ', U' ', WordPart::Space},
    {U'_', U'_', WordPart::Letter},
    {U'!', U'/', WordPart::Symbol},
    {U':', U'@', WordPart::Symbol},
    {U'[', U'`', WordPart::Symbol},
    {U'{', U'~', WordPart::Symbol},
    {0xA0, 0xA0, WordPart::Space},
    {0xA1, 0xBF, WordPart::Symbol},
    {0x60C, 0x60C, WordPart::Symbol}, // Arabic punctuation.
    {0x61B, 0x61F, WordPart::Symbol},
    {0x964, 0x965, WordPart::Symbol}, // Dandas.
    {0x2000, 0x200B, WordPart::Space},
    {0x202F, 0x202F, WordPart::Space},
    {0x2010, 0x2BFF, WordPart::Symbol},
    {0x3000, 0x3000, WordPart::Space},
    {0x3005, 0x3007, WordPart::Han},
    {0x3001, 0x303F, WordPart::Symbol},
    {0x3040, 0x309F, WordPart::Hiragana},
    {0x30A0, 0x30FF, WordPart::Katakana},
    {0x3400, 0x9FFF, WordPart::Han},
    {0xFF01, 0xFF0F, WordPart::Symbol}, // Full-width punctuation.
    {0xFF1A, 0xFF20, WordPart::Symbol},
    {0x1F000, 0x1FAFF, WordPart::Symbol}, // Emoji.
    {0x20000, 0x3FFFF, WordPart::Han},
});

WordPart word_part_at(std::string_view text, std::size_t offset) {
    const char32_t code = code_point_at(text, offset).value;
    for (const WordPartRange& range : word_part_ranges) {
        if (code >= range.first && code <= range.last) {
            return range.part;
        }
    }
    return WordPart::Letter;
}

struct WordRun {
    TextRange range;
    WordPart part;
};

std::vector<WordRun> find_word_runs(std::string_view text) {
    std::vector<std::size_t> ends;
    find_graphemes(text, ends);
    std::vector<WordRun> runs;
    std::size_t begin = 0;
    for (const std::size_t end : ends) {
        const std::string_view cluster = text.substr(begin, end - begin);
        const bool joins_letters = (cluster == "'" || cluster == "’") && !runs.empty() &&
                                   runs.back().part == WordPart::Letter && end < text.size() &&
                                   word_part_at(text, end) == WordPart::Letter;
        const WordPart part = joins_letters ? WordPart::Letter : word_part_at(text, begin);
        if (!runs.empty() && runs.back().part == part) {
            runs.back().range.end = end;
        } else {
            runs.push_back({{begin, end}, part});
        }
        begin = end;
    }
    return runs;
}

} // namespace

std::size_t next_word_end(std::string_view text, std::size_t offset) {
    for (const WordRun& run : find_word_runs(text)) {
        if (run.range.end > offset && run.part != WordPart::Space) {
            return run.range.end;
        }
    }
    return text.size();
}

std::size_t previous_word_start(std::string_view text, std::size_t offset) {
    std::size_t start = 0;
    for (const WordRun& run : find_word_runs(text)) {
        if (run.range.begin < offset && run.part != WordPart::Space) {
            start = run.range.begin;
        }
    }
    return start;
}

TextRange word_around(std::string_view text, std::size_t offset) {
    TextRange word;
    for (const WordRun& run : find_word_runs(text)) {
        if (run.range.begin <= offset) {
            word = run.range;
        }
    }
    return word;
}

} // namespace karat
