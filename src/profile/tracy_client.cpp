#include "profile/tracy_client.hpp"

#include "core/fail.hpp"

#if defined(__linux__) && defined(KARAT_WITH_THREADS)
#include <dlfcn.h>

#include <cstdlib>
#endif

namespace karat::profile {

#if defined(__linux__) && defined(KARAT_WITH_THREADS)

namespace {

[[noreturn]] void fail_to_open_tracy() {
    fail(ErrorCode::Unsupported, fmt::format("no zones go to Tracy: {}", dlerror()),
         "install Tracy's client library, and put its folder in LD_LIBRARY_PATH");
}

template <typename Function>
void find_tracy_function(void* library, const char* name, Function& function) {
    function = reinterpret_cast<Function>(dlsym(library, name));
    if (function == nullptr) {
        fail_to_open_tracy();
    }
}

} // namespace

TracyClient::TracyClient() {
    // By itself Tracy listens on every address, and shows the process to whoever connects.
    if (const char* chosen = std::getenv("TRACY_ONLY_LOCALHOST");
        chosen == nullptr || *chosen == '\0') {
        setenv("TRACY_ONLY_LOCALHOST", "1", 1);
        // Its viewer looks for 127.0.0.1, and not for ::1.
        setenv("TRACY_ONLY_IPV4", "1", 0);
    }
    void* library = dlopen("libTracyClient.so", RTLD_NOW | RTLD_LOCAL);
    if (library == nullptr) {
        fail_to_open_tracy();
    }
    find_tracy_function(library, "___tracy_alloc_srcloc", make_location_);
    find_tracy_function(library, "___tracy_emit_zone_begin_alloc", begin_zone_);
    find_tracy_function(library, "___tracy_emit_zone_end", end_zone_);
    find_tracy_function(library, "___tracy_emit_frame_mark", mark_frame_);
    find_tracy_function(library, "___tracy_emit_plot", plot_);
}

#else

TracyClient::TracyClient() {
    fail(ErrorCode::Unsupported, "no zones go to Tracy: only a game on Linux can send them");
}

#endif

TracyClient::Context TracyClient::begin_zone(const ZoneRecord& zone) const {
    // Tracy copies such a location. It would ask for a static one's name later, even after the
    // game.
    return begin_zone_(make_location_(0, "", 0, zone.name.data(), zone.name.size(), 0), 1);
}

} // namespace karat::profile
