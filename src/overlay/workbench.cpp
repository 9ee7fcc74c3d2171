#include "overlay/workbench.hpp"

#include "core/failure.hpp"
#include "remote/json_object.hpp"
#include "storage/references.hpp"

#include <fmt/format.h>

#include <utility>

namespace karat::overlay {

namespace {

std::string id_json(Entity entity) {
    return entity ? remote::quoted_json(storage::entity_id(entity)) : "null";
}

} // namespace

bool attempt(Notice& notice, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const std::exception& failure) {
        const ErrorInfo cause = describe_failure(failure);
        // The JSON that the panels send is no file of the user's.
        const bool names_file =
            !cause.file.empty() && cause.file.find_first_of("./") != std::string::npos;
        notice = {fmt::format("{}{}{}", names_file ? cause.file + ": " : "", cause.message,
                              cause.hint.empty() ? "" : "; " + cause.hint),
                  true};
        return false;
    }
}

void Workbench::later(Notice& outcome, std::function<void()> action) {
    actions_.emplace_back(&outcome, std::move(action));
}

void Workbench::run_actions() {
    for (const auto& [outcome, action] : std::exchange(actions_, {})) {
        *outcome = {};
        attempt(*outcome, action);
        ++change_count;
    }
}

void Workbench::use_tool(Notice& outcome, const char* tool, std::string arguments) {
    later(outcome,
          [this, tool, arguments = std::move(arguments)] { session.call(tool, arguments); });
}

void Workbench::edit(Notice& outcome, Entity entity, std::string_view path, std::string_view json) {
    use_tool(outcome, "edit",
             remote::JsonObject()
                 .raw("entity", id_json(entity))
                 .open_object("values")
                 .raw(path, json)
                 .close()
                 .take());
}

void Workbench::set_parent(Notice& outcome, Entity child, Entity parent) {
    use_tool(
        outcome, "edit",
        remote::JsonObject().raw("entity", id_json(child)).raw("parent", id_json(parent)).take());
}

void Workbench::spawn(Notice& outcome, std::string arguments) {
    later(outcome, [this, arguments = std::move(arguments)] {
        const Document answer = Document::from_json(session.call("spawn", arguments), "spawn");
        select(debug::parse_entity_id(answer.root()["id"].text()).value_or(Entity()));
    });
}

void Workbench::despawn(Notice& outcome, Entity entity) {
    use_tool(outcome, "despawn", remote::JsonObject().raw("entity", id_json(entity)).take());
}

void Workbench::select(Entity entity, bool reveal) {
    selected = entity;
    selected_resource = {};
    reveals_selected = reveal;
}

void Workbench::select_resource(ComponentId type) {
    selected = {};
    selected_resource = type;
}

std::string Workbench::name_of(Entity entity) const {
    try {
        return inspector.name_of(entity);
    } catch (const Error&) {
        return "(unreadable name)";
    }
}

std::string Workbench::label_of(Entity entity) const {
    return fmt::format("{}  {}", world.alive(entity) ? name_of(entity) : "(gone)",
                       storage::entity_id(entity));
}

} // namespace karat::overlay
