// What the GLFW window and input providers share.
#pragma once

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <cstdint>
#include <string_view>

namespace karat::glfw {

/// Throws the error of the GLFW call that has just failed. `action` is as in "open the window".
[[noreturn]] void fail_to(std::string_view action, std::string_view hint = {});

/// Keeps GLFW running, which does not count its own users. If the program started GLFW itself, it
/// is left running. Throws where there is no display, or if another thread is using GLFW.
class Session {
public:
    Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    /// Whether SIGINT or SIGTERM has come since the last call. A signal that the program handles
    /// itself does not count.
    bool take_quit_signal();

private:
    std::uint32_t signals_seen_;
};

} // namespace karat::glfw
