// The interface between Input and the devices. Every call comes from the thread that runs the
// game, and reports failure by throwing Error.
#pragma once

#include <karat/api.hpp>
#include <karat/geometry.hpp>
#include <karat/input.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace karat {

/// Implement this to take input from other devices. A provider only reports events: held state,
/// edges, dead zones and actions are the engine's work.
class KARAT_CPP_ONLY InputProvider {
public:
    InputProvider() = default;
    InputProvider(const InputProvider&) = delete;
    InputProvider& operator=(const InputProvider&) = delete;
    virtual ~InputProvider() = default;

    /// What the provider is and can do.
    [[nodiscard]] virtual const InputCapabilities& capabilities() const = 0;

    /// Appends what has happened since the last call, oldest first, without blocking. Positions
    /// and movements are in the window's pixels, not in logical units.
    virtual void poll(std::vector<InputEvent>& events) = 0;

    /// Hides the pointer and keeps it in the window, or lets it go.
    virtual void set_mouse_captured(bool captured) = 0;
    /// Starts reporting text, or moves the text field. `area` is in the window's pixels.
    virtual void start_text_input(Rect area) = 0;
    /// Stops reporting text.
    virtual void stop_text_input() = 0;

    /// Changes the pointer's shape, if the provider has the `cursors` capability.
    virtual void set_cursor(CursorShape /*shape*/) {}
    /// The system's clipboard as valid UTF-8, cut to `max_clipboard_size`. Without the `clipboard`
    /// capability this is never called, and the engine keeps a clipboard for the game.
    [[nodiscard]] virtual std::string clipboard_text() { return {}; }
    /// Puts text on the system's clipboard, if the provider has the `clipboard` capability.
    virtual void set_clipboard_text(std::string_view /*text*/) {}
};

} // namespace karat
