// What the Unicode Character Database says about a code point. make_tables.py writes the tables.
#pragma once

#include <cstdint>

namespace karat {

/// Line_Break, under its names in UAX #14, after rule LB1 has resolved AI, CJ, SA, SG and XX.
enum class LineClass : std::uint8_t {
    AL, ///< Alphabetic
    B2, ///< Break before and after: the em dash
    BA, ///< Break after
    BB, ///< Break before
    BK, ///< Mandatory break
    CB, ///< Inline object
    CL, ///< Closing punctuation
    CM, ///< Combining mark
    CP, ///< Closing parenthesis
    CR, ///< Carriage return
    EB, ///< Emoji base
    EM, ///< Emoji modifier
    EX, ///< Exclamation or question mark
    GL, ///< Glue: the no-break space
    H2, ///< Hangul LV syllable
    H3, ///< Hangul LVT syllable
    HL, ///< Hebrew letter
    HY, ///< Hyphen
    ID, ///< Ideographic
    IN, ///< Inseparable: the ellipsis
    IS, ///< Separator inside a number
    JL, ///< Hangul leading jamo
    JT, ///< Hangul trailing jamo
    JV, ///< Hangul vowel jamo
    LF, ///< Line feed
    NL, ///< Next line
    NS, ///< Cannot start a line
    NU, ///< Digit
    OP, ///< Opening punctuation
    PO, ///< Follows a number
    PR, ///< Precedes a number
    QU, ///< Quotation mark
    RI, ///< Regional indicator: half of a flag
    SP, ///< Space
    SY, ///< Slash
    WJ, ///< Word joiner
    ZW, ///< Zero width space
    ZWJ ///< Zero width joiner
};

/// Grapheme_Cluster_Break, with the kinds that rules GB9c and GB11 single out.
enum class GraphemeClass : std::uint8_t {
    Other,
    CR,
    LF,
    Control,
    Extend,
    ZWJ,
    RegionalIndicator,
    Prepend,
    SpacingMark,
    L,
    V,
    T,
    LV,
    LVT,
    Pictograph,
    Consonant, ///< Of a script whose consonants join into conjuncts.
    Linker,    ///< The virama of such a script. It is also an Extend.
    NonJoiner  ///< U+200C, an Extend that keeps consonants apart.
};

struct BreakProperties {
    LineClass line = LineClass::AL;
    GraphemeClass grapheme = GraphemeClass::Other;
    bool is_wide_bracket = false; ///< An OP or CP of East Asian width F, W or H.
    bool is_future_emoji = false; ///< Unassigned, but set aside for pictographs.
};

/// `code_point` is at most U+10FFFF.
BreakProperties break_properties(char32_t code_point);

/// Whether `value` is any of the others, as one test of a bit.
template <typename Class, typename... Classes>
constexpr bool is_any_of(Class value, Classes... others) {
    const std::uint64_t set = (... | (std::uint64_t{1} << static_cast<unsigned>(others)));
    return ((set >> static_cast<unsigned>(value)) & 1U) != 0;
}

} // namespace karat
