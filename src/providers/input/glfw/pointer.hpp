#pragma once

#include <karat/input.hpp>

#include "providers/window/glfw/glfw_window.hpp"

#include <array>
#include <memory>
#include <optional>

namespace karat {

/// The mouse pointer of one window: where it is, what it looks like, and whether it is captured.
class GlfwPointer {
public:
    explicit GlfwPointer(const GlfwWindow& window);
    GlfwPointer(const GlfwPointer&) = delete;
    GlfwPointer& operator=(const GlfwPointer&) = delete;
    ~GlfwPointer();

    /// The event for a move to this place, in GLFW's units.
    InputEvent move_to(double x, double y);
    /// Makes the next move count as no distance, since the pointer comes from outside.
    void forget_place() { last_.reset(); }

    void set_captured(bool captured);
    /// A shape that the system lacks shows as the arrow.
    void show(CursorShape shape);

private:
    /// Doubles, because a captured pointer travels without bounds.
    struct Place {
        double x = 0;
        double y = 0;
    };
    struct Destroy {
        void operator()(GLFWcursor* cursor) const { glfwDestroyCursor(cursor); }
    };

    /// In the order of CursorShape.
    static constexpr std::array system_shapes = {GLFW_ARROW_CURSOR, GLFW_IBEAM_CURSOR,
                                                 GLFW_POINTING_HAND_CURSOR, GLFW_CROSSHAIR_CURSOR,
                                                 GLFW_RESIZE_ALL_CURSOR};
    static_assert(system_shapes.size() == static_cast<std::size_t>(CursorShape::Hidden));

    void apply_mode();

    const GlfwWindow* window_;
    std::optional<Place> last_; ///< What GLFW last reported.
    Vec2 position_;             ///< Pixels. Within the window while it is captured.
    bool captured_ = false;
    bool hidden_ = false;
    std::array<std::unique_ptr<GLFWcursor, Destroy>, system_shapes.size()> cursors_;
};

} // namespace karat
