// The text between two newlines, with what decides how each of its characters is shaped.
#pragma once

#include "text/font_library.hpp"
#include "text/markup.hpp"
#include "unicode/breaks.hpp"

#include <karat/text.hpp>

namespace karat {

/// All of a grapheme cluster has one script, face and level.
struct Character {
    std::uint32_t offset = 0; ///< Bytes into the whole text.
    std::uint32_t script = 0;
    std::uint16_t face = 0;
    std::uint16_t span = 0;
    /// Its depth in the bidirectional algorithm. Odd ones read from right to left.
    std::int8_t level = 0;
    bool starts_cluster = false;
    bool may_start_line = false;

    // From shaping.
    /// Whether it starts a cluster that shares no glyph with the one before.
    bool starts_glyphs = false;
    float advance = 0;
};

class Paragraph {
public:
    /// `text` starts `offset` bytes into the whole text.
    void analyse(std::string_view text, std::size_t offset, const FontChain& fonts,
                 TextDirection direction);
    void apply_spans(std::span<const SpanChange> changes);
    /// Drops the characters from `index` on, and puts `ending` in their place.
    void cut(std::size_t index, std::u32string_view ending, std::uint16_t face);

    [[nodiscard]] std::size_t size() const { return codes.size(); }
    /// `index` may be the size.
    [[nodiscard]] std::uint32_t offset_of(std::size_t index) const {
        return index < size() ? characters[index].offset : end_offset_;
    }

    /// Replaces `order` with the indexes of runs of these levels, from left to right.
    void order_runs(std::span<std::int8_t> levels, std::vector<std::int32_t>& order);

    std::vector<char32_t> codes;
    std::vector<Character> characters;
    bool right_to_left = false;

private:
    void decode(std::string_view text, std::size_t offset);
    void find_levels(TextDirection direction);
    void choose_faces(const FontChain& fonts);

    std::uint32_t end_offset_ = 0;
    // Kept between calls for their memory.
    std::vector<std::size_t> cluster_ends_;
    std::vector<LineBreak> breaks_;
    std::vector<std::uint32_t> bidi_types_;
    std::vector<std::uint32_t> brackets_;
    std::vector<std::int8_t> levels_;
};

} // namespace karat
