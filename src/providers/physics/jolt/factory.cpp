#include "providers/physics/jolt/factory.hpp"

#include "core/fail.hpp"
#include "providers/physics/jolt/host.hpp"

#include <dlfcn.h>

namespace karat {

namespace {

void require_avx2() {
#ifdef __x86_64__
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi")) {
        fail(ErrorCode::Unsupported, "Jolt physics needs a processor with AVX2, and this has none",
             "choose the simple provider for 3D physics");
    }
#endif
}

/// It is never closed, since a snapshot may outlive its provider.
auto* open_plugin() {
    void* plugin = dlopen(KARAT_JOLT_PLUGIN, RTLD_NOW | RTLD_LOCAL);
    void* entry = plugin != nullptr ? dlsym(plugin, "karat_make_jolt") : nullptr;
    if (entry == nullptr) {
        fail(ErrorCode::Unsupported, fmt::format("Jolt physics cannot be used: {}", dlerror()),
             "put " KARAT_JOLT_PLUGIN
             " and the libraries that it needs beside the engine's other libraries");
    }
    return reinterpret_cast<decltype(&karat_make_jolt)>(entry);
}

} // namespace

std::unique_ptr<physics::Provider<physics::Space3D>> make_jolt_physics(Jobs& jobs) {
    require_avx2();
    static const auto make = open_plugin();
    const jolt::Host host{
        .workers = jobs.worker_count(),
        .parallel_for = std::bind_front(&Jobs::parallel_for, &jobs),
        .fail = [](ErrorCode code, const std::string& message) { fail(code, message); },
    };
    std::unique_ptr<physics::Provider<physics::Space3D>> provider;
    make(host, provider);
    return provider;
}

} // namespace karat
