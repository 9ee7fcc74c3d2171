#include "physics/mirror.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace karat::physics {

namespace {

template <typename Body>
BodySettings settings_of(const Body& body) {
    return {.kind = body.kind,
            .mass = body.mass,
            .gravity_scale = body.gravity_scale,
            .linear_damping = body.linear_damping,
            .angular_damping = body.angular_damping,
            .fixed_rotation = body.fixed_rotation,
            .continuous = body.continuous,
            .can_sleep = body.can_sleep};
}

template <typename Body>
void check_body(const Body& body, const Subject& subject) {
    subject.one_of("kind", body.kind, BodyKind::Static);
    subject.finite("velocity", body.velocity);
    subject.finite("angular_velocity", body.angular_velocity);
    if (body.mass != 0) {
        subject.within("mass", body.mass, 1e-6F, largest_number);
    }
    subject.finite("gravity_scale", body.gravity_scale);
    subject.not_negative("linear_damping", body.linear_damping);
    subject.not_negative("angular_damping", body.angular_damping);
}

void sort_and_merge(std::vector<Entity>& entities) {
    std::ranges::sort(entities, {}, &Entity::id);
    entities.erase(std::ranges::unique(entities).begin(), entities.end());
}

} // namespace

template <typename S>
const std::vector<Table*>& Mirror<S>::tables() {
    const Store& store = entities_->store;
    if (std::exchange(known_tables_, store.tables().size()) == store.tables().size()) {
        return tables_;
    }
    tables_.clear();
    parent_tables_.clear();
    for (Table* table : store.sorted_tables()) {
        if (entities_->role_in(*table) != Role::None) {
            tables_.push_back(table);
        }
        if (table->find(*store.children_type) != nullptr &&
            table->find(entities_->transform_type) != nullptr) {
            parent_tables_.push_back(table);
        }
    }
    return tables_;
}

template <typename S>
bool Mirror<S>::all_paused() {
    bool any = false;
    for (const Table* table : tables()) {
        if (table->size() > 0 && !table->paused) {
            return false;
        }
        any |= table->size() > 0;
    }
    return any;
}

template <typename S>
Seen Mirror<S>::sync(const Seen& since, Scope scope) {
    Store& store = entities_->store;
    const bool relinked = since.hierarchy_version != store.hierarchy_version;
    bool rows_moved = relinked;
    changed_.clear();
    compounds_.clear();
    for (const Table* table : tables()) {
        rows_moved |= table->moved.latest > since.rows;
        if (!table->paused) {
            find_changed_rows(rows_of(*table, scope), since.rows, relinked && table->in_hierarchy);
        }
    }
    if (relinked) {
        list_followers();
    } else {
        find_changed_followers(since.ancestors, scope);
    }
    find_changed_compounds();
    if (rows_moved) {
        find_departed();
    }
    sort_and_merge(changed_);
    for (const Entity entity : changed_) {
        refresh(entity);
    }
    const Stamp now = store.advance_clock();
    return {now, now, store.hierarchy_version};
}

template <typename S>
Mirror<S>::Rows Mirror<S>::rows_of(const Table& table, Scope scope) const {
    return {.table = &table,
            .role = entities_->role_in(table),
            .nested = table.find(*entities_->store.parent_type) != nullptr,
            .transforms = table.find(entities_->transform_type),
            .bodies = scope == Scope::Everything ? table.find(entities_->body_type) : nullptr,
            .colliders = table.find(entities_->collider_type)};
}

template <typename S>
void Mirror<S>::find_changed_rows(const Rows& rows, Stamp since, bool relinked) {
    const Table& table = *rows.table;
    const auto is_newer = [&](const Column* column) {
        return column != nullptr && table.changed(*column) > since;
    };
    if (!relinked && !is_newer(rows.transforms) && !is_newer(rows.bodies) &&
        !is_newer(rows.colliders)) {
        return;
    }
    for (std::uint32_t chunk = 0; chunk < chunks_for(table.size()); ++chunk) {
        const auto was_written = [&](const Column* column) {
            return column != nullptr && column->written.chunks[chunk] > since;
        };
        const bool reshaped =
            relinked || table.moved.chunks[chunk] > since || was_written(rows.colliders);
        if (!reshaped && !was_written(rows.transforms) && !was_written(rows.bodies)) {
            continue;
        }
        const std::uint32_t end = std::min((chunk + 1) * chunk_rows, table.size());
        for (std::uint32_t row = chunk * chunk_rows; row < end; ++row) {
            examine(rows, row, reshaped);
        }
    }
}

