#pragma once

#include <karat/providers/window.hpp>

#include <functional>
#include <memory>

namespace karat {

/// The page's canvas, at the size that the page gives it.
std::unique_ptr<WindowProvider> make_browser_window();

/// Runs one frame, given the seconds since the last. Returns an exit status to end the program.
using PageFrame = std::function<std::optional<int>(double seconds)>;

/// Gives the thread back to the browser, which calls `frame` each time that it paints the page, and
/// once as it hides it. No destructor runs, and the caller's variables stay valid.
[[noreturn]] void run_frames_in_page(const PageFrame& frame);

} // namespace karat
