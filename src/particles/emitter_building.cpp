// Turns a 2D emitter's particles into instances.
#include "particles/emitter.hpp"
#include "particles/picture.hpp"

#include <karat/math.hpp>

#include <cmath>

namespace karat {

namespace {

/// A particle's x axis, and how much longer it is than its width.
struct Heading {
    Vec2 axis{1, 0};
    float extra_length = 0;
};

/// A template, so that the loop of an effect that neither turns nor stretches has none of that.
template <typename Put, typename HeadingOf>
void write_instances(const Swarm& swarm, const Effect& effect, const ParticlePicture& picture,
                     Put put, HeadingOf heading_of) {
    const float* xs = swarm[Swarm::X];
    const float* ys = swarm[Swarm::Y];
    const float* ages = swarm[Swarm::Age];
    const float* widths = swarm[Swarm::Width];
    const auto [is_disc, source, aspect] = picture;
    const InstanceKind kind = is_disc ? InstanceKind::Box : InstanceKind::Picture;
    for (std::uint32_t index = 0, count = swarm.count(); index < count; ++index) {
        const auto step = static_cast<std::int32_t>(ages[index] * Effect::life_steps);
        const Effect::Stage stage = effect.stages[step];
        // The shader divides by a disc's size.
        const float width = std::max(widths[index] * stage.scale, 1e-6F);
        const auto [axis, extra_length] = heading_of(index);
        const Vec2 size{width + extra_length, width * aspect};
        const Vec2 top_edge = axis * size.x;
        const Vec2 left_edge = Vec2{-axis.y, axis.x} * size.y;
        put(index, Instance{top_edge, left_edge,
                            is_disc ? Vec4{size.x / 2, size.y / 2, size.y / 2, 0} : source,
                            Vec2{xs[index], ys[index]} - ((top_edge + left_edge) * 0.5F),
                            stage.color, kind});
    }
}

template <typename Put>
void write_turned(const Swarm& swarm, const Effect& effect, const ParticlePicture& picture,
                  Put put) {
    const float* angles = swarm[Swarm::Angle];
    const float* end = angles + swarm.count();
    if (const float stretch = effect.def.stretch; stretch > 0) {
        const float* xs = swarm[Swarm::VelocityX];
        const float* ys = swarm[Swarm::VelocityY];
        write_instances(swarm, effect, picture, put, [=](std::uint32_t index) {
            const float speed = std::sqrt((xs[index] * xs[index]) + (ys[index] * ys[index]));
            return speed > 0 ? Heading{Vec2{xs[index], ys[index]} / speed, speed * stretch}
                             : Heading();
        });
    } else if (std::any_of(angles, end, [](float angle) { return angle != 0; })) {
        write_instances(swarm, effect, picture, put, [=](std::uint32_t index) {
            const auto [sin, cos] = sin_cos(angles[index]);
            return Heading{{cos, sin}};
        });
    } else {
        write_instances(swarm, effect, picture, put, [](std::uint32_t) { return Heading(); });
    }
}

Instance moved(Instance instance, const WorldTransform2D& pose, float scale) {
    instance.top_edge = apply_to_direction(pose, instance.top_edge);
    instance.left_edge = apply_to_direction(pose, instance.left_edge);
    instance.corner = apply_to_point(pose, instance.corner);
    // A disc's soft edge is measured in the world's units.
    if (Vec4& box = instance.source; instance.kind == InstanceKind::Box) {
        box = {box.x * scale, box.y * scale, box.z * scale, 0};
    }
    return instance;
}

} // namespace

bool Emitter::touches(const Effect& effect, Size texture_size, const Bounds& area) const {
    const float width = swarm.widest() * effect.largest_scale;
    const float length = width + (swarm.fastest() * effect.def.stretch);
    const float height = width * ParticlePicture(effect.def, texture_size).aspect;
    const Bounds positions{without_z(swarm.low()), without_z(swarm.high())};
    const Bounds own = positions.grown(math::length(Vec2{length, height}) / 2);
    if (effect.def.space == ParticleSpace::World) {
        return area.overlaps(own);
    }
    const auto& pose = std::get<WorldTransform2D>(pose_);
    const Vec2 size = own.high - own.low;
    return area.overlaps(parallelogram_bounds(apply_to_point(pose, own.low), pose.x_axis * size.x,
                                              pose.y_axis * size.y));
}

void Emitter::build(const Effect& effect, Size texture_size, Instance* out) const {
    const ParticlePicture picture(effect.def, texture_size);
    const bool is_local = effect.def.space == ParticleSpace::Local;
    if (!is_local && settings.tint == Color()) {
        write_turned(swarm, effect, picture, [out](std::uint32_t index, const Instance& instance) {
            out[index] = instance;
        });
        return;
    }
    const WorldTransform2D pose = is_local ? std::get<WorldTransform2D>(pose_) : WorldTransform2D();
    const float scale = std::max(math::length(pose.x_axis), math::length(pose.y_axis));
    write_turned(swarm, effect, picture,
                 [=, tint = settings.tint](std::uint32_t index, Instance instance) {
                     instance.color = tinted(instance.color, tint);
                     out[index] = is_local ? moved(instance, pose, scale) : instance;
                 });
}

} // namespace karat
