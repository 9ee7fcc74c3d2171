// `karat serve` as a process.
#pragma once

#include "transport/provider_source.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace karat::serve {

struct Options {
    std::vector<std::string> listen{"ws://127.0.0.1:7770"};
    TransportConfig transports{.max_links = 4096};
    std::string valkey; ///< Empty keeps the lobbies in memory.
    double lease = 5;
};

/// Prints where it listens, and serves until SIGINT or SIGTERM. Throws Error if it cannot start.
void run(const network::ProviderSource& providers, const Options& options);

/// Raises this process's soft limit on open files to `wanted`, or as far as it may. Returns whether
/// that was far enough.
bool allow_open_files(std::uint64_t wanted);

} // namespace karat::serve
