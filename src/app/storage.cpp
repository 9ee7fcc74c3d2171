#include "app/storage.hpp"

#include "app/game_impl.hpp"
#include "tilemap/map_system.hpp"

namespace karat {

std::shared_ptr<Storage> Game::Impl::make_storage() {
    const auto find_texture = [this](std::uint64_t id) -> std::optional<storage::MadeTexture> {
        const TextureEntry* entry = renderer.textures.find({id});
        if (entry == nullptr) {
            return std::nullopt;
        }
        return storage::MadeTexture{entry->name, entry->owner};
    };
    const auto declare = [this](World& target, std::string_view type) {
        storage->scene_files.find_type(target, type);
    };
    const std::string name =
        config.user_folder.empty() ? storage::folder_name_for(config.title) : config.user_folder;
    // A script must neither depend on the player's files nor overwrite them.
    const bool is_temporary = !controls.input.empty() && controls.user_folder.empty();
    return std::make_shared<Storage>(
        is_temporary ? std::nullopt : std::optional<std::string_view>(name),
        SaveSystem::Parts{.links = {asset_registry, find_texture},
                          .input = input,
                          .log = engine_log,
                          .tick_rate = config.tick_rate,
                          .is_reloading = [this] { return hot_reload.reloading; },
                          .declare = declare},
        maps->tile_maps);
}

SceneFiles& Game::scene_files() {
    return impl_->storage->scene_files.api;
}

Saves& Game::saves() {
    return impl_->storage->saves.api;
}

Settings& Game::settings() {
    return impl_->storage->settings.api;
}

} // namespace karat
