#include <karat/assets.hpp>

#include "assets/registry.hpp"
#include "assets/script_loader.hpp"
#include "core/fail.hpp"
#include "ecs/world_impl.hpp"

#include <nlohmann/json.hpp>

namespace karat {

namespace {

void require_outside_tick(AssetRegistry& registry) {
    if (registry.world.impl().in_tick) {
        fail(ErrorCode::InvalidState,
             "a tick cannot ask how far loading has come, which differs from run to run",
             "ask in an update or draw system; a tick can simply use an asset, or wait for it");
    }
}

} // namespace

FileSystem& Assets::files() {
    return registry_->files;
}

Asset Assets::load(std::string_view path) {
    return registry_->load(path, "");
}

Asset Assets::load_as(std::string_view path, std::string_view kind) {
    return registry_->load(path, kind);
}

std::vector<Asset> Assets::preload(std::span<const std::string> paths) {
    std::vector<Asset> assets;
    for (const std::string& path : paths) {
        const std::vector<std::string> inside = registry_->files.exists(path)
                                                    ? std::vector<std::string>()
                                                    : registry_->files.list(path);
        if (inside.empty()) {
            assets.push_back(registry_->request(path, ""));
        }
        for (const std::string& file : inside) {
            if (!registry_->loaders_for(file).empty()) {
                assets.push_back(registry_->request(file, ""));
            }
        }
    }
    if (!registry_->background) {
        for (const Asset asset : assets) {
            registry_->wait(asset);
        }
    }
    return assets;
}

void Assets::retain(Asset asset) {
    registry_->retain(asset);
}

void Assets::release(Asset asset) {
    registry_->release(asset);
}

void Assets::wait(Asset asset) {
    registry_->wait(asset);
}

void Assets::wait_all() {
    registry_->wait_all();
}

AssetState Assets::state(Asset asset) const {
    require_outside_tick(*registry_);
    const AssetEntry* entry = registry_->find(asset);
    if (entry == nullptr) {
        return AssetState::Unloaded;
    }
    if (entry->version == 0) {
        return AssetState::Loading;
    }
    return entry->failed ? AssetState::Failed : AssetState::Ready;
}

LoadProgress Assets::progress() const {
    require_outside_tick(*registry_);
    return registry_->progress();
}

AssetInfo Assets::info(Asset asset) {
    const AssetEntry& entry = registry_->entry(asset);
    if (entry.version == 0) {
        registry_->wait(asset);
    }
    return {entry.path,    entry.kind,         entry.references,
            entry.version, entry.dependencies, entry.error};
}

std::string Assets::describe(Asset asset) {
    registry_->wait(asset);
    const AssetEntry& entry = registry_->entry(asset);
    if (entry.failed) {
        throw Error(entry.error);
    }
    nlohmann::ordered_json object{{"file", entry.path}, {"kind", entry.kind}};
    for (const Fact& fact : entry.data->describe()) {
        std::visit([&](const auto& value) { object[fact.name] = value; }, fact.value);
    }
    auto& dependencies = object["dependencies"] = nlohmann::ordered_json::array();
    for (const Asset dependency : entry.dependencies) {
        dependencies.push_back(registry_->entry(dependency).path);
    }
    return object.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

std::vector<Asset> Assets::loaded() const {
    require_outside_tick(*registry_);
    return registry_->loaded();
}

void Assets::reload(Asset asset) {
    registry_->reload(asset);
}

void Assets::set_background(bool enabled) {
    registry_->background = enabled;
}

void Assets::set_upload_budget(std::uint64_t bytes) {
    if (bytes == 0) {
        fail(ErrorCode::InvalidArgument, "with an upload budget of 0 bytes, nothing would load");
    }
    registry_->upload_budget = static_cast<std::int64_t>(std::min<std::uint64_t>(bytes, INT64_MAX));
}

void Assets::add_loader(const LoaderDef& def, LoaderFunction load, LoaderFunction unload) {
    add_script_loader(*registry_, def, std::move(load), std::move(unload));
}

Asset Assets::load_dependency(Asset asset, std::string_view reference) {
    return registry_->depend_now(asset, reference, "");
}

} // namespace karat
