// A set of tiles, cut from one sheet or with a picture each.
#pragma once

#include "assets/loader.hpp"
#include "core/memory_size.hpp"
#include "tilemap/object_source.hpp"

namespace karat {
class Renderer;
} // namespace karat

namespace karat::tilemap {

/// A picture that a tileset or an image layer names.
struct MapImage {
    Texture texture;
    /// What the file claims, until `measure` finds better.
    Size size;
    /// Whether the texture is the chequerboard.
    bool is_missing = false;

    explicit operator bool() const { return texture != Texture(); }
    /// For when the texture has loaded.
    void measure(Renderer& renderer);
};

/// What to draw for a tile.
struct Picture {
    Texture texture;
    /// In texels.
    Rect source;
    /// The tile's own, which is the source's unless the image is missing.
    Vec2 size;
};

/// A part of an image, or all of it if `area` is empty.
Picture picture_of(const MapImage& image, PixelRect area = {});

/// A tile about which its set has something to say.
struct Tile {
    std::uint32_t id = 0;
    std::string class_name;
    Properties properties;
    /// With ids of this set.
    std::vector<TileFrame> frames;
    std::vector<ObjectSource> shape_sources;
    std::vector<MapObject> shapes;
    /// In a collection of images.
    MapImage image;
    PixelRect area;

    /// The id to show at a time, in milliseconds.
    [[nodiscard]] std::uint32_t frame_at(double time) const;
};

struct Tileset {
    std::string name;
    std::string class_name;
    Properties properties;
    Size tile_size;
    std::int32_t margin = 0;
    std::int32_t spacing = 0;
    Vec2 offset;
    /// The point of a tile object that is at its position, as fractions from the top left.
    std::optional<Vec2> alignment;
    /// Whether tile layers draw its tiles at the size of their cells.
    bool fits_grid = false;
    bool keeps_aspect = false;
    /// Set if collision shapes were drawn on an isometric grid of this size.
    std::optional<Vec2> isometric_grid;
    MapImage sheet;
    std::vector<Tile> tiles;
    /// Whether it stands in for a file that failed.
    bool is_missing = false;

    // Worked out by `prepare`.
    std::int32_t columns = 0;
    /// One more than its highest id.
    std::uint32_t id_count = 0;
    Vec2 largest;

    /// For when its images and templates have loaded. It may be called again.
    void prepare(Renderer& renderer);
    [[nodiscard]] const Tile* find(std::uint32_t id) const;
    [[nodiscard]] std::optional<Picture> picture(std::uint32_t id) const;

    /// Takes the unit square to where a picture is drawn, with the flips of `tile`, in a box whose
    /// bottom left corner is at (0, 0).
    [[nodiscard]] WorldTransform2D place(Vec2 picture_size, Vec2 box, std::uint32_t tile,
                                         MapOrientation orientation) const;
};

struct TilesetData final : AssetData {
    static constexpr std::string_view kind = "tileset";

    TilesetData(Renderer& game_renderer, Tileset set)
        : renderer(&game_renderer), tileset(std::make_shared<Tileset>(std::move(set))) {}

    bool activate(Activation& activation) override;
    [[nodiscard]] std::vector<Fact> describe() const override;
    [[nodiscard]] std::size_t memory_size() const override {
        return capacity_bytes(tileset->tiles);
    }

    Renderer* renderer;
    /// Shared with maps, so that one whose own reload fails can still be drawn.
    std::shared_ptr<Tileset> tileset;
};

/// An object that others are based on.
struct TemplateData final : AssetData {
    static constexpr std::string_view kind = "template";

    ObjectSource object;
    /// The set of the object's tile, and the number that its tile 0 has in this file.
    Asset tileset;
    std::uint32_t first_tile = 1;
};

} // namespace karat::tilemap
