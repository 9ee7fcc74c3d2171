// Turns what a scene file says of a component into the component's bytes.
#pragma once

#include "storage/asset_links.hpp"
#include "storage/blueprint.hpp"
#include "storage/value_names.hpp"

#include <map>
#include <span>
#include <vector>

namespace karat::storage {

class FieldReader {
public:
    struct Sources {
        const Blueprint& blueprint;
        /// One for each member. Null for those that are removed.
        std::span<const Entity> entities;
        Values& values;
        const FileSystem& files;
        const ValueNames& names;
        /// Takes the place of the blueprint's ids, if it is set.
        Entity (*find_entity)(std::string_view id, Node place) = nullptr;
    };

    explicit FieldReader(const Sources& sources) : sources_(sources) {}

    /// Changes the fields of `value` that `part` names.
    void read(const Part& part, const ComponentInfo& info, std::byte* value);

    /// Those that have been named. Each that is no file has to be loaded only if it exists.
    std::vector<AssetName> assets;
    /// The first use of each field that its component lacks, by a name such as "Sprite.colour".
    std::map<std::string, Node> unknown_fields;

private:
    /// A list or map within another has no `element` or `key`, so the file states them.
    void read_value(FieldType type, Node node, std::byte* target);
    template <typename Integer>
    [[nodiscard]] Integer read_integer(Node node) const;
    [[nodiscard]] Entity find_entity(std::string_view path, Node place) const;
    Asset read_asset(FieldType type, Node node);
    List read_list(FieldType element, Node node);
    Map read_map(FieldType key, FieldType element, Node node);
    void read_key(FieldType type, Node entry, std::byte* target) const;

    Sources sources_;
    HeldAssets named_;
    // What is being read.
    std::size_t scope_ = 0;
    std::string_view type_name_;
    std::string_view field_name_;
};

} // namespace karat::storage
