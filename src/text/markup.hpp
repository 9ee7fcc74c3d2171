// Takes colour tags out of text. Anything else in brackets stays as it is.
#pragma once

#include <karat/geometry.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace karat {

struct SpanChange {
    std::size_t offset = 0;
    /// As `PlacedGlyph::span`.
    std::uint16_t span = 0;
};

struct MarkedText {
    /// Replaces the members below, and appends the spans' colours to `colors`.
    void parse(std::string_view marked, std::vector<Color>& colors);

    std::string plain;
    /// In order of their offsets in `plain`.
    std::vector<SpanChange> changes;

private:
    /// Returns false if the text between two brackets is not a tag.
    bool apply(std::string_view tag, std::vector<Color>& colors);

    std::vector<std::uint16_t> open_;
};

} // namespace karat
