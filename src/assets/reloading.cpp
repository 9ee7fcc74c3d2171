// Reads saved files again, and then everything that needs them.
#include "assets/registry.hpp"
#include "core/fail.hpp"
#include "ecs/world_impl.hpp"

#include <algorithm>
#include <unordered_set>

namespace karat {

namespace {

/// Looking at a file takes a few microseconds, so a large game takes turns.
constexpr std::size_t watched_per_frame = 32;

} // namespace

void AssetRegistry::reload_saved_files() {
    for (std::size_t turn = std::min(watched_per_frame, entries_.size()); turn > 0; --turn) {
        next_to_watch_ = (next_to_watch_ + 1) % entries_.size();
        AssetEntry& entry = entries_[next_to_watch_];
        if (entry.references > 0 && entry.watcher.poll()) {
            reload(entry.asset);
        }
    }
}

void AssetRegistry::reload_one(AssetEntry& entry) {
    complete(entry, activation_depth_);
    if (entry.made_in_code) {
        // It has no file, but what it worked out from its dependencies is out of date.
        std::int64_t unlimited = INT64_MAX;
        Activation activation{*this, entry.asset, unlimited};
        try {
            entry.data->activate(activation);
            ++entry.version;
            ++version_;
        } catch (const Error& error) {
            log_->error(error.what());
        }
        return;
    }
    begin_load(entry);
    complete(entry, activation_depth_);
}

void AssetRegistry::reload(Asset asset) {
    world.impl().require_not_parallel("reload assets");
    AssetEntry& entry = held(asset);
    const std::uint32_t earlier = entry.version;
    reload_one(entry);
    if (entry.version != earlier) {
        ++reload_count_;
        log_->info(fmt::format("reloaded {}", entry.path));
        reload_dependents(asset);
    }
}

void AssetRegistry::announce_change(Asset asset) {
    ++version_;
    reload_dependents(asset);
}

void AssetRegistry::reload_dependents(Asset asset) {
    const auto needs_any = [](const AssetEntry& entry, const auto& ids) {
        return std::ranges::any_of(entry.dependencies,
                                   [&](Asset dependency) { return ids.contains(dependency.id); });
    };
    std::unordered_set<std::uint64_t> outdated{asset.id};
    std::vector<AssetEntry*> waiting;
    for (std::size_t known = 0; known != outdated.size();) {
        known = outdated.size();
        for (AssetEntry& entry : entries_) {
            if (entry.references > 0 && needs_any(entry, outdated) &&
                outdated.insert(entry.asset.id).second) {
                waiting.push_back(&entry);
            }
        }
    }
    // Each goes once, after all that it needs.
    outdated.erase(asset.id);
    while (!waiting.empty()) {
        const auto next = std::ranges::find_if(
            waiting, [&](const AssetEntry* entry) { return !needs_any(*entry, outdated); });
        AssetEntry& entry = **(next != waiting.end() ? next : waiting.begin());
        std::erase(waiting, &entry);
        outdated.erase(entry.asset.id);
        if (entry.references > 0) {
            reload_one(entry);
        }
    }
}

} // namespace karat
