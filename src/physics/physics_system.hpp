// Gives a world 2D and 3D physics, and steps both in each tick.
#pragma once

#include <karat/physics_2d.hpp>
#include <karat/physics_3d.hpp>
#include <karat/providers/physics.hpp>
#include <karat/schedule.hpp>

#include <functional>
#include <memory>

namespace karat {

namespace physics {
class Attachments;
}

struct PhysicsFactories {
    physics::ProviderFactory<physics::Space2D> make_2d;
    physics::ProviderFactory<physics::Space3D> make_3d;
    float pixels_per_meter = 64;
};

class PhysicsSystem {
    std::unique_ptr<detail::Physics2DState> state_2d_;
    std::unique_ptr<detail::Physics3DState> state_3d_;
    std::unique_ptr<physics::Attachments> attachments_;
    float pixels_per_meter_;

public:
    /// It must last for as long as the world is ticked, saved or hashed.
    PhysicsSystem(World& world, Schedule& schedule, const PhysicsFactories& factories);
    PhysicsSystem(const PhysicsSystem&) = delete;
    PhysicsSystem& operator=(const PhysicsSystem&) = delete;
    ~PhysicsSystem();

    [[nodiscard]] float pixels_per_meter() const { return pixels_per_meter_; }
    [[nodiscard]] physics::Attachments& attachments_2d() { return *attachments_; }
    /// The hook is called before each step and query, and as each tick starts. What it does must
    /// follow from the world's state, and it must do nothing when called again.
    void before_sync_2d(std::function<void()> hook);

    [[nodiscard]] bool shows_wireframe_2d() const;
    [[nodiscard]] bool shows_wireframe_3d() const;
    [[nodiscard]] std::size_t memory_size() const;

    Physics2D api_2d{*state_2d_};
    Physics3D api_3d{*state_3d_};
};

} // namespace karat
