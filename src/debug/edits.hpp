// The tools that change the world. All that can fail is done before it is touched.
#pragma once

#include "debug/condition.hpp"

#include <string>
#include <string_view>

namespace karat::debug {

bool is_edit(std::string_view tool);
/// Uses "edit", "spawn" or "despawn", and returns its answer.
std::string apply_edit(const ConditionScope& scope, std::string_view tool, Node arguments);

} // namespace karat::debug
