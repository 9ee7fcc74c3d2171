// References to assets, and access to their data.
#include "assets/registry.hpp"

#include "assets/config_loader.hpp"
#include "assets/mount.hpp"
#include "core/fail.hpp"
#include "ecs/world_impl.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>
#include <utility>

namespace karat {

namespace {

Error wrong_kind(const AssetEntry& entry, std::string_view wanted) {
    return Error({.code = ErrorCode::InvalidArgument,
                  .message = fmt::format("the kind of '{}' is {}, but {} is needed", entry.path,
                                         entry.kind, wanted)});
}

std::size_t longest_suffix(const Loader& loader, std::string_view path) {
    std::size_t longest = 0;
    for (const std::string& suffix : loader.suffixes) {
        longest = has_suffix(path, suffix) ? std::max(longest, suffix.size()) : longest;
    }
    return longest;
}

} // namespace

AssetRegistry::AssetRegistry(World& game_world, Jobs& jobs, Log& log, const Options& options)
    : world(game_world), problems(log, options.strict), background(options.background),
      jobs_(&jobs), log_(&log), options_(options) {
    add_loader(config_loader());
}

AssetRegistry::~AssetRegistry() {
    clear();
}

void AssetRegistry::add_loader(Loader loader) {
    loaders_.push_back(std::move(loader));
}

const Loader* AssetRegistry::find_loader(std::string_view kind) const {
    const auto latest_first = std::views::reverse(loaders_);
    const auto found = std::ranges::find(latest_first, kind, &Loader::kind);
    return found != latest_first.end() ? &*found : nullptr;
}

std::vector<const Loader*> AssetRegistry::loaders_for(std::string_view path) const {
    std::vector<const Loader*> fitting;
    std::size_t best = 1;
    for (const Loader& loader : std::views::reverse(loaders_)) {
        const std::size_t length = longest_suffix(loader, path);
        if (length >= best && find_loader(loader.kind) == &loader) {
            fitting.resize(length > best ? 0 : fitting.size());
            fitting.push_back(&loader);
            best = length;
        }
    }
    std::ranges::stable_partition(fitting,
                                  [](const Loader* loader) { return !!loader->recognises; });
    return fitting;
}

std::vector<const Loader*> AssetRegistry::loaders_by_content() const {
    std::vector<const Loader*> able;
    for (const Loader& loader : std::views::reverse(loaders_)) {
        if (loader.recognises_bytes && find_loader(loader.kind) == &loader) {
            able.push_back(&loader);
        }
    }
    return able;
}

AssetEntry& AssetRegistry::acquire(const std::string& path, std::string_view kind) {
    world.impl().require_not_parallel("load assets");
    if (unloading_) {
        fail(ErrorCode::InvalidState, fmt::format("an unload function cannot load '{}'", path));
    }
    if (path.empty()) {
        fail(ErrorCode::InvalidArgument, "an asset's path or name is empty");
    }
    const Asset asset = asset_named(path);
    AssetEntry*& slot = by_id_[asset.id];
    if (slot == nullptr) {
        slot = &entries_.emplace_back(AssetEntry{.asset = asset, .path = path});
    }
    AssetEntry& entry = *slot;
    if (!kind.empty() && !entry.kind.empty() && entry.kind != kind) {
        if (entry.references > 0 || in_loader()) {
            throw wrong_kind(entry, kind);
        }
        free_unused();
    }
    if (!kind.empty() && entry.kind.empty()) {
        entry.kind = kind;
    }
    add_reference(entry);
    return entry;
}

Asset AssetRegistry::request(std::string_view path, std::string_view kind) {
    if (!kind.empty() && find_loader(kind) == nullptr) {
        fail(ErrorCode::NotFound, fmt::format("there is no loader named '{}'", kind),
             fmt::format("use one of: {}",
                         fmt::join(std::views::transform(loaders_, &Loader::kind), ", ")));
    }
    const std::string name = normal_path(path);
    const AssetEntry* earlier = find(asset_named(name));
    const bool lacked_kind = earlier != nullptr && earlier->kind.empty();
    AssetEntry& entry = acquire(name, kind);
    const bool has_new_loader = entry.error.code == ErrorCode::Unsupported && lacked_kind &&
                                (!kind.empty() || !loaders_for(entry.path).empty());
    if (entry.version == 0 && !entry.load) {
        begin_load(entry);
    } else if (entry.failed && !entry.load && (earlier == nullptr || has_new_loader)) {
        reload(entry.asset);
    }
    return entry.asset;
}

Asset AssetRegistry::load(std::string_view path, std::string_view kind) {
    const Asset asset = request(path, kind);
    if (!background) {
        try {
            wait(asset);
        } catch (...) {
            // The caller never gets the handle.
            release(asset);
            throw;
        }
    }
    return asset;
}

Asset AssetRegistry::create(std::string_view name, std::string_view kind,
                            std::unique_ptr<AssetData> data, std::vector<Asset> dependencies) {
    const std::string path = normal_path(name);
    const AssetEntry* known = find(asset_named(path));
    if (known != nullptr && !known->made_in_code) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("'{}' is the path of a loaded file, so it cannot name a new {}", path,
                         kind));
    }
    for (const Asset dependency : dependencies) {
        wait(dependency);
        if (dependency == asset_named(path) || !route(dependency, asset_named(path)).empty()) {
            fail(ErrorCode::InvalidArgument, fmt::format("'{}' cannot need itself", path));
        }
    }
    const bool replaces = known != nullptr && known->kind == kind;
    AssetEntry& entry = replaces ? held(known->asset) : acquire(path, kind);
    abandon_load(entry);
    try {
        std::int64_t unlimited = INT64_MAX;
        Activation activation{*this, entry.asset, unlimited};
        data->activate(activation);
    } catch (...) {
        drop_references(std::vector(replaces ? 0 : 1, entry.asset));
        throw;
    }
    for (const Asset dependency : dependencies) {
        retain(dependency);
        held(dependency).users.insert(&entry);
    }
    drop_references(std::exchange(entry.dependencies, std::move(dependencies)));
    entry.data = std::move(data);
    entry.made_in_code = true;
    entry.failed = false;
    ++entry.version;
    ++version_;
    if (replaces) {
        reload_dependents(entry.asset);
    }
    return entry.asset;
}

