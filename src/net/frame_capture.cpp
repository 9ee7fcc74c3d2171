#include "net/frame.hpp"

#include "ecs/world_impl.hpp"

namespace karat::net {

namespace {

/// Where a table keeps the replicated types. No shape if its entities are not replicated.
struct TablePlan {
    const Shape* shape = nullptr;
    const Column* parents = nullptr;
    std::vector<std::pair<const SharedType*, const Column*>> columns;
};

TablePlan plan_table(const Store& store, const Table& table, Schema& schema) {
    TablePlan plan{.parents = table.find(*store.parent_type)};
    TypeMask mask = 0;
    for (std::size_t index = 0; index < schema.types().size(); ++index) {
        const SharedType& shared = schema.types()[index];
        if (const Column* column = table.find(*shared.type)) {
            mask |= TypeMask{1} << index;
            plan.columns.emplace_back(&shared, column);
        }
    }
    plan.shape = (mask & Schema::entity_bit) != 0 ? &schema.shape(mask) : nullptr;
    return plan;
}

void add_words(Frame& frame, const SharedType& shared, const std::byte* value) {
    for (const Slot& slot : shared.slots) {
        frame.words.push_back(slot.pack(value));
    }
}

void add_resources(Frame& frame, const World& world, Schema& schema) {
    TypeMask mask = 0;
    frame.words.push_back(0);
    for (std::size_t index = 1; index < schema.types().size(); ++index) {
        const SharedType& shared = schema.types()[index];
        if (world.has_resource(shared.type->id)) {
            mask |= TypeMask{1} << index;
            add_words(frame, shared, world.read_resource(shared.type->id).data());
        }
    }
    frame.records.push_back({.shape = &schema.shape(mask)});
}

void add_entities(Frame& frame, const Store& store, Schema& schema) {
    std::vector<TablePlan> plans;
    plans.reserve(store.tables().size());
    for (const auto& table : store.tables()) {
        plans.push_back(table->size() > 0 ? plan_table(store, *table, schema) : TablePlan());
    }
    std::uint32_t key = 0;
    for (const EntitySlot& slot : store.entities.slots) {
        ++key;
        if (slot.table >= plans.size() || plans[slot.table].shape == nullptr) {
            continue;
        }
        const TablePlan& plan = plans[slot.table];
        frame.records.push_back(
            {key, slot.generation, plan.shape, static_cast<std::uint32_t>(frame.words.size())});
        const Entity parent = plan.parents ? plan.parents->as<Parent>()[slot.row].entity : Entity();
        frame.words.push_back(static_cast<Word>(parent.id));
        for (const auto& [shared, column] : plan.columns) {
            add_words(frame, *shared, column->at(slot.row));
        }
    }
}

/// Done once here, so that no client's encoder compares an entity that has not changed.
void date_records(Frame& frame, const Frame& previous) {
    auto earlier = previous.records.begin();
    for (Record& record : frame.records) {
        while (earlier != previous.records.end() && earlier->key < record.key) {
            ++earlier;
        }
        const bool is_same =
            earlier != previous.records.end() && earlier->is_like(record) &&
            std::ranges::equal(previous.words_of(*earlier), frame.words_of(record));
        record.same_since = is_same ? earlier->same_since : frame.number;
    }
}

} // namespace

Frame capture(World& world, Schema& schema, const Frame* previous) {
    const Frame none;
    const Frame& before = previous != nullptr ? *previous : none;
    Frame frame{.number = before.number + 1, .world_tick = world.tick()};
    frame.records.reserve(before.records.size());
    frame.words.reserve(before.words.size());
    add_resources(frame, world, schema);
    add_entities(frame, world.impl().store, schema);
    date_records(frame, before);
    return frame;
}

} // namespace karat::net
