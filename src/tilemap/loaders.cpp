#include "tilemap/loaders.hpp"

#include "assets/registry.hpp"
#include "render/renderer.hpp"
#include "tilemap/keyed_image.hpp"
#include "tilemap/reading.hpp"

namespace karat::tilemap {

namespace {

/// Other programs leave the type out, so the keys that go with it also count.
bool is_tiled_json(Node root, std::string_view kind, std::initializer_list<const char*> keys) {
    const bool has_type = root.has("type") && root["type"].type() == ConfigType::Text;
    return (!has_type || root["type"].text() == kind) &&
           std::ranges::all_of(keys, [&](const char* key) { return root.has(key); });
}

Tileset missing_tileset() {
    return {.is_missing = true};
}

/// A chequerboard of tiles that stand for nothing, and so are drawn magenta.
std::unique_ptr<MapData> broken_map(Renderer& renderer) {
    const MapGrid grid{.width = 16, .height = 16};
    auto map = std::make_unique<MapData>(renderer, grid);
    map->tilesets.push_back({.tileset = std::make_shared<Tileset>(missing_tileset())});
    TileGrid& tiles = map->layers.emplace_back().tiles;
    for (std::int32_t y = 0; y < grid.height; ++y) {
        for (std::int32_t x = y % 2; x < grid.width; x += 2) {
            tiles.set({x, y}, 1);
        }
    }
    return map;
}

Loader map_loader(Renderer& renderer) {
    return {
        .kind = std::string(MapData::kind),
        .suffixes = {".tmx", ".tmj", ".json"},
        .parse =
            [&renderer](LoadContext& context) {
                return read_map(TiledFile(context, MapData::kind).root(), renderer);
            },
        .recognises =
            [](Node root) { return is_tiled_json(root, MapData::kind, {"layers", "tilewidth"}); },
        .fallback = [&renderer] { return broken_map(renderer); }};
}

Loader tileset_loader(Renderer& renderer) {
    return {.kind = std::string(TilesetData::kind),
            .suffixes = {".tsx", ".tsj", ".json"},
            .parse =
                [&renderer](LoadContext& context) {
                    return std::make_unique<TilesetData>(
                        renderer, read_tileset(TiledFile(context, TilesetData::kind).root()));
                },
            .recognises =
                [](Node root) {
                    return is_tiled_json(root, TilesetData::kind, {"tilecount", "tilewidth"});
                },
            .fallback =
                [&renderer] { return std::make_unique<TilesetData>(renderer, missing_tileset()); }};
}

Loader template_loader() {
    return {.kind = std::string(TemplateData::kind),
            .suffixes = {".tx", ".tj", ".json"},
            .parse =
                [](LoadContext& context) {
                    return read_template(TiledFile(context, TemplateData::kind).root());
                },
            .recognises =
                [](Node root) {
                    return root.has("type") && root["type"].type() == ConfigType::Text &&
                           is_tiled_json(root, TemplateData::kind, {"object"});
                },
            .fallback = [] { return std::make_unique<TemplateData>(); }};
}

} // namespace

void add_loaders(Renderer& renderer) {
    renderer.assets.add_loader(map_loader(renderer));
    renderer.assets.add_loader(tileset_loader(renderer));
    renderer.assets.add_loader(template_loader());
    renderer.assets.add_loader(keyed_image_loader(renderer.textures));
}

} // namespace karat::tilemap
