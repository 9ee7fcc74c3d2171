// The overlay's colours, font and measures.
#pragma once

#include <imgui.h>

namespace karat::overlay {

constexpr ImU32 hex_color(unsigned rgb, unsigned alpha = 255) {
    return IM_COL32(rgb >> 16U, (rgb >> 8U) & 255U, rgb & 255U, alpha);
}

constexpr ImU32 with_alpha(ImU32 color, unsigned alpha) {
    return (color & ~IM_COL32_A_MASK) | (alpha << IM_COL32_A_SHIFT);
}

namespace palette {
constexpr ImU32 text = hex_color(0xE2E5EC);
constexpr ImU32 dim = hex_color(0x8E96A8);
constexpr ImU32 well = hex_color(0x0C0D11);
constexpr ImU32 panel = hex_color(0x16181F);
constexpr ImU32 field = hex_color(0x242833);
constexpr ImU32 raised = hex_color(0x323847);
constexpr ImU32 gold = hex_color(0xF2B84B);
constexpr ImU32 blue = hex_color(0x62A8F5);
constexpr ImU32 green = hex_color(0x6CCB8E);
constexpr ImU32 violet = hex_color(0xB392F0);
constexpr ImU32 red = hex_color(0xF26D6D);
} // namespace palette

/// The font's height at a scale of 1.
constexpr float font_size = 14;

/// Pixels for a length that is given at a scale of 1.
float px(float length);

/// For figures that should be read at a glance.
ImFont* large_font();

/// Replaces the current context's style and fonts.
void apply_theme(float scale);

} // namespace karat::overlay
