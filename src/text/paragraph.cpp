#include "text/paragraph.hpp"

#include "text/characters.hpp"
#include "unicode/utf8.hpp"

#include <fribidi.h>

#include <algorithm>
#include <numeric>

namespace karat {

namespace {

/// Nothing before Hebrew reads from right to left or changes the direction.
constexpr char32_t first_right_to_left = 0x590;

} // namespace

void Paragraph::analyse(std::string_view text, std::size_t offset, const FontChain& fonts,
                        TextDirection direction) {
    decode(text, offset);
    find_levels(direction);
    choose_faces(fonts);
}

void Paragraph::decode(std::string_view text, std::size_t offset) {
    find_graphemes(text, cluster_ends_);
    find_line_breaks(text, breaks_);
    codes.clear();
    characters.clear();
    end_offset_ = static_cast<std::uint32_t>(offset + text.size());
    auto next_break = breaks_.begin();
    std::size_t at = 0;
    for (const std::size_t cluster_end : cluster_ends_) {
        while (next_break->offset < at) {
            ++next_break;
        }
        for (const std::size_t start = at; at < cluster_end;) {
            const CodePoint point = code_point_at(text, at);
            const bool is_hidden = is_control(point.value) && point.value != U'\t';
            codes.push_back(is_hidden ? zero_width_space : point.value);
            characters.push_back({.offset = static_cast<std::uint32_t>(offset + at),
                                  .starts_cluster = at == start,
                                  .may_start_line = at == next_break->offset && at == start});
            at = point.end;
        }
    }
}

void Paragraph::find_levels(TextDirection direction) {
    right_to_left = direction == TextDirection::RightToLeft;
    if (codes.empty() || (!right_to_left && std::ranges::max(codes) < first_right_to_left)) {
        return;
    }
    const auto* text = reinterpret_cast<const FriBidiChar*>(codes.data());
    const auto length = static_cast<FriBidiStrIndex>(size());
    bidi_types_.resize(size());
    brackets_.resize(size());
    levels_.assign(size(), 0);
    fribidi_get_bidi_types(text, length, bidi_types_.data());
    fribidi_get_bracket_types(text, length, bidi_types_.data(), brackets_.data());
    FriBidiParType base = FRIBIDI_PAR_ON;
    if (direction != TextDirection::Automatic) {
        base = right_to_left ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
    }
    if (fribidi_get_par_embedding_levels_ex(bidi_types_.data(), brackets_.data(), length, &base,
                                            levels_.data()) == 0) {
        throw std::bad_alloc();
    }
    right_to_left = base == FRIBIDI_PAR_RTL;
    for (std::size_t index = 0; index < size(); ++index) {
        Character& character = characters[index];
        character.level = character.starts_cluster ? levels_[index] : characters[index - 1].level;
    }
}

void Paragraph::choose_faces(const FontChain& fonts) {
    // Digits and punctuation go with the letters before them, or at the start with those after.
    const auto letter = std::ranges::find_if(codes, script_of);
    std::uint32_t script = letter != codes.end() ? script_of(*letter) : 0;
    std::uint16_t face = 0;
    for (std::size_t begin = 0, end = 0; begin < size(); begin = end) {
        for (end = begin + 1; end < size() && !characters[end].starts_cluster;) {
            ++end;
        }
        const std::span cluster = std::span(codes).subspan(begin, end - begin);
        if (const std::uint32_t own = script_of(cluster.front())) {
            script = own;
        }
        if (!std::ranges::all_of(cluster, is_invisible)) {
            face = fonts.face_for(cluster);
        }
        for (Character& character : std::span(characters).subspan(begin, end - begin)) {
            character.script = script;
            character.face = face;
        }
    }
}

void Paragraph::apply_spans(std::span<const SpanChange> changes) {
    for (Character& character : characters) {
        const auto next =
            std::ranges::upper_bound(changes, character.offset, {}, &SpanChange::offset);
        character.span = next != changes.begin() ? std::prev(next)->span : 0;
    }
}

void Paragraph::cut(std::size_t index, std::u32string_view ending, std::uint16_t face) {
    end_offset_ = offset_of(index);
    const Character mark{.offset = end_offset_,
                         .face = face,
                         .span = index > 0 ? characters[index - 1].span : std::uint16_t{0},
                         .level = static_cast<std::int8_t>(right_to_left),
                         .starts_cluster = true};
    codes.resize(index);
    characters.resize(index);
    codes.insert(codes.end(), ending.begin(), ending.end());
    characters.resize(codes.size(), mark);
}

void Paragraph::order_runs(std::span<std::int8_t> levels, std::vector<std::int32_t>& order) {
    order.resize(levels.size());
    std::iota(order.begin(), order.end(), 0);
    if (levels.size() > 1) {
        // Each run stands in as one letter.
        bidi_types_.assign(levels.size(), FRIBIDI_TYPE_LTR);
        [[maybe_unused]] const FriBidiLevel deepest =
            fribidi_reorder_line(0, bidi_types_.data(), static_cast<FriBidiStrIndex>(levels.size()),
                                 0, right_to_left ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR,
                                 levels.data(), nullptr, order.data());
    }
}

} // namespace karat
