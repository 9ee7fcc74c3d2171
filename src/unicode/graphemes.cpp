// UAX #29 for Unicode 15.0, and rule GB9c of 15.1, which keeps Indic conjuncts whole.
#include "unicode/breaks.hpp"
#include "unicode/properties.hpp"
#include "unicode/utf8.hpp"

namespace karat {

namespace {

/// Removes the last code point. An empty text gives Control, which nothing joins.
GraphemeClass take_last_class(std::string_view& text) {
    if (text.empty()) {
        return GraphemeClass::Control;
    }
    const CodePoint last = code_point_before(text, text.size());
    text = text.substr(0, last.begin);
    return break_properties(last.value).grapheme;
}

bool is_extender(GraphemeClass kind) {
    using enum GraphemeClass;
    return is_any_of(kind, Extend, Linker, NonJoiner);
}

/// GB6 to GB8
bool continues_syllable(GraphemeClass before, GraphemeClass after) {
    using enum GraphemeClass;
    return (before == L && is_any_of(after, L, V, LV, LVT)) ||
           (is_any_of(before, LV, V) && is_any_of(after, V, T)) ||
           (is_any_of(before, LVT, T) && after == T);
}

/// GB9c: a consonant, and then marks among which is a virama.
bool ends_in_open_conjunct(std::string_view text) {
    using enum GraphemeClass;
    bool is_linked = false;
    GraphemeClass kind = take_last_class(text);
    for (; is_any_of(kind, Extend, Linker, ZWJ); kind = take_last_class(text)) {
        is_linked = is_linked || kind == Linker;
    }
    return is_linked && kind == Consonant;
}

/// GB11: a pictograph, any marks, and a joiner.
bool ends_in_joined_emoji(std::string_view text) {
    if (take_last_class(text) != GraphemeClass::ZWJ) {
        return false;
    }
    GraphemeClass kind = take_last_class(text);
    while (is_extender(kind)) {
        kind = take_last_class(text);
    }
    return kind == GraphemeClass::Pictograph;
}

/// GB12, GB13
bool ends_in_half_flag(std::string_view text) {
    bool is_odd = false;
    while (take_last_class(text) == GraphemeClass::RegionalIndicator) {
        is_odd = !is_odd;
    }
    return is_odd;
}

bool is_printable_ascii(char byte) {
    return byte >= ' ' && byte <= '~';
}

bool starts_cluster(std::string_view text, CodePoint code_point) {
    using enum GraphemeClass;
    const std::string_view earlier = text.substr(0, code_point.begin);
    std::string_view rest = earlier;
    const GraphemeClass before = take_last_class(rest);
    const GraphemeClass after = break_properties(code_point.value).grapheme;
    if (is_any_of(before, CR, LF, Control) || is_any_of(after, CR, LF, Control)) {
        return before != CR || after != LF; // GB3 to GB5
    }
    if (is_extender(after) || is_any_of(after, ZWJ, SpacingMark) || before == Prepend) {
        return false; // GB9 to GB9b
    }
    switch (after) {
    case Consonant:
        return !ends_in_open_conjunct(earlier);
    case Pictograph:
        return !ends_in_joined_emoji(earlier);
    case RegionalIndicator:
        return !ends_in_half_flag(earlier);
    default:
        return !continues_syllable(before, after);
    }
}

} // namespace

void find_graphemes(std::string_view text, std::vector<std::size_t>& ends) {
    ends.clear();
    for (std::size_t offset = 0; offset < text.size();) {
        // Hiding the earlier clusters keeps a run of flags from being counted again and again.
        offset += next_grapheme(text.substr(offset), 0);
        ends.push_back(offset);
    }
}

std::size_t next_grapheme(std::string_view text, std::size_t offset) {
    if (offset >= text.size()) {
        return text.size();
    }
    // By far the most common case needs no table.
    if (offset + 1 < text.size() && is_printable_ascii(text[offset]) &&
        is_printable_ascii(text[offset + 1])) {
        return offset + 1;
    }
    offset = code_point_before(text, offset + 1).end;
    while (offset < text.size()) {
        const CodePoint next = code_point_at(text, offset);
        if (starts_cluster(text, next)) {
            break;
        }
        offset = next.end;
    }
    return offset;
}

std::size_t previous_grapheme(std::string_view text, std::size_t offset) {
    if (offset > text.size()) {
        return text.size();
    }
    while (offset > 0) {
        const CodePoint previous = code_point_before(text, offset);
        offset = previous.begin;
        if (starts_cluster(text, previous)) {
            break;
        }
    }
    return offset;
}

bool is_grapheme_boundary(std::string_view text, std::size_t offset) {
    if (offset >= text.size()) {
        return offset == text.size();
    }
    const CodePoint holder = code_point_before(text, offset + 1);
    return holder.begin == offset && starts_cluster(text, holder);
}

} // namespace karat
