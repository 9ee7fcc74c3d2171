// Writes a component as a scene file has it.
#pragma once

#include "storage/asset_links.hpp"
#include "storage/sink.hpp"
#include "storage/value_names.hpp"

#include <string>
#include <unordered_map>

namespace karat::storage {

/// The ids that the file gives its entities.
using EntityIds = std::unordered_map<std::uint64_t, std::string>;

class FieldWriter {
public:
    struct Sources {
        const Values& values;
        /// Null for the world's own, such as "4v1".
        const EntityIds* ids;
        const AssetLinks& links;
        const ValueNames& names;
        /// Of the file being written.
        const std::string& path;
    };

    FieldWriter(const Sources& sources, Sink& sink) : sources_(sources), sink_(&sink) {}

    /// Its name as a key, and the fields that differ from their defaults. Errors name the field.
    void write(const ComponentInfo& info, const std::byte* value);
    /// One field's value. `value` is the whole component.
    void write_field(const ComponentInfo& info, std::size_t index, const std::byte* value);
    /// `depth` counts the lists and maps around it.
    void write_value(FieldType type, const std::byte* value, std::size_t depth);

private:
    template <typename Integer>
    void write_integer(Integer value);
    template <typename Float>
    void write_float(Float value);
    void write_asset(std::uint64_t id);
    /// A list or map.
    void write_items(FieldType kind, std::uint64_t id, std::size_t depth);
    /// The same within another, with its types.
    void write_nested(FieldType kind, std::uint64_t id, std::size_t depth);
    /// These give nothing for an entity that is not in the file.
    [[nodiscard]] std::optional<std::string> id_of(Entity entity) const;
    [[nodiscard]] std::optional<std::string> key_text(FieldType type, const std::byte* key) const;

    Sources sources_;
    Sink* sink_;
    std::string_view type_name_;
    std::string_view field_name_;
};

} // namespace karat::storage
