// Where lines may end (UAX #14) and where a caret may stand (UAX #29), in UTF-8 that may be
// invalid. Offsets are in bytes.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace karat {

struct LineBreak {
    /// Where the next line would start. Spaces and the newline belong to the line before.
    std::size_t offset = 0;
    /// Whether it follows a newline: LF, CR, CR LF, VT, FF, NEL, LS or PS.
    bool mandatory = false;

    friend bool operator==(const LineBreak&, const LineBreak&) = default;
};

/// Replaces the contents of `breaks` with every place where a line may end, in order, in linear
/// time. None is at 0. Unless the text is empty, the last is at its end, and is mandatory only if
/// the text ends with a newline.
void find_line_breaks(std::string_view text, std::vector<LineBreak>& breaks);

/// Whether a line must end after this character.
constexpr bool is_newline(char32_t code_point) {
    return (code_point >= U'\n' && code_point <= U'\r') || code_point == 0x85 ||
           code_point == 0x2028 || code_point == 0x2029;
}

/// Replaces the contents of `ends` with the end of each extended grapheme cluster, in linear time.
void find_graphemes(std::string_view text, std::vector<std::size_t>& ends);

// These take any offset, even one inside a code point or past the end. They read only the clusters
// beside it, except that in a run of flags they count back to its start. To visit every cluster,
// use `find_graphemes`.

/// The first cluster boundary after `offset`, or the text's size.
std::size_t next_grapheme(std::string_view text, std::size_t offset);
/// The last cluster boundary before `offset`, or 0.
std::size_t previous_grapheme(std::string_view text, std::size_t offset);
/// Both ends of the text are boundaries.
bool is_grapheme_boundary(std::string_view text, std::size_t offset);

} // namespace karat
