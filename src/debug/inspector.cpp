#include "debug/inspector.hpp"

#include "core/fail.hpp"
#include "ecs/field.hpp"
#include "remote/json_object.hpp"
#include "storage/field_reader.hpp"
#include "storage/field_writer.hpp"

#include <karat/name.hpp>

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <ranges>

namespace karat::debug {

namespace {

/// Stands for a scene file in the game's folder, where the paths of assets start.
const std::string& no_file() {
    static const std::string path;
    return path;
}

Entity read_entity_id(std::string_view text, Node place) {
    const std::optional<Entity> entity = parse_entity_id(text);
    if (!entity) {
        place.fail(R"(must be an entity's id, such as "4v1", or null)");
    }
    return *entity;
}

} // namespace

std::optional<Entity> parse_entity_id(std::string_view text) {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;
    const char* end = std::to_address(text.end());
    const auto [mark, problem] = std::from_chars(std::to_address(text.begin()), end, index);
    if (problem != std::errc() || mark == end || *mark != 'v' ||
        std::from_chars(mark + 1, end, generation).ptr != end || generation == 0) {
        return std::nullopt;
    }
    return Entity{make_handle(index, generation)};
}

FieldType Inspector::Path::value_type() const {
    const FieldType whole = type->info.def.fields[field.value_or(0)].type;
    return part ? field_shape(whole).scalar : whole;
}

std::size_t Inspector::Path::offset() const {
    return type->info.offsets[field.value_or(0)] + (part.value_or(0) * field_size(value_type()));
}

Inspector::Inspector(World& game_world, SceneFileSystem& files)
    : world(game_world), files_(&files), engine_type_count_(world.impl().store.types.all().size()) {
}

const ComponentType& Inspector::type(std::string_view name) {
    const ComponentId id = files_->find_type(world, name);
    if (!id) {
        fail(ErrorCode::NotFound, fmt::format("the game has no component named '{}'", name),
             "the tool `types` lists them; C++ declares one when it is first used");
    }
    return world.impl().store.types.get(id);
}

std::size_t Inspector::field(const ComponentType& type, std::string_view name) {
    const std::vector<FieldDef>& fields = type.info.def.fields;
    const auto found = std::ranges::find(fields, name, &FieldDef::name);
    if (found == fields.end()) {
        fail(ErrorCode::NotFound, fmt::format("{} has no field named '{}'", type.name(), name),
             fields.empty()
                 ? "it is a tag"
                 : fmt::format("it has {}",
                               fmt::join(fields | std::views::transform(&FieldDef::name), ", ")));
    }
    return static_cast<std::size_t>(found - fields.begin());
}

Inspector::Path Inspector::path(std::string_view text) {
    const std::size_t dot = text.find('.');
    if (dot == std::string_view::npos || world.find_component(text)) {
        return {&type(text)};
    }
    const ComponentType& owner = type(text.substr(0, dot));
    const std::string_view rest = text.substr(dot + 1);
    const std::size_t second_dot = rest.find('.');
    Path found{&owner, field(owner, rest.substr(0, second_dot))};
    if (second_dot != std::string_view::npos) {
        const std::span names = part_names(found.value_type());
        const auto name = std::ranges::find(names, rest.substr(second_dot + 1));
        if (name == names.end()) {
            fail(ErrorCode::NotFound,
                 fmt::format("in `{}`: a {} has no part named '{}'", text,
                             field_type_name(found.value_type()), rest.substr(second_dot + 1)));
        }
        found.part = name - names.begin();
    }
    return found;
}

std::optional<const std::byte*> Inspector::find_value(Entity entity,
                                                      const ComponentType& type) const {
    if (entity ? !world.has_component(entity, type.id) : !world.has_resource(type.id)) {
        return std::nullopt;
    }
    return (entity ? world.read_component(entity, type.id) : world.read_resource(type.id)).data();
}

std::vector<const ComponentType*> Inspector::types_of(Entity entity) const {
    std::vector<const ComponentType*> types;
    for (const auto& type : world.impl().store.types.all()) {
        if (find_value(entity, *type)) {
            types.push_back(type.get());
        }
    }
    std::ranges::sort(types, {}, &ComponentType::name);
    return types;
}

std::size_t Inspector::count(const ComponentType& type) const {
    std::size_t count = 0;
    for (const auto& table : world.impl().store.tables()) {
        count += table->find(type) != nullptr ? table->size() : 0;
    }
    return count;
}

std::string Inspector::name_of(Entity entity) const {
    if (world.has<Name>(entity)) {
        if (const std::string_view name = world.values().text(world.read<Name>(entity).text);
            !name.empty()) {
            return std::string(name);
        }
    }
    const std::span columns = world.impl().store.locate(entity).table->columns();
    const auto best = std::ranges::min_element(columns, {}, [&](const Column& column) {
        const ComponentType& type = *column.type;
        return std::tuple(type.info.read_only, type.index < engine_type_count_, count(type));
    });
    return best != columns.end() ? best->type->name() : "";
}

std::span<const std::string> Inspector::value_names(const ComponentType& type,
                                                    std::size_t field) const {
    return files_->names.of(type.name(), type.info.def.fields[field].name);
}

std::string Inspector::json(const Path& path, const std::byte* value) const {
    const ComponentInfo& info = path.type->info;
    if (!path.field) {
        remote::JsonObject object;
        for (std::size_t field = 0; field < info.def.fields.size(); ++field) {
            object.raw(info.def.fields[field].name, json({path.type, field}, value));
        }
        return object.take();
    }
    try {
        storage::JsonSink sink;
        storage::FieldWriter writer(
            {world.values(), nullptr, files_->links, files_->names, no_file()}, sink);
        if (path.part) {
            writer.write_value(path.value_type(), value + path.offset(), 0);
        } else {
            writer.write_field(info, *path.field, value);
        }
        return sink.take_line();
    } catch (const Error& error) {
        return remote::quoted_json(fmt::format("<{}>", error.info().message));
    }
}

std::vector<storage::AssetName> Inspector::read(const ComponentType& type, Node fields,
                                                std::byte* value) {
    for (const Node node : fields.require(ConfigType::Table).children()) {
        static_cast<void>(field(type, node.key()));
    }
    const storage::Blueprint blueprint{.scopes = {{&no_file()}}};
    storage::FieldReader reader({blueprint,
                                 {},
                                 world.values(),
                                 files_->links.registry.files,
                                 files_->names,
                                 read_entity_id});
    reader.read({type.name(), {{fields}}}, type.info, value);
    return std::move(reader.assets);
}

void Inspector::load(std::span<const storage::AssetName> assets) {
    const storage::AssetLinks& links = files_->links;
    for (const storage::AssetName& asset : assets) {
        if (links.has(asset_named(asset.path).id)) {
            continue;
        }
        if (!links.registry.files.exists(asset.path)) {
            fail(ErrorCode::NotFound, fmt::format("the game has no asset '{}'", asset.path));
        }
        links.hold(files_->held[no_file()], asset.path, asset.kind);
    }
}

} // namespace karat::debug
