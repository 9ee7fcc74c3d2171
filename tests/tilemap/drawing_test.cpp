// What drawing a map costs, and that it has no seams. tests/python has the formats and the calls.
#include "support/allocations.hpp"

#include <karat/game.hpp>
#include <karat/tilemap.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <tuple>

namespace karat::test {
namespace {

constexpr Color green = rgb(0x00FF00);

/// A map that is full of half-transparent green tiles. In their sheets they have red neighbours.
class Field : public Game {
public:
    Field(const MapGrid& grid, CellRect filled, RendererKind renderer, Filter filter = {})
        : Game({.width = 256,
                .height = 192,
                .window = WindowKind::Headless,
                .renderer = renderer,
                .run_controls = false}) {
        constexpr std::int32_t side = 48;
        Image sheet{side, side, std::vector(std::size_t{side} * side, rgb(0xFF0000))};
        for (std::ptrdiff_t y = 16; y < 32; ++y) {
            std::fill_n(sheet.pixels.begin() + (y * side) + 16, 16, green);
        }
        MapDef def{.grid = grid, .layers = {"Ground"}};
        for (const std::string name : {"a", "b"}) {
            const Texture texture = graphics().create_texture(name, sheet, {.filter = filter});
            def.tilesets.push_back(tile_maps().create_tileset(name + " tiles", {texture}));
        }
        map = spawn(Transform2D{},
                    TileMap{.map = tile_maps().create("field", def), .tint = {255, 255, 255, 128}});
        std::vector<std::uint32_t> row(static_cast<std::size_t>(filled.width));
        for (std::uint32_t x = 0; x < row.size(); ++x) {
            row[x] = (x % 3 == 0 ? 5 : 14) | (x << 29U);
        }
        for (std::int32_t y = filled.y; y < filled.y + filled.height; ++y) {
            tile_maps().set_tiles(map, 1, {filled.x, y, filled.width, 1}, row);
        }
        graphics().set_clear_color(rgb(0x0000FF));
    }

    Entity map;
    EntityRef camera = spawn(Transform2D{.x = 512, .y = 512}, Camera2D{});
};

TEST(TileMapDrawing, HasNoSeamsAtAnyZoomOrPosition) {
    for (const auto& [filter, first] :
         {std::pair(Filter::Linear, 0), std::pair(Filter::Nearest, 0),
          std::pair(Filter::Linear, 4000), std::pair(Filter::Nearest, -60'000)}) {
        Field field({.infinite = true}, {first, first, 200, 200}, RendererKind::Wgpu, filter);
        Random random(7);
        const auto between = [&](double low, double high) {
            return static_cast<float>(random.range(low, high));
        };
        for (std::int32_t turn = 0; turn < 60; ++turn) {
            const float scale = turn % 2 == 0 ? 1 : between(0.8, 1.3);
            field.world().get<Transform2D>(field.map) = {
                between(-9, 9), between(-9, 9), turn % 4 == 3 ? between(-3, 3) : 0, scale, scale};
            const Vec2 middle =
                field.tile_maps().cell_to_world(field.map, 1, {first + 99, first + 99});
            field.camera.get<Transform2D>() = {middle.x + between(-20, 20),
                                               middle.y + between(-20, 20),
                                               turn % 5 == 4 ? between(-3, 3) : 0};
            field.camera.get<Camera2D>().zoom = turn % 3 == 0 ? between(0.15, 1) : between(1, 9);
            field.step();
            // A gap is bluer, an overlap greener, and a neighbour's texel redder.
            const std::vector<Color> pixels = field.graphics().screenshot().pixels;
            ASSERT_NEAR(pixels[0].g, 128, 1);
            ASSERT_EQ(std::ranges::count(pixels, pixels[0]), std::ssize(pixels))
                << "from cell " << first << ", in turn " << turn;
        }
    }
}

TEST(TileMapDrawing, AHugeMapCostsWhatASmallOneDoes) {
    const auto costs = [](std::int32_t side) {
        Field field({.width = side, .height = side}, {0, 0, side, side}, RendererKind::Null);
        field.camera.get<Camera2D>().zoom = 0.3F;
        field.step();
        field.step();
        const RenderStats& stats = field.graphics().stats();
        return std::tuple(stats.instances, stats.draw_calls, stats.bytes_uploaded);
    };
    const auto small = costs(64);
    EXPECT_EQ(std::get<0>(small), 54 * 42);
    EXPECT_EQ(std::get<1>(small), 2) << "one for each sheet";
    EXPECT_EQ(costs(4096), small);
}

TEST(TileMapDrawing, ASteadyFrameAllocatesNothing) {
    for (const MapOrientation orientation :
         {MapOrientation::Orthogonal, MapOrientation::Isometric, MapOrientation::Hexagonal}) {
        Field field({.orientation = orientation, .width = 64, .height = 64}, {0, 0, 64, 64},
                    RendererKind::Null);
        Snapshot snapshot;
        const auto scroll = [&] {
            for (std::int32_t frame = 0; frame < 40; ++frame) {
                field.camera.get<Transform2D>() = {400 + (3.3F * static_cast<float>(frame)), 300};
                field.step();
                field.world().save(snapshot);
            }
        };
        scroll();
        EXPECT_EQ(count_allocations(scroll), 0);
        EXPECT_GT(field.graphics().stats().instances, 200);
    }
}

TEST(TileMapDrawing, ASnapshotCopiesOnlyTheChunkThatChangesNext) {
    Field field({.width = 1024, .height = 1024}, {0, 0, 1024, 1024}, RendererKind::Null);
    Snapshot snapshot;
    field.world().save(snapshot);
    const auto dig = [&](std::int32_t x) {
        return count_allocations([&] { field.tile_maps().set_tile(field.map, 1, {x, 0}, 0); });
    };
    EXPECT_LE(dig(0), 6);
    EXPECT_EQ(dig(1), 0);
    EXPECT_EQ(dig(500), 1);
}

} // namespace
} // namespace karat::test
