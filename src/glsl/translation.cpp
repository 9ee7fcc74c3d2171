#include "glsl/translation.hpp"

#include "core/fail.hpp"

#ifdef KARAT_GLSL_PLUGIN
#include "glsl/translator/plugin.hpp"

#include "core/plugin.hpp"
#endif

namespace karat::glsl {

namespace {

#ifdef KARAT_GLSL_PLUGIN

constexpr bool has_translator = true;

std::string translate_now(std::span<const std::uint32_t> spirv) {
    static const PluginEntry<decltype(karat_translate_spirv)> entry(KARAT_GLSL_PLUGIN,
                                                                    "karat_translate_spirv");
    const auto translate = entry.require("the shader translator");
    std::string text;
    if (!translate(spirv.data(), spirv.size(), &text)) {
        fail(ErrorCode::Graphics,
             fmt::format("the shader cannot be translated for OpenGL: {}", text),
             "keep to what WebGL2 has");
    }
    return text;
}

#else

constexpr bool has_translator = false;

std::string translate_now(std::span<const std::uint32_t> /*spirv*/) {
    fail(
        ErrorCode::Unsupported, "this build of the engine cannot translate SPIR-V for OpenGL",
        "play a desktop build with KARAT_SAVE_SHADERS set to compiled-shaders in the asset folder");
}

#endif

std::string text_in(std::span<const std::uint32_t> spirv) {
    if (!is_whole(spirv)) {
        fail(ErrorCode::Graphics, "the shader is damaged, or has been cut short");
    }
    return carried_text(spirv);
}

} // namespace

std::string translation_of(std::span<const std::uint32_t> spirv) {
    std::string text = text_in(spirv);
    return text.empty() ? translate_now(spirv) : std::move(text);
}

Words with_translation(Words spirv) {
    if (has_translator && text_in(spirv).empty()) {
        return with_carried_text(spirv, translate_now(spirv));
    }
    return spirv;
}

} // namespace karat::glsl
