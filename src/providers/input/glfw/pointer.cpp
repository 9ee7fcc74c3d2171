#include "providers/input/glfw/pointer.hpp"

#include <algorithm>

namespace karat {

GlfwPointer::GlfwPointer(const GlfwWindow& window) : window_(&window) {
    // It applies only to a captured pointer, which should not be accelerated.
    if (glfwRawMouseMotionSupported() == GLFW_TRUE) {
        glfwSetInputMode(window.handle(), GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
    }
}

GlfwPointer::~GlfwPointer() {
    glfwSetInputMode(window_->handle(), GLFW_CURSOR, GLFW_CURSOR_NORMAL);
}

InputEvent GlfwPointer::move_to(double x, double y) {
    const auto pixels = [this](double across, double down) {
        return Vec2{static_cast<float>(across), static_cast<float>(down)} *
               window_->pixels_per_unit();
    };
    const Vec2 delta = last_ ? pixels(x - last_->x, y - last_->y) : Vec2{};
    last_ = Place{x, y};
    if (captured_) {
        const auto within = [](float place, std::int32_t side) {
            return std::clamp(place, 0.0F, static_cast<float>(std::max(side - 1, 0)));
        };
        const Size size = window_->state().pixel_size;
        position_ = {within(position_.x + delta.x, size.width),
                     within(position_.y + delta.y, size.height)};
    } else {
        position_ = pixels(x, y);
    }
    return {.kind = InputEventKind::MouseMove, .position = position_, .delta = delta};
}

void GlfwPointer::set_captured(bool captured) {
    if (captured == captured_) {
        return;
    }
    captured_ = captured;
    apply_mode();
    if (!captured) {
        // It reappears where the game has it, not where it was caught.
        const Vec2 place = position_ * (1 / window_->pixels_per_unit());
        glfwSetCursorPos(window_->handle(), place.x, place.y);
    }
    Place place;
    glfwGetCursorPos(window_->handle(), &place.x, &place.y);
    last_ = place;
}

void GlfwPointer::show(CursorShape shape) {
    hidden_ = shape == CursorShape::Hidden;
    if (!hidden_) {
        const auto index = static_cast<std::size_t>(shape);
        if (!cursors_[index]) {
            cursors_[index].reset(glfwCreateStandardCursor(system_shapes[index]));
        }
        glfwSetCursor(window_->handle(), cursors_[index].get());
    }
    apply_mode();
}

void GlfwPointer::apply_mode() {
    const int free_mode = hidden_ ? GLFW_CURSOR_HIDDEN : GLFW_CURSOR_NORMAL;
    glfwSetInputMode(window_->handle(), GLFW_CURSOR, captured_ ? GLFW_CURSOR_DISABLED : free_mode);
}

} // namespace karat
