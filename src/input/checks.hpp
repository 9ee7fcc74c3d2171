// Checks on what games, providers and scripts hand to the input module. Each throws Error.
#pragma once

#include <karat/input.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace karat {

/// The largest position or movement. It keeps sums finite.
constexpr float max_coordinate = 1e9F;

// A control's or a player's place in its array.
std::size_t checked_index(Key key);
std::size_t checked_index(MouseButton button);
std::size_t checked_index(GamepadButton button);
std::size_t checked_index(GamepadAxis axis);
std::size_t checked_index(GestureKind kind);
std::size_t checked_player(std::int32_t player);

/// `what` names the value for the message, as in "the action's name".
void check_name(std::string_view name, std::string_view what);
/// Requires a number from -1 to 1.
void check_unit_range(float value, std::string_view what);
/// Requires finite numbers within `max_coordinate`.
void check_coordinates(Vec2 value, std::string_view what);
void check_event(const InputEvent& event);

/// As many whole characters of UTF-8 text as one event can hold.
std::string_view first_event_text(std::string_view text);

} // namespace karat
