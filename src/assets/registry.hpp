// Every asset of a game, from the request to the last release. Assets is its public face.
#pragma once

#include "assets/loader.hpp"
#include "core/problems.hpp"

#include <karat/jobs.hpp>
#include <karat/world.hpp>

#include <deque>
#include <set>
#include <unordered_map>

namespace karat {

/// One attempt to load an asset.
struct Load {
    enum class Phase : std::uint8_t { Queued, Parsing, Parsed };

    Phase phase = Phase::Queued;
    Job job;
    /// Whether its `activate` is on the stack.
    bool activating = false;
    /// Those that it holds a reference to.
    std::vector<Asset> dependencies;

    // These are the job's until the phase is `Parsed`.
    std::vector<const Loader*> candidates;
    bool by_content = false; ///< Whether the candidates have to recognise the file's bytes.
    const Loader* loader = nullptr;
    std::unique_ptr<AssetData> data;
    std::optional<ErrorInfo> error;
    std::vector<Dependency> wanted;
    FileWatcher watcher;
};

struct AssetEntry {
    Asset asset;
    std::string path;
    /// Empty until the file, or whoever asks for it, decides.
    std::string kind;
    /// The asset that first asked for it, for errors.
    std::string wanted_by;
    std::int32_t references = 0;
    /// 0 until the first load has finished.
    std::uint32_t version = 0;
    /// Whether no load has worked yet, so that `data` is null or a fallback.
    bool failed = false;
    bool made_in_code = false;
    /// Takes the place of a file and its loader, for an asset from `define`.
    std::unique_ptr<Loader> recipe;
    ErrorInfo error;
    std::unique_ptr<AssetData> data;
    std::vector<Asset> dependencies;
    /// Those that have needed it since it was loaded. Some may not any more.
    std::set<const AssetEntry*> users;
    std::unique_ptr<Load> load;
    FileWatcher watcher;
};

class AssetRegistry {
public:
    struct Options {
        bool strict = false;
        bool background = true;
        bool hot_reload = false;
    };

    /// The references outlive the registry.
    AssetRegistry(World& game_world, Jobs& jobs, Log& log, const Options& options);
    AssetRegistry(const AssetRegistry&) = delete;
    AssetRegistry& operator=(const AssetRegistry&) = delete;
    ~AssetRegistry();

    void add_loader(Loader loader);
    /// Adds one for paths such as "fox.glb#Walk". Its suffixes are those of the file before the
    /// mark, and its kind is that of another loader.
    void add_part_loader(Loader loader) { part_loaders_.push_back(std::move(loader)); }
    /// Null if there is none.
    [[nodiscard]] const Loader* find_loader(std::string_view kind) const;
    /// The loaders that might read a path, in the order in which they are asked.
    [[nodiscard]] std::vector<const Loader*> loaders_for(std::string_view path) const;
    /// Those to ask when `loaders_for` gives none.
    [[nodiscard]] std::vector<const Loader*> loaders_by_content() const;

    /// Adds a reference, and never waits. `kind` may be empty.
    Asset request(std::string_view path, std::string_view kind);
    /// As `request`, but it waits unless loading is in the background.
    Asset load(std::string_view path, std::string_view kind);
    /// Adds an asset that no file holds, with one reference, or replaces the data of the one that
    /// was added under this name.
    Asset create(std::string_view name, std::string_view kind, std::unique_ptr<AssetData> data,
                 std::vector<Asset> dependencies = {});
    /// As `create`, for an asset that code describes but that reads files of its own. It loads,
    /// fails, falls back and reloads as a file does, with `recipe.parse` in place of the loader's.
    Asset define(std::string_view name, Loader recipe);
    /// For use inside `asset`'s `activate`: loads another asset now, as a dependency.
    Asset depend_now(Asset asset, std::string_view reference, std::string_view kind);
    void retain(Asset asset);
    void release(Asset asset);

    void wait(Asset asset);
    void wait_all();
    void reload(Asset asset);
    /// Activates a failed asset's fallback anew, for a loader whose first one could not be used.
    void renew_fallback(Asset asset) { use_fallback(held(asset)); }
    /// Tells caches and dependents that an asset's data was changed in place.
    void announce_change(Asset asset);
    /// A frame's share of the work: freeing, reloading, and loading within the budgets.
    void update();
    /// Unloads everything, while the features that the data refers to still exist.
    void clear();