template <typename S>
void Mirror<S>::examine(const Rows& rows, std::uint32_t row, bool reshaped) {
    const Entity entity = rows.table->entities()[row];
    const BodyId id = bodies_->find(entity);
    if (id == no_body) {
        const Entity owner = rows.nested ? entities_->owner_of(entity) : entity;
        (owner == entity ? changed_ : compounds_).push_back(owner);
        return;
    }
    const BodyRecord<S>& record = (*bodies_)[id];
    if (differs(rows, row, record)) {
        changed_.push_back(entity);
    } else if (reshaped && rows.table->in_hierarchy && rows.role != Role::Collider) {
        compounds_.push_back(entity);
    } else if (reshaped) {
        const std::vector<Part<S>>& parts = record.shape->parts;
        const bool is_same =
            rows.colliders == nullptr
                ? parts.empty()
                : parts.size() == 1 && parts[0].entity == entity &&
                      parts[0].collider == rows.colliders->template as<ColliderOf<S>>()[row];
        if (!is_same) {
            changed_.push_back(entity);
        }
    }
}

template <typename S>
bool Mirror<S>::differs(const Rows& rows, std::uint32_t row, const BodyRecord<S>& record) const {
    const Frame<S> frame = rows.nested
                               ? entities_->frame(record.entity)
                               : frame_of(rows.transforms->template as<TransformOf<S>>()[row]);
    if (record.role != rows.role || record.nested != rows.nested || record.seen != frame) {
        return true;
    }
    if (rows.bodies == nullptr) {
        return false;
    }
    const BodyOf<S>& body = rows.bodies->template as<BodyOf<S>>()[row];
    return rows.role != Role::Body || record.settings != settings_of(body) ||
           record.motion != Motion<S>{body.velocity, body.angular_velocity} ||
           record.asleep != body.asleep;
}

template <typename S>
void Mirror<S>::list_followers() {
    followers_.clear();
    for (const Table* table : tables_) {
        const Column* links = table->find(*entities_->store.parent_type);
        if (links == nullptr || table->paused) {
            continue;
        }
        const bool are_bodies = entities_->role_in(*table) != Role::Collider;
        for (std::uint32_t row = 0; row < table->size(); ++row) {
            const Entity parent = links->as<Parent>()[row].entity;
            // A collider just below a body keeps its place in that body.
            if (!are_bodies && entities_->has_body(parent)) {
                continue;
            }
            if (followers_.empty() || followers_.back().parent != parent) {
                followers_.push_back({parent});
            }
            followers_.back().children.push_back(table->entities()[row]);
        }
    }
}

template <typename S>
void Mirror<S>::find_changed_followers(Stamp since, Scope scope) {
    const bool any_parent_changed = std::ranges::any_of(parent_tables_, [&](const Table* each) {
        return each->changed(*each->find(entities_->transform_type)) > since;
    });
    if (!any_parent_changed) {
        return;
    }
    for (const auto& [parent, children] : followers_) {
        if (!lineage_changed(parent, since)) {
            continue;
        }
        for (const Entity child : children) {
            const auto [table, row] = entities_->store.locate(child);
            examine(rows_of(*table, scope), row, false);
        }
    }
}

template <typename S>
bool Mirror<S>::lineage_changed(Entity entity, Stamp since) const {
    for (Entity each = entity; each; each = entities_->parent(each)) {
        const auto [table, row] = entities_->store.locate(each);
        const Column* transforms = table->find(entities_->transform_type);
        if (transforms != nullptr && table->changed(*transforms, row / chunk_rows) > since) {
            return true;
        }
    }
    return false;
}

template <typename S>
void Mirror<S>::find_changed_compounds() {
    sort_and_merge(compounds_);
    for (const Entity owner : compounds_) {
        // One that has no body is paused, or is new and so has been found already.
        if (const BodyId id = bodies_->find(owner); id != no_body) {
            collect_parts((*bodies_)[id]);
            if ((*bodies_)[id].shape->parts != parts_) {
                changed_.push_back(owner);
            }
        }
    }
}

template <typename S>
void Mirror<S>::find_departed() {
    for (const BodyRecord<S>& record : bodies_->state.records) {
        if (record.role != Role::None && record.role != Role::Attachment &&
            role_of(record.entity) == Role::None) {
            changed_.push_back(record.entity);
        }
    }
}

template <typename S>
Role Mirror<S>::role_of(Entity entity) const {
    const Table* table = entities_->store.locate(entity).table;
    if (table == nullptr || table->paused) {
        return Role::None;
    }
    const Role role = entities_->role_in(*table);
    const bool is_part =
        role == Role::Collider && table->in_hierarchy && entities_->owner_of(entity) != entity;
    return is_part ? Role::None : role;
}

