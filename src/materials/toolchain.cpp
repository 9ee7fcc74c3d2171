#include "materials/toolchain.hpp"

#include "core/fail.hpp"

#ifdef KARAT_SHADERC

#include <dlfcn.h>
#include <shaderc/shaderc.h>
#include <spirv-tools/libspirv.h>

#include <cstring>
#include <deque>
#include <memory>

namespace karat::toolchain {

namespace {

constexpr spv_target_env environment = SPV_ENV_VULKAN_1_1;

[[noreturn]] void fail_to_open() {
    fail(ErrorCode::Unsupported, fmt::format("the shader compiler cannot be used: {}", dlerror()),
         "put " KARAT_SHADERC
         " and the libraries that it needs beside the engine's other libraries");
}

/// Looks in shaderc and the libraries that it loads, which are never closed.
void* find_symbol(const char* name) {
    static void* const library = [] {
        void* opened = dlopen(KARAT_SHADERC, RTLD_NOW | RTLD_LOCAL);
        return opened != nullptr ? opened : (fail_to_open(), nullptr);
    }();
    void* symbol = dlsym(library, name);
    if (symbol == nullptr) {
        fail_to_open();
    }
    return symbol;
}

#define LATE(function) reinterpret_cast<decltype(&(function))>(find_symbol(#function))

template <typename Object>
auto own(Object* object, void (*release)(Object*)) {
    return std::unique_ptr<Object, void (*)(Object*)>(object, release);
}

/// Keeps each answer until the compiler has finished.
struct Includes {
    struct Answer {
        Included included;
        shaderc_include_result result;
    };

    static shaderc_include_result* resolve(void* self, const char* reference, int /*type*/,
                                           const char* holder, std::size_t /*depth*/) {
        auto& [includer, answers] = *static_cast<Includes*>(self);
        auto& [included, result] = answers.emplace_back(Answer{includer(reference, holder), {}});
        result = {included.name.data(), included.name.size(), included.text.data(),
                  included.text.size(), nullptr};
        return &result;
    }

    const Includer& includer;
    std::deque<Answer> answers;
};

void validate(const SpirvWords& spirv) {
    const auto context = own(LATE(spvContextCreate)(environment), LATE(spvContextDestroy));
    spv_diagnostic found = nullptr;
    const spv_result_t result =
        LATE(spvValidateBinary)(context.get(), spirv.data(), spirv.size(), &found);
    const auto diagnostic = own(found, LATE(spvDiagnosticDestroy));
    if (result != SPV_SUCCESS) {
        const std::string_view cause = diagnostic ? diagnostic->error : "it is damaged";
        fail(ErrorCode::BadFormat,
             fmt::format("it is not a valid shader: {}", cause.substr(0, cause.find('\n'))));
    }
}

} // namespace

bool can_compile() {
    return true;
}

Compiled compile_glsl(const std::string& name, std::string_view text, const Includer& includer) {
    // Kept, because releasing the last compiler drops the built-in functions, which are slow to
    // make.
    static shaderc_compiler* const compiler = LATE(shaderc_compiler_initialize)();
    const auto options =
        own(LATE(shaderc_compile_options_initialize)(), LATE(shaderc_compile_options_release));
    LATE(shaderc_compile_options_set_vulkan_rules_relaxed)(options.get(), true);
    LATE(shaderc_compile_options_set_auto_bind_uniforms)(options.get(), true);
    Includes includes{includer, {}};
    LATE(shaderc_compile_options_set_include_callbacks)(
        options.get(), Includes::resolve, [](void*, shaderc_include_result*) {}, &includes);

    const auto result = own(LATE(shaderc_compile_into_spv)(compiler, std::to_address(text.begin()),
                                                           text.size(), shaderc_fragment_shader,
                                                           name.c_str(), "main", options.get()),
                            LATE(shaderc_result_release));
    Compiled compiled{.messages = LATE(shaderc_result_get_error_message)(result.get())};
    const auto status = LATE(shaderc_result_get_compilation_status)(result.get());
    if (status == shaderc_compilation_status_success) {
        const std::size_t size = LATE(shaderc_result_get_length)(result.get());
        compiled.spirv.resize(size / sizeof(std::uint32_t));
        std::memcpy(compiled.spirv.data(), LATE(shaderc_result_get_bytes)(result.get()), size);
    }
    return compiled;
}

SpirvWords validate_and_split(SpirvWords spirv) {
    validate(spirv);
    const auto optimizer = own(LATE(spvOptimizerCreate)(environment), LATE(spvOptimizerDestroy));
    const auto options = own(LATE(spvOptimizerOptionsCreate)(), LATE(spvOptimizerOptionsDestroy));
    LATE(spvOptimizerOptionsSetRunValidator)(options.get(), false);
    LATE(spvOptimizerRegisterPassFromFlag)(optimizer.get(), "--split-combined-image-sampler");
    spv_binary made = nullptr;
    const spv_result_t result =
        LATE(spvOptimizerRun)(optimizer.get(), spirv.data(), spirv.size(), &made, options.get());
    const auto binary = own(made, LATE(spvBinaryDestroy));
    if (result != SPV_SUCCESS) {
        fail(ErrorCode::Unsupported, "its textures cannot be parted from their samplers");
    }
    spirv.assign(binary->code, binary->code + binary->wordCount);
    return spirv;
}

} // namespace karat::toolchain

#else

namespace karat::toolchain {

bool can_compile() {
    return false;
}

Compiled compile_glsl(const std::string& /*name*/, std::string_view /*text*/,
                      const Includer& /*includer*/) {
    fail(
        ErrorCode::Unsupported, "this build cannot compile GLSL, and it was not compiled before",
        "play a desktop build with KARAT_SAVE_SHADERS set to compiled-shaders in the asset folder");
}

SpirvWords validate_and_split(SpirvWords spirv) {
    return spirv;
}

} // namespace karat::toolchain

#endif
