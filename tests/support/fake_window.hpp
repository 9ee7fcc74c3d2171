#pragma once

#include <karat/providers/window.hpp>

namespace karat::test {

/// A window that says that it is visible, and reports whatever `state` holds.
class FakeWindow final : public WindowProvider {
public:
    void open(const WindowDef& /*def*/, Size size) override {
        state = {.size = size, .pixel_size = size};
    }
    [[nodiscard]] const WindowCapabilities& capabilities() const override { return abilities; }
    [[nodiscard]] NativeWindow native() const override { return {}; }
    WindowState poll() override { return state; }
    void set_title(std::string_view /*title*/) override {}
    void resize(Size /*size*/) override {}
    void set_fullscreen(bool /*fullscreen*/) override {}

    WindowCapabilities abilities{.provider = "fake", .visible = true};
    WindowState state;
};

} // namespace karat::test
