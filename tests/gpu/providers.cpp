#include "gpu/providers.hpp"

#include <karat/error.hpp>

#include "providers/gpu/null/factory.hpp"
#ifdef KARAT_WITH_GL
#include "providers/gpu/gl/factory.hpp"
#endif
#ifdef KARAT_WITH_VULKAN
#include "providers/gpu/vulkan/factory.hpp"
#endif
#ifdef KARAT_WITH_WGPU
#include "providers/gpu/wgpu/factory.hpp"
#endif

namespace karat::test {

namespace {

/// OpenGL's driver is a system package. Any other failure fails the test.
std::unique_ptr<GpuProvider> if_installed(const auto& make) {
    try {
        return make();
    } catch (const Error& error) {
        if (error.info().message.starts_with("no usable")) {
            return nullptr;
        }
        throw;
    }
}

#ifdef KARAT_WITH_GL
template <GlDialect Dialect, bool Extensions>
std::unique_ptr<GpuProvider> make_gl(const ProviderSetup& setup, Log& log) {
    return if_installed([&] {
        return make_gl_provider({.window = setup.window,
                                 .dialect = Dialect,
                                 .extensions = Extensions,
                                 .check_errors = setup.checked},
                                log);
    });
}
#endif

} // namespace

std::vector<ProviderCase> providers() {
    return {
        {"null", [](const ProviderSetup&, Log&) { return make_null_gpu_provider(); }, false},
#ifdef KARAT_WITH_WGPU
        {"wgpu", [](const ProviderSetup& setup,
                    Log& log) { return make_wgpu_provider({.window = setup.window}, log); }},
#endif
#ifdef KARAT_WITH_VULKAN
        {"vulkan",
         [](const ProviderSetup& setup, Log& log) {
             return make_vulkan_provider({.window = setup.window, .validate = setup.checked}, log);
         }},
#endif
    };
}

std::vector<ProviderCase> opengl_providers() {
    return {
#ifdef KARAT_WITH_WGPU
        {"wgpu_opengl",
         [](const ProviderSetup&, Log& log) {
             return if_installed(
                 [&] { return make_wgpu_provider({.backend = GpuBackend::OpenGL}, log); });
         },
         false},
#endif
#ifdef KARAT_WITH_GL
        {"gl_core", make_gl<GlDialect::Core, true>},
        {"gl_core_without_extensions", make_gl<GlDialect::Core, false>, false},
        {"gl_es", make_gl<GlDialect::Es, true>},
        {"gl_es_without_extensions", make_gl<GlDialect::Es, false>, false},
#endif
    };
}

std::vector<ProviderCase> window_providers() {
    std::vector<ProviderCase> all = providers();
    const std::vector<ProviderCase> last = opengl_providers();
    all.insert(all.end(), last.begin(), last.end());
    std::erase_if(all, [](const ProviderCase& provider) { return !provider.presents; });
    return all;
}

} // namespace karat::test
