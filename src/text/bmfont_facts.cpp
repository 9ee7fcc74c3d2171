#include "text/bmfont_facts.hpp"

#include <algorithm>
#include <array>

namespace karat {

std::vector<Fact> describe_bmfont(const BmFont& font, const LoadContext& context) {
    constexpr std::array encodings{"text", "xml", "binary"};
    std::int64_t advance_sum = 0;
    for (const BmGlyph& glyph : font.glyphs) {
        advance_sum += glyph.advance;
    }
    std::int64_t kerning_sum = 0;
    for (const BmKerning& kerning : font.kernings) {
        kerning_sum += kerning.amount;
    }
    const bool has_images = std::ranges::all_of(font.pages, [&](const std::string& page) {
        return context.files.exists(context.resolve(page));
    });
    return {{"format", "BMFont"},
            {"encoding", encodings.at(static_cast<std::size_t>(font.encoding))},
            {"face", font.face},
            {"size", font.size},
            {"line_height", font.line_height},
            {"base", font.base},
            {"pages", std::ssize(font.pages)},
            {"glyphs", std::ssize(font.glyphs)},
            {"advance_sum", advance_sum},
            {"kerning_pairs", std::ssize(font.kernings)},
            {"kerning_sum", kerning_sum},
            {"page_images_present", has_images ? "yes" : "no"}};
}

} // namespace karat
