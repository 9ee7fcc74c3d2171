// The interface between Karat and a physics engine. One template serves 2D and 3D.
//
// The components hold the truth, and a provider holds a copy that Karat keeps up to date. Lengths
// are the game's own: pixels with y down in 2D, and metres with y up in 3D. Every argument has been
// checked. The same calls must give the same bits, on any platform and with any number of threads.
#pragma once

#include <karat/api.hpp>
#include <karat/entity.hpp>
#include <karat/geometry.hpp>
#include <karat/physics.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace karat {
namespace KARAT_CPP_ONLY physics {

struct Space2D {
    using Vec = Vec2;
    using Rotation = float; ///< Radians, from x toward y. It does not wrap.
    using Spin = float;
};

struct Space3D {
    using Vec = Vec3;
    using Rotation = Quat;
    using Spin = Vec3;
};

/// Karat numbers bodies, and joints, from 0, and reuses the numbers of removed ones.
using BodyId = std::uint32_t;
using JointId = std::uint32_t;
constexpr BodyId no_body = UINT32_MAX;

template <typename S>
struct Pose {
    S::Vec position{};
    S::Rotation rotation{};

    friend bool operator==(const Pose&, const Pose&) = default;
};

/// Velocities of and about the centre of mass, or impulses, in the world's axes.
template <typename S>
struct Motion {
    S::Vec linear{};
    S::Spin angular{};

    friend bool operator==(const Motion&, const Motion&) = default;
};

enum class Form : std::uint8_t {
    Point,   ///< Only in queries. Cast, it is a ray.
    Box,     ///< `half_size`.
    Ball,    ///< `radius`.
    Capsule, ///< `radius` around the y axis, for `half_length` each way, which is above 0.
    /// In 2D, 3 to 8 `points` that are convex and clockwise on the screen. In 3D, any cloud of
    /// `points` that is not flat.
    Hull,
    /// 2D segments through `points`, whose first and last only say how the line goes on. One that
    /// runs to the right is solid from above, and from below it is not there.
    Chain,
    Mesh, ///< 3D triangles of `points` by `indices`, anticlockwise from the front.
};

/// Chains and meshes are never in a query, a sensor or a dynamic body.
template <typename S>
struct Geometry {
    Form form = Form::Point;
    Pose<S> pose; ///< In its body, or for a query in the world.
    S::Vec half_size{};
    float radius = 0;
    float half_length = 0;
    std::span<const typename S::Vec> points; ///< Valid only during the call.
    std::span<const std::uint32_t> indices;
};

struct Surface {
    Entity entity;     ///< Names it in contacts and hits. Many pieces may have the same.
    float density = 1; ///< Kilograms a square or cubic metre. It is above 0.
    float friction = 0;
    float restitution = 0;
    std::uint32_t layers = 1;
    std::uint32_t mask = all_layers;
    /// Only queries find it: it has no mass and no contacts. Karat finds its overlaps by queries.
    bool sensor = false;
    /// It stops only what comes down on its top: the piece's own -y in 2D, and +y in 3D.
    bool one_way = false;
};

template <typename S>
struct Piece {
    Geometry<S> geometry;
    Surface surface;
};

/// As in Body2D. A dynamic body with no solid piece has its `mass`, or else 1 kilogram, and no
/// impulse turns it.
struct BodySettings {
    BodyKind kind = BodyKind::Static;
    float mass = 1;
    float gravity_scale = 1;
    float linear_damping = 0;
    float angular_damping = 0;
    bool fixed_rotation = false;
    bool continuous = false;
    bool can_sleep = true;

    friend bool operator==(const BodySettings&, const BodySettings&) = default;
};

/// As in Joint2D. At least one of its two is dynamic. Its angle and its travel are the body's as
/// the base sees them. A revolute joint's limits lie from -pi to pi, and limits need not include 0.
template <typename S>
struct JointSettings {
    JointKind kind = JointKind::Distance;
    BodyId body = no_body;
    BodyId base = no_body; ///< `no_body` is the world.
    S::Vec anchor{};
    S::Vec base_anchor{};
    S::Vec axis{}; ///< Of length 1.
    S::Rotation rotation{};
    float length = 0;
    bool limited = false;
    float min = 0;
    float max = 0;
    float motor_speed = 0;
    float motor_force = 0;
    float frequency = 0;
    float damping = 0;
    bool collide = false;

    friend bool operator==(const JointSettings&, const JointSettings&) = default;
};

/// As in PhysicsSettings2D. A change of gravity, or to `sleeping`, wakes every body.
template <typename S>
struct StepSettings {
    float seconds = 0; ///< Of all substeps together. It is above 0.
    S::Vec gravity{};
    std::int32_t velocity_iterations = 0;
    std::int32_t position_iterations = 0;
    std::int32_t substeps = 1;
    bool sleeping = true;
};

template <typename S>
struct MovedBody {
    BodyId body = no_body;
    bool asleep = false;
    Pose<S> pose;
    Motion<S> motion;
};

/// A contact between two solid pieces, of which at least one is dynamic.
template <typename S>
struct Touch {
    Entity a;
    Entity b;
    S::Vec point{};
    S::Vec normal{}; ///< From `a` to `b`.
    float speed = 0; ///< How fast they were closing when it began.
};

/// What happened since the previous step, in an order that is the same in every run.
template <typename S>
struct StepResult {
    /// Each dynamic body that is awake, or has just fallen asleep.
    std::vector<MovedBody<S>> moved;
    /// Karat counts these for each pair of entities, so every one needs just one in `ended`. What
    /// passes through a one-way piece does not touch it. Falling asleep ends nothing.
    std::vector<Touch<S>> began;
    /// With those that ended because a body was removed. Only `a` and `b` count, in either order.
    std::vector<Touch<S>> ended;
};

struct PieceFilter {
    std::uint32_t mask = all_layers;
    std::uint32_t layers = 0; ///< Unless it is 0, a piece's own mask must have one of these.
    BodyId ignore = no_body;
    bool sensors = false;

