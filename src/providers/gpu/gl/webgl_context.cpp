// A context on a page's canvas.
#ifdef __EMSCRIPTEN__

#include "core/fail.hpp"
#include "providers/gpu/gl/context.hpp"

#include <emscripten/html5_webgl.h>

// In webgl_context.js.
extern "C" {
int karat_webgl_open(const char* selector, bool low_power);
void karat_webgl_close(int handle);
bool karat_webgl_lost(int handle);
void karat_webgl_resize(int handle, int width, int height);
}

namespace karat::gl {

namespace {

enum class Refusal : int { NoCanvas = -1, NoWebGl = -2, Lost = -3 };

[[noreturn]] void fail_to_open(Refusal refusal, const char* selector) {
    if (refusal == Refusal::Lost) {
        fail(ErrorCode::Graphics, "the browser has not restored the WebGL context yet");
    }
    if (refusal == Refusal::NoCanvas && selector != nullptr) {
        fail(ErrorCode::Graphics,
             fmt::format("the page has no canvas that matches '{}'", selector));
    }
    fail(ErrorCode::Graphics, "WebGL2 is not available here",
         "use a current browser, with hardware acceleration on");
}

class WebGlContext final : public Context {
public:
    WebGlContext(const char* selector, PowerPreference preference)
        : handle_(karat_webgl_open(selector, preference == PowerPreference::LowPower)) {
        if (handle_ < 0) {
            fail_to_open(static_cast<Refusal>(handle_), selector);
        }
        make_current();
    }
    ~WebGlContext() override { karat_webgl_close(handle_); }

    [[nodiscard]] bool is_es() const override { return true; }
    [[nodiscard]] Function find(const char* /*name*/) const override { return nullptr; }

    [[nodiscard]] bool is_current() const override {
        return static_cast<int>(emscripten_webgl_get_current_context()) == handle_;
    }
    void make_current() override { emscripten_webgl_make_context_current(handle_); }

    [[nodiscard]] bool lost() override {
        lost_ = lost_ || karat_webgl_lost(handle_);
        return lost_;
    }

    /// The browser paces the frames, so the mode means nothing.
    bool prepare_window(Size size, Vsync /*vsync*/) override {
        karat_webgl_resize(handle_, size.width, size.height);
        return true;
    }
    void swap_buffers() override {}

private:
    int handle_;
    bool lost_ = false;
};

} // namespace

std::unique_ptr<Context> open_context(const GlOptions& options) {
    const NativeWindow& window = options.window;
    const bool has_canvas = window.system != NativeWindow::System::None;
    if (has_canvas && window.system != NativeWindow::System::Canvas) {
        fail(ErrorCode::InvalidArgument, "the native window names no canvas");
    }
    return std::make_unique<WebGlContext>(has_canvas ? window.canvas : nullptr,
                                          options.power_preference);
}

} // namespace karat::gl

#endif
