#include "physics/bodies.hpp"

#include "core/fail.hpp"

#include <algorithm>

namespace karat::physics {

namespace {

template <typename S>
bool has_sensors(const BodyRecord<S>& record) {
    return std::ranges::any_of(record.shape->pieces.all(),
                               [](const Piece<S>& piece) { return piece.surface.sensor; });
}

template <typename S>
bool has_stay_events(const BodyRecord<S>& record) {
    return std::ranges::any_of(record.shape->parts,
                               [](const Part<S>& part) { return part.collider.stay_events; });
}

template <typename S>
bool is_in_a_group(const BodyRecord<S>& record) {
    const BodyKind kind = record.settings.kind;
    return kind == BodyKind::Kinematic || (kind == BodyKind::Dynamic && record.nested) ||
           has_sensors(record) || has_stay_events(record);
}

} // namespace

template <typename S>
Provider<S>& Bodies<S>::provider() {
    if (!provider_ && factory_) {
        provider_ = factory_();
    }
    if (!provider_) {
        fail(ErrorCode::InvalidArgument, "the injected physics provider is null");
    }
    return *provider_;
}

template <typename S>
BodyId Bodies<S>::add(BodyRecord<S> record) {
    Provider<S>& target = provider();
    const BodyId id =
        state.unused.empty() ? static_cast<BodyId>(state.records.size()) : state.unused.back();
    const bool dynamic = record.settings.kind == BodyKind::Dynamic;
    try {
        target.add_body(id, record.settings, record.pose, dynamic ? record.motion : Motion<S>{},
                        record.shape->pieces.all());
    } catch (const Error& error) {
        fail(error.code(),
             fmt::format("{} was refused: {}", Subject{"body", record.entity}.name(),
                         error.info().message),
             error.info().hint);
    }
    if (record.role != Role::Attachment) {
        const std::size_t index = handle_index(record.entity.id);
        state.by_entity.resize(std::max(state.by_entity.size(), index + 1), no_body);
        state.by_entity[index] = id;
    }
    record.serial = ++state.added;
    record.stirred = state.steps;
    groups_are_stale_ |= is_in_a_group(record);
    if (state.unused.empty()) {
        state.records.push_back(std::move(record));
    } else {
        state.unused.pop_back();
        state.records[id] = std::move(record);
    }
    return id;
}

template <typename S>
void Bodies<S>::remove(BodyId id) {
    BodyRecord<S>& record = state.records[id];
    provider_->remove_body(id);
    if (record.role != Role::Attachment) {
        state.by_entity[handle_index(record.entity.id)] = no_body;
    }
    groups_are_stale_ |= is_in_a_group(record);
    record = {};
    state.unused.push_back(id);
}

template <typename S>
void Bodies<S>::set_pose(BodyId id, const Pose<S>& pose) {
    BodyRecord<S>& record = state.records[id];
    provider_->set_pose(id, pose);
    record.pose = pose;
    record.stirred = state.steps;
}

template <typename S>
const BodyGroups& Bodies<S>::groups() {
    if (!std::exchange(groups_are_stale_, false)) {
        return groups_;
    }
    const auto lists = {&groups_.kinematic, &groups_.characters, &groups_.nested,
                        &groups_.with_sensors};
    for (std::vector<BodyId>* list : lists) {
        list->clear();
    }
    groups_.any_stay_events = false;
    for (BodyId id = 0; id < state.records.size(); ++id) {
        const BodyRecord<S>& record = state.records[id];
        if (record.role == Role::None) {
            continue;
        }
        const bool is_character = record.role == Role::Character;
        if (record.settings.kind == BodyKind::Kinematic) {
            (is_character ? groups_.characters : groups_.kinematic).push_back(id);
        }
        if (record.nested && (is_character || record.settings.kind == BodyKind::Dynamic)) {
            groups_.nested.push_back(id);
        }
        if (has_sensors(record)) {
            groups_.with_sensors.push_back(id);
        }
        groups_.any_stay_events |= has_stay_events(record);
    }
    for (std::vector<BodyId>* list : lists) {
        std::ranges::sort(*list, {},
                          [&](BodyId id) { return std::pair(state.records[id].entity.id, id); });
    }
    return groups_;
}

template <typename S>
void Bodies<S>::restore(const State& saved, const std::shared_ptr<const void>& provider_state) {
    if (provider_) {
        provider_->restore(provider_state);
    }
    state = saved;
    regroup();
}

template class Bodies<Space2D>;
template class Bodies<Space3D>;

} // namespace karat::physics
