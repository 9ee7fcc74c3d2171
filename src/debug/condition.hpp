// Queries and conditions, such as "Player and Transform2D.y > 400". docs/mcp.md has the grammar.
//
// Each is worked out as it is read, so nothing is kept that a reload could outdate.
#pragma once

#include "debug/inspector.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace karat::debug {

/// What a condition can ask about.
struct ConditionScope {
    Inspector& inspector;
    std::uint64_t tick = 0;
    std::string scene;
};

bool holds(const ConditionScope& scope, std::string_view condition);
/// In the order of their ids. An empty query gives every entity.
std::vector<Entity> find_entities(const ConditionScope& scope, std::string_view query);
/// Throws unless exactly one matches.
Entity find_entity(const ConditionScope& scope, std::string_view query);

} // namespace karat::debug
