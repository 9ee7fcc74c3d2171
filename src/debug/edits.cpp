#include "debug/edits.hpp"

#include "core/fail.hpp"
#include "remote/json_object.hpp"
#include "storage/references.hpp"

#include <algorithm>

namespace karat::debug {

namespace {

/// The changes to one entity's components, or to the resources.
class Changes {
public:
    /// What is not given starts as `source` has it. With nothing, it starts from its default.
    Changes(Inspector& inspector, std::optional<Entity> source, Node values)
        : inspector_(&inspector), source_(source) {
        std::vector<storage::AssetName> assets;
        for (const Node value : (values ? values.require(ConfigType::Table) : values).children()) {
            std::ranges::move(read(value), std::back_inserter(assets));
        }
        inspector.load(assets);
    }

    void apply(Entity entity) const {
        World& world = inspector_->world;
        for (const auto& [type, bytes, is_removed] : changes_) {
            if (is_removed) {
                entity ? world.remove_component(entity, type->id) : world.remove_resource(type->id);
            } else if (!entity) {
                world.set_resource({type->id, bytes});
            } else if (world.has_component(entity, type->id)) {
                std::ranges::copy(bytes, world.write_component(entity, type->id).begin());
            } else {
                world.add_component(entity, {type->id, bytes});
            }
        }
    }

private:
    struct Change {
        const ComponentType* type;
        std::vector<std::byte> bytes;
        bool is_removed = false;
    };

    Change& change_of(const ComponentType& type) {
        const auto known = std::ranges::find(changes_, &type, &Change::type);
        if (known != changes_.end()) {
            return *known;
        }
        type.require_writable();
        if (source_ != Entity() && type.info.def.presentation) {
            fail(ErrorCode::InvalidArgument,
                 fmt::format("{} is a presentation type, which no entity can have", type.name()));
        }
        const auto present = source_ ? inspector_->find_value(*source_, type) : std::nullopt;
        if (source_ == Entity() && !present && inspector_->count(type) > 0) {
            fail(
                ErrorCode::InvalidArgument,
                fmt::format("{} is a component of entities, and no entity was given", type.name()));
        }
        const std::byte* start = present.value_or(type.info.def.defaults.data());
        return changes_.emplace_back(Change{&type, {start, start + type.info.size}});
    }

    std::vector<storage::AssetName> read(Node value) {
        const Inspector::Path path = inspector_->path(value.key());
        const auto& [type, field, part] = path;
        Change& change = change_of(*type);
        if (part && path.value_type() == FieldType::F32) {
            std::ranges::copy(detail::bytes_of(value.real()), &change.bytes[path.offset()]);
            return {};
        }
        if (part) {
            change.bytes[path.offset()] = static_cast<std::byte>(value.integer(0, UINT8_MAX));
            return {};
        }
        if (!field) {
            change.is_removed = !value;
            return value ? inspector_->read(*type, value, change.bytes.data())
                         : std::vector<storage::AssetName>();
        }
        const Document fields =
            Document::from_json(remote::JsonObject()
                                    .raw(type->info.def.fields[*field].name, remote::to_json(value))
                                    .take(),
                                type->name());
        return inspector_->read(*type, fields.root(), change.bytes.data());
    }

    Inspector* inspector_;
    std::optional<Entity> source_;
    std::vector<Change> changes_;
};

Entity entity_or_null(const ConditionScope& scope, Node query) {
    return query ? find_entity(scope, query.text()) : Entity();
}

Entity edit(const ConditionScope& scope, Node arguments) {
    arguments.allow_only({"entity", "values", "parent"});
    const Entity entity = entity_or_null(scope, arguments["entity"]);
    const bool moves = arguments.has("parent");
    const Changes changes(scope.inspector, entity,
                          moves ? arguments["values"]
                                : arguments["values"].require(ConfigType::Table));
    if (moves) {
        scope.inspector.world.set_parent(entity, entity_or_null(scope, arguments["parent"]));
    }
    changes.apply(entity);
    return entity;
}

Entity spawn(const ConditionScope& scope, Node arguments) {
    arguments.allow_only({"values", "prefab", "parent"});
    World& world = scope.inspector.world;
    const Entity parent = entity_or_null(scope, arguments["parent"]);
    Changes changes(scope.inspector, std::nullopt, arguments["values"]);
    Entity entity;
    if (const Node prefab = arguments["prefab"]) {
        entity = scope.inspector.spawn_prefab(prefab.text());
        if (!entity) {
            prefab.fail("names a file that has no entities");
        }
        changes = Changes(scope.inspector, entity, arguments["values"]);
    } else {
        entity = world.spawn(std::span<const ComponentData>());
    }
    changes.apply(entity);
    if (parent) {
        world.set_parent(entity, parent);
    }
    return entity;
}

Entity despawn(const ConditionScope& scope, Node arguments) {
    arguments.allow_only({"entity"});
    const Entity entity = find_entity(scope, arguments["entity"].text());
    scope.inspector.world.despawn(entity);
    return entity;
}

} // namespace

bool is_edit(std::string_view tool) {
    return tool == "edit" || tool == "spawn" || tool == "despawn";
}

std::string apply_edit(const ConditionScope& scope, std::string_view tool, Node arguments) {
    const auto use = tool == "spawn" ? spawn : despawn;
    const Entity entity = (tool == "edit" ? edit : use)(scope, arguments);
    return remote::JsonObject()
        .optional_text("id", entity ? storage::entity_id(entity) : "")
        .integer("tick", scope.tick)
        .take();
}

} // namespace karat::debug
