#include "providers/physics/jolt/factory.hpp"

#include "core/plugin.hpp"
#include "providers/physics/jolt/host.hpp"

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

} // namespace

std::unique_ptr<physics::Provider<physics::Space3D>> make_jolt_physics(Jobs& jobs) {
    require_avx2();
    static const PluginEntry<decltype(karat_make_jolt)> entry(KARAT_JOLT_PLUGIN, "karat_make_jolt");
    const auto make = entry.require("Jolt physics");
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
