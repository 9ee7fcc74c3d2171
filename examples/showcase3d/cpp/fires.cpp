// Braziers: flames, embers, a light that flickers, and a crackle.
#include "showcase.hpp"

using namespace karat;

namespace {

constexpr Color firelight = rgb(0xFF8A38);

/// Gives the voice of its crackle.
Voice kindle(Game& game, Entity node, Fire fire) {
    Assets& assets = game.assets();
    const Vec3 bowl = position_of(game.world(), node);
    const bool burns = !fire.needs_shrine;
    game.spawn(Transform3D{bowl.x, bowl.y, bowl.z}, fire,
               ParticleEmitter{.effect = assets.load("flames.particles.toml"), .emitting = burns});
    // The light is well above the rim, which it would otherwise burn out.
    game.spawn(Transform3D{bowl.x, bowl.y + 0.45F, bowl.z}, fire,
               ParticleEmitter{.effect = assets.load("embers.particles.toml"), .emitting = burns},
               PointLight{.color = firelight, .range = 8});
    return game.audio().play_on(assets.load("fire.ogg"), node,
                                {.channel = AudioChannel::Ambience,
                                 .volume = burns ? 1.0F : 0.0F,
                                 .looping = true,
                                 .start = bowl.x > 0 ? 2.0 : 0.0,
                                 .min_distance = 3});
}

void burn(Game& game, float shrine_glow) {
    const auto strength = [&](const Fire& fire) { return fire.needs_shrine ? shrine_glow : 1; };
    game.query<const Fire, ParticleEmitter>().each(
        [&](const Fire& fire, ParticleEmitter& emitter) { emitter.emitting = strength(fire) > 0; });
    game.query<const Fire, const Transform3D, PointLight>().each(
        [&](const Fire& fire, const Transform3D& place, PointLight& light) {
            const double time = game.time() + place.x;
            const double flicker = 1 + 0.12 * math::sin(11 * time) + 0.08 * math::sin(23.7 * time);
            light.intensity = static_cast<float>(14 * flicker) * strength(fire);
        });
}

} // namespace

void add_fires(Game& game, Entity island, Entity shrine) {
    for (const Entity node : nodes_of(game, island, "Fire")) {
        kindle(game, node, {});
    }
    std::vector<Voice> shrine_voices;
    for (const Entity node : nodes_of(game, island, "ShrineFire")) {
        shrine_voices.push_back(kindle(game, node, {.needs_shrine = true}));
    }
    game.fixed_update([&game, shrine, shrine_voices](double) {
        const float glow = game.world().read<Shrine>(shrine).glow;
        burn(game, glow);
        for (const Voice voice : shrine_voices) {
            game.audio().set_volume(voice, glow);
        }
    });
}
