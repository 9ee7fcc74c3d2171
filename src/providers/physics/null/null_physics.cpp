#include "providers/physics/null/factory.hpp"

namespace karat {

namespace physics {
namespace {

template <typename S>
class NullPhysics final : public Provider<S> {
public:
    [[nodiscard]] PhysicsCapabilities capabilities() const override { return {.provider = "null"}; }

    void add_body(BodyId, const BodySettings&, const Pose<S>&, const Motion<S>&,
                  std::span<const Piece<S>>) override {}
    void remove_body(BodyId) override {}
    void set_pose(BodyId, const Pose<S>&) override {}
    void set_motion(BodyId, const Motion<S>&) override {}
    void set_target(BodyId, const Pose<S>&) override {}
    Motion<S> apply_impulse(BodyId, const Motion<S>&) override { return {}; }
    [[nodiscard]] Mass<S> mass(BodyId) const override { return {}; }

    void add_joint(JointId, const JointSettings<S>&) override {}
    void set_motor(JointId, float, float) override {}
    void remove_joint(JointId) override {}

    void step(const StepSettings<S>&, StepResult<S>&) override {}

    void touches(BodyId, std::vector<Touch<S>>&) const override {}
    void cast(const Geometry<S>&, S::Vec, const PieceFilter&, bool,
              std::vector<Found<S>>&) const override {}
    void overlap(const Geometry<S>&, float, const PieceFilter&,
                 std::vector<Found<S>>&) const override {}

    [[nodiscard]] std::shared_ptr<const void> save() override { return nullptr; }
    void restore(const std::shared_ptr<const void>&) override {}
};

} // namespace
} // namespace physics

std::unique_ptr<physics::Provider<physics::Space2D>> make_null_physics_2d() {
    return std::make_unique<physics::NullPhysics<physics::Space2D>>();
}

std::unique_ptr<physics::Provider<physics::Space3D>> make_null_physics_3d() {
    return std::make_unique<physics::NullPhysics<physics::Space3D>>();
}

} // namespace karat
