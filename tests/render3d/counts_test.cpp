// Exact counts of the work that a 3D frame does.
#include "render/studio.hpp"
#include "support/allocations.hpp"

namespace karat::test {
namespace {

struct Spinning {};
KARAT_TAG(Spinning);

/// A square of cubes in 4 materials, 2 metres apart, of which the camera sees 20 by 20.
class Town : public Game {
public:
    explicit Town(int side) : Game(studio_config(RendererKind::Null)) {
        const Asset cube = models().create_cube("cube");
        for (int index = 0; index < side * side; ++index) {
            const std::string name = fmt::format("paint {}", index % 4);
            const Asset paint = index < 4 ? models().create_material(name) : paints_[index % 4];
            paints_[index % 4] = paint;
            const int row = index / side;
            spawn(Transform3D{.x = static_cast<float>((index % side * 2) + 1 - side),
                              .y = static_cast<float>((row * 2) + 1 - side)},
                  Mesh3D{cube, paint});
        }
        camera = spawn(Transform3D{.z = 10},
                       Camera3D{.projection = Projection::Orthographic, .height = 40});
    }

    Entity camera;

private:
    std::array<Asset, 4> paints_;
};

TEST(Counts3D, FollowWhatIsVisibleAndNotWhatExists) {
    Town small(20);
    Town large(200);
    for (Town* town : {&small, &large}) {
        town->step();
        EXPECT_GT(town->graphics().stats().bytes_uploaded, town->world().count<Mesh3D>() * 64);
        town->step();
        EXPECT_EQ(town->graphics_3d().stats().visible, 400);
        EXPECT_EQ(town->graphics_3d().stats().triangles, 400 * 12);
        EXPECT_EQ(town->graphics().stats().draw_calls, 1 + 1);
    }
    EXPECT_EQ(large.graphics_3d().stats().objects, 40'000);
    EXPECT_LT(large.graphics_3d().stats().objects_tested, 1200);
    EXPECT_EQ(large.graphics().stats().bytes_uploaded, small.graphics().stats().bytes_uploaded);
    EXPECT_LT(large.graphics().stats().bytes_uploaded, 16'000);
}

TEST(Counts3D, OnlyMaterialsThatFitAPaletteShareADraw) {
    Town town(20);
    const Asset cube = town.models().create_cube("other");
    int made = 0;
    const auto draws_with = [&](int count, const Material3DDef& def) {
        for (int index = 0; index < count; ++index) {
            town.spawn(Transform3D{},
                       Mesh3D{cube, town.models().create_material(std::to_string(++made), def)});
        }
        town.step();
        return town.graphics().stats().draw_calls - 2;
    };
    EXPECT_EQ(draws_with(60, {}), 1);
    EXPECT_EQ(draws_with(1, {}), 2) << "a page has 64, with the town's";
    EXPECT_EQ(draws_with(2, {.emissive = red}), 4);
    EXPECT_EQ(draws_with(2, {.lighting = Lighting::Unlit}), 6);
}

TEST(Counts3D, BandsOfDepthTakeALimitedNumberOfDraws) {
    const auto draws_of = [](int pairs) {
        Game game(studio_config(RendererKind::Null));
        for (const std::string_view name : {"one", "other"}) {
            const Mesh3D mesh{game.models().create_cube(name)};
            for (int index = 0; index < pairs; ++index) {
                game.spawn(Transform3D{.z = -10 - (static_cast<float>(index % 100) * 5)}, mesh);
            }
        }
        game.spawn(Transform3D{}, Camera3D{.z_far = 1000});
        game.step();
        return game.graphics().stats().draw_calls - 1;
    };
    EXPECT_EQ(draws_of(200), 2);
    EXPECT_EQ(draws_of(320), 2 * 10);
    EXPECT_LE(draws_of(50'000), 512);
}

TEST(Counts3D, EachPartOfAMeshCountsTowardsThatNumber) {
    Game game(studio_config(RendererKind::Null));
    FileSystem& files = game.assets().files();
    files.add_text_file("tree.mtl", "newmtl bark\nKd 1 0 0\nnewmtl leaf\nKd 0 1 0\n");
    for (const std::string_view name : {"oak.obj", "elm.obj"}) {
        files.add_text_file(name, "mtllib tree.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\n"
                                  "usemtl bark\nf 1 2 3\nusemtl leaf\nf 2 4 3\n");
        const Mesh3D mesh{game.assets().load(name)};
        game.assets().wait_all();
        for (int index = 0; index < 10'000; ++index) {
            game.spawn(Transform3D{.z = -10 - (static_cast<float>(index % 100) * 5)}, mesh);
        }
    }
    game.spawn(Transform3D{}, Camera3D{.z_far = 1000});
    game.step();
    EXPECT_EQ(game.graphics().stats().draw_calls - 1, 512);
}

TEST(Counts3D, OnlyChunksThatMoveAreSentAgain) {
    Town town(100);
    const EntityRef mover = town.spawn(Transform3D{}, Mesh3D{town.models().create_cube("mover")});
    town.step();
    town.step();
    const std::uint64_t still = town.graphics().stats().bytes_uploaded;
    mover.get<Transform3D>().x = 1;
    town.step();
    EXPECT_EQ(town.graphics().stats().bytes_uploaded, still + (std::uint64_t{256} * 64));
    // Asking to write marks every chunk, but changes none.
    town.query<Transform3D>().each([](Transform3D&) {});
    town.step();
    EXPECT_EQ(town.graphics().stats().bytes_uploaded, still);
}

TEST(Counts3D, ASteadyFrameAllocatesNothing) {
    Town town(100);
    World& world = town.world();
    world.add(town.camera, Environment3D{});
    world.add(town.camera, PostProcess{.blur = 2, .bloom = 1, .fxaa = true});
    town.spawn(math::looking_at({1, 2, 3}, {}), DirectionalLight{});
    const Asset ball = town.models().create_sphere("ball");
    const Asset glass = town.models().create_material("glass", {.alpha_mode = AlphaMode::Blend});
    for (int index = 0; index < 40; ++index) {
        const Transform3D place{.x = static_cast<float>(index - 20), .z = 3};
        town.spawn(place, Spinning{}, Mesh3D{ball, glass}, MorphWeights{});
        town.spawn(place, Spinning{}, Mesh3D{.model = ball, .occluder = true},
                   SpotLight{.casts_shadow = true});
    }
    town.fixed_update([&](float dt) {
        world.get<Transform3D>(town.camera).x += dt;
        town.query<Transform3D, With<Spinning>>().each([&](Transform3D& place) { place.y += dt; });
    });
    const auto frame = [&] { town.step_by(0.01); };
    for (int index = 0; index < 140; ++index) {
        frame();
    }
    for (int index = 0; index < 140; ++index) {
        ASSERT_EQ(count_allocations(frame), 0) << "in frame " << index;
    }
    EXPECT_GT(town.graphics_3d().stats().shadow_casters, 0);
}

TEST(Counts3D, WorkersFindTheSameObjects) {
    const auto visible_with = [](std::int32_t workers) {
        GameConfig config = studio_config(RendererKind::Null);
        config.workers = workers;
        Game game(config);
        game.world().spawn_many(30'000, Transform3D{}, Mesh3D{game.models().create_cube("cube")});
        float x = 0;
        game.query<Transform3D>().each([&](Transform3D& place) { place.x = x += 1.0F / 256; });
        game.spawn(Transform3D{.z = 10},
                   Camera3D{.projection = Projection::Orthographic, .height = 200});
        game.step();
        return game.graphics_3d().stats().visible;
    };
    EXPECT_EQ(visible_with(0), 25'821);
    EXPECT_EQ(visible_with(3), 25'821);
}

} // namespace
} // namespace karat::test
