// Scene files and prefabs: entities with their components, as JSON or in a compact binary form.
//
//     {"version": 1, "entities": [
//         {"id": "hero", "components": {"Transform2D": {"x": 40}, "Sprite": {"texture": "a.png"}}},
//         {"prefab": "guard.prefab.json", "components": {"Chase": {"target": "hero"}}}]}
//
//     game.scene_files().spawn("coin.prefab.json", {.x = 100, .y = 60});
//
// A prefab is a scene file with one entity at its top. Declare your own components before a file
// names them: in C++, with `world.id<Chase>()`.
#pragma once

#include <karat/api.hpp>
#include <karat/entity.hpp>
#include <karat/world.hpp>

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace karat {

class SceneFileSystem;

/// The version of the scene files that this build writes. It reads this and every earlier one.
constexpr std::uint32_t scene_file_version = 1;

/// Where the entities at the top of a scene file go.
struct KARAT_EXTENSIBLE Placement {
    float x = 0;   ///< Added to the `x` of their transforms.
    float y = 0;   ///< Added to the `y` of their transforms.
    float z = 0;   ///< Added to the `z` of their 3D transforms.
    Entity parent; ///< They become its children. Null is none.
};

/// An entity that a scene file has made.
struct SpawnedEntity {
    /// Its `id` in the file, or empty. One inside a prefab has a path, such as "guard/sword".
    std::string id;
    Entity entity; ///< The entity.
};

/// What a scene file is to hold.
struct KARAT_EXTENSIBLE SceneContents {
    std::vector<Entity> roots;          ///< These and their descendants. None means every entity.
    std::vector<std::string> resources; ///< The names of resources to write too.
    std::vector<std::string> without;   ///< The names of components to leave out.
};

/// May declare the component of this name in the game's world.
using DeclareFunction = std::function<void(std::string_view name)>;

/// Reads and writes a game's scene files. Use it on the thread that runs the game, in ticks too.
class SceneFiles {
public:
    KARAT_CPP_ONLY explicit SceneFiles(SceneFileSystem& system) : system_(&system) {}

    /// Makes a file's entities in the game's world, sets its resources, and returns the first
    /// entity, or null if it has none. The assets that it names are loaded. If anything in the file
    /// is wrong, the error names the entity and field, and the world is as it was.
    Entity spawn(std::string_view path, const Placement& placement = {});
    /// As `spawn`, for any world. It returns every entity, with parents before their children.
    std::vector<SpawnedEntity> instantiate(World& world, std::string_view path,
                                           const Placement& placement = {});
    /// Spawns `CLASS.prefab.json` from `folder` for each object of an entity's map whose class has
    /// such a file, and hides those that are tiles. Properties with names such as "Door.target"
    /// override fields. It returns the prefabs' top entities, with the objects' names as their ids.
    std::vector<SpawnedEntity> spawn_objects(Entity map, std::string_view folder);
    /// Drops the references that spawning holds to a file and to the assets that it names.
    void unload(std::string_view path);

    /// Writes entities to a file: as JSON if its name ends in ".json", and otherwise in binary. A
    /// relative path starts at the game's folder. A failure leaves the earlier file whole.
    void write(const World& world, std::string_view path, const SceneContents& contents = {});
    /// What `write` would put in a JSON file in the game's folder.
    [[nodiscard]] std::string to_json(const World& world, const SceneContents& contents = {});
    /// Copies a file to the form that the new name calls for. The paths in it stay as they are.
    void convert(std::string_view from, std::string_view to);

    /// Has files use words for the numbers 0, 1, 2 and so on of a field such as "Door.state". The
    /// engine's own enums have theirs.
    void name_values(std::string_view field, std::span<const std::string> names);
    /// Sets or removes a function that is asked when a file names a component that is not declared.
    void on_unknown_component(DeclareFunction declare = {});

private:
    SceneFileSystem* system_;
};

} // namespace karat
