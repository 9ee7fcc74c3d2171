#include "animation/field_paths.hpp"

#include "core/fail.hpp"
#include "core/hash.hpp"
#include "ecs/field.hpp"
#include "ecs/world_impl.hpp"

#include <fmt/ranges.h>

#include <ranges>

namespace karat {

namespace {

std::string_view before(std::string_view text, char separator) {
    return text.substr(0, text.find(separator));
}

/// Empty if there is no separator.
std::string_view after(std::string_view text, char separator) {
    return text.substr(std::min(before(text, separator).size() + 1, text.size()));
}

void require_path(std::string_view text) {
    if (before(text, '.').empty() || after(text, '.').empty()) {
        fail(
            ErrorCode::InvalidArgument, fmt::format("'{}' does not name a field", text),
            "write a component and a field, as in Transform2D.x, Transform2D.x,y or Sprite.tint.a");
    }
}

FieldKind kind_of(const FieldDef& def) {
    switch (def.type) {
    case FieldType::Bool:
        return FieldKind::Switch;
    case FieldType::Quat:
        return FieldKind::Rotation;
    case FieldType::String:
        return FieldKind::Text;
    case FieldType::Texture:
    case FieldType::Asset:
        return FieldKind::Handle;
    case FieldType::Entity:
    case FieldType::List:
    case FieldType::Map:
        fail(ErrorCode::InvalidArgument,
             fmt::format("a field of type {} cannot be animated", field_type_name(def.type)));
    default:
        return FieldKind::Numbers;
    }
}

std::size_t index_of_field(const ComponentType& type, std::string_view name) {
    const std::vector<FieldDef>& defs = type.info.def.fields;
    const auto found = std::ranges::find(defs, name, &FieldDef::name);
    if (found == defs.end()) {
        fail(ErrorCode::NotFound, fmt::format("{} has no field '{}'", type.name(), name),
             fmt::format("it has: {}",
                         fmt::join(std::views::transform(defs, &FieldDef::name), ", ")));
    }
    return static_cast<std::size_t>(found - defs.begin());
}

/// Appends the lanes of `item`, which is "field" or "field.part".
void add_lanes(AnimatedField& field, const ComponentType& type, std::string_view item) {
    const std::size_t index = index_of_field(type, before(item, '.'));
    const FieldDef& def = type.info.def.fields[index];
    FieldKind kind = kind_of(def);
    FieldShape shape = field_shape(def.type);
    if (kind == FieldKind::Text || kind == FieldKind::Handle) {
        shape = {shape.name, FieldType::U32, 4, 2};
    }
    std::uint32_t first = 0;
    std::uint32_t count = shape.scalar_count;
    if (item.size() > def.name.size()) {
        const std::span parts = part_names(def.type);
        first =
            static_cast<std::uint32_t>(std::ranges::find(parts, after(item, '.')) - parts.begin());
        if (first == parts.size()) {
            fail(ErrorCode::NotFound,
                 fmt::format("a field of type {} has no part '{}'", shape.name, after(item, '.')));
        }
        count = 1;
        kind = FieldKind::Numbers;
    }
    const bool joins =
        kind == field.kind && (kind == FieldKind::Numbers || kind == FieldKind::Switch);
    if (field.width > 0 && (!joins || field.width + count > field.lanes.size())) {
        fail(ErrorCode::InvalidArgument,
             "a list of fields holds at most four numbers, or four flags");
    }
    // With its last two bits clear, so that the lanes of a field have neighbouring keys.
    const std::uint64_t key = hash_bytes(std::as_bytes(std::span(def.name)), type.name_hash) << 2U;
    for (std::uint32_t lane = first; lane < first + count; ++lane) {
        field.lanes[field.width++] = {type.info.offsets[index] + (lane * shape.scalar_size),
                                      shape.scalar, key + lane};
    }
    field.kind = kind;
}

AnimatedField field_of(const ComponentType* type, std::string_view path) {
    require_path(path);
    if (type == nullptr) {
        fail(ErrorCode::NotFound,
             fmt::format("no component named {} has been declared", before(path, '.')));
    }
    type->require_writable();
    AnimatedField field{.type = type};
    for (std::string_view rest = after(path, '.'); !rest.empty(); rest = after(rest, ',')) {
        rest.remove_prefix(rest.starts_with(' ') ? 1 : 0);
        add_lanes(field, *type, before(rest, ','));
    }
    return field;
}

} // namespace

FieldPaths::FieldPaths(World& world) : world_(&world), types_(&world.impl().store.types) {}

const FieldPath& FieldPaths::add(std::string_view text) {
    require_path(text);
    const String id = world_->values().string(text);
    get(id);
    FieldPath& path = paths_.at(id.id);
    refresh(path);
    return path;
}

const FieldPath& FieldPaths::get(String text) {
    if (const auto known = paths_.find(text.id); known != paths_.end()) {
        return known->second;
    }
    FieldPath path{.text = std::string(world_->values().text(text)), .id = text};
    look_up(path);
    return paths_.emplace(text.id, std::move(path)).first->second;
}

void FieldPaths::refresh() {
    for (auto& [id, path] : paths_) {
        refresh(path);
    }
}

void FieldPaths::refresh(FieldPath& path) {
    const bool changed = path.component != nullptr
                             ? path.component->info.layout_version != path.layout_version
                             : types_->find(before(path.text, '.')) != nullptr;
    if (changed) {
        look_up(path);
        ++version_;
    }
}

void FieldPaths::look_up(FieldPath& path) const {
    path.component = types_->find(before(path.text, '.'));
    path.layout_version = path.component != nullptr ? path.component->info.layout_version : 0;
    try {
        path.field = field_of(path.component, path.text);
    } catch (const Error& error) {
        path.field = {};
        path.problem = error.info();
        path.problem.message =
            fmt::format("cannot animate '{}': {}", path.text, error.info().message);
    }
}

} // namespace karat
