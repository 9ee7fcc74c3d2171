#include "overlay/theme.hpp"

#include <misc/freetype/imgui_freetype.h>

#include <array>
#include <cmath>
#include <span>

namespace karat::embedded {
std::span<const std::byte> default_font();
} // namespace karat::embedded

namespace karat::overlay {

namespace {

void add_font(float size, const ImWchar* ranges) {
    const std::span<const std::byte> file = embedded::default_font();
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<std::byte*>(file.data()),
                                               static_cast<int>(file.size()), std::round(size),
                                               &config, ranges);
}

void set_colors(ImGuiStyle& style) {
    using namespace palette;
    const auto set = [&](ImU32 color, std::initializer_list<ImGuiCol> uses) {
        for (const ImGuiCol use : uses) {
            style.Colors[use] = ImGui::ColorConvertU32ToFloat4(color);
        }
    };
    set(text, {ImGuiCol_Text});
    set(dim, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    set(panel, {ImGuiCol_WindowBg});
    set(hex_color(0x1C1F28), {ImGuiCol_PopupBg});
    set(well,
        {ImGuiCol_MenuBarBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive, ImGuiCol_TitleBgCollapsed});
    set(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_ResizeGrip, ImGuiCol_Tab,
            ImGuiCol_TabUnfocused, ImGuiCol_TableHeaderBg, ImGuiCol_NavHighlight});
    set(field, {ImGuiCol_FrameBg, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    set(raised, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_Button, ImGuiCol_Border,
                 ImGuiCol_Separator, ImGuiCol_ScrollbarGrab, ImGuiCol_TabActive,
                 ImGuiCol_TabUnfocusedActive, ImGuiCol_HeaderHovered});
    set(hex_color(0x434B5F),
        {ImGuiCol_ButtonHovered, ImGuiCol_TabHovered, ImGuiCol_ScrollbarGrabHovered});
    set(with_alpha(gold, 56), {ImGuiCol_Header});
    set(with_alpha(gold, 96), {ImGuiCol_HeaderActive, ImGuiCol_ButtonActive,
                               ImGuiCol_TextSelectedBg, ImGuiCol_SliderGrab});
    set(gold, {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive, ImGuiCol_SeparatorHovered,
               ImGuiCol_SeparatorActive, ImGuiCol_ResizeGripHovered, ImGuiCol_ResizeGripActive,
               ImGuiCol_DragDropTarget});
#ifdef IMGUI_HAS_DOCK
    set(with_alpha(gold, 96), {ImGuiCol_DockingPreview});
#endif
}

} // namespace

float px(float length) {
    return std::round(length * ImGui::GetIO().Fonts->Fonts[0]->FontSize / font_size);
}

ImFont* large_font() {
    return ImGui::GetIO().Fonts->Fonts[1];
}

void apply_theme(float scale) {
    // Latin, Greek, Cyrillic and punctuation.
    static constexpr std::array<ImWchar, 7> letters{0x20, 0x17F, 0x370, 0x45F, 0x2010, 0x2026, 0};
    ImGui::GetIO().Fonts->Clear();
    add_font(font_size * scale, letters.data());
    add_font(font_size * scale * 1.4F, nullptr);

    ImGuiStyle style;
    style.WindowPadding = {8, 8};
    style.FramePadding = {6, 3};
    style.ItemSpacing = {6, 4};
    style.ItemInnerSpacing = {4, 4};
    style.CellPadding = {3, 1};
    style.IndentSpacing = 14;
    style.ScrollbarSize = 10;
    style.GrabMinSize = 8;
    style.WindowMinSize = {120, 60};
    style.PopupRounding = style.ScrollbarRounding = 5;
    style.FrameRounding = style.GrabRounding = style.TabRounding = 3;
    style.SeparatorTextBorderSize = 1;
    style.SeparatorTextPadding = {0, 3};
    style.DisabledAlpha = 0.45F;
    style.WindowMenuButtonPosition = ImGuiDir_None;
    style.ScaleAllSizes(scale);
    set_colors(style);
    ImGui::GetStyle() = style;
}

} // namespace karat::overlay