    /// Null unless it has a reference.
    [[nodiscard]] const AssetEntry* find(Asset asset) const;
    /// Throws unless it has a reference.
    [[nodiscard]] const AssetEntry& entry(Asset asset) const;
    /// Waits for the data. A failed asset gives its kind's fallback, or throws its error.
    template <typename Data>
    Data& get(Asset asset) {
        return static_cast<Data&>(data_of(asset, Data::kind));
    }
    /// Never waits, so only presentation may use it. Null while the asset loads, or if it has
    /// failed with no fallback. A stale handle or one of another kind is reported once.
    template <typename Data>
    Data* for_drawing(Asset asset) {
        return static_cast<Data*>(data_for_drawing(asset, Data::kind));
    }
    /// Whether the asset is loaded from a file that worked. Call `wait` first.
    [[nodiscard]] bool is_ready(Asset asset) const;

    /// The path that a handle has or had. Empty if it was never loaded.
    [[nodiscard]] std::string_view path_of(Asset asset) const;
    /// Whether a loader's code is on the stack.
    [[nodiscard]] bool in_loader() const { return activation_depth_ > 0 || unloading_; }
    /// Whether `clear` has been called.
    [[nodiscard]] bool closed() const { return closed_; }
    /// How many reloads have worked.
    [[nodiscard]] std::uint64_t reload_count() const { return reload_count_; }

    [[nodiscard]] std::vector<Asset> loaded() const;
    /// Calls `function` for each entry that has data, also one that is about to be freed.
    template <typename Function>
    void each_data(Function function) const {
        for (const AssetEntry& each : entries_) {
            if (each.data) {
                function(each);
            }
        }
    }
    [[nodiscard]] LoadProgress progress() const { return progress_; }
    /// Grows whenever any asset finishes, is replaced or is released, so caches can follow it.
    [[nodiscard]] std::uint64_t version() const { return version_; }

    FileSystem files;
    World& world;
    Problems problems;
    bool background;
    /// Bytes a frame.
    std::int64_t upload_budget = std::int64_t{8} << 20U;

private:
    // registry.cpp: references and access.
    AssetEntry& held(Asset asset);
    AssetEntry& acquire(const std::string& path, std::string_view kind);
    void add_reference(AssetEntry& entry);
    void drop_references(std::vector<Asset> assets);
    void free_unused();
    /// Whether the entry is of this kind. One that failed before its kind was known becomes so.
    bool settle_kind(AssetEntry& entry, std::string_view kind);
    AssetData& data_of(Asset asset, std::string_view kind);
    AssetData* data_for_drawing(Asset asset, std::string_view kind);
    [[nodiscard]] Error stale(Asset asset) const;

    // loading.cpp: taking a load through its phases.
    void begin_load(AssetEntry& entry);
    /// Null if the file has to decide.
    [[nodiscard]] const Loader* named_loader(const AssetEntry& entry) const;
    void start_parsing(AssetEntry& entry);
    void finish_parsing(AssetEntry& entry);
    Asset add_dependency(AssetEntry& entry, const Dependency& dependency);
    [[nodiscard]] bool awaits_dependencies(const AssetEntry& entry) const;
    void activate(AssetEntry& entry, std::int64_t& budget);
    void finish_load(AssetEntry& entry);
    void keep_dependencies(AssetEntry& entry, const std::vector<Asset>& more);
    void use_fallback(AssetEntry& entry);
    void complete(AssetEntry& entry, std::int32_t depth);
    void abandon_load(AssetEntry& entry);
    void start_queued(std::size_t limit);
    void advance_loads();
    void count_finished(bool failed);
    /// The paths from `from` to `to` along dependencies, or none.
    [[nodiscard]] std::vector<std::string> route(Asset from, Asset to) const;

    // reloading.cpp
    void reload_saved_files();
    void reload_one(AssetEntry& entry);
    void reload_dependents(Asset asset);

    Jobs* jobs_;
    Log* log_;
    Options options_;
    /// A deque, since jobs hold pointers to them.
    std::deque<Loader> loaders_;
    std::deque<Loader> part_loaders_;
    /// An entry stays after it is freed, so that a stale handle's error can name its path.
    std::deque<AssetEntry> entries_;
    std::unordered_map<std::uint64_t, AssetEntry*> by_id_;
    /// In the order of asking. It may also hold entries whose load has just ended.
    std::vector<AssetEntry*> loading_;
    std::vector<AssetEntry*> unused_;
    std::size_t next_to_watch_ = 0;
    std::int32_t activation_depth_ = 0;
    bool unloading_ = false;
    bool closed_ = false;
    std::uint64_t reload_count_ = 0;
    LoadProgress progress_;
    std::uint64_t version_ = 0;
};

} // namespace karat
