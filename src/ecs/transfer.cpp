#include "ecs/transfer.hpp"

#include "core/as_text.hpp"
#include "core/fail.hpp"
#include "ecs/field.hpp"
#include "ecs/world_impl.hpp"

#include <cstring>
#include <unordered_map>

namespace karat {

namespace {

/// Rewrites the handles of one world as those of another.
class HandleTranslator {
public:
    HandleTranslator(World& target, World& source)
        : target_(&target.values()), source_(&source.impl().value_store) {}

    [[nodiscard]] std::vector<std::byte> component(const ComponentType& type,
                                                   const std::byte* value) const {
        std::vector<std::byte> bytes(value, value + type.info.size);
        for (std::size_t field = 0; field < type.info.offsets.size(); ++field) {
            rewrite(type.info.def.fields[field].type, &bytes[type.info.offsets[field]]);
        }
        return bytes;
    }

    /// By the original's id.
    std::unordered_map<std::uint64_t, Entity> copies;

private:
    void rewrite(FieldType type, std::byte* field) const {
        if (type != FieldType::Entity && !holds_value(type)) {
            return;
        }
        std::uint64_t id = 0;
        std::memcpy(&id, field, sizeof id);
        id = type == FieldType::Entity ? entity(id) : value(type, id);
        std::memcpy(field, &id, sizeof id);
    }

    [[nodiscard]] std::uint64_t entity(std::uint64_t id) const {
        const auto copy = copies.find(id);
        return copy != copies.end() ? copy->second.id : 0;
    }

    [[nodiscard]] std::uint64_t value(FieldType kind, std::uint64_t id) const {
        if (id == 0) {
            return 0;
        }
        const Value& original = source_->get(kind, id);
        const std::vector<std::byte> items = each(original.element, original.items);
        if (kind == FieldType::String) {
            return target_->string(as_text(items)).id;
        }
        if (kind == FieldType::List) {
            return target_->make_list({original.element, items}).id;
        }
        const std::vector<std::byte> keys = each(original.key, original.keys);
        return target_->make_map({original.key, keys}, {original.element, items}).id;
    }

    [[nodiscard]] std::vector<std::byte> each(FieldType type, std::vector<std::byte> items) const {
        const std::size_t size = field_size(type);
        for (std::size_t offset = 0; offset < items.size(); offset += size) {
            rewrite(type, &items[offset]);
        }
        return items;
    }

    Values* target_;
    const ValueStore* source_;
};

/// What the engine works out, and what the scene stack has added, belongs to the world it is in.
bool travels(const Store& store, const Column& column, std::uint32_t row) {
    const ComponentType* type = column.type;
    if (type == store.paused_type) {
        return !column.as<Paused>()[row].by_scene;
    }
    if (type == store.hidden_type) {
        return !column.as<Hidden>()[row].by_scene;
    }
    return !type->info.read_only && type != store.in_scene_type;
}

struct Traveller {
    Entity original;
    /// Each of its columns that travels, and that one's type in the target.
    std::vector<const Column*> columns;
    std::vector<ComponentData> types;
    std::uint32_t row = 0;
};

Traveller prepare_traveller(World& target, World& source, Entity entity) {
    const Store& store = source.impl().store;
    const auto [table, row] = store.locate(entity);
    if (table == nullptr) {
        fail(ErrorCode::InvalidState, "an entity cannot be copied while its spawn is waiting",
             "copy it when the query has ended");
    }
    Traveller traveller{.original = entity, .row = row};
    for (const Column& column : table->columns()) {
        if (travels(store, column, row)) {
            traveller.columns.push_back(&column);
            traveller.types.push_back({copy_type(target, source, *column.type)});
        }
    }
    return traveller;
}

} // namespace

void copy_default_values(World& target, World& source, const ComponentType& type) {
    static_cast<void>(
        HandleTranslator(target, source).component(type, type.info.def.defaults.data()));
}

ComponentId copy_type(World& target, World& source, const ComponentType& type) {
    const ComponentType* known = target.impl().store.types.find(type.name());
    const bool is_new = known == nullptr || known->provisional;
    ComponentType& copy = target.impl().declare(type.info.def);
    if (is_new) {
        copy_default_values(target, source, type);
        copy.info.read_only = type.info.read_only;
        copy.derived = type.derived;
        copy.native = type.native;
        copy.provisional = type.provisional;
    }
    return copy.id;
}

Entity copy_tree(World& target, World& source, Entity root) {
    source.impl().require_alive(root);
    if (&target == &source) {
        fail(ErrorCode::InvalidArgument, "the entity is in that world already", "use clone");
    }
    target.impl().require_not_parallel("take an entity from another world");
    source.impl().require_not_parallel("give an entity to another world");

    // The types come first, so that nothing is spawned if one does not fit.
    const Hierarchy& hierarchy = source.impl().hierarchy;
    std::vector<Traveller> tree;
    for (Entity entity = root; entity; entity = hierarchy.next_in_tree(entity, root)) {
        tree.push_back(prepare_traveller(target, source, entity));
    }
    HandleTranslator translator(target, source);
    for (const Traveller& traveller : tree) {
        translator.copies[traveller.original.id] =
            target.spawn(std::span<const ComponentData>(traveller.types));
    }
    for (const auto& [original, columns, types, row] : tree) {
        const Entity copy = translator.copies[original.id];
        for (std::size_t index = 0; index < columns.size(); ++index) {
            const Column& column = *columns[index];
            const std::vector<std::byte> bytes = translator.component(*column.type, column.at(row));
            target.add_component(copy, {types[index].component, bytes});
        }
        if (original != root) {
            target.set_parent(copy, translator.copies[hierarchy.parent(original).id]);
        }
    }
    return translator.copies[root.id];
}

} // namespace karat
