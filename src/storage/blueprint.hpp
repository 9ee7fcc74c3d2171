// A scene file with its prefabs expanded. It knows no world, so it is made once, on any thread.
#pragma once

#include "assets/loader.hpp"
#include "core/memory_size.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace karat::storage {

/// What one file says of a component's fields.
struct Layer {
    Node fields;
    std::size_t scope = 0;
};

struct Part {
    std::string_view name;
    /// Later ones override earlier ones. There is at least one.
    std::vector<Layer> layers;
};

/// An entity to be.
struct Member {
    /// In the outermost file that has it.
    std::string_view id;
    /// The instance of a prefab that it is inside.
    std::optional<std::size_t> instance;
    /// It comes earlier.
    std::optional<std::size_t> parent;
    /// For an instance: the scopes of its prefab, and of those that that one is an instance of.
    std::vector<std::size_t> inner_scopes;
    std::vector<Part> parts;
    /// Whether an override has taken it, or an ancestor, away.
    bool removed = false;
};

/// One use of a file. Its ids and paths are read from here.
struct Scope {
    const std::string* path = nullptr;
    std::map<std::string_view, std::size_t> members;
};

struct Blueprint {
    /// The member with a path such as "guard/sword", which starts in one of `first_scopes`. It
    /// fails at `place` if there is none.
    [[nodiscard]] std::size_t find(std::span<const std::size_t> first_scopes, std::string_view path,
                                   Node place) const;
    /// Its path as the outermost file would write it, or empty if it has none.
    [[nodiscard]] std::string path_of(std::size_t member) const;
    [[nodiscard]] std::vector<std::string> type_names() const;

    /// By path.
    std::map<std::string, Document> documents;
    std::vector<Scope> scopes;
    std::vector<Member> members;
    std::vector<Part> resources;
    /// How many members have not been removed.
    std::size_t entity_count = 0;
};

struct SceneData final : AssetData {
    static constexpr std::string_view kind = "scene";

    [[nodiscard]] std::vector<Fact> describe() const override;
    [[nodiscard]] std::size_t memory_size() const override {
        std::size_t size = capacity_bytes(blueprint->members);
        for (const auto& [path, document] : blueprint->documents) {
            size += document.memory_size();
        }
        return size;
    }

    /// Shared with a spawn, during which a script's loader could reload the file.
    std::shared_ptr<Blueprint> blueprint = std::make_shared<Blueprint>();
};

bool is_entity_id(std::string_view text);

/// For a scene that no file holds. Its paths start at the game's folder.
Blueprint expand_document(const FileSystem& files, Document document);

Loader scene_loader();

} // namespace karat::storage
