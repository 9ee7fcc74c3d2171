// The crystals follow the fox once it has touched them, and light the shrine when all are there.
#include "showcase.hpp"

#include <algorithm>
#include <array>

using namespace karat;

namespace {

constexpr std::array crystal_colors{rgb(0x40D8FF), rgb(0xFF60C8), rgb(0x60FF98), rgb(0xA880FF)};
constexpr Color heart_color = rgb(0x38C8FF);
constexpr float gathering_reach = 1;
constexpr float offering_reach = 2.1F;
constexpr float awake_seconds = 20;

struct Quest {
    Entity fox;
    Entity shrine;
    Asset burst;
    Asset chime;
    Asset awakening;
};

/// Where a crystal wants to be.
Vec3 perch_of(const Crystal& crystal, Vec3 fox, Vec3 heart, double time) {
    const Vec2 circle = math::rotate({1, 0}, static_cast<float>(time * 1.3) + crystal.phase);
    switch (crystal.state) {
    case CrystalState::Carried:
        return fox + Vec3{0.6F * circle.x, 2, 0.6F * circle.y};
    case CrystalState::Offered:
        return heart + Vec3{1.4F * circle.x, 0.3F * circle.x, 1.4F * circle.y};
    case CrystalState::Waiting:
        break;
    }
    return crystal.home + Vec3{0, 0.1F * circle.x, 0};
}

void move_crystals(Game& game, const Quest& quest, float dt) {
    const Vec3 fox = position_of(game.world(), quest.fox);
    const Vec3 heart = position_of(game.world(), quest.shrine);
    game.query<const Crystal, Transform3D>().each([&](const Crystal& crystal, Transform3D& place) {
        const Vec3 perch = perch_of(crystal, fox, heart, game.time());
        move_to(place, math::lerp3(position_of(place), perch, 5 * dt));
        place.rotation = math::quat_from_axis_angle({0, 1, 0}, static_cast<float>(game.time()));
        const float size = crystal.state == CrystalState::Waiting ? 0.9F : 0.5F;
        place.scale_x += (size - place.scale_x) * 5 * dt;
        place.scale_y = place.scale_z = place.scale_x;
    });
}

/// Gives whether every crystal is at the altar.
bool gather_and_offer(Game& game, const Quest& quest) {
    const Vec3 fox = position_of(game.world(), quest.fox);
    const auto is_near = [&](Vec3 point, float reach) {
        return math::length3(level(point - fox)) < reach;
    };
    const bool at_altar = is_near(position_of(game.world(), quest.shrine), offering_reach);
    bool all_offered = true;
    game.query<Crystal, const Mesh3D>().each([&](Crystal& crystal, const Mesh3D& mesh) {
        if (crystal.state == CrystalState::Waiting && is_near(crystal.home, gathering_reach)) {
            crystal.state = CrystalState::Carried;
            game.particles().burst_3d(quest.burst, crystal.home, 60, {.tint = mesh.color});
            // Their phases are quarter turns, which makes these the notes of a chord.
            const float pitch = 1 + crystal.phase / static_cast<float>(2 * math::pi);
            game.audio().play_at_3d(quest.chime, crystal.home,
                                    {.pitch = pitch, .min_distance = 10});
            game.log().info("gathered a crystal");
        } else if (crystal.state == CrystalState::Carried && at_altar) {
            crystal.state = CrystalState::Offered;
        }
        all_offered &= crystal.state == CrystalState::Offered;
    });
    return all_offered;
}

void awaken(Game& game, const Quest& quest) {
    World& world = game.world();
    world.get<Shrine>(quest.shrine).awake = awake_seconds;
    world.get<Fox>(quest.fox).rest = 5;
    game.animation().trigger(quest.fox, "wave");
    game.particles().burst_3d(quest.burst, position_of(world, quest.shrine), 300,
                              {.scale = 2, .tint = heart_color});
    game.audio().play_on(quest.awakening, quest.shrine, {.min_distance = 20});
    game.log().info("the shrine is lit");
}

void run_quest(Game& game, const Quest& quest, float dt) {
    const bool all_offered = gather_and_offer(game, quest);
    auto& shrine = game.world().get<Shrine>(quest.shrine);
    if (shrine.awake > 0) {
        shrine.awake -= dt;
        if (shrine.awake <= 0) {
            game.query<Crystal>().each(
                [](Crystal& crystal) { crystal.state = CrystalState::Waiting; });
        }
    } else if (all_offered) {
        awaken(game, quest);
    }
}

void shine(Game& game, EntityRef heart, float dt) {
    auto& shrine = heart.get<Shrine>();
    const bool lit = shrine.awake > 0;
    shrine.glow = std::clamp(shrine.glow + (lit ? dt : -dt), 0.0F, 1.0F);
    const auto dimmed = [&](std::uint8_t channel) {
        return static_cast<std::uint8_t>(math::lerp(0.4 * channel, channel, shrine.glow));
    };
    heart.get<Mesh3D>().color = {dimmed(heart_color.r), dimmed(heart_color.g),
                                 dimmed(heart_color.b)};
    heart.get<PointLight>().intensity = 4 + 26 * shrine.glow;
    heart.get<ParticleEmitter>().emitting = lit;
    heart.get<Transform3D>().rotation =
        math::quat_from_axis_angle({0, 1, 0}, static_cast<float>(game.time() * -0.4));
}

Mesh3D crystal_mesh(Assets& assets, Color color) {
    return {.model = assets.load("crystal.glb"),
            .material = assets.load("crystal.material3d.toml"),
            .color = color,
            .casts_shadow = false};
}

void add_crystals(Game& game, Entity island) {
    const std::vector<Entity> nodes = nodes_of(game, island, "Crystal");
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const EntityRef crystal = game.world()[nodes[index]];
        const Color color = crystal_colors.at(index);
        const double share = static_cast<double>(index) / static_cast<double>(nodes.size());
        crystal.add(Crystal{.home = position_of(crystal.read<Transform3D>()),
                            .phase = static_cast<float>(2 * math::pi * share)});
        crystal.add(crystal_mesh(game.assets(), color));
        crystal.add(PointLight{.color = color, .intensity = 3, .range = 4});
        crystal.add(ParticleEmitter{game.assets().load("glints.particles.toml"), color});
    }
}

} // namespace

Entity add_shrine(Game& game, Entity island, Entity fox) {
    Assets& assets = game.assets();
    add_crystals(game, island);
    const EntityRef heart = game.world()[nodes_of(game, island, "Heart").at(0)];
    heart.add(Shrine{});
    heart.add(crystal_mesh(assets, heart_color));
    heart.add(PointLight{.color = heart_color, .range = 12});
    heart.add(ParticleEmitter{.effect = assets.load("beacon.particles.toml"), .emitting = false});

    const Quest quest{.fox = fox,
                      .shrine = heart,
                      .burst = assets.load("burst.particles.toml"),
                      .chime = assets.load("chime.ogg"),
                      .awakening = assets.load("awakening.ogg")};
    game.fixed_update([&game, quest, heart](double seconds) {
        const auto dt = static_cast<float>(seconds);
        run_quest(game, quest, dt);
        move_crystals(game, quest, dt);
        shine(game, heart, dt);
    });
    return heart;
}
