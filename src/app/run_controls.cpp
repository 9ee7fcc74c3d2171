#include "app/run_controls.hpp"

#include "core/fail.hpp"

#include <charconv>
#include <cstdlib>

namespace karat {

namespace {

std::string text_variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

[[noreturn]] void fail_variable(const char* name, std::string_view expected) {
    fail(ErrorCode::InvalidArgument,
         fmt::format("{} is '{}', but it must be {}", name, text_variable(name), expected));
}

template <typename Number>
std::optional<Number> number_variable(const char* name, Number least) {
    const std::string text = text_variable(name);
    if (text.empty()) {
        return std::nullopt;
    }
    Number number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || number < least) {
        fail_variable(name, fmt::format("a whole number from {} on", least));
    }
    return number;
}

std::optional<bool> flag_variable(const char* name) {
    const std::string text = text_variable(name);
    if (text.empty()) {
        return std::nullopt;
    }
    if (text != "0" && text != "1") {
        fail_variable(name, "1 or 0");
    }
    return text == "1";
}

std::optional<RendererKind> renderer_variable(const char* name) {
    const std::string text = text_variable(name);
    if (text.empty()) {
        return std::nullopt;
    }
    if (text == "vulkan" || text == "gl") {
        fail(ErrorCode::Unsupported, fmt::format("this build has no '{}' renderer", text),
             fmt::format("set {} to wgpu or null", name));
    }
    if (text != "wgpu" && text != "null") {
        fail_variable(name, "wgpu or null");
    }
    return text == "wgpu" ? RendererKind::Wgpu : RendererKind::Null;
}

} // namespace

RunControls RunControls::from_environment() {
    return {.headless = flag_variable("KARAT_HEADLESS"),
            .diagnostics = flag_variable("KARAT_DIAGNOSTICS"),
            .renderer = renderer_variable("KARAT_RENDERER"),
            .frames = number_variable<std::uint64_t>("KARAT_FRAMES", 1),
            .seed = number_variable<std::uint64_t>("KARAT_SEED", 0),
            .workers = number_variable<std::int32_t>("KARAT_WORKERS", 0),
            .input = text_variable("KARAT_INPUT"),
            .record = text_variable("KARAT_RECORD"),
            .screenshot = text_variable("KARAT_SCREENSHOT"),
            .report = text_variable("KARAT_REPORT")};
}

GameConfig RunControls::apply(GameConfig config) const {
    if (headless.value_or(false)) {
        config.window = WindowKind::Headless;
    }
    config.diagnostics = diagnostics.value_or(config.diagnostics);
    config.renderer = renderer.value_or(config.renderer);
    config.workers = workers.value_or(config.workers);
    return config;
}

} // namespace karat
