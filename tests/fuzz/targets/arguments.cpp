#include "fuzz/targets/arguments.hpp"

#include "fuzz/targets/stage.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <limits>

namespace karat::fuzz {

using tables::Kind;

namespace {

constexpr auto common_texts = std::to_array<std::string_view>({"a",
                                                               "b",
                                                               "",
                                                               "Ground",
                                                               "idle",
                                                               "hit",
                                                               "x",
                                                               "hero",
                                                               "fade",
                                                               "text value",
                                                               "Transform2D.x",
                                                               "Sprite.tint",
                                                               "Transform2D.x,y",
                                                               "Transform3D.rotation",
                                                               "Pack.count",
                                                               "Transform2D",
                                                               "Pack",
                                                               "a b\né",
                                                               "50%",
                                                               "count(Sprite) > 0"});

constexpr auto common_fields =
    std::to_array<std::string_view>({"Transform2D.x", "Transform2D.x,y", "Sprite.tint",
                                     "Transform3D.x,y,z", "Transform3D.rotation"});

template <typename T>
void store(void* slot, const T& value) {
    std::memcpy(slot, &value, sizeof value);
}

template <typename T>
T fetch(const void* slot) {
    T value{};
    std::memcpy(&value, slot, sizeof value);
    return value;
}

const std::vector<const tables::Type*>& component_types() {
    static const auto all = [] {
        std::vector<const tables::Type*> types;
        std::ranges::copy_if(tables::types(), std::back_inserter(types),
                             &tables::Type::is_component);
        return types;
    }();
    return all;
}

} // namespace

std::size_t Dice::below(std::size_t end) {
    std::size_t roll = 0;
    for (std::size_t sides = 1; sides < end && !rest_.empty(); sides *= 256) {
        roll += sides * static_cast<std::uint8_t>(rest_.front());
        rest_.remove_prefix(1);
    }
    return roll % end;
}

std::string_view Dice::bytes() {
    const std::size_t count = below(17);
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
}

Arguments::Arguments(Dice& dice, karat_Game game, tables::Closure& closure)
    : dice_(&dice), game_(game), closure_(&closure), handles_{{"Game", {game.id}}} {}

void* Arguments::allocate(std::size_t size) {
    // Of just that size, so that the sanitizer sees a read beyond it.
    return memory_.emplace_back(std::max<std::size_t>(size, 1)).data();
}

void Arguments::fill(const tables::Type& type, void* slot, std::string_view name) {
    switch (type.kind) {
    case Kind::Bool:
        store(slot, dice_->one_in(2));
        break;
    case Kind::F32:
        store(slot, static_cast<float>(number()));
        break;
    case Kind::F64:
        store(slot, number());
        break;
    case Kind::Enum: {
        const std::size_t value = dice_->one_in(64) ? 0xFF : dice_->below(type.values.size());
        std::memcpy(slot, &value, type.size);
        break;
    }
    case Kind::Handle:
    case Kind::Object:
        // Few entities will do for these, so they are kinds of their own.
        store(slot, handle(type.name == std::string_view("Entity") &&
                                   (name == "map" || name == "grid") && !dice_->one_in(8)
                               ? name
                               : type.name));
        break;
    case Kind::Struct:
        fill_struct(type, slot);
        break;
    case Kind::StructPointer:
        store(slot, allocate(type.element->size));
        fill_struct(*type.element, fetch<void*>(slot));
        break;
    case Kind::Callback:
        type.bind(slot, closure_);
        break;
    case Kind::Text:
        store(slot, text(name).c_str());
        break;
    case Kind::TextView:
    case Kind::Bytes: {
        const std::string_view bytes = dice_->bytes();
        store(slot, tables::Sequence{bytes.data(), bytes.size()});
        break;
    }
    case Kind::Array:
        store(slot, array(*type.element, name));
        break;
    case Kind::Void:
    case Kind::MutableBytes:
    case Kind::Pointer:
        break;
    default: {
        const std::int64_t value = integer();
        std::memcpy(slot, &value, type.size);
    }
    }
}

void Arguments::fill_struct(const tables::Type& type, void* slot) {
    // These describe raw memory, about which no library can catch a lie.
    const std::string_view name = type.name;
    if (name == "NumberView") {
        store(slot, number_view());
    } else if (name == "ComponentData" && !dice_->one_in(8)) {
        store(slot, component());
    } else if (name == "Items") {
        store(slot, items());
    } else {
        fill_fields(type, slot);
    }
}

void Arguments::fill_fields(const tables::Type& type, void* slot) {
    if (type.fields.empty()) {
        return;
    }
    std::memcpy(slot, type.defaults, type.size);
    const auto fill_field = [&](const tables::Field& field) {
        // Any text but the first is mostly optional, and has to name something.
        if (field.type->kind != Kind::Text || &field == &type.fields.front() || dice_->one_in(2)) {
            fill(*field.type, static_cast<char*>(slot) + field.offset, field.name);
        }
    };
    if (type.fields.size() <= 4) {
        std::ranges::for_each(type.fields, fill_field);
        return;
    }
    // The first is often what it cannot do without, such as a name or an asset.
    fill_field(type.fields.front());
    for (std::size_t left = dice_->below(6); left > 0; --left) {
        fill_field(dice_->pick(type.fields));
    }
}

karat_ComponentData Arguments::component() {
    const tables::Type& type = *dice_->pick(component_types());
    void* value = allocate(type.size);
    fill_fields(type, value);
    const karat_ComponentId id = karat_world_find_component(karat_game_world(game_), type.name);
    karat_clear_error();
    return {id, {value, type.fields.empty() ? 0 : type.size}};
}

karat_NumberView Arguments::number_view() {
    const std::size_t count = dice_->one_in(4) ? dice_->below(40) : 5;
    const bool is_double = dice_->one_in(2);
    const std::uint32_t stride = (is_double ? 8 : 4) * (dice_->one_in(2) ? 2 : 1);
    auto* data = static_cast<char*>(allocate(count * stride));
    for (std::size_t row = 0; row < std::min<std::size_t>(count, 2); ++row) {
        is_double ? store(data + (row * stride), number())
                  : store(data + (row * stride), static_cast<float>(number()));
    }
    const karat_FieldType type = is_double ? KARAT_FIELD_TYPE_F64 : KARAT_FIELD_TYPE_F32;
    return {data, count, stride, type, !dice_->one_in(16)};
}

karat_Items Arguments::items() {
    constexpr auto kinds = std::to_array<std::pair<karat_FieldType, std::string_view>>(
        {{KARAT_FIELD_TYPE_VEC2, "Vec2"},
         {KARAT_FIELD_TYPE_STRING, "String"},
         {KARAT_FIELD_TYPE_ENTITY, "Entity"},
         {KARAT_FIELD_TYPE_VEC3, "Vec3"},
         {KARAT_FIELD_TYPE_LIST, "List"},
         {KARAT_FIELD_TYPE_MAP, "Map"}});
    const auto [type, name] = dice_->pick(kinds);
    const tables::Type& element = *tables::find_type(name);
    const tables::Sequence row = array(element, "");
    return {dice_->one_in(4) ? static_cast<karat_FieldType>(dice_->below(24)) : type,
            {row.data, row.count * element.size}};
}

tables::Sequence Arguments::array(const tables::Type& element, std::string_view name) {
    const std::size_t count = (dice_->below(5) + 1) % 5;
    auto* data = static_cast<char*>(allocate(count * element.size));
    for (std::size_t index = 0; index < count; ++index) {
        fill(element, data + (index * element.size), name);
    }
    return {data, count};
}

std::uint64_t Arguments::handle(std::string_view type) {
    std::vector<std::uint64_t>& known = handles_[type];
    if (known.empty() || dice_->one_in(4)) {
        if (const std::uint64_t id = new_handle(type); id != 0) {
            known.push_back(id);
        }
        karat_clear_error();
    }
    if (known.empty() || dice_->one_in(32)) {
        return 0;
    }
    return known[known.size() - 1 - dice_->below(known.size())];
}

/// What takes too many lucky calls to make.
std::uint64_t Arguments::new_handle(std::string_view type) {
    const karat_World world = karat_game_world(game_);
    if (type == "Asset") {
        return karat_assets_load(karat_game_assets(game_), text("path").c_str()).id;
    }
    if (type == "map") {
        return new_map();
    }
    if (type == "grid") {
        karat_MapGrid shape = karat_map_grid_default();
        shape.width = shape.height = 9;
        const std::int32_t cost = 1;
        return karat_paths_create_grid(karat_game_paths(game_), shape, &cost, 1).id;
    }
    if (type == "Texture") {
        return karat_game_load_texture(game_, "tiles.png", nullptr).id;
    }
    if (type == "ComponentId") {
        return karat_world_find_component(world, dice_->pick(component_types())->name).id;
    }
    if (type == "String") {
        return karat_values_string(karat_world_values(world), text("").c_str()).id;
    }
    if (type == "Widget") {
        const auto kind = static_cast<karat_WidgetKind>(dice_->below(11));
        return karat_ui_add(karat_game_ui(game_), {}, kind, nullptr).id;
    }
    if (type == "Voice") {
        const karat_Asset sound = karat_assets_load(karat_game_assets(game_), "tick.wav");
        return karat_audio_play(karat_game_audio(game_), sound, nullptr).id;
    }
    return 0;
}

std::uint64_t Arguments::new_map() {
    const karat_World world = karat_game_world(game_);
    const karat_Transform2D place = karat_transform_2d_default();
    karat_TileMap map = karat_tile_map_default();
    map.map = karat_assets_load(karat_game_assets(game_), "town.tmx");
    const auto parts = std::to_array<karat_ComponentData>(
        {{karat_world_find_component(world, "Transform2D"), {&place, sizeof place}},
         {karat_world_find_component(world, "TileMap"), {&map, sizeof map}}});
    return karat_world_spawn(world, parts.data(), parts.size()).id;
}

std::int64_t Arguments::integer() {
    constexpr auto extremes = std::to_array<std::int64_t>(
        {-1, -2, 64, 255, 256, 1000, INT32_MAX, INT32_MIN, UINT32_MAX, INT64_MAX, INT64_MIN});
    return dice_->one_in(8) ? dice_->pick(extremes)
                            : static_cast<std::int64_t>((dice_->below(9) + 1) % 9);
}

double Arguments::number() {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    constexpr auto usual = std::to_array<double>({1, 0, 0.5, 2, 10, 30, -1, 0.01});
    constexpr auto extremes = std::to_array<double>(
        {1e-40, 1e-20, 1e4, 3e9, -3e9, 1e19, 3e38, -3e38, infinity, -infinity, NAN});
    return dice_->one_in(8) ? dice_->pick(extremes) : dice_->pick(usual);
}

const std::string& Arguments::text(std::string_view name) {
    if (dice_->one_in(16)) {
        return keep_text(dice_->bytes());
    }
    if (!texts_.empty() && dice_->one_in(4)) {
        return texts_[texts_.size() - 1 - dice_->below(texts_.size())];
    }
    if (name == "field" && !dice_->one_in(4)) {
        return keep_text(dice_->pick(common_fields));
    }
    if (name == "path" || name == "paths" || name == "file" || name == "shader") {
        const auto index = static_cast<std::ptrdiff_t>(dice_->below(props().size()));
        return keep_text(std::next(props().begin(), index)->first);
    }
    return keep_text(dice_->pick(common_texts));
}

const std::string& Arguments::keep_text(std::string_view text) {
    // As a path, it must stay inside the game's temporary folder.
    std::string& kept = texts_.emplace_back(text.substr(0, 100));
    std::erase_if(kept, [](char c) { return c == '/' || c == '\\' || c == '\0'; });
    kept.erase(0, kept.find_first_not_of('.'));
    return kept;
}

void Arguments::learn(const tables::Type& type, const void* slot) {
    constexpr std::size_t most_items = 10;
    if (type.kind == Kind::Handle || type.kind == Kind::Object) {
        handles_[type.name].push_back(fetch<std::uint64_t>(slot));
    } else if (type.kind == Kind::Text && fetch<const char*>(slot) != nullptr) {
        keep_text(fetch<const char*>(slot));
    } else if (type.kind == Kind::StructPointer && fetch<const void*>(slot) != nullptr) {
        learn(*type.element, fetch<const void*>(slot));
    } else if (type.kind == Kind::Struct) {
        for (const tables::Field& field : type.fields) {
            learn(*field.type, static_cast<const char*>(slot) + field.offset);
        }
    } else if (type.kind == Kind::Array) {
        const auto row = fetch<tables::Sequence>(slot);
        for (std::size_t index = 0; index < std::min(row.count, most_items); ++index) {
            learn(*type.element, static_cast<const char*>(row.data) + (index * type.element->size));
        }
    } else if (type.kind == Kind::TextView || type.kind == Kind::Bytes) {
        const auto row = fetch<tables::Sequence>(slot);
        keep_text({static_cast<const char*>(row.data), row.count});
    }
}

} // namespace karat::fuzz
