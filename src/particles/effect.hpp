// An effect as an asset: its description, checked, with its curves worked out.
#pragma once

#include "assets/loader.hpp"

#include <karat/particles.hpp>

#include <array>

namespace karat {

constexpr std::int32_t max_emitter_particles = 1'000'000;

struct Effect final : AssetData {
    static constexpr std::string_view kind = "particles";
    static constexpr std::size_t life_steps = 256;

    /// How a particle looks in one step of its life.
    struct Stage {
        float scale = 1;
        Color color;
    };

    /// Throws an error that names the field at fault.
    explicit Effect(ParticleEffectDef described);

    [[nodiscard]] std::vector<Fact> describe() const override;
    [[nodiscard]] std::size_t memory_size() const override { return sizeof(Effect); }

    ParticleEffectDef def;
    std::array<Stage, life_steps> stages;
    float largest_scale = 0;
    /// How many particles an emitter has at most, at its usual rate.
    std::uint32_t peak = 0;
};

/// For NAME.particles.json and NAME.particles.toml.
Loader effect_loader();

} // namespace karat
