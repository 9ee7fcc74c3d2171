#include "overlay/widgets.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>
#include <misc/cpp/imgui_stdlib.h>

#include <algorithm>
#include <cstring>

namespace karat::overlay {

namespace {

constexpr const char* entity_payload = "entity";

} // namespace

std::string count_text(std::uint64_t count) {
    return count < 1000 ? fmt::to_string(count)
                        : fmt::format("{},{:03}", count_text(count / 1000), count % 1000);
}

std::string bytes_text(std::uint64_t bytes) {
    if (bytes < 1024) {
        return fmt::format("{} B", bytes);
    }
    const double kilobytes = static_cast<double>(bytes) / 1024;
    return kilobytes < 1000 ? fmt::format("{:.1f} KB", kilobytes)
                            : fmt::format("{:.1f} MB", kilobytes / 1024);
}

bool has_text(std::string_view text, std::string_view part) {
    return part.empty() || !std::ranges::search(text, part, {}, ImToUpper, ImToUpper).empty();
}

void label(std::string_view text, ImU32 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextUnformatted(std::to_address(text.begin()), std::to_address(text.end()));
    ImGui::PopStyleColor();
}

void wrapped_label(std::string_view text, ImU32 color) {
    ImGui::PushTextWrapPos();
    label(text, color);
    ImGui::PopTextWrapPos();
}

void right_label(std::string_view text, ImU32 color) {
    const float spare = ImGui::GetContentRegionAvail().x - text_width(text);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(spare, 0.0F));
    label(text, color);
}

void paint_text(ImVec2 place, std::string_view text, ImU32 color) {
    ImGui::GetWindowDrawList()->AddText(place, color, std::to_address(text.begin()),
                                        std::to_address(text.end()));
}

float text_width(std::string_view text) {
    return ImGui::CalcTextSize(std::to_address(text.begin()), std::to_address(text.end())).x;
}

void heading(const char* text) {
    ImGui::PushStyleColor(ImGuiCol_Text, palette::dim);
    ImGui::SeparatorText(text);
    ImGui::PopStyleColor();
}

void tip(std::string_view text) {
    if (ImGui::BeginItemTooltip()) {
        ImGui::PushTextWrapPos(px(360));
        label(text);
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
    }
}

bool toggle_button(const char* text, bool is_on) {
    ImGui::PushStyleColor(ImGuiCol_Button, is_on ? with_alpha(palette::gold, 56) : palette::raised);
    ImGui::PushStyleColor(ImGuiCol_Text, is_on ? palette::gold : palette::text);
    const bool is_clicked = ImGui::Button(text);
    ImGui::PopStyleColor(2);
    return is_clicked;
}

bool link(std::string_view text) {
    label(text, palette::blue);
    if (ImGui::IsItemHovered()) {
        const ImVec2 end = ImGui::GetItemRectMax();
        ImGui::GetWindowDrawList()->AddLine({ImGui::GetItemRectMin().x, end.y}, end, palette::blue);
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }
    return ImGui::IsItemClicked();
}

bool search_box(const char* hint, std::string& text, float width) {
    ImGui::SetNextItemWidth(width > 0 ? width : -FLT_MIN);
    return ImGui::InputTextWithHint("##search", hint, &text, ImGuiInputTextFlags_EscapeClearsAll);
}

void show_notice(Notice& notice) {
    if (notice.text.empty()) {
        return;
    }
    wrapped_label(notice.text, notice.is_error ? palette::red : palette::green);
    if (ImGui::IsItemClicked()) {
        notice = {};
    }
}

bool path_button(const char* text, const char* explanation, std::string& path) {
    if (ImGui::Button(text)) {
        ImGui::OpenPopup(text);
    }
    if (!ImGui::BeginPopup(text)) {
        return false;
    }
    label(explanation, palette::dim);
    if (ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(px(280));
    bool is_confirmed = ImGui::InputText(
        "##path", &path, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    ImGui::SameLine();
    is_confirmed |= ImGui::Button("OK");
    if (is_confirmed) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
    return is_confirmed;
}

bool begin_pairs(const char* id) {
    if (!ImGui::BeginTable(id, 2, ImGuiTableFlags_NoSavedSettings)) {
        return false;
    }
    ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthStretch, 0.4F);
    ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthStretch, 0.6F);
    return true;
}

void pair_name(std::string_view name) {
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    label(name, palette::dim);
    ImGui::TableNextColumn();
}

void pair(std::string_view name, std::string_view value) {
    pair_name(name);
    wrapped_label(value, palette::text);
}

void offer_entity(const Workbench& bench, Entity entity) {
    if (ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload(entity_payload, &entity, sizeof entity);
        label(bench.label_of(entity));
        ImGui::EndDragDropSource();
    }
}

Entity dropped_entity() {
    Entity entity;
    if (ImGui::BeginDragDropTarget()) {
        if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(entity_payload)) {
            std::memcpy(&entity, payload->Data, sizeof entity);
        }
        ImGui::EndDragDropTarget();
    }
    return entity;
}

} // namespace karat::overlay
