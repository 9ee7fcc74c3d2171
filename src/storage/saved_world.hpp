// A saved game. After its envelope come the members of SavedWorld, in order, as
// docs/binary-formats.md describes.
//
// Values are stored a field at a time, with the type's description, so that padding cannot matter
// and a type may have changed by the time that they are read.
//
// `Changed` and `Added` compare a change's stamp with a query's. Stamps mean nothing in another
// process, so the queries' are numbered in order, and a change has the number of those before it.
#pragma once

#include "storage/asset_links.hpp"
#include "storage/envelope.hpp"

#include <karat/saves.hpp>

#include <optional>
#include <span>
#include <vector>

namespace karat::storage {

constexpr Envelope save_envelope{"KARATSAV", save_version, "saved game"};

using Bytes = std::span<const std::byte>;
/// One for each chunk or row.
using Ranks = std::vector<std::uint32_t>;

struct SavedValue {
    FieldType kind = FieldType::String;
    Items keys;
    Items items;
};

struct SavedType {
    ComponentInfo info;
    /// Its values follow from others', and are left out.
    bool derived = false;
    bool tracks_added = false;
    std::optional<Bytes> resource;
    std::uint32_t event_count = 0;
    /// How many of the events the latest tick sent. The rest have been sent since.
    std::uint32_t earlier_events = 0;
    Bytes events;
};

struct SavedCursor {
    std::uint64_t key = 0;
    /// For a reader of events, whose position is how many of them it has read.
    std::optional<std::uint32_t> event_type;
    std::uint32_t position = 0;
};

struct SavedColumn {
    std::uint32_t type = 0;
    Bytes values;
    Ranks written;
    Ranks added; ///< Empty unless the type tracks that.
};

struct SavedTable {
    std::vector<Entity> entities;
    Ranks moved;
    std::vector<SavedColumn> columns;
};

struct SavedPart {
    std::string_view name;
    Bytes bytes;
};

/// It points into the file's bytes. Every count and index in it has been checked.
struct SavedWorld {
    SaveInfo info; ///< Without a slot or a problem.
    Random random;
    std::vector<AssetName> assets;
    std::vector<SavedValue> values;
    std::vector<SavedType> types;
    std::vector<std::uint32_t> generations;
    std::vector<std::uint32_t> vacancies;
    std::vector<SavedCursor> cursors;
    std::vector<SavedTable> tables;
    std::vector<SavedPart> parts;
};

/// `links` may be null. The tick of `info` is not used.
std::vector<std::byte> write_save(const World& world, const SaveInfo& info,
                                  const AssetLinks* links);
SaveInfo read_save_info(Bytes file);
SavedWorld read_save(Bytes file);
/// If it throws, the world is as it was.
void apply_save(World& world, const SavedWorld& saved);

/// `action` is "save" or "load".
void require_between_ticks(const World& world, std::string_view action);

} // namespace karat::storage
