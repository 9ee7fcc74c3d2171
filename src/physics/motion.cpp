#include "physics/motion.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace karat::physics {

template <typename S>
void Mover<S>::apply_forces(Stamp since, float seconds) {
    const Store& store = entities_->store;
    for (const Table* table : store.sorted_tables()) {
        Column* column = table->find(entities_->body_type);
        if (column == nullptr || table->paused || table->changed(*column) <= since) {
            continue;
        }
        for (std::uint32_t row = 0; row < table->size(); ++row) {
            BodyOf<S>& body = column->as<BodyOf<S>>()[row];
            const Motion<S> force{body.force, body.torque};
            if (force == Motion<S>{}) {
                continue;
            }
            const Entity entity = table->entities()[row];
            const Subject subject{entities_->body_type.name(), entity};
            // A force in pixels is large, so it is the impulse that has to be in range.
            const Motion<S> impulse{force.linear * seconds, force.angular * seconds};
            subject.finite("force", impulse.linear);
            subject.finite("torque", impulse.angular / metre_);
            body.force = {};
            body.torque = {};
            column->written.mark_row(row, store.now());
            const BodyId id = bodies_->find(entity);
            if (id != no_body && body.kind == BodyKind::Dynamic) {
                apply_impulse(id, impulse);
            }
        }
    }
}

template <typename S>
void Mover<S>::apply_impulse(BodyId id, const Motion<S>& impulse) {
    BodyRecord<S>& record = (*bodies_)[id];
    record.motion = bodies_->provider().apply_impulse(id, impulse);
    record.asleep = false;
    auto& body = entities_->template write<BodyOf<S>>(entities_->store.locate(record.entity),
                                                      entities_->body_type);
    body.velocity = record.motion.linear;
    body.angular_velocity = record.motion.angular;
    body.asleep = false;
}

template <typename S>
void Mover<S>::aim(const StepSettings<S>& settings) {
    targets_.resize(bodies_->state.records.size());
    settings_ = settings;
    aim_kinematic(settings.seconds);
    aim_characters();
}

template <typename S>
void Mover<S>::aim_kinematic(float seconds) {
    const std::vector<BodyId>& ids = bodies_->groups().kinematic;
    for (const BodyId id : ids) {
        const BodyRecord<S>& record = (*bodies_)[id];
        if (record.motion != Motion<S>{}) {
            const Pose<S> pose = entities_->frame(record.entity).pose;
            entities_->place(record.entity, advance(pose, record.motion, seconds));
        }
    }
    // Apart, so that each has also been carried by its ancestors.
    for (const BodyId id : ids) {
        BodyRecord<S>& record = (*bodies_)[id];
        record.seen.pose = entities_->frame(record.entity).pose;
        targets_[id] = {record.seen.pose.position, normalized(record.seen.pose.rotation)};
        if (targets_[id] != record.pose) {
            bodies_->provider().set_target(id, targets_[id]);
        }
    }
}

template <typename S>
CharacterOf<S>& Mover<S>::character_of(BodyId id) const {
    return entities_->template write<CharacterOf<S>>(entities_->store.locate((*bodies_)[id].entity),
                                                     entities_->character_type);
}

template <typename S>
std::optional<CharacterStep<S>> Mover<S>::step_of_character(BodyId id,
                                                            BodyMotions<S>& motions) const {
    const BodyRecord<S>& record = (*bodies_)[id];
    if (std::ranges::all_of(record.shape->parts,
                            [](const Part<S>& part) { return part.collider.sensor; })) {
        Subject{entities_->character_type.name(), record.entity}.refuse(
            "has no shape", fmt::format("give the entity a {} that is not a sensor",
                                        entities_->collider_type.name()));
    }
    const std::span<const Piece<S>> pieces = record.shape->pieces.all();
    const auto solid =
        std::ranges::find_if(pieces, [](const Piece<S>& each) { return !each.surface.sensor; });
    if (solid == pieces.end()) {
        return std::nullopt;
    }
    Geometry<S> shape = solid->geometry;
    shape.pose = compose(record.pose, shape.pose);
    const Surface& surface = solid->surface;
    const PieceFilter filter{
        .mask = surface.layers != 0 ? surface.mask : 0, .layers = surface.layers, .ignore = id};
    return CharacterStep<S>{bodies_->provider(), id,     shape,   filter,       settings_.gravity,
                            settings_.seconds,   metre_, motions, record.entity};
}

