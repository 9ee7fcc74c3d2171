// Preloaded into a benchmark, this turns wgpu's and OpenGL's draw calls into a count of quads.
// Uploads stay real. A software rasteriser's time would otherwise swamp the subject's own.
#include <dlfcn.h>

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

[[gnu::destructor]] void report() {
    if (quads() > 0) {
        std::printf("{\"quads\": %.0f}\n", quads()); // NOLINT(*-use-std-print): no C++ library.
    }
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming, misc-use-internal-linkage): the libraries' own names.
extern "C" void wgpuRenderPassEncoderDraw(void* /*pass*/, std::uint32_t /*vertices*/,
                                          std::uint32_t instances) {
    quads() += instances;
}

extern "C" void* SDL_GL_GetProcAddress(const char* name) {
    if (std::strstr(name, "glDrawElements") == name) {
        return reinterpret_cast<void*>(count_elements);
    }
    using Lookup = void* (*)(const char*);
    return reinterpret_cast<Lookup>(dlsym(RTLD_NEXT, "SDL_GL_GetProcAddress"))(name);
}
// NOLINTEND(readability-identifier-naming, misc-use-internal-linkage)
