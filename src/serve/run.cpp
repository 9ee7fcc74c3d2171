#include "serve/run.hpp"

#include "serve/service.hpp"

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <thread>

#ifndef _WIN32
#include <sys/resource.h>
#endif

namespace karat::serve {

namespace {

// Providers cannot be waited on, so the loop looks often while there is work and seldom otherwise.
constexpr double busy_period = 0.001;
constexpr double quiet_period = 0.01;
constexpr double empty_period = 0.05;
constexpr double stays_busy_seconds = 0.25;
constexpr double closing_seconds = 2;
constexpr std::uint64_t spare_files = 64;

volatile std::sig_atomic_t is_stopping = 0;

void handle_signals() {
    for (const int number : {SIGINT, SIGTERM}) {
        static_cast<void>(std::signal(number, [](int) { is_stopping = 1; }));
    }
#ifndef _WIN32
    // hiredis would raise it, by writing to a server that has gone.
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
#endif
}

/// A closed output must not end the service.
void print_line(const std::string& line) {
    static_cast<void>(std::puts(line.c_str()));
    static_cast<void>(std::fflush(stdout));
}

void rest(double seconds) {
    std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

} // namespace

bool allow_open_files([[maybe_unused]] std::uint64_t wanted) {
#ifndef _WIN32
    rlimit limit{};
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < wanted) {
        limit.rlim_cur = std::min<rlim_t>(wanted, limit.rlim_max);
        return setrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur == wanted;
    }
#endif
    return true;
}

void run(const network::ProviderSource& providers, const Options& options) {
    handle_signals();
    Service service(providers,
                    {.listen = options.listen,
                     .transports = options.transports,
                     .lease = options.lease,
                     .report = print_line},
                    options.valkey.empty() ? make_memory_store()
                                           : make_valkey_store(options.valkey, options.lease));
    // Links that are being refused or closed have files too.
    const auto connections = static_cast<std::uint64_t>(options.transports.max_links);
    if (!allow_open_files((2 * connections) + spare_files) &&
        !allow_open_files(connections + spare_files)) {
        print_line(
            fmt::format("The limit on open files is too low for {} connections", connections));
    }
    for (const std::string& address : service.addresses()) {
        print_line("Listening at " + address);
    }

    const auto clock = [start = std::chrono::steady_clock::now()] {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    };
    for (double busy_until = stays_busy_seconds; is_stopping == 0;) {
        const double now = clock();
        const std::size_t before = service.connections();
        if (service.step(now) || service.connections() != before) {
            busy_until = now + stays_busy_seconds;
        }
        const double idle_period = service.connections() > 0 ? quiet_period : empty_period;
        rest(now + (now < busy_until ? busy_period : idle_period) - clock());
    }

    service.close();
    const double deadline = clock() + closing_seconds;
    do {
        service.step(clock());
        rest(busy_period);
    } while (service.is_closing() && clock() < deadline);
    print_line("Stopped");
}

} // namespace karat::serve
