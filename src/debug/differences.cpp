#include "debug/differences.hpp"

#include "remote/json_object.hpp"
#include "storage/references.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <ranges>

namespace karat::debug {

namespace {

class StateWriter {
public:
    StateWriter(const Inspector& inspector, const Pieces& pieces)
        : inspector_(&inspector), pieces_(&pieces) {}

    std::vector<StateLine> write() && {
        const World::Impl& world = inspector_->world.impl();
        for (const Table* table : world.store.sorted_tables()) {
            add_table(*table);
        }
        for (const auto& type : world.store.types.all()) {
            add_singletons(*type, world.singletons[type->index]);
        }
        for (const StateHash& piece : inspector_->world.state_hashes()) {
            if (pieces_->contains(piece.name) &&
                (piece.name == "random" || piece.name.starts_with("part "))) {
                add_owner(piece.name, fmt::format(R"("{:016x}")", piece.hash));
            }
        }
        return std::move(lines_);
    }

private:
    void add_owner(std::string field, std::string value) {
        lines_.push_back({entity_, name_, std::move(field), std::move(value), true});
    }

    void add_fields(const ComponentType& type, std::string_view label, const std::byte* value) {
        const std::vector<FieldDef>& fields = type.info.def.fields;
        for (std::size_t field = 0; field < fields.size(); ++field) {
            lines_.push_back({entity_, name_, fmt::format("{}.{}", label, fields[field].name),
                              inspector_->json({&type, field}, value)});
        }
    }

    void add_table(const Table& table) {
        std::vector<const Column*> differing;
        std::vector<std::string> names;
        for (const Column& column : table.columns()) {
            names.push_back(remote::quoted_json(column.type->name()));
            if (pieces_->contains("component " + column.type->name())) {
                differing.push_back(&column);
            }
        }
        std::ranges::sort(names);
        const bool lists_components = pieces_->contains("entities");
        for (std::uint32_t row = 0; row < table.size() && (lists_components || !differing.empty());
             ++row) {
            entity_ = storage::entity_id(table.entities()[row]);
            name_ = inspector_->name_of(table.entities()[row]);
            if (lists_components) {
                add_owner("components", fmt::format("[{}]", fmt::join(names, ", ")));
            }
            for (const Column* column : differing) {
                add_fields(*column->type, column->type->name(), column->at(row));
            }
        }
        entity_.clear();
        name_.clear();
    }

    void add_singletons(const ComponentType& type, const Singletons& singleton) {
        if (singleton.has_resource && pieces_->contains("resource " + type.name())) {
            add_owner(type.name(), "true");
            add_fields(type, type.name(), singleton.resource.data());
        }
        if (pieces_->contains("events " + type.name())) {
            const ColumnView events = storage::pending_events(singleton);
            add_owner(type.name() + " events", fmt::to_string(events.count));
            for (std::size_t index = 0; index < events.count; ++index) {
                add_fields(type, fmt::format("{}[{}]", type.name(), index),
                           events.data + (index * type.info.size));
            }
        }
    }

    const Inspector* inspector_;
    const Pieces* pieces_;
    std::vector<StateLine> lines_;
    // Of the entity that is being written.
    std::string entity_;
    std::string name_;
};

} // namespace

std::vector<StateLine> describe_state(const Inspector& inspector, const Pieces& pieces) {
    return StateWriter(inspector, pieces).write();
}

std::vector<Difference> compare_states(std::span<const StateLine> first,
                                       std::span<const StateLine> second, const Pieces& pieces) {
    std::map<std::pair<std::string_view, std::string_view>, const StateLine*> unmatched;
    for (const StateLine& line : second) {
        unmatched[{line.entity, line.field}] = &line;
    }
    std::vector<Difference> differences;
    for (const StateLine& line : first) {
        const auto other = unmatched.extract({line.entity, line.field});
        if (other ? other.mapped()->value != line.value : line.is_owner) {
            differences.push_back({line.entity, line.name, line.field, line.value,
                                   other ? other.mapped()->value : "null"});
        }
    }
    for (const StateLine& line : second) {
        if (line.is_owner && unmatched.contains({line.entity, line.field})) {
            differences.push_back({line.entity, line.name, line.field, "null", line.value});
        }
    }
    // No value differs, but the order of entities does, or the ids that come next.
    if (differences.empty() && pieces.contains("entities")) {
        differences.push_back(
            {.field = "the order of entities", .first = "null", .second = "null"});
    }
    return differences;
}

std::vector<Difference> compare_snapshots(const Inspector& inspector, const Snapshot& first,
                                          const Snapshot& second) {
    World& world = inspector.world;
    world.restore(second);
    const std::vector<StateHash> second_hashes = world.state_hashes();
    world.restore(first);
    const Pieces pieces = differing_pieces(world.state_hashes(), second_hashes);
    const std::vector<StateLine> first_lines = describe_state(inspector, pieces);
    world.restore(second);
    return compare_states(first_lines, describe_state(inspector, pieces), pieces);
}

} // namespace karat::debug
