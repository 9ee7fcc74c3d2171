#include "core/byte_stream.hpp"
#include "ecs/entity_index.hpp"
#include "ecs/field.hpp"
#include "ecs/table.hpp"
#include "storage/saved_world.hpp"
#include "unicode/utf8.hpp"

#include <algorithm>
#include <set>

namespace karat::storage {

namespace {

SaveInfo read_info(ByteReader& in) {
    return {.description = valid_utf8(in.text()),
            .play_seconds = in.value<double>(),
            .tick = in.value<std::uint64_t>(),
            .saved_at = in.value<std::int64_t>()};
}

class SaveReader {
public:
    explicit SaveReader(Bytes contents) : in_(contents) {}

    SavedWorld read() && {
        saved_.info = read_info(in_);
        saved_.random = in_.value<Random>();
        read_each(saved_.assets, [&] {
            return AssetName{std::string(in_.text()), std::string(in_.text()), in_.flag()};
        });
        read_each(saved_.values, [&] { return read_value(); });
        read_each(saved_.types, [&] { return read_type(); });
        read_each(saved_.generations, [&] { return read_generation(); });
        claimed_.resize(saved_.generations.size());
        read_each(saved_.vacancies, [&] { return claim_slot(); });
        read_cursors();
        read_each(saved_.tables, [&] { return read_table(); });
        read_each(saved_.parts, [&] { return SavedPart{in_.text(), in_.block()}; });
        ByteReader::require(in_.rest().empty(), "it goes on after its end");
        return std::move(saved_);
    }

private:
    template <typename Item, typename Read>
    void read_each(std::vector<Item>& items, Read read_one) {
        for (std::uint32_t left = in_.count(); left > 0; --left) {
            items.push_back(read_one());
        }
    }

    FieldType read_field_type() {
        return static_cast<FieldType>(in_.below(static_cast<std::uint64_t>(FieldType::Map) + 1));
    }

    SavedValue read_value() {
        SavedValue value{read_field_type()};
        ByteReader::require(holds_value(value.kind), "a value is of no known kind");
        if (value.kind == FieldType::Map) {
            value.keys = {read_field_type(), in_.block()};
        }
        value.items = {read_field_type(), in_.block()};
        return value;
    }

    Bytes read_rows(const ComponentInfo& info, std::uint64_t count) {
        std::uint64_t packed_size = 0;
        for (const FieldDef& field : info.def.fields) {
            packed_size += field_size(field.type);
        }
        return in_.raw(packed_size * count);
    }

    SavedType read_type() {
        ComponentDef def{std::string(in_.text())};
        ByteReader::require(saved_.types.empty() || saved_.types.back().info.def.name < def.name,
                            "its types are out of order");
        read_each(def.fields, [&] {
            return FieldDef{std::string(in_.text()), read_field_type(), read_field_type(),
                            read_field_type()};
        });
        SavedType type{lay_out(def), in_.flag(), in_.flag()};
        if (in_.flag()) {
            type.resource = read_rows(type.info, 1);
        }
        type.event_count = in_.below(max_events + 1);
        type.earlier_events = in_.below(type.event_count + 1);
        type.events = read_rows(type.info, type.event_count);
        return type;
    }

    std::uint32_t read_generation() {
        const std::uint32_t generation = in_.below(UINT64_MAX);
        ByteReader::require(generation > 0 && saved_.generations.size() < EntityIndex::max_entities,
                            "an entity's id is not valid");
        return generation;
    }

    /// A slot is vacant or has a row, and only once.
    std::uint32_t claim_slot() {
        const std::uint32_t index = in_.below(claimed_.size());
        ByteReader::require(!claimed_[index], "an entity is listed twice");
        claimed_[index] = true;
        return index;
    }

    void read_cursors() {
        const std::uint32_t count = in_.count();
        while (saved_.cursors.size() < count) {
            SavedCursor cursor{in_.value<std::uint64_t>()};
            std::uint32_t last = count;
            if (in_.flag()) {
                cursor.event_type = in_.below(saved_.types.size());
                last = saved_.types[*cursor.event_type].event_count;
            }
            cursor.position = in_.below(std::uint64_t{last} + 1);
            saved_.cursors.push_back(cursor);
        }
    }

    Ranks read_ranks(std::uint32_t count) {
        Ranks ranks(count);
        std::ranges::generate(ranks, [&] { return in_.below(saved_.cursors.size() + 1); });
        return ranks;
    }

    SavedTable read_table() {
        SavedTable table;
        read_each(table.entities, [&] {
            const std::uint32_t index = claim_slot();
            return Entity{make_handle(index, saved_.generations[index])};
        });
        const auto rows = static_cast<std::uint32_t>(table.entities.size());
        ByteReader::require(rows > 0, "a table is empty");
        table.moved = read_ranks(chunks_for(rows));
        std::set<std::uint32_t> types;
        read_each(table.columns, [&] {
            const std::uint32_t number = in_.below(saved_.types.size());
            ByteReader::require(types.insert(number).second, "an entity has a component twice");
            const SavedType& type = saved_.types[number];
            return SavedColumn{number, read_rows(type.info, type.derived ? 0 : rows),
                               read_ranks(chunks_for(rows)),
                               read_ranks(type.tracks_added ? rows : 0)};
        });
        return table;
    }

    /// Of one type. Those of a tag take no bytes, so the file's size does not limit them.
    static constexpr std::uint32_t max_events = 1U << 26U;

    ByteReader in_;
    SavedWorld saved_;
    std::vector<bool> claimed_;
};

} // namespace

SaveInfo read_save_info(Bytes file) {
    ByteReader in(save_envelope.open(file));
    return read_info(in);
}

SavedWorld read_save(Bytes file) {
    return SaveReader(save_envelope.open(file)).read();
}

} // namespace karat::storage
