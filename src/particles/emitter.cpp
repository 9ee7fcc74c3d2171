// An emitter's life, and when its particles are born.
#include "particles/emitter.hpp"

#include "core/fail.hpp"
#include "particles/births.hpp"
#include "render/pose_3d.hpp"

#include <algorithm>
#include <cmath>

namespace karat {

namespace {

/// An emitter starts with room for its peak, but a very large one has to prove that it needs it.
constexpr std::uint32_t most_reserved = 4096;

} // namespace

void Emitter::reset(const ParticleEmitter& wanted, const EmitterPose& start) {
    entity = {};
    settings = wanted;
    single_burst.reset();
    pose_ = last_pose_ = start;
    swarm.reset(is_3d());
    clock_ = owed_ = 0;
}

void Emitter::follow(const ParticleEmitter& wanted, const EmitterPose& target) {
    if (wanted.emitting && !settings.emitting) {
        clock_ = owed_ = 0;
        last_pose_ = target;
    }
    settings = wanted;
    pose_ = target;
}

void Emitter::orphan() {
    entity = {};
    settings.emitting = false;
}

void Emitter::move_particles(const Effect& effect, double seconds) {
    swarm.advance(Flight(static_cast<float>(seconds), effect.def.acceleration, effect.def.drag));
}

void Emitter::advance(const Effect& effect, double seconds, Random& random, std::uint32_t& room) {
    const ParticleEffectDef& def = effect.def;
    if (settings.emitting && (seconds > 0 || single_burst)) {
        const Births births{def, random, room, clock_ + seconds, seconds};
        if (single_burst) {
            for (std::uint32_t left = admit(births, *single_burst); left > 0; --left) {
                give_birth(births, clock_);
            }
        } else {
            swarm.reserve(std::min(effect.peak, most_reserved));
            const bool prewarms = clock_ == 0 && def.prewarm && def.looping && entity;
            emit(births, prewarms ? -def.life.max : clock_);
        }
        clock_ = births.now;
        settings.emitting = entity || (!single_burst && clock_ < def.seconds);
    }
    last_pose_ = pose_;
}

void Emitter::emit(const Births& births, double from) {
    const ParticleEffectDef& def = births.def;
    const double to =
        def.looping && entity ? births.now : std::min<double>(births.now, def.seconds);
    // After a long frame, what was born earlier than this is dead already.
    from = std::max(from, births.now - def.life.max);
    if (from < to) {
        emit_bursts(births, from, to);
        emit_steadily(births, from, to);
    }
}

void Emitter::emit_steadily(const Births& births, double from, double to) {
    const double rate = double{births.def.rate} * settings.intensity;
    if (!(rate > 0) || !is_finite(rate)) {
        return;
    }
    const double first = from + ((1 - owed_) / rate);
    const double due = std::floor(owed_ + ((to - from) * rate));
    owed_ += ((to - from) * rate) - due;
    // Those that there is room for are spread over the whole time.
    const std::uint32_t count = admit(births, due);
    for (std::uint32_t index = 0; index < count; ++index) {
        give_birth(births, first + (index * (due / count) / rate));
    }
}

void Emitter::emit_bursts(const Births& births, double from, double to) {
    const double duration = births.def.seconds;
    for (const ParticleBurst& burst : births.def.bursts) {
        // Each frame works out the same number for the edge that it shares with the next.
        const auto cycles_before = [&](double time) {
            return static_cast<std::int64_t>(std::ceil((time - burst.time) / duration));
        };
        for (std::int64_t cycle = cycles_before(from), end = cycles_before(to); cycle < end;
             ++cycle) {
            const std::uint32_t count = admit(births, burst.count);
            if (count == 0) {
                break;
            }
            for (std::uint32_t index = 0; index < count; ++index) {
                give_birth(births, burst.time + (static_cast<double>(cycle) * duration));
            }
        }
    }
}

std::uint32_t Emitter::admit(const Births& births, double wanted) {
    const auto most = static_cast<std::uint32_t>(births.def.max_particles);
    const std::uint32_t free = std::min(births.room, most - std::min(most, swarm.count()));
    const auto count = static_cast<std::uint32_t>(std::min<double>(wanted, free));
    if (swarm.count() + count > swarm.capacity()) {
        swarm.reserve(std::min(std::max(swarm.count() + count, swarm.capacity() * 2), most));
    }
    births.room -= count;
    return count;
}

template <typename Transform>
Transform Emitter::pose_before(float back) const {
    return mix(std::get<Transform>(pose_), std::get<Transform>(last_pose_), back);
}

void Emitter::give_birth(const Births& births, double time) {
    const ParticleEffectDef& def = births.def;
    const double age = std::max(births.now - time, 0.0);
    Particle particle =
        is_3d() ? random_particle_3d(def, births.random) : random_particle_2d(def, births.random);
    if (def.space == ParticleSpace::World) {
        // Where the emitter was at that moment, so that a fast one leaves an even trail.
        const auto back = static_cast<float>(age < births.seconds ? age / births.seconds : 1);
        if (is_3d()) {
            move_into_world(particle, pose_before<WorldTransform3D>(back));
        } else {
            move_into_world(particle, pose_before<WorldTransform2D>(back));
        }
    }
    swarm.add(particle, Flight(static_cast<float>(age), def.acceleration, def.drag));
}

} // namespace karat
