// Arranges pictures on as few pages as it can. The same pictures give the same pages everywhere.
#pragma once

#include <karat/sheets.hpp>

namespace karat {

struct PackedAtlas {
    std::vector<Image> pages;
    /// In the order of adding, with no textures yet.
    std::vector<SheetFrame> frames;
    /// For each frame.
    std::vector<std::size_t> page_numbers;
};

class Packer {
public:
    explicit Packer(const AtlasDef& def);

    /// Keeps a trimmed copy.
    void add(std::string name, const Image& image);
    [[nodiscard]] PackedAtlas pack() &&;

private:
    /// The room that a picture takes, with its extrusion and one padding.
    [[nodiscard]] Size cell_of(const Image& picture) const;
    [[nodiscard]] std::int32_t page_width(std::span<const std::size_t> waiting) const;
    /// Returns the pictures that are left for later pages.
    std::vector<std::size_t> fill_page(std::span<const std::size_t> waiting);

    AtlasDef def_;
    std::vector<Image> pictures_;
    std::uint64_t texel_count_ = 0;
    PackedAtlas atlas_;
};

} // namespace karat
