#include "providers/window/headless/factory.hpp"

namespace karat {

namespace {

class HeadlessWindow final : public WindowProvider {
public:
    void open(const WindowDef& /*def*/, Size size) override { size_ = size; }
    [[nodiscard]] const WindowCapabilities& capabilities() const override { return capabilities_; }
    [[nodiscard]] NativeWindow native() const override { return {}; }
    WindowState poll() override { return {.size = size_, .pixel_size = size_}; }
    void set_title(std::string_view /*title*/) override {}
    void resize(Size size) override { size_ = size; }
    void set_fullscreen(bool /*fullscreen*/) override {}

private:
    WindowCapabilities capabilities_{.provider = "headless"};
    Size size_;
};

} // namespace

std::unique_ptr<WindowProvider> make_headless_window() {
    return std::make_unique<HeadlessWindow>();
}

} // namespace karat
