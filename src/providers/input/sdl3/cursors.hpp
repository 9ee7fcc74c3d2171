#pragma once

#include <karat/input.hpp>

#include <SDL3/SDL_mouse.h>

#include <array>
#include <memory>

namespace karat {

/// The system's pointer shapes, each made when it is first shown. SDL has one pointer for the
/// process, so the game that changed it last decides.
class Sdl3Cursors {
public:
    Sdl3Cursors() = default;
    Sdl3Cursors(const Sdl3Cursors&) = delete;
    Sdl3Cursors& operator=(const Sdl3Cursors&) = delete;
    ~Sdl3Cursors() {
        if (hidden_) {
            SDL_ShowCursor();
        }
    }

    /// A shape that the system lacks shows as the arrow.
    void show(CursorShape shape) {
        hidden_ = shape == CursorShape::Hidden;
        if (hidden_) {
            SDL_HideCursor();
            return;
        }
        const auto index = static_cast<std::size_t>(shape);
        if (!cursors_[index]) {
            cursors_[index].reset(SDL_CreateSystemCursor(system_shapes[index]));
        }
        SDL_SetCursor(cursors_[index] ? cursors_[index].get() : SDL_GetDefaultCursor());
        SDL_ShowCursor();
    }

private:
    struct Destroy {
        void operator()(SDL_Cursor* cursor) const { SDL_DestroyCursor(cursor); }
    };

    /// In the order of CursorShape.
    static constexpr std::array system_shapes = {
        SDL_SYSTEM_CURSOR_DEFAULT, SDL_SYSTEM_CURSOR_TEXT, SDL_SYSTEM_CURSOR_POINTER,
        SDL_SYSTEM_CURSOR_CROSSHAIR, SDL_SYSTEM_CURSOR_MOVE};
    static_assert(system_shapes.size() == static_cast<std::size_t>(CursorShape::Hidden));

    std::array<std::unique_ptr<SDL_Cursor, Destroy>, system_shapes.size()> cursors_;
    bool hidden_ = false;
};

} // namespace karat
