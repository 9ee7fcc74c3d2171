// A typesetter with no game around it.
#pragma once

#include "assets/rig.hpp"
#include "text/font_library.hpp"
#include "text/typesetter.hpp"

#include <karat/fonts.hpp>

#include <gmock/gmock.h>

namespace karat::test {

class TypeShop : public testing::Test, public Library {
protected:
    SharedLayout lay(std::string_view text, const TextStyle& style = {}) {
        return typesetter.layout(text, style);
    }
    float width(std::string_view text, const TextStyle& style = {}) {
        return lay(text, style)->size.x;
    }

    /// The text of each line.
    std::vector<std::string> lines(std::string_view text, const TextStyle& style = {}) {
        std::vector<std::string> found;
        for (const TextLine& line : lay(text, style)->lines) {
            found.emplace_back(text.substr(line.begin, line.end - line.begin));
        }
        return found;
    }

    /// The clusters of each line, from left to right.
    std::string as_seen(std::string_view text, const TextStyle& style = {}) {
        const SharedLayout layout = lay(text, style);
        std::string seen;
        for (const TextLine& line : layout->lines) {
            seen += line.begin > 0 ? "\n" : "";
            for (const TextCell& cell :
                 std::span(layout->cells).subspan(line.first_cell, line.cell_count)) {
                seen += text.substr(cell.begin, cell.end - cell.begin);
            }
        }
        return seen;
    }

    /// From left to right, each with its face in the upper half.
    std::vector<std::uint32_t> glyphs(std::string_view text, const TextStyle& style = {}) {
        std::vector<std::uint32_t> found;
        for (const PlacedGlyph& glyph : lay(text, style)->glyphs) {
            found.push_back((std::uint32_t{glyph.face} << 16U) | glyph.glyph);
        }
        return found;
    }

    Typesetter typesetter{registry};
    Fonts fonts{typesetter.fonts()};
};

} // namespace karat::test