template <typename S>
void Mover<S>::aim_characters() {
    const std::vector<BodyId>& ids = bodies_->groups().characters;
    for (const BodyId id : ids) {
        targets_[id] = (*bodies_)[id].pose;
    }
    rides_.clear();
    BodyMotions<S> motions(*bodies_, targets_, settings_.seconds);
    for (const BodyId id : ids) {
        const std::optional<CharacterStep<S>> step = step_of_character(id, motions);
        if (!step) {
            continue;
        }
        BodyRecord<S>& record = (*bodies_)[id];
        CharacterOf<S>& character = character_of(id);
        const auto velocity = character.velocity;
        if (const std::optional<Ride<S>> ride = move_character(*step, character)) {
            rides_.emplace_back(id, *ride);
        }
        // Contacts tell how fast it came.
        record.motion.linear = velocity;
        targets_[id].position += character.moved;
        if (targets_[id] != record.pose) {
            bodies_->provider().set_target(id, targets_[id]);
        }
    }
}

template <typename S>
void Mover<S>::finish_rides() {
    BodyMotions<S> motions(*bodies_, targets_, settings_.seconds);
    for (const auto& [id, ride] : rides_) {
        if (const std::optional<CharacterStep<S>> step = step_of_character(id, motions)) {
            targets_[id].position += finish_ride(*step, character_of(id), ride);
        }
        if (targets_[id] != (*bodies_)[id].pose) {
            bodies_->provider().set_pose(id, targets_[id]);
            arrive({&id, 1});
        }
    }
}

template <typename S>
void Mover<S>::write_back(std::span<const MovedBody<S>> moved) {
    const Entities<S>& entities = *entities_;
    const std::uint32_t step = bodies_->state.steps;
    for (const MovedBody<S>& each : moved) {
        BodyRecord<S>& record = (*bodies_)[each.body];
        if (std::isnan(dot(each.pose.position, each.motion.linear))) [[unlikely]] {
            Subject{entities.body_type.name(), record.entity}.refuse(
                "was thrown to NaN by the solver",
                "look for joints that cannot all hold, and for very unequal masses");
        }
        record.pose = each.pose;
        record.motion = each.motion;
        record.asleep = each.asleep;
        record.stirred = step;
        const Location location = entities.store.locate(record.entity);
        auto& body = entities.template write<BodyOf<S>>(location, entities.body_type);
        body.velocity = each.motion.linear;
        body.angular_velocity = each.motion.angular;
        body.asleep = each.asleep;
        if (!record.nested) {
            record.seen.pose = each.pose;
            put_pose(entities.template write<TransformOf<S>>(location, entities.transform_type),
                     each.pose);
        }
    }
    arrive(bodies_->groups().kinematic);
    arrive(bodies_->groups().characters);
    finish_rides();
    place_nested();
}

template <typename S>
void Mover<S>::arrive(std::span<const BodyId> ids) {
    for (const BodyId id : ids) {
        BodyRecord<S>& record = (*bodies_)[id];
        if (std::exchange(record.pose, targets_[id]) == targets_[id]) {
            continue;
        }
        record.stirred = bodies_->state.steps;
        if (record.role == Role::Character && !record.nested) {
            entities_->place(record.entity, record.pose);
            record.seen.pose = record.pose;
        }
    }
}

// Each stays where the step left it in the world, however the step has moved its ancestors.
template <typename S>
void Mover<S>::place_nested() {
    by_depth_.clear();
    for (const BodyId id : bodies_->groups().nested) {
        std::size_t depth = 0;
        for (Entity each = (*bodies_)[id].entity; each; each = entities_->parent(each)) {
            ++depth;
        }
        by_depth_.emplace_back(depth, id);
    }
    std::ranges::sort(by_depth_);
    for (const auto& [depth, id] : by_depth_) {
        BodyRecord<S>& record = (*bodies_)[id];
        entities_->place(record.entity, record.pose);
        record.seen.pose = entities_->frame(record.entity).pose;
    }
}

template class Mover<Space2D>;
template class Mover<Space3D>;

} // namespace karat::physics
