// Preloaded into a benchmark, this turns wgpu's and OpenGL's draw calls into a count of quads,
// and leaves out clears. Uploads stay real. A software rasteriser's time would otherwise swamp the
// subject's own.
#include <dlfcn.h>
#include <wgpu.h>

#include <cstdint>
#include <cstdio>
#include <cstring>

namespace {

constexpr int indices_per_quad = 6;

double& quads() {
    static double count = 0;
    return count;
}

// Every glDrawElements variant starts with these parameters.
void count_elements(unsigned /*mode*/, int count) {
    quads() += static_cast<double>(count) / indices_per_quad;
}

template <typename Function>
Function original(void* library, const char* name) {
    return reinterpret_cast<Function>(dlsym(library, name));
}

[[gnu::destructor]] void report() {
    if (quads() > 0) {
        std::printf("{\"quads\": %.0f}\n", quads()); // NOLINT(*-use-std-print): no C++ library.
    }
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming, misc-use-internal-linkage): the libraries' own names.
extern "C" void wgpuRenderPassEncoderDraw(WGPURenderPassEncoder, std::uint32_t,
                                          std::uint32_t instanceCount, std::uint32_t,
                                          std::uint32_t) {
    quads() += instanceCount;
}

extern "C" WGPURenderPassEncoder
wgpuCommandEncoderBeginRenderPass(WGPUCommandEncoder commandEncoder,
                                  const WGPURenderPassDescriptor* descriptor) {
    WGPURenderPassColorAttachment target = *descriptor->colorAttachments;
    target.loadOp = WGPULoadOp_Load;
    WGPURenderPassDescriptor without_clear = *descriptor;
    without_clear.colorAttachments = &target;
    // By name, because RTLD_NEXT cannot see what a Python extension has loaded.
    void* wgpu = dlopen("libwgpu_native.so", RTLD_LAZY | RTLD_NOLOAD);
    return original<WGPUProcCommandEncoderBeginRenderPass>(wgpu, __func__)(commandEncoder,
                                                                           &without_clear);
}

extern "C" void* SDL_GL_GetProcAddress(const char* name) {
    if (std::strstr(name, "glDrawElements") == name) {
        return reinterpret_cast<void*>(count_elements);
    }
    return original<void* (*)(const char*)>(RTLD_NEXT, __func__)(name);
}
// NOLINTEND(readability-identifier-naming, misc-use-internal-linkage)
