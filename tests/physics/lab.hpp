// Lets one test run on every provider, in 2D and 3D.
//
// Tests use the 3D components, in metres with y up, and keep to the plane z = 0. For a 2D provider,
// a Lab turns those into the 2D components and back. Angles are clockwise, and so about -z.
#pragma once

#include <karat/physics_3d.hpp>
#include <karat/schedule.hpp>
#include <karat/world.hpp>

#include <gtest/gtest.h>

#include <cstdint>
#include <memory>
#include <numbers>
#include <ostream>
#include <string>
#include <vector>

namespace karat {

class PhysicsSystem;

void PrintTo(Entity entity, std::ostream* out);
void PrintTo(Vec3 vector, std::ostream* out);

namespace test {

constexpr float dt = 1.0F / 60;
constexpr float gravity = 10;
constexpr float pi = std::numbers::pi_v<float>;
/// How far a solver may leave a body from the surface that it rests on.
constexpr float resting = 0.025F;
constexpr Vec3 clockwise{0, 0, -1};

using Entities = std::vector<Entity>;

struct Backend {
    PhysicsCapabilities promised;
    bool flat = false;
};

void PrintTo(const Backend& backend, std::ostream* out);

/// Those of this build that promise a capability. Null gives all.
std::vector<Backend> backends(bool PhysicsCapabilities::* capability);

/// It is 1 metre deep, so that its volume is its area.
Collider3D box(float width, float height);
Collider3D ball(float radius);
Collider3D capsule(float radius, float height);
Quat turn(float angle);

testing::AssertionResult near(Vec3 actual, Vec3 expected, float tolerance);

/// A world with physics, whose gravity is 10 metres a second squared.
class Lab {
public:
    explicit Lab(Backend chosen, std::int32_t workers = 0);
    Lab(const Lab&) = delete;
    Lab& operator=(const Lab&) = delete;
    ~Lab();

    /// In 3D, a hull around the same corners at z = -0.5 and 0.5.
    Collider3D polygon(const std::vector<Vec2>& corners);
    /// A chain, or a strip of triangles. It runs to the right.
    Collider3D terrain(const std::vector<Vec2>& line);

    Entity add(Vec3 position);
    Entity add(Vec3 position, const Collider3D& collider);
    Entity add_body(Vec3 position, const Body3D& body = {}, const Collider3D& collider = {});
    /// A wide box whose top is at y = 0.
    Entity add_floor(Collider3D collider = {});
    Entity add_joint(const Joint3D& joint);

    void put(Entity entity, const Body3D& body);
    void put(Entity entity, const Collider3D& collider);
    void put(Entity entity, const Joint3D& joint);
    void remove_body(Entity entity);
    void remove_collider(Entity entity);
    void set_position(Entity entity, Vec3 position);
    void set_angle(Entity entity, float angle);
    void set_scale(Entity entity, Vec3 scale);
    void set_velocity(Entity entity, Vec3 velocity);

    Body3D body(Entity entity);
    Joint3D joint(Entity entity);
    /// From its parent, if it has one.
    Vec3 position(Entity entity);
    /// Where a frame would show it, `alpha` of the way through the latest tick.
    Vec3 drawn_position(Entity entity, float alpha);
    float angle(Entity entity);
    Vec3 velocity(Entity entity) { return body(entity).velocity; }
    float spin(Entity entity) { return -body(entity).angular_velocity.z; }

    void tick(std::int32_t count = 1);
    void run(float seconds);
    /// The events between two colliders so far.
    [[nodiscard]] std::vector<Contact3D> heard(Entity a, Entity b) const;
    /// Their phases, as "+" for entering, "=" for staying and "-" for exiting.
    [[nodiscard]] std::string story(Entity a, Entity b) const;

    // As in Physics3D.
    PhysicsCapabilities capabilities();
    PhysicsSettings3D settings();
    void set_settings(const PhysicsSettings3D& settings);
    void set_gravity(Vec3 pull);
    void apply_force(Entity entity, Vec3 force);
    void apply_force_at(Entity entity, Vec3 force, Vec3 point);
    void apply_impulse(Entity entity, Vec3 impulse);
    void apply_impulse_at(Entity entity, Vec3 impulse, Vec3 point);
    void apply_angular_impulse(Entity entity, float impulse);
    void teleport(Entity entity, Vec3 position);
    float mass(Entity entity);
    Entity body_of(Entity collider);
    Hit3D cast_ray(Vec3 start, Vec3 end, const PhysicsFilter& filter = {});
    std::vector<Hit3D> cast_ray_all(Vec3 start, Vec3 end, const PhysicsFilter& filter = {});
    /// These two make a probe of a collider's shape and rotation.
    Hit3D cast_shape(const Collider3D& shape, Vec3 start, Vec3 motion,
                     const PhysicsFilter& filter = {});
    Entities overlap_shape(const Collider3D& shape, Vec3 position,
                           const PhysicsFilter& filter = {});
    Entities overlap_point(Vec3 point, const PhysicsFilter& filter = {});
    std::vector<Contact3D> contacts(Entity entity = {});
    bool touching(Entity a, Entity b);
    std::vector<WireLine3D> wireframe();

    Backend backend;
    World world;
    Jobs jobs;
    Schedule schedule{world, jobs};
    std::vector<Contact3D> events;

private:
    /// Calls `use` with the backend's API, and with what converts to and from its types.
    template <typename Use>
    auto with(const Use& use);

    std::unique_ptr<PhysicsSystem> system_;
};

class Conformance : public testing::TestWithParam<Backend>, public Lab {
public:
    Conformance() : Lab(GetParam()) {}
};

} // namespace test
} // namespace karat

/// Declares a suite that runs on each backend which promises a capability.
// NOLINTBEGIN(bugprone-macro-parentheses): it declares that name.
#define CONFORMANCE_SUITE(Suite, capability)                                                       \
    using Suite = ::karat::test::Conformance;                                                      \
    INSTANTIATE_TEST_SUITE_P(, Suite, testing::ValuesIn(::karat::test::backends(capability)),      \
                             testing::PrintToStringParamName())
// NOLINTEND(bugprone-macro-parentheses)
