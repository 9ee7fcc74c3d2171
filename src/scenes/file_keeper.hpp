// Spawns the files of scenes, and lets go of those that ask for it once nothing can need them.
#pragma once

#include "scenes/definitions.hpp"
#include "scenes/stack.hpp"

#include <memory>
#include <set>
#include <string>
#include <vector>

namespace karat {
class SceneFiles;
}

namespace karat::scenes {

class FileKeeper {
public:
    /// Joins the world's snapshots, so it must not move. The references outlive it.
    FileKeeper(World& world, const Stack& stack, const Definitions& definitions, SceneFiles& files);
    FileKeeper(const FileKeeper&) = delete;
    FileKeeper& operator=(const FileKeeper&) = delete;
    ~FileKeeper() = default;

    void spawn(const SceneDef& def);
    /// Between ticks.
    void unload_unused();

private:
    using Paths = std::vector<std::string>;

    /// The files of the scenes that are loaded. A snapshot holds them, since a restore would bring
    /// back entities that name their assets.
    std::shared_ptr<const Paths> files_in_use();

    World* world_;
    const Stack* stack_;
    const Definitions* definitions_;
    SceneFiles* files_;
    /// Those that have been spawned and are to be let go of.
    std::set<std::string> held_;
    /// Each result of `files_in_use` that may still be held, with the latest last.
    std::vector<std::shared_ptr<const Paths>> uses_;
    /// What the latest is of.
    SceneStack latest_stack_;
};

} // namespace karat::scenes
