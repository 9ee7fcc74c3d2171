// What a game keeps in files: scenes, saved games and settings.
#pragma once

#include "storage/save_system.hpp"
#include "storage/scene_file_system.hpp"
#include "storage/settings_store.hpp"
#include "storage/user_folder.hpp"

namespace karat {

struct Storage {
    storage::UserFolder user_folder;
    SceneFileSystem scene_files;
    SaveSystem saves;
    SettingsStore settings;

    Storage(std::optional<std::string_view> folder, SaveSystem::Parts parts, TileMaps& maps)
        : user_folder(folder), scene_files(parts.links, &maps, parts.log),
          saves(user_folder.path(), parts), settings(user_folder.path(), parts.log) {}
};

} // namespace karat
