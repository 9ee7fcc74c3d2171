// The tools that answer at once, each with a JSON object in and out. Those that take frames are the
// server's. `karat mcp` describes them all, and a Playtest calls them.
#pragma once

#include "debug/session.hpp"
#include "remote/json_object.hpp"
#include "remote/page.hpp"
#include "remote/protocol.hpp"

#include <string>
#include <string_view>

namespace karat::debug {

Document read_arguments(std::string_view tool, std::string_view json);
/// Throws for an unknown tool, and for any mistake in the arguments.
std::string use_tool(Session& session, std::string_view tool, Node arguments);

void write_status(Session& session, remote::JsonObject& answer);
void write_profile(const Session& session, Node arguments, remote::JsonObject& answer);

/// A whole number from 0 that may be left out.
std::uint64_t count_or(Node node, std::uint64_t fallback);

/// Writes `total`, and `next_offset` if more follow. Returns the part that "offset" and "limit" ask
/// for.
template <typename Item>
std::span<const Item> page_of(const std::vector<Item>& items, Node arguments,
                              std::size_t usual_limit, remote::JsonObject& answer) {
    const remote::Page page(arguments, items.size(), usual_limit);
    page.describe(answer);
    return std::span(items).subspan(page.first, page.count);
}

// world_tools.cpp
void list_types(Session& session, Node arguments, remote::JsonObject& answer);
void list_entities(Session& session, Node arguments, remote::JsonObject& answer);
void get_value(Session& session, Node arguments, remote::JsonObject& answer);
void compare_ticks(Session& session, Node arguments, remote::JsonObject& answer);
// The three steps in which two processes compare their worlds.
void hash_state(Session& session, Node arguments, remote::JsonObject& answer);
void describe_differing_state(Session& session, Node arguments, remote::JsonObject& answer);
void compare_state(Session& session, Node arguments, remote::JsonObject& answer);

// input_tools.cpp
void send_input(Session& session, Node arguments, remote::JsonObject& answer);
void list_widgets(Session& session, Node arguments, remote::JsonObject& answer);

} // namespace karat::debug
