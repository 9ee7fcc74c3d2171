// An emitter's life, and the births of its particles.
#include "particles/emitter.hpp"

#include "core/fail.hpp"
#include "render/pose.hpp"

#include <karat/math.hpp>

#include <algorithm>
#include <cmath>

namespace karat {

namespace {

/// An emitter starts with room for its peak, but a very large one has to prove that it needs it.
constexpr std::uint32_t most_reserved = 4096;

float fraction(Random& random) {
    return static_cast<float>(random.bits() >> 8U) * 0x1p-24F;
}

float pick(ParticleRange range, Random& random) {
    return range.min == range.max ? range.min : mix(range.min, range.max, fraction(random));
}

Vec2 unit_vector(float angle) {
    const auto [sin, cos] = sin_cos(angle);
    return {cos, sin};
}

Vec2 point_in_shape(const ParticleEffectDef& def, Random& random) {
    Vec2 unit;
    if (def.shape == EmitterShape::Box) {
        unit = {fraction(random) - 0.5F, fraction(random) - 0.5F};
    } else if (def.shape != EmitterShape::Point) {
        // The root spreads them evenly over the area.
        const float radius = def.shape == EmitterShape::Ring ? 1 : std::sqrt(fraction(random));
        unit = unit_vector(fraction(random) * 2 * std::numbers::pi_v<float>) * (radius / 2);
    }
    return {unit.x * def.area.x, unit.y * def.area.y};
}

/// In the emitter's own space.
Particle random_particle(const ParticleEffectDef& def, Random& random) {
    const Vec2 position = point_in_shape(def, random);
    Vec2 heading = unit_vector(pick(def.direction, random));
    if (def.radial && position != Vec2()) {
        const Vec2 out = position / math::length(position);
        heading = (out * heading.x) + (Vec2{-out.y, out.x} * heading.y);
    }
    return {.position = position,
            .velocity = heading * pick(def.speed, random),
            .life = pick(def.life, random),
            .size = pick(def.size, random),
            .angle = pick(def.rotation, random),
            .spin = pick(def.spin, random)};
}

void move_into_world(Particle& particle, const WorldTransform2D& pose) {
    const auto& [x_axis, y_axis, position] = pose;
    particle.position = apply_to_point(pose, particle.position);
    particle.velocity = apply_to_direction(pose, particle.velocity);
    particle.size *= std::sqrt(std::abs((x_axis.x * y_axis.y) - (x_axis.y * y_axis.x)));
    // From the y axis, so that particles stay upright when a character turns round by mirroring.
    if (y_axis.x != 0 || y_axis.y < 0) {
        particle.angle += static_cast<float>(math::atan2(-y_axis.x, y_axis.y));
    }
}

} // namespace

void Emitter::reset(const ParticleEmitter& wanted, const WorldTransform2D& start) {
    entity = {};
    settings = wanted;
    single_burst.reset();
    swarm.clear();
    pose_ = last_pose_ = start;
    clock_ = owed_ = 0;
}

void Emitter::follow(const ParticleEmitter& wanted, const WorldTransform2D& target) {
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

void Emitter::advance(const Effect& effect, double seconds, Random& random, std::uint32_t& room) {
    const ParticleEffectDef& def = effect.def;
    const std::uint32_t before = swarm.count();
    swarm.advance(Flight(static_cast<float>(seconds), def.acceleration, def.drag));
    room += before - swarm.count();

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
        settings.emitting = entity || (!single_burst && clock_ < def.duration);
    }
    last_pose_ = pose_;
}

void Emitter::emit(const Births& births, double from) {
    const ParticleEffectDef& def = births.def;
    const double to =
        def.looping && entity ? births.now : std::min<double>(births.now, def.duration);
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
    const double duration = births.def.duration;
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

void Emitter::give_birth(const Births& births, double time) {
    const ParticleEffectDef& def = births.def;
    const double age = std::max(births.now - time, 0.0);
    Particle particle = random_particle(def, births.random);
    if (def.space == ParticleSpace::World) {
        // Where the emitter was at that moment, so that a fast one leaves an even trail.
        const double back = age < births.seconds ? age / births.seconds : 1;
        move_into_world(particle, mix(pose_, last_pose_, static_cast<float>(back)));
    }
    swarm.add(particle, Flight(static_cast<float>(age), def.acceleration, def.drag));
}

} // namespace karat
