#include "providers/input/headless/factory.hpp"

namespace karat {

namespace {

class HeadlessInput final : public InputProvider {
public:
    [[nodiscard]] const InputCapabilities& capabilities() const override { return capabilities_; }
    void poll(std::vector<InputEvent>& /*events*/) override {}
    void set_mouse_captured(bool /*captured*/) override {}
    void start_text_input(Rect /*area*/) override {}
    void stop_text_input() override {}

private:
    InputCapabilities capabilities_{.provider = "headless"};
};

} // namespace

std::unique_ptr<InputProvider> make_headless_input() {
    return std::make_unique<HeadlessInput>();
}

} // namespace karat
