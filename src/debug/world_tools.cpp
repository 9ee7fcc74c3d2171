// The tools that read the world.
#include "core/fail.hpp"
#include "debug/differences.hpp"
#include "debug/tools.hpp"
#include "storage/references.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace karat::debug {

using remote::JsonObject;

namespace {

std::string field_type_text(const Inspector& inspector, const ComponentType& type,
                            std::size_t index) {
    const FieldDef& field = type.info.def.fields[index];
    if (const std::span names = inspector.value_names(type, index); !names.empty()) {
        return fmt::to_string(fmt::join(names, " | "));
    }
    if (field.type == FieldType::List) {
        return fmt::format("list of {}", field_type_name(field.element));
    }
    if (field.type == FieldType::Map) {
        return fmt::format("map from {} to {}", field_type_name(field.key),
                           field_type_name(field.element));
    }
    return std::string(field_type_name(field.type));
}

void write_differences(const std::vector<Difference>& differences, Node arguments,
                       std::size_t usual_limit, JsonObject& answer) {
    const std::span page = page_of(differences, arguments, usual_limit, answer);
    answer.open_list("differences");
    for (const Difference& difference : page) {
        answer.open_item().optional_text("entity", difference.entity);
        answer.optional_text("name", difference.name).text("field", difference.field);
        answer.raw("first", difference.first).raw("second", difference.second).close();
    }
    answer.close();
}

} // namespace

void list_types(Session& session, Node arguments, JsonObject& answer) {
    constexpr std::size_t usual_types = 100;
    arguments.allow_only({"name", "offset", "limit"});
    Inspector& inspector = session.inspector;
    const World& world = inspector.world;
    if (const Node name = arguments["name"]) {
        const ComponentType& type = inspector.type(name.text());
        answer.flag("read_only", type.info.read_only).open_object("fields");
        for (std::size_t index = 0; index < type.info.def.fields.size(); ++index) {
            answer.text(type.info.def.fields[index].name, field_type_text(inspector, type, index));
        }
        answer.close().raw("defaults", inspector.json({&type}, type.info.def.defaults.data()));
        return;
    }

    struct Use {
        bool is_unused;
        std::string_view name;
        std::string text;
    };
    std::vector<Use> uses;
    for (const auto& type : world.impl().store.types.all()) {
        const std::size_t count = inspector.count(*type);
        const bool is_resource = count == 0 && world.has_resource(type->id);
        uses.push_back({count == 0 && !is_resource, type->name(),
                        is_resource ? R"("resource")" : fmt::to_string(count)});
    }
    std::ranges::sort(uses, {}, [](const Use& use) { return std::pair(use.is_unused, use.name); });
    const std::span page = page_of(uses, arguments, usual_types, answer);
    answer.open_object("types");
    for (const Use& use : page) {
        answer.raw(use.name, use.text);
    }
    answer.close();
}

void list_entities(Session& session, Node arguments, JsonObject& answer) {
    constexpr std::size_t usual_entities = 25;
    arguments.allow_only({"query", "values", "offset", "limit"});
    Inspector& inspector = session.inspector;
    std::vector<std::pair<std::string_view, Inspector::Path>> paths;
    if (const Node values = arguments["values"]) {
        for (const Node path : values.require(ConfigType::List).children()) {
            paths.emplace_back(path.text(), inspector.path(path.text()));
        }
    }
    const std::vector<Entity> found =
        find_entities(session.scope(), arguments["query"].text_or(""));
    const std::span page = page_of(found, arguments, usual_entities, answer);
    answer.open_list("entities");
    for (const Entity entity : page) {
        answer.open_item().text("id", storage::entity_id(entity));
        answer.text("name", inspector.name_of(entity));
        if (const Entity parent = inspector.world.parent(entity)) {
            answer.text("parent", storage::entity_id(parent));
        }
        for (const auto& [text, path] : paths) {
            if (const auto value = inspector.find_value(entity, *path.type)) {
                answer.raw(text, inspector.json(path, *value));
            }
        }
        if (paths.empty()) {
            answer.open_list("components");
            for (const ComponentType* type : inspector.types_of(entity)) {
                answer.sink.raw(remote::quoted_json(type->name()));
            }
            answer.close();
        }
        answer.close();
    }
    answer.close();
}