Asset AssetRegistry::define(std::string_view name, Loader recipe) {
    world.impl().require_not_parallel("load assets");
    const std::string path = normal_path(name);
    const AssetEntry* known = find(asset_named(path));
    if (known != nullptr && (!known->recipe || known->kind != recipe.kind)) {
        fail(
            ErrorCode::InvalidArgument,
            fmt::format("'{}' names another asset, so it cannot name a new {}", path, recipe.kind));
    }
    AssetEntry& entry = known != nullptr ? held(known->asset) : acquire(path, recipe.kind);
    abandon_load(entry);
    entry.recipe = std::make_unique<Loader>(std::move(recipe));
    try {
        reload_one(entry);
    } catch (...) {
        drop_references(std::vector(known != nullptr ? 0 : 1, entry.asset));
        throw;
    }
    reload_dependents(entry.asset);
    return entry.asset;
}

void AssetRegistry::add_reference(AssetEntry& entry) {
    // One that was released but not yet freed takes its dependencies back.
    std::vector<AssetEntry*> gaining{&entry};
    while (!gaining.empty()) {
        AssetEntry& next = *gaining.back();
        gaining.pop_back();
        if (next.references++ == 0) {
            problems.forget(next.asset.id);
            ++version_;
            for (const Asset dependency : next.dependencies) {
                gaining.push_back(by_id_.at(dependency.id));
            }
        }
    }
}

void AssetRegistry::drop_references(std::vector<Asset> assets) {
    while (!assets.empty()) {
        AssetEntry& entry = *by_id_.at(assets.back().id);
        assets.pop_back();
        if (--entry.references == 0) {
            assets.insert(assets.end(), entry.dependencies.begin(), entry.dependencies.end());
            unused_.push_back(&entry);
            ++version_;
        }
    }
}

void AssetRegistry::retain(Asset asset) {
    world.impl().require_not_parallel("retain assets");
    add_reference(held(asset));
}

