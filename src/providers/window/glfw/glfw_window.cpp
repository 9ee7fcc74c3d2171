#include "providers/window/glfw/glfw_window.hpp"

#include "core/fail.hpp"
#include "providers/window/glfw/factory.hpp"
#include "providers/window/glfw/native_handles.hpp"
#include "unicode/utf8.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace karat {

namespace {

Size scaled(Size size, float scale) {
    return {static_cast<std::int32_t>(std::lround(static_cast<float>(size.width) * scale)),
            static_cast<std::int32_t>(std::lround(static_cast<float>(size.height) * scale))};
}

const char* backend_name() {
    switch (glfwGetPlatform()) {
    case GLFW_PLATFORM_X11:
        return "x11";
    case GLFW_PLATFORM_WAYLAND:
        return "wayland";
    case GLFW_PLATFORM_WIN32:
        return "windows";
    default:
        fail(ErrorCode::Unsupported, "the GLFW provider needs X11, Wayland or Windows",
             "choose the SDL3 provider");
    }
}

int as_hint(bool value) {
    return value ? GLFW_TRUE : GLFW_FALSE;
}

void set_hints(const WindowDef& def) {
    glfwDefaultWindowHints();
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API); // The GPU provider makes its own context.
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHint(GLFW_RESIZABLE, as_hint(def.resizable));
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, as_hint(def.high_dpi));
    glfwWindowHint(GLFW_SCALE_FRAMEBUFFER, as_hint(def.high_dpi));
}

/// The display that holds the middle of `place`, or else the primary one. Null if there is none.
GLFWmonitor* monitor_under(PixelRect place) {
    const int x = place.x + place.width / 2;
    const int y = place.y + place.height / 2;
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    for (GLFWmonitor* monitor : std::span(monitors, static_cast<std::size_t>(count))) {
        int left = 0;
        int top = 0;
        glfwGetMonitorPos(monitor, &left, &top);
        const GLFWvidmode* mode = glfwGetVideoMode(monitor);
        if (mode && x >= left && x < left + mode->width && y >= top && y < top + mode->height) {
            return monitor;
        }
    }
    return glfwGetPrimaryMonitor();
}

} // namespace

void GlfwWindow::open(const WindowDef& def, Size size) {
    session_.emplace();
    is_wayland_ = glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
    capabilities_ = {.provider = "glfw",
                     .backend = backend_name(),
                     .visible = true,
                     .fullscreen = glfwGetPrimaryMonitor() != nullptr,
                     .high_dpi = def.high_dpi};

    set_hints(def);
    window_.reset(
        glfwCreateWindow(size.width, size.height, valid_utf8(def.title).c_str(), nullptr, nullptr));
    glfwDefaultWindowHints();
    if (!window_) {
        glfw::fail_to("open the window");
    }
    float content_scale = 1;
    glfwGetWindowContentScale(handle(), &content_scale, nullptr);
    set_density(content_scale);
    glfwGetFramebufferSize(handle(), &state_.pixel_size.width, &state_.pixel_size.height);
    state_.focused = false;
    glfwSetWindowUserPointer(handle(), this);
    watch_window();
    watch_devices();

    centre();
    glfwShowWindow(handle());
    set_fullscreen(def.fullscreen);
}

NativeWindow GlfwWindow::native() const {
    return glfw::native_handles(handle());
}

WindowState GlfwWindow::poll() {
    glfwPollEvents();
    WindowState state = state_;
    state.size = scaled(state.pixel_size, 1 / state.density);
    state.fullscreen = glfwGetWindowMonitor(handle()) != nullptr;
    const bool was_signalled = session_->take_quit_signal();
    state.close_requested = std::exchange(state_.close_requested, false) || was_signalled;
    return state;
}

void GlfwWindow::set_title(std::string_view title) {
    glfwSetWindowTitle(handle(), valid_utf8(title).c_str());
}

void GlfwWindow::resize(Size size) {
    const Size units = scaled(size, state_.density / pixels_per_unit());
    windowed_place_.width = std::max(units.width, 1);
    windowed_place_.height = std::max(units.height, 1);
    // For a fullscreen window, GLFW would change the display's resolution.
    if (!glfwGetWindowMonitor(handle())) {
        glfwSetWindowSize(handle(), windowed_place_.width, windowed_place_.height);
    }
}

