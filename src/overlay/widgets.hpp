// Small parts that several panels use.
#pragma once

#include "overlay/theme.hpp"
#include "overlay/workbench.hpp"

#include <string>
#include <string_view>

namespace karat::overlay {

/// Such as "12,345".
std::string count_text(std::uint64_t count);
/// Such as "1.5 MB".
std::string bytes_text(std::uint64_t bytes);
/// Ignores the case of ASCII letters.
bool has_text(std::string_view text, std::string_view part);

void label(std::string_view text, ImU32 color = palette::text);
void wrapped_label(std::string_view text, ImU32 color = palette::dim);
/// At the right of the room that is left.
void right_label(std::string_view text, ImU32 color = palette::text);
/// Draws text that is no item, and takes no room.
void paint_text(ImVec2 place, std::string_view text, ImU32 color);
float text_width(std::string_view text);
void heading(const char* text);
/// For the latest item.
void tip(std::string_view text);

/// A button that is lit while `is_on`. Returns whether it was clicked.
bool toggle_button(const char* text, bool is_on);
bool link(std::string_view text);
/// With a `width` of 0, it fills the line.
bool search_box(const char* hint, std::string& text, float width = 0);
/// Nothing for an empty one. A click dismisses it.
void show_notice(Notice& notice);
/// A button that asks for a path. Returns true once that has been confirmed.
bool path_button(const char* text, const char* explanation, std::string& path);

/// Starts a table of names and values, which is to be ended if this returns true.
bool begin_pairs(const char* id);
/// Starts a row of it, and leaves the cursor where the value goes.
void pair_name(std::string_view name);
void pair(std::string_view name, std::string_view value);

/// Makes the latest item something that can be dragged to the tree, or to a field.
void offer_entity(const Workbench& bench, Entity entity);
/// What was dropped on the latest item, or null.
Entity dropped_entity();

} // namespace karat::overlay
