// What a feature writes to add a kind of asset.
//
// Loading has two halves. `Loader::parse` runs on any thread, sees only files, and names the assets
// that it needs. When those have finished, `AssetData::activate` runs on the game's thread.
#pragma once

#include "assets/document.hpp"
#include "assets/file_watcher.hpp"

#include <karat/assets.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace karat {

/// One member of the object that `karat inspect` prints.
struct Fact {
    std::string name;
    std::variant<std::int64_t, double, std::string, std::vector<double>> value;
};

struct Activation {
    AssetRegistry& registry;
    Asset asset;
    /// Bytes that may still go to the GPU in this frame. It is above 0: subtract what you send.
    std::int64_t& upload_budget;
};

/// A loaded asset. Each subclass has a `static constexpr std::string_view kind`. A reload makes a
/// new object, so keep handles across frames, and not pointers.
class AssetData {
public:
    virtual ~AssetData() = default;

    /// Returns false to be called again when there is more budget. If it throws, the asset fails.
    virtual bool activate(Activation& /*activation*/) { return true; }
    /// Runs when the asset is unloaded, but not when a reload replaces this object.
    virtual void deactivate() {}
    [[nodiscard]] virtual std::vector<Fact> describe() const { return {}; }
    /// The bytes that it holds outside the GPU, for the profiler.
    [[nodiscard]] virtual std::size_t memory_size() const { return 0; }
};

/// A file that another one needs.
struct Dependency {
    std::string path;
    std::string kind; ///< Empty to let the file decide.
};

/// The file being loaded.
class LoadContext {
public:
    LoadContext(const FileSystem& files, std::string path, bool watches);

    [[nodiscard]] const std::string& path() const { return path_; }
    /// The full name, for errors.
    [[nodiscard]] const std::string& file() const { return location_.name; }
    /// Whether the path ends so, in any case. `suffix` is in lower case.
    [[nodiscard]] bool has_suffix(std::string_view suffix) const;

    std::span<const std::byte> bytes();
    std::string_view text();
    /// The file as TOML if its name says so, and otherwise as JSON. It may be moved from.
    Document& document();

    /// The path of a file that this one names.
    [[nodiscard]] std::string resolve(std::string_view reference) const;
    /// Reads a file that is part of this asset, so that saving it reloads this one. `path` has been
    /// resolved.
    std::vector<std::byte> read_part(const std::string& path);
    /// Loads an asset that this one names, and keeps it loaded.
    Asset depend(std::string_view reference, std::string_view kind);

    /// Throws an error that names the file.
    [[noreturn]] void fail(std::string message, std::int32_t line = 0,
                           ErrorCode code = ErrorCode::BadFormat) const;

    const FileSystem& files;
    std::vector<Dependency> dependencies;
    FileWatcher watcher;

private:
    void watch(const FileLocation& location);

    std::string path_;
    FileLocation location_;
    bool watches_;
    std::optional<std::vector<std::byte>> bytes_;
    std::optional<Document> document_;
};

struct Loader {
    std::string kind;
    /// In lower case. The longest that fits a path wins.
    std::vector<std::string> suffixes;
    std::function<std::unique_ptr<AssetData>(LoadContext& context)> parse;
    /// For a suffix that several kinds share, as ".json" is: whether a file is of this kind. Those
    /// that have this are asked before one that does not.
    std::function<bool(Node root)> recognises;
    /// For a file whose suffix no loader knows: whether it is of this kind.
    std::function<bool(std::span<const std::byte> bytes)> recognises_bytes;
    /// Makes what stands in for a file that failed. It is activated in the usual way. Without one,
    /// asking for the data throws the file's error.
    std::function<std::unique_ptr<AssetData>()> fallback;
};

/// The path of the file that a part, written "FILE#PART", is in. Empty unless FILE has one of these
/// suffixes.
std::string_view holder_of_part(std::string_view path, std::span<const std::string> suffixes);

/// The handle of a normal path or a name.
Asset asset_named(std::string_view path);

bool has_suffix(std::string_view path, std::string_view lower_case_suffix);

/// The path of a file that the one at `holder` names. A file in a pack cannot name one outside it.
std::string resolve_reference(const FileSystem& files, const std::string& holder,
                              std::string_view reference);

} // namespace karat
