#include "physics/sensing.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

namespace karat::physics {

namespace {

/// How near a character must be to touch something, in metres.
constexpr float touching_distance = 1.0F / 64;

} // namespace

template <typename S>
bool Sensing<S>::is_stirred(const BodyRecord<S>& record) const {
    return record.role != Role::None &&
           (record.stirred == bodies_->state.steps || record.role == Role::Character);
}

template <typename S>
bool Sensing<S>::passed_over(const Sensed<S>& pair) const {
    const auto is_still = [&](BodyId id) {
        return id != no_body && (*bodies_)[id].role != Role::None && !is_stirred((*bodies_)[id]);
    };
    return from_stirred_ && is_still(pair.body_a) && is_still(pair.body_b);
}

template <typename S>
bool Sensing<S>::fewer_have_moved() {
    const BodyGroups& groups = bodies_->groups();
    if (groups.with_sensors.empty()) {
        return false;
    }
    stirred_.clear();
    const std::size_t most = groups.with_sensors.size() + groups.characters.size();
    for (BodyId id = 0; id < bodies_->state.records.size(); ++id) {
        const BodyRecord<S>& record = (*bodies_)[id];
        if (!is_stirred(record)) {
            continue;
        }
        stirred_.push_back(id);
        const bool can_look = std::ranges::all_of(record.shape->pieces.all(), [](const auto& each) {
            return is_convex(each.geometry.form);
        });
        if (!can_look || stirred_.size() >= most) {
            return false;
        }
    }
    return true;
}

template <typename S>
const std::vector<Sensed<S>>& Sensing<S>::look() {
    sensed_.clear();
    from_stirred_ = fewer_have_moved();
    if (!from_stirred_) {
        const BodyGroups& groups = bodies_->groups();
        stirred_ = groups.characters;
        std::ranges::copy_if(groups.with_sensors, std::back_inserter(stirred_),
                             [&](BodyId id) { return (*bodies_)[id].role != Role::Character; });
    }
    for (const BodyId id : stirred_) {
        look_from(id);
    }
    return sensed_;
}

template <typename S>
void Sensing<S>::look_from(BodyId id) {
    const BodyRecord<S>& record = (*bodies_)[id];
    const bool solids_look = from_stirred_ || record.role == Role::Character;
    for (const Piece<S>& piece : record.shape->pieces.all()) {
        if (piece.surface.layers != 0 && (piece.surface.sensor || solids_look)) {
            look_from(id, piece);
        }
    }
}

template <typename S>
void Sensing<S>::look_from(BodyId id, const Piece<S>& piece) {
    const BodyRecord<S>& record = (*bodies_)[id];
    const Surface& surface = piece.surface;
    const bool touches = record.role == Role::Character && !surface.sensor;
    const float margin = touches ? touching_distance * metre_ : 0;
    Geometry<S> shape = piece.geometry;
    shape.pose = compose(record.pose, shape.pose);
    found_.clear();
    bodies_->provider().overlap(shape, margin, {surface.mask, surface.layers, id, true}, found_);
    // The deepest piece of a collider speaks for it.
    std::ranges::sort(found_, {}, [](const Found<S>& each) {
        return std::tuple(-each.depth, each.point.x, each.point.y, each.normal.x, each.normal.y);
    });
    for (const Found<S>& each : found_) {
        const BodyRecord<S>& other = (*bodies_)[each.body];
        Sensed<S> pair{{.a = surface.entity,
                        .b = each.entity,
                        .sensor = surface.sensor || each.sensor,
                        .point = each.point,
                        .normal = -each.normal},
                       id,
                       each.body};
        bool counts = false;
        if (pair.contact.sensor) {
            const bool both_static =
                record.settings.kind == BodyKind::Static && other.settings.kind == BodyKind::Static;
            counts = each.depth > 0 && (!both_static || surface.sensor == each.sensor);
        } else if (touches) {
            const bool on_top = dot(each.normal, each.top) > 0.5F && each.depth < margin;
            counts = each.top == typename S::Vec{} || on_top;
            const typename S::Vec closing = record.motion.linear - other.motion.linear;
            pair.contact.speed = std::max(dot(closing, pair.contact.normal), 0.0F);
        }
        if (!counts || each.entity == surface.entity) {
            continue;
        }
        if (each.sensor && (!surface.sensor || each.entity.id < surface.entity.id)) {
            std::swap(pair.contact.a, pair.contact.b);
            pair.contact.normal = each.normal;
        }
        sensed_.push_back(pair);
    }
}

template class Sensing<Space2D>;
template class Sensing<Space3D>;

} // namespace karat::physics
