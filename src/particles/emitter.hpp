// One playing effect: when and where its particles are born, and how they are drawn.
#pragma once

#include "particles/effect.hpp"
#include "particles/swarm.hpp"
#include "render/instance.hpp"
#include "render/view.hpp"

#include <karat/random.hpp>
#include <karat/transform.hpp>

#include <optional>
#include <variant>

namespace karat {

/// Where an emitter is, and so which world it plays in.
using EmitterPose = std::variant<WorldTransform2D, WorldTransform3D>;

class Emitter {
public:
    /// Makes it as new, but for its memory.
    void reset(const ParticleEmitter& wanted, const EmitterPose& start);
    /// Takes this frame's settings and place from its entity. The place is of the same kind.
    void follow(const ParticleEmitter& wanted, const EmitterPose& target);
    /// Leaves it without an entity, so that it ends when its particles have.
    void orphan();
    /// Starts a frame. It touches nothing but this emitter, so any thread may do it.
    void move_particles(const Effect& effect, double seconds);
    /// Ends it with the births. `room` is how many more the game may have, and is counted down.
    void advance(const Effect& effect, double seconds, Random& random, std::uint32_t& room);
    [[nodiscard]] bool is_finished() const {
        return !entity && !settings.emitting && swarm.count() == 0;
    }

    [[nodiscard]] const EmitterPose& pose() const { return pose_; }
    [[nodiscard]] bool is_3d() const { return std::holds_alternative<WorldTransform3D>(pose_); }

    /// In 2D, whether any particle may touch `area`.
    [[nodiscard]] bool touches(const Effect& effect, Size texture_size, const Bounds& area) const;
    /// In 2D, writes an instance for each particle, and never reads one back.
    void build(const Effect& effect, Size texture_size, Instance* out) const;

    /// Null for one that plays once, or whose entity has gone.
    Entity entity;
    ParticleEmitter settings;
    /// Takes the place of the effect's rate and bursts.
    std::optional<std::uint32_t> single_burst;
    Swarm swarm;

private:
    /// What all the births of one frame share.
    struct Births {
        const ParticleEffectDef& def;
        Random& random;
        std::uint32_t& room;
        /// The frame's end, on the emitter's clock.
        double now;
        double seconds;
    };

    void emit(const Births& births, double from);
    void emit_steadily(const Births& births, double from, double to);
    void emit_bursts(const Births& births, double from, double to);
    /// Makes room for up to `wanted` more particles, and returns for how many.
    std::uint32_t admit(const Births& births, double wanted);
    void give_birth(const Births& births, double time);
    /// Where it was, `back` of the way from this frame to the last.
    template <typename Transform>
    [[nodiscard]] Transform pose_before(float back) const;

    EmitterPose pose_;
    EmitterPose last_pose_;
    /// Seconds since it started emitting.
    double clock_ = 0;
    /// The part of a particle that the rate has built up.
    double owed_ = 0;
};

} // namespace karat
