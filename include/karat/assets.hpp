// Loading: one call for every kind of file, with counted references and hot reload.
//
//     karat::Assets& assets = game.assets();
//     assets.preload({{"levels", "art/hero.json"}});       // In the background.
//     game.render([&](karat::Draw& draw) {
//         draw.rect({0, 0, 400 * assets.progress().fraction, 8});
//     });
//
// A handle can be used at once. A call that needs an asset's data waits for it, and what is drawn
// appears when it is ready. So a simulation runs the same however fast the disk is.
#pragma once

#include <karat/api.hpp>
#include <karat/asset.hpp>
#include <karat/error.hpp>
#include <karat/file_system.hpp>

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace karat {

class AssetRegistry;

/// How far an asset has come.
enum class AssetState : std::uint8_t {
    Unloaded, ///< Nothing refers to it.
    Loading,  ///< It, or something that it needs, is being read or uploaded.
    Ready,    ///< It can be used.
    Failed,   ///< Its error has been logged, and a fallback stands in for it.
};

/// Counts the assets that were asked for since nothing was last loading. The total grows as files
/// turn out to need others.
struct KARAT_EXTENSIBLE LoadProgress {
    std::int32_t total = 0;    ///< Assets asked for.
    std::int32_t finished = 0; ///< Those that are ready or have failed.
    std::int32_t failed = 0;   ///< Those that have failed.
    float fraction = 1;        ///< From 0 to 1. It never falls until everything has finished.
};

/// What is known of a loaded asset.
struct KARAT_EXTENSIBLE AssetInfo {
    std::string path;                ///< From the game's folder, with forward slashes.
    std::string kind;                ///< Its loader's name. Empty if no loader knew the file.
    std::int32_t references = 0;     ///< Calls of `load` not yet released, and assets that need it.
    std::uint32_t version = 0;       ///< 1 at first, and one more after each reload.
    std::vector<Asset> dependencies; ///< The assets that it needs.
    ErrorInfo error;                 ///< Why it last failed to load. No message if it did not.
};

/// Describes a loader of your own.
struct KARAT_EXTENSIBLE LoaderDef {
    std::string kind;                  ///< Its name, such as "dialogue".
    std::vector<std::string> suffixes; ///< Such as ".dialogue". The longest that fits wins.
};

/// Reads the file at `path` and keeps what it makes under `asset`, or lets go of that.
using LoaderFunction = std::function<void(Asset asset, std::string_view path)>;

/// A game's assets. Use it on the thread that runs the game.
class Assets {
public:
    KARAT_CPP_ONLY explicit Assets(AssetRegistry& registry) : registry_(&registry) {}

    /// The files that assets are read from. The game's folder is its first mount.
    FileSystem& files();

    /// Starts loading a file unless it is loaded, and adds a reference to it. The end of its name,
    /// and for JSON its contents, decide its kind. A failure is logged once, or thrown if the game
    /// is strict.
    Asset load(std::string_view path);
    /// As `load`, with the loader of this name.
    Asset load_as(std::string_view path, std::string_view kind);
    /// As `load` for each path. A folder stands for the files in and below it that a loader knows.
    std::vector<Asset> preload(std::span<const std::string> paths);
    /// Adds a reference.
    void retain(Asset asset);
    /// Drops a reference. With its last, the handle is stale and the memory is freed by the next
    /// frame. Components do not count as references.
    void release(Asset asset);

    /// Returns when an asset is ready or has failed.
    void wait(Asset asset);
    /// Returns when nothing is loading.
    void wait_all();
    /// How far an asset has come. A tick may not ask, since the answer differs from run to run.
    [[nodiscard]] AssetState state(Asset asset) const;
    /// How far all loading has come. A tick may not ask.
    [[nodiscard]] LoadProgress progress() const;
    /// Waits for an asset, and says what it is.
    [[nodiscard]] AssetInfo info(Asset asset);
    /// Waits for an asset, and gives its sizes and counts as a JSON object.
    [[nodiscard]] std::string describe(Asset asset);
    /// Every asset that has a reference, in the order of their paths.
    [[nodiscard]] std::vector<Asset> loaded() const;

    /// Reads an asset again now, and then those that need it. If that fails, the error is logged
    /// and the earlier data stays. With hot reload on, saving the file does this.
    void reload(Asset asset);

    /// Sets whether `load` and `preload` return before their work is done. They do unless the game
    /// is headless, where each run should draw the same frames.
    void set_background(bool enabled);
    /// Sets how many bytes background loading may send to the GPU in one frame. It starts as 8 MiB.
    void set_upload_budget(std::uint64_t bytes);

    /// Adds a kind of asset, or replaces the functions of one that you added. They run on the
    /// thread that runs the game. `load` runs again for each reload; if it fails, so does the
    /// asset.
    void add_loader(const LoaderDef& def, LoaderFunction load, LoaderFunction unload = {});
    /// For a loader's `load`: loads a file that `asset` names, from that asset's folder, and waits
    /// for it. It stays while `asset` does, and reloading it reloads `asset`.
    Asset load_dependency(Asset asset, std::string_view reference);

private:
    friend class Config;
    AssetRegistry* registry_;
};

} // namespace karat