void AssetRegistry::release(Asset asset) {
    world.impl().require_not_parallel("release assets");
    const AssetEntry& entry = held(asset);
    std::ptrdiff_t needed = 0;
    for (const AssetEntry* user : entry.users) {
        needed += user->references > 0 ? std::ranges::count(user->dependencies, asset) : 0;
        needed += user->load ? std::ranges::count(user->load->dependencies, asset) : 0;
    }
    if (entry.references == needed) {
        fail(ErrorCode::InvalidState,
             fmt::format("'{}' was released more often than it was loaded", entry.path),
             "it stays loaded only because another asset needs it");
    }
    drop_references({asset});
}

void AssetRegistry::free_unused() {
    // An `activate` further up the stack may be using any of them.
    while (!unused_.empty() && !in_loader()) {
        for (AssetEntry* entry : std::exchange(unused_, {})) {
            if (entry->references > 0) {
                continue;
            }
            abandon_load(*entry);
            const std::unique_ptr<AssetData> data = std::move(entry->data);
            *entry = {.asset = entry->asset, .path = entry->path};
            unloading_ = true;
            try {
                if (data) {
                    data->deactivate();
                }
            } catch (const std::exception& error) {
                log_->error(error.what());
            }
            unloading_ = false;
        }
    }
}

void AssetRegistry::clear() {
    closed_ = true;
    for (AssetEntry& entry : entries_) {
        abandon_load(entry);
    }
    unused_.clear();
    for (AssetEntry& entry : entries_) {
        entry.references = 0;
        unused_.push_back(&entry);
    }
    free_unused();
}

void AssetRegistry::update() {
    free_unused();
    if (options_.hot_reload) {
        reload_saved_files();
    }
    advance_loads();
}

const AssetEntry* AssetRegistry::find(Asset asset) const {
    const auto found = by_id_.find(asset.id);
    return found != by_id_.end() && found->second->references > 0 ? found->second : nullptr;
}

const AssetEntry& AssetRegistry::entry(Asset asset) const {
    const AssetEntry* found = find(asset);
    if (found == nullptr) {
        throw stale(asset);
    }
    return *found;
}

AssetEntry& AssetRegistry::held(Asset asset) {
    return *by_id_.at(entry(asset).asset.id);
}

std::string_view AssetRegistry::path_of(Asset asset) const {
    const auto found = by_id_.find(asset.id);
    return found != by_id_.end() ? std::string_view(found->second->path) : "";
}

Error AssetRegistry::stale(Asset asset) const {
    std::string message = "the asset handle is null";
    if (!path_of(asset).empty()) {
        message = fmt::format("the asset '{}' has been released", path_of(asset));
    } else if (asset) {
        message = fmt::format("asset {:#x} was never loaded in this game", asset.id);
    }
    return Error({.code = ErrorCode::StaleHandle,
                  .message = std::move(message),
                  .hint = "use a handle from Assets::load, until it is released"});
}

bool AssetRegistry::is_ready(Asset asset) const {
    const AssetEntry* found = find(asset);
    return found != nullptr && found->version > 0 && !found->failed;
}

bool AssetRegistry::settle_kind(AssetEntry& entry, std::string_view kind) {
    if (entry.kind.empty()) {
        entry.kind = kind;
        use_fallback(entry);
    }
    return entry.kind == kind;
}

AssetData& AssetRegistry::data_of(Asset asset, std::string_view kind) {
    wait(asset);
    AssetEntry& entry = held(asset);
    if (!settle_kind(entry, kind)) {
        throw wrong_kind(entry, kind);
    }
    if (!entry.data) {
        throw Error(entry.error);
    }
    return *entry.data;
}

AssetData* AssetRegistry::data_for_drawing(Asset asset, std::string_view kind) {
    if (find(asset) == nullptr) {
        problems.report(asset.id, [&] { return stale(asset); });
        return nullptr;
    }
    AssetEntry& entry = held(asset);
    if (entry.version == 0) {
        return nullptr;
    }
    if (!settle_kind(entry, kind)) {
        problems.report(asset.id, [&] { return wrong_kind(entry, kind); });
        return nullptr;
    }
    return entry.data.get();
}

std::vector<Asset> AssetRegistry::loaded() const {
    std::vector<Asset> assets;
    for (const AssetEntry& entry : entries_) {
        if (entry.references > 0) {
            assets.push_back(entry.asset);
        }
    }
    std::ranges::sort(assets, {}, [&](Asset asset) -> auto& { return entry(asset).path; });
    return assets;
}

} // namespace karat