void GlfwWindow::set_fullscreen(bool fullscreen) {
    if (fullscreen == (glfwGetWindowMonitor(handle()) != nullptr)) {
        return;
    }
    if (!fullscreen) {
        glfwSetWindowMonitor(handle(), nullptr, windowed_place_.x, windowed_place_.y,
                             windowed_place_.width, windowed_place_.height, GLFW_DONT_CARE);
        return;
    }
    windowed_place_ = place();
    GLFWmonitor* monitor = monitor_under(windowed_place_);
    if (const GLFWvidmode* mode = monitor ? glfwGetVideoMode(monitor) : nullptr) {
        glfwSetWindowMonitor(handle(), monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    }
}

GlfwWindow& GlfwWindow::owner(GLFWwindow* window) {
    return *static_cast<GlfwWindow*>(glfwGetWindowUserPointer(window));
}

template <auto Method, typename... Arguments>
void GlfwWindow::tell_listener(GLFWwindow* window, Arguments... arguments) {
    if (GlfwListener* listener = owner(window).listener_) {
        (listener->*Method)(arguments...);
    }
}

void GlfwWindow::watch_window() {
    glfwSetFramebufferSizeCallback(handle(), [](GLFWwindow* window, int width, int height) {
        owner(window).state_.pixel_size = {width, height};
    });
    glfwSetWindowContentScaleCallback(
        handle(), [](GLFWwindow* window, float x, float /*y*/) { owner(window).set_density(x); });
    glfwSetWindowIconifyCallback(handle(), [](GLFWwindow* window, int minimized) {
        owner(window).state_.minimized = minimized == GLFW_TRUE;
    });
    glfwSetWindowFocusCallback(handle(), [](GLFWwindow* window, int focused) {
        owner(window).state_.focused = focused == GLFW_TRUE;
        if (focused == GLFW_FALSE) {
            tell_listener<&GlfwListener::on_focus_lost>(window);
        }
    });
    glfwSetWindowCloseCallback(
        handle(), [](GLFWwindow* window) { owner(window).state_.close_requested = true; });
}

void GlfwWindow::watch_devices() {
    glfwSetKeyCallback(handle(), [](GLFWwindow* window, int key, int scancode, int action, int) {
        tell_listener<&GlfwListener::on_key>(window, key, scancode, action);
    });
    glfwSetCharCallback(handle(), [](GLFWwindow* window, unsigned character) {
        tell_listener<&GlfwListener::on_character>(window, static_cast<char32_t>(character));
    });
    glfwSetCursorEnterCallback(handle(), [](GLFWwindow* window, int entered) {
        if (entered == GLFW_TRUE) {
            tell_listener<&GlfwListener::on_pointer_entered>(window);
        }
    });
    glfwSetCursorPosCallback(handle(), [](GLFWwindow* window, double x, double y) {
        tell_listener<&GlfwListener::on_pointer_moved>(window, x, y);
    });
    glfwSetMouseButtonCallback(handle(), [](GLFWwindow* window, int button, int action, int) {
        tell_listener<&GlfwListener::on_mouse_button>(window, button, action);
    });
    glfwSetScrollCallback(handle(), [](GLFWwindow* window, double x, double y) {
        tell_listener<&GlfwListener::on_scroll>(window, x, y);
    });
}

void GlfwWindow::set_density(float content_scale) {
    state_.density = capabilities_.high_dpi && content_scale > 0 ? content_scale : 1;
}

// Wayland neither tells a window where it is nor lets it place itself.
PixelRect GlfwWindow::place() const {
    PixelRect place;
    glfwGetWindowSize(handle(), &place.width, &place.height);
    if (!is_wayland_) {
        glfwGetWindowPos(handle(), &place.x, &place.y);
    }
    return place;
}

void GlfwWindow::centre() {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (is_wayland_ || !monitor) {
        return;
    }
    PixelRect area;
    glfwGetMonitorWorkarea(monitor, &area.x, &area.y, &area.width, &area.height);
    const Size size = state_.pixel_size;
    // The system places one that is too large, and keeps its title bar within reach.
    if (size.width < area.width && size.height < area.height) {
        glfwSetWindowPos(handle(), area.x + (area.width - size.width) / 2,
                         area.y + (area.height - size.height) / 2);
    }
}

std::unique_ptr<WindowProvider> make_glfw_window() {
    return std::make_unique<GlfwWindow>();
}

} // namespace karat
