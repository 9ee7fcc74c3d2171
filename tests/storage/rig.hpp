// What the tests of scene files and saved games share. They need no game.
#pragma once

#include "assets/rig.hpp"
#include "storage/scene_file_system.hpp"
#include "support/errors.hpp"

#include <karat/random.hpp>
#include <karat/sprite.hpp>

#include <limits>

namespace karat::test {

enum class Mood : std::uint8_t { Calm, Angry };

struct Everything {
    bool flag = false;
    std::int8_t i8 = 0;
    std::int16_t i16 = 0;
    std::int32_t i32 = 7;
    std::int64_t i64 = 0;
    Mood mood = Mood::Calm;
    std::uint16_t u16 = 0;
    std::uint32_t u32 = 0;
    std::uint64_t u64 = 0;
    float f32 = 0;
    double f64 = 0;
    Vec2 vec2;
    Vec3 vec3;
    Vec4 vec4;
    Quat quat;
    Rect rect;
    Color color;
    Entity other;
    Texture texture;
    Asset asset;
    String text;
    ListOf<Entity> friends;
    MapOf<String, std::int32_t> bag;
    MapOf<Entity, double> liking;
    MapOf<std::int16_t, ListOf<MapOf<String, Vec2>>> nested;
};
KARAT_COMPONENT(Everything, flag, i8, i16, i32, i64, mood, u16, u32, u64, f32, f64, vec2, vec3,
                vec4, quat, rect, color, other, texture, asset, text, friends, bag, liking, nested);

struct Health {
    std::int32_t points = 10;
    Entity healer;
};
KARAT_COMPONENT(Health, points, healer);

struct Boss {};
KARAT_TAG(Boss);

/// It has no assets.
inline Everything everything(World& world, Entity other) {
    Values& values = world.values();
    Everything all{.flag = true,
                   .i8 = -128,
                   .i16 = -300,
                   .i32 = 0,
                   .i64 = INT64_MIN,
                   .mood = Mood::Angry,
                   .u16 = 65535,
                   .u32 = UINT32_MAX,
                   .u64 = UINT64_MAX,
                   .f32 = 0.1F,
                   .f64 = 1.0 / 3,
                   .vec2 = {-0.0F, std::numeric_limits<float>::max()},
                   .vec3 = {std::numeric_limits<float>::infinity(), 1e-45F, 3},
                   .vec4 = {std::numeric_limits<float>::quiet_NaN(), 2, 3, 4},
                   .quat = {0, 1, 0, 0},
                   .rect = {1, 2, 3.5F, 4},
                   .color = {1, 2, 3, 4},
                   .other = other,
                   .text = values.string("\"été\"\n\t\\"),
                   .friends = values.list({other, Entity()})};
    all.bag = values.set(values.set(all.bag, values.string("key"), 1), values.string("ale"), -2);
    all.liking = values.set(all.liking, other, 0.5);
    const auto spots = values.set(MapOf<String, Vec2>(), values.string("home"), Vec2{1, 2});
    all.nested = values.set(all.nested, -4, values.list({spots, MapOf<String, Vec2>()}));
    return all;
}

struct Studio : Library {
    Studio() {
        world.id<Everything>();
        world.id<Health>();
        world.id<Boss>();
        log.set_listener([this](LogLevel, std::string_view text) { errors.emplace_back(text); });
    }

    SceneFileSystem system{{registry}, nullptr, log};
    SceneFiles& scenes = system.api;
};

/// Passes if this build still writes a file of tests/storage/version-1 byte for byte. Otherwise it
/// keeps what was written, which is where the files of a new version come from.
inline testing::AssertionResult is_version_one(const std::string& name,
                                               const std::vector<std::byte>& written) {
    const std::string released = "tests/storage/version-1/" + name;
    if (file_exists(released) && read_file(released) == written) {
        return testing::AssertionSuccess();
    }
    write_file(testing::TempDir() + name, written);
    return testing::AssertionFailure()
           << testing::TempDir() << name << " differs from " << released;
}

/// Changes, removes or repeats a few bytes.
inline std::vector<std::byte> mutated(std::vector<std::byte> bytes, Random& random,
                                      std::int32_t first = 0) {
    for (std::int32_t left = random.integer(1, 3); left > 0; --left) {
        const auto pick = [&] {
            return bytes.begin() +
                   random.integer(first, static_cast<std::int32_t>(bytes.size()) - 1);
        };
        const auto place = pick();
        const std::byte other = *pick();
        const std::int32_t way = random.integer(0, 9);
        if (way == 0) {
            bytes.erase(place);
        } else if (way == 1) {
            bytes.insert(place, other);
        } else if (way < 5) {
            *place = other;
        } else {
            *place ^= std::byte{1} << random.integer(0, 7);
        }
    }
    return bytes;
}

} // namespace karat::test
