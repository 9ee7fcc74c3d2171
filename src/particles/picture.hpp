// What drawing particles in 2D and in 3D have in common.
#pragma once

#include "render/instance.hpp"

#include <karat/particles.hpp>

namespace karat {

/// What all of an emitter's particles share.
struct ParticlePicture {
    ParticlePicture(const ParticleEffectDef& def, Size texture_size)
        : is_disc(def.texture == Texture()) {
        if (!is_disc) {
            const Look look = look_of({.source = def.source}, texture_size);
            source = look.source;
            aspect = look.size.y / look.size.x;
        }
    }

    bool is_disc;
    Vec4 source;
    /// Height over width.
    float aspect = 1;
};

inline Color tinted(Color a, Color b) {
    const auto channel = [](unsigned x, unsigned y) {
        return static_cast<std::uint8_t>(((x * y) + 127) / 255);
    };
    return {channel(a.r, b.r), channel(a.g, b.g), channel(a.b, b.b), channel(a.a, b.a)};
}

} // namespace karat
