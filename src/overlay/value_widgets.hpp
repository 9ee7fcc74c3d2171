// A widget for each kind of single value. Values come and go as the JSON of scene files, so that
// nothing in the world is touched until an edit is made.
#pragma once

#include "overlay/workbench.hpp"

#include <imgui.h>

#include <array>
#include <optional>
#include <span>

namespace karat::overlay {

/// The new value as JSON, if the user has changed it.
using NewValue = std::optional<std::string>;

class ValueWidgets {
public:
    ValueWidgets(Workbench& bench, Notice& notice) : bench_(&bench), notice_(&notice) {}

    /// `type` is no list or map, and `names` are an enum's. It fills the item width.
    NewValue show(FieldType type, Node value, std::span<const std::string> names);

private:
    /// What is typed counts only once it is entered, and what is dragged at once.
    template <typename Number>
    bool drag(Number& number, float speed, const char* format = nullptr);
    template <typename Number>
    NewValue show_number(Node value);
    /// Returns whether one changed.
    bool drag_parts(std::span<float> parts, std::span<const std::string_view> names, bool degrees);
    NewValue show_vector(FieldType type, Node value);
    NewValue show_rotation(Node value);
    NewValue show_entity(Node value);
    NewValue show_asset(FieldType type, Node value);

    Workbench* bench_;
    Notice* notice_;
    /// The number that is being typed.
    ImGuiID typed_id_ = 0;
    std::array<std::byte, 8> typed_{};
    std::string query_;
};

} // namespace karat::overlay
