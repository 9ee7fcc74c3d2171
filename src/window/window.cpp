#include <karat/window.hpp>

#include <karat/providers/window.hpp>

#include "core/fail.hpp"

#include <cmath>

namespace karat {

namespace {

Size checked_size(double width, double height, std::string_view what) {
    const auto fits = [](double side) { return side >= 1 && side <= max_window_size; };
    if (!fits(width) || !fits(height)) {
        fail(ErrorCode::InvalidArgument, fmt::format("{} is {}x{}", what, width, height),
             fmt::format("each side must be from 1 to {}", max_window_size));
    }
    return {static_cast<std::int32_t>(width), static_cast<std::int32_t>(height)};
}

} // namespace

struct Window::Impl {
    WindowProvider* provider;
    Size design;
    std::string title;
    AspectPolicy aspect;
    Vsync vsync;
    WindowState state;
    WindowLayout layout;
    bool resized = false;
    bool close_requested = false;
};

Window::Window(WindowProvider& provider, const WindowDef& def) {
    const Size design = checked_size(def.width, def.height, "the logical size");
    require_finite(def.scale, "the window's scale");
    const Size size = checked_size(std::round(static_cast<float>(def.width) * def.scale),
                                   std::round(static_cast<float>(def.height) * def.scale),
                                   "the window's size, after its scale,");
    require_enum(def.aspect, AspectPolicy::Native, "AspectPolicy");
    require_enum(def.vsync, Vsync::Mailbox, "Vsync");

    impl_ = std::make_unique<Impl>(Impl{&provider, design, def.title, def.aspect, def.vsync});
    provider.open(def, size);
    poll();
}

Window::~Window() = default;

const WindowCapabilities& Window::capabilities() const {
    return impl_->provider->capabilities();
}

std::string_view Window::title() const {
    return impl_->title;
}

void Window::set_title(std::string_view title) {
    if (title != impl_->title) {
        impl_->provider->set_title(title);
        impl_->title = title;
    }
}

Size Window::size() const {
    return impl_->state.size;
}

Size Window::pixel_size() const {
    return impl_->state.pixel_size;
}

float Window::density() const {
    return impl_->state.density;
}

Vec2 Window::logical_size() const {
    return impl_->layout.logical_size;
}

void Window::resize(std::int32_t width, std::int32_t height) {
    impl_->provider->resize(checked_size(width, height, "the window's size"));
}

bool Window::resized() const {
    return impl_->resized;
}

bool Window::fullscreen() const {
    return impl_->state.fullscreen;
}

void Window::set_fullscreen(bool fullscreen) {
    impl_->provider->set_fullscreen(fullscreen);
}

Vsync Window::vsync() const {
    return impl_->vsync;
}

void Window::set_vsync(Vsync vsync) {
    require_enum(vsync, Vsync::Mailbox, "Vsync");
    impl_->vsync = vsync;
}

AspectPolicy Window::aspect() const {
    return impl_->aspect;
}

void Window::set_aspect(AspectPolicy aspect) {
    require_enum(aspect, AspectPolicy::Native, "AspectPolicy");
    impl_->aspect = aspect;
}

bool Window::focused() const {
    return impl_->state.focused;
}

bool Window::minimized() const {
    return impl_->state.minimized;
}

bool Window::close_requested() const {
    return impl_->close_requested;
}

void Window::cancel_close() {
    impl_->close_requested = false;
}

void Window::poll() {
    Impl& window = *impl_;
    const WindowState state = window.provider->poll();
    const WindowLayout layout =
        compute_layout(window.aspect, window.design, state.pixel_size, state.density);
    const bool opening = window.layout == WindowLayout{};
    window.resized = !opening && (state.size != window.state.size ||
                                  state.pixel_size != window.state.pixel_size ||
                                  layout.logical_size != window.layout.logical_size);
    window.close_requested = window.close_requested || state.close_requested;
    window.state = state;
    window.layout = layout;
}

const WindowLayout& Window::layout() const {
    return impl_->layout;
}

NativeWindow Window::native() const {
    return impl_->provider->native();
}

} // namespace karat
