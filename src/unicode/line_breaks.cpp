// UAX #14 for Unicode 15.0, with the rules for numbers from example 7 of its section 8.2.
#include "unicode/breaks.hpp"
#include "unicode/properties.hpp"
#include "unicode/utf8.hpp"

namespace karat {

namespace {

/// Takes the characters of a text in turn, and remembers what the rules ask about earlier ones.
class LineBreaker {
public:
    using enum LineClass;

    /// Whether a line may end before this character. `rest` is the text after it.
    bool take(BreakProperties next, std::string_view rest) {
        const bool follows_joiner = follows_joiner_;
        follows_joiner_ = next.line == ZWJ;
        if (is_mark(next.line)) {
            if (!follows_newline() && !is_any_of(last_.line, SP, ZW)) {
                return false; // LB9
            }
            next.line = AL; // LB10
        }
        const bool may_break = !follows_joiner && may_break_before(next, rest); // LB8a
        remember(next);
        return may_break;
    }

    [[nodiscard]] bool follows_newline() const { return is_any_of(last_.line, BK, CR, LF, NL); }

private:
    enum class Number : std::uint8_t { Outside, Inside, Closed };

    static bool is_mark(LineClass kind) { return is_any_of(kind, CM, ZWJ); }
    static bool is_letter(LineClass kind) { return is_any_of(kind, AL, HL); }
    static bool is_affix(LineClass kind) { return is_any_of(kind, PR, PO); }
    static bool is_hangul(LineClass kind) { return is_any_of(kind, JL, JV, JT, H2, H3); }

    static bool starts_with_digit(std::string_view text) {
        while (!text.empty()) {
            const LineClass kind = break_properties(take_code_point(text)).line;
            if (!is_mark(kind)) {
                return kind == NU;
            }
        }
        return false;
    }

    [[nodiscard]] bool may_break_before(BreakProperties next, std::string_view rest) const {
        const LineClass after = next.line;
        if (is_letter(last_.line) && is_letter(after)) {
            return false; // LB28, first because it is by far the most common.
        }
        if (follows_newline()) {
            return last_.line != CR || after != LF; // LB4, LB5
        }
        if (is_any_of(after, BK, CR, LF, NL, SP, ZW)) {
            return false; // LB6, LB7
        }
        if (before_spaces_ == ZW) {
            return true; // LB8
        }
        if (is_glued(after) || joins_across_spaces(after)) {
            return false;
        }
        if (last_.line == SP) {
            return true; // LB18
        }
        if (last_.line == QU || after == QU) {
            return false; // LB19
        }
        if (last_.line == CB || after == CB) {
            return true; // LB20
        }
        return !(joins_punctuation(after) || joins_word(next) || joins_number(after, rest) ||
                 joins_hangul(after) || joins_emoji(after));
    }

    [[nodiscard]] bool is_glued(LineClass after) const {
        return after == WJ || is_any_of(last_.line, WJ, GL) ||      // LB11, LB12
               (after == GL && !is_any_of(last_.line, SP, BA, HY)); // LB12a
    }

    [[nodiscard]] bool joins_across_spaces(LineClass after) const {
        const LineClass before = before_spaces_;
        return is_any_of(after, CL, CP, EX, IS, SY) ||       // LB13
               before == OP ||                               // LB14
               (before == QU && after == OP) ||              // LB15
               (is_any_of(before, CL, CP) && after == NS) || // LB16
               (before == B2 && after == B2);                // LB17
    }

    [[nodiscard]] bool joins_punctuation(LineClass after) const {
        return is_any_of(after, BA, HY, NS, IN) || last_.line == BB || // LB21, LB22
               follows_hebrew_hyphen_ ||                               // LB21a
               (last_.line == SY && after == HL);                      // LB21b
    }

    [[nodiscard]] bool joins_word(BreakProperties next) const {
        const LineClass before = last_.line;
        const LineClass after = next.line;
        const bool opens = after == OP && !next.is_wide_bracket;
        const bool closed = before == CP && !last_.is_wide_bracket;
        return (is_letter(before) && is_any_of(after, NU, PR, PO)) ||     // LB23, LB24
               (is_any_of(before, NU, PR, PO, IS) && is_letter(after)) || // LB23, LB24, LB29
               (before == PR && is_any_of(after, ID, EB, EM)) ||          // LB23a
               (is_any_of(before, ID, EB, EM) && after == PO) ||          // LB23a
               (is_any_of(before, AL, HL, NU) && opens) ||                // LB30
               (closed && is_any_of(after, AL, HL, NU));                  // LB30
    }

    /// LB25: (PR | PO)? (OP | HY)? NU (NU | SY | IS)* (CL | CP)? (PR | PO)? stays whole.
    [[nodiscard]] bool joins_number(LineClass after, std::string_view rest) const {
        if (after == NU) {
            return number_ == Number::Inside || is_any_of(last_.line, PR, PO, HY);
        }
        if (after == OP) {
            return is_affix(last_.line) && starts_with_digit(rest);
        }
        return is_affix(after) && number_ != Number::Outside;
    }

    /// LB26, LB27
    [[nodiscard]] bool joins_hangul(LineClass after) const {
        const LineClass before = last_.line;
        return (before == JL && is_any_of(after, JL, JV, H2, H3)) ||
               (is_any_of(before, JV, H2) && is_any_of(after, JV, JT)) ||
               (is_any_of(before, JT, H3) && after == JT) || (is_hangul(before) && after == PO) ||
               (before == PR && is_hangul(after));
    }

    [[nodiscard]] bool joins_emoji(LineClass after) const {
        return (after == RI && follows_half_flag_) ||                        // LB30a
               (after == EM && (last_.line == EB || last_.is_future_emoji)); // LB30b
    }

    void remember(BreakProperties next) {
        const LineClass kind = next.line;
        const bool in_number = number_ == Number::Inside;
        if (kind == NU || (in_number && is_any_of(kind, SY, IS))) {
            number_ = Number::Inside;
        } else {
            number_ = in_number && is_any_of(kind, CL, CP) ? Number::Closed : Number::Outside;
        }
        follows_hebrew_hyphen_ = last_.line == HL && is_any_of(kind, HY, BA);
        follows_half_flag_ = kind == RI && !follows_half_flag_;
        if (kind != SP) {
            before_spaces_ = kind;
        }
        last_ = next;
    }

    /// The last character that is not a mark on another. A text starts as a new line does.
    BreakProperties last_{.line = BK};
    LineClass before_spaces_ = BK;
    Number number_ = Number::Outside;
    bool follows_joiner_ = false;
    bool follows_hebrew_hyphen_ = false;
    bool follows_half_flag_ = false;
};

} // namespace

void find_line_breaks(std::string_view text, std::vector<LineBreak>& breaks) {
    breaks.clear();
    LineBreaker breaker;
    for (std::size_t offset = 0; offset < text.size();) {
        const CodePoint next = code_point_at(text, offset);
        const bool mandatory = breaker.follows_newline();
        if (breaker.take(break_properties(next.value), text.substr(next.end)) && offset > 0) {
            breaks.push_back({offset, mandatory});
        }
        offset = next.end;
    }
    if (!text.empty()) {
        breaks.push_back({text.size(), breaker.follows_newline()});
    }
}

} // namespace karat
