#pragma once

#include <karat/providers/window.hpp>

#include "providers/window/glfw/glfw.hpp"

#include <memory>
#include <optional>

namespace karat {

/// Hears the devices of one window, whichever game in the process has polled GLFW. Positions are
/// in GLFW's units, and codes are GLFW's.
class GlfwListener {
public:
    virtual void on_key(int key, int scancode, int action) = 0;
    virtual void on_character(char32_t character) = 0;
    virtual void on_pointer_entered() = 0;
    virtual void on_pointer_moved(double x, double y) = 0;
    virtual void on_mouse_button(int button, int action) = 0;
    virtual void on_scroll(double x, double y) = 0;
    virtual void on_focus_lost() = 0;

protected:
    ~GlfwListener() = default;
};

class GlfwWindow final : public WindowProvider {
public:
    void open(const WindowDef& def, Size size) override;
    [[nodiscard]] const WindowCapabilities& capabilities() const override { return capabilities_; }
    [[nodiscard]] NativeWindow native() const override;
    WindowState poll() override;
    void set_title(std::string_view title) override;
    void resize(Size size) override;
    void set_fullscreen(bool fullscreen) override;

    /// Null until it is open.
    [[nodiscard]] GLFWwindow* handle() const { return window_.get(); }
    /// Null for none.
    void set_listener(GlfwListener* listener) { listener_ = listener; }
    /// The state as of the last event.
    [[nodiscard]] const WindowState& state() const { return state_; }
    /// GLFW's units are points on Wayland, but pixels on Windows and X11.
    [[nodiscard]] float pixels_per_unit() const { return is_wayland_ ? state_.density : 1; }

private:
    static GlfwWindow& owner(GLFWwindow* window);
    template <auto Method, typename... Arguments>
    static void tell_listener(GLFWwindow* window, Arguments... arguments);

    void watch_window();
    void watch_devices();
    void set_density(float content_scale);
    [[nodiscard]] PixelRect place() const;
    void centre();

    WindowCapabilities capabilities_{.provider = "glfw"};
    bool is_wayland_ = false;
    /// Callbacks keep it up to date, since under X11 each query would wait for the server.
    WindowState state_;
    PixelRect windowed_place_; ///< Where it goes back to from fullscreen, in GLFW's units.
    GlfwListener* listener_ = nullptr;
    std::optional<glfw::Session> session_;
    std::unique_ptr<GLFWwindow, decltype(&glfwDestroyWindow)> window_{nullptr, glfwDestroyWindow};
};

} // namespace karat
