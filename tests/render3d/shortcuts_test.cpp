// The shortcuts that make 3D faster show what the long way would.
#include "render/studio.hpp"

namespace karat::test {
namespace {

/// An orthographic camera sees 16 by 16 metres, at 4 pixels to each.
class Shortcuts3D : public testing::TestWithParam<RendererKind> {
public:
    Image shoot() {
        game.step();
        return game.graphics().screenshot();
    }

    Game game{studio_config(GetParam())};
    EntityRef camera = game.spawn(Transform3D{.z = 20},
                                  Camera3D{.projection = Projection::Orthographic, .height = 16},
                                  PostProcess{.tone_map = ToneMap::None});
};

TEST_P(Shortcuts3D, ASharedDrawOutlivesItsFirstMaterial) {
    game.spawn(math::looking_at({1, 2, 3}, {}), DirectionalLight{.casts_shadow = false});
    const Asset ball = game.models().create_sphere("ball");
    const Asset first = game.models().create_material("first", {.color = red});
    const Asset second = game.models().create_material("second", {.color = yellow});
    const EntityRef out_of_sight = game.spawn(Transform3D{.x = 50}, Mesh3D{ball, first});
    game.spawn(Transform3D{}, Mesh3D{ball, second});
    const Image before = shoot();
    ASSERT_NE(pixel(before, 32, 32), pixel(before, 0, 0));
    const auto as_before = [&](int x, int y) { return pixel(before, x, y); };
    out_of_sight.despawn();
    EXPECT_TRUE(shows(shoot(), as_before));
    game.assets().release(first);
    game.step();
    EXPECT_TRUE(shows(shoot(), as_before));
}

TEST_P(Shortcuts3D, APaletteGivesEachObjectItsOwnMaterial) {
    game.spawn(math::looking_at({1, 2, 3}, {}), DirectionalLight{.casts_shadow = false});
    const Asset ball = game.models().create_sphere("ball");
    std::vector<std::pair<EntityRef, Asset>> twins;
    Random random(1);
    for (int index = 0; index < 100; ++index) {
        Material3DDef def{.color = rgb(random.bits() & 0xFFFFFFU),
                          .metallic = static_cast<float>(index % 3) / 2,
                          .roughness = 0.3F + (static_cast<float>(index % 7) / 10)};
        const int row = index / 10;
        const Transform3D place{.x = (static_cast<float>(index % 10) * 1.5F) - 7,
                                .y = (static_cast<float>(row) * 1.5F) - 7,
                                .scale_x = index % 4 == 0 ? -1.0F : 1};
        const Mesh3D mesh{.model = ball,
                          .material = game.models().create_material(std::to_string(index), def),
                          .color = index % 5 == 0 ? yellow : white};
        // Too dim to see, but it keeps the twin out of the palette.
        def.emissive = white;
        def.emissive_strength = 1e-6F;
        twins.emplace_back(game.spawn(place, mesh),
                           game.models().create_material(fmt::format("twin {}", index), def));
    }
    const Image shared = shoot();
    EXPECT_EQ(game.graphics().stats().draw_calls, 4 + 1);
    for (const auto& [entity, twin] : twins) {
        entity.get<Mesh3D>().material = twin;
    }
    const Image alone = shoot();
    EXPECT_EQ(game.graphics().stats().draw_calls, 100 + 1);
    EXPECT_TRUE(shows(shared, [&](int x, int y) { return pixel(alone, x, y); }));
}

TEST_P(Shortcuts3D, NearerObjectsAreDrawnFirst) {
    const Asset cube = game.models().create_cube("cube");
    const Asset unlit = game.models().create_material("unlit", {.lighting = Lighting::Unlit});
    // Their fronts are in one plane, where the later one shows.
    for (const auto& [x, depth, color] :
         {std::tuple(-4.0F, 8.0F, red), {-4, 2, blue}, {4, 2, blue}, {4, 8, red}}) {
        game.spawn(Transform3D{x, 0, -depth / 2, {}, 4, 4, depth},
                   Mesh3D{.model = cube, .material = unlit, .color = color});
    }
    const Image picture = shoot();
    EXPECT_TRUE(has_pixel(picture, 16, 32, red));
    EXPECT_TRUE(has_pixel(picture, 48, 32, red));
}

TEST_P(Shortcuts3D, AWeakerSunCastsTheShadowsWhileTheSkyShowsTheBrightest) {
    camera.add(Environment3D{.intensity = 0});
    const Asset cube = game.models().create_cube("cube");
    const Asset matt = game.models().create_material(
        "matt", {.lighting = Lighting::BlinnPhong, .specular = black});
    game.spawn(Transform3D{0, -5, 0, {}, 16, 4, 0.1F}, Mesh3D{cube, matt});
    game.spawn(Transform3D{4, -5, 4, {}, 2, 2, 0.1F}, Mesh3D{cube, matt});
    game.spawn(math::looking_at({0, 0.01F, -1}, {}),
               DirectionalLight{.color = blue, .intensity = 50, .casts_shadow = false});
    game.spawn(Transform3D{},
               DirectionalLight{.color = red, .intensity = 20, .casts_shadow = false});
    game.spawn(math::looking_at({1, 0, 1}, {}), DirectionalLight{.color = green, .intensity = 10});
    const Image picture = shoot();
    EXPECT_TRUE(has_pixel(picture, 32, 52, red));
    EXPECT_TRUE(has_pixel(picture, 12, 52, yellow));
    EXPECT_TRUE(has_pixel(picture, 32, 31, blue));
}

INSTANTIATE_TEST_SUITE_P(OnEachRenderer, Shortcuts3D,
                         testing::Values(RendererKind::Wgpu, RendererKind::Vulkan,
                                         RendererKind::Gl));

} // namespace
} // namespace karat::test
