// A game's support for scene files. SceneFiles is its public face.
#pragma once

#include "storage/asset_links.hpp"
#include "storage/blueprint.hpp"
#include "storage/sink.hpp"
#include "storage/value_names.hpp"

#include <karat/scene_files.hpp>

#include <map>
#include <set>
#include <string>

namespace karat {

class TileMaps;

class SceneFileSystem {
public:
    SceneFileSystem(storage::AssetLinks asset_links, TileMaps* tile_maps, Log& engine_log);

    /// Waits for a file, which stays loaded. `path` is a normal one.
    std::shared_ptr<const storage::Blueprint> open(const std::string& path);
    /// Null if there is none. Another world gets what it lacks from the game's.
    ComponentId find_type(World& world, std::string_view name);

    const storage::AssetLinks links;
    /// Null only in tests that spawn no map's objects.
    TileMaps* maps;
    Log& log;
    storage::ValueNames names;
    DeclareFunction on_unknown;
    /// By the path of a scene file: the file itself, and the assets that it names.
    std::map<std::string, storage::HeldAssets> held;
    /// The unknown fields that have been warned of, so that each spawn does not do it again.
    std::set<std::string> warned;
    SceneFiles api{*this};
};

namespace storage {

/// Returns an entity for each of the blueprint's members: null for those that are removed.
std::vector<Entity> spawn_blueprint(SceneFileSystem& system, World& world,
                                    const Blueprint& blueprint, const Placement& placement);

/// `path` is where the file will be, from which the paths of assets start.
void write_scene(const SceneFileSystem& system, const World& world, const std::string& path,
                 const SceneContents& contents, Sink& sink);

} // namespace storage

} // namespace karat
