// A world's entities and resources as JSON, in the forms that scene files use.
#pragma once

#include "ecs/world_impl.hpp"
#include "storage/scene_file_system.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace karat::debug {

/// Nothing unless `text` is such as "4v1".
std::optional<Entity> parse_entity_id(std::string_view text);

class Inspector {
public:
    /// A component, one field of it, or one number of that.
    struct Path {
        const ComponentType* type = nullptr;
        std::optional<std::size_t> field;
        std::optional<std::size_t> part;

        /// These two need a field. They are of the part, if there is one.
        [[nodiscard]] FieldType value_type() const;
        [[nodiscard]] std::size_t offset() const;
    };

    /// Types that are declared from now on count as the game's own.
    Inspector(World& game_world, SceneFileSystem& files);

    /// Each throws if there is none, and says what there is.
    [[nodiscard]] const ComponentType& type(std::string_view name);
    [[nodiscard]] static std::size_t field(const ComponentType& type, std::string_view name);
    /// For "Sprite", "Sprite.size" or "Sprite.size.x".
    [[nodiscard]] Path path(std::string_view text);

    /// An entity's component, or for a null entity the resource. Nothing if it has none.
    [[nodiscard]] std::optional<const std::byte*> find_value(Entity entity,
                                                             const ComponentType& type) const;
    /// An entity's components, or for a null entity the resources, sorted by name.
    [[nodiscard]] std::vector<const ComponentType*> types_of(Entity entity) const;
    [[nodiscard]] std::size_t count(const ComponentType& type) const;
    /// Its Name, or else its rarest component, one of the game's own if it has any.
    [[nodiscard]] std::string name_of(Entity entity) const;
    /// The words for an enum's values. Empty if the field has none.
    [[nodiscard]] std::span<const std::string> value_names(const ComponentType& type,
                                                           std::size_t field) const;

    /// `value` is a whole component. A field that cannot be written gives a text that says why.
    [[nodiscard]] std::string json(const Path& path, const std::byte* value) const;
    /// Changes the fields of `value` that `fields` names, and returns the assets among them.
    std::vector<storage::AssetName> read(const ComponentType& type, Node fields, std::byte* value);
    /// Loads those that are files, and keeps them loaded.
    void load(std::span<const storage::AssetName> assets);
    Entity spawn_prefab(std::string_view path) { return files_->api.spawn(path); }

    World& world;

private:
    SceneFileSystem* files_;
    std::size_t engine_type_count_;
};

} // namespace karat::debug
