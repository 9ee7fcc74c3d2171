#include "c_api/c_game.hpp"

#include <fmt/format.h>

#include <initializer_list>

namespace karat::test {
namespace {

class CPhysics : public testing::Test, public CGame {
protected:
    template <typename Value>
    karat_ComponentData part(const char* name, const Value& value) const {
        return {karat_world_find_component(world, name), {&value, sizeof value}};
    }
    [[nodiscard]] karat_ComponentData part(const char* name) const {
        return {karat_world_find_component(world, name), {}};
    }
    karat_Entity spawn(std::initializer_list<karat_ComponentData> parts) {
        return karat_world_spawn(world, parts.begin(), parts.size());
    }

    void add_2d_scene() {
        karat_Collider2D floor = karat_collider_2d_default();
        floor.width = 400;
        spawn({part("Transform2D", karat_Transform2D{0, 100, 0, 1, 1}), part("Collider2D", floor)});

        const std::array<karat_Vec2, 3> corners{{{0, 0}, {20, 0}, {0, -20}}};
        karat_Collider2D wedge = karat_collider_2d_default();
        wedge.shape = KARAT_SHAPE_2D_POLYGON;
        wedge.points = karat_values_make_list(
            karat_world_values(world), {KARAT_FIELD_TYPE_VEC2, {corners.data(), sizeof corners}});
        const karat_Entity body =
            spawn({part("Transform2D"), part("Body2D"), part("Collider2D", wedge)});
        karat_physics_2d_apply_impulse_at(karat_game_physics_2d(game), body, {30, 0}, {0, -20});

        karat_Collider2D bob = karat_collider_2d_default();
        bob.shape = KARAT_SHAPE_2D_CIRCLE;
        spawn({part("Transform2D", karat_Transform2D{60, 0, 0, 1, 1}), part("Body2D"),
               part("Collider2D", bob), part("Joint2D")});
    }

    void add_3d_scene() {
        karat_Collider3D floor = karat_collider_3d_default();
        floor.width = 9;
        spawn({part("Transform3D"), part("Collider3D", floor)});

        karat_Transform3D place = karat_transform_3d_default();
        place.y = 2;
        karat_Collider3D sphere = karat_collider_3d_default();
        sphere.shape = KARAT_SHAPE_3D_SPHERE;
        const karat_Entity ball =
            spawn({part("Transform3D", place), part("Body3D"), part("Collider3D", sphere)});
        karat_physics_3d_apply_impulse(karat_game_physics_3d(game), ball, {1, 0, 0});
    }
};

TEST_F(CPhysics, ReachesTheHashOfTheOtherLanguages) {
    add_2d_scene();
    add_3d_scene();
    for (int tick = 0; tick < 100; ++tick) {
        karat_game_step(game);
    }
    EXPECT_STREQ(karat_last_error_text(), nullptr);
    const char* expected = karat_read_text_file("tests/physics/sdk-hash.txt");
    EXPECT_EQ(fmt::format("{:016x}\n", karat_world_hash(world)), expected);
    karat_free(expected);
}

} // namespace
} // namespace karat::test