    [[nodiscard]] bool accepts(BodyId body, const Surface& surface) const {
        return body != ignore && (sensors || !surface.sensor) && (mask & surface.layers) != 0 &&
               (layers == 0 || (layers & surface.mask) != 0);
    }
};

/// A piece, or one segment or triangle of it, that a query found.
template <typename S>
struct Found {
    BodyId body = no_body;
    Entity entity;
    bool sensor = false;
    S::Vec top{};       ///< Where a one-way piece's top faces in the world, and otherwise zero.
    S::Vec point{};     ///< On the piece.
    S::Vec normal{};    ///< Out of the piece, toward the query's shape. Of length 1.
    float fraction = 0; ///< For a cast: how much of the motion was free.
    /// For an overlap: how far the shape must go along `normal` to be free. Negative is a gap.
    float depth = 0;
};

template <typename S>
struct Mass {
    float kilograms = 0;
    S::Vec centre{}; ///< In the world.
};

template <typename S>
class Provider {
public:
    Provider() = default;
    Provider(const Provider&) = delete;
    Provider& operator=(const Provider&) = delete;
    virtual ~Provider() = default;

    [[nodiscard]] virtual PhysicsCapabilities capabilities() const = 0;

    /// It starts awake, and may have no pieces. To change a body's settings or pieces, Karat
    /// removes it and adds it again. If this throws, nothing was added.
    virtual void add_body(BodyId body, const BodySettings& settings, const Pose<S>& pose,
                          const Motion<S>& motion, std::span<const Piece<S>> pieces) = 0;
    /// Removes its joints too, and wakes what touched it.
    virtual void remove_body(BodyId body) = 0;
    /// Makes any body jump, and wakes it and what touches it before and after.
    virtual void set_pose(BodyId body, const Pose<S>& pose) = 0;
    /// For a dynamic body, which it wakes.
    virtual void set_motion(BodyId body, const Motion<S>& motion) = 0;
    /// Has a kinematic body sweep to `target` in the next step, and end exactly there. In a step
    /// with no target it stands still.
    virtual void set_target(BodyId body, const Pose<S>& target) = 0;
    /// For a dynamic body, which it wakes. Returns its new motion.
    virtual Motion<S> apply_impulse(BodyId body, const Motion<S>& impulse) = 0;
    /// Of a dynamic body.
    [[nodiscard]] virtual Mass<S> mass(BodyId body) const = 0;

    /// These three wake the joint's bodies.
    virtual void add_joint(JointId joint, const JointSettings<S>& settings) = 0;
    /// Changes only its motor's speed and force.
    virtual void set_motor(JointId joint, float speed, float force) = 0;
    virtual void remove_joint(JointId joint) = 0;

    /// Appends to the lists of `result`, which are empty.
    virtual void step(const StepSettings<S>& settings, StepResult<S>& result) = 0;

    // Queries append to their list, in any order, and change nothing that a step could notice. They
    // find one-way pieces from every side, and chains and meshes only from the front.

    /// The contacts that a dynamic body has.
    virtual void touches(BodyId body, std::vector<Touch<S>>& touches) const = 0;
    /// What a shape would run into. A ray passes out of a piece that it starts in. A shape that
    /// starts in one finds it at fraction 0, but only if it is heading further in. With `nearest`,
    /// those beyond the nearest may be left out, but not those that are just as near.
    virtual void cast(const Geometry<S>& shape, S::Vec motion, const PieceFilter& filter,
                      bool nearest, std::vector<Found<S>>& found) const = 0;
    /// What a shape overlaps, or is within `margin` of.
    virtual void overlap(const Geometry<S>& shape, float margin, const PieceFilter& filter,
                         std::vector<Found<S>>& found) const = 0;

    /// A copy of everything, at any point between calls. It is used only by this provider, but
    /// may outlive it.
    [[nodiscard]] virtual std::shared_ptr<const void> save() = 0;
    /// Goes back to such a copy exactly, or for null to how it was when new.
    virtual void restore(const std::shared_ptr<const void>& saved) = 0;
    /// The bytes of such a copy, which is not null. The debugger keeps to its budget by it.
    [[nodiscard]] virtual std::size_t saved_size(const void* /*saved*/) const { return 0; }
    /// The bytes that it holds now, for the profiler.
    [[nodiscard]] virtual std::size_t memory_size() const { return 0; }
};

/// Makes a provider for a world, when that world first needs one.
template <typename S>
using ProviderFactory = std::function<std::unique_ptr<Provider<S>>()>;

} // namespace physics
} // namespace karat
