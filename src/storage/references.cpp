#include "storage/references.hpp"

#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "ecs/field.hpp"

#include <utility>
#include <vector>

namespace karat::storage {

namespace {

constexpr std::size_t handle_size = sizeof(std::uint64_t);

bool is_reference(FieldType type) {
    return holds_value(type) || type == FieldType::Texture || type == FieldType::Asset;
}

class ReferenceSearch {
public:
    ReferenceSearch(const ValueStore& store, References& found) : store_(&store), found_(&found) {}

    /// `owner(row)` says whose value it is, for errors.
    template <typename Owner>
    void search(const ComponentType& type, const std::byte* first, std::size_t count, Owner owner) {
        for (std::size_t index = 0; index < type.info.offsets.size(); ++index) {
            const FieldDef& field = type.info.def.fields[index];
            for (std::size_t row = 0; is_reference(field.type) && row < count; ++row) {
                try {
                    add(field.type,
                        {first + (row * type.info.size) + type.info.offsets[index], handle_size});
                    follow();
                } catch (const Error& error) {
                    fail(error.code(),
                         fmt::format("{}: `{}.{}`: {}", owner(row), type.name(), field.name,
                                     error.info().message),
                         error.info().hint);
                }
            }
        }
    }

private:
    void add(FieldType type, std::span<const std::byte> handles) {
        for (; is_reference(type) && !handles.empty(); handles = handles.subspan(handle_size)) {
            const std::uint64_t id = little_endian(handles.first(handle_size));
            if (id == 0) {
                continue;
            }
            if (!holds_value(type)) {
                found_->assets.insert(id);
            } else if (const Value& value = store_->get(type, id);
                       found_->values.try_emplace(id, &value).second) {
                waiting_.push_back(&value);
            }
        }
    }

    /// Without recursion, since lists can nest to any depth.
    void follow() {
        while (!waiting_.empty()) {
            const Value& value = *waiting_.back();
            waiting_.pop_back();
            add(value.key, value.keys);
            add(value.element, value.items);
        }
    }

    const ValueStore* store_;
    References* found_;
    std::vector<const Value*> waiting_;
};

} // namespace

References::References(const World::Impl& world) {
    ReferenceSearch search(world.value_store, *this);
    for (const Table* table : world.store.sorted_tables()) {
        for (const Column& column : table->columns()) {
            search.search(*column.type, column.at(0), table->size(),
                          [&](std::size_t row) { return entity_label(table->entities()[row]); });
        }
    }
    for (const auto& type : world.store.types.all()) {
        if (type->info.def.presentation) {
            continue;
        }
        const Singletons& singleton = world.singletons[type->index];
        search.search(*type, singleton.resource.data(), singleton.has_resource ? 1 : 0,
                      [](std::size_t) { return "a resource"; });
        const ColumnView events = pending_events(singleton);
        search.search(*type, events.data, events.count, [](std::size_t) { return "an event"; });
    }
}

std::string entity_id(Entity entity) {
    return fmt::format("{}v{}", handle_index(entity.id), handle_generation(entity.id));
}

std::string entity_label(Entity entity) {
    return "entity " + entity_id(entity);
}

} // namespace karat::storage