void get_value(Session& session, Node arguments, JsonObject& answer) {
    arguments.allow_only({"entity", "path"});
    Inspector& inspector = session.inspector;
    const Node query = arguments["entity"];
    const Entity entity = query ? find_entity(session.scope(), query.text()) : Entity();
    answer.optional_text("id", entity ? storage::entity_id(entity) : "");
    if (!arguments["path"]) {
        answer.open_object("value");
        for (const ComponentType* type : inspector.types_of(entity)) {
            answer.raw(
                type->name(),
                inspector.json({type}, inspector.find_value(entity, *type).value_or(nullptr)));
        }
        answer.close();
        return;
    }
    const Inspector::Path path = inspector.path(arguments["path"].text());
    const auto value = inspector.find_value(entity, *path.type);
    const ColumnView events =
        storage::pending_events(inspector.world.impl().singletons[path.type->index]);
    if (!value && !entity && events.count > 0) {
        answer.open_list("value");
        for (std::size_t index = 0; index < events.count; ++index) {
            answer.sink.raw(inspector.json(path, events.data + (index * path.type->info.size)));
        }
        answer.close();
        return;
    }
    if (!value) {
        fail(ErrorCode::NotFound,
             entity ? fmt::format("{} has no {}", storage::entity_label(entity), path.type->name())
                    : fmt::format("the world has no resource or new event {}", path.type->name()),
             entity ? "" : "for a component, name its entity too");
    }
    answer.raw("value", inspector.json(path, *value));
}

void compare_ticks(Session& session, Node arguments, JsonObject& answer) {
    constexpr std::size_t usual_differences = 40;
    arguments.allow_only({"first", "second", "query", "offset", "limit"});
    session.require_between_frames("compare ticks");
    const auto state = [&](Node moment, Snapshot& room) -> const Snapshot& {
        if (moment.type() == ConfigType::Text) {
            return session.time.state_of_mark(moment.text());
        }
        return room = session.time.state_at(count_or(moment, session.history().tick));
    };
    if (!arguments["first"]) {
        arguments["first"].fail("must be a tick or the name of a snapshot");
    }
    std::array<Snapshot, 2> rooms;
    const Snapshot& first = state(arguments["first"], rooms[0]);
    std::vector<Difference> differences =
        session.compare(first, state(arguments["second"], rooms[1]));
    if (const Node query = arguments["query"]) {
        std::set<std::string> wanted;
        for (const Entity entity : find_entities(session.scope(), query.text())) {
            wanted.insert(storage::entity_id(entity));
        }
        std::erase_if(differences,
                      [&](const Difference& each) { return !wanted.contains(each.entity); });
    }
    write_differences(differences, arguments, usual_differences, answer);
}

void hash_state(Session& session, Node /*arguments*/, JsonObject& answer) {
    for (const StateHash& piece : session.parts.world.state_hashes()) {
        answer.integer(piece.name, static_cast<std::int64_t>(piece.hash));
    }
}

void describe_differing_state(Session& session, Node arguments, JsonObject& answer) {
    std::vector<StateHash> others;
    for (const Node piece : arguments.children()) {
        others.push_back({std::string(piece.key()), static_cast<std::uint64_t>(piece.integer())});
    }
    const Pieces pieces = differing_pieces(session.parts.world.state_hashes(), others);
    answer.open_object("pieces");
    for (const std::string& piece : pieces) {
        answer.flag(piece, true);
    }
    answer.close().open_list("lines");
    for (const StateLine& line : describe_state(session.inspector, pieces)) {
        answer.open_item().text("entity", line.entity).text("name", line.name);
        answer.text("field", line.field).text("value", line.value);
        answer.flag("is_owner", line.is_owner).close();
    }
    answer.close();
}

void compare_state(Session& session, Node arguments, JsonObject& answer) {
    Pieces pieces;
    for (const Node piece : arguments["pieces"].children()) {
        pieces.emplace(piece.key());
    }
    std::vector<StateLine> others;
    for (const Node line : arguments["lines"].children()) {
        others.push_back({std::string(line["entity"].text()), std::string(line["name"].text()),
                          std::string(line["field"].text()), std::string(line["value"].text()),
                          line["is_owner"].boolean()});
    }
    write_differences(compare_states(describe_state(session.inspector, pieces), others, pieces),
                      arguments, remote::max_page_size, answer);
}

} // namespace karat::debug
