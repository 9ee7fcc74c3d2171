#include "physics/joints.hpp"

#include <algorithm>
#include <numbers>

namespace karat::physics {

namespace {

constexpr JointId no_joint = UINT32_MAX;

template <typename Joint>
void check_joint(const Joint& joint, const Subject& subject) {
    subject.one_of("kind", joint.kind, JointKind::Fixed);
    subject.finite("anchor", joint.anchor);
    subject.finite("base_anchor", joint.base_anchor);
    subject.finite("axis", joint.axis);
    subject.positive("axis's length", length(joint.axis));
    subject.finite("rotation", joint.rotation);
    subject.not_negative("length", joint.length);
    subject.finite("motor_speed", joint.motor_speed);
    subject.within("motor_force", joint.motor_force, 0, 1e15F);
    subject.not_negative("frequency", joint.frequency);
    subject.not_negative("damping", joint.damping);
    const bool turns = joint.limited && joint.kind == JointKind::Revolute;
    const float reach = turns ? std::numbers::pi_v<float> : largest_number;
    subject.within("min", joint.min, joint.kind == JointKind::Distance ? 0 : -reach, reach);
    subject.within("max", joint.max, joint.limited ? joint.min : -reach, reach);
}

template <typename S>
bool differ_in_motor_at_most(JointRecord<S> a, const JointRecord<S>& b) {
    a.settings.motor_speed = b.settings.motor_speed;
    a.settings.motor_force = b.settings.motor_force;
    return a.settings == b.settings && a.body_serial == b.body_serial &&
           a.base_serial == b.base_serial;
}

} // namespace

template <typename S>
void Joints<S>::fit(JointOf<S>& joint, Entity body) const {
    const Frame<S> body_frame = entities_->frame(body);
    const Frame<S> base_frame = entities_->frame(joint.base);
    const typename S::Vec anchor = to_world(body_frame, joint.anchor);
    if (joint.kind != JointKind::Distance) {
        joint.base_anchor = to_local(base_frame, anchor);
        joint.rotation = combine(undo(base_frame.pose.rotation), body_frame.pose.rotation);
    } else if (joint.length == 0) {
        joint.length = length(anchor - to_world(base_frame, joint.base_anchor));
    }
    joint.fit = false;
}

template <typename S>
void Joints<S>::collect(Location location) {
    const Entities<S>& entities = *entities_;
    const Entity entity = location.table->entities()[location.row];
    const auto& joint = entities.template read<JointOf<S>>(location, entities.joint_type);
    const Entity body = joint.body ? joint.body : entity;
    const BodyId body_id = bodies_->find(entities.owner_of(body));
    const BodyId base_id = joint.base ? bodies_->find(entities.owner_of(joint.base)) : no_body;
    if (body_id == no_body || body_id == base_id || (joint.base && base_id == no_body)) {
        return;
    }
    const BodyRecord<S> world;
    const BodyRecord<S>& held = (*bodies_)[body_id];
    const BodyRecord<S>& base = joint.base ? (*bodies_)[base_id] : world;
    check_joint(joint, {entities.joint_type.name(), entity});
    if (joint.fit) {
        fit(entities.template write<JointOf<S>>(location, entities.joint_type), body);
    }
    if (held.settings.kind != BodyKind::Dynamic && base.settings.kind != BodyKind::Dynamic) {
        return;
    }
    const Frame<S> in_body = entities.frame_in_body(body, held.entity, held.seen.scale);
    const Frame<S> in_base = entities.frame_in_body(joint.base, base.entity, base.seen.scale);
    const typename S::Rotation rotation =
        combine(in_base.pose.rotation, combine(joint.rotation, undo(in_body.pose.rotation)));
    wanted_.push_back({entity,
                       no_joint,
                       held.serial,
                       base.serial,
                       {.kind = joint.kind,
                        .body = body_id,
                        .base = base_id,
                        .anchor = to_world(in_body, joint.anchor),
                        .base_anchor = to_world(in_base, joint.base_anchor),
                        .axis = turn(in_base.pose.rotation, joint.axis / length(joint.axis)),
                        .rotation = normalized(rotation),
                        .length = joint.length,
                        .limited = joint.limited,
                        .min = joint.min,
                        .max = joint.max,
                        .motor_speed = joint.motor_speed,
                        .motor_force = joint.motor_force,
                        .frequency = joint.frequency,
                        .damping = joint.damping,
                        .collide = joint.collide}});
}

template <typename S>
bool Joints<S>::holds(const JointRecord<S>& record) const {
    const JointSettings<S>& settings = record.settings;
    return (*bodies_)[settings.body].serial == record.body_serial &&
           (settings.base == no_body || (*bodies_)[settings.base].serial == record.base_serial);
}

template <typename S>
void Joints<S>::sync() {
    wanted_.clear();
    for (Table* table : entities_->store.sorted_tables()) {
        if (table->find(entities_->joint_type) != nullptr && !table->paused) {
            for (std::uint32_t row = 0; row < table->size(); ++row) {
                collect({table, row});
            }
        }
    }
    const auto by_entity = [](const JointRecord<S>& record) { return record.entity.id; };
    std::ranges::sort(wanted_, {}, by_entity);

    Provider<S>& provider = bodies_->provider();
    const std::size_t id_count = state.records.size() + state.unused.size();
    auto next = wanted_.begin();
    for (const JointRecord<S>& old : state.records) {
        while (next != wanted_.end() && next->entity.id < old.entity.id) {
            ++next;
        }
        if (next != wanted_.end() && next->entity == old.entity &&
            differ_in_motor_at_most(old, *next)) {
            next->id = old.id;
            if (next->settings != old.settings) {
                provider.set_motor(old.id, next->settings.motor_speed, next->settings.motor_force);
            }
            continue;
        }
        if (holds(old)) {
            provider.remove_joint(old.id);
        }
        state.unused.push_back(old.id);
    }

    auto fresh_id = static_cast<JointId>(id_count);
    for (JointRecord<S>& record : wanted_) {
        if (record.id != no_joint) {
            continue;
        }
        if (state.unused.empty()) {
            state.unused.push_back(fresh_id++);
        }
        record.id = state.unused.back();
        state.unused.pop_back();
        provider.add_joint(record.id, record.settings);
    }
    std::swap(state.records, wanted_);
}

template class Joints<Space2D>;
template class Joints<Space3D>;

} // namespace karat::physics
