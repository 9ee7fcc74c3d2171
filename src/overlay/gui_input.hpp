// Shares the devices between ImGui and the game. Whoever gets a press gets its repeats and its
// release too, so neither is left with something held.
#pragma once

#include "overlay/workbench.hpp"

#include <imgui.h>

#include <bitset>
#include <optional>

namespace karat::overlay {

/// Its functions need the overlay's context to be current.
class GuiInput {
public:
    explicit GuiInput(Workbench& bench) : bench_(&bench) {}

    void share_clipboard();
    void open();
    void close();
    /// Returns whether the event is the overlay's alone.
    bool take(const InputEvent& event);
    /// Tells the devices what the frame's widgets need.
    void end_frame();

private:
    /// Who holds each control of one kind.
    struct Holders {
        /// Returns whether the overlay has it. `wanted` counts only for a new press.
        bool sift(std::size_t control, bool down, bool wanted);

        std::bitset<256> overlay;
        std::bitset<256> game;
    };

    [[nodiscard]] Input& game_input() const { return bench_->session.parts.input.input(); }
    [[nodiscard]] ImVec2 on_canvas(Vec2 logical) const;
    [[nodiscard]] bool wants_pointer_at(ImVec2 place) const;
    [[nodiscard]] bool wants_mouse() const;
    bool sift(const InputEvent& event);
    void feed(const InputEvent& event);
    void feed_key(const InputEvent& event);
    void set_text_area(std::optional<Rect> area);
    void set_cursor(std::optional<CursorShape> shape);

    Workbench* bench_;
    bool is_open_ = false;
    ImVec2 pointer_{-FLT_MAX, -FLT_MAX};
    Holders keys_;
    Holders buttons_;
    Holders fingers_;
    /// Set while a field is being typed in.
    std::optional<Rect> text_area_;
    bool game_had_text_input_ = false;
    std::optional<CursorShape> cursor_;
    std::string pasted_;
};

} // namespace karat::overlay
