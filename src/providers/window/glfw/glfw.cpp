#include "providers/window/glfw/glfw.hpp"

#include "core/fail.hpp"

#include <atomic>
#include <csignal>
#include <mutex>
#include <string>
#include <thread>
#include <utility>

namespace karat::glfw {

namespace {

/// GLFW is process-wide, so its users are too.
struct Users {
    std::mutex mutex;
    int count = 0;
    std::thread::id thread;
    bool started_glfw = false;
};

constinit std::atomic<std::uint32_t> quit_signals = 0;

Users& users() {
    static Users users;
    return users;
}

void count_quit_signal(int /*number*/) {
    ++quit_signals;
}

/// Changes the handlers of the signals to quit, where they are `expected`.
void replace_quit_handlers([[maybe_unused]] void (*expected)(int),
                           [[maybe_unused]] void (*handler)(int)) {
#ifndef _WIN32
    for (const int number : {SIGINT, SIGTERM}) {
        struct sigaction action{};
        if (sigaction(number, nullptr, &action) == 0 && action.sa_handler == expected) {
            action.sa_handler = handler;
            sigaction(number, &action, nullptr);
        }
    }
#endif
}

bool is_running() {
    const bool running = glfwGetPlatform() != 0;
    glfwGetError(nullptr);
    return running;
}

void start() {
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
    if (glfwInit() == GLFW_FALSE) {
        fail_to("reach a display",
                "run the game on a desktop, or set KARAT_HEADLESS=1 to run it without a window");
    }
}

} // namespace

void fail_to(std::string_view action, std::string_view hint) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    fail(ErrorCode::Platform,
         fmt::format("cannot {}: {}", action, cause ? cause : "GLFW gives no reason"),
         std::string(hint));
}

Session::Session() : signals_seen_(quit_signals) {
    Users& all = users();
    const std::scoped_lock lock(all.mutex);
    if (all.count == 0) {
        all.thread = std::this_thread::get_id();
        all.started_glfw = !is_running();
        if (all.started_glfw) {
            start();
        }
        // As under SDL, so that a game that is told to stop still writes its files.
        replace_quit_handlers(SIG_DFL, count_quit_signal);
    } else if (all.thread != std::this_thread::get_id()) {
        fail(ErrorCode::InvalidState, "cannot open the window: another thread is using GLFW",
             "run every game that has a GLFW window on the main thread");
    }
    ++all.count;
}

Session::~Session() {
    Users& all = users();
    const std::scoped_lock lock(all.mutex);
    if (--all.count > 0) {
        return;
    }
    replace_quit_handlers(count_quit_signal, SIG_DFL);
    if (all.started_glfw) {
        glfwTerminate();
    }
}

bool Session::take_quit_signal() {
    const std::uint32_t signals = quit_signals;
    return std::exchange(signals_seen_, signals) != signals;
}

} // namespace karat::glfw
