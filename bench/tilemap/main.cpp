// Scrolls over three full layers of tiles at 1080p. The scenes differ only in the map's size.
#include "sprites/frames.hpp"

#include <karat/game.hpp>
#include <karat/math.hpp>
#include <karat/tilemap.hpp>

#include <map>

namespace karat::bench {

namespace {

constexpr std::int32_t tile_side = 32;
constexpr std::int32_t sheet_side = 8 * tile_side;
constexpr std::uint32_t layer_count = 3;

Entity make_map(Game& game, std::int32_t side) {
    TileMaps& maps = game.tile_maps();
    const Image sheet{sheet_side, sheet_side,
                      std::vector(std::size_t{sheet_side} * sheet_side, rgb(0x40A060))};
    const Asset tiles = maps.create_tileset(
        "tiles", {game.graphics().create_texture("sheet", sheet), tile_side, tile_side});
    const Asset asset = maps.create(
        "map", {{.width = side, .height = side, .tile_width = tile_side, .tile_height = tile_side},
                {tiles},
                std::vector<std::string>(layer_count)});
    const Entity map = game.spawn(Transform2D{}, TileMap{.map = asset});
    Sequence sequence;
    std::vector<std::uint32_t> row(static_cast<std::size_t>(side));
    for (std::int32_t y = 0; y < side; ++y) {
        std::ranges::generate(row,
                              [&] { return 1 + static_cast<std::uint32_t>(sequence.below(64)); });
        for (std::uint32_t layer = 1; layer <= layer_count; ++layer) {
            maps.set_tiles(map, layer, {0, y, side, 1}, row);
        }
    }
    return map;
}

void scroll_over(std::int32_t side) {
    Game game({.width = screen_width,
               .height = screen_height,
               .workers = 0,
               .window = WindowKind::Headless});
    const Vec2 middle = math::center(game.tile_maps().info(make_map(game, side)).bounds);
    const auto camera = game.spawn(Transform2D{middle.x, middle.y}, Camera2D{});
    game.fixed_update([&](double) {
        camera.get<Transform2D>().x += 0.4F;
        camera.get<Transform2D>().y += 3.3F;
    });
    const double ms = median_frame_ms([&] { game.step(); });
    print_result(ms, std::to_string(game.graphics().stats().instances));
}

} // namespace

} // namespace karat::bench

int main(int argc, char** argv) {
    return karat::report_errors([&] {
        const std::map<std::string, std::int32_t> sides{{"tilemap", 4096}, {"tilemap-small", 64}};
        const auto side = sides.find(argc == 3 ? argv[1] : "");
        KARAT_ASSERT(side != sides.end(), "usage: bench_tilemap SCENE SUBJECT");
        karat::bench::scroll_over(side->second);
    });
}
