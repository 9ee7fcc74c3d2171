// What a new particle is like.
#pragma once

#include "particles/swarm.hpp"

#include <karat/particles.hpp>
#include <karat/random.hpp>
#include <karat/transform.hpp>

namespace karat {

/// These are in the emitter's own space.
Particle random_particle_2d(const ParticleEffectDef& def, Random& random);
Particle random_particle_3d(const ParticleEffectDef& def, Random& random);

void move_into_world(Particle& particle, const WorldTransform2D& pose);
void move_into_world(Particle& particle, const WorldTransform3D& pose);

/// What a pose multiplies the sizes of particles by. They keep their shape however it is squashed.
float particle_scale(const WorldTransform3D& pose);

} // namespace karat