template <typename S>
BodyRecord<S> Mirror<S>::read_record(Entity entity, Role role) const {
    BodyRecord<S> record{.entity = entity,
                         .role = role,
                         .nested = static_cast<bool>(entities_->parent(entity)),
                         .seen = entities_->frame(entity)};
    const Subject transform{entities_->transform_type.name(), entity};
    transform.finite("position", record.seen.pose.position);
    transform.finite("rotation", record.seen.pose.rotation);
    transform.finite("scale", record.seen.scale);
    record.pose = {record.seen.pose.position, normalized(record.seen.pose.rotation)};
    if (role == Role::Character) {
        record.settings.kind = BodyKind::Kinematic;
    }
    if (const auto* body =
            entities_->store.template find<BodyOf<S>>(entity, entities_->body_type)) {
        const Subject subject{entities_->body_type.name(), entity};
        if (role == Role::Character) {
            subject.refuse(fmt::format("is beside a {}", entities_->character_type.name()),
                           "a character needs no body, so remove one of the two");
        }
        check_body(*body, subject);
        record.settings = settings_of(*body);
        record.motion = {body->velocity, body->angular_velocity};
        record.asleep = body->asleep;
    }
    return record;
}

template <typename S>
void Mirror<S>::collect_parts(const BodyRecord<S>& record) {
    parts_.clear();
    for (Entity each = record.entity; each;
         each = record.role == Role::Collider ? Entity{}
                                              : entities_->next_in_tree(each, record.entity)) {
        const Location location = entities_->store.locate(each);
        const Table& table = *location.table;
        if (table.find(entities_->collider_type) != nullptr && !table.paused &&
            entities_->role_in(table) != Role::None && entities_->owner_of(each) == record.entity) {
            parts_.push_back(
                {each, entities_->template read<ColliderOf<S>>(location, entities_->collider_type),
                 entities_->frame_in_body(each, record.entity, record.seen.scale)});
        }
    }
}

template <typename S>
std::shared_ptr<const BodyShape<S>> Mirror<S>::make_shape(const BodyRecord<S>& record) const {
    auto shape = std::make_shared<BodyShape<S>>();
    shape->parts = parts_;
    for (const Part<S>& part : parts_) {
        const Subject subject{entities_->collider_type.name(), part.entity};
        add_pieces(shape->pieces, outline_of<S>(part.collider, entities_->world.values()),
                   part.frame, subject, metre_);
        const std::span<const Piece<S>> pieces = shape->pieces.all();
        const bool needs_inside =
            record.settings.kind == BodyKind::Dynamic || record.role == Role::Character;
        if (needs_inside && !pieces.empty() && !is_convex(pieces.back().geometry.form)) {
            subject.refuse("has no inside, so it cannot be part of a dynamic body or a character",
                           is_2d<S> ? "make it a polygon" : "make it a hull");
        }
    }
    return shape;
}

template <typename S>
void Mirror<S>::refresh(Entity entity) {
    const Role role = role_of(entity);
    BodyId id = bodies_->at_index_of(entity);
    // The body goes if this entity needs none, or if it is that of a despawned one in its place.
    if (id != no_body && ((*bodies_)[id].entity == entity) == (role == Role::None)) {
        bodies_->remove(std::exchange(id, no_body));
    }
    if (role == Role::None) {
        return;
    }
    BodyRecord<S> wanted = read_record(entity, role);
    collect_parts(wanted);
    if (id == no_body) {
        wanted.shape = make_shape(wanted);
        bodies_->add(std::move(wanted));
    } else {
        update(id, std::move(wanted));
    }
}

template <typename S>
void Mirror<S>::update(BodyId id, BodyRecord<S> wanted) {
    BodyRecord<S>& record = (*bodies_)[id];
    const BodyKind kind = wanted.settings.kind;
    const bool same_body = record.role == wanted.role && record.settings == wanted.settings;
    // A kinematic body sweeps to its new place in the next step.
    const bool was_kinematic =
        record.role == Role::Body && record.settings.kind == BodyKind::Kinematic;
    const bool sweeps = was_kinematic && wanted.role == Role::Body && kind == BodyKind::Kinematic;
    if (sweeps || (!was_kinematic && record.seen.pose == wanted.seen.pose)) {
        wanted.pose = record.pose;
    }
    if (!same_body || record.shape->parts != parts_) {
        wanted.shape = make_shape(wanted);
        if (!same_body || !wanted.shape->pieces.same_as(record.shape->pieces)) {
            bodies_->remove(id);
            bodies_->add(std::move(wanted));
            return;
        }
        record.shape = wanted.shape;
        bodies_->regroup();
    }
    if (record.pose != wanted.pose) {
        bodies_->set_pose(id, wanted.pose);
    }
    if (kind == BodyKind::Dynamic &&
        (record.motion != wanted.motion || record.asleep != wanted.asleep)) {
        bodies_->provider().set_motion(id, wanted.motion);
    }
    if (std::exchange(record.nested, wanted.nested) != wanted.nested) {
        bodies_->regroup();
    }
    record.seen = wanted.seen;
    record.asleep = wanted.asleep;
    if (wanted.role == Role::Body) {
        record.motion = wanted.motion;
    }
}

template class Mirror<Space2D>;
template class Mirror<Space3D>;

} // namespace karat::physics
